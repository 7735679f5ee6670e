use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::checking;
use crate::search::{Detail, SourceFile};

#[test]
fn a_pasted_board_says_how_it_was_read_and_can_be_read_otherwise() {
    let mut window = Window::new();
    window
        .paste("1 3 - 2")
        .wait_for_words("counted from 0")
        .wait_for_words("Nothing in the text says");
    assert_eq!(
        window
            .click("From 1")
            .wait_for_words("counted from 1")
            .pieces(),
        [(1, 1), (2, 3), (4, 2)]
    );
    assert_eq!(
        window
            .click("Bottom")
            .wait_for_words("from the bottom")
            .pieces(),
        [(1, 2), (3, 3), (4, 1)]
    );
    assert!(
        window
            .click("Undo")
            .click("Undo")
            .click("Undo")
            .board()
            .is_empty()
    );
}

#[test]
fn an_unreadable_text_leaves_the_board_as_it_was() {
    let mut window = Window::new();
    window
        .click_square(1, 1)
        .paste("0 2 z 1")
        .wait_for_notice(|notice| matches!(notice, Notice::NotRead { .. }))
        .wait_for_words("line 1, column 5");
    assert_eq!(window.pieces(), [(1, 1)]);
}

#[test]
fn a_list_names_its_faults_and_a_click_shows_one() {
    let mut window = Window::new();
    window
        .paste("1 3 0 2\n0 1 2 3\n1 3 0 2")
        .wait_for_words("1 valid, 1 invalid, 1 repeated. It has 1 of the 2 solutions.");
    window.click("Boards");
    assert_eq!(
        window.click("Missing 1: 2 0 3 1").overlay().unwrap(),
        [2, 0, 3, 1]
    );
}

#[test]
fn a_log_is_replayed_from_its_first_wrong_decision() {
    let mut log = "N = 4\n".to_owned();
    for [row, column] in [[1, 1], [2, 1], [2, 2], [2, 3], [3, 1], [3, 2], [4, 1]] {
        log.push_str(&format!("row {row}, column {column}\n"));
    }
    let mut window = Window::new();
    window.paste(&log).wait_for_choice(6).wait_for_length(7);
    assert_eq!(
        window.state().sentence().text,
        "You kept row 3, column 2, but the queen in row 2, column 3 attacks it."
    );
    assert_eq!(window.state_of_square(3, 2), "queen being tried");
    window
        .press(Key::ArrowLeft)
        .wait_for_words("You rejected row 3, column 1")
        .click("Stack")
        .wait_for_words("Your stack: 2 choices, with row 2, column 3 on top")
        .click("Check");
    window.harness.get_by_label_contains("Line 7,").click();
    window.wait_for_choice(6);
}

#[test]
fn a_click_on_an_undoing_goes_to_that_moment() {
    let mut log = String::new();
    for step in "+11 +23 -23 +24 +32 -32 -24 -11 +12 +24 +31 +43".split(' ') {
        let verb = if step.starts_with('+') { "Onto" } else { "Off" };
        log.push_str(&format!(
            "{verb} row {}, column {}\n",
            &step[1..2],
            &step[2..]
        ));
    }
    let mut window = Window::new();
    window.paste(&log).wait_for_verdict(Verdict::Pass);
    window.harness.get_by_label_contains("Line 7,").click();
    window.wait_for_words("You backtrack, and pop row 2, column 4.");
}

#[test]
fn the_text_is_shown_as_it_was_read_and_a_click_on_a_line_shows_its_board() {
    let mut window = Window::new();
    window
        .paste("My homework\n1 3 0 2\n0 1 2 3")
        .wait_for_words("Line 1, passed over: My homework")
        .wait_for_words("Line 2, board of size 4: valid")
        .wait_for_words("Attacking pairs: 6.");
    assert_eq!(window.pieces(), [(1, 1), (2, 2), (3, 3), (4, 4)]);
    window.click("Line 2, board of size 4: valid: 1 3 0 2");
    assert_eq!(window.pieces(), [(1, 2), (2, 4), (3, 1), (4, 3)]);
}

#[test]
fn a_count_that_names_no_size_is_judged_once_the_size_is_given() {
    Window::new()
        .paste("Total solutions: 92")
        .wait_for_words("Line 1, refused")
        .click("Size is 8")
        .wait_for_verdict(Verdict::Pass);
}

