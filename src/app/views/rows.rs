//! The rows of a solution, as a list of any length.

use eframe::egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use super::Screen;
use crate::app::board_view::Look;
use crate::app::keys::Shortcut;
use crate::app::theme::{self, Palette};
use crate::app::widgets::{Button, LongList, focus_ring_ui, heading_ui};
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
            let (square, rect) = (
                Square::new(row as u32, solution.columns()[row as usize]),
                rect.shrink2(vec2(0.0, 2.0)),
            );
            let response = ui.interact(rect, ui.scope_id().with(row), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, square));
            if response.clicked() {
                self.view.board.look = Some(Look::At(square));
            }
            let yours = board.has_piece(square);
            let fill = if yours { palette.control } else { palette.accent_wash };
            ui.painter().rect_filled(
                rect,
                4,
                if response.hovered() { palette.raised } else { fill },
            );
            let (text, font) = (rect.shrink2(vec2(10.0, 0.0)), theme::regular(13.0));
            ui.painter().text(
                text.left_center(),
                Align2::LEFT_CENTER,
                square,
                font.clone(),
                palette.text,
            );
            if yours {
                ui.painter().text(
                    text.right_center(),
                    Align2::RIGHT_CENTER,
                    "yours",
                    font,
                    palette.muted,
                );
            }
            focus_ring_ui(ui, &response);
        });
    }
}
