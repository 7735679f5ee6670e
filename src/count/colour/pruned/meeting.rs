//! Meets one cluster with the inner placements that have passed the sieve.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::LANES;
use crate::count::colour::sieve::Inner;
use crate::count::colour::tables::{Block, Blocks, fitting_members};

const VECTORS: usize = LANES / 64;

/// So many inner placements of a word meet the cluster in one step.
const BUNDLE: usize = 4;

/// The placements of a word that have passed the sieve.
#[derive(Clone, Copy, Default)]
pub struct Passing {
    bits: u64,
    word: u32,
    /// Where the word's group is along a row of the matrix.
    place: u32,
}

/// Queues the words that have passing placements, and returns how many there are.
pub fn queue_words(passing: &[u64], places: &[u32], queue: &mut [Passing]) -> usize {
    let mut queued = 0;
    for (word, (&bits, &place)) in (0..).zip(passing.iter().zip(places)) {
        queue[queued] = Passing { bits, word, place };
        queued += usize::from(bits != 0);
    }
    queued
}

/// The inner loop. How many placements of a word pass cannot be predicted, so no branch asks: each
/// step takes a whole bundle, and picks the word for the next step by a conditional move.
#[inline(always)]
pub fn meet<S: Simd, const TABLES: usize, const KEY_BYTES: usize>(
    simd: S,
    blocks: &Blocks<LANES>,
    inner: &Inner,
    queued_and_spare: &[Passing],
    sums: &mut [Block<LANES>],
) {
    let tables = &blocks.tables[..TABLES];
    let keys = inner.keys::<KEY_BYTES>();
    let mut index = 0;
    let mut bits = queued_and_spare[0].bits;
    while index < queued_and_spare.len() - 1 {
        let current = &queued_and_spare[index];
        let next = &queued_and_spare[index + 1];
        let word_keys = &keys[current.word as usize];
        let mut bundle_sums = [u8x64::splat(simd, 0); VECTORS];
        for _ in 0..BUNDLE {
            let placement_keys = &word_keys[bits.trailing_zeros() as usize];
            bits &= bits.wrapping_sub(1);
            for (vector, sum) in bundle_sums.iter_mut().enumerate() {
                *sum += fitting_members(simd, tables, placement_keys, vector).count_ones();
            }
        }
        let (totals, _) = sums[current.place as usize].0.as_chunks_mut::<64>();
        for (total, sum) in totals.iter_mut().zip(bundle_sums) {
            let new_total = u8x64::from_slice(simd, total).saturating_add(sum);
            new_total.store_slice(total);
        }

        let is_word_done = bits == 0;
        bits = select_unpredictable(is_word_done, next.bits, bits);
        index += usize::from(is_word_done);
    }
}

/// The sum of each lane for an inner group whose sums do not fit bytes.
#[inline(always)]
pub fn meet_slowly<S: Simd, const TABLES: usize, const KEY_BYTES: usize>(
    simd: S,
    blocks: &Blocks<LANES>,
    inner: &Inner,
    places: &[u32],
    wanted_place: usize,
) -> [u32; LANES] {
    let tables = &blocks.tables[..TABLES];
    let mut sums = [0; LANES];
    for (word_keys, &place) in inner.keys::<KEY_BYTES>().iter().zip(places) {
        if place as usize != wanted_place {
            continue;
        }
        for keys in word_keys {
            for (vector, sums) in sums.chunks_mut(64).enumerate() {
                let counts = fitting_members(simd, tables, keys, vector).count_ones();
                for (sum, &count) in sums.iter_mut().zip(counts.as_slice()) {
                    *sum += u32::from(count);
                }
            }
        }
    }
    sums
}
