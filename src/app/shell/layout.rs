//! Draws the whole window, part by part.

use eframe::egui::{
    Context, Frame, Margin, Panel, Rect, StrokeKind, ThemePreference, Ui, UiBuilder,
    accesskit_root_id, vec2,
};

use super::arrangement::{self, Arrangement, Needs};
use super::state::{Action, State};
use super::views::Views;
use super::{controls, divider, help, menu, projector, stage, status, tabs};
use crate::app::board_view::BoardView;
use crate::app::common::Tab;
use crate::app::theme::Palette;
use crate::app::widgets::focus_ring_ui;
use crate::app::{puzzles, watching};
use crate::search::Subject;
use crate::store::{Settings, ThemeChoice};

pub fn window_ui(
    ui: &mut Ui,
    title: &str,
    state: &State,
    views: &mut Views,
    out: &mut Vec<Action>,
) {
    follow_settings(ui, state.settings, state.is_projecting);
    views.sprites.trim();
    views.motion.begin_frame(ui, &state.watching);
    ui.accesskit_node_builder(accesskit_root_id(), |window| window.set_label(title));
    let palette = Palette::of(ui);
    ui.painter().rect_filled(ui.max_rect(), 0, palette.backdrop);
    // Before any button, so that a tap on Solve solves the size that was just typed.
    views.editing.finish_typing(ui, out);
    if state.is_projecting {
        let arrangement = Arrangement::for_projector(ui.max_rect(), projector::share(state.tab));
        projector::panel_ui(
            &mut panel(ui, "projected", arrangement.tabs),
            state,
            views,
            out,
        );
        stage::stage_ui(&mut part(ui, "stage", arrangement.stage), state, views, out);
    } else {
        parts_ui(ui, state, views, out);
    }
    let grid = views.board.take_grid();
    views.motion.flights_ui(
        ui,
        palette,
        state.settings.wording(),
        &state.watching,
        grid,
        &mut views.sprites,
    );
    help::help_ui(ui, &mut views.is_help_open);
    views.puzzle_dialog.ui(ui, out);
    puzzles::question_ui(ui, &state.puzzles, out);
    views.counting.question_ui(ui, out);
    views.export_dialog.ui(ui, &state.situation(), out);
    focus_ring_ui(ui, BoardView::id());
    views.was_typing = ui.text_edit_focused();
}

/// It also enlarges everything in a window that would dwarf it.
fn follow_settings(ctx: &Context, settings: Settings, is_projecting: bool) {
    ctx.set_theme(match settings.theme {
        ThemeChoice::System => ThemePreference::System,
        ThemeChoice::Light => ThemePreference::Light,
        ThemeChoice::Dark => ThemePreference::Dark,
    });
    let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    let usual = if is_projecting {
        vec2(840.0, 520.0)
    } else {
        vec2(1_500.0, 850.0)
    };
    let roominess = (window / usual).min_elem().max(1.0);
    let in_quarters = (roominess * 4.0).floor() / 4.0;
    let users_factor = 1.1f32.powi(settings.text_steps.into());
    ctx.set_zoom_factor(arrangement::scale_that_fits(
        window,
        in_quarters * users_factor,
    ));
}

fn parts_ui(ui: &mut Ui, state: &State, views: &mut Views, out: &mut Vec<Action>) {
    let frame = Frame::new().fill(Palette::of(ui).panel);
    let menu = Panel::top("menu").frame(frame.inner_margin(Margin::symmetric(8, 5)));
    menu.show(ui, |ui| menu::menu_bar_ui(ui, state, views, out));

    let room = ui.available_rect_before_wrap();
    let shows_source =
        state.tab == Tab::Stack && matches!(state.watching.subject(), Some(Subject::Program(_)));
    let is_text = (state.tab == Tab::Check || shows_source) && !views.is_controls_tab_open();
    let kind = (arrangement::is_stacked(room), is_text);
    let needs = Needs {
        is_text,
        bar_height: if state.watching.is_active() {
            watching::LEAST_BAR_HEIGHT
        } else {
            0.0
        },
        dragged_share: *views.dragged_shares.entry(kind).or_default(),
    };
    let Arrangement {
        stage,
        tabs,
        controls,
        status,
    } = Arrangement::of(room, needs);
    views.are_controls_a_tab = controls.is_none();
    if let Some(rect) = status {
        status::status_ui(&mut panel(ui, "status", rect), state, &mut views.sprites);
    }
    if let Some(rect) = controls {
        controls::panel_ui(&mut panel(ui, "controls", rect), state, views, out);
    }
    tabs::tabs_ui(&mut panel(ui, "tabs", tabs), state, views, out);
    stage::stage_ui(&mut part(ui, "stage", stage), state, views, out);
    // The first screen has nothing in its tab to make room for.
    if state.tab != Tab::Stack || state.watching.is_active() || state.game().is_some() {
        let share = views.dragged_shares.entry(kind).or_default();
        divider::divider_ui(ui, room, stage, share);
    }
}

/// Nothing in it can grow beyond its rectangle, and so push another part off the screen.
fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let rect = Rect::from_min_max(rect.min, rect.max.max(rect.min));
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part.shrink_clip_rect(rect);
    part
}

/// A part with a ground of its own.
fn panel(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let palette = Palette::of(ui);
    ui.painter().rect(
        rect,
        0,
        palette.panel,
        (1.0, palette.border),
        StrokeKind::Outside,
    );
    part(ui, name, rect)
}
