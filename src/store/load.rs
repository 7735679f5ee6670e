//! Loads a file of the data folder. One that cannot be read is moved out of the next save's way.

use std::fmt;
use std::path::{Path, PathBuf};

use super::link::LinkError;
use crate::notation::JsonError;
use crate::platform::{FileError, files};

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    File(FileError),
    #[error(transparent)]
    Board(JsonError),
    #[error(transparent)]
    Json(serde_json::Error),
    #[error("it has format version {0}")]
    Version(u32),
    #[error("it holds no puzzle code of this release")]
    PuzzleCode,
    #[error(transparent)]
    Link(LinkError),
}

#[derive(Debug)]
pub(crate) struct LoadError {
    path: PathBuf,
    cause: Cause,
    /// Where the file is now, if it could be moved.
    set_aside_as: Option<PathBuf>,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} could not be read: {}.",
            self.path.display(),
            self.cause
        )?;
        if let Some(path) = &self.set_aside_as {
            write!(f, " It was set aside as {}.", path.display())?;
        }
        Ok(())
    }
}

/// `None` if there is no such file.
pub(super) fn load<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Cause>,
) -> Result<Option<T>, LoadError> {
    let parsed = match files::read_text(path) {
        Ok(text) => parse(&text),
        Err(FileError::NotFound(_)) => return Ok(None),
        Err(error) => Err(Cause::File(error)),
    };
    match parsed {
        Ok(value) => Ok(Some(value)),
        Err(cause) => Err(LoadError {
            path: path.to_owned(),
            cause,
            set_aside_as: set_aside(path),
        }),
    }
}

fn set_aside(path: &Path) -> Option<PathBuf> {
    let extension = path.extension()?.display();
    let numbered = |number| path.with_extension(format!("unreadable-{number}.{extension}"));
    let free_name = (1..)
        .map(numbered)
        .find(|name| files::find(name).is_err())?;
    files::rename(path, &free_name).ok()?;
    Some(free_name)
}
