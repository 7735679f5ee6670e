//! Reads a drawing by where its pieces stand, when its vacant squares are spaces or uneven shading.
//!
//! ```text
//!    #             The pieces are at 3, 9, 0 and 6.
//!          #       These are all a multiple of 3 apart, so the *pitch* is 3,
//! #                and the columns are 1, 3, 0 and 2.
//!       #
//! ```

use super::grid::Drawing;
use super::row::BARS;
use crate::notation::read::lines::Line;
use crate::notation::read::symbol::{PieceMark, Symbol, is_invisible};

/// A smaller drawing has too few pieces to show its pitch.
const LEAST_ROWS: usize = 4;
const TAB_STOP: usize = 8;

/// The characters of a line at the places where a terminal shows them.
pub fn spread(text: &str) -> Vec<char> {
    let mut places = Vec::new();
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        if c == '\t' {
            places.resize((places.len() + 1).next_multiple_of(TAB_STOP), ' ');
        } else {
            places.push(c);
        }
    }
    places
}

/// What a line shows, less its bars, its commas and the digits of its labels.
fn glyphs(line: &Line) -> Vec<(usize, Symbol)> {
    let mut glyphs = Vec::new();
    for (place, c) in spread(line.text).into_iter().enumerate() {
        if !c.is_whitespace() && !c.is_ascii_digit() && c != ',' && !BARS.contains(&c) {
            glyphs.push((place, Symbol::of_char(c)));
        }
    }
    glyphs
}

/// `ruler` is a line that labels the columns.
pub fn board_in(lines: &[Line], ruler: Option<&Line>) -> Option<Drawing> {
    let size = lines.len();
    if size < LEAST_ROWS {
        return None;
    }
    let rows: Vec<Vec<(usize, Symbol)>> = lines.iter().map(glyphs).collect();
    let symbols = rows.iter().flatten().map(|&(_, symbol)| symbol);
    let blanks = (size * size).saturating_sub(symbols.clone().count());
    // Their exact number does not matter, as long as they outnumber the pieces.
    let ground = std::iter::repeat_n(Symbol::Blank, blanks.min(4 * size));
    let mark = PieceMark::among(symbols.chain(ground), size)?;

    let mut pieces = Vec::new();
    for (row, glyphs) in rows.iter().enumerate() {
        for &(place, symbol) in glyphs {
            if mark.matches(symbol) {
                pieces.push((row, place));
            }
        }
    }
    let is_sure = mark.piece().is_some() || ruler.is_some();
    if !is_sure && pieces.len() != size {
        return None;
    }
    let places: Vec<usize> = pieces.iter().map(|&(_, place)| place).collect();
    let all_places = rows.iter().flatten().map(|&(place, _)| place);
    let extent = all_places.clone().min()?..all_places.max()? + 1;
    let columns = match ruler.and_then(|ruler| Columns::under(ruler, size, &places)) {
        Some(columns) => columns,
        None => Columns::through(&places, extent, size)?,
    };
    Some(Drawing {
        span: lines[0].span.to(lines[size - 1].span),
        size,
        pieces: pieces
            .iter()
            .map(|&(row, place)| [row as u32, columns.at(place) as u32])
            .collect(),
        mark,
        cells: Vec::new(),
        was_trimmed: false,
    })
}

struct Columns {
    first: usize,
    pitch: usize,
}

impl Columns {
    fn at(&self, place: usize) -> usize {
        (place - self.first) / self.pitch
    }

    /// Each label ends above its column, or beside it.
    fn under(ruler: &Line, size: usize, pieces: &[usize]) -> Option<Self> {
        let places = spread(ruler.text);
        let is_label = |place: usize| places.get(place).is_some_and(|c| c.is_alphanumeric());
        let mut ends: Vec<usize> = (0..places.len())
            .filter(|&place| is_label(place) && !is_label(place + 1))
            .collect();
        if ends.len() == 1 {
            ends = (0..places.len()).filter(|&place| is_label(place)).collect();
        }
        if ends.len() != size {
            return None;
        }
        let pitch = ends[1] - ends[0];
        let columns = Self {
            first: ends[0].saturating_sub(pitch / 2),
            pitch,
        };
        let is_under = |&place: &usize| place >= columns.first && columns.at(place) < size;
        pieces.iter().all(is_under).then_some(columns)
    }

    /// `extent` is what the drawing covers, which must be no more than its columns do.
    fn through(pieces: &[usize], extent: std::ops::Range<usize>, size: usize) -> Option<Self> {
        let left = *pieces.iter().min()?;
        let right = *pieces.iter().max()?;
        let common = pieces.iter().fold(0, |common, place| {
            greatest_common_divisor(common, place - left)
        });
        let fits = |&pitch: &usize| {
            common.is_multiple_of(pitch)
                && (right - left) / pitch < size
                && extent.len() < (size + 1) * pitch
        };
        let pitch = (1..=common).find(fits)?;
        let spare_columns = size - 1 - (right - left) / pitch;
        let columns_before = spare_columns.min((left - extent.start) / pitch);
        // Ground that stops well short of the last column belongs to a narrower grid.
        let has_ground = extent.len() > right - left + 1;
        if has_ground && extent.len() <= (size - 1) * pitch {
            return None;
        }
        Some(Self {
            first: left - columns_before * pitch,
            pitch,
        })
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 {
        a
    } else {
        greatest_common_divisor(b, a % b)
    }
}
