//! Finds the boards that are in this program's own JSON format.

use super::error::TextError;
use super::reading::Span;
use super::vocabulary::Meaning::{self, *};
use crate::board::Position;
use crate::notation::json;
use crate::progress::Progress;

/// Other programs' JSON has an `"n"` too, and is left for the prose reader.
pub fn boards(text: &str, progress: &Progress) -> Result<Vec<(Span, Position)>, TextError> {
    let mut boards = Vec::new();
    for object in json::find(text) {
        progress.check()?;
        let start = object.as_ptr() as usize - text.as_ptr() as usize;
        match json::read(object) {
            Ok(position) => boards.push((Span::new(start, start + object.len()), position)),
            Err(error) if error.is_about_form() && is_foreign(object) => {}
            Err(error) => return Err(TextError::Json(error.into())),
        }
    }
    Ok(boards)
}

/// A misspelt field of ours must stay an error, so it takes a field that names an answer or a row.
fn is_foreign(object: &str) -> bool {
    const NAMES_OF_ANSWERS: [Meaning; 7] = [Solution, Solutions, Queens, Total, Board, Row, Column];
    let is_ours = object.contains("\"pieces\"") || object.contains("\"blocked\"");
    let mut words = object.split(|c: char| !c.is_alphabetic());
    let names_answer = words.any(|word| NAMES_OF_ANSWERS.contains(&Meaning::of(word)));
    !is_ours && (names_answer || object.contains("\"0\""))
}
