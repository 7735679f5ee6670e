//! One puzzle that is being played, and its score.

use crate::app::common::{DocumentId, Situation};
use crate::board::Square;
use crate::explore::Puzzle;
use crate::store::{Records, SavedGame, Score};

/// The clock goes into the score, and so into the autosave, at least this often.
const SECONDS_BETWEEN_SAVES: u32 = 5;

pub struct Game {
    /// One for each time that it was opened.
    pub documents: Vec<DocumentId>,
    pub puzzle: Puzzle,
    /// The puzzle's, which every frame asks for.
    pub code: String,
    pub score: Score,
    pub is_new_best: bool,
    played_seconds: f64,
    /// As they stood when the game was last shown.
    queens: Vec<Square>,
    marks: Vec<Square>,
}

impl Game {
    pub fn new(puzzle: Puzzle, progress: SavedGame) -> Self {
        Self {
            documents: Vec::new(),
            code: puzzle.code(),
            puzzle,
            score: progress.score,
            is_new_best: false,
            played_seconds: progress.score.seconds.into(),
            queens: progress.queens,
            marks: progress.marks,
        }
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame {
            code: self.code.clone(),
            queens: self.queens.clone(),
            marks: self.marks.clone(),
            score: self.score,
        }
    }

    pub fn is_in(&self, document: DocumentId) -> bool {
        self.documents.contains(&document)
    }

    pub fn note_moves(&mut self, situation: &Situation) {
        self.queens = self.puzzle.players_queens(situation.board());
        self.marks.clone_from(&situation.pencil_marks);
    }

    pub fn is_in_play(&self) -> bool {
        self.score.is_in_play()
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
        if self.score.is_finished {
            return;
        }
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
