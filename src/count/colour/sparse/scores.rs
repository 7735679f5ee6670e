//! Adds up what the pairs that fit are worth.
//!
//! A pair is worth its cell of the first side's matrix. Those cells are read at random, so they are
//! kept in a byte each, which lets more of them stay in the cache.

use super::MEMBERS;
use crate::count::colour::matrix::Matrix;

/// This byte says that the cell is too large for one.
const SEE_MATRIX: u8 = u8::MAX;

/// Where the cells of a cluster's members are.
pub struct Homes {
    /// Which list of the pool each member is from.
    pub lists: [u8; MEMBERS],
    /// Where its group's cells start, counting through the matrices of all the lists.
    pub starts: [u32; MEMBERS],
}

/// The cells of the matrices of all the lists, end to end.
#[derive(Default)]
pub struct SmallCells(Vec<u8>);

impl SmallCells {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    pub fn append(&mut self, matrix: &Matrix) {
        let start = self.0.len();
        self.0.resize(start + matrix.cells.len(), 0);
        for (byte, &cell) in self.0[start..].iter_mut().zip(&matrix.cells) {
            *byte = cell.min(SEE_MATRIX.into()) as u8;
        }
    }
}

pub struct Scores<'a> {
    pub small_cells: &'a SmallCells,
    pub matrices: &'a [Matrix],
    /// How many cells apart neighbouring places of inner groups are.
    pub place_step: u32,
    /// For each list, what its pairs add up to.
    pub totals: Vec<u64>,
}

impl Scores<'_> {
    /// A pair is given as its inner group's place times `MEMBERS`, plus its member.
    pub fn add(&mut self, pairs: &[u32], homes: &Homes) {
        let small_cells = &self.small_cells.0[..];
        let totals = &mut self.totals[..];
        let place_step = self.place_step;
        for &pair in pairs {
            let member = pair as usize % MEMBERS;
            let place = pair / MEMBERS as u32;
            let list = usize::from(homes.lists[member]);
            let cell = (homes.starts[member] + place * place_step) as usize;
            let mut worth = u16::from(small_cells[cell]);
            if worth == u16::from(SEE_MATRIX) {
                std::hint::cold_path();
                let cells = &self.matrices[list].cells;
                worth = cells[cell % cells.len()];
            }
            totals[list] += u64::from(worth);
        }
    }
}
