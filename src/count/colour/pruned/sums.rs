//! The pairs that fit, for each lane of one cluster and each inner group, on their way to the
//! matrices.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u8x64, u16x16, u32x8};

use super::LANES;
use crate::count::colour::list::GroupId;
use crate::count::colour::matrix::{self, Matrix, PADDING};
use crate::count::colour::tables::Block;

/// So many places are transposed together.
const BAND: usize = PADDING;

type Band = [Block<LANES>; BAND];

/// Two products of a byte and a cell stay below 2²⁴, so this many bands fit 32-bit sums.
const BANDS_AT_ONCE: usize = 256;

pub struct Sums {
    /// For each place along a row of a matrix, a byte for each lane. A sum sticks at 255.
    pub small: Vec<Block<LANES>>,
    /// The few places whose sums do not fit bytes.
    pub large: Vec<LargeSums>,
}

pub struct LargeSums {
    pub place: usize,
    pub by_lane: [u32; LANES],
}

impl Sums {
    pub fn new(places: usize) -> Self {
        Self {
            small: vec![Block::EMPTY; places.next_multiple_of(BAND)],
            large: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.small.fill(Block::EMPTY);
        self.large.clear();
    }

    /// Empties the places at which some sum has reached a limit, and returns them.
    #[inline(always)]
    pub fn take_full<S: Simd>(&mut self, simd: S, limit: u8) -> Vec<usize> {
        let mut full_places = Vec::new();
        for (place, sums) in self.small.iter_mut().enumerate() {
            let mut largest = u8x64::splat(simd, 0);
            for vector in sums.0.chunks_exact(64) {
                largest = largest.max(u8x64::from_slice(simd, vector));
            }
            if largest.simd_ge(limit).any_true() {
                *sums = Block::EMPTY;
                full_places.push(place);
            }
        }
        full_places
    }

    /// Adds each lane's sums to the row of its group.
    #[inline(always)]
    pub fn add_to<S: Simd>(&self, simd: S, groups: &[GroupId], matrices: &mut [Matrix]) {
        let (bands, _) = self.small.as_chunks::<BAND>();
        for (number, band) in bands.iter().enumerate() {
            for (vector, groups) in groups.chunks(64).enumerate() {
                for (sums, id) in transposed(simd, band, vector).iter().zip(groups) {
                    let row = matrices[usize::from(id.list)].row_mut(id.group.into());
                    for (cell, &sum) in row[number * BAND..][..BAND].iter_mut().zip(sums) {
                        *cell = cell.saturating_add(sum.into());
                    }
                }
            }
        }
        for large in &self.large {
            for (&sum, id) in large.by_lane.iter().zip(groups) {
                let row = matrices[usize::from(id.list)].row_mut(id.group.into());
                let sum = u16::try_from(sum).unwrap_or(u16::MAX);
                row[large.place] = row[large.place].saturating_add(sum);
            }
        }
    }

    /// Adds each lane's sums, times the row of its group, to the total of its list.
    #[inline(always)]
    pub fn weigh<S: Simd>(
        &self,
        simd: S,
        groups: &[GroupId],
        matrices: &[Matrix],
        totals: &mut [u128],
    ) {
        let row_of = |id: &GroupId| matrices[usize::from(id.list)].row(id.group.into());
        let (bands, _) = self.small.as_chunks::<BAND>();
        for (vector, groups) in groups.chunks(64).enumerate() {
            for (stretch, bands) in bands.chunks(BANDS_AT_ONCE).enumerate() {
                let mut rows: [&[[u16; BAND]]; 64] = [&[]; 64];
                for (row, id) in rows.iter_mut().zip(groups) {
                    let (pieces, _) = row_of(id).as_chunks();
                    *row = &pieces[stretch * BANDS_AT_ONCE..];
                }
                let products = dot_products(simd, bands, vector, &rows[..groups.len()]);
                for (parts, id) in products.iter().zip(groups) {
                    let product: u64 = parts.as_slice().iter().copied().map(u64::from).sum();
                    totals[usize::from(id.list)] += u128::from(product);
                }
            }
        }
        for large in &self.large {
            for (&sum, id) in large.by_lane.iter().zip(groups) {
                let cell = row_of(id)[large.place];
                totals[usize::from(id.list)] += u128::from(sum) * u128::from(cell);
            }
        }
    }
}

/// For each lane of one vector, its sums times its row, in eight parts.
#[inline(always)]
fn dot_products<S: Simd>(
    simd: S,
    bands: &[Band],
    vector: usize,
    rows: &[&[[u16; BAND]]],
) -> [u32x8<S>; 64] {
    let mut products = [u32x8::splat(simd, 0); 64];
    for (number, band) in bands.iter().enumerate() {
        let by_lane = transposed(simd, band, vector);
        for ((product, sums), row) in products.iter_mut().zip(&by_lane).zip(rows) {
            let sums = i16x16::from_slice(simd, &sums.map(i16::from));
            let cells: i16x16<S> = u16x16::from_slice(simd, &row[number]).bitcast();
            *product += sums.pairwise_dot_product(cells).bitcast::<u32x8<S>>();
        }
    }
    products
}

/// One vector of each place of a band, as a row for each of its lanes.
#[inline(always)]
fn transposed<S: Simd>(simd: S, band: &Band, vector: usize) -> [[u8; BAND]; 64] {
    let mut rows = [u8x64::splat(simd, 0); BAND];
    for (row, sums) in rows.iter_mut().zip(band) {
        *row = u8x64::from_slice(simd, &sums.0[64 * vector..][..64]);
    }
    let mut by_lane = [[0; BAND]; 64];
    let (chunks, _) = by_lane.as_flattened_mut().as_chunks_mut::<64>();
    for (four_lanes, chunk) in matrix::transposed(rows).iter().zip(chunks) {
        four_lanes.store_slice(chunk);
    }
    by_lane
}
