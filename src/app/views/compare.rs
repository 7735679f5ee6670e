//! The Compare tab.

use eframe::egui::{Align2, Color32, Grid, RichText, Ui, Vec2b};
use egui_plot::{GridMark, Line, Plot, PlotPoint, Points, Text};

use super::Screen;
use crate::app::action::Action;
use crate::app::theme::{self, Palette};
use crate::app::widgets::{Button, note_ui, section_ui};
use crate::explore::compare::{Curve, Trial};
use crate::search::{self, Ending, Event};
use crate::words::{grouped, short_duration};

fn curve_colours(ui: &Ui) -> [Color32; 5] {
    let palette = Palette::of(ui);
    [palette.bad, palette.warm, palette.good, palette.accent, palette.text]
}

fn cell(text: impl Into<String>) -> RichText {
    RichText::new(text).font(theme::regular(12.0))
}

impl Screen<'_> {
    pub(super) fn compare_ui(&mut self, ui: &mut Ui) {
        let running = self.state.results.comparing.job.is_some();
        if Button::new(if running { "Stop measuring" } else { "Measure" }).clicked(ui) {
            self.act(if running { Action::StopComparing } else { Action::Compare });
        }
        note_ui(ui, "It takes about fifteen seconds. Other jobs wait meanwhile.");
        section_ui(ui, "The first solution of this board");
        self.trials_ui(ui);
        let charts =
            [("Finding one solution", Curve::finding()), ("Counting them all", Curve::counting())];
        if ui.available_width() > 600.0 {
            ui.spacing_mut().item_spacing.x = 14.0;
            ui.columns(2, |columns| {
                columns.iter_mut().zip(charts).for_each(|(ui, chart)| self.growth_ui(ui, chart))
            });
        } else {
            charts.into_iter().for_each(|chart| self.growth_ui(ui, chart));
        }
    }

    fn trials_ui(&self, ui: &mut Ui) {
        let trials = &self.state.results.comparing.trials;
        if self.state.board().size().get() > search::MAX_SIZE {
            note_ui(
                ui,
                format!("The five searches take boards of up to {} rows.", search::MAX_SIZE),
            );
            return;
        }
        let muted = Palette::of(ui).muted;
        Grid::new("trials").min_col_width(34.0).min_row_height(16.0).spacing([10.0, 3.0]).show(
            ui,
            |ui| {
                for heading in ["", "Tried", "Backtracks", "Time"] {
                    ui.label(cell(heading).color(muted));
                }
                ui.end_row();
                for algorithm in search::Algorithm::ALL {
                    ui.label(cell(algorithm.name()));
                    for figure in trials
                        .iter()
                        .find(|trial| trial.algorithm == algorithm)
                        .map(figures)
                        .unwrap_or_default()
                    {
                        ui.label(cell(if figure.is_empty() { "–".to_owned() } else { figure }));
                    }
                    ui.end_row();
                }
            },
        );
        if trials.iter().any(|trial| trial.last == Event::End(Ending::Exhausted)) {
            note_ui(ui, "This board has no solution. The figures are for proving that.");
        }
    }

    fn growth_ui(&self, ui: &mut Ui, (name, curves): (&str, [Curve; 5])) {
        section_ui(ui, name);
        let colours = curve_colours(ui);
        let decades =
            |_| (-6..=0).map(|power| GridMark { value: power.into(), step_size: 1.0 }).collect();
        let plot = Plot::new(name).height((ui.available_width() * 0.62).clamp(160.0, 340.0));
        let plot = plot
            .include_x(4.0)
            .include_x(20.0)
            .include_y(-6.0)
            .include_y(0.0)
            .y_axis_min_width(44.0);
        let plot =
            plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false);
        let plot = plot
            .allow_axis_zoom_drag(Vec2b::FALSE)
            .show_x(false)
            .show_y(false)
            .y_grid_spacer(decades);
        let step: u8 = if matches!(curves[0], Curve::FindOne(_)) { 16 } else { 4 };
        let sizes = move |_| {
            (0..=64u8)
                .step_by(step.into())
                .map(|n| GridMark { value: n.into(), step_size: 64.0 })
                .collect()
        };
        let plot = plot
            .x_grid_spacer(sizes)
            .y_axis_formatter(|mark, _| short_duration(10f64.powf(mark.value)));
        let shown = plot.show(ui, |plot| {
            for (number, (curve, colour)) in (1..).zip(curves.into_iter().zip(colours)) {
                let measured = self.state.growth.iter().filter(|point| point.curve == curve);
                let points: Vec<_> = measured
                    .map(|point| [point.n.into(), point.seconds.max(1e-6).log10()])
                    .collect();
                let (name, ..) = curve.description();
                if let Some(&[x, y]) = points.last() {
                    let label = RichText::new(format!(" {number}")).font(theme::bold(13.0));
                    plot.text(
                        Text::new(name, PlotPoint::new(x, y), label)
                            .color(colour)
                            .anchor(Align2::LEFT_CENTER),
                    );
                }
                plot.points(Points::new(name, points.clone()).color(colour).radius(1.8));
                plot.line(Line::new(name, points).color(colour).width(1.5));
            }
        });
        shown.response.accessible_name(format!("{name}: time against board size"));
        let budget = short_duration(curves[0].budget().as_secs_f64());
        note_ui(
            ui,
            format!("Time against size, on empty queens boards. A curve ends at {budget}."),
        );
        for (number, (curve, colour)) in (1..).zip(curves.into_iter().zip(colours)) {
            let (name, time, space) = curve.description();
            ui.horizontal_wrapped(|ui| {
                ui.label(
                    RichText::new(format!("{number}  {name}"))
                        .font(theme::bold(12.5))
                        .color(colour),
                );
                ui.label(cell(format!("time {time}, space {space}")).color(Palette::of(ui).muted));
            });
        }
    }
}

fn figures(trial: &Trial) -> [String; 3] {
    let time = match trial.last {
        Event::End(Ending::GaveUp) => "gave up".to_owned(),
        last if last.is_solution() || last.is_end() => short_duration(trial.seconds),
        _ => format!("> {}", short_duration(trial.seconds)),
    };
    let short = |count: u64| {
        if count < 1_000_000 { grouped(count) } else { format!("{:.1} M", count as f64 / 1e6) }
    };
    [short(trial.counters.tried), short(trial.counters.backtracks), time]
}
