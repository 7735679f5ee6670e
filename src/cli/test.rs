//! `nqueens test -- COMMAND`

use std::io::{self, Write};

use super::advice::explainer;
use super::args::TestArgs;
use super::failure::{Answer, Failure};
use super::load::given_board;
use super::terminal::{Terminal, note};
use crate::check::{GivenBoard, Grade, ProgramTest, TestedSize};
use crate::explain;
use crate::words::{printable, short_duration};

pub fn run(args: &TestArgs, terminal: &Terminal, out: &mut impl Write) -> Result<Answer, Failure> {
    let options = args.options();
    let mut boards = Vec::new();
    for path in &args.board {
        let board = given_board(path, options)?;
        boards.push(GivenBoard {
            board,
            file: path.display().to_string(),
        });
    }
    let test = ProgramTest {
        boards,
        command: args.command.clone(),
        folder: None,
        sizes: args.sizes.clone().unwrap_or(ProgramTest::USUAL_SIZES),
        time_limit: args.timeout,
        allows_any_status: args.any_status,
        options,
    };
    terminal.stop_gently_on_any_signal();
    let has_table = args.report.is_none();
    if has_table {
        print_heading(out)?;
    }
    let mut rows = Vec::new();
    let mut written = Ok(());
    let conclusion = test.run(&terminal.without_progress(), |tested| {
        if has_table && written.is_ok() {
            written = print_row(&tested, out);
        }
        rows.push(tested.row);
        Ok(())
    })?;
    written?;

    let passed = rows.iter().filter(|row| row.grade == Grade::Pass).count();
    let noun = if args.board.is_empty() {
        "size"
    } else {
        "board"
    };
    let mut closing_lines = vec![explain::summary(passed, rows.len(), noun)];
    closing_lines.extend(explainer().conclusion(&conclusion));
    let closing = closing_lines.join("\n");
    match args.report {
        Some(format) => {
            let mut records = Vec::new();
            for row in &mut rows {
                row.note_diagnoses(&conclusion.diagnoses);
                records.push(explainer().record(row));
            }
            out.write_all(format.text(&records).as_bytes())?;
            note(closing);
        }
        None => writeln!(out, "{closing}")?,
    }
    Ok(if passed == rows.len() {
        Answer::Yes
    } else {
        Answer::No
    })
}

pub fn print_heading(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Size  {:<10}  {:>7}  Detail", "Verdict", "Time")
}

/// At once, since the next size may take seconds.
pub fn print_row(tested: &TestedSize, out: &mut impl Write) -> io::Result<()> {
    let row = &tested.row;
    let size = row.size.map(|size| size.to_string()).unwrap_or_default();
    let time = short_duration(tested.time.as_secs_f64());
    let detail = printable(&explainer().detail(row));
    writeln!(out, "{size:>4}  {:<10}  {time:>7}  {detail}", row.grade)?;
    out.flush()
}
