//! Settles the base of each shape, the size of each set of squares, and which lists are boards.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::notation::read::error::{ErrorKind, ReadError};
use crate::notation::read::findings::{Doubt, Draft, Findings, Matters};
use crate::notation::read::lines::{Line, lines};
use crate::notation::read::options::Base;
use crate::notation::read::pool::{NO_PIECE, Pool, Stored};
use crate::notation::read::reading::Certainty::Firm;
use crate::notation::read::reading::{Content, Counted, Label, Shape, Span};
use crate::progress::Progress;

/// For each shape. `None` where nothing in the text says.
pub type Bases = [Option<Base>; Shape::ALL.len()];

/// The numbers of a board that a base applies to. There are none for a drawing.
fn numbers_of(draft: &Draft, pool: &Pool) -> Vec<u32> {
    let Content::Board { shape, numbers, .. } = draft.content else {
        return Vec::new();
    };
    if shape != Shape::List && !shape.is_set() {
        return Vec::new();
    }
    let mut numbers = pool.load(numbers);
    numbers.retain(|&number| number != NO_PIECE);
    numbers
}

/// A search may print its stack as it grows: `[0, 2, 4]`, `[0, 2, 4, 1]`. Each such list is the
/// start of a board as long as the longest.
pub fn size_growing_lists(findings: &mut Findings) {
    let is_same_section = |_: &Draft, next: &Draft| next.content != Content::Heading(Firm);
    for section in findings.drafts.chunk_by_mut(is_same_section) {
        size_growing_lists_in(section, &findings.pool);
    }
}

fn size_growing_lists_in(section: &mut [Draft], pool: &Pool) {
    let lists = || section.iter().filter(|draft| draft.is_list());
    let grows = |(shorter, longer): &(&Draft, &Draft)| {
        shorter.size + 1 == longer.size
            && numbers_of(longer, pool).starts_with(&numbers_of(shorter, pool))
    };
    // The answers for two sizes may start alike by chance, but hardly those for three.
    if lists().zip(lists().skip(1)).filter(grows).count() < 2 {
        return;
    }
    let longest = lists().map(|draft| draft.size).max().unwrap_or(0);
    for draft in section {
        if draft.is_list()
            && draft.size < longest
            && let Content::Board { label, .. } = &mut draft.content
        {
            *label = Label::Stack;
            draft.size = longest;
        }
    }
}

/// A local search may print how often each square is attacked. That is a square of numbers, in which
/// each row has a few numbers several times over.
pub fn set_scores_aside(text: &str, findings: &mut Findings) {
    /// Four wrong lists of four make such a square too easily.
    const LEAST_ROWS: usize = 5;
    let is_next_row = |above: &Draft, below: &Draft| {
        let between = text
            .get(above.span.end()..below.span.start())
            .unwrap_or_default();
        above.is_list()
            && below.is_list()
            && above.size == below.size
            && between.bytes().filter(|&byte| byte == b'\n').count() == 1
            && !between.contains(char::is_alphanumeric)
    };
    let mut tables = Vec::new();
    for rows in findings.drafts.chunk_by(is_next_row) {
        if rows.len() < LEAST_ROWS || rows.len() != rows[0].size as usize {
            continue;
        }
        let numbers: Vec<Vec<u32>> = rows
            .iter()
            .map(|row| numbers_of(row, &findings.pool))
            .collect();
        // One repeat is a slip. Two, in more than three rows out of four, are no attempt at a board.
        let has_repeats =
            |row: &Vec<u32>| row.iter().collect::<HashSet<_>>().len() + 2 <= row.len();
        let mostly_repeat =
            4 * numbers.iter().filter(|row| has_repeats(row)).count() > 3 * rows.len();
        if mostly_repeat && numbers.iter().any(|row| *row != numbers[0]) {
            tables.push((rows[0].span.to(rows[rows.len() - 1].span), rows.len()));
        }
    }
    findings.drafts.retain(|draft| {
        let next = tables.partition_point(|(span, _)| span.end() <= draft.span.start());
        tables
            .get(next)
            .is_none_or(|(span, _)| draft.span.start() < span.start())
    });
    for (span, size) in tables {
        let error = ErrorKind::Scores.at(span);
        findings.doubt(error, Matters::BesideBoardsOfSize(size));
    }
}

