//! `nqueens test PATH` and `nqueens test --class FOLDER`

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::advice::explainer;
use super::args::TestArgs;
use super::class::GradeTable;
use super::failure::{Answer, Failure};
use super::terminal::{Terminal, note};
use super::test::{print_heading, print_row};
use crate::check::{Grade, Outcome, Record, SourceTest, Submission};
use crate::explain;
use crate::platform::{files, process};
use crate::words::printable;

pub fn run(args: &TestArgs, terminal: &Terminal, out: &mut impl Write) -> Result<Answer, Failure> {
    let test = SourceTest {
        submissions: submissions(args)?,
        function: args.function.clone(),
        sizes: args.sizes.clone(),
        time_limit: args.timeout,
        options: args.options(),
        always_follows: args.follow,
        edited: None,
        shown: None,
    };
    if let Some(warning) = explain::confinement_warning(process::confinement()) {
        note(warning);
    }
    terminal.stop_gently_on_any_signal();
    let mut outcomes = BTreeMap::new();
    terminal.with_progress(|progress| {
        test.run(progress, |place, outcome| {
            outcomes.insert(place, outcome);
            Ok(())
        })
    })?;
    let outcomes: Vec<Outcome> = outcomes.into_values().collect();

    let is_class = args.class.is_some();
    if let Some(format) = args.report {
        let records: Vec<Record> = outcomes
            .iter()
            .flat_map(|outcome| explainer().records(outcome))
            .collect();
        out.write_all(format.text(&records).as_bytes())?;
        print_summary(&outcomes, is_class, &mut io::stderr()).ok();
    } else if is_class {
        print_records(&outcomes, out)?;
        print_summary(&outcomes, is_class, out)?;
    } else {
        print_summary(&outcomes, is_class, out)?;
        print_parts(&outcomes[0], out)?;
    }
    Ok(match outcomes.iter().map(Outcome::grade).min() {
        Some(Grade::Pass) => Answer::Yes,
        Some(Grade::Unreadable) if !is_class => Answer::Undecided,
        _ => Answer::No,
    })
}

fn submissions(args: &TestArgs) -> Result<Vec<Submission>, Failure> {
    if let Some(folder) = &args.class {
        let class = Submission::at(folder.clone());
        return class
            .entries()
            .map_err(|error| Failure::in_file(folder, error));
    }
    let path = args.path.clone().unwrap_or_default();
    files::find(&path).map_err(|error| Failure::in_file(&path, error))?;
    Ok(vec![Submission::at(path)])
}

/// A line for each submission.
fn print_summary(outcomes: &[Outcome], is_class: bool, out: &mut impl Write) -> io::Result<()> {
    for outcome in outcomes {
        let line = format!("{}: {}", outcome.name, explainer().headline(outcome));
        writeln!(out, "{}", printable(&line))?;
    }
    if is_class {
        let passed = outcomes
            .iter()
            .filter(|outcome| outcome.grade() == Grade::Pass)
            .count();
        writeln!(
            out,
            "{}",
            explain::summary(passed, outcomes.len(), "submission")
        )?;
    }
    Ok(())
}

fn print_parts(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let Ok(tested) = &outcome.result else {
        return Ok(());
    };
    if let Some(followed) = &tested.followed {
        writeln!(out, "{}", printable(&explainer().followed(followed)))?;
    }
    for part in &tested.parts {
        writeln!(
            out,
            "\nTested as {}.",
            printable(&explain::usage_of(tested, part))
        )?;
        print_heading(out)?;
        for size in &part.sizes {
            print_row(size, out)?;
        }
        for line in explainer().conclusion(&part.conclusion) {
            writeln!(out, "{line}")?;
        }
    }
    if let Some(helpers) = &tested.helpers {
        writeln!(out, "\n{}", explainer().helper_lines(helpers).join("\n"))?;
    }
    Ok(())
}

fn print_records(outcomes: &[Outcome], out: &mut impl Write) -> io::Result<()> {
    let names = outcomes.iter().map(|outcome| outcome.name.as_str());
    let table = GradeTable::start(names, out)?;
    for outcome in outcomes {
        for row in explainer().records(outcome) {
            table.print_row(&row.name, row.size, row.verdict, &row.detail, out)?;
        }
    }
    writeln!(out)
}
