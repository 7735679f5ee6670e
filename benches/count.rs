//! Times `nqueens count` beside a peer, and checks every answer.
//!
//! ```text
//! cargo bench --bench count -- [--peer 'COMMAND'] [--against PROGRAM] [--rounds R] [--extras] [N...]
//! ```
//!
//! `{n}` in the peer's command stands for the size. The peer must use one thread and print the
//! count. `--against` instead compares each size with another build of nqueens; a size may then be
//! a part, as in `22:10/100`, or have a queen placed, as in `18+4,3`. `--extras` adds two threads,
//! placed pieces, parts, stopping and rooks.

mod common;

use std::process::{Command, Stdio};
use std::time::Duration;

use common::process::{Outcome, Run, run};
use common::timed;

/// OEIS A000170, from n = 14.
const KNOWN: [u64; 9] = [
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
];

fn known(n: usize) -> Outcome<u64> {
    match n {
        14..=22 => Ok(KNOWN[n - 14]),
        _ => Err("answers are known here for n = 14 to 22".into()),
    }
}

struct Settings {
    peer: Option<String>,
    against: Option<String>,
    rounds: usize,
    extras: bool,
    sizes: Vec<String>,
}

impl Settings {
    fn from_arguments() -> Outcome<Self> {
        let mut settings = Self {
            peer: None,
            against: None,
            rounds: 3,
            extras: false,
            sizes: Vec::new(),
        };
        let mut arguments = common::arguments().into_iter();
        while let Some(argument) = arguments.next() {
            match argument.as_str() {
                "--peer" => settings.peer = arguments.next(),
                "--against" => settings.against = arguments.next(),
                "--rounds" => {
                    let rounds: usize = arguments.next().unwrap_or_default().parse()?;
                    settings.rounds = rounds.max(1);
                }
                "--extras" => settings.extras = true,
                _ => settings.sizes.push(argument),
            }
        }
        if settings.sizes.is_empty() && !settings.extras {
            settings.sizes.extend((14..=19).map(|n| n.to_string()));
        }
        Ok(settings)
    }
}

/// One call of `nqueens count`.
struct Case {
    arguments: String,
    input: String,
}

impl Case {
    fn new(arguments: &str) -> Self {
        Self {
            arguments: arguments.to_owned(),
            input: String::new(),
        }
    }

    fn with_input(mut self, input: String) -> Self {
        self.input = input;
        self
    }

    /// One thread's count of a size, a part of it, or the size with a queen.
    fn on_one_thread(size: &str) -> Self {
        if let Some((n, part)) = size.split_once(':') {
            return Self::new(&format!("{n} --part {part} --threads 1"));
        }
        if let Some((n, square)) = size.split_once('+') {
            let board = format!(r#"{{"n":{n},"pieces":[[{square}]]}}"#);
            return Self::new("--board - --threads 1").with_input(board);
        }
        Self::new(&format!("{size} --threads 1"))
    }

    fn command(&self) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_nqueens"))
    }

    fn command_of(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.arg("count").args(self.arguments.split(' '));
        command
    }

    fn run(&self) -> Outcome<Run> {
        run(&mut self.command(), &self.input)
    }
}

/// The quickest run of each case. They take turns, so that a busy spell of the machine does not
/// fall on one alone.
fn quickest_runs(rounds: usize, cases: &[Case]) -> Outcome<Vec<Run>> {
    let mut quickest = Vec::new();
    for case in cases {
        quickest.push(case.run()?);
    }
    for _ in 1..rounds {
        for (case, best) in cases.iter().zip(&mut quickest) {
            let run = case.run()?;
            if run.wall_seconds < best.wall_seconds {
                *best = run;
            }
        }
    }
    Ok(quickest)
}

fn median_run(rounds: usize, case: &Case) -> Outcome<Run> {
    let mut runs = Vec::new();
    for _ in 0..rounds {
        runs.push(case.run()?);
    }
    runs.sort_by(|one, other| one.wall_seconds.total_cmp(&other.wall_seconds));
    Ok(runs.swap_remove(rounds / 2))
}

fn main() -> Outcome {
    let settings = Settings::from_arguments()?;
    common::print_machine();
    for size in &settings.sizes {
        match &settings.against {
            Some(program) => against_other_build(size, program, settings.rounds)?,
            None => empty_board(size.parse()?, &settings)?,
        }
    }
    if settings.extras {
        two_threads(settings.rounds)?;
        for row in [0, 4, 8] {
            one_queen(row, settings.rounds)?;
        }
        parts(settings.rounds)?;
        stopping()?;
        rooks()?;
    }
    Ok(())
}

fn empty_board(n: usize, settings: &Settings) -> Outcome {
    let expected = known(n)?.to_string();
    let case = Case::new(&format!("{n} --threads 1"));
    let ours = median_run(settings.rounds, &case)?;
    assert_eq!(ours.output, expected);
    print!("n = {n}  {:>9.3} s", ours.cpu_seconds);

    if let Some(peer) = &settings.peer {
        let script = peer.replace("{n}", &n.to_string());
        let theirs = run(Command::new("sh").args(["-c", &script]), "")?;
        let printed = theirs.output;
        assert!(printed.contains(&expected), "the peer printed {printed}");
        let ratio = theirs.cpu_seconds / ours.cpu_seconds;
        print!("   peer {:>8.2} s   {ratio:.1}×", theirs.cpu_seconds);
    }
    println!();
    Ok(())
}

