//! Writes what has changed to the data folder, for the next start.

use serde::{Deserialize, Serialize};

use super::Sink;
use crate::board::Position;
use crate::platform::{FileError, files};
use crate::progress::Stopped;
use crate::store::{Bookmark, Records, SavedGame, Settings, Slot};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    pub slot: Slot,
    pub changes: Vec<Change>,
}

/// Each has a file of its own, so that a change of one does not rewrite the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Change {
    Settings { before: Settings, after: Settings },
    Position(Position),
    Bookmark(Option<Bookmark>),
    PuzzleCode(Option<String>),
    Game(Option<SavedGame>),
    Records(Records),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Update {
    /// How each change of the request went, in the same order.
    Results(Vec<Result<(), FileError>>),
    /// The latest first.
    OtherBoards(Vec<Position>),
}

pub(super) fn run(request: &Request, send: Sink<Update>) -> Result<(), Stopped> {
    let results = request
        .changes
        .iter()
        .map(|change| save(change, &request.slot));
    send(Update::Results(results.collect()))
}

fn save(change: &Change, slot: &Slot) -> Result<(), FileError> {
    files::create_folder(&slot.folder)?;
    match change {
        Change::Settings { before, after } => after.save_changes(*before, &slot.folder),
        Change::Position(position) => slot.save_position(position),
        Change::Bookmark(bookmark) => slot.save_bookmark(*bookmark),
        Change::PuzzleCode(code) => slot.save_puzzle(code.as_deref()),
        Change::Game(game) => slot.save_game(game.as_ref()),
        Change::Records(records) => records.save(&slot.folder),
    }
}

pub(super) fn find_other_boards(own: &Slot, send: Sink<Update>) -> Result<(), Stopped> {
    let mut slots = Slot::filled(&own.folder);
    slots.retain(|slot| slot != own);
    let positions = slots.iter().filter_map(Slot::peek_at_position).collect();
    send(Update::OtherBoards(positions))
}
