//! Drives the real window code. It finds squares and controls as a screen reader would.

mod accessibility;
mod autosave;
mod checking;
mod editing;
mod endurance;
mod estimating;
mod exploring;
mod jobs;
mod layout;
mod links;
mod losing_place;
mod motion;
mod pictures;
mod predicting;
mod puzzles;
mod saving;
mod stopping;
mod teaching;
mod touch;
mod waiting;
mod wording;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, Pos2, Role, Ui, UiBuilder};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::common::{Effect, Notice, Shortcut, Tone};
use super::puzzles::Game;
use super::shell::{Action, App, State};
use super::watching::Stage;
use super::{theme, watching};
use crate::board::{Board, Position, Square};
use crate::check::Verdict;
use crate::job::watch::Command;
use crate::platform::dialog::{Question, Reply};
use crate::search::Place;
use crate::store::Settings;

const PUZZLE: &str = include_str!("../../../tests/samples/puzzle-v1.txt");

/// The harness, and the stand-in for the system's file dialogs.
struct Window {
    harness: Harness<'static, Option<App>>,
    dialogs: Rc<RefCell<Dialogs>>,
}

#[derive(Default)]
struct Dialogs {
    /// What the next dialog answers. Without it, the dialog is cancelled.
    next_pick: Option<PathBuf>,
    asked: Vec<Question>,
}

impl Dialogs {
    fn ask(&mut self, question: Question) -> Reply {
        self.asked.push(question);
        Box::pin(std::future::ready(Ok(Vec::from_iter(
            self.next_pick.take(),
        ))))
    }
}

impl Window {
    fn new() -> Self {
        Self::with_data(None)
    }

    fn with_data(folder: Option<&Path>) -> Self {
        let folder = folder.map(Path::to_owned);
        let dialogs = Rc::new(RefCell::new(Dialogs::default()));
        let apps_dialogs = dialogs.clone();
        let frame = move |ui: &mut Ui, app: &mut Option<App>| {
            let dialogs = apps_dialogs.clone();
            let ask_for_file = Box::new(move |question| dialogs.borrow_mut().ask(question));
            let app = app.get_or_insert_with(|| App::new(ui, folder.clone(), ask_for_file));
            app.poll();
            // The harness leaves a margin, which a real window does not have.
            let whole = &mut ui.new_child(UiBuilder::new().max_rect(ui.content_rect()));
            whole.set_clip_rect(ui.content_rect());
            app.show(whole);
        };
        let builder = Harness::builder()
            .with_size([1280.0, 800.0])
            .with_context_setup(theme::install);
        let harness = builder.build_ui_state(frame, None);
        let own_thread = std::thread::current();
        harness.ctx.set_request_repaint_callback(move |_| {
            if std::thread::current().id() != own_thread.id() {
                own_thread.unpark();
            }
        });
        Self { harness, dialogs }
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn position(&self) -> &Position {
        self.state().editing.position()
    }

    fn board(&self) -> &Board {
        &self.position().board
    }

    /// Asks for what would take several steps through menus.
    fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.app().act(action);
        self.settle()
    }

    /// The user will pick this file in the next dialog.
    fn will_pick(&mut self, path: &Path) -> &mut Self {
        self.dialogs.borrow_mut().next_pick = Some(path.to_owned());
        self
    }

    fn shut_down(&mut self) {
        self.app().shut_down();
    }

    fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.harness.set_size([width, height].into());
        self.settle()
    }

    fn configure(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let mut settings = self.state().settings;
        change(&mut settings);
        self.act(Effect::Configure(settings))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle()
    }

    /// Watches the search, paused on one of its choices.
    fn watch_at(&mut self, choice: u64) -> &mut Self {
        self.press(Key::W)
            .act(watching::Action::Steer(Command::GoTo(Place::at(choice))));
        self.wait_for_search(|search| {
            search.place.moment == choice && search.is_length_known && !search.is_playing
        })
    }

    fn state(&self) -> &State {
        self.harness.state().as_ref().unwrap().state()
    }

    fn settle(&mut self) -> &mut Self {
        self.harness.run_steps(3);
        self
    }

    fn click(&mut self, name: &str) -> &mut Self {
        self.harness.get_by_label(name).click();
        self.settle()
    }

    fn scroll_to(&mut self, name: &str) -> &mut Self {
        self.harness.get_by_label(name).scroll_to_me();
        self.settle().settle()
    }

    /// Rows and columns are numbered as they are in the window.
    fn square(&self, row: u32, column: u32) -> egui_kittest::Node<'_> {
        let name = format!("Row {row}, column {column}:");
        self.harness.get_by(move |node| {
            node.role() == Role::GridCell && node.label().is_some_and(|l| l.starts_with(&name))
        })
    }

    fn click_square(&mut self, row: u32, column: u32) -> &mut Self {
        self.square(row, column).click();
        self.settle()
    }

    fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.harness.hover_at(from.lerp(to, 0.5));
        self.harness.hover_at(to);
        self.harness.drop_at(to);
        self.settle()
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.press_with(Modifiers::NONE, key)
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle()
    }

    fn press_in_one_frame(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            for pressed in [true, false] {
                let event = Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                };
                self.harness.input_mut().events.push(event);
            }
        }
        self.settle()
    }

    fn type_into(&mut self, field: &str, text: &str) -> &mut Self {
        self.harness.get_by_label(field).focus();
        self.settle().harness.get_by_label(field).type_text(text);
        self.settle().press(Key::Enter)
    }

    fn type_size(&mut self, text: &str) -> &mut Self {
        self.type_into("Board size", text)
    }

    fn pieces(&self) -> Vec<(u32, u32)> {
        self.board()
            .pieces()
            .iter()
            .map(|&Square { row, column }| (row + 1, column + 1))
            .collect()
    }

    fn overlay(&self) -> Option<Vec<u32>> {
        self.position()
            .solution
            .as_ref()
            .map(|solution| solution.columns().to_vec())
    }
}
