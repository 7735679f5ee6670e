//! A box over the window that has the keyboard until it is closed.

use eframe::egui::{Frame, Id, Key, Modal, Response, Ui};

/// Returns what the contents return, and whether Esc or a click outside asks to close it.
pub fn dialog_ui<R>(
    ui: &Ui,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let modal = Modal::new(Id::unique(title)).frame(Frame::popup(ui.style()).inner_margin(18));
    let modal = modal.show(ui, |ui| {
        ui.set_width((ui.content_rect().width() - 80.0).clamp(100.0, width));
        ui.heading(title);
        contents(ui)
    });
    let dismissed = modal.should_close();
    (modal.inner, dismissed)
}

/// Whether Enter has just been pressed in a text field.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Gives a control the keyboard whenever no other has it, as when its dialog has just opened.
pub fn focus_by_default(control: &Response) {
    if control.ctx.memory(|memory| memory.focused().is_none()) {
        control.request_focus();
    }
}
