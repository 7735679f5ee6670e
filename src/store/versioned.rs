//! A JSON file of the data folder, with the version of its format among its fields.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::load::{self, Cause, LoadError};
use crate::platform::{FileError, files};

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

/// `None` if there is no such file.
pub fn load<T: DeserializeOwned>(path: &Path, version: u32) -> Result<Option<T>, LoadError> {
    load::load(path, |text| {
        let file: Versioned<T> = serde_json::from_str(text).map_err(Cause::Json)?;
        if file.version != version {
            return Err(Cause::Version(file.version));
        }
        Ok(file.contents)
    })
}

pub fn save(path: &Path, version: u32, contents: &impl Serialize) -> Result<(), FileError> {
    let file = Versioned { version, contents };
    let text = serde_json::to_vec_pretty(&file).expect("it is plain data");
    files::replace(path, &text)
}