/// A 0 speaks for one base, and a number as large as the board for the other.
pub fn bases(findings: &Findings, progress: &Progress) -> Result<Bases, ReadError> {
    let mut votes = [0i64; Shape::ALL.len()];
    for draft in &findings.drafts {
        progress.check()?;
        let Some(shape) = draft.shape().filter(|shape| shape.has_base()) else {
            continue;
        };
        let numbers = numbers_of(draft, &findings.pool);
        let known_size = draft.size().or(findings.stated_size());
        let size = known_size.unwrap_or(numbers.len() as u32 / 2);
        let has_zero = numbers.contains(&0);
        let largest = numbers.iter().copied().max();
        if largest > Some(size) && shape == Shape::List {
            continue;
        }
        if largest == Some(size) && (!has_zero || shape == Shape::List) {
            votes[shape as usize] += 1;
        }
        if has_zero {
            votes[shape as usize] -= 1;
        }
    }
    Ok(
        Shape::ALL.map(|shape| match (shape, votes[shape as usize]) {
            (Shape::Algebraic, _) => Some(Base::One),
            _ if !shape.has_base() => Some(Base::Zero),
            _ if findings.options.base.is_some() => findings.options.base,
            (_, ..0) => Some(Base::Zero),
            // People count from 1 in words.
            (_, 1..) | (Shape::Sentences, 0) => Some(Base::One),
            (_, 0) => None,
        }),
    )
}

/// A set of squares does not show the size of its board, so that is taken from what is around it.
pub fn size_sets(
    findings: &mut Findings,
    bases: &[Base],
    progress: &Progress,
) -> Result<(), ReadError> {
    let stated = findings.stated_size();
    let mut heading = None;
    let mut latest_set = None;
    let mut drawing_above = None;
    for draft in &mut findings.drafts {
        progress.check()?;
        if draft.content == Content::Heading(Firm) {
            heading = Some(draft.size);
        }
        latest_set.take_if(|_| draft.content.is_heading());
        let Content::Board { shape, numbers, .. } = draft.content else {
            continue;
        };
        let drawing = drawing_above.take();
        if shape == Shape::Grid {
            drawing_above = Some((draft.size, numbers));
        }
        if !shape.is_set() {
            continue;
        }
        let numbers = findings.pool.load(numbers);
        let base = bases[shape as usize] as u32;
        // A drawing may be followed by its own squares.
        let is_the_same = |&(_, squares): &(u32, Stored)| {
            let from_zero = numbers.iter().map(|number| number.wrapping_sub(base));
            findings.pool.load(squares).into_iter().eq(from_zero)
        };
        let drawn_size = drawing.filter(is_the_same).map(|(size, _)| size);
        let largest = numbers.iter().max();
        let reach = largest.map_or(0, |largest| (largest + 1).saturating_sub(base));
        // A set that lacks a piece may fit a smaller board than those around it.
        let is_short = |size: &u32| {
            *size > reach && (numbers.len() as u32) < 2 * reach
                || *size == reach + 1 && heading.is_none()
        };
        let by_heading = heading.filter(|&size| size >= reach);
        let implied = by_heading.or(latest_set.filter(is_short));
        draft.size = stated.or(drawn_size).or(implied).unwrap_or(reach);
        latest_set = Some(draft.size);
    }
    Ok(())
}

