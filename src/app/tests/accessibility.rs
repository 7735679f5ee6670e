//! The keyboard, its focus, and the names that a screen reader speaks.

use std::collections::BTreeSet;

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Shape, accesskit};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::board_view::BoardView;
use crate::app::common::shortcuts::TABLE;
use crate::search::Algorithm;

impl Window {
    /// The name of the control that has the keyboard.
    fn focus(&self) -> Option<String> {
        let node = self
            .harness
            .query_by(|node| node.is_focused() && node.role() != Role::Window)?;
        Some(node.accesskit_node().label().unwrap_or_default())
    }

    fn tab_to(&mut self, name: &str) -> &mut Self {
        let reached = (0..100).any(|_| {
            self.press(Key::Tab)
                .focus()
                .is_some_and(|f| f.starts_with(name))
        });
        assert!(reached, "Tab never reaches {name}");
        self
    }

    fn enter(&mut self, name: &str) -> &mut Self {
        self.tab_to(name).press(Key::Enter)
    }

    /// Whether an outline is drawn around the focused control, or the board's cursor inside it.
    fn shows_focus(&self) -> bool {
        let ctx = &self.harness.ctx;
        let Some(widget) = ctx
            .memory(|memory| memory.focused())
            .and_then(|id| ctx.read_response(id))
        else {
            return false;
        };
        self.harness
            .output()
            .shapes
            .iter()
            .any(|clipped| match &clipped.shape {
                Shape::Rect(ring) if ring.stroke.width >= 2.0 => {
                    let is_cursor =
                        widget.id == BoardView::id() && widget.rect.contains_rect(ring.rect);
                    (is_cursor || ring.rect == widget.rect.expand(2.0))
                        && clipped
                            .clip_rect
                            .intersect(ctx.content_rect())
                            .contains(ring.rect.center_top())
                }
                _ => false,
            })
    }

    /// Tabs once round the window, checking each stop. It must meet all that can be clicked.
    #[track_caller]
    fn assert_accessible(&mut self) {
        let clickable = self.harness.query_all_by(|node| {
            let is_clickable =
                node.data().supports_action(accesskit::Action::Click) && !node.is_disabled();
            // The arrows reach the squares, and a scroll bar's work is done by its area.
            is_clickable && !matches!(node.role(), Role::GridCell | Role::ScrollBar)
        });
        let mut unmet: BTreeSet<_> = clickable
            .map(|node| node.accesskit_node().label())
            .collect();
        let mut met = Vec::new();
        loop {
            self.press(Key::Tab).settle();
            let id = self.harness.ctx.memory(|memory| memory.focused());
            let name = self.focus();
            if met.contains(&id) {
                break;
            }
            assert!(
                name.as_ref().is_some_and(|name| !name.is_empty()),
                "stop {} has no name",
                met.len()
            );
            assert!(self.shows_focus(), "{name:?} does not show its focus");
            unmet.remove(&name);
            met.push(id);
        }
        assert!(unmet.is_empty(), "Tab never reaches {unmet:?}");
        self.harness.check_accessibility();
    }
}

/// The smallest size at which all the panels show, so that some of them have to scroll.
fn small_window() -> Window {
    let mut window = Window::new();
    window.resize(900.0, 600.0);
    window
}

#[test]
fn every_control_has_a_name_a_tab_stop_and_a_visible_focus() {
    small_window().assert_accessible();
    small_window()
        .press(Key::S)
        .wait_for_solution()
        .assert_accessible();
    small_window().watch_at(23).assert_accessible();
    small_window()
        .click("Tree")
        .watch_at(0)
        .wait_for_tree(1)
        .assert_accessible();
    small_window()
        .click("Solutions")
        .wait_for_gallery(92)
        .wait_for_button("Solution 9")
        .assert_accessible();
    small_window()
        .paste("1 3 0 2\n0 1 2 3")
        .wait_for_verdict(Verdict::Fail)
        .assert_accessible();
    small_window().click("Compare").assert_accessible();
    small_window().paste(PUZZLE).assert_accessible();
    small_window()
        .configure(|s| s.algorithm = Algorithm::MinConflicts)
        .assert_accessible();
}

#[test]
fn a_lesson_can_be_given_without_a_pointer() {
    let mut window = small_window();
    window.enter("Examples").press(Key::ArrowDown);
    assert_eq!(window.focus().unwrap(), "Nauck's 1850 puzzle");
    assert!(window.shows_focus());
    assert_eq!(window.press(Key::Enter).pieces(), [(4, 4), (5, 2)]);
    window
        .press(Key::H)
        .wait_for_hint()
        .press(Key::C)
        .wait_for_total("2");
    let first = window.press(Key::S).wait_for_solution().overlay();
    window
        .press(Key::S)
        .wait_until("another solution", |window| window.overlay() != first);
    window.enter("Clear").enter("Algorithm").enter("Bit masks");
    assert_eq!(window.state().settings.algorithm, Algorithm::Bitwise);
    assert_eq!(window.focus().unwrap(), "Algorithm");
    window
        .enter("Watch the search")
        .wait_for_search(|_| true)
        .press(Key::End)
        .wait_for_solution_number(1);
    assert!(window.shows_focus());
}

