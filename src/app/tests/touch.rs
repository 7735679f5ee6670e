//! The window under a finger.

use eframe::egui::{PointerButton, TouchDeviceId, TouchId, TouchPhase, Vec2};

use super::*;

impl Window {
    /// The first finger is the pointer too, as a browser has it.
    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) -> &mut Self {
        let events = &mut self.harness.input_mut().events;
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        });
        if finger == 0 {
            events.push(Event::PointerMoved(pos));
        }
        if finger == 0 && phase != TouchPhase::Move {
            events.push(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: phase == TouchPhase::Start,
                modifiers: Modifiers::NONE,
            });
        }
        self
    }

    fn swipe(&mut self, from: Pos2, by: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Start, from).harness.step();
        for share in [0.3, 0.6, 1.0] {
            self.touch(0, TouchPhase::Move, from + share * by)
                .harness
                .step();
        }
        self.touch(0, TouchPhase::End, from + by).settle()
    }
}

fn phone() -> Window {
    let mut window = Window::new();
    window.resize_to_pixels([390.0, 720.0]);
    window
}

#[test]
fn the_very_first_swipe_scrolls_the_controls() {
    let mut window = phone();
    let clear = |window: &Window| window.harness.get_by_label("Clear").rect().center();
    let before = clear(&window);
    assert!(clear(window.swipe(before, -120.0 * Vec2::Y)).y < before.y - 60.0);
}

#[test]
fn a_swipe_scrolls_a_long_list() {
    let mut window = phone();
    window
        .type_size("100")
        .press(Key::S)
        .wait_for_solution()
        .click("Stack");
    let from = window
        .harness
        .get_by_label_contains("row 5,")
        .rect()
        .center();
    assert!(!window.swipe(from, -120.0 * Vec2::Y).says("row 2,"));
}

#[test]
fn a_tap_on_solve_straight_after_typing_solves_the_new_size() {
    let mut window = phone();
    window.harness.get_by_label("Board size").focus();
    window
        .settle()
        .harness
        .get_by_label("Board size")
        .type_text("5");
    let solve = window
        .settle()
        .harness
        .get_by_label("Solve")
        .rect()
        .center();
    window
        .touch(0, TouchPhase::Start, solve)
        .touch(0, TouchPhase::End, solve);
    assert_eq!(window.wait_for_solution().overlay().unwrap().len(), 5);
}

#[test]
fn a_pinch_that_starts_on_a_piece_leaves_it_where_it_is() {
    let mut window = phone();
    let first = window.click_square(4, 4).square(4, 4).rect().center();
    let second = window.square(4, 6).rect().center();
    window.touch(0, TouchPhase::Start, first).harness.step();
    window.touch(1, TouchPhase::Start, second).harness.step();
    for points in [30.0, 90.0] {
        window
            .touch(0, TouchPhase::Move, first - points * Vec2::X)
            .harness
            .step();
    }
    window.touch(1, TouchPhase::End, second).harness.step();
    window
        .touch(0, TouchPhase::End, first - 90.0 * Vec2::X)
        .settle();
    assert!(window.has_button("Fit"));
    assert_eq!(window.pieces(), [(4, 4)]);
}
