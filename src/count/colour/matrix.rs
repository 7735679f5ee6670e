//! One colour's count for every cell of a job.

/// Rows and lanes are padded to this, so that vector code has no ragged edge.
pub const PADDING: usize = 16;

/// Counts stick at `u16::MAX` instead of wrapping.
pub struct Matrix {
    pub cells: Vec<u16>,
    /// The cells in a row.
    pub stride: usize,
}

impl Matrix {
    pub fn new(rows: usize, lanes: usize) -> Self {
        let stride = Self::stride_for(lanes);
        Self { cells: vec![0; Self::stride_for(rows) * stride], stride }
    }

    pub fn stride_for(lanes: usize) -> usize {
        lanes.max(1).next_multiple_of(PADDING)
    }

    /// Empties the cells that have reached a limit, and returns their rows and lanes.
    #[inline(always)]
    pub fn take_large(&mut self, limit: u16) -> Vec<(usize, usize)> {
        let mut large = Vec::new();
        if self.cells.iter().fold(0, |most, &cell| cell.max(most)) >= limit {
            for (at, cell) in self.cells.iter_mut().enumerate().filter(|(_, c)| **c >= limit) {
                *cell = 0;
                large.push((at / self.stride, at % self.stride));
            }
        }
        large
    }

    /// The sum of each cell times the cell of the other matrix that has row and lane swapped.
    #[inline(always)]
    pub fn dot_transposed(&self, other: &Self) -> u128 {
        let mut total = 0;
        for (r, row) in self.cells.chunks_exact(self.stride).enumerate() {
            let column = other.cells.chunks_exact(other.stride).map(|other| other[r]);
            let sum: u64 = row.iter().zip(column).map(|(&a, b)| u64::from(a) * u64::from(b)).sum();
            total += u128::from(sum);
        }
        total
    }
}
