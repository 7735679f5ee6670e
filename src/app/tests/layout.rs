//! In every tab and mode, at every size, each control can be reached and none covers another.

use eframe::egui::{Rect, Vec2, WidgetRect};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::common::Tab;
use crate::app::{checking, puzzles};

/// In pixels, from a small phone to 4K, upright and turned.
const SIZES: [[f32; 2]; 12] = [
    [320.0, 568.0],
    [568.0, 320.0],
    [360.0, 640.0],
    [390.0, 664.0],
    [844.0, 390.0],
    [480.0, 400.0],
    [520.0, 600.0],
    [768.0, 1024.0],
    [900.0, 600.0],
    [1280.0, 800.0],
    [1920.0, 1080.0],
    [3840.0, 2160.0],
];
const TEXT_STEPS: [i8; 2] = [0, 6];
const TABS: [&str; 4] = ["Tree", "Solutions", "Check", "Compare"];
const LEAST_BOARD_POINTS: f32 = 100.0;

struct Control {
    name: String,
    role: Role,
    widget: WidgetRect,
}

impl Control {
    /// One that is higher than its panel is as visible as it can be if it fills that.
    fn is_in_sight(&self, screen: Rect) -> bool {
        let WidgetRect {
            rect,
            interact_rect: shown,
            ..
        } = self.widget;
        let is_high_enough = shown.height() >= (rect.height() - 1.0).min(60.0);
        screen.expand(1.0).contains_rect(shown)
            && shown.width() >= rect.width() - 1.0
            && is_high_enough
    }

    /// A long list has a scroll bar of its own, which stands for its rows.
    fn is_row_of_list(&self) -> bool {
        matches!(self.role, Role::Row | Role::ListItem) || self.name.starts_with("Solution ")
    }
}

impl Window {
    pub fn resize_to_pixels(&mut self, pixels: [f32; 2]) -> &mut Self {
        // The harness takes points, and the size of a point depends on that of the window.
        for _ in 0..3 {
            self.harness
                .set_size(Vec2::from(pixels) / self.harness.ctx.zoom_factor());
            self.harness.step();
        }
        self.settle()
    }

    /// Those of the dialog or the menu, if one is open.
    fn controls(&self) -> Vec<Control> {
        let ctx = &self.harness.ctx;
        let widgets = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
        let is_control =
            |widget: &&WidgetRect| widget.sense.is_focusable() && widget.sense.senses_click();
        let has_controls = |&layer: &_| widgets.get_layer(layer).any(|widget| is_control(&widget));
        let layer = widgets
            .layer_ids()
            .filter(has_controls)
            .max_by_key(|layer| layer.order)
            .unwrap();
        let nodes: Vec<_> = self
            .harness
            .query_all_by(|node| node.role() != Role::GridCell)
            .collect();
        let mut controls = Vec::new();
        for &widget in widgets.get_layer(layer).filter(is_control) {
            let is_it = |node: &&egui_kittest::Node| {
                node.accesskit_node().locate().0 == widget.id.accesskit_id()
            };
            let node = nodes.iter().find(is_it).unwrap().accesskit_node();
            let name = node.label().unwrap_or_default();
            controls.push(Control {
                name,
                role: node.role(),
                widget,
            });
        }
        assert!(!controls.is_empty());
        controls
    }

    fn faults(&mut self, ways_back: &[&str]) -> Vec<String> {
        let screen = self.harness.ctx.content_rect();
        let controls = self.controls();
        let mut faults = Vec::new();
        for (index, control) in controls.iter().enumerate() {
            let shown = control.widget.interact_rect;
            for other in &controls[..index] {
                let overlap = shown.intersect(other.widget.interact_rect);
                if overlap.size().min_elem() > 1.0 {
                    faults.push(format!("{} covers {}", control.name, other.name));
                }
            }
            let rect = control.widget.rect;
            if shown.height() > 0.0
                && (shown.width() < rect.width() - 1.0 || rect.right() > screen.right() + 1.0)
            {
                faults.push(format!("{} is cut off at the side", control.name));
            }
            if control.role == Role::Grid && rect.width() < LEAST_BOARD_POINTS {
                faults.push(format!("the board is {} wide", rect.width()));
            }
        }
        for name in ways_back {
            let is_shown = |control: &Control| control.name == *name && control.is_in_sight(screen);
            if !controls.iter().any(is_shown) {
                faults.push(format!("{name} is not in sight"));
            }
        }
        for control in controls
            .iter()
            .rev()
            .filter(|control| !control.is_row_of_list())
        {
            if !self.can_scroll_to(control) {
                faults.push(format!("{} cannot be scrolled to", control.name));
            }
        }
        faults
    }

    fn can_scroll_to(&mut self, control: &Control) -> bool {
        let id = control.widget.id;
        let is_in_sight = |window: &Self| {
            let ctx = &window.harness.ctx;
            let widget = ctx.viewport(|viewport| viewport.prev_pass.widgets.get(id).copied());
            let now = Control {
                name: String::new(),
                role: control.role,
                widget: widget.unwrap(),
            };
            now.is_in_sight(ctx.content_rect())
        };
        if !is_in_sight(self) {
            let node = self
                .harness
                .get_by(|node| node.locate().0 == id.accesskit_id());
            node.scroll_to_me();
            self.settle();
        }
        is_in_sight(self)
    }

