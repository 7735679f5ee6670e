//! The cut for an empty board of even size, in which the heavy colour is counted once for each
//! pattern, wherever that stands.
//!
//! Most of the time goes into black, the colour with more queens. Its count stays the same when all
//! its rows, or all its columns, slide by two or turn over. White's does not, since it gets the lines
//! that are left. So white's counts for all the images of a pattern are added up first, and black is
//! then joined once, weighed by that sum:
//!
//! 1. `white` adds up the matrices of all the images of a job's rows.
//! 2. `fold` moves each cell to the one that stands for the images of its columns.
//! 3. `black` joins those cells alone, in two blocks.

mod black;
mod counter;
mod fold;
mod white;

use std::sync::OnceLock;

pub use counter::SlidingCounter;

use super::lattice::{BLACK, Set, full_set};
use super::pattern::{Anchor, shape};
use super::phase::{FIRST, Phase, SECOND};
use super::sets::{Family, Sets};
use super::side::InnerList;
use super::{ColourCut, sieve};
use crate::progress::{Progress, Stopped};
use fold::Targets;

/// A cell, by the indices of its U and V.
type Cell = [usize; 2];

/// Black's cells whose columns have one anchor.
#[derive(Debug)]
struct Block {
    sets: Sets,
    /// The index of each of its U, and of each of its V, among those of the phase.
    u_indices: Vec<usize>,
    v_indices: Vec<usize>,
}

/// What a sliding phase has besides what every phase has.
#[derive(Debug)]
pub struct Slide {
    blocks: [Block; 2],
    /// It is large, so it is made only when the phase starts.
    targets: OnceLock<Targets>,
}

impl Slide {
    pub fn new(sets: &Sets) -> Self {
        let within = |some: &Family, all: &Family| {
            let indices = all.indices();
            some.sets
                .iter()
                .map(|&set| indices[usize::from(set)])
                .collect()
        };
        let block = |anchor| {
            let own = sets.with_columns_at(anchor);
            Block {
                u_indices: within(&own.u, &sets.u),
                v_indices: within(&own.v, &sets.v),
                sets: own,
            }
        };
        Self {
            blocks: Anchor::ALL.map(block),
            targets: OnceLock::new(),
        }
    }

    /// Black's inner list for each block, and then white's for each image of Y.
    pub fn inner_lists(
        &self,
        cut: &ColourCut,
        phase: &Phase,
        y: Set,
        progress: &Progress,
    ) -> Result<Vec<InnerList>, Stopped> {
        let colours = &cut.colours;
        let level = cut.tuning.level;
        let mut lists = Vec::new();
        let whole = phase.sides[SECOND].inner_list(colours, y, progress)?;
        for block in &self.blocks {
            let list = whole.select(&block.u_indices);
            let sifted = sieve::Inner::new(list, &colours[BLACK], level, progress)?;
            lists.push(InnerList::Sifted(sifted));
        }
        for image in images_of(y, &phase.sets) {
            lists.push(phase.sides[FIRST].prepared_inner_list(colours, image, level, progress)?);
        }
        Ok(lists)
    }

    fn targets(&self, sets: &Sets, progress: &Progress) -> Result<&Targets, Stopped> {
        if let Some(targets) = self.targets.get() {
            return Ok(targets);
        }
        let made = Targets::new(sets, &self.blocks, progress)?;
        Ok(self.targets.get_or_init(|| made))
    }
}

/// Every X, or every Y, that leaves black rows of the same shape as this one does.
fn images_of(set: Set, sets: &Sets) -> impl Iterator<Item = Set> {
    let lines = sets.u.lines;
    let black_shape = move |white: Set| shape(full_set(lines) ^ white, lines);
    // The U are all the sets of this size.
    let all = sets.u.sets.iter().copied();
    all.filter(move |&other| black_shape(other) == black_shape(set))
}