#[test]
fn a_class_is_sorted_opened_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    std::fs::create_dir(&class).unwrap();
    for (name, text) in [("a", "1 3 0 2"), ("b", "nothing"), ("c", "0 1 2 3")] {
        std::fs::write(class.join(name), text).unwrap();
    }
    let mut window = Window::new();
    window.act(Effect::Read(vec![class])).wait_for_passes(1, 3);
    let names = |window: &Window| -> String {
        let rows = window.harness.get_all_by_role(Role::Row);
        rows.map(|row| row.accesskit_node().label().unwrap().remove(0))
            .collect()
    };
    assert_eq!(names(&window), "abc");
    assert_eq!(names(window.click("Sort by verdict")), "cba");
    assert_eq!(names(window.click("Sort by verdict")), "abc");

    window.harness.get_by_label_contains("c, 4, fail").click();
    window.wait_for_verdict(Verdict::Fail);
    assert_eq!(window.pieces(), [(1, 1), (2, 2), (3, 3), (4, 4)]);
    window.click("Back to the table");
    window
        .harness
        .get_by_label_contains("b, , unreadable")
        .click();
    window.wait_for_words("no board was found");
    assert_eq!(window.pieces(), []);
    let marks = folder.path().join("marks.csv");
    window
        .click("Back to the table")
        .will_pick(&marks)
        .click("Save CSV…")
        .wait_for_save();
    assert_eq!(std::fs::read_to_string(marks).unwrap().lines().count(), 4);

    window.type_size("5").click("Options").click("Size is 5");
    window.wait_for_passes(0, 3);
    assert!(window.says("a, 5, fail"));
}

#[test]
#[cfg(unix)]
fn a_program_is_run_mended_and_run_again() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("size 4");
    std::fs::write(&output, "0 2 1 3").unwrap();
    let mut window = Window::new();
    window
        .click("Check")
        .click("Command…")
        .click("Run")
        .wait_for_words("Type a command first.");
    window
        .act(Effect::RunProgramsIn(folder.path().to_owned()))
        .type_into("Command", "cat 'size {n}'")
        .wait_for_passes(0, 8)
        .wait_for_words("No such file");
    std::fs::write(&output, "1 3 0 2").unwrap();
    window.click("Run again").wait_for_passes(1, 8);
    window.harness.get_by_label_contains("pass. Valid").click();
    window.wait_for_verdict(Verdict::Pass);
    assert_eq!(window.pieces(), [(1, 2), (2, 4), (3, 1), (4, 3)]);
}

#[test]
#[cfg(unix)]
fn a_relative_program_is_in_the_chosen_folder_and_advice_names_a_control() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("mine")).unwrap();
    let mut window = Window::new();
    window
        .click("Check")
        .click("Command…")
        .act(Effect::RunProgramsIn(folder.path().to_owned()))
        .type_into("Command", "./mine -c 'echo 1 3 0 2'")
        .wait_for_words("To test that size, set “Sizes” to 4 under “Options”.");
}

#[test]
#[cfg(unix)]
fn stop_ends_a_program_that_hangs() {
    let mut window = Window::new();
    window
        .click("Check")
        .click("Command…")
        .click("Options")
        .type_into("Seconds each", "5000");
    window
        .type_into("Command", "sleep 600")
        .wait_for_button("Stop");
    window
        .click("Stop")
        .wait_for_button("Run again")
        .wait_for_every_job();
}

#[test]
fn the_helpers_follow_the_board() {
    let mut window = Window::new();
    window
        .click("Check")
        .click("Helpers")
        .click("Only lines that conflict");
    assert!(window.says("hasAnyMajorDiagonalConflicts() = false"));
    window.click_square(2, 1).click_square(3, 2);
    assert!(window.says("hasMajorDiagonalConflictAt(-1) = true"));
    assert!(window.says("hasAnyMinorDiagonalConflicts() = false"));
}

#[test]
fn source_code_is_not_run_until_that_is_asked_for() {
    let mut window = Window::new();
    for (code, name) in [
        (
            "def solve(n):\n  for row in range(n):\n    return row",
            "pasted.py",
        ),
        (
            "class Solution {\n public int total(int n) {\n return 0;\n}}",
            "pasted.java",
        ),
        (
            "class Solution {\npublic:\n int total(int n) {\n return 0;\n}};",
            "pasted.cpp",
        ),
        (
            "#include <stdio.h>\nint main() {\n return 0;\n}",
            "pasted.c",
        ),
        (
            "function total(n) {\n if (n) {\n return 0;\n}}",
            "pasted.js",
        ),
    ] {
        window
            .paste(code)
            .wait_for_words(name)
            .wait_for_button("Run");
    }
    window
        .press(Key::F6)
        .wait_for_words("Nothing has been run yet.");
}

