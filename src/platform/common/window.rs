//! What a window or a page, and the app inside it, expect of each other.

use std::path::PathBuf;

use eframe::egui::{Context, IconData, Ui};

pub(crate) trait Program {
    /// Before each frame, and also while nothing is drawn.
    fn poll(&mut self);

    fn show(&mut self, ui: &mut Ui);

    fn shut_down(&mut self);
}

/// A page has its title and its icon before the app starts.
pub(crate) struct Opening {
    pub title: &'static str,
    pub icon: fn() -> IconData,
    pub create: Box<Create>,
}

type Create = dyn FnOnce(&Context) -> Box<dyn Program>;

/// Something that the user has handed to the app from outside.
#[cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "a window gets only files")
)]
pub(crate) enum Delivery {
    Files(Vec<PathBuf>),
    /// A paste that was asked for.
    Text(String),
    /// Of an address that was entered.
    Fragment(String),
}
