//! One side of a pool, for the joins that fill a matrix for each of its lists.

use super::list::List;
use super::matrix::Matrix;
use super::phase::Phase;
use super::side::{InnerList, Join};
use super::{ColourCut, Tuning, dense, pruned};
use crate::progress::{Progress, Stopped};

/// The outer lists in the form that their join wants.
enum OuterLists {
    Dense(Vec<dense::Outer>),
    Pruned(pruned::Outer),
}

pub struct Filler {
    outer: OuterLists,
    pub matrices: Vec<Matrix>,
}

impl Filler {
    /// `places` has those of each side's outer groups.
    pub fn new(
        cut: &ColourCut,
        phase: &Phase,
        side_number: usize,
        lists: &[List],
        places: &[Vec<u32>; 2],
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let side = &phase.sides[side_number];
        let colour = &cut.colours[side.colour];
        let queens = side.inner.queens;
        let outer = if side.join == Join::Dense {
            let lanes = &places[side_number];
            let prepare = |list| dense::Outer::new(list, lanes, colour, queens, progress);
            OuterLists::Dense(lists.iter().map(prepare).collect::<Result<_, _>>()?)
        } else {
            let level = cut.tuning.level;
            OuterLists::Pruned(pruned::Outer::new(lists, colour, queens, level, progress)?)
        };
        let empty_matrix = |_| phase.matrix(side_number, places);
        let matrices = lists.iter().map(empty_matrix).collect();
        Ok(Self { outer, matrices })
    }

    /// Counts every cell for an inner list.
    pub fn fill(
        &mut self,
        inner: &InnerList,
        inner_places: &[u32],
        tuning: &Tuning,
        progress: &Progress,
    ) -> Result<(), Stopped> {
        let matrices = &mut self.matrices[..];
        match (&mut self.outer, inner) {
            (OuterLists::Dense(lists), InnerList::Dense(inner)) => {
                for (outer, matrix) in lists.iter_mut().zip(matrices) {
                    matrix.cells.fill(0);
                    outer.join(inner, inner_places, matrix, tuning.level, progress)?;
                }
            }
            (OuterLists::Pruned(outer), InnerList::Sifted(inner)) => {
                for matrix in matrices.iter_mut() {
                    matrix.cells.fill(0);
                }
                outer.fill(inner, inner_places, matrices, tuning, progress)?;
            }
            _ => unreachable!("a side prepares both its lists for the same join"),
        }
        Ok(())
    }
}
