//! Measures the searches against each other, and how the time of each grows with the board.

use std::num::NonZeroUsize;
use std::time::Duration;

use web_time::Instant;

use serde::{Deserialize, Serialize};

use super::run_until;
use crate::board::{Board, Piece, Size};
use crate::count::{self, Method, Options};
use crate::platform::{IS_BROWSER, machine};
use crate::progress::{Progress, Stopped};
use crate::search::{self, Algorithm, Counters, Event};

/// The time that one search gets on the present board.
const TRIAL_BUDGET: Duration = Duration::from_secs(1);

/// One for each idea. The others repeat one of these, or often give up.
pub(crate) const TIMED: [Algorithm; 5] = [
    Algorithm::Stack,
    Algorithm::Bitwise,
    Algorithm::ForwardChecking,
    Algorithm::MostConstrained,
    Algorithm::MinConflicts,
];

/// How one search did on one board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trial {
    pub algorithm: Algorithm,
    pub size: u32,
    pub counters: Counters,
    pub seconds: f64,
    /// A solution, an end, or anything else if the time ran out.
    pub last: Event,
}

/// The result of some work, and the seconds that it takes. A browser's clock may tick only once a
/// millisecond, so there quick work is done again and again.
fn timed<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    const LEAST_TIME: Duration = Duration::from_millis(if IS_BROWSER { 10 } else { 0 });
    let start = Instant::now();
    let result = work();
    let mut times = 1.0;
    while start.elapsed() < LEAST_TIME {
        work();
        times += 1.0;
    }
    (result, start.elapsed().as_secs_f64() / times)
}

/// `None` if the board is too large to watch.
pub(crate) fn trial(
    algorithm: Algorithm,
    board: &Board,
    seed: u64,
    progress: &Progress,
) -> Option<Trial> {
    let limited = progress.limited_to(TRIAL_BUDGET);
    let (search, seconds) = timed(|| {
        let mut search = algorithm.start(board, seed).ok()?;
        // If the time runs out, its last event says so.
        run_until(&mut *search, &limited, Event::is_solution_or_end).ok();
        Some(search)
    });
    let search = search?;
    Some(Trial {
        algorithm,
        size: board.size().get(),
        counters: search.counters(),
        seconds,
        last: search.event(),
    })
}

/// The steps from the plainest way to count to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rung {
    Stack,
    BitPatterns,
    Mirror,
    Threads,
    Fast,
}

/// A search or a counter whose growth is measured on empty queens boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Curve {
    FindOne(Algorithm),
    CountAll(Rung),
}

impl Curve {
    pub fn finding() -> Vec<Self> {
        TIMED.map(Self::FindOne).to_vec()
    }

    pub fn counting() -> Vec<Self> {
        let mut rungs = vec![
            Rung::Stack,
            Rung::BitPatterns,
            Rung::Mirror,
            Rung::Threads,
            Rung::Fast,
        ];
        rungs.retain(|&rung| rung != Rung::Threads || machine::HAS_THREADS);
        rungs.into_iter().map(Self::CountAll).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::FindOne(algorithm) => algorithm.name(),
            Self::CountAll(Rung::Stack) => Algorithm::Stack.name(),
            Self::CountAll(Rung::BitPatterns) => "Bit patterns",
            Self::CountAll(Rung::Mirror) => "Mirror symmetry",
            Self::CountAll(Rung::Threads) => "All threads",
            Self::CountAll(Rung::Fast) => "The fast counter",
        }
    }

    /// Each method has its own, from 1. The stack search is the same in both tasks.
    pub fn number(self) -> usize {
        match self {
            Self::FindOne(algorithm) => {
                1 + TIMED
                    .iter()
                    .take_while(|&&other| other != algorithm)
                    .count()
            }
            Self::CountAll(Rung::Stack) => Self::FindOne(Algorithm::Stack).number(),
            Self::CountAll(rung) => TIMED.len() + rung as usize,
        }
    }

    /// Its worst time and space.
    pub fn costs(self) -> (&'static str, &'static str) {
        match self {
            Self::FindOne(algorithm) => (algorithm.time_complexity(), "O(n)"),
            Self::CountAll(Rung::Stack) => (Algorithm::Stack.time_complexity(), "O(n)"),
            Self::CountAll(Rung::BitPatterns) => ("O(n!)", "O(n)"),
            Self::CountAll(Rung::Mirror) => ("O(n!), halved", "O(n)"),
            Self::CountAll(Rung::Threads) => ("O(n!), shared", "O(n) a thread"),
            Self::CountAll(Rung::Fast) => ("O(2ⁿ · n!)", "O((n/2)! · 2ⁿ)"),
        }
    }

    /// A curve ends at the first size that takes longer than this.
    pub fn budget(self) -> Duration {
        match self {
            Self::FindOne(_) => Duration::from_millis(300),
            Self::CountAll(_) => Duration::from_secs(1),
        }
    }

    /// Hands over the seconds for each size from 4 up.
    pub fn measure(
        self,
        seed: u64,
        progress: &Progress,
        mut point: impl FnMut(u32, f64) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        for n in 4..=search::MAX_SIZE {
            let size = Size::new(n).expect("it is small");
            let board = Board::new(size, Piece::Queen);
            let limited = progress.silent().limited_to(self.budget());
            let (has_completed, seconds) = timed(|| self.completes(&board, seed, &limited));
            if !has_completed {
                break;
            }
            point(n, seconds)?;
        }
        progress.check()
    }

    fn completes(self, board: &Board, seed: u64, progress: &Progress) -> bool {
        let searched = |algorithm: Algorithm, done| match algorithm.start(board, seed) {
            Ok(mut search) => run_until(&mut *search, progress, done).is_ok(),
            Err(_) => false,
        };
        let counted = |method, threads| {
            let options = Options {
                method,
                threads,
                ..Options::default()
            };
            count::total(board, options, progress).is_ok()
        };
        let one_thread = Some(NonZeroUsize::MIN);
        let all_threads = None;
        match self {
            Self::FindOne(algorithm) => searched(algorithm, Event::is_solution_or_end),
            Self::CountAll(Rung::Stack) => searched(Algorithm::Stack, Event::is_end),
            Self::CountAll(Rung::BitPatterns) => count::by_bit_patterns(board, progress).is_ok(),
            Self::CountAll(Rung::Mirror) => counted(Method::Plain, one_thread),
            Self::CountAll(Rung::Threads) => counted(Method::Plain, all_threads),
            Self::CountAll(Rung::Fast) => counted(Method::Auto, all_threads),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_curves_have_the_same_number_only_if_they_are_the_same_method() {
        let curves = [Curve::finding(), Curve::counting()].concat();
        for one in &curves {
            for other in &curves {
                assert_eq!(one.number() == other.number(), one.name() == other.name());
            }
        }
    }

    #[test]
    fn every_curve_measures_each_size_in_turn_until_it_is_stopped() {
        for curve in Curve::finding().into_iter().chain(Curve::counting()) {
            let mut sizes = Vec::new();
            let outcome = curve.measure(1, &Progress::default(), |n, _| {
                sizes.push(n);
                if n < 6 { Ok(()) } else { Err(Stopped) }
            });
            assert_eq!(sizes, [4, 5, 6], "{curve:?}");
            assert_eq!(outcome, Err(Stopped), "{curve:?}");
        }
    }
}
