//! What a puzzle's hint draws over the board.

use eframe::egui::{Align2, Color32, vec2};

use super::paint::Canvas;
use crate::app::sprites::Sprite;
use crate::app::theme::{self, board as colours};
use crate::board::{Piece, Square};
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
        if sketch.attacks.is_empty() {
            self.cross_out_attacked(sketch);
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

    /// What only the supposed queens attack, so that the line can be seen to have nothing left.
    fn cross_out_attacked(&mut self, sketch: &Sketch) {
        let contents = self.contents;
        let is_bare = |square: &Square| {
            let is_taken =
                contents.owner(*square).is_some() || contents.board().is_blocked(*square);
            let is_marked = contents.situation.pencil_marks.contains(square);
            let is_sketched = sketch.supposed.contains(square) || sketch.excluded.contains(square);
            !is_taken && !is_marked && !is_sketched && !contents.is_attacked(*square)
        };
        let is_attacked = |&square: &Square| {
            let mut queens = sketch.supposed.iter();
            queens.any(|&queen| Piece::Queen.attacks(queen, square))
        };
        let squares = self.lens.squares().filter(is_bare).filter(is_attacked);
        self.stamp(Sprite::Attacked, squares);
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
