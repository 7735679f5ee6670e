//! Finds the set bits of many words, most of which have none, with vector code.
//!
//! A loop over the bits of each word would be mispredicted nearly every time. So the words that are
//! not zero are queued. Each step takes the lowest bit from a whole vector of them, and those that
//! have more go to the back of the queue:
//!
//! ```text
//! words   0110  0001  1010     0100  1000
//! bits       1     0     1        2     3
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

/// The finder is full with this many words, so that its work stays in the nearest cache.
const ENOUGH_WORDS: usize = 512;

/// No more lines than this may be added at once.
pub const MOST_LINES: usize = 64;

const WORDS_IN_LINE: usize = 16;

/// A word is queued once for each of its bits, and whole vectors are written past the end.
const ROOM: usize = (ENOUGH_WORDS + MOST_LINES * WORDS_IN_LINE) * 32 + WORDS_IN_LINE;

pub struct BitFinder {
    words: Vec<u32>,
    /// For each word, the number that its lowest bit stands for.
    tags: Vec<u32>,
    length: usize,
}

impl BitFinder {
    pub fn new() -> Self {
        Self {
            words: vec![0; ROOM],
            tags: vec![0; ROOM],
            length: 0,
        }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.length >= ENOUGH_WORDS
    }

    /// Adds lines of 512 bits, unless it is full. Each comes with the number that its first bit
    /// stands for.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, lines: &[[u64; 8]], first_numbers: &[u32]) {
        let lanes = S::u32s::LEN;
        let lane_offsets = S::u32s::from_fn(simd, |lane| 32 * lane as u32);
        let mut queue = self.queue();
        for (line, &first_number) in lines.iter().zip(first_numbers) {
            for (vector, long_words) in line.chunks_exact(lanes / 2).enumerate() {
                let words = S::u64s::from_slice(simd, long_words).bitcast();
                let first_tag = first_number + (32 * vector * lanes) as u32;
                queue.push::<S>(words, lane_offsets + first_tag);
            }
        }
        self.length = queue.length;
    }

    /// The numbers that all the set bits stand for, in no order. The finder is then empty.
    pub fn take_numbers(&mut self, level: Level) -> &[u32] {
        let count = dispatch!(level, simd => self.work_through(simd));
        self.length = 0;
        &self.tags[..count]
    }

    /// Takes bits until no word has any, and returns how many there were.
    #[inline(always)]
    fn work_through<S: Simd>(&mut self, simd: S) -> usize {
        let lanes = S::u32s::LEN;
        let mut queue = self.queue();
        let mut front = 0;
        while front < queue.length {
            // The end of a round is fixed, so that no step has to wait for the one before it.
            let round_end = queue.length;
            for first in (front..round_end).step_by(lanes) {
                queue.take_lowest_bits(simd, first, round_end - first);
            }
            front = round_end;
        }
        front
    }

    #[inline(always)]
    fn queue(&mut self) -> Queue<'_> {
        Queue {
            words: &mut self.words[..ROOM],
            tags: &mut self.tags[..ROOM],
            length: self.length,
        }
    }
}

/// A finder's fields as a local value, which the compiler can keep in registers.
struct Queue<'a> {
    words: &'a mut [u32],
    tags: &'a mut [u32],
    length: usize,
}

impl Queue<'_> {
    /// Takes a bit from each of up to a vector of words. Its number replaces the word's tag.
    #[inline(always)]
    fn take_lowest_bits<S: Simd>(&mut self, simd: S, first: usize, most_words: usize) {
        let lane_numbers = S::u32s::from_fn(simd, |lane| lane as u32);
        let is_taken = lane_numbers.simd_lt(most_words as u32);
        let front = first..first + S::u32s::LEN;
        let words = S::u32s::from_slice(simd, &self.words[front.clone()]);
        let tags = S::u32s::from_slice(simd, &self.tags[front.clone()]);

        let below_lowest_bit = !words & (words - 1);
        let numbers = is_taken.select(tags + below_lowest_bit.count_ones(), tags);
        numbers.store_slice(&mut self.tags[front]);

        let other_bits = is_taken.select(words & (words - 1), S::u32s::splat(simd, 0));
        self.push::<S>(other_bits, tags);
    }

    /// Appends the words that are not zero.
    #[inline(always)]
    fn push<S: Simd>(&mut self, words: S::u32s, tags: S::u32s) {
        let has_bits = !words.simd_eq(0);
        let back = self.length..self.length + S::u32s::LEN;
        let kept_words = words.compress(has_bits);
        let kept_tags = tags.compress(has_bits);
        kept_words.store_slice(&mut self.words[back.clone()]);
        kept_tags.store_slice(&mut self.tags[back]);
        self.length += has_bits.to_bitmask().count_ones() as usize;
    }
}