#[test]
fn a_menu_closes_when_a_key_or_a_screen_reader_picks_an_item() {
    let mut window = Window::new();
    window.enter("Edit").enter("Copy as").enter("FEN");
    assert!(!window.says("Copy as") && !window.says("TikZ"));
    window
        .enter("View")
        .harness
        .get_by_label("Light")
        .click_accesskit();
    assert!(
        !window.settle().says("Zoom in") && !window.harness.ctx.global_style().visuals.dark_mode
    );
}

#[test]
fn a_dialog_takes_the_keyboard_however_it_is_opened() {
    let mut window = Window::new();
    assert_eq!(
        window.click("Puzzle").click("New puzzle…").focus().unwrap(),
        "Start"
    );
    window.type_into("Puzzle code", "NQ1-?");
    assert_eq!(window.focus().unwrap(), "Puzzle code");
    window
        .press(Key::Escape)
        .enter("Puzzle")
        .enter("New puzzle…");
    window.press(Key::Enter).wait_for_game();
    assert!(window.press(Key::F1).has_button("Close"));
    assert!(!window.press(Key::Enter).has_button("Close"));
}

#[test]
fn keys_that_come_in_one_frame_all_count() {
    let mut window = Window::new();
    use Key::{ArrowDown as Down, ArrowRight as Right, Enter};
    window.press_in_one_frame(&[Right, Right, Right, Enter, Down, Down, Right, Enter]);
    assert_eq!(window.pieces(), [(1, 3), (3, 4)]);

    window.click("Clear").watch_at(20);
    window
        .press_in_one_frame(&[Key::Home, Right, Right])
        .wait_for_choice(2);
}

#[test]
fn the_keyboard_walks_the_tree_and_goes_to_a_node() {
    let mut window = Window::new();
    window
        .type_size("4")
        .click("Tree")
        .watch_at(26)
        .wait_for_tree(9)
        .tab_to("The search tree");
    for (key, place) in [
        (Key::ArrowDown, "Row 2, column 3, at choice 4: 1 node"),
        (Key::ArrowRight, "Row 2, column 4, at choice 9: 2 nodes"),
        (Key::ArrowUp, "Row 1, column 1, at choice 1: 4 nodes"),
        (
            Key::ArrowRight,
            "Row 1, column 2, at choice 18: 4 nodes, 1 solution",
        ),
    ] {
        assert!(
            window.press(key).focus().unwrap().contains(place),
            "{:?}",
            window.focus()
        );
    }
    window.press(Key::Enter).wait_for_choice(18);
}

#[test]
fn text_that_overflows_is_scrolled_by_keys() {
    let mut window = small_window();
    let last_line = |window: &Window| {
        window
            .harness
            .get_by_label_contains("The fast counter")
            .rect()
            .bottom()
    };
    assert!(last_line(window.click("Compare")) > 600.0);
    assert!(last_line(window.tab_to("Scroll the comparison").press(Key::End)) < 600.0);

    window
        .harness
        .get_by_role_and_label(Role::Tab, "Stack")
        .click();
    window.settle().watch_at(100).tab_to("Scroll the choices");
    assert!(!window.says("Put a queen in row 1, column 1."));
    assert!(
        window
            .press(Key::Home)
            .says("Put a queen in row 1, column 1.")
    );
    window.wait_for_choice(100);
}

#[test]
fn macos_uses_cmd_where_others_use_ctrl() {
    let mut window = Window::new();
    assert!(window.press(Key::F1).says("Ctrl+Z"));
    window.harness.ctx.set_os(OperatingSystem::Mac);
    assert!(!window.settle().says("Ctrl") && window.says("Cmd+Z"));
    window.press(Key::Escape).click_square(1, 1);
    // As the window system reports them there.
    assert_eq!(
        window.press_with(Modifiers::CTRL, Key::Z).pieces(),
        [(1, 1)]
    );
    assert_eq!(
        window
            .press_with(Modifiers::MAC_CMD | Modifiers::COMMAND, Key::Z)
            .pieces(),
        []
    );
}

#[test]
fn help_the_menus_and_the_status_line_show_the_keys_of_the_table() {
    let mut window = Window::new();
    let ctx = window.harness.ctx.clone();
    assert!(window.says(&format!("{} helps", Shortcut::Help.key(&ctx))));
    window.press(Key::F1);
    for binding in TABLE {
        assert!(window.says(binding.name), "{}", binding.name);
        assert!(window.says(&binding.shortcut.key(&ctx)), "{}", binding.name);
    }
    assert!(window.press(Key::Escape).click("Edit").says("Paste Ctrl+V"));
    window.press(Key::Escape).watch_at(1);
    assert!(window.says("Space plays · ← → step · Esc stops"));
}
