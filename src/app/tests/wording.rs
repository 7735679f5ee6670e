use super::*;

#[test]
fn a_diagonal_is_named_by_its_number_only_while_the_numbers_are_shown() {
    let mut window = Window::new();
    window.click_square(1, 2).click_square(2, 3);
    assert!(window.says("attack each other along a diagonal."));
    window.click("Diagonal numbers");
    assert!(window.says("attack each other along major diagonal 1."));
}

#[test]
fn numbering_from_zero_reaches_the_board_the_search_and_the_verdict() {
    let mut window = Window::new();
    window
        .paste("0 1 2 3")
        .wait_for_words("row 1, column 1 and row 2, column 2");
    window.click("View").click("Number from 0");
    window.wait_until("the verdict from 0", |window| {
        !window.says("row 3, column 3 and row 4, column 4")
    });
    assert!(window.says("row 0, column 0 and row 1, column 1"));
    assert_eq!(window.state_of_square(0, 3), "attacked");

    window.click("Stack").click("Clear").watch_at(1);
    assert!(window.says("Row 0, column 0 is safe, so it is pushed."));
    window
        .click("View")
        .click("Number from 0")
        .wait_for_words("Row 1, column 1 is safe, so it is pushed.");
}