    #[track_caller]
    fn assert_fits_every_screen(&mut self, ways_back: &[&str]) -> &mut Self {
        let mut faults = Vec::new();
        for steps in TEXT_STEPS {
            self.configure(|settings| settings.text_steps = steps);
            for size in SIZES {
                let found = self.resize_to_pixels(size).faults(ways_back);
                faults.extend(
                    found
                        .iter()
                        .map(|fault| format!("{size:?}, text {steps}: {fault}")),
                );
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
        self.configure(|settings| settings.text_steps = 0)
            .resize_to_pixels([1280.0, 800.0])
    }
}

#[test]
fn the_controls_and_the_stack_fit() {
    let mut window = Window::new();
    window
        .press(Key::C)
        .wait_for_total("92")
        .assert_fits_every_screen(&TABS);
    window
        .press(Key::S)
        .wait_for_solution()
        .click("Stack")
        .assert_fits_every_screen(&TABS);
    window
        .watch_at(23)
        .assert_fits_every_screen(&["Tree", "Compare", "Step forward"]);
    window
        .press(Key::P)
        .wait_for_question(Stage::WhichSquare)
        .assert_fits_every_screen(&["Tree", "Skip"]);
}

#[test]
fn the_tree_the_solutions_and_the_comparison_fit() {
    let mut window = Window::new();
    window
        .click("Solutions")
        .wait_for_gallery(92)
        .assert_fits_every_screen(&TABS);
    window.click("Compare").assert_fits_every_screen(&TABS);
    window
        .click("Tree")
        .watch_at(23)
        .wait_for_search(|search| search.tree.is_some())
        .assert_fits_every_screen(&TABS);
    window
        .click("Show in the board's place")
        .assert_fits_every_screen(&TABS);
}

#[test]
fn every_page_of_the_check_tab_fits() {
    let class = tempfile::tempdir().unwrap();
    for student in 0..20 {
        std::fs::write(class.path().join(format!("{student}.txt")), "1 3 0 2").unwrap();
    }
    let mut window = Window::new();
    window
        .act(Effect::OpenTab(Tab::Check))
        .assert_fits_every_screen(&TABS);
    window
        .paste(&"1 3 0 2\n0 1 2 3\n".repeat(20))
        .wait_for_verdict(Verdict::Fail)
        .click("Change")
        .assert_fits_every_screen(&TABS);
    window
        .act(Effect::Read(vec![class.path().to_owned()]))
        .wait_for_passes(20, 20)
        .assert_fits_every_screen(&TABS);
    window
        .act(checking::Action::Take(checking::Work::Command))
        .click("Options")
        .assert_fits_every_screen(&TABS);
    window
        .act(checking::Action::Show(checking::Page::Helpers))
        .assert_fits_every_screen(&TABS);
}

#[test]
fn the_projector_fits_and_can_be_worked_without_keys() {
    let mut window = Window::new();
    window.watch_at(23).press(Key::F5);
    for _ in ["stack", "tree", "comparison"] {
        window
            .assert_fits_every_screen(&["Leave", "Step forward", "Step back"])
            .press(Key::T);
    }
    window.click("Step forward").wait_for_choice(24);
    assert!(window.click("Leave").is_watching());
}

#[test]
fn a_puzzle_the_dialogs_and_the_menus_fit() {
    let mut window = Window::new();
    window
        .press(Key::F1)
        .assert_fits_every_screen(&["Close"])
        .press(Key::Escape);
    window
        .watch_at(3)
        .press(Key::E)
        .assert_fits_every_screen(&[])
        .press(Key::Escape);
    window
        .click("View")
        .assert_fits_every_screen(&[])
        .press(Key::Escape);
    window
        .click("Puzzle")
        .click("New puzzle…")
        .assert_fits_every_screen(&[])
        .press(Key::Escape);
    window
        .act(puzzles::Action::OpenCode(PUZZLE.trim().to_owned()))
        .assert_fits_every_screen(&TABS);
}

#[test]
fn a_text_tab_takes_room_from_the_board_and_the_divider_can_be_dragged() {
    let mut window = Window::new();
    let edge = |window: &Window| window.harness.get_by_role(Role::Splitter).rect().center();
    assert!(window.harness.query_by_role(Role::Splitter).is_none());
    let beside_tree = edge(window.click("Tree"));
    assert!(edge(window.click("Check")).x < beside_tree.x - 150.0);
    let from = edge(&window);
    window.drag(from, from + Vec2::X * 100.0);
    assert!((edge(&window).x - from.x - 100.0).abs() < 2.0);
    assert_eq!(edge(window.click("Tree")), beside_tree);
}

#[test]
fn on_a_phone_a_link_to_a_search_opens_on_its_stack() {
    let mut window = Window::new();
    window
        .resize_to_pixels([390.0, 664.0])
        .paste("#n=8&watch=stack&choice=23");
    window.wait_for_choice(23);
    let stack = window
        .harness
        .get_by_label_contains("Temporary stack:")
        .rect();
    assert!(stack.bottom() <= 664.0, "{stack:?}");
}
