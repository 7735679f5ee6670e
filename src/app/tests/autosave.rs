//! What the data folder keeps from one start to the next.

use std::fs;

use super::*;
use crate::platform::files;
use crate::search::Algorithm;
use crate::store::ThemeChoice;

fn start_in(folder: &tempfile::TempDir) -> Window {
    Window::with_data(Some(folder.path()))
}

#[test]
fn the_board_and_the_settings_of_version_1_return_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let settings = include_str!("../../../tests/samples/settings-v1.json");
    let board = include_str!("../../../tests/samples/board-v1.json");
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    fs::write(folder.path().join("board.json"), board).unwrap();
    let mut window = start_in(&folder);
    let settings = window.state().settings;
    assert_eq!(settings.theme, ThemeChoice::Light);
    assert_eq!(settings.algorithm, Algorithm::MinConflicts);
    assert_eq!(settings.seed, 7);
    assert_eq!(window.overlay().unwrap(), [1, 3, 0, 2]);

    window
        .click_square(2, 4)
        .click("Attacked squares")
        .shut_down();
    let window = start_in(&folder);
    assert_eq!(window.pieces(), [(1, 2), (2, 4)]);
    assert_eq!(
        window.state().settings,
        Settings {
            show_attacked: true,
            ..settings
        }
    );
}

#[test]
fn settings_that_cannot_be_read_are_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{oops").unwrap();
    start_in(&folder)
        .wait_for_notice(|notice| matches!(notice, Notice::NotRestored(_)))
        .click("Dead ends")
        .shut_down();
    let set_aside = folder.path().join("settings.unreadable-1.json");
    assert_eq!(fs::read_to_string(set_aside).unwrap(), "{oops");
}

#[test]
fn two_windows_lose_nothing_of_each_others() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = start_in(&folder);
    let mut second = start_in(&folder);
    first
        .click_square(1, 1)
        .click("Diagonal numbers")
        .shut_down();
    second.click("Dead ends").paste(PUZZLE).shut_down();

    let again = [start_in(&folder), start_in(&folder)];
    for closed in [&first, &second] {
        let window = again
            .iter()
            .find(|window| window.board() == closed.board())
            .unwrap();
        assert_eq!(
            window.has_button("Copy code"),
            closed.has_button("Copy code")
        );
        assert!(window.state().settings.show_diagonals);
        assert!(!window.state().settings.warn_of_dead_ends);
    }
}

#[test]
fn one_window_starts_on_the_latest_board_and_can_open_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let older = folder.path().join("board.json");
    fs::write(&older, r#"{"n":5}"#).unwrap();
    fs::write(folder.path().join("board-2.json"), r#"{"n":6}"#).unwrap();
    let file = fs::File::options().write(true).open(&older).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();

    let mut window = start_in(&folder);
    assert_eq!(window.board().size().get(), 6);
    window
        .click("File")
        .harness
        .get_by_label_contains("Other boards")
        .click();
    window.wait_for_button("5×5 queens").click("5×5 queens");
    assert_eq!(window.board().size().get(), 5);
}

#[test]
fn a_failed_autosave_is_tried_again_without_a_further_edit() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    let board = folder.join("board.json");
    let is_saved = |_: &mut Window| files::stamp(&board).is_some();

    // First the folder cannot be made at all.
    fs::write(&folder, "in the way").unwrap();
    let mut window = Window::with_data(Some(&folder));
    window
        .click_square(1, 1)
        .wait_for_notice(|notice| matches!(notice, Notice::NotAutosaved { .. }));
    fs::remove_file(&folder).unwrap();
    window.wait_until("the first save", is_saved);
    window.wait_until("the notice to go", |window| window.notice().is_none());

    // Then a write within it fails.
    fs::remove_file(&board).unwrap();
    fs::create_dir(&board).unwrap();
    window
        .click_square(2, 3)
        .wait_for_notice(|notice| matches!(notice, Notice::NotAutosaved { .. }));
    fs::remove_dir(&board).unwrap();
    window.wait_until("the second save", is_saved);
    assert!(
        fs::read_to_string(&board)
            .unwrap()
            .contains("[[0,0],[1,2]]")
    );
}

#[test]
fn only_what_has_changed_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.json");
    let settings = folder.path().join("settings.json");
    // The app would spell either of these in another way.
    fs::write(&board, r#"{"n":5}"#).unwrap();
    start_in(&folder).click("Dead ends").shut_down();
    assert_eq!(fs::read_to_string(&board).unwrap(), r#"{"n":5}"#);

    fs::write(&settings, r#"{"version":1}"#).unwrap();
    start_in(&folder).click_square(1, 1).shut_down();
    assert_eq!(fs::read_to_string(&settings).unwrap(), r#"{"version":1}"#);
}

#[test]
fn starting_with_a_link_keeps_the_board_from_last_time() {
    let folder = tempfile::tempdir().unwrap();
    Window::with_data(Some(folder.path()))
        .click_square(2, 3)
        .shut_down();
    let mut window = Window::with_data(Some(folder.path()));
    window.app().follow_fragment("#n=5");
    window.settle().shut_down();
    drop(window);

    let mut window = Window::with_data(Some(folder.path()));
    assert_eq!(window.board().size().get(), 5);
    window
        .click("File")
        .harness
        .get_by_label_contains("Other boards")
        .click();
    window
        .wait_for_words("8×8")
        .harness
        .get_by_label_contains("8×8")
        .click();
    assert_eq!(window.settle().pieces(), [(2, 3)]);
}

#[test]
fn what_a_kill_has_left_in_the_data_folder_is_removed() {
    let folder = tempfile::tempdir().unwrap();
    let names = [".board.json.k3Xa9Q", "notes.backup"];
    for name in names {
        let file = std::fs::File::create(folder.path().join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    Window::with_data(Some(folder.path()));
    assert_eq!(
        names.map(|name| folder.path().join(name).exists()),
        [false, true]
    );
}

#[test]
fn a_puzzle_that_one_window_has_finished_is_finished_in_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Window::with_data(Some(folder.path()));
    let mut second = Window::with_data(Some(folder.path()));
    first
        .paste(PUZZLE)
        .press(Key::S)
        .click("Show it")
        .wait_for_solution();
    first.shut_down();
    assert!(!second.paste(PUZZLE).state().game().unwrap().is_in_play());
}

#[test]
fn todays_puzzle_is_known_when_it_is_opened_by_its_code() {
    let today = crate::explore::today();
    let puzzle = crate::explore::Recipe::of_day(today).make(&Default::default());
    let mut window = Window::new();
    window
        .paste(&puzzle.unwrap().code())
        .wait_until("its day", |window| {
            window.state().game().unwrap().score.day >= Some(today)
        });
}