/// The two builds take turns. The ratio is the median of those of the rounds.
fn against_other_build(size: &str, program: &str, rounds: usize) -> Outcome {
    let case = Case::on_one_thread(size);
    let mut ratios = Vec::new();
    let mut our_seconds = Vec::new();
    for _ in 0..rounds {
        let theirs = run(&mut case.command_of(program), &case.input)?;
        let ours = case.run()?;
        assert_eq!(ours.output, theirs.output);
        ratios.push(theirs.cpu_seconds / ours.cpu_seconds);
        our_seconds.push(ours.cpu_seconds);
    }
    ratios.sort_by(f64::total_cmp);
    our_seconds.sort_by(f64::total_cmp);
    let seconds = our_seconds[rounds / 2];
    let ratio = ratios[rounds / 2];
    let least = ratios[0];
    let most = ratios[rounds - 1];
    println!("{size:<16} {seconds:>8.3} s  {ratio:.2}× as fast ({least:.2} to {most:.2})");
    Ok(())
}

fn two_threads(rounds: usize) -> Outcome {
    let cases = [Case::new("19 --threads 1"), Case::new("19 --threads 2")];
    let runs = quickest_runs(rounds, &cases)?;
    assert_eq!(runs[1].output, known(19)?.to_string());
    let speedup = runs[0].wall_seconds / runs[1].wall_seconds;
    println!("n = 19, two threads against one: {speedup:.2}×");
    Ok(())
}

/// A queen on each square of the left half of a row. Together they have half of all the solutions.
fn one_queen(row: usize, rounds: usize) -> Outcome {
    let mut cases = vec![Case::new("18 --threads 1")];
    for column in 0..9 {
        cases.push(Case::on_one_thread(&format!("18+{row},{column}")));
    }
    let runs = quickest_runs(rounds, &cases)?;
    let empty_seconds = runs[0].wall_seconds;

    let mut half = 0;
    let mut ratios = Vec::new();
    for run in &runs[1..] {
        half += run.output.parse::<u64>()?;
        ratios.push(format!("{:.2}", run.wall_seconds / empty_seconds));
    }
    assert_eq!(2 * half, known(18)?);
    let ratios = ratios.join(" ");
    println!("n = 18, a queen in row {row}, against empty: {ratios}");
    Ok(())
}

fn parts(rounds: usize) -> Outcome {
    const PARTS: usize = 16;
    let mut cases = Vec::new();
    for part in 1..=PARTS {
        cases.push(Case::new(&format!("20 --threads 1 --part {part}/{PARTS}")));
    }
    let mut sum = 0;
    let mut seconds = Vec::new();
    for run in quickest_runs(rounds, &cases)? {
        let last_word = run.output.rsplit(' ').next().unwrap_or_default();
        sum += last_word.parse::<u64>()?;
        seconds.push(run.wall_seconds);
    }
    assert_eq!(sum, known(20)?);

    seconds.sort_by(f64::total_cmp);
    let mean = seconds.iter().sum::<f64>() / PARTS as f64;
    let least = seconds[0] / mean;
    let most = seconds[PARTS - 1] / mean;
    println!("n = 20 in {PARTS} parts: {least:.2} to {most:.2} of their mean, {mean:.2} s");
    Ok(())
}

/// From SIGINT to the end of the process, with the checkpoint written. It also shows peak memory.
fn stopping() -> Outcome {
    let folder = tempfile::tempdir()?;
    for n in [21, 24, 26, 28] {
        let mut command = Case::new(&format!("{n} --checkpoint {n}")).command();
        let mut child = command.current_dir(&folder).stderr(Stdio::null()).spawn()?;
        std::thread::sleep(Duration::from_secs(8));
        let status_file = format!("/proc/{}/status", child.id());
        let peak = common::proc_field(&status_file, "VmHWM").unwrap_or_default();

        let mut interrupt = Command::new("sh");
        interrupt.args(["-c", &format!("kill -s INT {}", child.id())]);
        let (status, seconds) = timed(|| {
            interrupt.status()?;
            child.wait()
        });
        assert_eq!(status?.code(), Some(130));
        println!("n = {n}: stopped in {:.0} ms, peak {peak}", 1e3 * seconds);
    }
    Ok(())
}

fn rooks() -> Outcome {
    let menage = rooks_with_blocked_band(24, 2).run()?;
    assert_eq!(menage.output, "80399425364623070680706");
    println!("ménage, n = 24: {:.3} s", menage.wall_seconds);
    for n in [100, 100_000] {
        let derangements = rooks_with_blocked_band(n, 1).run()?;
        // They end in 1 whenever 10 divides n, since D(n) = n D(n − 1) + 1 for even n.
        assert!(derangements.output.ends_with("01"));
        println!("derangements, n = {n}: {:.3} s", derangements.wall_seconds);
    }
    Ok(())
}

/// The band starts on the main diagonal, and wraps round the right edge.
fn rooks_with_blocked_band(n: usize, width: usize) -> Case {
    let mut blocked = Vec::new();
    for row in 0..n {
        for offset in 0..width {
            blocked.push([row, (row + offset) % n]);
        }
    }
    let board = format!(r#"{{"n":{n},"piece":"rook","blocked":{blocked:?}}}"#);
    Case::new("--board -").with_input(board)
}
