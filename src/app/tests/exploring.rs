use super::*;

#[test]
fn solutions_per_square_follow_every_click() {
    let mut window = Window::new();
    window
        .click("Solutions per square")
        .wait_for_square(1, 4, "empty, 18 solutions");
    window
        .click_square(1, 1)
        .wait_for_square(2, 7, "empty, 2 solutions");
    window.wait_for_square(2, 3, "empty, 0 solutions");
}

#[test]
fn a_dead_end_is_noticed_and_can_be_left() {
    let mut window = Window::new();
    window
        .click_square(1, 1)
        .click_square(2, 3)
        .click_square(3, 5)
        .wait_for_button("Go back");
    assert_eq!(window.click("Go back").pieces(), [(1, 1)]);
    window.click("Redo").wait_for_button("Go back");
    assert!(!window.click("Dead ends").has_button("Go back"));
}

#[test]
fn a_hint_gives_its_reason() {
    let mut window = Window::new();
    window
        .type_size("4")
        .click_square(1, 2)
        .click("Hint")
        .wait_for_words("row 2, column 4, because row 2 has one free square");
}

#[test]
fn the_gallery_shows_goes_to_and_groups_solutions() {
    let mut window = Window::new();
    window
        .click("Solutions")
        .wait_for_gallery(92)
        .type_into("Go to solution number", "92")
        .wait_for_button("Solution 92");
    assert_eq!(
        window.click("Solution 92").overlay().unwrap(),
        [7, 3, 0, 2, 5, 1, 6, 4]
    );
    assert_eq!(
        window.click("Mirror it").overlay().unwrap(),
        [0, 4, 7, 5, 2, 6, 1, 3]
    );
    window
        .click("Group by symmetry")
        .wait_for_gallery(12)
        .wait_for_words("class of 4");
    window
        .click("Group by symmetry")
        .type_size("24")
        .wait_for_button("Solution 3");
}

#[test]
fn what_cannot_be_shown_says_why() {
    let mut window = Window::new();
    window
        .click("Solutions per square")
        .click("Solutions")
        .click_square(1, 1)
        .click_square(1, 2);
    window
        .wait_for_gallery(0)
        .wait_for_words("None while there is a conflict.");
    window
        .click("Clear")
        .wait_for_gallery(92)
        .type_into("Go to solution number", "93");
    assert!(window.says("Type a number from 1 to 92."));
    window
        .configure(|settings| settings.show_diagonals = true)
        .type_size("65");
    assert!(window.says("For boards of up to 64 rows.") && window.says("Zoom in to see them."));
}
