//! Makes boards of loose squares.

use std::collections::HashSet;

use crate::notation::read::findings::{Findings, Gap, LooseSquare, Role};
use crate::notation::read::reading::Label;

/// The least number of rows that holds some squares, counted from 0 if any of them is.
pub fn reach(squares: &[LooseSquare]) -> usize {
    let numbers = || squares.iter().flat_map(|square| square.numbers);
    let largest = numbers().max().unwrap_or(0) as usize;
    if numbers().any(|number| number == 0) {
        largest + 1
    } else {
        largest
    }
}

pub fn tries(squares: &[LooseSquare]) -> impl Iterator<Item = &LooseSquare> + Clone {
    squares.iter().filter(|square| square.role != Role::Undoing)
}

pub fn add_sets(squares: &[LooseSquare], has_boards: bool, findings: &mut Findings) {
    let kept: Vec<LooseSquare> = tries(squares).copied().collect();
    let mut previous: &[LooseSquare] = &[];
    for set in split_into_sets(&kept) {
        // A prompt such as "solve(8, 8)" is no board of its own.
        let is_prompt = has_boards
            && (set.len() == 1
                || set.len() < 4 && set[0].role == Role::Bare && reach(set) > set.len());
        let is_other_data =
            set[0].role == Role::Variable && (set.len() < 4 || reach(set) > set.len() + 1);
        let is_the_same =
            |(a, b): (&LooseSquare, &LooseSquare)| a.numbers == b.numbers && a.wording != b.wording;
        let is_said_again =
            set.len() == previous.len() && set.iter().zip(previous).all(is_the_same);
        if !is_prompt && !is_other_data && !is_said_again {
            add_set(set, findings);
        }
        previous = set;
    }
}

/// A set may be spread over lines and even paragraphs. The next one starts on a new line, when the
/// last is full or when its lines come again.
fn split_into_sets(squares: &[LooseSquare]) -> Vec<&[LooseSquare]> {
    let mut sets = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut seen = [HashSet::new(), HashSet::new()];
    let mut size = 0;
    for line in squares.chunk_by(|_, next| next.gap == Gap::SameLine) {
        let first = &squares[start];
        let length = end - start;
        let repeats = |axis: usize| {
            line.iter()
                .any(|square| seen[axis].contains(&square.numbers[axis]))
        };
        let rows = size + usize::from(seen.iter().any(|numbers| numbers.contains(&0)));
        let is_full = length >= rows && length > 1;
        let restarts = |axis: usize| {
            let is_in_order = length > 1 && squares[end - 1].numbers[axis] > first.numbers[axis];
            is_in_order && line[0].numbers[axis] == first.numbers[axis]
        };
        let is_other_kind = line[0].shape != first.shape || line[0].role != first.role;
        let is_new = match line[0].gap {
            Gap::Further => {
                repeats(0) && repeats(1)
                    || is_full
                    || restarts(0) && length + 1 >= rows
                    || line[0].wording != squares[end.max(1) - 1].wording
            }
            _ if line.len() > 1 => is_full && length >= 4 || repeats(0) && repeats(1),
            _ => {
                (restarts(0) || restarts(1) && !is_sorted_by(&squares[start..end], 0))
                    && length + 1 >= rows
            }
        };
        if length > 0 && (is_new || is_other_kind) {
            sets.push(&squares[start..end]);
            start = end;
            seen = [HashSet::new(), HashSet::new()];
            size = 0;
        }
        for square in line {
            seen[0].insert(square.numbers[0]);
            seen[1].insert(square.numbers[1]);
            size = size.max(square.numbers[0].max(square.numbers[1]) as usize);
        }
        end += line.len();
    }
    if end > start {
        sets.push(&squares[start..end]);
    }
    sets
}

/// Going by its first few squares.
fn is_sorted_by(set: &[LooseSquare], axis: usize) -> bool {
    set[..set.len().min(4)]
        .windows(2)
        .all(|pair| pair[0].numbers[axis] + 1 == pair[1].numbers[axis])
}

pub fn add_set(set: &[LooseSquare], findings: &mut Findings) {
    let numbers: Vec<u32> = set.iter().flat_map(|square| square.numbers).collect();
    let numbers = findings.pool.store(&numbers);
    let first = set[0];
    let last = set[set.len() - 1];
    // "Trying" on each of its lines is about single squares, and does not label the whole set.
    let labels_each = last.label == Label::Stage && last.gap != Gap::SameLine;
    findings.clues.next_label = if labels_each {
        Label::Plain
    } else {
        first.label
    };
    findings.add_board(first.span.to(last.span), first.shape, None, numbers);
}
