//! The boards of a checked text, as a list: for each size the faulty ones, the missing ones, and
//! then all of them in order.

use eframe::egui::Ui;

use crate::app::checking::Action;
use crate::app::common::{Effect, NewDocument, Outbox, Situation};
use crate::app::theme::Palette;
use crate::app::widgets::{ListRow, LongList, note_ui};
use crate::board::{Position, Wording};
use crate::check::{Report, RunReport, Standing};
use crate::explain;
use crate::notation::{Format, Reading};
use crate::words::grouped;

const MOST_COLUMNS_SHOWN: u32 = 12;

struct Entry {
    position: Position,
    name: String,
    remark: String,
    is_good: bool,
}

fn rows_of(run: &RunReport) -> usize {
    run.faults.len() + run.missing.len() + run.entries.len()
}

/// One board needs no list.
pub fn has_several(report: &Report) -> bool {
    let boards_of = |run: &RunReport| run.entries.len() + run.missing.len();
    report.runs.iter().map(boards_of).sum::<usize>() > 1
}

pub fn entries_ui(
    ui: &mut Ui,
    reading: &Reading,
    report: &Report,
    situation: &Situation,
    out: &mut impl Outbox<Action>,
) {
    let palette = Palette::of(ui);
    if report
        .runs
        .iter()
        .any(|run| rows_of(run) > run.entries.len())
    {
        note_ui(ui, "Problems first, then the whole list in order.");
    }
    let list = LongList {
        name: "the entries",
        rows: report.runs.iter().map(rows_of).sum::<usize>() as u64,
        row_height: 28.0,
    };
    list.show(ui, |ui, row, rect| {
        let Some(entry) = entry_in_row(row as usize, reading, report, situation.wording()) else {
            return;
        };
        let fill = if entry.position == situation.position {
            palette.accent_wash
        } else if entry.is_good {
            palette.control
        } else {
            palette.bad_wash
        };
        let row_widget = ListRow {
            name: &entry.name,
            remark: &entry.remark,
            fill,
        };
        if row_widget.ui(ui, row, rect).clicked() {
            out.ask(Effect::Load(NewDocument::new(entry.position)));
        }
    });
}

fn entry_in_row(
    mut row: usize,
    reading: &Reading,
    report: &Report,
    wording: Wording,
) -> Option<Entry> {
    for run in &report.runs {
        if row >= rows_of(run) {
            row -= rows_of(run);
            continue;
        }
        let faults = run.faults.len();
        let problems = faults + run.missing.len();
        let mut entry = if row < faults {
            listed(run.faults[row] as usize, run, reading, report, wording)
        } else if row < problems {
            missing(row - faults, run, reading)
        } else {
            listed(row - problems, run, reading, report, wording)
        };
        if report.runs.len() > 1 {
            entry.name = format!("Size {}, {}", run.board.size(), entry.name.to_lowercase());
        }
        return Some(entry);
    }
    None
}

fn listed(
    place: usize,
    run: &RunReport,
    reading: &Reading,
    report: &Report,
    wording: Wording,
) -> Entry {
    let index = run.entries[place] as usize;
    let position = reading.position(&reading.items[index]);
    let standing = report.standings[index];
    let remark = match (standing, position.board.first_conflict()) {
        (Standing::Conflict, Some(conflict)) => {
            format!("conflict on {}", wording.line(conflict.line))
        }
        (Standing::Repeats(first), _) => {
            let place = run.entries.partition_point(|&entry| entry < first);
            format!("repeats entry {}", grouped(place + 1))
        }
        _ => explain::standing(standing).to_owned(),
    };
    Entry {
        position,
        name: format!("Entry {}", grouped(place + 1)),
        remark,
        is_good: !standing.is_fault(),
    }
}

fn missing(place: usize, run: &RunReport, reading: &Reading) -> Entry {
    let position = Position {
        board: run.board.clone(),
        solution: Some(run.missing[place].clone()),
    };
    let mut remark = String::new();
    if run.board.size().get() <= MOST_COLUMNS_SHOWN {
        let columns = Format::list_from(reading.base()).text(&position);
        remark.push_str(columns.trim_end());
    }
    Entry {
        position,
        name: format!("Missing {}", grouped(place + 1)),
        remark,
        is_good: false,
    }
}
