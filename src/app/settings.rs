//! The user's preferences.

use crate::search::{Algorithm, Grain};
use crate::worker::watch::Speed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub theme: ThemeChoice,
    /// Each step makes everything a tenth larger.
    pub text_steps: i8,
    pub show_attacked: bool,
    pub show_diagonals: bool,
    pub algorithm: Algorithm,
    /// For min-conflicts.
    pub seed: u32,
    pub grain: Grain,
    pub speed: Speed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            text_steps: 0,
            show_attacked: true,
            show_diagonals: false,
            algorithm: Algorithm::Stack,
            seed: 0,
            grain: Grain::Choice,
            speed: Speed(0.2),
        }
    }
}

impl Settings {
    pub fn with_text_steps(self, steps: i8) -> Self {
        Self { text_steps: steps.clamp(-3, 8), ..self }
    }
}
