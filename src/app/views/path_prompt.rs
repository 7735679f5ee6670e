//! Asks for a typed path, on a system that has no file dialog.

use std::path::PathBuf;

use eframe::egui::{Frame, Id, Key, Modal, TextEdit, Ui};

use super::Screen;
use crate::app::action::Action;
use crate::app::export::Purpose;
use crate::app::widgets::{Button, note_ui};

impl Screen<'_> {
    pub(super) fn path_prompt_ui(&mut self, ui: &Ui) {
        let Some(purpose) = self.state.files.typing else { return self.view.path_draft = None };
        let is_new = self.view.path_draft.is_none();
        let text = self.view.path_draft.get_or_insert_with(|| purpose.usual_name().to_owned());
        let modal = Modal::new(Id::unique("path"))
            .frame(Frame::popup(ui.style()).inner_margin(18))
            .show(ui, |ui| {
                ui.set_width((ui.content_rect().width() - 80.0).clamp(100.0, 440.0));
                ui.heading(purpose.title());
                let field = ui
                    .add(TextEdit::singleline(text).desired_width(f32::INFINITY).margin(6))
                    .accessible_name("Path");
                if is_new {
                    field.request_focus();
                }
                let path = match (text.trim().strip_prefix("~/"), dirs::home_dir()) {
                    (Some(rest), Some(home)) => home.join(rest),
                    _ => std::path::absolute(text.trim()).unwrap_or_else(|_| PathBuf::new()),
                };
                let replaces = purpose != Purpose::Open && path.exists();
                note_ui(
                    ui,
                    match replaces {
                        true => format!("{} exists already.", path.display()),
                        false => format!(
                            "This system has no file dialog, so type a path. {}",
                            path.display()
                        ),
                    },
                );
                // Replacing a file takes a click on a button that says so.
                let entered = field.lost_focus()
                    && ui.input(|input| input.key_pressed(Key::Enter))
                    && !replaces;
                let name = if replaces { "Replace" } else { "OK" };
                let buttons = ui.horizontal(|ui| {
                    [
                        Button::small(ui, name).primary().clicked(ui),
                        Button::small(ui, "Cancel").clicked(ui),
                    ]
                });
                let [confirmed, cancelled] = buttons.inner;
                (((confirmed || entered) && !text.trim().is_empty()).then_some(path), cancelled)
            });
        let closed = modal.should_close();
        match modal.inner {
            (Some(path), _) => self.act(Action::UseFile(purpose, path)),
            (None, cancelled) if cancelled || closed => self.act(Action::CancelPath),
            _ => {}
        }
    }
}
