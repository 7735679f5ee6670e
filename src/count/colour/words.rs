//! Lists cut into *words* of up to 64 placements, so that a set of placements is a bit for each.
//!
//! Every word lies within one group. The last word of a group may have bits to spare.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::lattice::{Colour, Lattice};
use super::list::{GroupId, List};
use crate::board::low_bits;
use crate::progress::{Progress, Stopped};

/// How often a pass over the words looks at the stop signal.
pub const WORDS_BETWEEN_CHECKS: usize = 1 << 10;

#[derive(Clone, Copy)]
pub struct Word {
    pub id: GroupId,
    /// The index in its list of the placement that has the lowest bit.
    pub first: u32,
    pub length: u8,
}

impl Word {
    pub fn all_of(lists: &[List]) -> Vec<Self> {
        let mut words = Vec::new();
        for (number, list) in (0..).zip(lists) {
            for group in 0..list.groups() {
                let id = GroupId {
                    list: number,
                    group: group as u16,
                };
                let placements = list.group(group);
                for first in placements.clone().step_by(64) {
                    words.push(Self {
                        id,
                        first: first as u32,
                        length: (placements.end - first).min(64) as u8,
                    });
                }
            }
        }
        words
    }

    /// A bit for each of its placements.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        low_bits(self.length.into())
    }

    /// The columns of each of its placements.
    #[inline(always)]
    pub fn placements(self, list: &List) -> &[u64] {
        &list.columns[self.first as usize..][..self.length.into()]
    }

    /// For each of its placements, the columns of two rows, at four bits each.
    #[inline(always)]
    fn column_pairs(self, list: &List, pair: usize) -> [u8; 64] {
        let mut bytes = [0; 64];
        for (byte, columns) in bytes.iter_mut().zip(self.placements(list)) {
            *byte = (columns >> (8 * pair)) as u8;
        }
        bytes
    }
}

/// For each diagonal, the placements of some words that use it.
pub struct DiagonalUsers {
    bits: Vec<u64>,
    words: usize,
}

impl DiagonalUsers {
    pub fn new(
        lists: &[List],
        words: &[Word],
        colour: &Colour,
        lattice: &Lattice,
        level: Level,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let mut bits = vec![0; colour.diagonals * words.len()];
        let mut users = vec![0; colour.diagonals];
        for (index, &word) in words.iter().enumerate() {
            if index.is_multiple_of(WORDS_BETWEEN_CHECKS) {
                progress.check()?;
            }
            users.fill(0);
            let list = &lists[usize::from(word.id.list)];
            dispatch!(level, simd => add_users(simd, list, word, lattice, &mut users));
            for (diagonal, users) in users.iter().enumerate() {
                bits[diagonal * words.len() + index] = users & word.bits();
            }
        }
        Ok(Self {
            bits,
            words: words.len(),
        })
    }

    #[inline(always)]
    pub fn of(&self, diagonal: u16) -> &[u64] {
        &self.bits[usize::from(diagonal) * self.words..][..self.words]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..])
    }
}

/// Adds a word's placements to the users of their diagonals.
#[inline(always)]
fn add_users<S: Simd>(simd: S, list: &List, word: Word, lattice: &Lattice, users: &mut [u64]) {
    let width = lattice.width();
    for (pair, rows) in list.rows.chunks(2).enumerate() {
        let both_columns = u8x64::from_slice(simd, &word.column_pairs(list, pair));
        let columns_in_rows = [both_columns & 0x0F, both_columns >> 4];
        for (row, columns) in rows.iter().zip(columns_in_rows) {
            let spots = &lattice.diagonals[row * width..][..width];
            for (column, diagonals) in (0..).zip(spots) {
                let on_spot = columns.simd_eq(u8x64::splat(simd, column)).to_bitmask();
                for &diagonal in diagonals {
                    users[usize::from(diagonal)] |= on_spot;
                }
            }
        }
    }
}
