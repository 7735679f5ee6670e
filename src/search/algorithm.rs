//! The searches on offer, and what to tell the user about each.

use serde::{Deserialize, Serialize};

use super::Search;
use super::arc_consistency::{self, ArcConsistency};
use super::bitwise::{self, BitwiseSearch};
use super::local::annealing::{self, Annealing};
use super::local::genetic::{self, Genetic};
use super::local::hill_climbing::{self, HillClimbing};
use super::local::min_conflicts::{self, MinConflicts};
use super::look_ahead::{self, LookAhead, Order};
use super::recursive::{self, RecursiveSearch};
use super::setup::{self, Setup, TooLargeToWatch};
use super::stack::{self, StackSearch};
use super::tuning::Tuning;
use crate::board::Board;

/// The searches on offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Algorithm {
    /// Backtracking with a stack of choices
    #[default]
    Stack,
    /// The same search, by a function that calls itself
    Recursive,
    /// Backtracking with three bit masks
    Bitwise,
    /// Strikes out attacked squares, and stops as soon as a row runs out
    ForwardChecking,
    /// The same, taking the row with the fewest squares next
    MostConstrained,
    /// Forward checking that also strikes out squares which would leave a row with none
    ArcConsistency,
    /// Makes the best move on a full board, until none is better
    HillClimbing,
    /// Makes random moves on a full board, and accepts fewer bad ones as it cools
    Annealing,
    /// Breeds full boards by selection, crossover and mutation
    Genetic,
    /// Fills the board and repairs it, at random
    MinConflicts,
}

impl Algorithm {
    /// Family by family.
    pub const ALL: [Self; 10] = [
        Self::Stack,
        Self::Recursive,
        Self::Bitwise,
        Self::ForwardChecking,
        Self::MostConstrained,
        Self::ArcConsistency,
        Self::HillClimbing,
        Self::Annealing,
        Self::Genetic,
        Self::MinConflicts,
    ];

    /// The search, before its first move. A number stands for a seed, with no other setting.
    pub fn start(
        self,
        board: &Board,
        tuning: impl Into<Tuning>,
    ) -> Result<Box<dyn Search>, TooLargeToWatch> {
        Ok(self.starter(board)?(tuning.into()))
    }

    /// For many searches of one board, which then share what is worked out about it.
    pub fn starter(
        self,
        board: &Board,
    ) -> Result<impl Fn(Tuning) -> Box<dyn Search> + Sync + use<>, TooLargeToWatch> {
        let setup = if self.starts_from(board) {
            Setup::starting_from(board)?
        } else {
            Setup::new(board)?
        };
        Ok(move |tuning: Tuning| -> Box<dyn Search> {
            match self {
                Self::Stack => Box::new(StackSearch::new(setup.clone())),
                Self::Recursive => Box::new(RecursiveSearch::new(setup.clone())),
                Self::Bitwise => Box::new(BitwiseSearch::new(setup.clone())),
                Self::ForwardChecking => Box::new(LookAhead::new(setup.clone(), Order::Top)),
                Self::MostConstrained => Box::new(LookAhead::new(setup.clone(), Order::Fewest)),
                Self::ArcConsistency => Box::new(ArcConsistency::new(setup.clone())),
                Self::HillClimbing => Box::new(HillClimbing::new(&setup, tuning)),
                Self::Annealing => Box::new(Annealing::new(&setup, tuning)),
                Self::Genetic => Box::new(Genetic::new(&setup, tuning)),
                Self::MinConflicts => Box::new(MinConflicts::new(setup.clone(), tuning.seed)),
            }
        })
    }

    /// Whether it takes the user's pieces for its own, and moves them.
    pub fn starts_from(self, board: &Board) -> bool {
        self.is_local() && setup::is_full(board) && board.has_conflicts()
    }

    /// The board with only those of the user's pieces that stay where they are.
    pub fn fixed_board(self, board: &Board) -> Board {
        if self.starts_from(board) {
            board.with_pieces(&[])
        } else {
            board.clone()
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Stack => "Stack backtracking",
            Self::Recursive => "Recursive backtracking",
            Self::Bitwise => "Bit masks",
            Self::ForwardChecking => "Forward checking",
            Self::MostConstrained => "Most constrained",
            Self::ArcConsistency => "Arc consistency",
            Self::HillClimbing => "Hill climbing",
            Self::Annealing => "Simulated annealing",
            Self::Genetic => "Genetic algorithm",
            Self::MinConflicts => "Min-conflicts",
        }
    }

    pub fn family(self) -> &'static str {
        match self {
            Self::Stack | Self::Recursive | Self::Bitwise => "Backtracking",
            Self::ForwardChecking | Self::MostConstrained | Self::ArcConsistency => "Looking ahead",
            Self::HillClimbing | Self::Annealing | Self::Genetic | Self::MinConflicts => {
                "Local search"
            }
        }
    }

    /// At worst.
    pub fn time_complexity(self) -> &'static str {
        match self {
            Self::Stack | Self::Recursive | Self::ForwardChecking | Self::MostConstrained => {
                "O(n² · n!)"
            }
            Self::Bitwise => "O(n!)",
            Self::ArcConsistency => "O(n⁵ · n!)",
            Self::HillClimbing | Self::MinConflicts => "O(n²) a step",
            Self::Annealing | Self::Genetic => "O(n) a step",
        }
    }

    /// The lines that [`Scene::code_line`] points into.
    pub(super) fn pseudo_code(self) -> &'static [&'static str] {
        match self {
            Self::Stack => stack::PSEUDO_CODE,
            Self::Recursive => recursive::PSEUDO_CODE,
            Self::Bitwise => bitwise::PSEUDO_CODE,
            Self::ForwardChecking => look_ahead::IN_ROW_ORDER,
            Self::MostConstrained => look_ahead::FEWEST_FIRST,
            Self::ArcConsistency => arc_consistency::PSEUDO_CODE,
            Self::HillClimbing => hill_climbing::PSEUDO_CODE,
            Self::Annealing => annealing::PSEUDO_CODE,
            Self::Genetic => genetic::PSEUDO_CODE,
            Self::MinConflicts => min_conflicts::PSEUDO_CODE,
        }
    }

    /// Whether it changes full boards, at random, and never backtracks.
    pub fn is_local(self) -> bool {
        matches!(
            self,
            Self::HillClimbing | Self::Annealing | Self::Genetic | Self::MinConflicts
        )
    }

    pub fn has_tree(self) -> bool {
        !self.is_local()
    }

    /// Whether each of its choices is one square that is tried, so that they make a log.
    pub fn has_log(self) -> bool {
        self.has_tree() || self == Self::MinConflicts
    }

    pub fn can_restart(self) -> bool {
        matches!(self, Self::HillClimbing | Self::Annealing)
    }

    /// Whether its next choice can be worked out by hand.
    pub fn can_be_predicted(self) -> bool {
        self.has_tree() || self == Self::HillClimbing
    }

    /// The settings that it pays heed to, with the usual values for the others.
    pub fn heeded(self, tuning: Tuning) -> Tuning {
        self.heeded_or(tuning, Tuning::default())
    }

    /// The same, with the others as `fallback` has them.
    pub fn heeded_or(self, tuning: Tuning, fallback: Tuning) -> Tuning {
        let mut heeded = fallback;
        if self.is_local() {
            heeded.seed = tuning.seed;
        }
        if self == Self::HillClimbing {
            heeded.sideways = tuning.sideways;
        }
        if self.can_restart() {
            heeded.restarts = tuning.restarts;
        }
        heeded
    }
}
