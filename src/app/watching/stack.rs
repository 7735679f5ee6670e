//! The Stack tab: a search's memory, its counters, its pseudo-code and its log.

use eframe::egui::{Align, Align2, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::memory::{memory_ui, promise};
use super::{Motion, Watching};
use crate::app::common::Situation;
use crate::app::painting;
use crate::app::sprites::Sprites;
use crate::app::theme::{self, Palette};
use crate::app::widgets::{Scroller, heading_ui, note_ui, scrolling_panel_ui, section_ui};
use crate::board::Square;
use crate::figure::display_list::DisplayList;
use crate::figure::{code, memory};
use crate::search::{Algorithm, Choice, ChoiceResult, CodeView, Detail, LocalView, Subject};
use crate::words::grouped;

const LOG_LINE_POINTS: f32 = 21.0;
/// What the margins, the headings and the counters take in the tab.
const FIXED_POINTS: f32 = 160.0;
const COUNTERS_POINTS: f32 = 42.0;

/// A search's memory, counters and code, in the tab or on the projector.
pub struct StackView<'a> {
    pub watching: &'a Watching,
    pub situation: &'a Situation,
    pub motion: &'a mut Motion,
    pub sprites: &'a mut Sprites,
}

impl StackView<'_> {
    pub fn tab_ui(&mut self, ui: &mut Ui) {
        if !self.watching.is_active() {
            return scrolling_panel_ui(ui, "the Stack tab", |ui| self.invitation_ui(ui));
        }
        // In a short window the code is set closer, so that its lit line is never out of sight.
        let line_height = if ui.available_height() < 560.0 {
            15.0
        } else {
            17.0
        };
        let code_height = code::height(&self.code(), line_height);
        let spare = ui.available_height() - FIXED_POINTS - code_height;
        // The bottom of the stack must be in sight without scrolling.
        let in_sight = (ui.available_height() - 16.0).max(90.0);
        let memory_height = (spare * 0.72)
            .clamp(155.0, 440.0)
            .min(in_sight)
            .min(self.most_memory_height());
        let log_height = (spare - memory_height).max(4.0 * LOG_LINE_POINTS);
        scrolling_panel_ui(ui, "the Stack tab", |ui| {
            self.memory_ui(ui, memory_height);
            self.counters_ui(ui);
            if self.watching.replayed().is_some() {
                section_ui(ui, "Your choices");
            } else {
                section_ui(ui, &self.code().heading);
                self.code_ui(ui, code_height);
                if self.local_view().is_some() {
                    return;
                }
                section_ui(ui, "Choices");
            }
            let log = self
                .watching
                .snapshot()
                .map_or(&[][..], |snapshot| &snapshot.log);
            log_ui(ui, log, self.situation, log_height);
        });
    }

    /// A lecturer should not have to scroll, so the code gets what the stack has no use for.
    pub fn projected_ui(&mut self, ui: &mut Ui) {
        let room = ui.available_height() - COUNTERS_POINTS - 2.0 * ui.spacing().item_spacing.y;
        let spare = room - code::height(&self.code(), 14.0);
        let memory_height = spare.min(self.most_memory_height()).max(120.0);
        self.memory_ui(ui, memory_height);
        self.counters_ui(ui);
        if !self.code().lines.is_empty() {
            let most = code::height(&self.code(), 22.0);
            let least = code::height(&self.code(), 14.0);
            self.code_ui(ui, (room - memory_height).clamp(least, most));
        }
    }

    fn invitation_ui(&self, ui: &mut Ui) {
        let algorithm = self.situation.settings.algorithm;
        heading_ui(ui, algorithm.name());
        note_ui(
            ui,
            format!(
                "{}\n\nPress “Watch the search” to see that here, step by step, beside its code.",
                promise(algorithm)
            ),
        );
    }

    fn code(&self) -> CodeView {
        let scene = self.motion.scene(self.watching);
        let language = self.situation.settings.code_language;
        self.watching
            .subject()
            .map(|subject| subject.code(scene, language))
            .unwrap_or_default()
    }

    fn local_view(&self) -> Option<&LocalView> {
        match &self.watching.snapshot()?.scene.detail {
            Detail::Local(view) => Some(view),
            _ => None,
        }
    }

    fn counters_ui(&self, ui: &mut Ui) {
        let counters = self
            .watching
            .snapshot()
            .map(|snapshot| snapshot.counters)
            .unwrap_or_default();
        let algorithm = self.situation.settings.algorithm;
        let is_recursive = matches!(
            self.watching.subject(),
            Some(Subject::Search {
                algorithm: Algorithm::Recursive,
                ..
            })
        );
        let steps = match algorithm {
            Algorithm::Annealing => ["proposal", "proposals"],
            Algorithm::Genetic => ["generation", "generations"],
            Algorithm::MinConflicts => ["repair", "repairs"],
            _ => ["move", "moves"],
        };
        let pushes = if is_recursive {
            ["call", "calls"]
        } else {
            ["push", "pushes"]
        };
        let figures = match self.local_view() {
            Some(view) => vec![
                (counters.moves, steps),
                (view.pairs.into(), ["attacking pair", "attacking pairs"]),
            ],
            None => vec![
                (counters.tried, ["square tried", "squares tried"]),
                (counters.pushes, pushes),
                (counters.backtracks, ["backtrack", "backtracks"]),
            ],
        };
        figures_ui(ui, &figures);
    }

    fn most_memory_height(&self) -> f32 {
        /// A chart or a population needs the same room on any board.
        const AS_FOR_ROWS: u32 = 6;
        let rows = self.situation.board().size().get();
        memory::height_for(if self.local_view().is_some() {
            AS_FOR_ROWS
        } else {
            rows
        })
    }

    fn memory_ui(&mut self, ui: &mut Ui, height: f32) {
        let Some(scene) = self.motion.scene(self.watching) else {
            ui.add_space(height);
            return;
        };
        let underway = self.motion.underway(self.watching);
        let flights = underway.map_or(Vec::new(), |underway| underway.segment.flights());
        let in_flight: Vec<Square> = flights.iter().map(|flight| flight.square).collect();
        self.motion.wells = memory_ui(ui, scene, self.situation, height, &in_flight, self.sprites);
    }

    fn code_ui(&mut self, ui: &mut Ui, height: f32) {
        let code = self.code();
        let size = vec2(ui.available_width().max(0.0), height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| {
            let spoken = match code.lit {
                Some(line) => format!("at {}", code.lines[line].trim()),
                None => code.lines.join("; "),
            };
            WidgetInfo::labeled(Role::Code, true, format!("Pseudo-code: {spoken}"))
        });
        let mut display_list = DisplayList::new(Palette::of(ui), self.situation.wording());
        code::draw(&mut display_list, rect, &code);
        painting::paint(&ui.painter_at(rect), display_list, self.sprites);
    }
}

