//! The rows of a solution, as a list of any length.

use eframe::egui::Ui;

use crate::app::common::{Effect, Outbox, Situation};
use crate::app::theme::Palette;
use crate::app::widgets::{ListRow, LongList, heading_ui};
use crate::board::{Solution, Square};

pub fn rows_ui(
    ui: &mut Ui,
    situation: &Situation,
    solution: &Solution,
    out: &mut impl Outbox<Effect>,
) {
    let board = situation.board();
    heading_ui(ui, "The solution, row by row");
    let palette = Palette::of(ui);
    let list = LongList {
        name: "the solution's rows",
        rows: board.size().get().into(),
        row_height: 28.0,
    };
    list.show(ui, |ui, row, rect| {
        let square = Square::new(row as u32, solution.columns()[row as usize]);
        let is_users = board.has_piece(square);
        let entry = ListRow {
            name: &situation.wording().square(square),
            remark: if is_users { "yours" } else { "" },
            fill: if is_users {
                palette.control
            } else {
                palette.accent_wash
            },
        };
        if entry.ui(ui, row, rect).clicked() {
            out.ask(Effect::LookAt(square));
        }
    });
}
