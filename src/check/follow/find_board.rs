//! Finds a program's board, by trying every variable in every way and keeping what searches best.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::events::History;
use super::sighting::{Holder, Sighting, transposed};
use super::{in_calls, in_variables};
use crate::board::{Board, Square};

/// The score of one piece, and then a second that is safe from it.
const LEAST_SCORE: usize = 3;

pub fn find_board(history: &History, board: &Board) -> Option<Sighting> {
    let functions: BTreeSet<&str> = history
        .calls
        .iter()
        .map(|call| call.function.as_str())
        .collect();
    let mut all = Vec::new();
    for (name, versions) in &history.variables {
        // Near the top left, the numbers of diagonals look like columns.
        if name.to_lowercase().contains("dia") {
            continue;
        }
        let mut found = in_variables::sightings(versions, board);
        for function in &functions {
            found.extend(in_calls::sightings(history, function, name, board));
        }
        found.retain(|sighting| !sighting.moves.is_empty() && !may_be_chance(sighting, board));
        for sighting in &mut found {
            sighting.variable.clone_from(name);
        }
        all.extend(
            found
                .into_iter()
                .map(|sighting| (sighting.score(board), sighting)),
        );
    }
    // A search that checks nothing has no second safe piece, but a grid is plain enough without one.
    all.retain(|(score, sighting)| *score >= LEAST_SCORE || is_plain(sighting));
    all.sort_by_key(|(score, sighting)| (Reverse(*score), !sighting.is_whole, sighting.holder));
    let mut all = all.into_iter().map(|(_, sighting)| sighting);
    let mut best = all.next()?;
    let grid = all.find(|sighting| sighting.holder == Holder::Squares);
    if best.holder != Holder::Squares && fills_columns(&best, grid.as_ref(), history) {
        best.swap_rows_and_columns();
    }
    Some(best)
}

fn is_plain(sighting: &Sighting) -> bool {
    // A list of flags reads as pieces in the first two columns.
    let is_more_than_flags = sighting.moves.iter().any(|step| step.square.column > 1);
    let is_certain = sighting.holder <= Holder::Stack
        || sighting.holder == Holder::ListAtCalls && is_more_than_flags;
    is_certain && sighting.is_whole && sighting.boards().any(|pieces| pieces.len() > 1)
}

/// Any list of small numbers looks like a board for a move or two.
fn may_be_chance(sighting: &Sighting, board: &Board) -> bool {
    let has_backtracked = sighting.moves.iter().any(|step| !step.is_placing);
    let is_short = sighting.boards().count() < board.size().as_usize() || !has_backtracked;
    !sighting.is_whole && sighting.holder != Holder::Squares && is_short
}

/// A list does not say whether it goes by rows. A grid beside it does, or else a parameter's name.
fn fills_columns(by_rows: &Sighting, grid: Option<&Sighting>, history: &History) -> bool {
    let in_grid: HashSet<Vec<Square>> = grid.iter().flat_map(|grid| grid.boards()).collect();
    let as_it_is = by_rows.boards().filter(|pieces| in_grid.contains(pieces));
    let swapped = by_rows.boards().filter(|pieces| {
        in_grid.contains(&pieces.iter().copied().map(transposed).collect::<Vec<_>>())
    });
    let as_it_is = as_it_is.count();
    let swapped = swapped.count();
    if as_it_is != swapped {
        return swapped > as_it_is;
    }
    let depth = history
        .calls
        .last()
        .and_then(|call| in_calls::depth_parameter(history, &call.function));
    depth.is_some_and(|(name, _)| {
        name == "c" || name.to_lowercase().contains("col") && !name.ends_with('s')
    })
}
