//! The dialog that starts a puzzle, and its menu.

use eframe::egui::{Response, Slider, TextEdit, Ui};

use super::{Action, Puzzles};
use crate::app::common::Outbox;
use crate::app::theme::Palette;
use crate::app::widgets::{
    Button, dialog_ui, focus_by_default, is_entered, menu_command_ui, note_ui, section_ui,
    segmented_ui, slider_ui, tinted_note_ui,
};
use crate::explore::{BadCode, Difficulty, Puzzle};
use crate::words::as_sentence;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

pub struct PuzzleDialog {
    is_open: bool,
    rows: u32,
    difficulty: Difficulty,
    code: String,
    /// Why the code was refused. The code stays in its field, to be mended.
    refusal: Option<BadCode>,
}

impl Default for PuzzleDialog {
    fn default() -> Self {
        Self {
            is_open: false,
            rows: 8,
            difficulty: Difficulty::Easy,
            code: String::new(),
            refusal: None,
        }
    }
}

impl PuzzleDialog {
    pub fn menu_ui(&mut self, ui: &mut Ui, puzzles: &Puzzles, out: &mut impl Outbox<Action>) {
        if menu_command_ui(ui, "Puzzle of the day") {
            out.act(Action::MakeDaily);
        }
        if menu_command_ui(ui, "New puzzle…") {
            self.is_open = true;
        }
        if let Some(code) = puzzles.games.to_continue()
            && menu_command_ui(ui, "Continue the last puzzle")
        {
            out.act(Action::OpenCode(code.to_owned()));
        }
    }

    pub fn ui(&mut self, ui: &Ui, out: &mut impl Outbox<Action>) {
        if !self.is_open {
            return;
        }
        let is_dismissed = dialog_ui(ui, "New puzzle", 340.0, |ui| {
            self.new_puzzle_ui(ui, out);
            self.code_ui(ui, out);
            ui.add_space(6.0);
            if Button::small(ui, "Cancel").clicked(ui) {
                self.is_open = false;
            }
        });
        if is_dismissed {
            self.is_open = false;
        }
    }

    fn new_puzzle_ui(&mut self, ui: &mut Ui, out: &mut impl Outbox<Action>) {
        note_ui(
            ui,
            "A board with some queens given, and just one way to finish it.",
        );
        section_ui(ui, &format!("{} rows", self.rows));
        let slider = Slider::new(&mut self.rows, Puzzle::SIZES);
        slider_ui(ui, slider, "Rows", ui.available_width());
        let options = DIFFICULTIES.map(|difficulty| (difficulty, difficulty.name()));
        if let Some(difficulty) = segmented_ui(ui, self.difficulty, &options) {
            self.difficulty = difficulty;
        }
        // Room for the longest, so that the button stays where it is.
        ui.vertical(|ui| {
            ui.set_min_height(32.0);
            note_ui(ui, self.difficulty.explanation());
        });
        let start = ui.add(Button::new("Start").primary());
        focus_by_default(&start);
        if start.clicked() {
            out.act(Action::Make {
                rows: self.rows,
                difficulty: self.difficulty,
            });
            self.is_open = false;
        }
    }

    fn code_ui(&mut self, ui: &mut Ui, out: &mut impl Outbox<Action>) {
        section_ui(ui, "Or enter a code");
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.code)
                .hint_text("NQ1-…")
                .margin(5)
                .desired_width(ui.available_width() - 62.0);
            let field = ui.add(field).accessible_name("Puzzle code");
            if field.changed() {
                self.refusal = None;
            }
            let open = Button::small(ui, "Open").enabled(!self.code.is_empty());
            if open.clicked(ui) || is_entered(ui, &field) {
                self.submit_code(&field, out);
            }
        });
        if let Some(refusal) = self.refusal {
            tinted_note_ui(ui, as_sentence(refusal), Palette::of(ui).bad);
        }
    }

    fn submit_code(&mut self, field: &Response, out: &mut impl Outbox<Action>) {
        match Puzzle::from_code(&self.code) {
            Ok(puzzle) => {
                out.act(Action::Open(puzzle));
                self.code.clear();
                self.is_open = false;
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                field.request_focus();
            }
        }
    }
}
