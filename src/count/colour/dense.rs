//! The join for a colour with few queens, where many pairs of placements fit together.
//!
//! The outer list is stored bit-sliced. Each group has a byte *lane* of its own, with eight
//! placements to a *layer*:
//!
//! ```text
//!            lanes, longest group first
//! layer 0    ████████ ████████ ████████ █████...
//! layer 1    ████████ ████████ ██...... ........
//! layer 2    ██████.. ███..... ........ ........
//! ```
//!
//! An inner placement is then an AND of a few vectors, and counting the bits of each byte adds it
//! to a whole row of cells at once.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::lattice::Colour;
use super::list::List;
use super::matrix::{Matrix, PADDING};
use super::tables::{Blocks, Member, Table, fitting_members, table_keys};
use crate::progress::{Progress, Stopped};

/// The most queens in an inner placement: four tables of two rows each.
pub const MOST_QUEENS: usize = 8;
const MOST_TABLES: usize = MOST_QUEENS / 2;

const SEGMENT_LANES: usize = PADDING;
const BLOCK_BYTES: usize = 128;
const SEGMENTS_IN_VECTOR: usize = 64 / SEGMENT_LANES;
const SEGMENTS_IN_BLOCK: usize = BLOCK_BYTES / SEGMENT_LANES;

/// A byte gains at most 8 from each placement, so it can take this many before it is emptied.
const PLACEMENTS_IN_BYTE: usize = 31;

pub struct Inner {
    rows: Vec<usize>,
    /// The table keys of each placement.
    keys: Vec<[u8; MOST_TABLES]>,
    group_starts: Vec<u32>,
}

impl Inner {
    pub fn new(list: List, colour: &Colour) -> Self {
        let width = colour.inner.width();
        let leading_keys = |&columns: &u64| {
            let keys = table_keys(columns, width);
            [keys[0], keys[1], keys[2], keys[3]]
        };
        Self {
            keys: list.columns.iter().map(leading_keys).collect(),
            rows: list.rows,
            group_starts: list.group_starts,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.keys[..]) + size_of_val(&self.group_starts[..])
    }
}

/// Neighbouring lanes of one layer, which are added to the matrix together.
#[derive(Clone, Copy)]
struct Segment {
    first_lane: usize,
    layer: usize,
}

/// The lane of each group, for some lists that share their lanes.
pub fn lanes(lists: &[List], groups: usize) -> Vec<u32> {
    let mut longest = vec![0; groups];
    for list in lists {
        for (group, longest) in longest[..list.groups()].iter_mut().enumerate() {
            *longest = list.group(group).len().max(*longest);
        }
    }
    let mut group_in_lane: Vec<usize> = (0..groups).collect();
    group_in_lane.sort_by_key(|&group| Reverse(longest[group]));
    let mut lanes = vec![0; groups];
    for (lane, &group) in group_in_lane.iter().enumerate() {
        lanes[group] = lane as u32;
    }
    lanes
}

pub struct Outer {
    /// The first lane of each segment.
    first_lanes: Vec<u32>,
    blocks: Blocks<BLOCK_BYTES>,
}

impl Outer {
    pub fn new(
        list: &List,
        lanes: &[u32],
        colour: &Colour,
        inner_queens: usize,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let mut in_lane = vec![0..0; lanes.len()];
        for group in 0..list.groups() {
            in_lane[lanes[group] as usize] = list.group(group);
        }

        let segments = segments_in_order(&in_lane);
        let first_lane_of = |segment: &Segment| segment.first_lane as u32;
        let first_lanes = segments.iter().map(first_lane_of).collect();

        let table_count = inner_queens.div_ceil(2).max(2);
        let block_count = segments.len().div_ceil(SEGMENTS_IN_BLOCK);
        let mut blocks = Blocks::new(colour, table_count, block_count);
        for block_segments in segments.chunks(SEGMENTS_IN_BLOCK) {
            progress.check()?;
            let members = block_members(&in_lane, block_segments);
            blocks.push(colour, std::slice::from_ref(list), &members);
        }
        Ok(Self {
            first_lanes,
            blocks,
        })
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
        for (block, lanes) in self.first_lanes.chunks(SEGMENTS_IN_BLOCK).enumerate() {
            progress.check()?;
            dispatch!(level, simd => {
                self.blocks.tabulate(block, &inner.rows);
                let tables = &self.blocks.tables;
                let fits_one_vector = lanes.len() <= SEGMENTS_IN_VECTOR;
                match (tables.len(), fits_one_vector) {
                    (2, true) => join_block::<_, 2, 1>(simd, tables, inner, rows, lanes, matrix),
                    (2, false) => join_block::<_, 2, 2>(simd, tables, inner, rows, lanes, matrix),
                    (3, true) => join_block::<_, 3, 1>(simd, tables, inner, rows, lanes, matrix),
                    (3, false) => join_block::<_, 3, 2>(simd, tables, inner, rows, lanes, matrix),
                    _ => join_block::<_, 4, 2>(simd, tables, inner, rows, lanes, matrix),
                }
            });
        }
        Ok(())
    }
}

