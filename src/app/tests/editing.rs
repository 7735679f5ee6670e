use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::editing::Example;
use crate::testing::brute_force;

#[test]
fn an_empty_board_invites_a_click_and_a_second_click_removes() {
    let mut window = Window::new();
    assert!(window.says("Place 8 queens so that none attacks another."));
    assert_eq!(
        window.click_square(2, 3).state_of_square(2, 3),
        "your queen"
    );
    assert_eq!(window.state_of_square(3, 4), "attacked");
    assert_eq!(window.click_square(2, 3).pieces(), []);
}

#[test]
fn switching_to_rooks_keeps_the_pieces_and_judges_them_again() {
    let mut window = Window::new();
    assert!(
        window
            .click_square(1, 1)
            .click_square(3, 3)
            .says("along a diagonal")
    );
    assert_eq!(window.state_of_square(3, 3), "your queen, in conflict");
    assert_eq!(window.click("Rooks").pieces(), [(1, 1), (3, 3)]);
    assert_eq!(window.state_of_square(3, 3), "your rook");
    assert!(window.click_square(7, 3).says("along column 3"));
}

#[test]
fn a_full_board_without_conflict_is_announced() {
    let mut window = Window::new();
    window
        .type_size("4")
        .click_square(1, 2)
        .click_square(2, 4)
        .click_square(3, 1);
    assert_ne!(window.tone(), Tone::Good);
    assert_eq!(window.click_square(4, 3).tone(), Tone::Good);
}

#[test]
fn squares_are_blocked_by_right_click_or_by_the_tool() {
    let mut window = Window::new();
    window.square(1, 1).click_secondary();
    assert_eq!(window.settle().state_of_square(1, 1), "blocked");
    assert_eq!(
        window.click_square(1, 1).state_of_square(1, 1),
        "your queen"
    );
    assert_eq!(
        window
            .click("Block")
            .click_square(1, 1)
            .state_of_square(1, 1),
        "blocked"
    );
    assert!(window.click_square(1, 1).board().is_empty());
}

#[test]
fn dragging_moves_a_piece_but_not_onto_another() {
    let mut window = Window::new();
    window.click_square(1, 1).click_square(8, 2);
    let start = window.square(1, 1).rect().center();
    let vacant = window.square(4, 6).rect().center();
    let taken = window.square(8, 2).rect().center();
    assert_eq!(window.drag(start, vacant).pieces(), [(4, 6), (8, 2)]);
    assert_eq!(window.drag(vacant, taken).pieces(), [(4, 6), (8, 2)]);
}

#[test]
fn a_drag_with_the_block_tool_paints_as_one_step() {
    let mut window = Window::new();
    window.click_square(2, 3).click("Block");
    let start = window.square(2, 1).rect().center();
    let end = window.square(2, 5).rect().center();
    let blocked = |window: &Window| window.position().board.blocked().len();
    assert_eq!(blocked(window.drag(start, end)), 4);
    assert_eq!(window.pieces(), [(2, 3)]);
    assert_eq!(blocked(window.drag(end, start)), 0);
    assert_eq!(blocked(window.click("Undo")), 4);
    assert_eq!(blocked(window.click("Undo")), 0);
}

#[test]
fn marks_that_attack_each_other_can_be_taken_for_blocks() {
    let mut window = Window::new();
    window
        .paste("**...\n.....\n.....\n.....\n.....")
        .wait_for_button("Blocked squares")
        .click("Blocked squares")
        .wait_until("the blocks", |window| window.pieces().is_empty());
    assert_eq!(window.position().board.blocked().len(), 2);

    window
        .paste("letting n = 6 letting blocks = [[1,2]]")
        .wait_for_size(6);
    assert_eq!(window.position().board.blocked().len(), 1);
}

#[test]
fn the_keyboard_places_moves_and_blocks() {
    let mut window = Window::new();
    window
        .press(Key::ArrowDown)
        .press(Key::ArrowDown)
        .press(Key::ArrowRight)
        .press(Key::Enter);
    assert_eq!(window.pieces(), [(2, 2)]);
    assert_eq!(
        window
            .press_with(Modifiers::SHIFT, Key::ArrowRight)
            .pieces(),
        [(2, 3)]
    );
    assert_eq!(
        window
            .press_with(Modifiers::SHIFT, Key::Enter)
            .state_of_square(2, 3),
        "blocked"
    );
}

