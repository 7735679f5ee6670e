//! The games that Undo can return to, and those that were put aside for later.

use std::collections::VecDeque;

use super::game::Game;
use crate::app::common::{DocumentId, Situation};
use crate::board::Board;
use crate::explore::Puzzle;
use crate::store::{Records, SavedGame};

/// Undo can return to so many earlier puzzles.
const MOST_RECENT: usize = 8;

#[derive(Default)]
pub struct Games {
    /// One for each puzzle, the latest last.
    recent: VecDeque<Game>,
    /// The document in which a game was shown, when the position last changed.
    shown: Option<DocumentId>,
    pub records: Records,
}

/// How a game that was in play went out of sight, where that may be a slip of the hand.
pub enum Exit {
    ByEdit,
    ByUndo,
}

impl Games {
    pub fn new(records: Records) -> Self {
        Self {
            records,
            ..Self::default()
        }
    }

    /// How far the player has got with a puzzle, which for a new one is nowhere.
    pub fn progress_in(&self, puzzle: &Puzzle) -> SavedGame {
        let code = puzzle.code();
        if let Some(game) = self.recent.iter().find(|game| game.code == code) {
            return game.saved();
        }
        let put_aside = self.records.game(&code).cloned();
        put_aside.unwrap_or_default()
    }

    pub fn begin(&mut self, document: DocumentId, puzzle: Puzzle, progress: SavedGame) {
        let mut game = Game::new(puzzle, progress);
        // A puzzle that is opened again is the same game, wherever Undo finds it.
        let earlier = self.recent.iter().position(|other| other.code == game.code);
        if let Some(earlier) = earlier.and_then(|index| self.recent.remove(index)) {
            game.documents = earlier.documents;
        }
        game.documents.push(document);
        if self.recent.len() == MOST_RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(game);
        self.shown = Some(document);
    }

    /// The game that a document is, unless its board has been made into another.
    pub fn on(&self, document: DocumentId, board: &Board) -> Option<&Game> {
        let game = self.recent.iter().find(|game| game.is_in(document))?;
        // A square that was blocked outside the game could not be unblocked within it.
        let has_same_blocks = board.blocked() == game.puzzle.board.blocked();
        (has_same_blocks && game.puzzle.underlies(board)).then_some(game)
    }

    fn shown_index(&self) -> Option<usize> {
        let document = self.shown?;
        self.recent.iter().position(|game| game.is_in(document))
    }

    pub fn shown_mut(&mut self) -> Option<&mut Game> {
        let index = self.shown_index()?;
        Some(&mut self.recent[index])
    }

    /// For each change of position. A game that has gone out of sight is put aside.
    pub fn follow(&mut self, situation: &Situation) -> Option<Exit> {
        let document = situation.document;
        let is_in_game = situation.givens.is_some();
        let mut exit = None;
        if let Some(before) = self.shown
            && (before != document || !is_in_game)
            && let Some(game) = self.shown_mut()
        {
            game.note_time();
            let saved = game.saved();
            if game.is_in_play() && document == before {
                exit = Some(Exit::ByEdit);
            } else if game.is_in_play() && document < before && !is_in_game {
                exit = Some(Exit::ByUndo);
            }
            self.records.put_aside(saved);
        }
        self.shown = is_in_game.then_some(document);
        if let Some(game) = self.shown_mut() {
            game.note_moves(situation);
        }
        exit
    }

    pub fn finish_shown(&mut self) {
        if let Some(index) = self.shown_index() {
            self.recent[index].finish(&mut self.records);
        }
    }

    /// The code of the latest game that was put aside half done, and is not shown again.
    pub fn to_continue(&self) -> Option<&str> {
        let shown_code = self.shown_index().map(|index| &self.recent[index].code);
        let is_waiting = |game: &&SavedGame| {
            game.has_moves() && game.score.is_in_play() && Some(&game.code) != shown_code
        };
        let game = self.records.games.iter().rfind(is_waiting)?;
        Some(&game.code)
    }
}