fn log_ui(ui: &mut Ui, log: &[Choice], situation: &Situation, height: f32) {
    if log.is_empty() {
        note_ui(ui, "Every square that is tried is listed here.");
        return;
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = LOG_LINE_POINTS;
    let whole_lines = (height / LOG_LINE_POINTS).floor() * LOG_LINE_POINTS;
    let scroller = Scroller::new("the choices").at_most(whole_lines);
    scroller.show_log(ui, log.len(), LOG_LINE_POINTS, |ui, row| {
        log_line_ui(ui, log[row], situation, row + 1 == log.len());
    });
}

fn log_line_ui(ui: &mut Ui, choice: Choice, situation: &Situation, is_latest: bool) {
    let palette = Palette::of(ui);
    let ink = if is_latest {
        palette.text
    } else {
        palette.muted
    };
    let tint = match choice.result {
        ChoiceResult::Safe | ChoiceResult::Solved => palette.good,
        ChoiceResult::Conflict => palette.bad,
        ChoiceResult::DeadEnd | ChoiceResult::WronglyKept | ChoiceResult::WronglyRejected => {
            palette.warm
        }
    };
    let text = |text: &str| RichText::new(text).font(theme::regular(12.5));
    let sentence = choice.sentence(situation.board().piece(), situation.wording());
    ui.horizontal(|ui| {
        ui.label(text(&sentence).color(ink));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(8.0);
            ui.label(text(choice.result.name()).color(tint));
        });
    });
}

/// Each number has its noun in the singular and the plural. The first is the largest.
fn figures_ui(ui: &mut Ui, figures: &[(u64, [&str; 2])]) {
    let (id, row) = ui.allocate_space(vec2(ui.available_width().max(0.0), COUNTERS_POINTS));
    let palette = Palette::of(ui);
    let width = row.width() / figures.len() as f32;
    let points_that_fit = 1.55 * width / grouped(figures[0].0).len() as f32;
    let font = theme::bold(points_that_fit.clamp(9.0, 20.0).floor());
    for (index, &(number, [singular, plural])) in figures.iter().enumerate() {
        let name = if number == 1 { singular } else { plural };
        let number = grouped(number);
        let corner = row.min + vec2(index as f32 * width, 0.0);
        let rect = Rect::from_min_size(corner, vec2(width, row.height()));
        let response = ui.interact(rect, id.with(plural), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{number} {name}")));

        let baseline = corner + vec2(0.0, 27.0);
        let painter = ui.painter();
        painter.text(
            baseline,
            Align2::LEFT_BOTTOM,
            number,
            font.clone(),
            palette.text,
        );
        painter.text(
            baseline,
            Align2::LEFT_TOP,
            name,
            theme::regular(12.0),
            palette.muted,
        );
    }
}
