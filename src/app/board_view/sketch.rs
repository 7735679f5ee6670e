//! What a puzzle's hint draws over the board.

use eframe::egui::{Align2, Color32, vec2};

use super::paint::Canvas;
use crate::app::sprites::Sprite;
use crate::app::theme::{self, board as colours};
use crate::explore::Sketch;
use crate::notation::art::Owner;

impl Canvas<'_> {
    pub fn sketch(&mut self, sketch: &Sketch) {
        for &[from, to] in &sketch.attacks {
            self.attack_line(from, to);
        }
        for &square in &sketch.left {
            let rect = self.lens.square_rect(square);
            let radius = 0.13 * rect.width();
            self.painter
                .circle_filled(rect.center(), radius, colours::SOLVER);
        }
        self.stamp(Sprite::SupposedMark, sketch.excluded.iter().copied());
        self.pieces(Owner::Trial, sketch.supposed.iter().copied());
        if let Some(square) = sketch.ring {
            self.ring(square);
        }
        if sketch.supposed.len() > 1 {
            self.number_in_order(sketch);
        }
    }

    fn number_in_order(&self, sketch: &Sketch) {
        for (number, &square) in (1..).zip(&sketch.supposed) {
            let rect = self.lens.square_rect(square);
            let radius = (0.15 * rect.width()).clamp(6.0, 13.0);
            let centre = rect.right_bottom() - vec2(radius, radius);
            let font = theme::bold((1.3 * radius).round());
            let painter = self.painter;
            painter.circle_filled(centre, radius, colours::TRIED);
            painter.text(centre, Align2::CENTER_CENTER, number, font, Color32::WHITE);
        }
    }
}
