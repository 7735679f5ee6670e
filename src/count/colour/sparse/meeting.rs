//! Meets one cluster with the inner placements that have passed the sieve, and scores the pairs.
//!
//! Each stage is a short loop of its own over a batch. In one long loop the processor could overlap
//! only a few placements, and would mostly wait for memory.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::finder::{self, BitFinder};
use super::scores::{Homes, Scores};
use super::{BLOCK_BYTES, MEMBERS};
use crate::count::colour::sieve::Inner;
use crate::count::colour::tables::{Blocks, fitting_members, unrolled};

const BATCH: usize = finder::MOST_LINES;

/// Below one pair in this many meetings, it pays to drop the empty results by a branch.
const RARE: u64 = 8;

/// The results of some meetings.
#[repr(C, align(64))]
struct Batch {
    /// For each, the members that its inner placement fits.
    fitting: [[u64; 8]; BATCH],
    /// For each, the number of the pair with the first member.
    first_pairs: [u32; BATCH],
}

pub struct Meetings {
    batch: Box<Batch>,
    pairs: BitFinder,
    /// How many meetings there have been, and how many pairs they found.
    met: u64,
    found: u64,
}

/// What one cluster meets.
#[derive(Clone, Copy)]
pub struct Guests<'a> {
    pub inner: &'a Inner,
    /// The place of each word's group.
    pub places: &'a [u32],
    /// Each is its word times 64, plus its bit.
    pub placements: &'a [u32],
}

impl Meetings {
    pub fn new() -> Self {
        let batch = Batch {
            fitting: [[0; 8]; BATCH],
            first_pairs: [0; BATCH],
        };
        Self {
            batch: Box::new(batch),
            pairs: BitFinder::new(),
            met: 0,
            found: 0,
        }
    }

    /// The blocks' tables must be those of the cluster. Some pairs may be left for `settle`.
    pub fn hold(
        &mut self,
        blocks: &Blocks<BLOCK_BYTES>,
        homes: &Homes,
        guests: Guests,
        level: Level,
        scores: &mut Scores,
    ) {
        let are_pairs_rare = self.found * RARE < self.met;
        self.met += guests.placements.len() as u64;
        for placements in guests.placements.chunks(BATCH) {
            let guests = Guests {
                placements,
                ..guests
            };
            let batch = &mut *self.batch;
            let results = unrolled!(level, blocks, meet(guests, are_pairs_rare, batch));
            let fitting = &batch.fitting[..results];
            dispatch!(level, simd => self.pairs.add(simd, fitting, &batch.first_pairs));
            if self.pairs.is_full() {
                self.settle(homes, level, scores);
            }
        }
    }

    /// Scores the pairs that are left.
    pub fn settle(&mut self, homes: &Homes, level: Level, scores: &mut Scores) {
        let pairs = self.pairs.take_numbers(level);
        self.found += pairs.len() as u64;
        scores.add(pairs, homes);
    }
}

/// Fills a batch, and returns how many results it has.
#[inline(always)]
fn meet<S: Simd, const TABLES: usize, const KEY_BYTES: usize>(
    simd: S,
    blocks: &Blocks<BLOCK_BYTES>,
    guests: Guests,
    drops_empty: bool,
    batch: &mut Batch,
) -> usize {
    let word_keys = &guests.inner.keys::<KEY_BYTES>()[..guests.places.len()];
    let mut keys = [[0; KEY_BYTES]; BATCH];
    let count = guests.placements.len().min(BATCH);
    for (slot, &placement) in guests.placements[..count].iter().enumerate() {
        let word = placement as usize / 64;
        keys[slot] = word_keys[word][placement as usize % 64];
        batch.first_pairs[slot] = guests.places[word] * MEMBERS as u32;
    }

    let tables = &blocks.tables[..TABLES];
    if !drops_empty {
        for (keys, result) in keys[..count].iter().zip(&mut batch.fitting) {
            let fitting: u64x8<S> = fitting_members(simd, tables, keys, 0).bitcast();
            fitting.store_slice(result);
        }
        return count;
    }

    let mut results = 0;
    for (slot, keys) in keys[..count].iter().enumerate() {
        let fitting: u64x8<S> = fitting_members(simd, tables, keys, 0).bitcast();
        let (low, high) = fitting.split();
        let fits_none = (low | high).simd_eq(0).all_true();
        if !fits_none {
            std::hint::cold_path();
            fitting.store_slice(&mut batch.fitting[results]);
            batch.first_pairs[results] = batch.first_pairs[slot];
            results += 1;
        }
    }
    results
}
