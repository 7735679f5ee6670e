//! Finds the first wrong step of a run whose answer is known to be wrong.
//!
//! Right programs prune, reorder, and leave things lying about. So a step counts as wrong only if it
//! fits the way in which the answer is wrong.

use super::events::{History, Kind};
use super::sighting::{Holder, Sighting};
use super::tables;
use super::walk::{Node, Walk};
use crate::board::{Board, Square};
use crate::check::grades::SourceError;
use crate::search::WrongStep;

/// The way in which an answer is wrong.
pub struct Symptoms {
    /// A board with a conflict, one that is repeated, or a count that is too high.
    pub has_too_much: bool,
    /// A list or a count that lacks some solutions.
    pub has_too_little: bool,
    pub crash: Option<SourceError>,
    pub is_endless: bool,
}

impl Symptoms {
    pub const NONE: Self = Self {
        has_too_much: false,
        has_too_little: false,
        crash: None,
        is_endless: false,
    };
}

pub struct Fault {
    pub step: WrongStep,
    /// It is shown before the move in this place. A step about a kept piece is that move itself.
    pub before_move: usize,
    /// How many pieces stand, if that is fewer than the moves leave.
    pub depth: Option<usize>,
    pub time: usize,
    pub file: String,
    pub line: u32,
}

pub struct Inquiry<'a> {
    pub history: &'a History,
    pub board: &'a Board,
    pub sighting: &'a Sighting,
    pub walk: &'a Walk<'a>,
    pub symptoms: &'a Symptoms,
    /// Each with its squares. There are none if the board is too large to list them.
    pub solutions: &'a [Vec<Square>],
}

impl Inquiry<'_> {
    pub fn first_fault(&self) -> Option<Fault> {
        let symptoms = self.symptoms;
        let shared =
            tables::shared_rows(self.history).map(|(time, step)| self.at_time(time, time, step));
        let attacked = self
            .walk
            .kept_attacked()
            .filter(|_| symptoms.has_too_much || !self.walk.may_test_at_the_end());
        let again = self
            .walk
            .kept_again()
            .filter(|_| symptoms.has_too_much || symptoms.is_endless);
        let attacked = attacked.map(|(node, step)| self.at_node(node, step));
        let again = again.map(|(node, step)| self.at_node(node, step));
        let in_search = [attacked, again, self.passed_over()]
            .into_iter()
            .flatten()
            .min_by_key(|fault| fault.time);
        let undo = tables::bad_undo(self.history, self.board.size().as_usize()).filter(|undo| {
            // Pieces that are left on a grid end up in what is printed.
            in_search.is_some() || undo.is_of_grid && symptoms.has_too_much
        });
        let undo = undo.map(|undo| self.at_time(undo.returned, undo.changed, undo.step));
        let first = [shared, undo, in_search]
            .into_iter()
            .flatten()
            .min_by_key(|fault| fault.time);
        first.or_else(|| self.at_end())
    }

    /// Whether it is certain that nothing is wrong with the search itself.
    pub fn is_sound(&self) -> bool {
        let is_whole = self.history.is_whole && self.sighting.is_whole;
        // We cannot see what it makes of a full board that has a conflict.
        let may_accept =
            |node: &Node| !node.is_sound && (node.is_kept || self.symptoms.has_too_much);
        is_whole && self.walk.solutions_reached() > 0 && !self.walk.nodes.iter().any(may_accept)
    }

    /// A program need not make a call for its last piece.
    pub fn sees_last_row(&self) -> bool {
        let n = self.board.size().as_usize();
        let deepest = self.walk.nodes.iter().map(|node| node.pieces.len()).max();
        self.sighting.holder != Holder::Calls || deepest != n.checked_sub(1)
    }

    fn at_time(&self, time: usize, time_of_line: usize, step: WrongStep) -> Fault {
        let event = &self.history.events[time_of_line];
        Fault {
            step,
            before_move: self.sighting.moves.partition_point(|step| step.time < time),
            depth: None,
            time,
            file: event.file.clone(),
            line: event.line,
        }
    }

    fn at_node(&self, node: &Node, step: WrongStep) -> Fault {
        let time = self.sighting.moves[node.placed].time;
        Fault {
            before_move: node.placed,
            ..self.at_time(time, self.history.time_of_line(time), step)
        }
    }

    fn passed_over(&self) -> Option<Fault> {
        let n = self.board.size().as_usize();
        let is_missed = self.symptoms.has_too_little || self.walk.solutions_reached() == 0;
        let has_ended =
            self.history.is_whole && self.sighting.is_whole && self.symptoms.crash.is_none();
        let sees_last_row = self.sees_last_row();
        let miss = |solution: &Vec<Square>| {
            let (node, square) = self.walk.nearest_miss(solution)?;
            let depth = node.map_or(0, |node| node.pieces.len());
            let lifted = node.and_then(|node| node.lifted);
            let is_known = (lifted.is_some() || has_ended) && (depth + 1 < n || sees_last_row);
            is_known.then(|| {
                (
                    lifted.unwrap_or(self.sighting.moves.len()),
                    std::cmp::Reverse(depth),
                    square,
                    node,
                )
            })
        };
        let misses = self.solutions.iter().filter(|_| is_missed).filter_map(miss);
        let (before_move, std::cmp::Reverse(depth), square, node) =
            misses.min_by_key(|miss| (miss.0, miss.1))?;

        let moves = &self.sighting.moves;
        let placed = node.map_or(0, |node| moves[node.placed].time);
        let last_move = moves.get(before_move).or(moves.last())?.time;
        let left = moves
            .get(before_move)
            .map_or(self.history.events.len() - 1, |step| step.time);
        let returned =
            (placed..=left).rfind(|&time| self.history.events[time].kind == Kind::Return);
        Some(Fault {
            before_move,
            depth: Some(depth),
            ..self.at_time(
                left,
                returned.unwrap_or(last_move),
                WrongStep::PassedOver(square),
            )
        })
    }

    fn at_end(&self) -> Option<Fault> {
        let standing = self.walk.nodes.iter().rfind(|node| node.lifted.is_none());
        let pieces = standing.map(|node| node.pieces.clone()).unwrap_or_default();
        let pieces =
            Some(pieces).filter(|_| self.sighting.is_whole && !self.sighting.moves.is_empty());
        let (step, file, line) = match &self.symptoms.crash {
            Some(error) => {
                let step = WrongStep::Crash {
                    message: error.message.clone(),
                    pieces: pieces.filter(|_| self.history.is_whole),
                };
                (
                    step,
                    error.file.clone(),
                    error.line.try_into().ok().filter(|&line| line > 0)?,
                )
            }
            None if self.symptoms.is_endless && !self.history.is_whole => {
                let (file, line) = self.history.last_place.clone();
                (WrongStep::Endless { pieces }, file, line)
            }
            None => return None,
        };
        Some(Fault {
            step,
            before_move: self.sighting.moves.len(),
            depth: None,
            time: self.history.events.len().saturating_sub(1),
            file,
            line,
        })
    }
}
