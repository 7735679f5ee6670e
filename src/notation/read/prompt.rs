//! Parts a program's prompt from the output that follows it on the same line.
//!
//! At a terminal the user's answer ends the prompt's line, as in `Enter N: 8`. A pipe shows no
//! answer, so the first output runs on: `Enter N: 92`, or `Size (4-12)? . Q . .`.

use super::error::{ErrorKind, ReadError};
use super::lines::{Line, lines};
use super::reading::Span;
use super::vocabulary::Meaning::{self, *};
use super::vocabulary::is_request;
use crate::board::Size;

/// Two lines of a terminal. A bound keeps a very long line from being searched.
const LONGEST_PROMPT_BYTES: usize = 160;

/// The line, or else its prompt's words and then the rest. `size` is the one that the user states.
pub fn parted<'t>(
    line: Line<'t>,
    text: &str,
    size: Option<Size>,
) -> impl Iterator<Item = Line<'t>> + use<'t> {
    let mut parts = [Some(line), None];
    if let Some(prompt) = Prompt::of(line)
        && prompt.runs_into_output(text, size)
    {
        parts = [Some(prompt.words), Some(prompt.rest)];
    }
    parts.into_iter().flatten()
}

/// Why a text has no answer, if nothing but a number comes after its first prompt. That may be the
/// size that was typed or else a count, and only a stated size can tell which.
pub fn unanswered(text: &str, size: Option<Size>) -> Option<ReadError> {
    let prompt = lines(text).find_map(Prompt::of)?;
    let rest = text[prompt.rest.span.start()..].trim();
    if !rest.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let kind = if rest.is_empty() || size.is_some() {
        ErrorKind::OnlyPrompt
    } else {
        ErrorKind::NoSize
    };
    Some(kind.at(prompt.words.span))
}

struct Prompt<'t> {
    /// Up to any example or range, such as "(e.g. 8)", whose numbers are not the board's.
    words: Line<'t>,
    has_numbers: bool,
    /// Whether it plainly asks. A mere "n =" may as well be a heading.
    is_question: bool,
    rest: Line<'t>,
}

impl<'t> Prompt<'t> {
    fn of(line: Line<'t>) -> Option<Self> {
        if !line.text.starts_with(char::is_alphabetic) {
            return None;
        }
        let end = end_of_bare_request(line.text).or_else(|| end_of_prompt(line.text))?;
        let whole = &line.text[..end];
        let remark = whole.find(|c: char| c.is_ascii_digit() || "([".contains(c));
        let words = part_of(line, 0, remark.unwrap_or(end));

        let has_numbers = whole.contains(|c: char| c.is_ascii_digit());
        let is_question = whole.ends_with('?') || words_in(words.text).any(is_request);
        let is_numbered_label = has_numbers && !is_question && !whole.contains('(');
        if is_numbered_label || !asks_for_size(words.text, is_question) {
            return None;
        }
        // Any further spaces may be vacant squares.
        let spaces = usize::from(line.text[end..].starts_with(' '));
        Some(Self {
            words,
            has_numbers,
            is_question,
            rest: part_of(line, end + spaces, line.text.len()),
        })
    }

    fn runs_into_output(&self, text: &str, size: Option<Size>) -> bool {
        let rest = self.rest.text.trim();
        if rest.is_empty() {
            return self.has_numbers;
        }
        let Ok(number) = rest.parse::<u64>() else {
            return self.is_question || size.is_some_and(|size| may_start_answer(rest, size));
        };
        let size = size.map(|size| u64::from(size.get()));
        let is_not_the_size = size.is_some_and(|size| size != number);
        // Only boards of up to two rows have as many solutions as rows.
        let may_be_count = is_not_the_size || size.is_some_and(|size| size <= 2);
        let ends_text = text[self.rest.span.end()..].trim_start().is_empty();
        self.has_numbers || (may_be_count && ends_text) || (is_not_the_size && self.is_question)
    }
}

/// The end of a prompt that has no sign to end it, as in "Enter the number of queensQ . . .".
fn end_of_bare_request(text: &str) -> Option<usize> {
    const LAST_WORDS: [&str; 5] = [" queens", " rooks", " size", " board", " n"];
    if !words_in(text).next().is_some_and(is_request) {
        return None;
    }
    let is_in_words = |c: char| c.is_ascii_alphabetic() || c == ' ';
    let after_words = text.trim_start_matches(is_in_words);
    let words = text[..text.len() - after_words.len()].to_ascii_lowercase();
    let mut ends = Vec::new();
    for last_word in LAST_WORDS {
        for (start, _) in words.match_indices(last_word) {
            ends.push(start + last_word.len());
        }
    }
    // A small letter carries the word on, as in " number".
    ends.retain(|&end| !text[end..].starts_with(char::is_lowercase));
    let end = ends.into_iter().max()?;
    // After a space, a sign further on may still end the prompt itself.
    let may_go_on = text[end..].starts_with([' ', '(', ':', '?', '=', '>']);
    let ends_with_sign = may_go_on && end_of_prompt(text).is_some();
    (!ends_with_sign).then_some(end)
}

/// The place after the first sign that can end one, outside brackets.
fn end_of_prompt(text: &str) -> Option<usize> {
    let mut is_in_brackets = false;
    for (index, byte) in text.bytes().enumerate().take(LONGEST_PROMPT_BYTES) {
        match byte {
            b'(' | b'[' => is_in_brackets = true,
            b')' | b']' => is_in_brackets = false,
            // As in "n >= 4".
            b'=' if text[..index].ends_with(['>', '<']) => {}
            b':' | b'?' | b'=' if !is_in_brackets => return Some(index + 1),
            _ => {}
        }
    }
    None
}

fn asks_for_size(words: &str, is_question: bool) -> bool {
    let meanings: Vec<Meaning> = words_in(words).map(Meaning::of).collect();
    let has = |wanted: Meaning| meanings.contains(&wanted);
    let has_pieces = has(Queens) || has(Rooks);
    if is_question {
        let is_about_answer = has(Solution) || has(Solutions) || has(Possible);
        return !is_about_answer && (has(Size) || has(Total) || has_pieces);
    }
    const OF_A_LABEL: [Meaning; 6] = [Size, Board, Total, Queens, Rooks, Filler];
    let is_label = meanings.iter().all(|meaning| OF_A_LABEL.contains(meaning));
    is_label && (has(Size) || (has(Total) && has_pieces))
}

/// After a mere "n =", a number is the size, unless it is the first of a whole row or list.
fn may_start_answer(rest: &str, size: Size) -> bool {
    if !rest.starts_with(|c: char| c.is_ascii_digit()) {
        return true;
    }
    let is_numbers = rest.chars().all(|c| c.is_ascii_digit() || c == ' ');
    is_numbers && rest.split_whitespace().count() == size.as_usize()
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty())
}

fn part_of(line: Line, start: usize, end: usize) -> Line {
    let offset = line.span.start();
    Line::new(
        &line.text[start..end],
        Span::new(offset + start, offset + end),
    )
}
