//! Gives counts, logs and claims of no solution the size that they are about.

use std::collections::{HashMap, HashSet};

use crate::notation::read::error::ErrorKind;
use crate::notation::read::findings::{Draft, Findings, Matters};
use crate::notation::read::options::{Base, Task};
use crate::notation::read::prose::whole_number;
use crate::notation::read::reading::Certainty::{Firm, Guessed};
use crate::notation::read::reading::{Content, Counted, Span};

/// `2413` is a board without spaces, but `14200` is the count for n = 12. So digits that repeat are
/// a board only if something supports that: a size that fits, a label, or another board.
pub fn take_back_packed_counts(text: &str, findings: &mut Findings) {
    // Where a board is asked for, a count cannot be meant.
    if findings.options.is_problem {
        return;
    }
    let mut named_sizes: HashSet<u32> = findings.stated_size().into_iter().collect();
    let headings = findings.drafts.iter().filter(|d| d.content.is_heading());
    named_sizes.extend(headings.filter_map(Draft::size));
    let mut by_length = HashMap::new();
    for board in findings.boards() {
        let digits = board.span.of(text);
        let before = text[..board.span.start()].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with(['\n', '\r']);
        let is_only_one = *by_length.entry(digits.len()).or_insert(digits) == digits;
        let fits_a_size = named_sizes.contains(&(digits.len() as u32));
        if !is_number_with_repeats(digits) || !starts_line || !is_only_one || fits_a_size {
            return;
        }
    }
    let spans: Vec<Span> = findings.boards().map(|board| board.span).collect();
    findings.drafts.retain(|draft| draft.shape().is_none());
    let numbers = &mut findings.fragments.lone_numbers;
    numbers.extend(spans);
    numbers.sort_by_key(|span| span.start());
}

fn is_number_with_repeats(digits: &str) -> bool {
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.starts_with('0');
    is_number && digits.bytes().collect::<HashSet<_>>().len() < digits.len()
}

/// A number on a line of its own may be a count, unless the text has a firm one. It may also be the
/// echo of a prompt, or number the boards.
pub fn read_lone_numbers(text: &str, list_base: Base, findings: &mut Findings) {
    let numbers = std::mem::take(&mut findings.fragments.lone_numbers);
    let has_count = findings
        .drafts
        .iter()
        .any(|draft| draft.content.claim() == Some(Firm));
    if numbers.is_empty() || has_count {
        return;
    }
    let value = |span: Span| whole_number(span.of(text));
    let is_only_content =
        numbers.len() == 1 && findings.drafts.is_empty() && findings.doubts.is_empty();
    let may_be_one_square = findings.stated_size().is_none_or(|size| size == 1)
        && findings.options.task != Some(Task::Count);
    if is_only_content && may_be_one_square && matches!(value(numbers[0]), Some(0 | 1)) {
        findings.add_list(numbers[0], &[list_base as u32]);
        return;
    }
    if !findings.has_boards() && each_has_a_heading(&numbers, text, findings) {
        for span in numbers {
            findings.add(span, None, Content::Count(Counted::Bare, Guessed));
        }
        return;
    }
    let boards: Vec<(usize, u32)> = findings
        .boards()
        .map(|board| (board.span.start(), board.size))
        .collect();
    // The sizes of the boards before a number and after it.
    let neighbours = |span: Span| {
        let next = boards.partition_point(|&(start, _)| start < span.start());
        [boards[..next].last(), boards.get(next)].map(|board| board.map(|&(_, size)| size))
    };
    let is_within_list = |&span: &Span| matches!(neighbours(span), [Some(a), Some(b)] if a == b);
    let are_numbered = numbers.iter().any(is_within_list);
    let numbers_come_first = neighbours(numbers[0])[0].is_none();
    for (place, &span) in numbers.iter().enumerate() {
        let [before, after] = neighbours(span);
        let is_echo = match after {
            Some(_) => value(span) == after && before != after,
            None => boards.is_empty() && numbers.len() == 2 && place == 0,
        };
        let is_index = are_numbered && (after.is_some() || !numbers_come_first);
        if is_echo {
            findings.add(span, value(span), Content::Heading(Firm));
        } else if !is_index && (!boards.is_empty() || numbers.len() <= 2) {
            findings.add(span, None, Content::Count(Counted::Bare, Guessed));
        }
    }
}