#[test]
fn every_change_can_be_undone_and_redone() {
    let mut window = Window::new();
    let mut seen = vec![window.position().clone()];
    let changes: [fn(&mut Window) -> &mut Window; 6] = [
        |window| window.click_square(8, 8),
        |window| window.click("Solve").wait_for_solution(),
        |window| window.click("Rooks"),
        |window| {
            window
                .click("Smaller board")
                .click_square(1, 1)
                .click("Undo")
        },
        |window| window.click_square(2, 2),
        |window| window.click("Clear"),
    ];
    for change in changes {
        seen.push(change(&mut window).position().clone());
    }
    for expected in seen.iter().rev().skip(1) {
        assert_eq!(
            window.press_with(Modifiers::COMMAND, Key::Z).position(),
            expected
        );
    }
    for expected in &seen[1..] {
        assert_eq!(window.click("Redo").position(), expected);
    }
}

#[test]
fn a_bad_size_gets_a_message_and_leaves_the_board() {
    let mut window = Window::new();
    let before = window.click_square(1, 1).position().clone();
    for (text, message) in [
        ("ten", "\"ten\" is not a board size"),
        ("10000001", "at most 10,000,000 rows"),
        ("0", "at least 1 row"),
    ] {
        assert!(window.type_size(text).says(message), "{text}");
        assert_eq!(*window.position(), before);
    }
    assert!(window.type_size("12x12").notice().is_none());
    assert_eq!(window.board().size().get(), 12);
}

#[test]
fn a_square_of_the_largest_board_is_clicked_after_zooming_in() {
    let mut window = Window::new();
    window.type_size("10,000,000");
    for _ in 0..25 {
        window.press(Key::Plus);
    }
    let square = window
        .harness
        .get_all_by_role(Role::GridCell)
        .nth(20)
        .unwrap();
    let name = square.accesskit_node().label().unwrap();
    square.click();
    assert!(window.settle().says(&name.replace("empty", "your queen")));
    assert!(window.pieces()[0].0.abs_diff(5_000_000) < 100_000);
    window.click("Fit");
    assert!(window.harness.query_by_role(Role::GridCell).is_none());
}

#[test]
fn the_examples_are_what_they_say() {
    assert_eq!(brute_force(&Example::Nauck.board()).len(), 2);
    assert!(!Example::Impossible.board().has_conflicts());
    assert!(brute_force(&Example::Impossible.board()).is_empty());
    let mut window = Window::new();
    window
        .click("Examples")
        .click("A blocked board")
        .click("Solve")
        .wait_for_solution();
    window
        .click("Examples")
        .click("A million queens")
        .wait_for_size(1_000_000)
        .wait_for_solution();
}

#[test]
fn a_window_of_no_size_does_not_crash() {
    let mut window = Window::new();
    window.click("Watch the search").wait_for_search(|_| true);
    for tab in ["Stack", "Tree", "Solutions", "Check", "Compare"] {
        window.click(tab);
        for (width, height) in [(0.0, 0.0), (1.0, 900.0), (900.0, 1.0), (300.0, 200.0)] {
            window
                .resize(width, height)
                .press(Key::F1)
                .press(Key::Escape);
            window.press(Key::F5).press(Key::F5);
        }
        assert!(window.resize(1280.0, 800.0).is_watching());
    }
}

#[test]
fn every_control_is_in_sight_in_a_small_window() {
    let mut window = Window::new();
    window.resize(900.0, 600.0);
    let last = window.harness.get_by_label("Diagonal numbers").rect();
    let status = window.harness.get_by_label("0 of 8 queens placed").rect();
    assert!(last.bottom() < status.top(), "{last:?}");
}

#[test]
fn a_phone_has_the_board_first_and_the_controls_and_tabs_under_it() {
    let mut window = Window::new();
    window.resize(390.0, 844.0);
    let last_square = window.square(8, 8).rect();
    let solve = window.harness.get_by_label("Solve").rect();
    assert!(last_square.width() > 36.0, "{last_square:?}");
    assert!(last_square.bottom() < solve.top() && solve.bottom() < 844.0);
    assert!(window.click("Stack").says("Press “Watch the search”"));
    window.click("Controls").click("Solve").wait_for_solution();
}
