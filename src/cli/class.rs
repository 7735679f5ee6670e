//! `nqueens check` with several files, a folder or `--report`

use std::io::{self, Write};

use super::advice::explainer;
use super::failure::{Answer, Failure};
use super::terminal::{Terminal, note};
use crate::board::Size;
use crate::check::{Class, Grade, GradedFile, Record, ReportFormat};
use crate::explain;
use crate::platform::files;
use crate::words::printable;

/// A longer name pushes the rest of its own line along, and no other.
const WIDEST_NAME: usize = 48;

pub fn run(
    class: &Class,
    format: Option<ReportFormat>,
    terminal: &Terminal,
    out: &mut impl Write,
) -> Result<Answer, Failure> {
    let mut graded = Vec::new();
    terminal.with_progress(|progress| {
        class.grade(progress, |mut batch| {
            graded.append(&mut batch);
            Ok(())
        })
    })?;
    let rows = || graded.iter().flat_map(|file| &file.rows);
    let passed = graded.iter().filter(|file| file.passes()).count();
    let summary = explain::summary(passed, graded.len(), "file");
    match format {
        Some(format) => {
            let records: Vec<Record> = rows().map(|row| explainer().record(row)).collect();
            out.write_all(format.text(&records).as_bytes())?;
            note(summary);
        }
        None => {
            print_table(&graded, out)?;
            writeln!(out, "{summary}")?;
        }
    }
    // One file has the same status with a report as without.
    let is_one_file = matches!(&class.paths[..], [only] if !files::is_folder(only));
    let has_failure = rows().any(|row| row.grade == Grade::Fail);
    Ok(if passed == graded.len() {
        Answer::Yes
    } else if is_one_file && !has_failure {
        Answer::Undecided
    } else {
        Answer::No
    })
}

fn print_table(graded: &[GradedFile], out: &mut impl Write) -> io::Result<()> {
    let names = graded.iter().map(|file| file.rows[0].name.as_str());
    let table = GradeTable::start(names, out)?;
    for file in graded {
        for row in &file.rows {
            let size = row.size.map(Size::get);
            let detail = explainer().detail(row);
            table.print_row(&row.name, size, row.grade, &detail, out)?;
        }
        let diagnosed = file.rows.iter().find(|row| !row.diagnoses.is_empty());
        for diagnosis in diagnosed.iter().flat_map(|row| &row.diagnoses) {
            writeln!(out, "{}", explainer().diagnosis(diagnosis))?;
        }
    }
    Ok(())
}

/// Prints the grades of a class, be they for files or for submissions.
pub struct GradeTable {
    name_width: usize,
}

impl GradeTable {
    /// Prints the heading, with room for these names.
    pub fn start<'a>(
        names: impl Iterator<Item = &'a str>,
        out: &mut impl Write,
    ) -> io::Result<Self> {
        let longest = names.map(|name| name.chars().count()).max().unwrap_or(0);
        let name_width = longest.clamp("Name".len(), WIDEST_NAME);
        writeln!(out, "{:<name_width$}  Size  Verdict     Detail", "Name")?;
        Ok(Self { name_width })
    }

    pub fn print_row(
        &self,
        name: &str,
        size: Option<u32>,
        grade: Grade,
        detail: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let width = self.name_width;
        let name = printable(name);
        let size = size.map(|size| size.to_string()).unwrap_or_default();
        let detail = printable(detail);
        writeln!(out, "{name:<width$}  {size:>4}  {grade:<10}  {detail}")
    }
}