/// Whether sizes and numbers take turns, as in `n = 8`, `92`, `n = 9`, `352`.
fn each_has_a_heading(numbers: &[Span], text: &str, findings: &Findings) -> bool {
    let is_heading = |draft: &&Draft| draft.content.is_heading();
    let headings: Vec<&Draft> = findings.drafts.iter().filter(is_heading).collect();
    let mut used = 0;
    for number in numbers {
        let before = headings.partition_point(|heading| heading.span.start() < number.start());
        // A size that the user typed is often named again by the next heading.
        let next_size = headings.get(before).and_then(|heading| heading.size());
        let is_echo = next_size.is_some() && next_size == whole_number(number.of(text));
        if before == used || is_echo {
            return false;
        }
        used = before;
    }
    true
}

/// MiniZinc ends each solution with ten dashes, and then a finished search with ten equals signs.
pub fn read_end_of_search(text: &str, findings: &mut Findings) {
    for (at, end) in text.match_indices("\n==========") {
        let line_above = text[..at].lines().next_back().map(str::trim);
        let span = Span::new(at + 1, at + end.len());
        if line_above == Some("----------")
            && !text[span.end()..].starts_with('=')
            && findings.has_boards()
        {
            findings.add(span, None, Content::AllFound);
        }
    }
}

/// A section runs from one heading to the next that names another size.
pub fn give_sizes(findings: &mut Findings) {
    let stated = findings.stated_size();
    let mut heading: Option<Draft> = None;
    let mut start = 0;
    for index in 0..=findings.drafts.len() {
        let next = findings.drafts.get(index).copied();
        let is_heading = next.is_some_and(|draft| draft.content.is_heading());
        let is_same_size = next
            .zip(heading)
            .is_some_and(|(next, heading)| next.size == heading.size);
        if next.is_none() || is_heading && !is_same_size {
            give_sizes_within(&mut findings.drafts[start..index], heading, stated);
            heading = next;
            start = index;
        }
    }
    // Where the text speaks of one size only, that is the one.
    let mut sizes = findings.drafts.iter().filter_map(Draft::size);
    let only_size = sizes
        .next()
        .filter(|&first| sizes.all(|size| size == first));
    for draft in &mut findings.drafts {
        draft.size = draft.size().or(only_size).unwrap_or(Draft::NO_SIZE);
    }
    let sizeless: Vec<Draft> = findings
        .drafts
        .extract_if(.., |draft| draft.size().is_none())
        .collect();
    for draft in sizeless {
        let is_firm = draft.content.claim() == Some(Firm);
        let matters = if is_firm {
            Matters::Always
        } else {
            Matters::Alone
        };
        findings.doubt(ErrorKind::NoSize.at(draft.span), matters);
    }
}

fn give_sizes_within(section: &mut [Draft], heading: Option<Draft>, stated: Option<u32>) {
    let is_firm = heading.is_some_and(|heading| heading.content == Content::Heading(Firm));
    let heading_size = heading.map(|heading| heading.size);

    // A log that stops short may not reach its last column, and a faulty one may run past it.
    let given = stated.or(heading_size.filter(|_| is_firm)).unwrap_or(0);
    for draft in section.iter_mut().filter(|draft| draft.content.is_of_log()) {
        let runs_off_board = stated.is_some() || given > 0 && draft.size == given + 1;
        if draft.size < given || runs_off_board {
            draft.size = given;
        }
    }
    // A program says its counts either before their boards or after them.
    let has_own_size = |draft: &Draft| draft.shape().is_some() || draft.content.is_of_log();
    let is_said = |draft: &&Draft| match draft.content {
        Content::Count(counted, Guessed) => counted == Counted::Bare,
        content => content.claim() == Some(Firm) || has_own_size(draft),
    };
    let first = section.iter().find(is_said);
    let come_first = first.is_some_and(|draft| matches!(draft.content, Content::Count(..)));
    let sized = section.iter().filter(|draft| has_own_size(draft));
    let has_one_size = sized.map(|draft| draft.size).collect::<HashSet<_>>().len() <= 1;
    let mut nearest = None;
    let give = |draft: &mut Draft| {
        if has_own_size(draft) {
            nearest = Some(draft.size);
        } else if draft.content.claim().is_some() && draft.size().is_none() {
            // "No solution" among boards of several sizes is about none of those.
            let is_about_boards = !matches!(draft.content, Content::NoSolution(_)) || has_one_size;
            let size = nearest
                .filter(|_| is_about_boards)
                .or(stated)
                .or(heading_size);
            draft.size = size.unwrap_or(Draft::NO_SIZE);
        }
    };
    if come_first {
        section.iter_mut().rev().for_each(give);
    } else {
        section.iter_mut().for_each(give);
    }
}
