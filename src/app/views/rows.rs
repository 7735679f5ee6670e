//! The rows of a solution, as a list of any length.

use eframe::egui::Ui;

use super::Screen;
use crate::app::board_view::Look;
use crate::app::keys::Shortcut;
use crate::app::theme::Palette;
use crate::app::widgets::{Button, LongList, heading_ui, list_row_ui};
use crate::board::{Solution, Square};
use crate::search;

impl Screen<'_> {
    pub(super) fn rows_ui(&mut self, ui: &mut Ui, solution: &Solution) {
        let (board, palette) = (self.state.board(), Palette::of(ui));
        if board.size().get() <= search::MAX_SIZE {
            if Button::new("Watch a search find one").clicked(ui) {
                self.invoke(ui, Shortcut::Watch);
            }
            ui.add_space(6.0);
        }
        heading_ui(ui, "The solution, row by row");
        let list = LongList {
            name: "the solution's rows",
            rows: board.size().get().into(),
            row_height: 28.0,
        };
        list.show(ui, |ui, row, rect| {
            let square = Square::new(row as u32, solution.columns()[row as usize]);
            let (remark, fill) = if board.has_piece(square) {
                ("yours", palette.control)
            } else {
                ("", palette.accent_wash)
            };
            if list_row_ui(ui, row, rect, [&square.to_string(), remark], fill).clicked() {
                self.view.board.look = Some(Look::At(square));
            }
        });
    }
}
