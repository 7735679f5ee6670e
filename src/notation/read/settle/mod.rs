//! Works out what the text leaves unsaid, and makes a reading of the findings.
//!
//! Each pass needs those before it. Whether a board is an answer is not decided here, but in
//! `check/answers/`.

mod boards;
mod claims;
mod logs;
mod sets;
mod squares;
mod unshaped;

use std::collections::HashSet;

use super::error::{ErrorKind, ReadError};
use super::findings::{Doubt, Draft, Findings, LooseSquare, Matters, Role};
use super::options::{Base, Task};
use super::prompt;
use super::reading::{Certainty, Content, Item, Reading, Shape};
use crate::board::{Piece, Size};
use crate::progress::Progress;

pub fn settle(
    text: &str,
    mut findings: Findings,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let is_bare = |square: &&LooseSquare| square.role == Role::Bare;
    let bare_pairs = findings.fragments.squares.iter().filter(is_bare).count();
    let has_bare_pairs = bare_pairs > 1 || findings.clues.heading_axis.is_some();

    // 1. What is each thing? Fragments become drafts, and what only looks like a board goes.
    read_settings_as_headings(&mut findings);
    boards::read_sequences_of_counts(text, &mut findings);
    squares::sort_out(text, &mut findings);
    claims::take_back_packed_counts(text, &mut findings);
    unshaped::read(text, &mut findings);
    put_in_order(&mut findings.drafts);
    boards::set_scores_aside(text, &mut findings);

    // 2. How large is each board? A set's size depends on the number that it counts from.
    boards::size_growing_lists(&mut findings);
    let evident_bases = boards::bases(&findings, progress)?;
    let bases = evident_bases.map(|base| base.unwrap_or(Base::Zero));
    boards::size_sets(&mut findings, &bases, progress)?;
    boards::take_out_misfits(&mut findings, &bases);

    // 3. Which size is each claim about? That follows from the boards and headings around it.
    claims::read_end_of_search(text, &mut findings);
    claims::read_lone_numbers(text, bases[Shape::List as usize], &mut findings);
    put_in_order(&mut findings.drafts);
    drop_small_lists(&mut findings);
    claims::give_sizes(&mut findings);

    // 4. Was anything that could not be read a part of the answer?
    boards::doubt_lost_characters(text, &mut findings);
    raise_doubts(text, &findings, has_bare_pairs)?;

    let shape = main_shape(&findings.drafts);
    let drafts = std::mem::take(&mut findings.drafts);
    let items = drafts.into_iter().map(|draft| item_of(draft, &findings));
    let mut reading = Reading {
        items: items.collect::<Result<_, _>>()?,
        shape,
        mark: findings.clues.mark,
        was_trimmed: findings.clues.was_trimmed,
        base_in_doubt: false,
        marks_in_doubt: false,
        dialect: None,
        walls: None,
        options: findings.options,
        bases,
        heading_axis: findings.clues.heading_axis,
        pool: findings.pool,
        saved: findings.saved,
    };
    let is_unsaid = shape.is_some_and(|shape| evident_bases[shape as usize].is_none());
    reading.base_in_doubt = is_unsaid
        && reading
            .main_boards()
            .any(|item| item.size.get() > 1 && !reading.position(item).board.is_empty());
    Ok(reading)
}

/// Drawings that stand side by side keep their order.
fn put_in_order(drafts: &mut [Draft]) {
    if !drafts.is_sorted_by_key(|draft| draft.span.start()) {
        drafts.sort_by_key(|draft| draft.span.start());
    }
}

/// Beside other answers, `{"n":8}` is a line of settings and not an empty board.
fn read_settings_as_headings(findings: &mut Findings) {
    let is_answer =
        |draft: &Draft| draft.shape() != Some(Shape::Saved) && !draft.content.is_heading();
    if findings.saved.is_empty()
        || !findings.drafts.iter().any(is_answer) && findings.fragments.squares.is_empty()
    {
        return;
    }
    let saved_drafts = findings
        .drafts
        .iter_mut()
        .filter(|draft| draft.shape() == Some(Shape::Saved));
    for (draft, position) in saved_drafts.zip(&findings.saved) {
        if position.board.is_empty() && position.solution.is_none() {
            draft.content = Content::Heading(Certainty::Firm);
        }
    }
}

