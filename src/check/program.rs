//! Runs a student's program once for each size, and judges what it prints.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::counter::Counter;
use super::diagnosis::{self, Evidence, Outcome};
use super::marks::{Mark, Row};
use super::report::{BASE_IN_DOUBT, RunReport};
use super::{Missing, judge};
use crate::board::{Board, Size};
use crate::notation::{self, ReadOptions, Task, TextError};
use crate::platform::process::{self, Ending, Finished, Invocation};
use crate::progress::{Progress, Stopped};
use crate::solve::{self, Pick};
use crate::words::{as_sentence, grouped, short_duration};

const SIZE_MARK: &str = "{n}";
/// Room for every rooks solution of the chessboard, each as a boxed drawing.
const MOST_OUTPUT_BYTES: usize = 64 << 20;
/// Of a program that had to be ended, only so much is read.
const START_BYTES: usize = 128 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ProgramTest {
    pub command: Vec<String>,
    pub folder: Option<PathBuf>,
    pub sizes: RangeInclusive<u32>,
    pub time_limit: Duration,
    /// Its size is set for each run.
    pub options: ReadOptions,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TestedSize {
    pub row: Row,
    pub time: Duration,
    /// What it printed, and how that was read.
    pub output: Arc<str>,
    pub options: ReadOptions,
}

/// Reads `4-8`, or `8`.
pub(crate) fn parse_sizes(text: &str) -> Result<RangeInclusive<u32>, String> {
    const MOST_SIZES: u32 = 1_000;
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let size = |text: &str| {
        let size: Size = text.trim().parse().map_err(|error| format!("{error}"))?;
        Ok::<u32, String>(size.get())
    };
    let sizes = size(first)?..=size(last)?;
    if sizes.is_empty() {
        return Err("put the smaller size first, as in 4-8".to_owned());
    }
    if sizes.end() - sizes.start() >= MOST_SIZES {
        return Err(format!(
            "at most {} sizes can be tried",
            grouped(MOST_SIZES)
        ));
    }
    Ok(sizes)
}

pub(crate) fn parse_time_limit(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or_else(|| "use a number of seconds above 0, such as 5 or 0.5".to_owned())
}

/// What one run's output amounts to.
struct Judged {
    mark: Mark,
    detail: String,
    evidence: Vec<Evidence>,
    has_answer: bool,
    /// Whether it says, and rightly, that there is no solution.
    rightly_has_none: bool,
}

impl ProgramTest {
    /// As they are typed.
    pub const USUAL_SIZES: &str = "1-8";
    pub const USUAL_SECONDS: &str = "5";

    /// Hands over each size as it is done, and returns the diagnoses that fit them all.
    pub fn run(
        &self,
        progress: &Progress,
        mut take: impl FnMut(TestedSize) -> Result<(), Stopped>,
    ) -> Result<Vec<String>, Stopped> {
        let mut tester = Tester {
            test: self,
            counter: Counter::default(),
            progress,
            evidence: Vec::new(),
            has_printed: false,
        };
        for size in self.sizes.clone().map_while(|n| Size::new(n).ok()) {
            take(tester.test_size(size)?)?;
        }
        // Silence at every size has too many causes.
        if !tester.has_printed {
            return Ok(Vec::new());
        }
        diagnosis::diagnose(&tester.evidence, &mut tester.counter, progress)
    }

    fn has_size_mark(&self) -> bool {
        self.command.iter().any(|word| word.contains(SIZE_MARK))
    }

    /// A sentence to add, if the errors are those of a program that did not get what it expects.
    fn advice_on_size(&self, errors: &str) -> &'static str {
        let mentions = |signs: &[&str]| signs.iter().any(|sign| errors.contains(sign));
        let lacks_input = mentions(&["EOFError", "java.util.Scanner"]);
        let lacks_argument = mentions(&["argv", "out of bounds for length 0"]);
        match self.has_size_mark() {
            true if lacks_input => " It seems to ask for its size: leave {n} out of the command.",
            false if lacks_input => {
                " It asked for more input. If it refuses this size, use others."
            }
            false if lacks_argument => " It seems to want an argument: add {n} to the command.",
            _ => "",
        }
    }
}

