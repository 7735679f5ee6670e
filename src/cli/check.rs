//! `nqueens check`

use std::io::{self, Write};

use super::advice::explainer;
use super::args::CheckArgs;
use super::failure::{Answer, Failure};
use super::load::{self, given_board};
use super::terminal::Terminal;
use crate::check::{self, Class, HelperCall, Missing, Refusal, Report, Verdict};
use crate::explain;
use crate::notation::{self, Reading};
use crate::platform::files;
use crate::words::{as_sentence, printable};

/// A longer line is cut, so that the explanations stay in one column.
const LINE_WIDTH: usize = 60;

pub fn run(args: &CheckArgs, terminal: &Terminal, out: &mut impl Write) -> Result<Answer, Failure> {
    let mut options = args.reading.options(args.pieces.chosen());
    options.task = args.task;
    let given = args.board.as_ref().map(|path| given_board(path, options));
    let given = given.transpose()?;
    if let Some(given) = &given {
        options.size = Some(given.size());
        options.piece = Some(given.piece());
    }
    let missing = if args.all {
        Missing::Forbid
    } else {
        Missing::Allow
    };
    let file = match &args.files[..] {
        [only] if args.report.is_none() && !files::is_folder(only) => only,
        _ if args.explain => return Err(Failure::ExplainsOneFile),
        paths => {
            let class = Class {
                paths: paths.to_vec(),
                options,
                missing,
                given,
            };
            return super::class::run(&class, args.report, terminal, out);
        }
    };
    let text = files::read_text(file).map_err(|error| Failure::in_file(file, error))?;
    if check::is_source_code(Some(file), &text) {
        return Err(Failure::in_file(file, Refusal::SourceCode));
    }
    let reading = match load::read(&text, options) {
        Ok(reading) => reading,
        Err(refusal) if refusal.is_failure_to_answer(options) => {
            writeln!(out, "{}", as_sentence(explainer().refusal(&refusal)))?;
            return Ok(Answer::No);
        }
        Err(refusal) => return Err(Failure::in_file(file, refusal)),
    };
    let text = notation::without_colours(&text);
    let report = terminal.with_progress(|progress| {
        check::check(&reading, &text, missing, given.as_ref(), progress)
    })?;
    if report.depends_on_base(&reading) {
        return Err(Failure::in_file(file, Refusal::BaseInDoubt));
    }
    if args.explain {
        explain_lines(out, &text, &reading, &report)?;
        explain_helpers(out, &reading, &report)?;
    }
    for (run, finding) in report.findings() {
        writeln!(out, "{}", explainer().line_of(&report, run, finding))?;
    }
    for diagnosis in &report.diagnoses {
        writeln!(out, "{}", explainer().diagnosis(diagnosis))?;
    }
    Ok(match report.verdict() {
        Verdict::Pass => Answer::Yes,
        Verdict::Fail => Answer::No,
        Verdict::Undecided => Answer::Undecided,
    })
}

/// Prints each line of the text with what it was read as.
fn explain_lines(
    out: &mut impl Write,
    text: &str,
    reading: &Reading,
    report: &Report,
) -> io::Result<()> {
    for (index, line) in notation::lines(text).enumerate() {
        if line.is_blank() {
            continue;
        }
        let mut meanings = Vec::new();
        for item in reading.items_within(line.span) {
            let is_carried_on = reading.items[item].span.start() < line.span.start();
            meanings.push(if is_carried_on {
                "…".to_owned()
            } else {
                explainer().item(&reading.items[item], report.standings[item])
            });
        }
        meanings.dedup_by(|later, earlier| later == "…" && earlier == "…");
        if meanings.is_empty() {
            meanings.push("passed over".to_owned());
        }
        let start: String = line.text.chars().take(LINE_WIDTH).collect();
        let shown = printable(&start);
        writeln!(
            out,
            "{:>5}  {shown:<LINE_WIDTH$}  {}",
            index + 1,
            meanings.join("; ")
        )?;
    }
    writeln!(out)
}

/// If the text has just one board, prints what each conflict helper should return for it.
fn explain_helpers(out: &mut impl Write, reading: &Reading, report: &Report) -> io::Result<()> {
    let mut answers = report.runs.iter().flat_map(|run| &run.entries);
    let (Some(&only), None) = (answers.next(), answers.next()) else {
        return Ok(());
    };
    let position = reading.position(&reading.items[only as usize]);
    let size = position.board.size();
    if size.get() > HelperCall::MOST_ROWS {
        return writeln!(out, "{}\n", explain::helpers_limit());
    }
    for call in HelperCall::all(size, &position.squares()) {
        writeln!(out, "{call}")?;
    }
    writeln!(out)
}
