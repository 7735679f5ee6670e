//! The diagonals that many inner placements use. A cluster whose members all use one of them can
//! be skipped by all those placements.

use super::lattice::{Colour, Lattice, MAX_LINES};
use super::list::List;
use crate::board::ones;
use crate::progress::{Progress, Stopped};

/// So that a set of them fits a `u32`.
pub const MOST_BUSY_DIAGONALS: usize = 32;

const LEAST_WORTH: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct BusyDiagonal {
    pub number: u16,
    /// −ln of the share of inner placements that avoid it.
    worth: f32,
}

impl BusyDiagonal {
    /// The busiest first.
    pub fn all(colour: &Colour, inner_queens: usize) -> Vec<Self> {
        let inner = &colour.inner;
        let mut worths = vec![0.0; colour.diagonals];
        for row in 0..inner.rows.len() {
            let chance_of_row = inner_queens as f32 / inner.rows.len() as f32;
            let chance_of_spot = chance_of_row / inner.free[row].count_ones() as f32;
            for column in ones(inner.free[row].into()) {
                for diagonal in inner.diagonals[row * inner.width() + column] {
                    worths[usize::from(diagonal)] += chance_of_spot;
                }
            }
        }

        let mut busy = Vec::new();
        for (number, worth) in (0..).zip(worths) {
            if worth >= LEAST_WORTH {
                busy.push(Self { number, worth });
            }
        }
        busy.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        busy.truncate(MOST_BUSY_DIAGONALS);
        busy
    }

    /// How good it is to keep only those candidates for a cluster that use this diagonal. The best
    /// turns away many inner placements and loses few candidates.
    pub fn score(self, candidates: usize, kept: usize) -> f32 {
        let loss = ((candidates + 1) as f32 / kept as f32).ln();
        self.worth / loss
    }
}

/// For each placement of a list, a bit for each of some diagonals that it uses.
pub fn used_by_each(
    list: &List,
    lattice: &Lattice,
    busy: &[BusyDiagonal],
    progress: &Progress,
) -> Result<Vec<u32>, Stopped> {
    let mut sets = vec![0; list.len()];
    for (depth, &row) in list.rows.iter().enumerate() {
        progress.check()?;
        let mut through_column = [0; MAX_LINES];
        let spots = &lattice.diagonals[row * lattice.width()..][..lattice.width()];
        for (through, diagonals) in through_column.iter_mut().zip(spots) {
            for (bit, diagonal) in busy.iter().enumerate() {
                *through |= u32::from(diagonals.contains(&diagonal.number)) << bit;
            }
        }
        for (set, columns) in sets.iter_mut().zip(&list.columns) {
            let column = (columns >> (4 * depth)) % 16;
            *set |= through_column[column as usize];
        }
    }
    Ok(sets)
}
