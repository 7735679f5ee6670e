//! Min-conflicts: start with a full board, and repair it.
//!
//! Put a piece in every row, each where the fewest attack it. Then pick an attacked piece at random
//! and move it to the least attacked other square of its row, again and again. It never backtracks
//! and keeps no record of what it has tried, so it cannot show that there is no solution.
//!
//! A step costs O(n²) as written here, and large empty boards need only a few dozen repairs. The
//! space is O(n).

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::full_board::{FullBoard, Random};
use crate::board::{Square, Wording, ones};
use crate::search::Search;
use crate::search::local_view::{LocalView, Totals};
use crate::search::scene::{Choice, ChoiceResult, Counters, Detail, Ending, Event, Scene};
use crate::search::setup::Setup;
use crate::words::{capitalised, counted, grouped};

pub const PSEUDO_CODE: &[&str] = &[
    "for each row:",
    "  place where the fewest attack",
    "repeat up to 1,000 times:",
    "  if no piece is attacked: solved",
    "  row = an attacked piece, at random",
    "  count attackers of its squares",
    "  move to one with the fewest",
    "give up",
];

/// Where each move stands in the pseudo-code.
mod line {
    pub const EACH_ROW: usize = 0;
    pub const PLACE: usize = 1;
    pub const SOLVED: usize = 3;
    pub const COUNT_ATTACKERS: usize = 5;
    pub const MOVE: usize = 6;
    pub const GIVE_UP: usize = 7;
}

const MOST_REPAIRS: usize = 1_000;

/// The move that was made last.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Start,
    ChoseRow,
    Moved(ChoiceResult),
    Ended(Ending),
}

#[derive(Clone, Debug)]
pub struct MinConflicts {
    setup: Arc<Setup>,
    random: Random,
    /// One for each open row, once the board is full.
    placed: Vec<Square>,
    /// Which open row is being worked on.
    index: usize,
    repairs: usize,
    /// The pairs that attack each other, after each of the latest steps.
    totals: Totals,
    phase: Phase,
    counters: Counters,
}

impl MinConflicts {
    pub(in crate::search) fn new(setup: Arc<Setup>, seed: u64) -> Self {
        let mut totals = Totals::default();
        if let Some(start) = &setup.start {
            totals.note(FullBoard::with(&setup, start.clone()).pairs);
        }
        Self {
            placed: setup.start.clone().unwrap_or_default(),
            setup,
            random: Random::seed_from_u64(seed),
            index: 0,
            repairs: 0,
            totals,
            phase: Phase::Start,
            counters: Counters::default(),
        }
    }

    /// How many pieces in other rows attack a square.
    fn attackers(&self, square: Square) -> u16 {
        let piece = self.setup.piece();
        let attacks = |other: &&Square| other.row != square.row && piece.attacks(**other, square);
        let ours = self.placed.iter().filter(attacks).count();
        let given = self.setup.board.pieces().iter().filter(attacks).count();
        (ours + given) as u16
    }

    fn is_full(&self) -> bool {
        self.placed.len() == self.setup.open_rows.len()
    }

    /// How many pairs of pieces attack each other.
    fn conflicts(&self) -> u16 {
        self.totals.latest()
    }

    /// The places in `placed` of the pieces that are attacked.
    fn attacked_indices(&self) -> Vec<usize> {
        let mut indices = Vec::new();
        for (index, &piece) in self.placed.iter().enumerate() {
            if self.attackers(piece) > 0 {
                indices.push(index);
            }
        }
        indices
    }

    /// Each unblocked square of the row being worked on, with its number of attackers.
    fn attackers_along_row(&self) -> Vec<(Square, u16)> {
        let row = self.setup.open_rows[self.index];
        let mut counts = Vec::new();
        for column in ones(self.setup.unblocked[row as usize]) {
            let square = Square::new(row, column as u32);
            counts.push((square, self.attackers(square)));
        }
        counts
    }

    /// The squares of the row that have the fewest attackers, leaving one square out.
    fn least_attacked_squares(&self, except: Option<Square>) -> Vec<Square> {
        let mut fewest = u16::MAX;
        let mut best = Vec::new();
        for (square, attackers) in self.attackers_along_row() {
            if Some(square) == except {
                continue;
            }
            if attackers < fewest {
                fewest = attackers;
                best.clear();
            }
            if attackers == fewest {
                best.push(square);
            }
        }
        best
    }

