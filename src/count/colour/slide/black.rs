//! Joins black's cells of one block, and weighs them by white's sums.

use super::Block;
use super::fold::Targets;
use crate::count::colour::job::PooledStrip;
use crate::count::colour::lattice::BLACK;
use crate::count::colour::list::List;
use crate::count::colour::matrix::{Matrix, MatrixIndex};
use crate::count::colour::sets::Extent;
use crate::count::colour::side::{InnerList, Join, Side};
use crate::count::colour::{ColourCut, pruned, sparse};
use crate::progress::{Progress, Stopped};

enum Outer {
    Pruned(pruned::Outer),
    Sparse(sparse::Outer),
}

/// Black's join for one block and all the X of the pool.
pub struct BlockJoin {
    outer: Outer,
    extents: Vec<Extent>,
    inner_places: Vec<u32>,
    /// For each digit of white's sums that has been needed so far, a matrix for each X.
    digits: Vec<Vec<Matrix>>,
    digits_in_use: usize,
    digit_bits: u32,
}

impl BlockJoin {
    /// `whole_lists` has the outer list of each X, with the groups of every block.
    pub(super) fn new(
        cut: &ColourCut,
        side: &Side,
        whole_lists: &[List],
        block: &Block,
        pool: &[PooledStrip],
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let sets = &block.sets;
        let extents: Vec<Extent> = pool
            .iter()
            .map(|strip| sets.extent(strip.x_index))
            .collect();
        let mut lists = Vec::new();
        let mut rows = 0;
        let mut lanes = 0;
        for (whole, extent) in whole_lists.iter().zip(&extents) {
            lists.push(whole.select(&block.v_indices[..extent.v]));
            rows = extent.v.max(rows);
            lanes = extent.u.max(lanes);
        }
        let matrices: Vec<Matrix> = pool.iter().map(|_| Matrix::new(rows, lanes)).collect();
        let colour = &cut.colours[BLACK];
        let queens = side.inner.queens;
        let level = cut.tuning.level;
        // The dense join cannot weigh its pairs, so the pruned one stands in for it.
        let outer = if side.join == Join::Sparse {
            let steps = sparse::Steps {
                list: matrices[0].cells.len(),
                outer_group: matrices[0].offset(MatrixIndex { row: 1, lane: 0 }),
                inner_place: 1,
            };
            Outer::Sparse(sparse::Outer::new(
                &lists, colour, queens, steps, level, progress,
            )?)
        } else {
            Outer::Pruned(pruned::Outer::new(&lists, colour, queens, level, progress)?)
        };
        Ok(Self {
            outer,
            extents,
            inner_places: (0..lanes as u32).collect(),
            digits: vec![matrices],
            digits_in_use: 0,
            digit_bits: cut.tuning.digit_bits,
        })
    }

    /// Moves this block's sums into the matrices of one X, and leaves them at 0. The X come in order.
    #[inline(always)]
    pub fn take_sums(&mut self, targets: &Targets, sums: &mut [u32], block: usize, number: usize) {
        if number == 0 {
            self.digits_in_use = 0;
        }
        let mut digit = 0;
        let mut has_more = true;
        while has_more || digit < self.digits_in_use {
            if digit == self.digits.len() {
                self.digits.push(self.digits[0].clone());
            }
            if digit == self.digits_in_use {
                // The X before this one had no such digit.
                for matrix in &mut self.digits[digit][..number] {
                    matrix.cells.fill(0);
                }
                self.digits_in_use += 1;
            }
            let matrix = &mut self.digits[digit][number];
            has_more =
                targets.take_digit(sums, block, &self.extents[number], self.digit_bits, matrix);
            digit += 1;
        }
    }

    /// Adds black's counts, times white's sums, to the total of each X.
    pub fn weigh(
        &mut self,
        inner: &InnerList,
        totals: &mut [u128],
        cut: &ColourCut,
        progress: &Progress,
    ) -> Result<(), Stopped> {
        let InnerList::Sifted(inner) = inner else {
            unreachable!("black's join is never the dense one");
        };
        let places = &self.inner_places;
        let tuning = &cut.tuning;
        let digits = &self.digits[..self.digits_in_use];
        let by_digit = match &mut self.outer {
            Outer::Pruned(outer) => outer.weigh(inner, places, digits, tuning, progress)?,
            Outer::Sparse(outer) => {
                let join =
                    |matrices: &Vec<_>| outer.join(inner, places, matrices, tuning.level, progress);
                digits.iter().map(join).collect::<Result<_, _>>()?
            }
        };
        for (digit, parts) in (0..).zip(by_digit) {
            for (total, part) in totals.iter_mut().zip(parts) {
                *total += part << (self.digit_bits * digit);
            }
        }
        Ok(())
    }
}
