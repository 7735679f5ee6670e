//! Simulated annealing: make random moves, and accept fewer bad ones as time goes on.
//!
//! A move that adds no attacking pair is always accepted. One that adds Δ of them is accepted with the
//! chance e^(−Δ / T), which lets the search climb out of a local minimum. The *temperature* T falls a
//! little with each step, until bad moves are all but impossible.
//!
//! A step costs O(n) as written here, and a run has about 30 n² of them. The space is O(n).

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
    "for T = 2, slowly down to 0.1:",
    "  if no pair attacks: solved",
    "  propose a move, at random",
    "  d = the pairs that it adds",
    "  if d <= 0: make it",
    "  else: make it with chance e^(-d/T)",
    "restart, or else give up",
];

/// Where each move stands in the pseudo-code.
mod line {
    pub const START: usize = 0;
    pub const SOLVED: usize = 2;
    pub const PROPOSE: usize = 3;
    pub const NO_WORSE: usize = 5;
    pub const BY_CHANCE: usize = 6;
    pub const COLD: usize = 7;
}

/// At the first, six in ten moves that add a pair are accepted. At the last, one in 22,000 is.
const FIRST_TEMPERATURE: f64 = 2.0;
const LAST_TEMPERATURE: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
struct Proposal {
    square: Square,
    /// How many attacking pairs it adds.
    change: i32,
    chance: f64,
}

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    Proposed(Proposal),
    Decided {
        proposal: Proposal,
        is_accepted: bool,
    },
    /// It has a new board. So has a search whose first board is a solution.
    Restarted,
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct Annealing {
    board: FullBoard,
    random: Random,
    temperature: f64,
    restarts_left: u32,
    totals: Totals,
    phase: Phase,
    counters: Counters,
}

impl Annealing {
    pub(in crate::search) fn new(setup: &Arc<Setup>, tuning: Tuning) -> Self {
        let mut random = Random::seed_from_u64(tuning.seed);
        let board = FullBoard::first(setup, &mut random);
        let mut totals = Totals::default();
        totals.note(board.pairs);
        Self {
            board,
            random,
            temperature: FIRST_TEMPERATURE,
            restarts_left: tuning.restarts,
            totals,
            phase: Phase::Start,
            counters: Counters::default(),
        }
    }

    /// A larger board has more moves to try, and so cools more slowly.
    fn cool(&mut self) {
        let squares = f64::from(self.board.setup.board.size().get().pow(2));
        self.temperature *= 1.0 - 0.1 / squares;
    }

    fn propose(&mut self) -> Phase {
        self.cool();
        let place = self.random.random_range(0..self.board.pieces.len() as u32);
        let piece = self.board.pieces[place as usize];
        let moves = self.board.moves_of(piece).count() as u32;
        let chosen = self.random.random_range(0..moves.max(1));
        // A piece whose row has no other square proposes to stay.
        let (square, pairs) = self
            .board
            .moves_of(piece)
            .nth(chosen as usize)
            .unwrap_or((piece, self.board.pairs));
        let change = i32::from(pairs) - i32::from(self.board.pairs);
        let chance = libm::exp(-f64::from(change) / self.temperature).min(1.0);
        Phase::Proposed(Proposal {
            square,
            change,
            chance,
        })
    }

    fn decide(&mut self, proposal: Proposal) -> Phase {
        let is_accepted = self.random.random::<f64>() < proposal.chance;
        if is_accepted {
            self.board.move_to(proposal.square);
        }
        self.totals.note(self.board.pairs);
        self.counters.moves += 1;
        Phase::Decided {
            proposal,
            is_accepted,
        }
    }

    fn restart(&mut self) -> Phase {
        self.board = FullBoard::at_random(&self.board.setup, &mut self.random);
        self.temperature = FIRST_TEMPERATURE;
        self.totals.note(self.board.pairs);
        Phase::Restarted
    }

    fn next_phase(&mut self) -> Phase {
        match self.phase {
            Phase::Proposed(proposal) => self.decide(proposal),
            Phase::Start if self.board.pairs == 0 => Phase::Restarted,
            // It goes on to look for another solution.
            _ if self.board.pairs == 0 => self.restart(),
            _ if self.temperature > LAST_TEMPERATURE => self.propose(),
            _ if self.restarts_left > 0 => {
                self.restarts_left -= 1;
                self.restart()
            }
            _ => Phase::Ended(Ending::GaveUp),
        }
    }

    fn proposal(&self) -> Option<Proposal> {
        match self.phase {
            Phase::Proposed(proposal) | Phase::Decided { proposal, .. } => Some(proposal),
            _ => None,
        }
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let pairs = counted(self.board.pairs, "attacking pair");
        let proposed = |proposal: Proposal| {
            let square = wording.square(self.board.setup.shown(proposal.square));
            let change = counted(proposal.change.abs(), "pair");
            match proposal.change {
                ..0 => format!("A move to {square} removes {change}."),
                0 => format!("A move to {square} changes nothing."),
                _ => format!(
                    "A move to {square} adds {change}, so its chance is {}.",
                    percent(proposal.chance)
                ),
            }
        };
        match self.phase {
            Phase::Start => format!("The board has {pairs}, and the temperature is high."),
            Phase::Ended(Ending::GaveUp) => {
                format!(
                    "Gave up: it has gone cold with {pairs}. That proves nothing: there may be a solution."
                )
            }
            Phase::Ended(_) => self.board.setup.end_sentence(self.counters, wording),
            _ if self.board.pairs == 0 => {
                format!(
                    "No pair attacks. Solved after {}!",
                    counted(self.counters.moves, "proposal")
                )
            }
            Phase::Proposed(proposal) => proposed(proposal),
            Phase::Decided {
                proposal,
                is_accepted: true,
            } => format!("{} It is made.", proposed(proposal)),
            Phase::Decided { proposal, .. } => format!("{} It is refused.", proposed(proposal)),
            Phase::Restarted => format!("Restart from a random board, with {pairs}."),
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start => line::START,
            _ if self.event().is_solution() => line::SOLVED,
            Phase::Proposed(_) => line::PROPOSE,
            Phase::Decided { proposal, .. } if proposal.change <= 0 => line::NO_WORSE,
            Phase::Decided { .. } => line::BY_CHANCE,
            Phase::Restarted | Phase::Ended(_) => line::COLD,
        }
    }
}

fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..0.1 => "under 0.1%".to_owned(),
        few @ ..10.0 => format!("{few:.1}%"),
        many => format!("{many:.0}%"),
    }
}

impl Search for Annealing {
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
            Phase::Proposed(_) => return Event::Move,
            Phase::Ended(ending) => return Event::End(ending),
            Phase::Decided { proposal, .. } => proposal.square,
            Phase::Restarted => self.board.pieces[0],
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
        let proposal = self.proposal();
        let of_proposal = |text: fn(Proposal) -> String| proposal.map_or("-".to_owned(), text);
        let mut view = self.board.view(&self.totals);
        view.facts = vec![
            ("Temperature".to_owned(), format!("{:.3}", self.temperature)),
            (
                "Pairs added".to_owned(),
                of_proposal(|proposal| format!("{:+}", proposal.change)),
            ),
            (
                "Chance".to_owned(),
                of_proposal(|proposal| percent(proposal.chance)),
            ),
        ];
        let mut scene = self
            .board
            .scene(view, self.sentence(wording), self.code_line());
        let proposed = proposal.map(|proposal| self.board.setup.shown(proposal.square));
        scene.trying = proposed.filter(|square| !scene.placed.contains(square));
        scene
    }
}
