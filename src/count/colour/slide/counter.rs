//! Counts the jobs of a pool of X in a sliding phase.

use std::collections::HashMap;

use fearless_simd::dispatch;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::black::BlockJoin;
use super::fold::Targets;
use super::white::White;
use super::{Cell, Slide, images_of};
use crate::count::colour::ColourCut;
use crate::count::colour::job::{PooledStrip, SAMPLE_CELLS};
use crate::count::colour::lattice::{BLACK, Set, WHITE, full_set, reversed};
use crate::count::colour::pattern::Pattern;
use crate::count::colour::phase::{FIRST, Phase, SECOND};
use crate::count::colour::scalar;
use crate::count::colour::side::InnerList;
use crate::count::{Cause, CountError};
use crate::progress::{Progress, Stopped};

pub struct SlidingCounter<'a> {
    cut: &'a ColourCut,
    phase: &'a Phase,
    progress: &'a Progress,
    pool: &'a [PooledStrip],
    targets: &'a Targets,
    /// For each X of the pool.
    whites: Vec<White>,
    blocks: Vec<BlockJoin>,
    sums: Vec<u32>,
}

impl<'a> SlidingCounter<'a> {
    pub fn new(
        cut: &'a ColourCut,
        phase: &'a Phase,
        slide: &'a Slide,
        pool: &'a [PooledStrip],
        progress: &'a Progress,
    ) -> Result<Self, Stopped> {
        let black = &phase.sides[SECOND];
        let mut whites = Vec::new();
        let mut lists = Vec::new();
        for strip in pool {
            let extent = phase.sets.extent(strip.x_index);
            whites.push(White::new(cut, phase, strip.x, &extent, progress)?);
            lists.push(black.outer_list(&cut.colours, strip.x, extent.v, progress)?);
        }
        let join = |block| BlockJoin::new(cut, black, &lists, block, pool, progress);
        let targets = slide.targets(&phase.sets, progress)?;
        Ok(Self {
            cut,
            phase,
            progress,
            pool,
            targets,
            whites,
            blocks: slide.blocks.iter().map(join).collect::<Result<_, _>>()?,
            sums: targets.empty_sums(),
        })
    }

    /// For each X, the sum over the cells of all its job's images of weight × white × black.
    pub fn count(&mut self, y_index: usize, inner: &[InnerList]) -> Result<Vec<u128>, Stopped> {
        self.count_some(y_index, inner, None)
    }

    /// The same, but with a sample only those cells are counted.
    fn count_some(
        &mut self,
        y_index: usize,
        inner: &[InnerList],
        sample: Option<&[Cell]>,
    ) -> Result<Vec<u128>, Stopped> {
        let sets = &self.phase.sets;
        let y = sets.y.sets[y_index];
        let (of_black, of_white) = inner.split_at(self.blocks.len());
        let of_white: HashMap<Set, &InnerList> = images_of(y, sets).zip(of_white).collect();
        for (number, strip) in self.pool.iter().enumerate() {
            if strip.y_indices.contains(&y_index) {
                let images = images_of_job(strip.x, y, sets.y.lines);
                let white = &mut self.whites[number];
                white.matrix.cells.fill(0);
                for [x, y] in &images {
                    white.add(*x, of_white[y], self.cut, self.progress)?;
                }
                match sample {
                    None => self.fold(number, &images)?,
                    Some(cells) => self.fold_sample(number, &images, cells)?,
                }
            }
            for (index, block) in self.blocks.iter_mut().enumerate() {
                let sums = &mut self.sums;
                dispatch!(self.cut.tuning.level, _ => block.take_sums(self.targets, sums, index, number));
            }
        }
        let mut totals = vec![0; self.pool.len()];
        for (block, inner) in self.blocks.iter_mut().zip(of_black) {
            block.weigh(inner, &mut totals, self.cut, self.progress)?;
        }
        Ok(totals)
    }

    /// Adds the weighted cells of white's matrix for one X to the sums.
    fn fold(&mut self, number: usize, images: &[[Set; 2]]) -> Result<(), Stopped> {
        for (cell, count) in self.take_large_cells(number, images)? {
            self.fold_cell(number, cell, count);
        }

        let phase = self.phase;
        let white = &self.whites[number];
        let weights = &self.pool[number].weights;
        let [u_weights, v_weights] = [WHITE, BLACK].map(|colour| weights.of_outer_columns(colour));
        let sums = &mut self.sums[..];
        let u_step = white.matrix.offset(phase.index(FIRST, [1, 0]));
        let v_step = white.matrix.offset(phase.index(FIRST, [0, 1]));
        for (v, &v_weight) in v_weights.iter().enumerate() {
            let counts = &white.matrix.cells[v * v_step..];
            let cells = self.targets.of_row(v).iter().zip(white.u_places());
            for ((&target, &place), &u_weight) in cells.zip(u_weights) {
                let count = u32::from(counts[place as usize * u_step]);
                sums[target as usize] += u32::from(u_weight.min(v_weight)) * count;
            }
        }
        Ok(())
    }

