//! Searches to watch: deterministic step machines, written to be read.
//!
//! A search makes one small move at a time and can draw itself as a [`Scene`]. Because it is
//! deterministic and cheap to copy, a [`Timeline`] can go back to any moment by replaying.
//!
//! A *choice* is a square that the search tries. It may take several moves, and the last of them
//! gives its [`ChoiceResult`]. Each search keeps a `Phase`, which says what it did last, and its
//! `step` goes from one phase to the next. Start reading at `stack.rs`, the plainest of them.

mod algorithm;
mod arc_consistency;
mod bitwise;
mod code;
mod keyframes;
mod local;
mod local_view;
mod look_ahead;
mod mistake;
mod question;
mod recursive;
mod replay;
mod scene;
mod setup;
mod stack;
mod subject;
mod timeline;
mod trace;
mod transition;
mod tree;
mod tuning;
mod wrong_step;

pub(crate) use algorithm::Algorithm;
pub(crate) use code::{CodeLanguage, CodeView};
pub(crate) use keyframes::Grain;
pub(crate) use local_view::{Individual, LocalView};
pub(crate) use mistake::{Mistake, WrongTurn};
pub(crate) use question::Question;
pub(crate) use replay::{Fault, Recording};
pub(crate) use scene::{
    Choice, ChoiceResult, Counters, Detail, Ending, Event, Masks, Scene, Strike,
};
pub(crate) use setup::{MAX_SIZE, TooLargeToWatch};
pub(crate) use subject::Subject;
pub(crate) use timeline::{Place, Timeline};
pub(crate) use trace::{SourceFile, Trace, TraceAction, TraceStep, TracedCall};
pub(crate) use transition::{Flight, Glide, Segment, Spot, Transition};
pub(crate) use tree::{Node, Subtree, Tree};
pub(crate) use tuning::Tuning;
pub(crate) use wrong_step::WrongStep;

use crate::board::Wording;

/// A search that can be paused between any two moves.
pub(crate) trait Search: Duplicate + Send {
    /// Makes one move. After a solution it goes on to the next; after the end it does nothing.
    fn step(&mut self);

    /// What the latest move amounted to.
    fn event(&self) -> Event;

    fn counters(&self) -> Counters;

    fn scene(&self, wording: Wording) -> Scene;

    /// Runs until a choice has its result or the search ends, and returns the number of moves.
    fn finish_choice(&mut self) -> u64 {
        let mut moves = 0;
        loop {
            self.step();
            moves += 1;
            if self.event() != Event::Move {
                return moves;
            }
        }
    }
}

/// `Clone` cannot be asked of a `dyn Search`, so each search that derives it gets this too.
pub(crate) trait Duplicate {
    /// A copy that goes on from the same move.
    fn duplicate(&self) -> Box<dyn Search>;
}

impl<S: Search + Clone + 'static> Duplicate for S {
    fn duplicate(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Search> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

#[cfg(test)]
mod tests;