/// As many blocks as can be get two layers of the same lanes, one in each vector. The sums of such
/// *twin* vectors are added together first, which halves the additions to the matrix.
fn segments_in_order(in_lane: &[Range<usize>]) -> Vec<Segment> {
    let mut twins = Vec::new();
    let mut singles = Vec::new();
    for (number, groups) in in_lane.chunks(SEGMENT_LANES).enumerate() {
        let first_lane = number * SEGMENT_LANES;
        let longest = groups.iter().map(Range::len).max().unwrap_or(0);
        let of_layer = |layer| Segment { first_lane, layer };
        let layers: Vec<Segment> = (0..longest.div_ceil(8)).map(of_layer).collect();
        let (pairs, left_over) = layers.as_chunks::<2>();
        twins.extend_from_slice(pairs);
        singles.extend_from_slice(left_over);
    }

    let (blocks, left_over) = twins.as_chunks::<SEGMENTS_IN_VECTOR>();
    let mut segments = Vec::new();
    for block in blocks {
        segments.extend(block.map(|[first, _]| first));
        segments.extend(block.map(|[_, second]| second));
    }
    segments.extend(left_over.as_flattened());
    segments.extend(singles);
    segments
}

/// The placements of a block, which has its segments end to end.
fn block_members(in_lane: &[Range<usize>], segments: &[Segment]) -> Vec<Member> {
    let mut members = Vec::with_capacity(8 * BLOCK_BYTES);
    for (index, segment) in segments.iter().enumerate() {
        let groups = in_lane[segment.first_lane..].iter().take(SEGMENT_LANES);
        for (offset, placements) in groups.enumerate() {
            let byte = index * SEGMENT_LANES + offset;
            let start = placements.start + 8 * segment.layer;
            let end = placements.end.min(start + 8);
            for placement in start..end {
                let bit = 8 * byte + (placement - start);
                members.push(Member {
                    bit,
                    list: 0,
                    placement,
                });
            }
        }
    }
    members
}

/// The inner loop, for `TABLES` tables and the first `VECTORS` × 64 bytes of a block.
#[inline(always)]
fn join_block<S: Simd, const TABLES: usize, const VECTORS: usize>(
    simd: S,
    tables: &[Table<BLOCK_BYTES>],
    inner: &Inner,
    rows: &[u32],
    first_lanes: &[u32],
    matrix: &mut Matrix,
) {
    let tables = &tables[..TABLES];
    let segments_in_first = first_lanes.len().min(SEGMENTS_IN_VECTOR);
    let (first_vector, second_vector) = first_lanes.split_at(segments_in_first);
    let are_twins = VECTORS == 2 && first_vector == second_vector;
    for (bounds, &row) in inner.group_starts.windows(2).zip(rows) {
        let cells = matrix.row_mut(row as usize);
        let group = &inner.keys[bounds[0] as usize..bounds[1] as usize];
        for placements in group.chunks(PLACEMENTS_IN_BYTE) {
            let mut sums = [u8x64::splat(simd, 0); VECTORS];
            for keys in placements {
                for (vector, sum) in sums.iter_mut().enumerate() {
                    *sum += fitting_members(simd, tables, keys, vector).count_ones();
                }
            }

            let both = sums[0].saturating_add(sums[VECTORS - 1]);
            if are_twins && !both.simd_eq(u8::MAX).any_true() {
                add_to_row(both, first_vector, cells);
                continue;
            }
            for (sum, first_lanes) in sums.into_iter().zip([first_vector, second_vector]) {
                add_to_row(sum, first_lanes, cells);
            }
        }
    }
}

/// Adds each segment of a vector to the cells of its lanes.
#[inline(always)]
fn add_to_row<S: Simd>(sums: u8x64<S>, first_lanes: &[u32], cells: &mut [u16]) {
    let mut bytes = [0; 64];
    sums.store_slice(&mut bytes);
    let (segments, _) = bytes.as_chunks::<SEGMENT_LANES>();
    for (segment, &first_lane) in segments.iter().zip(first_lanes) {
        let cells = &mut cells[first_lane as usize..][..SEGMENT_LANES];
        for (cell, &sum) in cells.iter_mut().zip(segment) {
            *cell = cell.saturating_add(sum.into());
        }
    }
}
