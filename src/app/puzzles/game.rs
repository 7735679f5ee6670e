//! One puzzle that is being played, and its score.

use crate::app::common::DocumentId;
use crate::explore::Puzzle;
use crate::store::{Records, Score};

/// The clock goes into the score, and so into the autosave, at least this often.
const SECONDS_BETWEEN_SAVES: u32 = 5;

pub struct Game {
    pub document: DocumentId,
    pub puzzle: Puzzle,
    /// The puzzle's, which every frame asks for.
    pub code: String,
    pub score: Score,
    pub is_new_best: bool,
    played_seconds: f64,
}

impl Game {
    pub fn new(document: DocumentId, puzzle: Puzzle, score: Score) -> Self {
        Self {
            document,
            code: puzzle.code(),
            puzzle,
            score,
            is_new_best: false,
            played_seconds: score.seconds.into(),
        }
    }

    /// Whether it is neither solved nor given away.
    pub fn is_in_play(&self) -> bool {
        !self.score.is_finished && !self.score.was_revealed
    }

    /// A game that is over has nothing left to give away.
    pub fn allows_aids(&self) -> bool {
        self.score.allows_aids || !self.is_in_play()
    }

    pub fn seconds(&self) -> u32 {
        self.played_seconds as u32
    }

    /// How long until the clock shows the next second.
    pub fn seconds_to_next_tick(&self) -> f64 {
        1.0 - self.played_seconds.fract()
    }

    pub fn add_time(&mut self, seconds: f64) {
        self.played_seconds += seconds;
        if self.seconds() - self.score.seconds >= SECONDS_BETWEEN_SAVES {
            self.note_time();
        }
    }

    pub fn note_time(&mut self) {
        self.score.seconds = self.seconds();
    }

    /// What best times are kept by.
    pub fn kind(&self) -> String {
        let difficulty = self.puzzle.difficulty.name().to_lowercase();
        format!("{difficulty}-{}", self.puzzle.board.size().get())
    }

    pub fn finish(&mut self, records: &mut Records) {
        self.note_time();
        self.score.is_finished = true;
        if self.score.was_revealed {
            return;
        }
        records.days.extend(self.score.day);
        if !self.score.was_aided {
            self.is_new_best = records.enter(&self.kind(), self.seconds());
        }
    }
}
