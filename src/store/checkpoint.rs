//! The checkpoint file of a running count.

use std::path::{Path, PathBuf};

use super::checkpoint_error::CheckpointError;
use super::ledger_text;
use crate::board::Board;
use crate::count::{Ledger, Part};
use crate::platform::{FileError, Lock, files};

/// A checkpoint file that no other count can use while this lives.
pub(crate) struct Checkpoint {
    path: PathBuf,
    /// What the file held when it was opened.
    ledger: Option<Ledger>,
    lock: Option<Lock>,
}

impl Checkpoint {
    /// Claims a file for one part of a board's count.
    pub fn open(path: &Path, board: &Board, part: Part) -> Result<Self, CheckpointError> {
        let lock = match Lock::take(path) {
            Ok(Some(lock)) => Some(lock),
            Ok(None) => return Err(CheckpointError::InUse),
            // The count goes on, and its first save will warn.
            Err(FileError::NoRoom(_)) => None,
            Err(error) => return Err(CheckpointError::Write(error)),
        };
        let mut checkpoint = Self {
            path: path.to_owned(),
            ledger: None,
            lock,
        };

        let is_missing = matches!(files::find(path), Err(FileError::NotFound(_)));
        // As `mktemp` leaves it.
        let is_empty = files::stamp(path).is_some_and(|stamp| stamp.bytes == 0);
        if is_missing || is_empty {
            return Ok(checkpoint);
        }
        let ledger = read_ledger(path)?;
        if ledger.board != *board {
            return Err(CheckpointError::OtherBoard(ledger.board));
        }
        if ledger.part != part {
            return Err(CheckpointError::OtherPart(ledger.part));
        }
        checkpoint.ledger = Some(ledger);
        Ok(checkpoint)
    }

    /// Whether the file system has no locks, so that another count could use the file too.
    pub fn is_unguarded(&self) -> bool {
        self.lock.as_ref().is_some_and(|lock| !lock.is_enforced())
    }

    /// The work that an earlier run had finished.
    pub fn ledger(&self) -> Option<&Ledger> {
        self.ledger.as_ref()
    }

    pub fn save(&self, ledger: &Ledger) -> Result<(), FileError> {
        files::replace(&self.path, ledger_text::write(ledger).as_bytes())
    }

    pub fn delete(self) -> Result<(), CheckpointError> {
        files::remove(&self.path).map_err(CheckpointError::Write)
    }
}

/// Reads a checkpoint, even one that is in use: it is only ever replaced whole.
pub(crate) fn read_ledger(path: &Path) -> Result<Ledger, CheckpointError> {
    ledger_text::read(&files::read_text(path)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::{CutKind, Entry};
    use crate::testing::queens;

    #[test]
    fn two_counts_without_locks_only_ever_leave_a_whole_save_of_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("checkpoint");
        let ledgers = &[3, 900].map(|buckets| {
            let mut ledger = Ledger::empty(queens(8, &[]), CutKind::Colours, Part::WHOLE);
            let entry = Entry {
                jobs: 1,
                subtotal: 2,
            };
            ledger.buckets.extend((0..buckets).map(|id| (id, entry)));
            ledger
        });
        std::thread::scope(|scope| {
            for ledger in ledgers {
                scope.spawn(move || {
                    let checkpoint = Checkpoint {
                        path: path.clone(),
                        ledger: None,
                        lock: None,
                    };
                    for _ in 0..40 {
                        checkpoint.save(ledger).unwrap();
                        assert!(ledgers.contains(&read_ledger(path).unwrap()));
                    }
                });
            }
        });
    }
}