struct Tester<'a> {
    test: &'a ProgramTest,
    counter: Counter,
    progress: &'a Progress,
    evidence: Vec<Evidence>,
    has_printed: bool,
}

impl Tester<'_> {
    fn test_size(&mut self, size: Size) -> Result<TestedSize, Stopped> {
        let options = ReadOptions {
            size: Some(size),
            ..self.test.options
        };
        let name = self.test.command.join(" ");
        let mut tested = TestedSize {
            row: Row::new(&name, Some(size), Mark::Crashed, String::new()),
            time: Duration::ZERO,
            output: "".into(),
            options,
        };
        match self.execute(size) {
            Ok(finished) => {
                let output = part_to_read(&finished);
                tested.output = notation::without_colours(output).into();
                tested.time = finished.time;
                self.has_printed |= !output.trim().is_empty();
                let board = Board::new(size, options.piece.unwrap_or_default());
                let judged = self.judge_output(&tested.output, &board, options)?;
                self.conclude(&finished, judged, board, &mut tested.row)?;
            }
            Err(error) => {
                let program = self.test.command.first().map_or("", String::as_str);
                tested.row.detail = format!("The command {program} cannot be started: {error}.");
            }
        }
        Ok(tested)
    }

    fn execute(&self, size: Size) -> std::io::Result<Finished> {
        let n = size.to_string();
        let words: Vec<String> = self
            .test
            .command
            .iter()
            .map(|word| word.replace(SIZE_MARK, &n))
            .collect();
        let input = if self.test.has_size_mark() {
            String::new()
        } else {
            format!("{n}\n")
        };
        let invocation = Invocation {
            words: &words,
            folder: self.test.folder.as_deref(),
            input: &input,
            time_limit: self.test.time_limit,
            most_bytes: MOST_OUTPUT_BYTES,
        };
        process::run(&invocation, || self.progress.check().is_err())
    }

    /// How the program ended comes before what it printed.
    fn conclude(
        &mut self,
        finished: &Finished,
        mut judged: Judged,
        board: Board,
        row: &mut Row,
    ) -> Result<(), Stopped> {
        let is_silent = !judged.has_answer && finished.errors.trim().is_empty();
        let means_no_solution = judged.rightly_has_none || judged.mark == Mark::Pass && is_silent;
        let how_it_ended = match finished.ending {
            Ending::Stopped => return Err(Stopped),
            // A status of its own is one way to say that there is no solution.
            Ending::Exited(status)
                if status.success() || status.code().is_some() && means_no_solution =>
            {
                self.evidence.append(&mut judged.evidence);
                row.mark = judged.mark;
                row.detail = judged.detail;
                if judged.mark == Mark::Unreadable
                    || finished.output.trim().is_empty() && judged.mark == Mark::Fail
                {
                    row.detail.push_str(&end_of_errors(finished));
                }
                return Ok(());
            }
            Ending::Exited(status) if judged.mark == Mark::Pass && judged.has_answer => {
                format!("Its answer is right, but it ended with {status}.")
            }
            Ending::Exited(status) => {
                let advice = self.test.advice_on_size(&finished.errors);
                format!("It ended with {status}.{advice}")
            }
            Ending::OutOfTime => {
                let limit = short_duration(self.test.time_limit.as_secs_f64());
                format!("It was still running after {limit}.")
            }
            Ending::TooMuchOutput => {
                format!("It printed more than {} MiB.", MOST_OUTPUT_BYTES >> 20)
            }
        };
        row.detail = how_it_ended + &end_of_errors(finished);
        if let Ending::Exited(_) = finished.ending {
            // What came before a crash is not all that it meant to print.
            judged.evidence.retain(|seen| {
                seen.log
                    .as_ref()
                    .is_some_and(|log| log.tries_a_wrong_square)
            });
            self.evidence.append(&mut judged.evidence);
        } else {
            row.mark = Mark::Timeout;
            let seen = judged
                .evidence
                .pop()
                .unwrap_or_else(|| Evidence::of_nothing(board, Outcome::Endless));
            self.evidence.push(seen.cut_short());
        }
        Ok(())
    }

    fn judge_output(
        &mut self,
        text: &str,
        board: &Board,
        options: ReadOptions,
    ) -> Result<Judged, Stopped> {
        self.progress.check()?;
        let reading = match notation::read(text, options, self.progress) {
            Ok(reading) => reading,
            Err(TextError::Stopped) => return Err(Stopped),
            Err(error) => return self.judge_unread(text, &error, board),
        };
        let report = judge(
            &reading,
            text,
            Missing::ForbidAmongSeveral,
            &mut self.counter,
            self.progress,
        )?;
        if report.depends_on_base(&reading) {
            return Ok(Judged::without_evidence(
                Mark::Unreadable,
                as_sentence(BASE_IN_DOUBT),
            ));
        }
        let runs: Vec<&RunReport> = report.runs.iter().collect();
        let Some(own) = runs.iter().find(|run| run.board.size() == board.size()) else {
            let size = runs.first().map_or(board, |run| &run.board).size();
            let detail = format!(
                "It answers for size {}, which was not asked for.",
                grouped(size)
            );
            return Ok(Judged::without_evidence(Mark::Fail, detail));
        };
        let Row { mark, detail, .. } = Row::of_runs("", board.size(), &runs);
        let counts_none = own
            .claims
            .count
            .as_ref()
            .is_some_and(|count| count.digits == "0");
        Ok(Judged {
            mark,
            detail,
            evidence: diagnosis::gather(&reading, &report),
            has_answer: true,
            rightly_has_none: mark == Mark::Pass && (own.claims.of_no_solution > 0 || counts_none),
        })
    }

    /// A program that prints each solution rightly prints none where there is none.
    fn judge_unread(
        &self,
        text: &str,
        error: &TextError,
        board: &Board,
    ) -> Result<Judged, Stopped> {
        let is_blank = text.trim().is_empty();
        let wants_boards = !matches!(self.test.options.task, Some(Task::Count | Task::Log));
        let has_solution = solve::solve(board, Pick::Any, self.progress)?
            .into_solution()
            .is_some();
        let is_rightly_silent = error.is_for_want_of_a_board() && wants_boards && !has_solution;
        if !is_rightly_silent && !is_blank {
            return Ok(Judged::without_evidence(
                Mark::Unreadable,
                as_sentence(error),
            ));
        }
        let mut judged = if is_rightly_silent {
            let detail = "It printed no board, and this size has none.";
            Judged::without_evidence(Mark::Pass, detail.to_owned())
        } else {
            Judged::without_evidence(Mark::Fail, "It printed nothing.".to_owned())
        };
        if wants_boards {
            let outcome = if is_rightly_silent {
                Outcome::Right
            } else {
                Outcome::Wrong
            };
            judged
                .evidence
                .push(Evidence::of_silence(board.clone(), outcome));
        }
        Ok(judged)
    }
}

