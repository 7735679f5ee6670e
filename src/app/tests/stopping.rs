//! A job that lasts shows that it is running, and Esc stops it.

use super::*;
use crate::app::common::NewDocument;
use crate::app::{checking, editing};
use crate::board::Piece;
use crate::job::read::Source;
use crate::notation::ReadOptions;
use crate::testing::{board, squares_where};

/// A chessboard of 4×4 large tiles, which neither Solve nor Hint can decide in any time that matters.
fn slow_board() -> Board {
    let dark = squares_where(200, |row, column| (row / 50 + column / 50) % 2 == 1);
    board(200, Piece::Queen, &[], &dark)
}

#[test]
fn a_slow_solve_or_hint_says_so_and_is_stopped() {
    let mut window = Window::new();
    window
        .click("Dead ends")
        .act(Effect::Load(NewDocument::new(slow_board())));
    for (key, activity) in [(Key::S, "Searching"), (Key::H, "Looking for a hint")] {
        window.press(key).wait_for_words(activity);
        assert!(window.has_button("Stop solving"));
        window.press(Key::Escape).wait_for_every_job();
        assert!(window.says("The search was stopped") && !window.says(activity));
    }
}

#[test]
fn the_gallery_leaves_a_far_number_for_a_nearer_one() {
    let mut window = Window::new();
    window
        .type_size("24")
        .click("Solutions")
        .wait_for_button("Solution 3");
    window
        .go_to_solution("1000000000000")
        .wait_for_words("of 999,999,999,975 passed. Esc stops.");
    assert!(!window.has_button("Solution 3"));
    window.go_to_solution("1").wait_for_button("Solution 3");
}

#[test]
fn the_gallery_is_stopped_on_its_way_and_can_go_on() {
    let mut window = Window::new();
    window
        .type_size("24")
        .click("Solutions")
        .go_to_solution("1000000000000")
        .wait_for_words("Esc stops.");
    assert!(
        window
            .press(Key::Escape)
            .says("Stopped before the solutions here were found.")
    );
    window.click("Go on").wait_for_words("Esc stops.");
    window
        .press(Key::Escape)
        .go_to_solution("200")
        .wait_for_button("Solution 200");
}

#[test]
fn solutions_per_square_are_stopped_and_keep_what_they_have() {
    let mut window = Window::new();
    window
        .type_size("30")
        .click("Solutions per square")
        .wait_for_words("leads to a solution");
    window.press(Key::Escape).wait_for_every_job();
    assert!(window.says("leads to a solution"));
}

#[test]
fn an_edit_cancels_a_text_that_is_still_being_read() {
    let mut window = Window::new();
    let text = Source::Text("1 3 0 2".into());
    window
        .app()
        .act(checking::Action::Read(text, ReadOptions::default()));
    window
        .act(editing::Action::Press(Square::new(0, 0)))
        .wait_for_every_job();
    assert_eq!(window.pieces(), [(1, 1)]);
}

impl Window {
    fn go_to_solution(&mut self, number: &str) -> &mut Self {
        const FIELD: &str = "Go to solution number";
        self.harness.get_by_label(FIELD).focus();
        self.settle()
            .press_with(Modifiers::COMMAND, Key::A)
            .type_into(FIELD, number)
    }
}
