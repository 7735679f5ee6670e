//! A fixed measure of a phase's work, in seconds of a nominal machine.
//!
//! The automatic method takes the colour split if this measure is below the search's. The parts of
//! one count must agree on that whichever release counts them, so **nothing here may change**,
//! however the joins are tuned.

use super::sets::Sets;
use super::side::Side;

const SECONDS_FOR_OUTER_PLACEMENT: f64 = 60e-9;
const SECONDS_TO_START_JOIN: f64 = 1e-6;

/// The measure of some jobs with one X.
pub fn seconds(sets: &Sets, sides: &[Side; 2], x_index: usize, jobs: usize) -> f64 {
    let extent = sets.extent(x_index);
    let cells = (extent.u * extent.v) as f64;
    let mut seconds = 0.0;
    for side in sides {
        let for_outer_list = SECONDS_FOR_OUTER_PLACEMENT * side.outer.typical_length();
        let for_each_job = SECONDS_TO_START_JOIN + cells * seconds_for_cell(sets, side);
        seconds += for_outer_list + jobs as f64 * for_each_job;
    }
    seconds
}

fn seconds_for_cell(sets: &Sets, side: &Side) -> f64 {
    let all_queens = sets.x.lines + sets.y.lines;
    let is_crowded = 8 * (side.outer.queens + side.inner.queens) >= 5 * all_queens;
    let pruned_from_pairs = if is_crowded { 250.0 } else { 2_500.0 };
    let pairs = side.pairs_in_cell;
    let nanoseconds = if pairs >= pruned_from_pairs || side.inner.queens > 8 {
        0.1 + pairs.powf(0.7) / 34.0
    } else {
        0.6 + pairs / 190.0
    };
    1e-9 * nanoseconds
}