#[test]
fn a_new_line_of_source_is_indented() {
    let mut window = Window::new();
    window
        .paste("def solve(n):\n    if n == 0:\n        return 1\n    for row in range(n):\n        if row:")
        .wait_for_button("Run")
        .click("Source code")
        .press_with(Modifiers::CTRL, Key::End)
        .press(Key::Enter);
    window.type_into("Source code", "row = 0");
    let source = window.harness.get_by_label("Source code").value().unwrap();
    let indent = " ".repeat(12);
    let end = format!(":\n{indent}row = 0\n{indent}");
    assert!(source.ends_with(&end), "{source:?}");
}

#[test]
#[ignore = "needs the toolchains"]
fn a_class_of_source_is_run_opened_and_run_again_with_a_key() {
    let class = tempfile::tempdir().unwrap();
    let hand_in = |student: &str, total: &str| {
        let folder = class.path().join(student);
        std::fs::create_dir_all(&folder).unwrap();
        let code = format!("def count(n):\n  return {total}\n");
        std::fs::write(folder.join("queens.py"), code).unwrap();
    };
    hand_in("first", "[2, 10, 4, 40, 92][n - 4]");
    hand_in("second", "92");
    let mut window = Window::new();
    window
        .act(Effect::Read(vec![class.path().to_owned()]))
        .wait_for_button("Run")
        .click("Run")
        .wait_for_passes(1, 2);
    window.harness.get_by_label_contains("second, fail").click();
    window
        .wait_for_words("Tested as Python, count(n).")
        .click("Back to the class");
    hand_in("late", "[2, 10, 4, 40, 92][n - 4]");
    window.press(Key::F6).wait_for_passes(2, 3);
}

#[test]
#[ignore = "needs the toolchains"]
fn a_students_helper_is_shown_beside_the_right_one() {
    let folder = tempfile::tempdir().unwrap();
    let code = "function Board() {}\nBoard.prototype.hasAnyRowConflicts = () => false;\n\
                function countNRooksSolutions(n) { return n ? n * countNRooksSolutions(n - 1) : 1; }";
    std::fs::write(folder.path().join("solvers.js"), code).unwrap();
    let mut window = Window::new();
    window
        .act(Effect::Read(vec![folder.path().to_owned()]))
        .wait_for_button("Run")
        .click("Run")
        .wait_for_button("See hasAnyRowConflicts() go wrong")
        .scroll_to("See hasAnyRowConflicts() go wrong")
        .click("See hasAnyRowConflicts() go wrong")
        .wait_for_words("hasAnyRowConflicts() = true, yours: false");
    assert_eq!(window.pieces(), [(1, 1), (1, 2)]);
}

#[test]
#[ignore = "needs the toolchains"]
fn a_program_is_watched_from_its_first_wrong_step_and_mended_in_the_window() {
    let mut window = Window::new();
    window
        .click("Check")
        .click("Start from an example")
        .click("Run")
        .wait_for_passes(1, 1)
        .wait_for_search(|search| matches!(search.scene.detail, Detail::Followed { .. }));
    let example = include_str!("../../../assets/example.py");
    let wrong = SourceFile {
        path: "pasted.py".to_owned(),
        text: example.replace("abs(other_column - column)", "column - other_column"),
    };
    window
        .act(checking::Action::Edit(Some(wrong)))
        .press(Key::F6)
        .wait_for_passes(0, 1)
        .wait_for_choice(3);
    assert_eq!(
        window.state().sentence().text,
        "pasted.py:18 keeps row 3, column 2, but the queen in row 2, column 3 attacks it."
    );
    window
        .click("Stack")
        .wait_for_words("place(n=4, row=1, columns=[0]), place(n=4, row=2, columns=[0,2])")
        .wait_for_words("at 18")
        .press(Key::ArrowLeft)
        .wait_for_words("pasted.py:18 keeps row 2, column 3, which is safe.")
        .click("Tree")
        .wait_for_words("Choice 2 is made in place(n=4, row=1, columns=[0])");
}
