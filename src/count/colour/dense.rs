//! The join for a colour with few queens, where many pairs of placements fit together.
//!
//! The outer list is stored bit-sliced: a placement is one bit, and for each spot of the inner
//! lattice there is a vector that says which placements a queen there spares. Each group has a byte
//! *lane* of its own, eight placements to a *layer*:
//!
//! ```text
//!            lanes, longest group first
//! layer 0    ████████ ████████ ████████ █████...
//! layer 1    ████████ ████████ ██...... ........
//! layer 2    ██████.. ███..... ........ ........
//! ```
//!
//! An inner placement is then an AND of a few vectors, and counting the bits of each byte adds it
//! to a whole run of cells at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::lattice::{Colour, Lattice, Set};
use super::list::List;
use super::matrix::{Matrix, PADDING};
use crate::board::ones;
use crate::progress::{Progress, Stopped};

/// The most queens in an inner placement: four tables of two rows each.
pub const MOST_QUEENS: usize = 8;

/// Neighbouring lanes of one layer, which are added to the matrix together.
const RUN: usize = PADDING;
const BLOCK_BYTES: usize = 128;
const RUNS_IN_BLOCK: usize = BLOCK_BYTES / RUN;

/// A byte gains at most 8 from each placement, so it can take this many before it is emptied.
const PLACEMENTS_IN_BYTE: usize = 31;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([u8; BLOCK_BYTES]);

impl Block {
    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        let mut both = *self;
        for (byte, other) in both.0.iter_mut().zip(&other.0) {
            *byte &= other;
        }
        both
    }
}

pub struct Outer {
    /// The lane of each group.
    pub lanes: Vec<u32>,
    /// The first lane of each run.
    runs: Vec<u32>,
    /// For each block: which bits are placements, then those that each inner spot spares.
    spared: Vec<Block>,
    spots: usize,
    /// For each pair of inner rows, the placements that each choice of two columns spares.
    tables: Box<[[Block; 256]]>,
}

pub struct Inner {
    rows: Vec<usize>,
    width: usize,
    /// For each placement and pair of rows, its entry in that pair's table.
    entries: Vec<[u8; MOST_QUEENS / 2]>,
    starts: Vec<u32>,
}

impl Inner {
    pub fn new(list: List, lattice: &Lattice, rows: Set) -> Self {
        let (rows, width): (Vec<_>, _) = (ones(rows.into()).collect(), lattice.width());
        let entries = (0..list.len()).map(|index| {
            let mut entry = [0; MOST_QUEENS / 2];
            for (q, (&spot, row)) in list.placement(index).iter().zip(&rows).enumerate() {
                let column = spot - (row * width) as u8;
                entry[q / 2] += if q % 2 == 0 { column } else { column * width as u8 };
            }
            entry
        });
        let entries = entries.collect();
        Self { rows, width, entries, starts: list.starts }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..]) + size_of_val(&self.starts[..])
    }
}

impl Outer {
    pub fn new(list: &List, colour: &Colour, progress: &Progress) -> Result<Self, Stopped> {
        let mut longest_first: Vec<usize> = (0..list.groups()).collect();
        longest_first.sort_by_key(|&group| std::cmp::Reverse(list.group(group).len()));
        let mut lanes = vec![0; list.groups()];
        (0..).zip(&longest_first).for_each(|(lane, &group)| lanes[group] = lane);
        let layers = |lane: usize| list.group(longest_first[lane]).len().div_ceil(8);
        let firsts = (0..list.groups()).step_by(RUN);
        let runs: Vec<_> =
            firsts.flat_map(|lane| (0..layers(lane)).map(move |l| (lane, l))).collect();

        let mut spared = Vec::new();
        for block in runs.chunks(RUNS_IN_BLOCK) {
            progress.check()?;
            let mut present = Block([0; BLOCK_BYTES]);
            let mut avoiding = vec![Block([u8::MAX; BLOCK_BYTES]); colour.diagonals];
            for (run, &(lane, layer)) in block.iter().enumerate() {
                for (byte, &group) in (run * RUN..).zip(longest_first[lane..].iter().take(RUN)) {
                    for (bit, index) in list.group(group).skip(8 * layer).take(8).enumerate() {
                        present.0[byte] |= 1 << bit;
                        for &spot in list.placement(index) {
                            for diagonal in colour.outer.diagonals[usize::from(spot)] {
                                avoiding[usize::from(diagonal)].0[byte] &= !(1 << bit);
                            }
                        }
                    }
                }
            }
            spared.push(present);
            spared.extend(colour.inner.diagonals.iter().map(|&[major, minor]| {
                present.and(&avoiding[usize::from(major)]).and(&avoiding[usize::from(minor)])
            }));
        }
        let runs = runs.iter().map(|&(lane, _)| lane as u32).collect();
        let tables = vec![[Block([0; BLOCK_BYTES]); 256]; MOST_QUEENS / 2].into();
        Ok(Self { lanes, runs, spared, spots: colour.inner.spots(), tables })
    }

