//! Finds the blocked squares of a drawing that is opened as a board to solve or count.

use std::collections::{BTreeMap, BTreeSet};

use super::options::Marks;
use super::reading::{Content, Reading, Shape};
use super::symbol::{PieceMark, Symbol};

/// The row and the column of each, from 0.
type Squares = Vec<[u32; 2]>;

/// The squares of a drawing that have a mark such as `#`, beside vacant ones such as `.`.
#[derive(Clone, Debug, Default)]
pub struct Walls {
    certain: Squares,
    /// Those that fill one colour of the board, as shading does.
    chequered: Squares,
}

fn is_wall(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Mark(sign) | Symbol::Ground(sign) if "#Xx*×■█▓⬛".contains(sign))
}

fn is_vacant(symbol: Symbol) -> bool {
    matches!(
        symbol,
        Symbol::Blank | Symbol::Ground(_) | Symbol::Number(0)
    ) && !is_wall(symbol)
}

impl Walls {
    /// `cells` go row after row, with `size` in each.
    pub fn among(cells: &[Symbol], size: usize) -> Self {
        let colour_of = |[row, column]: [u32; 2]| (row + column) as usize % 2;
        let mut by_symbol: BTreeMap<Symbol, Squares> = BTreeMap::new();
        let mut has_vacant = [false; 2];
        for (index, &symbol) in cells.iter().enumerate() {
            let square = [(index / size) as u32, (index % size) as u32];
            has_vacant[colour_of(square)] |= is_vacant(symbol);
            if is_wall(symbol) {
                by_symbol.entry(symbol).or_default().push(square);
            }
        }
        let mut walls = Self::default();
        // With nothing else for a vacant square, as in `XQXX`, the mark is that.
        if has_vacant == [false; 2] {
            return walls;
        }
        for squares in by_symbol.into_values() {
            let colour = colour_of(squares[0]);
            let is_one_colour = squares.iter().all(|&square| colour_of(square) == colour);
            if is_one_colour && !has_vacant[colour] {
                walls.chequered.extend(squares);
            } else {
                walls.certain.extend(squares);
            }
        }
        walls
    }

    /// Puts them on the reading's drawing. Several drawings are a solver's answers, and get none.
    pub fn add_to(self, reading: &mut Reading) {
        let is_drawing = |index: &usize| reading.items[*index].shape() == Some(Shape::Grid);
        let mut drawings = (0..reading.items.len()).filter(is_drawing);
        let (Some(index), None) = (drawings.next(), drawings.next()) else {
            return;
        };
        let item = reading.items[index];
        let Content::Board { numbers, .. } = item.content else {
            return;
        };
        let marked = reading.pool.load(numbers);
        let marked: BTreeSet<[u32; 2]> = marked.as_chunks().0.iter().copied().collect();
        let mark = reading.mark.unwrap_or(PieceMark::Absent);
        // Where walls fill most of the board, the rarer vacant squares have been taken for pieces.
        let is_vacancy = matches!(mark, PieceMark::One(symbol) if is_vacant(symbol));

        let stated = reading.options.marks;
        let mut blocked = self.certain;
        let could_be_walls = matches!(mark, PieceMark::One(symbol) if is_wall(symbol))
            || is_vacancy && !blocked.is_empty();
        reading.marks_in_doubt =
            stated.is_none() && could_be_walls && reading.position(&item).board.has_conflicts();

        if stated == Some(Marks::Blocked) {
            blocked.extend(self.chequered);
        } else {
            blocked.retain(|square| !marked.contains(square) && !is_vacancy);
        }
        if stated == Some(Marks::Blocked) && mark.piece().is_none() {
            blocked.extend(marked.iter().filter(|_| !is_vacancy));
            set_pieces(reading, index, &[]);
            reading.mark = None;
        }
        if stated == Some(Marks::Pieces) && mark == PieceMark::Absent {
            set_pieces(reading, index, &blocked);
        } else if !blocked.is_empty() {
            reading.walls = Some(reading.pool.store(blocked.as_flattened()));
        }
    }
}

fn set_pieces(reading: &mut Reading, index: usize, pieces: &[[u32; 2]]) {
    if let Content::Board { numbers, .. } = &mut reading.items[index].content {
        *numbers = reading.pool.store(pieces.as_flattened());
    }
}