impl Judged {
    fn without_evidence(mark: Mark, detail: String) -> Self {
        Self {
            mark,
            detail,
            evidence: Vec::new(),
            has_answer: false,
            rightly_has_none: false,
        }
    }
}

/// Output that was cut off ends within a line, or within a board.
fn part_to_read(finished: &Finished) -> &str {
    let output = &finished.output;
    if let Ending::Exited(_) = finished.ending {
        return output;
    }
    let start = &output[..output.floor_char_boundary(START_BYTES)];
    let last_gap = start.rfind("\n\n").filter(|&at| at > start.len() / 2);
    &start[..last_gap.or(start.rfind('\n')).unwrap_or(0)]
}

/// A sentence to add to another, or nothing.
fn end_of_errors(finished: &Finished) -> String {
    const MOST_LINES: usize = 3;
    const MOST_CHARACTERS: usize = 120;
    // Java and JavaScript put the calls after the message, and Python underlines its code.
    let says_something =
        |line: &&str| !line.starts_with("at ") && line.contains(char::is_alphanumeric);
    let lines = finished
        .errors
        .lines()
        .map(str::trim)
        .filter(says_something);
    let mut last_lines: Vec<String> = Vec::new();
    for line in lines.rev().take(MOST_LINES) {
        let start: String = line.chars().take(MOST_CHARACTERS).collect();
        last_lines.push(notation::without_colours(&start).into_owned());
    }
    if last_lines.is_empty() {
        return String::new();
    }
    last_lines.reverse();
    format!(" Standard error ends: {}", last_lines.join(" / "))
}
