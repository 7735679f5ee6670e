//! Searches to watch: deterministic step machines, written to be read.
//!
//! A search makes one small move at a time and can draw itself as a [`Scene`]. Because it is
//! deterministic and cheap to copy, a [`Timeline`] can go back to any moment by replaying.

mod scene;
mod setup;
mod stack;
mod timeline;

pub(crate) use scene::{Choice, Counters, Detail, Ending, Event, Scene, Verdict};
pub(crate) use setup::{MAX_SIZE, TooLargeToWatch};
pub(crate) use timeline::{Grain, Timeline};

use crate::board::Board;
use setup::Setup;

/// A search that can be paused between any two moves.
pub(crate) trait Search: Send {
    /// Makes one move. After a solution it goes on to the next; after the end it does nothing.
    fn step(&mut self);

    /// What the latest move amounted to.
    fn event(&self) -> Event;

    fn counters(&self) -> Counters;

    fn scene(&self) -> Scene;

    fn duplicate(&self) -> Box<dyn Search>;

    /// Runs until a choice has its verdict or the search ends, and returns the number of moves.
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

/// The searches on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Algorithm {
    /// Backtracking with a stack of choices
    #[default]
    Stack,
}

impl Algorithm {
    /// The search, before its first move.
    pub fn start(self, board: &Board) -> Result<Box<dyn Search>, TooLargeToWatch> {
        let setup = Setup::new(board)?;
        Ok(match self {
            Self::Stack => Box::new(stack::StackSearch::new(setup)),
        })
    }

    /// The lines that [`Scene::code_line`] points into.
    pub fn pseudo_code(self) -> &'static [&'static str] {
        match self {
            Self::Stack => stack::PSEUDO_CODE,
        }
    }
}

#[cfg(test)]
mod tests;