/// Three numbers in a row are a version or a date more often than a board. Beside drawings, and with
/// no heading for their size, they are passed over.
fn drop_small_lists(findings: &mut Findings) {
    let is_small = |draft: &Draft| draft.is_list() && (2..4).contains(&draft.size);
    let is_larger_drawing = |draft: &Draft| !draft.is_list() && draft.size > 3;
    if findings.boards().any(is_larger_drawing) {
        findings.drafts.retain(|draft| !is_small(draft));
    }
}

/// Nothing that looks like part of an answer may be dropped on the way to a verdict.
fn raise_doubts(text: &str, findings: &Findings, has_bare_pairs: bool) -> Result<(), ReadError> {
    let is_empty = findings
        .drafts
        .iter()
        .all(|draft| draft.content.is_heading());
    if findings.doubts.is_empty() && !is_empty {
        return Ok(());
    }
    // A count must not pass for a text whose boards could not be read.
    let is_answer = |draft: &&Draft| draft.shape().is_some() || draft.content.claim().is_some();
    let answers = findings.drafts.iter().filter(is_answer);
    let sizes: HashSet<usize> = answers.map(|draft| draft.size as usize).collect();
    let has_lists = findings.drafts.iter().any(Draft::is_list);
    // The task "one" asks only about the last board, so what comes before need not be readable.
    let last_board = findings.boards().next_back();
    let is_excused = |doubt: &Doubt| {
        let (ReadError::At(at, _), Some(answer)) = (&doubt.error, last_board) else {
            return false;
        };
        let is_same_size = match doubt.matters {
            Matters::BesideBoardsOfSize(size) | Matters::BesideLists(size) => {
                size == answer.size as usize
            }
            // The rows of a drawing that could not be read may have been taken for lists.
            _ => sizes.len() == 1 && !answer.is_list(),
        };
        findings.options.task == Some(Task::One) && is_same_size && *at < answer.span.start()
    };
    let matters = |doubt: &Doubt| match doubt.matters {
        _ if is_excused(doubt) => false,
        Matters::Always => true,
        Matters::BesideBoardsOfSize(size) => sizes.contains(&size),
        Matters::BesideLists(size) => has_lists || sizes.contains(&size),
        Matters::BesideBarePairs => has_bare_pairs,
        Matters::Alone => false,
    };
    let doubts = &findings.doubts;
    let doubt = doubts.iter().find(|doubt| matters(doubt));
    match doubt.or(doubts.first().filter(|_| is_empty)) {
        Some(doubt) => Err(doubt.error.clone()),
        None if is_empty => {
            let unanswered = prompt::unanswered(text, findings.options.size);
            Err(unanswered.unwrap_or(ReadError::At(0, ErrorKind::NoBoard)))
        }
        None => Ok(()),
    }
}

fn main_shape(drafts: &[Draft]) -> Option<Shape> {
    let mut boards = [0usize; Shape::ALL.len()];
    for shape in drafts.iter().filter_map(Draft::shape) {
        boards[shape as usize] += 1;
    }
    let most = boards.iter().copied().max().filter(|&most| most > 0)?;
    Shape::ALL
        .into_iter()
        .find(|&shape| boards[shape as usize] == most)
}

fn item_of(draft: Draft, findings: &Findings) -> Result<Item, ReadError> {
    // A heading may hold any number at all, and says nothing by itself.
    let size = match (Size::new(draft.size), draft.content) {
        (Ok(size), _) => size,
        (Err(_), Content::Heading(_)) => Size::MAX,
        (Err(error), _) => return Err(ErrorKind::Size(error).at(draft.span)),
    };
    let by_mark = match draft.piece {
        Some(Piece::Rook)
            if findings.clues.has_queens_with_r && draft.shape() != Some(Shape::Saved) =>
        {
            Some(Piece::Queen)
        }
        own => own,
    };
    // The latest piece that the text has spoken of, or else the first.
    let mentions = &findings.clues.mentions;
    let earlier = mentions.partition_point(|&(at, _)| at <= draft.span.start());
    let by_words = mentions
        .get(earlier.saturating_sub(1))
        .map(|&(_, piece)| piece);
    let stated = findings.options.piece;
    let piece = stated.or(by_mark).or(by_words).unwrap_or(Piece::Queen);
    Ok(Item {
        span: draft.span,
        size,
        piece,
        content: draft.content,
    })
}