    /// The same for only the cells of the self-check's sample.
    fn fold_sample(
        &mut self,
        number: usize,
        images: &[[Set; 2]],
        sample: &[Cell],
    ) -> Result<(), Stopped> {
        for (cell, count) in self.take_large_cells(number, images)? {
            if sample.contains(&cell) {
                self.fold_cell(number, cell, count);
            }
        }

        let weights = &self.pool[number].weights;
        let [u_weights, v_weights] = [WHITE, BLACK].map(|colour| weights.of_outer_columns(colour));
        for &[u, v] in sample {
            // The sample may be that of another X, which has more cells.
            if u < u_weights.len() && v < v_weights.len() {
                let white = &self.whites[number];
                let count = white.matrix[white.index(self.phase, [u, v])];
                self.fold_cell(number, [u, v], count.into());
            }
        }
        Ok(())
    }

    fn fold_cell(&mut self, number: usize, [u, v]: Cell, count: u32) {
        let weights = &self.pool[number].weights;
        let u_weight = weights.of_outer_columns(WHITE)[u];
        let v_weight = weights.of_outer_columns(BLACK)[v];
        let target = self.targets.of_row(v)[u];
        self.sums[target as usize] += u32::from(u_weight.min(v_weight)) * count;
    }

    /// Empties white's cells that may have overflowed, and counts each again for every image.
    fn take_large_cells(
        &mut self,
        number: usize,
        images: &[[Set; 2]],
    ) -> Result<Vec<(Cell, u32)>, Stopped> {
        let tuning = &self.cut.tuning;
        let white = &mut self.whites[number];
        let mut counts = Vec::new();
        for index in dispatch!(tuning.level, _ => white.matrix.take_large(tuning.full_cell)) {
            let cell = white.cell_at(self.phase, index);
            for &image in images {
                let ways = by_scalar(self.cut, self.phase, WHITE, image, cell, self.progress)?;
                counts.push((cell, ways as u32));
            }
        }
        Ok(counts)
    }

    /// Counts a few cells of one job again, and compares them with the scalar code. That counts
    /// black where each image stands, so it checks the sliding too.
    pub fn check_sample(
        &mut self,
        number: usize,
        y_index: usize,
        inner: &[InnerList],
    ) -> Result<(), CountError> {
        let cut = self.cut;
        let phase = self.phase;
        let progress = self.progress;
        let strip = &self.pool[number];
        let y = phase.sets.y.sets[y_index];
        let seed = (u64::from(strip.x) << 16) | u64::from(y);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let weights = [WHITE, BLACK].map(|colour| strip.weights.of_outer_columns(colour));
        let mut random_cell = || weights.map(|weights| random.random_range(0..weights.len()));
        let mut cells: Vec<Cell> = (0..SAMPLE_CELLS).map(|_| random_cell()).collect();
        cells.sort_unstable();
        cells.dedup();

        let mut expected = 0;
        for job in images_of_job(strip.x, y, phase.sets.y.lines) {
            for &cell in &cells {
                let weight = weights[0][cell[0]].min(weights[1][cell[1]]);
                let white = by_scalar(cut, phase, WHITE, job, cell, progress)?;
                let black = by_scalar(cut, phase, BLACK, job, cell, progress)?;
                expected += u128::from(weight) * u128::from(white) * u128::from(black);
            }
        }
        if self.count_some(y_index, inner, Some(&cells))?[number] != expected {
            return Err(Cause::SampleCheck.into());
        }
        Ok(())
    }
}

fn by_scalar(
    cut: &ColourCut,
    phase: &Phase,
    colour: usize,
    job: [Set; 2],
    [u, v]: Cell,
    progress: &Progress,
) -> Result<u64, Stopped> {
    let (side, groups) = match colour {
        WHITE => (&phase.sides[FIRST], [u, v]),
        _ => (&phase.sides[SECOND], [v, u]),
    };
    scalar::placements(&cut.open, &cut.colours, side, job, groups, progress)
}

/// The X and Y of the jobs that one job stands for. There are none if another stands for it.
fn images_of_job(x: Set, y: Set, lines: usize) -> Vec<[Set; 2]> {
    // Between white's rows from the top and black's rows from the bottom, in either direction.
    let other = |set| reversed(full_set(lines) ^ set, lines);
    let pattern = Pattern {
        outer: other(x),
        inner: other(y),
    };
    if pattern.representative(lines).1 != pattern {
        return Vec::new();
    }
    let job = |image: Pattern| [other(image.outer), other(image.inner)];
    pattern.images(lines).into_iter().map(job).collect()
}
