//! What each shortcut does.

use eframe::egui::ViewportCommand;

use super::Router;
use crate::app::board_view::{BoardView, Look};
use crate::app::common::{Effect, Notice, Shortcut, Zoom};
use crate::app::editing::{self, Edit};
use crate::app::shell::projector;
use crate::app::watching::{self, TreeView};
use crate::app::{aids, checking, compare, counting, files, gallery, puzzles, solving};
use crate::job::watch::Command;
use crate::platform::window;
use crate::search::{Grain, Place};

impl Router<'_> {
    pub(super) fn invoke(&mut self, shortcut: Shortcut) {
        let state = &*self.state;
        match shortcut {
            Shortcut::Solve if state.solving.is_searching() => self.route(solving::Action::Stop),
            Shortcut::Solve => self.route(solving::Action::Solve),
            Shortcut::Hint => self.route(solving::Action::Hint),
            Shortcut::Watch if state.watching.is_active() => self.route(watching::Action::Stop),
            Shortcut::Watch => self.start_watching(),
            Shortcut::Count => self.route(state.counting.next_action()),
            Shortcut::Stop => self.stop_one_thing(),
            Shortcut::Undo if state.watching.is_next_to_undo(state.editing.position()) => {
                self.route(watching::Action::Resume)
            }
            Shortcut::Undo => self.step_through_history(editing::Action::Undo),
            Shortcut::Redo => self.step_through_history(editing::Action::Redo),
            Shortcut::Clear => self.route(editing::Action::Edit(Edit::Clear)),
            Shortcut::Copy => self.route(files::Action::Copy(None)),
            Shortcut::CopyLink => self.copy_link(),
            Shortcut::Paste => window::request_paste(self.ctx),
            Shortcut::LargerText => self.enlarge_text(1),
            Shortcut::SmallerText => self.enlarge_text(-1),
            Shortcut::ZoomIn => self.zoom(Zoom::By(2.0)),
            Shortcut::ZoomOut => self.zoom(Zoom::By(0.5)),
            Shortcut::Fit => self.zoom(Zoom::Fit),
            Shortcut::Projector if self.views.is_projecting => self.set_projecting(false),
            Shortcut::Projector => self.start_projecting(),
            Shortcut::NextView => self.route(Effect::OpenTab(projector::next_tab(state.tab))),
            Shortcut::Help => self.views.is_help_open = true,
            Shortcut::Open => self.route(files::Action::Open),
            Shortcut::Save => self.route(files::Action::Save),
            Shortcut::SaveAs => self.route(files::Action::SaveAs),
            Shortcut::Export => self
                .views
                .export_dialog
                .open(&state.situation(), state.compare.measurements()),
            Shortcut::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Shortcut::PlayOrPause => self.steer(Command::PlayOrPause),
            Shortcut::Forward | Shortcut::Skip => self.steer(Command::Forward),
            Shortcut::Back => self.steer(Command::Back),
            Shortcut::EveryMove => self.switch_grain(),
            Shortcut::ToStart => self.steer(Command::Seek(0)),
            Shortcut::ToEnd => self.steer(Command::ToEnd),
            Shortcut::NextSolution => self.steer(Command::NextSolution),
            Shortcut::PreviousSolution => self.steer(Command::PreviousSolution),
            Shortcut::NextBacktrack => self.steer(Command::NextBacktrack),
            Shortcut::PreviousBacktrack => self.steer(Command::PreviousBacktrack),
            Shortcut::Predict if state.watching.is_predicting() => {
                self.route(watching::Action::SetPredicting(false))
            }
            Shortcut::Predict => self.start_predicting(),
            Shortcut::AnswerYes => self.route(watching::Action::Answer(true)),
            Shortcut::AnswerNo => self.route(watching::Action::Answer(false)),
            Shortcut::RunToSquare => self.route(watching::Action::SetPicking(true)),
        }
    }

    /// What is most in the user's way goes first.
    fn stop_one_thing(&mut self) {
        let state = &*self.state;
        if state.watching.is_picking() {
            self.route(watching::Action::SetPicking(false));
        } else if state.watching.is_predicting() {
            self.route(watching::Action::SetPredicting(false));
        } else if self.views.is_projecting {
            self.set_projecting(false);
        } else if state.notice.is_some() {
            self.route(Effect::DismissNotice);
        } else if state.files.is_drawing() {
            self.route(files::Action::StopDrawing);
        } else if state.checking.is_running() {
            self.route(checking::Action::Stop);
        } else if state.puzzles.is_making() {
            self.route(puzzles::Action::StopMaking);
        } else if state.puzzles.sketch().is_some() {
            self.route(puzzles::Action::DismissHint);
        } else if state.watching.is_active() {
            self.route(watching::Action::Stop);
        } else if state.solving.is_running() {
            self.route(solving::Action::Stop);
        } else if state.compare.is_running() {
            self.route(compare::Action::Stop);
        } else if state.gallery.is_fetching() {
            self.route(gallery::Action::Stop);
        } else if state.counting.is_running() || state.counting.is_estimating() {
            self.route(counting::Action::Stop);
        } else if state.aids.is_counting() {
            self.route(aids::Action::Stop);
        }
    }

    /// A search comes back with the position that it was shown over.
    fn step_through_history(&mut self, action: editing::Action) {
        self.route(action);
        if self
            .state
            .watching
            .was_interrupted_at(self.state.editing.position())
        {
            self.route(watching::Action::Resume);
        }
    }

    fn copy_link(&mut self) {
        match self.state.link().text() {
            Ok(text) => {
                let shown = if text.len() <= 60 { &text } else { "the link" };
                self.route(Effect::Confirm(format!("Copied {shown}")));
                self.route(Effect::CopyText(window::address() + &text));
            }
            Err(error) => self.route(Effect::Warn(Notice::BadLink(error))),
        }
    }

    fn steer(&mut self, command: Command) {
        self.route(watching::Action::Steer(command));
    }

    fn switch_grain(&mut self) {
        let (grain, text) = match self.state.settings.grain {
            Grain::Choice => (Grain::Move, "A step is now a single move."),
            Grain::Move => (Grain::Choice, "A step is now a whole choice."),
        };
        self.state.settings.grain = grain;
        self.route(Effect::Confirm(text.to_owned()));
    }

    fn start_watching(&mut self) {
        // So that Space and the arrows steer the search, and not the button.
        if !BoardView::has_keys(self.ctx) {
            self.ctx
                .memory_mut(|memory| memory.request_focus(BoardView::id()));
        }
        self.route(watching::Action::Start);
    }

    fn start_predicting(&mut self) {
        if !self.state.watching.is_active() {
            self.route(watching::Action::OpenAt(Place::default()));
        }
        self.route(watching::Action::SetPredicting(true));
        // So that the arrows and Enter answer.
        self.ctx
            .memory_mut(|memory| memory.request_focus(BoardView::id()));
    }

    fn start_projecting(&mut self) {
        self.set_projecting(true);
        self.ctx.memory_mut(|memory| memory.stop_text_input());
        if !self.state.watching.is_active() {
            // The lecturer takes the first step.
            self.route(watching::Action::OpenAt(Place::default()));
        }
    }

    fn set_projecting(&mut self, is_projecting: bool) {
        self.views.is_projecting = is_projecting;
        window::set_fullscreen(self.ctx, is_projecting);
    }

    fn enlarge_text(&mut self, steps: i8) {
        let settings = self.state.settings;
        self.state.settings = settings.with_text_steps(settings.text_steps + steps);
    }

    /// Zooms the tree if it has the keyboard, and otherwise the board.
    fn zoom(&mut self, zoom: Zoom) {
        if self.ctx.memory(|memory| memory.has_focus(TreeView::id())) {
            self.views.tree.zoom(zoom);
        } else {
            self.views.board.look(Look::Zoom(zoom));
        }
    }
}
