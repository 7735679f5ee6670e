mod claims;
mod diagnosis;
mod generated;
mod layout;
mod lists;
mod logs;
mod prompts;
mod students;

use super::counter::Counter;
use super::{Missing, Report, Verdict, check, judge};
use crate::board::Size;
use crate::explain::Explainer;
use crate::notation::{self, ReadOptions, Task, TextError};
use crate::progress::Progress;

fn try_check(text: &str, options: ReadOptions, missing: Missing) -> Result<Report, TextError> {
    let progress = Progress::default();
    let reading = notation::read(text, options, &progress)?;
    Ok(judge(
        &reading,
        text,
        missing,
        None,
        &mut Counter::default(),
        &progress,
    )
    .unwrap())
}

#[track_caller]
fn report(text: &str, options: ReadOptions) -> Report {
    try_check(text, options, Missing::Allow).unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

fn of_size(n: u32) -> ReadOptions {
    ReadOptions {
        size: Some(Size::new(n).unwrap()),
        ..ReadOptions::default()
    }
}

fn with_task(task: Task) -> ReadOptions {
    ReadOptions {
        task: Some(task),
        ..ReadOptions::default()
    }
}

fn words(report: &Report) -> String {
    let lines: Vec<String> = report
        .findings()
        .map(|(run, finding)| Explainer::plain().line_of(report, run, finding))
        .collect();
    lines.join("\n")
}

#[track_caller]
fn assert_verdict(text: &str, options: ReadOptions, verdict: Verdict, said: &str) {
    let report = report(text, options);
    let words = words(&report);
    assert_eq!(report.verdict(), verdict, "{words}\nin\n{text}");
    assert!(words.contains(said), "{words}\nin\n{text}");
}

#[track_caller]
fn assert_passes(text: &str, said: &str) {
    assert_verdict(text, ReadOptions::default(), Verdict::Pass, said);
}

#[track_caller]
fn assert_fails(text: &str, said: &str) {
    assert_verdict(text, ReadOptions::default(), Verdict::Fail, said);
}

fn joined(columns: &[u32], separator: &str) -> String {
    let numbers: Vec<String> = columns.iter().map(u32::to_string).collect();
    numbers.join(separator)
}

fn lines_of(lists: &[Vec<u32>]) -> String {
    let lines: Vec<String> = lists.iter().map(|columns| joined(columns, " ")).collect();
    lines.join("\n")
}
