//! Copies of a search from which any of its moments can be replayed.
//!
//! A *moment* is the number of choices that have their result, so moment 0 is the start. The end
//! of the search counts as one more. A copy is kept every so many moments. When the copies grow too
//! many every other one is dropped, so memory is bounded however long the search runs.

use serde::{Deserialize, Serialize};

use super::Search;
use super::scene::{Detail, Event, Scene};
use crate::board::Wording;
use crate::words::counted;

/// How far one step goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grain {
    #[default]
    Choice,
    Move,
}

/// A search, and how far it has come.
#[derive(Clone)]
pub(super) struct Cursor {
    pub search: Box<dyn Search>,
    pub moves: u64,
    pub moment: u64,
    /// The backtracks that it had made when its latest choice began.
    backtracks_before: u64,
}

impl Cursor {
    /// For a search that has made no move yet.
    pub fn new(search: Box<dyn Search>) -> Self {
        Self {
            search,
            moves: 0,
            moment: 0,
            backtracks_before: 0,
        }
    }

    /// Takes a step, unless the search has ended. Returns whether it took one.
    pub fn advance(&mut self, grain: Grain) -> bool {
        if self.has_ended() {
            return false;
        }
        if self.search.event() != Event::Move {
            self.backtracks_before = self.search.counters().backtracks;
        }
        match grain {
            Grain::Choice => self.moves += self.search.finish_choice(),
            Grain::Move => {
                self.search.step();
                self.moves += 1;
            }
        }
        if self.search.event() != Event::Move {
            self.moment += 1;
        }
        true
    }

    /// Someone who steps from choice to choice never sees the moves that backtrack, and so is told.
    pub fn scene(&self, wording: Wording) -> Scene {
        let mut scene = self.search.scene(wording);
        let backtracks = self.search.counters().backtracks - self.backtracks_before;
        // Somebody else's search may not go by rows.
        let is_ours = !matches!(
            scene.detail,
            Detail::Replayed { .. } | Detail::Followed { .. }
        );
        if backtracks > 0 && is_ours && matches!(self.search.event(), Event::Choice(_)) {
            scene.sentence = format!(
                "Backtracked {}. {}",
                counted(backtracks, "row"),
                scene.sentence
            );
        }
        scene
    }

    pub fn has_ended(&self) -> bool {
        self.search.event().is_end()
    }

    pub fn is_at_solution_or_end(&self) -> bool {
        self.search.event().is_solution_or_end()
    }
}

/// Copies of the search at moments 0, `spacing`, 2 × `spacing` and so on.
pub(super) struct Keyframes {
    copies: Vec<Cursor>,
    spacing: u64,
    most_copies: usize,
}

impl Keyframes {
    pub fn new(start: Cursor, spacing: u64, most_copies: usize) -> Self {
        Self {
            copies: vec![start],
            spacing,
            most_copies,
        }
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.copies.len()
    }

    /// Advances a cursor, and copies it if it is the first to reach the next keyframe.
    pub fn advance(&mut self, cursor: &mut Cursor, grain: Grain) -> bool {
        let advanced = cursor.advance(grain);
        let next_keyframe = self.copies.len() as u64 * self.spacing;
        if cursor.moment == next_keyframe {
            self.copies.push(cursor.clone());
            if self.copies.len() > self.most_copies {
                self.drop_every_other_copy();
            }
        }
        advanced
    }

    fn drop_every_other_copy(&mut self) {
        let copies = std::mem::take(&mut self.copies);
        self.copies = copies.into_iter().step_by(2).collect();
        self.spacing *= 2;
    }

    /// Replays the search until a measure that never falls has reached a target, or to its end.
    pub fn replay_until(
        &self,
        target: u64,
        measure: impl Fn(&Cursor) -> u64,
        grain: Grain,
    ) -> Cursor {
        let copies_before = self.copies.partition_point(|copy| measure(copy) < target);
        let nearest = copies_before.saturating_sub(1);
        let mut cursor = self.copies[nearest].clone();
        while measure(&cursor) < target {
            let advanced = cursor.advance(grain);
            if !advanced {
                break;
            }
        }
        cursor
    }
}
