//! The user's preferences. The names of their fields and values are a stored format.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{LoadError, versioned};
use crate::board::Wording;
use crate::platform::FileError;
use crate::search::{Algorithm, CodeLanguage, Grain, Tuning};

const FILE_NAME: &str = "settings.json";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

/// How fast a search plays: from 0, one step a second, to 1, flat out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Speed(pub f32);

impl Speed {
    /// `None` is flat out.
    pub fn steps_per_second(self) -> Option<f64> {
        if self.0 >= 1.0 {
            return None;
        }
        // The slow end is where people look closely, so it gets most of the range.
        let eased = f64::from(self.0.max(0.0)).powf(1.6);
        Some(100_000f64.powf(eased))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: ThemeChoice,
    /// Each step makes everything a tenth larger.
    pub text_steps: i8,
    /// Whether the top row and the left column are called 0, and not 1.
    pub count_from_zero: bool,
    pub show_attacked: bool,
    pub show_diagonals: bool,
    pub show_per_square: bool,
    /// In the tree.
    pub show_rejected: bool,
    pub warn_of_dead_ends: bool,
    pub group_by_symmetry: bool,
    /// Whether pieces and entries are seen to move.
    pub has_motion: bool,
    /// In a puzzle.
    pub show_timer: bool,
    pub algorithm: Algorithm,
    /// For the local searches.
    pub seed: u32,
    pub sideways: u32,
    pub restarts: u32,
    /// For the recursive search.
    pub code_language: CodeLanguage,
    pub grain: Grain,
    pub speed: Speed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            text_steps: 0,
            count_from_zero: false,
            show_attacked: true,
            show_diagonals: false,
            show_per_square: false,
            show_rejected: false,
            warn_of_dead_ends: true,
            group_by_symmetry: false,
            has_motion: true,
            show_timer: true,
            algorithm: Algorithm::Stack,
            seed: Tuning::USUAL_SEED,
            sideways: 0,
            restarts: 0,
            code_language: CodeLanguage::PseudoCode,
            grain: Grain::Choice,
            speed: Speed(0.08),
        }
    }
}

impl Settings {
    pub fn wording(self) -> Wording {
        Wording {
            counts_from_zero: self.count_from_zero,
            has_plain_diagonals: !self.show_diagonals,
        }
    }

    pub fn tuning(self) -> Tuning {
        Tuning {
            seed: self.seed.into(),
            sideways: self.sideways,
            restarts: self.restarts,
        }
    }

    /// Chooses a search. The settings that it has no use for stay as they are.
    pub fn with_search(mut self, algorithm: Algorithm, tuning: Tuning) -> Self {
        let tuning = algorithm.heeded_or(tuning, self.tuning());
        self.algorithm = algorithm;
        self.seed = tuning.seed.try_into().unwrap_or(self.seed);
        self.sideways = tuning.sideways;
        self.restarts = tuning.restarts;
        self
    }

    pub fn with_text_steps(mut self, steps: i8) -> Self {
        self.text_steps = steps.clamp(-3, 8);
        self
    }

    /// `None` if none were saved.
    pub fn load(folder: &Path) -> Result<Option<Self>, LoadError> {
        let saved: Option<Self> = versioned::load(&folder.join(FILE_NAME), VERSION)?;
        Ok(saved.map(Self::within_limits))
    }

    /// Saves those that differ from `before`. The others stay as the file has them, since another
    /// window may have changed them.
    pub fn save_changes(self, before: Self, folder: &Path) -> Result<(), FileError> {
        let saved = Self::load(folder).ok().flatten().unwrap_or(before);
        let mut settings = saved.fields();
        let before = before.fields();
        for (name, value) in self.fields() {
            if before[&name] != value {
                settings.insert(name, value);
            }
        }
        versioned::save(&folder.join(FILE_NAME), VERSION, &settings)
    }

    fn within_limits(mut self) -> Self {
        self.speed.0 = self.speed.0.clamp(0.0, 1.0);
        self.with_text_steps(self.text_steps)
    }

    /// By way of text, which keeps an `f32` such as 0.2 short.
    fn fields(self) -> Map<String, Value> {
        let text = serde_json::to_string(&self).expect("settings are plain data");
        serde_json::from_str(&text).expect("a struct is a JSON object")
    }
}
