use super::*;
use crate::app::common::NewDocument;
use crate::board::Piece;
use crate::testing::{board, squares_where};

#[test]
fn a_board_past_the_limit_gets_an_estimate_that_is_no_total() {
    let mut window = Window::new();
    window
        .type_size("50")
        .click("Count solutions")
        .wait_for_words("× 10⁴⁴");
    assert!(window.says("An estimate, by sampling."));
    assert_eq!(window.state().counting.total(), None);

    window.click("Stop estimating").wait_for_every_job();
    assert!(window.says("× 10⁴⁴"));
    assert!(!window.click("Rooks").says("× 10⁴⁴"));
}

#[test]
fn a_slow_count_has_an_estimate_beside_it_and_both_are_stopped() {
    let mut window = Window::new();
    window
        .type_size("23")
        .click("Count solutions")
        .wait_for_words("× 10¹³");
    assert!(window.state().counting.is_running());
    window.press(Key::Escape).wait_for_every_job();
}

#[test]
fn a_crowded_board_says_why_and_counts_0() {
    let quarter = squares_where(40, |row, column| row.max(column) < 20);
    let document = NewDocument::new(board(40, Piece::Queen, &[], &quarter));
    let mut window = Window::new();
    window
        .act(Effect::Load(document))
        .press(Key::S)
        .wait_for_words("queens fit in the squares that are left");
    assert!(!window.state().solving.crowded_lines().is_empty());
    window.press(Key::C).wait_for_total("0");
}

#[test]
fn squares_that_are_slow_to_count_show_estimated_shares() {
    let mut window = Window::new();
    window
        .type_size("26")
        .click("Solutions per square")
        .wait_for_words("estimated share");
    assert!(window.says("Shades and percentages are estimated"));
}