/// Turns each board that has a number outside it into a doubt.
pub fn take_out_misfits(findings: &mut Findings, bases: &[Base]) {
    let mut drafts = std::mem::take(&mut findings.drafts);
    drafts.retain_mut(|draft| {
        let numbers = numbers_of(draft, &findings.pool);
        let Content::Board {
            shape,
            numbers: stored,
            ..
        } = &mut draft.content
        else {
            return true;
        };
        let size = draft.size;
        let base = bases[*shape as usize] as u32;
        // The only solution of size 1 is the same in either base.
        if *shape == Shape::List && size == 1 && matches!(numbers[..], [0 | 1]) {
            *stored = findings.pool.store(&[base]);
            return true;
        }
        let is_outside = |&&number: &&u32| number < base || number - base >= size;
        let Some(&number) = numbers.iter().find(is_outside) else {
            return true;
        };
        let matters = match shape {
            Shape::List => when_a_list_matters(&numbers, size),
            _ => Matters::Always,
        };
        let kind = ErrorKind::Outside { number, size, base };
        findings.doubt(kind.at(draft.span), matters);
        false
    });
    findings.drafts = drafts;
}

/// Under an old code page `♛` and `□` may both have become `?`. If just the pieces did, the board
/// still shows them.
pub fn doubt_lost_characters(text: &str, findings: &mut Findings) {
    const LOST: [char; 2] = ['?', char::REPLACEMENT_CHARACTER];
    if !text.contains(LOST) {
        return;
    }
    let is_unclear = |draft: &&Draft| match draft.content {
        Content::Board {
            shape: Shape::Grid,
            numbers,
            ..
        } => {
            let pieces = findings.pool.load(numbers).len() / 2;
            let lost = draft.span.of(text).matches(LOST).count();
            draft.piece.is_none() && pieces != draft.size as usize && lost >= draft.size as usize
        }
        _ => false,
    };
    // Such rows may also have made no board at all.
    let is_lost_row =
        |line: &Line| line.text.contains(LOST) && !line.text.contains(char::is_alphanumeric);
    let place = if findings.has_boards() {
        findings
            .drafts
            .iter()
            .find(is_unclear)
            .map(|draft| draft.span)
    } else {
        lines(text).find(is_lost_row).map(|line| line.span)
    };
    if let Some(span) = place {
        let error = ErrorKind::LostCharacters.at(span);
        let matters = Matters::Always;
        findings.doubts.insert(0, Doubt { error, matters });
    }
}

/// A list with a number outside its board may be a wrong answer, or other data altogether.
fn when_a_list_matters(numbers: &[u32], size: u32) -> Matters {
    let different: HashSet<u32> = numbers.iter().copied().collect();
    let inside = different.iter().filter(|&&number| number <= size).count();
    // A row of scores has the same few numbers again and again.
    if 3 * different.len() <= numbers.len() {
        return Matters::Alone;
    }
    // With just one number outside, it is a board with a slip.
    if size >= 4 && inside + 1 >= size as usize {
        return Matters::BesideLists(size as usize);
    }
    Matters::BesideBoardsOfSize(size as usize)
}

/// `[1, 0, 0, 2, 10, 4]` is the counts from size 1 up: no board has such a list.
pub fn read_sequences_of_counts(text: &str, findings: &mut Findings) {
    /// Size 5 is the first that has more solutions than rows, and no count past 27 is known.
    const LENGTHS: RangeInclusive<u32> = 5..=30;
    let is_counts = |draft: &mut Draft| {
        if !draft.is_list() || !LENGTHS.contains(&draft.size) {
            return false;
        }
        let numbers = numbers_of(draft, &findings.pool);
        numbers.starts_with(&[1, 0, 0]) && numbers.iter().any(|&number| number > draft.size)
    };
    let sequences: Vec<Draft> = findings.drafts.extract_if(.., is_counts).collect();
    for sequence in sequences {
        let mut start = sequence.span.start();
        let mut size = 0;
        for part in sequence
            .span
            .of(text)
            .split_inclusive(|c: char| !c.is_ascii_digit())
        {
            let digits = part.trim_end_matches(|c: char| !c.is_ascii_digit());
            if !digits.is_empty() {
                size += 1;
                let span = Span::new(start, start + digits.len());
                findings.add_count(span, Some(size), Counted::Solutions);
            }
            start += part.len();
        }
    }
}