    /// Adds the number of pairs that fit to each cell. `rows` has the matrix row of each inner
    /// group that is wanted.
    pub fn join(
        &mut self,
        inner: &Inner,
        rows: &[u32],
        matrix: &mut Matrix,
        level: Level,
        progress: &Progress,
    ) -> Result<(), Stopped> {
        let blocks = self.spared.chunks_exact(1 + self.spots).zip(self.runs.chunks(RUNS_IN_BLOCK));
        let pairs = inner.rows.len().div_ceil(2).max(2);
        for (spared, runs) in blocks {
            progress.check()?;
            let tables = &mut self.tables[..pairs];
            let short = runs.len() <= RUNS_IN_BLOCK / 2;
            dispatch!(level, simd => {
                tabulate(tables, spared, inner);
                match (pairs, short) {
                    (2, true) => count::<_, 2, 1>(simd, tables, inner, rows, runs, matrix),
                    (2, false) => count::<_, 2, 2>(simd, tables, inner, rows, runs, matrix),
                    (3, true) => count::<_, 3, 1>(simd, tables, inner, rows, runs, matrix),
                    (3, false) => count::<_, 3, 2>(simd, tables, inner, rows, runs, matrix),
                    _ => count::<_, 4, 2>(simd, tables, inner, rows, runs, matrix),
                }
            });
        }
        Ok(())
    }
}

#[inline(always)]
fn tabulate(tables: &mut [[Block; 256]], spared: &[Block], inner: &Inner) {
    // A row that is not there has one choice, which spares everything.
    let choices = |q: usize| match inner.rows.get(q) {
        Some(row) => &spared[1 + row * inner.width..][..inner.width],
        None => &spared[..1],
    };
    for (pair, table) in tables.iter_mut().enumerate() {
        for (column, second) in choices(2 * pair + 1).iter().enumerate() {
            for (entry, first) in table[column * inner.width..].iter_mut().zip(choices(2 * pair)) {
                *entry = first.and(second);
            }
        }
    }
}

/// The inner loop, for `PAIRS` tables and the first `VECTORS` × 64 bytes of a block.
#[inline(always)]
fn count<S: Simd, const PAIRS: usize, const VECTORS: usize>(
    simd: S,
    tables: &[[Block; 256]],
    inner: &Inner,
    rows: &[u32],
    runs: &[u32],
    matrix: &mut Matrix,
) {
    let tables = &tables[..PAIRS];
    for (group, &row) in inner.starts.windows(2).zip(rows) {
        let cells = &mut matrix.cells[row as usize * matrix.stride..][..matrix.stride];
        for entries in
            inner.entries[group[0] as usize..group[1] as usize].chunks(PLACEMENTS_IN_BYTE)
        {
            let mut sums = [u8x64::splat(simd, 0); VECTORS];
            for entry in entries {
                for (v, sum) in sums.iter_mut().enumerate() {
                    let bytes =
                        |pair: usize| &tables[pair][usize::from(entry[pair])].0[64 * v..][..64];
                    let mut fitting = u8x64::from_slice(simd, bytes(0));
                    for pair in 1..PAIRS {
                        fitting &= u8x64::from_slice(simd, bytes(pair));
                    }
                    *sum += fitting.count_ones();
                }
            }
            let mut bytes = [0; BLOCK_BYTES];
            for (v, sum) in sums.iter().enumerate() {
                sum.store_slice(&mut bytes[64 * v..][..64]);
            }
            for (sums, &lane) in bytes.as_chunks::<RUN>().0.iter().zip(runs) {
                for (cell, &sum) in cells[lane as usize..][..RUN].iter_mut().zip(sums) {
                    *cell = cell.saturating_add(sum.into());
                }
            }
        }
    }
}
