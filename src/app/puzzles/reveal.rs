//! The question that comes before a puzzle is given away.

use eframe::egui::Ui;

use super::{Action, Puzzles};
use crate::app::common::{Outbox, Shortcut};
use crate::app::widgets::{Button, dialog_ui, focus_by_default, note_ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Giveaway {
    Solution,
    /// What would show a search, which soon finds the solution.
    Search(Shortcut),
}

pub fn question_ui(ui: &Ui, puzzles: &Puzzles, out: &mut impl Outbox<Action>) {
    let (title, yes) = match puzzles.question {
        None => return,
        Some(Giveaway::Solution) => ("Show the solution?", "Show it"),
        Some(Giveaway::Search(_)) => ("Watch a search solve it?", "Watch it"),
    };
    let is_dismissed = dialog_ui(ui, title, 320.0, |ui| {
        note_ui(
            ui,
            "That ends the game: the clock stops, and the time does not count.",
        );
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let keep_playing = ui.add(Button::small(ui, "Keep playing").primary());
            focus_by_default(&keep_playing);
            if keep_playing.clicked() {
                out.act(Action::Answer(false));
            }
            if Button::small(ui, yes).clicked(ui) {
                out.act(Action::Answer(true));
            }
        });
    });
    if is_dismissed {
        out.act(Action::Answer(false));
    }
}
