//! Steepest-ascent hill climbing: always make the best move.
//!
//! Work out, for every move of a piece along its row, how many pairs would then attack each other. Make
//! one of the best moves, at random. It is stuck on a *local minimum* if every move is worse, and on a
//! *plateau* if the best ones change nothing. Some *sideways moves* may lead off a plateau, and a *restart*
//! tries again from a random board.
//!
//! A step costs O(n²), and the space is O(n) beside the list of best moves.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::full_board::{FullBoard, Random};
use crate::board::{Square, Wording};
use crate::search::Search;
use crate::search::local_view::Totals;
use crate::search::scene::{Choice, Counters, Ending, Event, Scene};
use crate::search::setup::Setup;
use crate::search::tuning::Tuning;
use crate::words::counted;

pub const PSEUDO_CODE: &[&str] = &[
    "start with a piece in every row",
    "repeat:",
    "  if no pair attacks: solved",
    "  best = move to the fewest pairs",
    "  if best is better: make it",
    "  else if it is as good, and sideways",
    "      moves are left: make it",
    "  else if restarts are left: restart",
    "  else: give up",
];

/// Where each move stands in the pseudo-code.
mod line {
    pub const START: usize = 0;
    pub const SOLVED: usize = 2;
    pub const BETTER: usize = 4;
    pub const SIDEWAYS: usize = 6;
    pub const RESTART: usize = 7;
    pub const GIVE_UP: usize = 8;
}

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    Moved(Square),
    Restarted,
    /// The first board had no attacking pair.
    SolvedAtOnce,
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct HillClimbing {
    board: FullBoard,
    tuning: Tuning,
    random: Random,
    /// The best moves from this board, and the attacking pairs after any of them.
    best_moves: Vec<Square>,
    fewest_pairs: u16,
    /// Since the last move that was better.
    sideways_moves: u32,
    restarts: u32,
    totals: Totals,
    phase: Phase,
    counters: Counters,
}

impl HillClimbing {
    pub(in crate::search) fn new(setup: &Arc<Setup>, tuning: Tuning) -> Self {
        let mut random = Random::seed_from_u64(tuning.seed);
        let mut search = Self {
            board: FullBoard::first(setup, &mut random),
            tuning,
            random,
            best_moves: Vec::with_capacity(2 * setup.open_rows.len()),
            fewest_pairs: 0,
            sideways_moves: 0,
            restarts: 0,
            totals: Totals::default(),
            phase: Phase::Start,
            counters: Counters::default(),
        };
        search.look_around();
        search
    }

    /// Finds the best moves from a new board.
    fn look_around(&mut self) {
        self.totals.note(self.board.pairs);
        self.best_moves.clear();
        let mut fewest = u16::MAX;
        for &piece in &self.board.pieces {
            for (square, pairs) in self.board.moves_of(piece) {
                if pairs < fewest {
                    fewest = pairs;
                    self.best_moves.clear();
                }
                if pairs == fewest {
                    self.best_moves.push(square);
                }
            }
        }
        self.fewest_pairs = fewest;
    }

    fn is_on_plateau(&self) -> bool {
        self.fewest_pairs == self.board.pairs
    }

    fn can_move(&self) -> bool {
        let may_go_sideways = self.is_on_plateau() && self.sideways_moves < self.tuning.sideways;
        self.board.pairs > 0 && (self.fewest_pairs < self.board.pairs || may_go_sideways)
    }

    fn make_best_move(&mut self) -> Phase {
        self.sideways_moves = if self.is_on_plateau() {
            self.sideways_moves + 1
        } else {
            0
        };
        let place = self.random.random_range(0..self.best_moves.len() as u32);
        let square = self.best_moves[place as usize];
        self.board.move_to(square);
        self.look_around();
        self.counters.moves += 1;
        Phase::Moved(square)
    }

    fn restart(&mut self) -> Phase {
        self.board = FullBoard::at_random(&self.board.setup, &mut self.random);
        self.sideways_moves = 0;
        self.look_around();
        Phase::Restarted
    }

