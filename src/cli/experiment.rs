//! `nqueens experiment`

use std::io::Write;

use clap::ValueEnum;

use super::args::ExperimentArgs;
use super::failure::{Answer, Failure};
use super::terminal::{Terminal, note};
use crate::explore::experiment::{Experiment, Results};
use crate::words::grouped;

pub fn run(
    args: &ExperimentArgs,
    terminal: &Terminal,
    out: &mut impl Write,
) -> Result<Answer, Failure> {
    if !args.algorithm.is_local() {
        return Err(Failure::NotLocal);
    }
    let experiment = Experiment {
        board: args.board.load()?,
        algorithm: args.algorithm,
        tuning: args.tuning.over(Default::default()),
        runs: args.runs,
    };
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let threads = threads.build().map_err(std::io::Error::other)?;
    let mut results = Results::default();
    let take = |so_far: &Results| {
        results.clone_from(so_far);
        Ok(())
    };
    terminal.with_progress(|progress| threads.install(|| experiment.run(progress, take)))??;

    let name = args
        .algorithm
        .to_possible_value()
        .expect("every search has a name");
    let written = |mean: Option<f64>| mean.map(|mean| format!("{mean:.3}")).unwrap_or_default();
    let mean_solved = written(results.solved.mean_steps());
    let mean_failed = written(results.failed.mean_steps());
    let tuning = experiment.tuning;
    writeln!(
        out,
        "algorithm,n,runs,solved,mean_steps_solved,mean_steps_failed,sideways,restarts,seed"
    )?;
    writeln!(
        out,
        "{},{},{},{},{mean_solved},{mean_failed},{},{},{}",
        name.get_name(),
        experiment.board.size().get(),
        results.runs(),
        results.solved.runs(),
        tuning.sideways,
        tuning.restarts,
        tuning.seed
    )?;
    out.flush()?;
    note(histogram(&results));
    Ok(Answer::Yes)
}

fn histogram(results: &Results) -> String {
    const BINS: u64 = 16;
    const LONGEST_BAR: u64 = 40;
    let bins = results.histogram(BINS);
    let most = bins
        .iter()
        .map(|bin| bin.solved + bin.failed)
        .max()
        .unwrap_or(1);
    let bar = |mark: &str, runs: u64| mark.repeat((runs * LONGEST_BAR).div_ceil(most) as usize);
    let mut text = format!("{:>13} {:>10} {:>10}", "Steps", "Solved (#)", "Failed (-)");
    for bin in bins {
        let steps = if bin.first == bin.last {
            bin.first.to_string()
        } else {
            format!("{}-{}", bin.first, bin.last)
        };
        let bars = bar("#", bin.solved) + &bar("-", bin.failed);
        text += &format!(
            "\n{steps:>13} {:>10} {:>10}  {bars}",
            grouped(bin.solved),
            grouped(bin.failed)
        );
    }
    text
}
