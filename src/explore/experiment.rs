//! Runs a local search from many random starts, to see how often it succeeds and how long it takes.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::run_until;
use crate::board::Board;
use crate::progress::{Pace, Progress, Stopped};
use crate::search::{Algorithm, Event, Search, TooLargeToWatch, Tuning};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Experiment {
    pub board: Board,
    pub algorithm: Algorithm,
    pub tuning: Tuning,
    pub runs: u64,
}

/// For each number of steps, how many runs took that many.
type Frequencies = BTreeMap<u64, u64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    pub solved: Outcomes,
    pub failed: Outcomes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcomes(Frequencies);

/// The runs that took from `first` to `last` steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bin {
    pub first: u64,
    pub last: u64,
    pub solved: u64,
    pub failed: u64,
}

impl Outcomes {
    pub fn runs(&self) -> u64 {
        self.0.values().sum()
    }

    /// `None` if there were no such runs.
    pub fn mean_steps(&self) -> Option<f64> {
        let steps: u64 = self.0.iter().map(|(steps, runs)| steps * runs).sum();
        (self.runs() > 0).then(|| steps as f64 / self.runs() as f64)
    }
}

impl Results {
    pub fn runs(&self) -> u64 {
        self.solved.runs() + self.failed.runs()
    }

    /// At most so many bins of one width, from 0 steps up.
    pub fn histogram(&self, most_bins: u64) -> Vec<Bin> {
        let Some(&longest) = self.solved.0.keys().chain(self.failed.0.keys()).max() else {
            return Vec::new();
        };
        let width = (longest + 1).div_ceil(most_bins);
        let bin = |first: u64| {
            let within = |outcomes: &Outcomes| {
                outcomes
                    .0
                    .range(first..first + width)
                    .map(|(_, runs)| runs)
                    .sum()
            };
            Bin {
                first,
                last: first + width - 1,
                solved: within(&self.solved),
                failed: within(&self.failed),
            }
        };
        (0..=longest).step_by(width as usize).map(bin).collect()
    }
}

impl Experiment {
    pub const USUAL_RUNS: u64 = 10_000;

    /// Hands over the results so far, now and then, and last of all the whole. Each run has a seed of
    /// its own, so they do not depend on which thread does which.
    pub fn run(
        &self,
        progress: &Progress,
        mut take: impl FnMut(&Results) -> Result<(), Stopped>,
    ) -> Result<Result<(), Stopped>, TooLargeToWatch> {
        const LARGEST_BATCH: u64 = 1 << 14;
        let start = self
            .algorithm
            .starter(&self.algorithm.fixed_board(&self.board))?;
        let pace = Pace::start(progress);
        let silent = progress.silent();
        let mut results = Results::default();
        let mut in_batches = || {
            let mut done = 0;
            while done < self.runs {
                // The first batches are small, in case each run is long.
                let end = self.runs.min(done + (done / 4).clamp(16, LARGEST_BATCH));
                let runs = (done..end)
                    .into_par_iter()
                    .map(|run| to_end(&mut *start(self.tuning_of(run)), &silent));
                for (is_solved, steps) in runs.collect::<Result<Vec<_>, Stopped>>()? {
                    let outcomes = if is_solved {
                        &mut results.solved
                    } else {
                        &mut results.failed
                    };
                    *outcomes.0.entry(steps).or_default() += 1;
                }
                done = end;
                take(&results)?;
                progress.report(pace.report(done as f64 / self.runs as f64))?;
            }
            Ok(())
        };
        Ok(in_batches())
    }

    /// The large odd factor keeps the runs of neighbouring seeds apart.
    fn tuning_of(&self, run: u64) -> Tuning {
        let seed = self
            .tuning
            .seed
            .wrapping_mul(0xD134_2543_DE82_EF95)
            .wrapping_add(run);
        Tuning {
            seed,
            ..self.tuning
        }
    }
}

/// Whether it finds a solution, and after how many steps it does or gives up.
fn to_end(search: &mut dyn Search, progress: &Progress) -> Result<(bool, u64), Stopped> {
    run_until(search, progress, Event::is_solution_or_end)?;
    Ok((search.event().is_solution(), search.counters().moves))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::queens;

    fn climbs(sideways: u32, runs: u64) -> Results {
        let experiment = Experiment {
            board: queens(8, &[]),
            algorithm: Algorithm::HillClimbing,
            tuning: Tuning {
                sideways,
                ..Tuning::from(1)
            },
            runs,
        };
        let mut whole = Results::default();
        let take = |results: &Results| {
            whole = results.clone();
            Ok(())
        };
        experiment.run(&Progress::default(), take).unwrap().unwrap();
        whole
    }

    #[test]
    fn hill_climbing_does_as_well_as_the_book_says() {
        // The percentage solved, and the mean steps of success and of failure, each with its margin.
        for (sideways, expected) in [
            (0, [(14.1, 0.8), (4.06, 0.08), (3.06, 0.04)]),
            (100, [(94.3, 0.6), (19.0, 0.6), (62.3, 5.0)]),
        ] {
            let results = climbs(sideways, 20_000);
            let share = 100.0 * results.solved.runs() as f64 / 20_000.0;
            let found = [
                share,
                results.solved.mean_steps().unwrap(),
                results.failed.mean_steps().unwrap(),
            ];
            for (found, (expected, margin)) in found.into_iter().zip(expected) {
                assert!((found - expected).abs() < margin, "{found} for {expected}");
            }
        }
    }

    #[test]
    fn a_histogram_holds_every_run_once() {
        let bins = climbs(100, 300).histogram(12);
        assert!(bins.len() <= 12);
        assert_eq!(
            bins.iter().map(|bin| bin.solved + bin.failed).sum::<u64>(),
            300
        );
    }
}