    fn next_phase(&mut self) -> Phase {
        let is_solved = self.board.pairs == 0;
        if is_solved && matches!(self.phase, Phase::Start) {
            Phase::SolvedAtOnce
        } else if is_solved {
            // It goes on to look for another solution.
            self.restarts = 0;
            self.restart()
        } else if self.can_move() {
            self.make_best_move()
        } else if self.restarts < self.tuning.restarts {
            self.restarts += 1;
            self.restart()
        } else {
            Phase::Ended(Ending::GaveUp)
        }
    }

    /// What it can do from here.
    fn outlook(&self) -> String {
        let pairs = counted(self.board.pairs, "attacking pair");
        if self.board.pairs == 0 {
            format!(
                "No pair attacks. Solved after {}!",
                counted(self.counters.moves, "move")
            )
        } else if self.can_move() {
            format!(
                "The board has {pairs}, and a best move leaves {}.",
                self.fewest_pairs
            )
        } else if self.is_on_plateau() {
            format!("The board has {pairs}. This is a plateau: the best moves change nothing.")
        } else {
            format!("The board has {pairs}. This is a local minimum: every move is worse.")
        }
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let setup = &self.board.setup;
        let what = match self.phase {
            Phase::Start | Phase::SolvedAtOnce => {
                "Each number is the attacking pairs after a move there.".to_owned()
            }
            Phase::Moved(square) if self.sideways_moves > 0 => {
                format!("Sideways to {}.", wording.square(setup.shown(square)))
            }
            Phase::Moved(square) => format!("Move to {}.", wording.square(setup.shown(square))),
            Phase::Restarted => "Restart from a random board.".to_owned(),
            Phase::Ended(Ending::GaveUp) => {
                return format!(
                    "Gave up. {} That proves nothing: there may be a solution.",
                    self.outlook()
                );
            }
            Phase::Ended(_) => return setup.end_sentence(self.counters, wording),
        };
        if self.board.pieces.is_empty() {
            what
        } else {
            format!("{what} {}", self.outlook())
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start => line::START,
            _ if self.event().is_solution() => line::SOLVED,
            Phase::Moved(_) if self.sideways_moves > 0 => line::SIDEWAYS,
            Phase::Moved(_) => line::BETTER,
            Phase::Restarted => line::RESTART,
            Phase::SolvedAtOnce | Phase::Ended(_) => line::GIVE_UP,
        }
    }
}

impl Search for HillClimbing {
    fn step(&mut self) {
        self.phase = match (self.phase, self.board.setup.local_ending()) {
            (Phase::Ended(ending), _) | (_, Some(ending)) => Phase::Ended(ending),
            _ => self.next_phase(),
        };
        self.counters.note(self.event());
    }

    fn event(&self) -> Event {
        let square = match self.phase {
            Phase::Start => return Event::Start,
            Phase::Ended(ending) => return Event::End(ending),
            Phase::Moved(square) => square,
            Phase::Restarted | Phase::SolvedAtOnce => self.board.pieces[0],
        };
        Event::Choice(Choice::of_local_search(
            self.board.setup.shown(square),
            self.board.pairs,
        ))
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let shown = |square| self.board.setup.shown(square);
        let mut view = self.board.view(&self.totals);
        if self.board.pairs > 0 {
            view.pairs_after = self
                .board
                .moves()
                .map(|(square, pairs)| (shown(square), pairs))
                .collect();
        }
        if self.can_move() {
            view.best_moves = self.best_moves.iter().copied().map(shown).collect();
        }
        let Tuning {
            sideways, restarts, ..
        } = self.tuning;
        view.facts = vec![
            (
                "Sideways moves".to_owned(),
                format!("{} of {sideways}", self.sideways_moves),
            ),
            (
                "Restarts".to_owned(),
                format!("{} of {restarts}", self.restarts),
            ),
        ];
        self.board
            .scene(view, self.sentence(wording), self.code_line())
    }
}
