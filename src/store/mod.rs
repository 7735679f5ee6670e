//! What is kept between runs: checkpoints, links, and the window's board and settings.

mod autosave;
mod checkpoint;
mod checkpoint_error;
mod checkpointed_count;
mod ledger_text;
mod link;
mod load;
mod merge;
mod parked;
mod play;
mod settings;
mod versioned;

pub(crate) use autosave::{Claim, Slot};
pub(crate) use checkpoint::{Checkpoint, read_ledger};
pub(crate) use checkpoint_error::CheckpointError;
pub(crate) use checkpointed_count::{CheckpointedCount, SaveEvent, Saver};
pub(crate) use link::{Bookmark, Link, LinkError};
pub(crate) use load::LoadError;
pub(crate) use merge::{Gap, merge};
pub(crate) use parked::{Parked, ParkedCounts};
pub(crate) use play::{Records, SavedGame, Score};
pub(crate) use settings::{Settings, Speed, ThemeChoice};
