//! The dialog that starts a puzzle, and the card of the one that is open.

use eframe::egui::{Frame, Id, Key, Modal, RichText, Slider, TextEdit, Ui};

use super::Screen;
use crate::app::action::Action;
use crate::app::theme::{self, Palette};
use crate::app::widgets::{Button, card_ui, note_ui, section_ui, segmented_ui};
use crate::explore::{Level, Puzzle};

pub struct PuzzleDialog {
    pub open: bool,
    size: u32,
    level: Level,
    code: String,
}

impl Default for PuzzleDialog {
    fn default() -> Self {
        Self { open: false, size: 8, level: Level::Easy, code: String::new() }
    }
}

impl Screen<'_> {
    pub(super) fn puzzle_dialog_ui(&mut self, ui: &Ui) {
        let dialog = &mut self.view.puzzle;
        if !dialog.open {
            return;
        }
        let modal = Modal::new(Id::unique("puzzle"))
            .frame(Frame::popup(ui.style()).inner_margin(18))
            .show(ui, |ui| {
                ui.set_width(320.0);
                ui.heading("New puzzle");
                ui.spacing_mut().slider_width = 210.0;
                ui.add(Slider::new(&mut dialog.size, Puzzle::SIZES).text("rows"));
                let levels =
                    [Level::Easy, Level::Medium, Level::Hard].map(|level| (level, level.name()));
                dialog.level = segmented_ui(ui, dialog.level, &levels).unwrap_or(dialog.level);
                note_ui(ui, dialog.level.explanation());
                let started = Button::new("Start")
                    .primary()
                    .clicked(ui)
                    .then_some(Action::NewPuzzle(dialog.size, dialog.level));
                section_ui(ui, "Or enter a code");
                let field = ui.add(
                    TextEdit::singleline(&mut dialog.code)
                        .hint_text("NQ1-…")
                        .desired_width(f32::INFINITY)
                        .margin(6),
                );
                let entered = field.accessible_name("Puzzle code").lost_focus()
                    && ui.input(|input| input.key_pressed(Key::Enter));
                started.or(entered.then(|| Action::OpenPuzzle(std::mem::take(&mut dialog.code))))
            });
        dialog.open = modal.inner.is_none() && !modal.should_close();
        self.actions.extend(modal.inner);
    }

    pub(super) fn puzzle_card_ui(&mut self, ui: &mut Ui) {
        let (Some(puzzle), palette) = (self.state.puzzle(), Palette::of(ui)) else { return };
        card_ui(ui, palette.control, |ui| {
            let (solved, colour) = if self.state.is_solved_by_hand() {
                (": solved!", palette.good)
            } else {
                ("", palette.text)
            };
            ui.label(
                RichText::new(format!("{} puzzle{solved}", puzzle.level.name()))
                    .font(theme::bold(14.0))
                    .color(colour),
            );
            note_ui(ui, puzzle.code());
            let mut with_aids = self.state.puzzling.with_aids;
            if ui
                .checkbox(&mut with_aids, "Allow aids")
                .on_hover_text("Dead ends, solutions per square and the gallery")
                .changed()
            {
                self.act(Action::AllowAids(with_aids));
            }
            ui.horizontal(|ui| {
                if Button::small(ui, "Copy code").clicked(ui) {
                    ui.copy_text(puzzle.code());
                }
                if Button::small(ui, "Leave").hint("Unlock the board").clicked(ui) {
                    self.act(Action::LeavePuzzle);
                }
            });
        });
        ui.add_space(6.0);
    }
}
