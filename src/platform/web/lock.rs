//! Keeps two tabs from using one file of the data folder.
//!
//! A lock is a file beside it, which a tab removes as it closes. A tab that crashes cannot, so a lock
//! lapses once neither file has been written for a day.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::storage;
use crate::platform::FileError;

const LAPSES_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// With its own file. A worker has only copies, and needs none.
pub(crate) struct Lock(Option<PathBuf>);

impl Lock {
    /// `None` if another tab holds it.
    pub fn take(guarded: &Path) -> Result<Option<Self>, FileError> {
        if !storage::holds(guarded) {
            return Ok(Some(Self(None)));
        }
        let path = guarded.with_added_extension("lock");
        if let Some((_, taken)) = storage::read(&path) {
            let written = storage::read(guarded).map_or(taken, |(_, written)| written);
            if storage::now() < taken.max(written) + LAPSES_AFTER {
                return Ok(None);
            }
        }
        storage::write(&path, "")?;
        Ok(Some(Self(Some(path))))
    }

    pub fn is_enforced(&self) -> bool {
        true
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            storage::remove(path).ok();
        }
    }
}