    fn pick_at_random<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        // A number is drawn even with nothing to pick. What a seed gives depends on every draw.
        let bound = options.len().max(1) as u32;
        let index = self.random.random_range(0..bound);
        options.get(index as usize).copied()
    }

    /// Takes the next row without a piece or, on a full board, that of an attacked piece.
    fn choose_row(&mut self) -> Phase {
        if !self.is_full() {
            self.index = self.placed.len();
            return Phase::ChoseRow;
        }
        if self.repairs == MOST_REPAIRS {
            return Phase::Ended(Ending::GaveUp);
        }
        let attacked = self.attacked_indices();
        self.index = self.pick_at_random(&attacked).unwrap_or(0);
        self.repairs += 1;
        self.counters.moves += 1;
        Phase::ChoseRow
    }

    /// Puts the row's piece on one of its least attacked squares.
    fn move_piece(&mut self) -> Phase {
        let old_square = self.placed.get(self.index).copied();
        // It must move if it can, or it could sit on a square that only looks best for ever.
        let best = self.least_attacked_squares(old_square);
        let Some(new_square) = self.pick_at_random(&best).or(old_square) else {
            // A row that is blocked from end to end is the one thing that it can prove.
            return Phase::Ended(Ending::Exhausted);
        };

        let mut conflicts = self.conflicts();
        if let Some(old_square) = old_square {
            conflicts -= self.attackers(old_square);
            self.placed[self.index] = new_square;
        } else {
            self.placed.push(new_square);
        }
        let new_attackers = self.attackers(new_square);
        conflicts += new_attackers;
        self.totals.note(conflicts);

        self.counters.tried += 1;
        if conflicts == 0 && self.is_full() {
            self.counters.solutions += 1;
            Phase::Moved(ChoiceResult::Solved)
        } else if new_attackers == 0 {
            Phase::Moved(ChoiceResult::Safe)
        } else {
            Phase::Moved(ChoiceResult::Conflict)
        }
    }

    /// Clears the board, to look for another solution.
    fn start_again(&mut self) -> Phase {
        self.placed.clear();
        self.totals.clear();
        self.repairs = 0;
        self.choose_row()
    }

    /// Whether the rows are still getting their first pieces.
    fn is_filling(&self) -> bool {
        self.repairs == 0
    }

    fn latest_piece(&self) -> Square {
        self.setup.shown(self.placed[self.index])
    }

    /// The latest move in words.
    fn sentence(&self, wording: Wording) -> String {
        let conflicts = counted(self.conflicts(), "attacking pair");
        match self.phase {
            Phase::Start if self.setup.start.is_some() => {
                format!("Your board has {conflicts}. It will be repaired.")
            }
            Phase::Start => "First every row gets a piece. Then the board is repaired.".to_owned(),
            Phase::ChoseRow if self.is_filling() => {
                "The numbers say how many pieces attack each square.".to_owned()
            }
            Phase::ChoseRow => {
                let square = wording.square(self.latest_piece());
                format!("The piece in {square} is attacked, and is picked at random.")
            }
            Phase::Moved(ChoiceResult::Solved) => {
                format!("Solved after {}!", counted(self.repairs, "repair"))
            }
            Phase::Moved(_) if self.is_filling() => {
                let square = capitalised(wording.square(self.latest_piece()));
                format!("{square} has the fewest attackers. {conflicts} so far.")
            }
            Phase::Moved(_) => {
                let number = self.repairs;
                let square = wording.square(self.latest_piece());
                format!("Repair {number}: move to {square}, the least attacked. {conflicts} now.")
            }
            Phase::Ended(Ending::GaveUp) => format!(
                "Gave up after {} repairs. This proves nothing: there may be a solution.",
                grouped(MOST_REPAIRS)
            ),
            Phase::Ended(_) => self.setup.end_sentence(self.counters, wording),
        }
    }

    /// The line of the pseudo-code that made the latest move.
    fn code_line(&self) -> usize {
        match self.phase {
            Phase::Start => line::EACH_ROW,
            Phase::ChoseRow if self.is_filling() => line::EACH_ROW,
            Phase::ChoseRow => line::COUNT_ATTACKERS,
            Phase::Moved(ChoiceResult::Solved) => line::SOLVED,
            Phase::Moved(_) if self.is_filling() => line::PLACE,
            Phase::Moved(_) => line::MOVE,
            Phase::Ended(_) => line::GIVE_UP,
        }
    }
}

impl Search for MinConflicts {
    fn step(&mut self) {
        self.phase = match self.phase {
            Phase::Start => match self.setup.ending() {
                Some(ending) => Phase::Ended(ending),
                None => self.choose_row(),
            },
            Phase::ChoseRow => self.move_piece(),
            Phase::Moved(ChoiceResult::Solved) => self.start_again(),
            Phase::Moved(_) => self.choose_row(),
            Phase::Ended(ending) => Phase::Ended(ending),
        };
    }

    fn event(&self) -> Event {
        match self.phase {
            Phase::Start => Event::Start,
            Phase::ChoseRow => Event::Move,
            Phase::Moved(result) => Event::Choice(Choice {
                square: self.latest_piece(),
                result,
                depth: 1,
            }),
            Phase::Ended(ending) => Event::End(ending),
        }
    }

    fn counters(&self) -> Counters {
        self.counters
    }

    fn scene(&self, wording: Wording) -> Scene {
        let shown = |square: Square| self.setup.shown(square);
        let mut view = LocalView {
            pairs: self.conflicts(),
            totals: self.totals.to_vec(),
            ..LocalView::default()
        };
        for index in self.attacked_indices() {
            view.attacked.push(shown(self.placed[index]));
        }

        let mut placed: Vec<Square> = self.placed.iter().copied().map(shown).collect();
        let mut trying = None;
        let is_working_on_a_row = matches!(
            self.phase,
            Phase::ChoseRow | Phase::Moved(ChoiceResult::Safe | ChoiceResult::Conflict)
        );
        if is_working_on_a_row {
            let along_row = self.attackers_along_row().into_iter();
            view.attackers = along_row
                .map(|(square, count)| (shown(square), count))
                .collect();
            if self.index < placed.len() {
                trying = Some(placed.remove(self.index));
            }
        }
        Scene {
            placed,
            trying,
            attacker: None,
            sentence: self.sentence(wording),
            code_line: Some(self.code_line()),
            detail: Detail::Local(view),
        }
    }
}
