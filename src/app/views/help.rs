//! The Help window: the rules, and every key.

use eframe::egui::{Grid, Id, Modal, RichText, ScrollArea, Ui};

use super::Screen;
use crate::app::keys::{self, Shortcut};
use crate::app::theme::{self, Palette};
use crate::app::widgets::{Button, note_ui, section_ui};

const ON_THE_BOARD: [(&str, &str); 8] = [
    ("Place or remove", "Click, Enter"),
    ("Block or unblock", "Right-click, Shift+Enter"),
    ("Move a piece", "Drag it, Shift+arrows"),
    ("Move the cursor", "Arrows"),
    ("Zoom", "Wheel, pinch"),
    ("Pan", "Drag a square"),
    ("Copy, paste", if cfg!(target_os = "macos") { "Cmd+C, Cmd+V" } else { "Ctrl+C, Ctrl+V" }),
    ("Next control", "Tab"),
];

fn table_ui(ui: &mut Ui, name: &str, rows: impl Iterator<Item = (&'static str, String)>) {
    section_ui(ui, name);
    Grid::new(name).min_row_height(17.0).spacing([14.0, 2.0]).show(ui, |ui| {
        for (what, keys) in rows {
            ui.label(RichText::new(what).font(theme::regular(13.0)));
            ui.label(RichText::new(keys).font(theme::regular(13.0)).color(Palette::of(ui).muted));
            ui.end_row();
        }
    });
}

impl Screen<'_> {
    pub(super) fn help_ui(&mut self, ui: &Ui) {
        if !self.view.help_open {
            return;
        }
        let (ctx, room) = (ui.ctx(), ui.content_rect().size());
        let row = |&(shortcut, name, _): &(Shortcut, &'static str, _)| {
            (name, shortcut.keys(ctx).collect::<Vec<_>>().join(", "))
        };
        let modal = Modal::new(Id::unique("help")).frame(eframe::egui::Frame::popup(ui.style()).inner_margin(20)).show(ctx, |ui| {
            ui.set_width((room.x - 80.0).clamp(100.0, 740.0));
            ui.heading("N-Queens");
            ui.label("Put one piece in every row so that no two attack each other. Rooks attack along rows and columns, and queens along diagonals too.");
            let height = (room.y - 230.0).max(40.0);
            ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
                ui.columns_const(|[left, right]| {
                    table_ui(left, "On the board", ON_THE_BOARD.into_iter().map(|(what, keys)| (what, keys.to_owned())));
                    table_ui(left, "While watching", keys::PLAYBACK.iter().map(row));
                    table_ui(right, "Anywhere", keys::GENERAL.iter().map(row));
                });
            });
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                let closed = Button::small(ui, "Close").primary().clicked(ui);
                note_ui(ui, concat!("Version ", env!("CARGO_PKG_VERSION"), ". Run \"nqueens --help\" for the command line."));
                closed
            })
        });
        self.view.help_open = !modal.inner.inner && !modal.should_close();
    }
}
