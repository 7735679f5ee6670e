use super::*;
use crate::search::Algorithm;

#[test]
fn a_wrong_answer_gets_its_reason_and_the_score_is_kept() {
    let mut window = Window::new();
    window.type_size("4").watch_at(1).click("Predict");
    window
        .wait_for_question(Stage::WhichSquare)
        .click_square(2, 3);
    assert!(window.says("Wrong. It is row 2, column 1. Row 2 is the top row without a piece."));
    assert_eq!(window.state_of_square(2, 1), "queen being tried");
    window
        .click("No (N)")
        .wait_for_choice(2)
        .wait_for_score(1, 2);
    assert!(window.says("Right. Row 2, column 1 is attacked along its column"));

    window.click_square(2, 2).click("Yes (Y)");
    window.wait_for_words("Wrong. Row 2, column 2 is attacked along a diagonal");
    assert!(window.says("2 of 4 right"));
    assert_eq!(window.pieces(), []);
    assert!(window.press(Key::Escape).has_button("Next solution"));
}

#[test]
fn each_backtracking_search_can_be_predicted_by_keyboard_on_the_projector() {
    for algorithm in [
        Algorithm::Stack,
        Algorithm::Bitwise,
        Algorithm::ForwardChecking,
        Algorithm::MostConstrained,
    ] {
        let mut window = Window::new();
        window.configure(|settings| settings.algorithm = algorithm);
        window
            .press(Key::F5)
            .press(Key::P)
            .wait_for_question(Stage::WhichSquare);
        window
            .press(Key::Enter)
            .wait_for_question(Stage::IsItKept)
            .press(Key::Y);
        window.wait_for_score(2, 2).wait_for_choice(1);
        window.press(Key::PageDown).wait_for_choice(2);
        window
            .press(Key::ArrowRight)
            .press(Key::Enter)
            .wait_for_score(2, 3);
    }
}

#[test]
fn the_last_row_and_the_end_are_asked_about_in_their_own_words() {
    let mut window = Window::new();
    window
        .type_size("1")
        .press(Key::P)
        .wait_for_question(Stage::WhichSquare);
    window
        .click_square(1, 1)
        .wait_for_words("Does it solve the board?")
        .press(Key::Y);
    window
        .wait_for_words("No square is left to try.")
        .wait_for_score(2, 2);
}

#[test]
fn the_reason_for_a_result_leaves_out_how_the_square_was_reached() {
    let mut window = Window::new();
    window.type_size("4").watch_at(8).click("Predict");
    assert!(!window.says("No square is left"));
    window.wait_for_question(Stage::WhichSquare);
    window.click_square(2, 4).press(Key::N);
    window.wait_for_words("Wrong. Row 2, column 4 is safe, so it is pushed.");
}

#[test]
fn recursion_and_arc_consistency_are_asked_about_with_no_line_lit() {
    for algorithm in [Algorithm::Recursive, Algorithm::ArcConsistency] {
        let mut window = Window::new();
        window.configure(|settings| settings.algorithm = algorithm);
        window
            .press(Key::P)
            .wait_for_question(Stage::WhichSquare)
            .click_square(1, 1)
            .wait_for_score(1, 1);
        assert!(!window.says("Pseudo-code: at"));
        window.press(Key::Y).wait_for_score(2, 2);
    }
}
