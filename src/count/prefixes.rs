//! Cuts a count by the queens of its first few open rows, for the methods that backtrack.
//!
//! **The jobs and their order are part of the checkpoint format** (`prefixes-1` in
//! `docs/formats.md`). On a board that is its own mirror image, the left half of the first open row
//! stands for the right half too. A middle square stands only for itself.

use std::cmp::Ordering;

use super::cut::{Cut, CutKind, Part, Strip, StripId, StripLeft};
use super::{CountError, plain};
use crate::board::{OpenBoard, Square, Symmetry};
use crate::progress::{Meter, Progress, Stopped};
use crate::solve::{Cell, CompleteSearch};

const JOBS_IN_STRIP: usize = 16;

/// What counts the rest of a prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backtracker {
    Plain,
    Search,
}

pub struct PrefixCut {
    open: OpenBoard,
    backtracker: Backtracker,
    is_own_mirror_image: bool,
    /// The queens in each prefix.
    depth: usize,
    /// The open column of each queen of each prefix in turn.
    columns: Vec<u8>,
    prefix_count: usize,
    guessed_seconds: f64,
}

impl PrefixCut {
    /// `guessed_seconds` is for the whole count.
    pub fn new(
        open: &OpenBoard,
        part: Part,
        backtracker: Backtracker,
        guessed_seconds: f64,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let mut cut = Self {
            open: open.clone(),
            backtracker,
            is_own_mirror_image: open.board.has_symmetry(Symmetry::MIRROR),
            depth: 0,
            columns: Vec::new(),
            prefix_count: 1,
            guessed_seconds,
        };
        let enough_prefixes = 2048 * part.total().min(256) as usize;
        while cut.prefix_count < enough_prefixes && cut.depth < open.missing() {
            cut.deepen(progress)?;
        }
        Ok(cut)
    }

    /// Replaces each prefix by all those that have a queen in one more row.
    fn deepen(&mut self, progress: &Progress) -> Result<(), Stopped> {
        let open = &self.open;
        let row = self.depth;
        let mut free_columns = Vec::new();
        for column in 0..open.missing() {
            let is_left_to_mirror = row == 0 && self.weight(column) == 0;
            if open.is_free(open.square(row, column)) && !is_left_to_mirror {
                free_columns.push(column);
            }
        }

        let mut longer_prefixes = Vec::new();
        for index in 0..self.prefix_count {
            progress.check()?;
            let prefix = self.prefix(index);
            for &column in &free_columns {
                let square = open.square(row, column);
                let attacks_square = |queen| open.piece().attacks(queen, square);
                if !self.queens(prefix).any(attacks_square) {
                    longer_prefixes.extend_from_slice(prefix);
                    longer_prefixes.push(column as u8);
                }
            }
        }
        self.depth += 1;
        self.prefix_count = longer_prefixes.len() / self.depth;
        self.columns = longer_prefixes;
        Ok(())
    }

    fn prefix(&self, index: usize) -> &[u8] {
        &self.columns[index * self.depth..][..self.depth]
    }

    fn queens(&self, prefix: &[u8]) -> impl Iterator<Item = Square> {
        let square = |(row, &column): (usize, &u8)| self.open.square(row, column.into());
        prefix.iter().enumerate().map(square)
    }

    /// For how many prefixes one stands that starts in this open column.
    fn weight(&self, first_column: usize) -> u128 {
        if !self.is_own_mirror_image {
            return 1;
        }
        let mirrored_column = self.open.missing() - 1 - first_column;
        match first_column.cmp(&mirrored_column) {
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        }
    }

    fn strip_count(&self) -> usize {
        self.prefix_count.div_ceil(JOBS_IN_STRIP)
    }

    /// A strip's prefixes are spread over the whole list, so that strips take alike.
    fn jobs(&self, id: StripId) -> impl ExactSizeIterator<Item = usize> {
        (id.index..self.prefix_count).step_by(self.strip_count())
    }
}

impl Cut for PrefixCut {
    fn kind(&self) -> CutKind {
        CutKind::Prefixes
    }

    fn strips_in_phases(&self) -> Vec<usize> {
        vec![self.strip_count()]
    }

    fn strip(&self, id: StripId) -> Strip {
        let jobs = self.jobs(id).len();
        let seconds = self.guessed_seconds * jobs as f64 / self.prefix_count as f64;
        Strip { jobs, seconds }
    }

    fn bytes(&self, _threads: usize) -> u64 {
        self.columns.len() as u64
    }

    fn count(
        &self,
        pool: &[StripLeft],
        progress: &Progress,
        finished: &mut dyn FnMut(usize, u128),
    ) -> Result<(), CountError> {
        let mut meter = Meter::new(progress);
        let mut search = match self.backtracker {
            Backtracker::Plain => None,
            Backtracker::Search => Some(CompleteSearch::new(&self.open, &mut meter)?),
        };
        // Its pools have one strip.
        let left = pool[0];
        for index in self.jobs(left.strip).skip(left.jobs_to_skip) {
            progress.check()?;
            let prefix = self.prefix(index);
            let count = match &mut search {
                Some(search) => search.count_with(&search_cells(prefix), &mut meter)?,
                None => {
                    let queens: Vec<Square> = self.queens(prefix).collect();
                    plain::count(&self.open, &queens, progress)?
                }
            };
            let weight = match prefix.first() {
                Some(&column) => self.weight(column.into()),
                None => 1,
            };
            finished(0, count * weight);
        }
        Ok(())
    }
}

/// A prefix as the complete search wants it.
fn search_cells(prefix: &[u8]) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(prefix.len());
    for (row, &column) in prefix.iter().enumerate() {
        cells.push(Cell {
            i: row,
            j: column.into(),
        });
    }
    cells
}
