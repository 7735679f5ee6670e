//! Open, Save and Export.

use std::fs;

use super::*;
use crate::app::editing::{self, Example};
use crate::app::files;
use crate::job::write::Contents;
use crate::notation::json;
use crate::testing::queens;

const SAVED: &str = r#"{"n":6,"pieces":[[0,1]]}"#;

/// A window with a file open. The file is deleted with the folder.
struct Opened {
    window: Window,
    path: PathBuf,
    folder: tempfile::TempDir,
}

fn open(text: &str) -> Opened {
    open_named("mine.json", text)
}

fn open_named(name: &str, text: &str) -> Opened {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let mut window = Window::new();
    window
        .will_pick(&path)
        .press_with(Modifiers::COMMAND, Key::O)
        .wait_for_every_job();
    window.dialogs.borrow_mut().asked.clear();
    Opened {
        window,
        path,
        folder,
    }
}

fn saved_board(path: &Path) -> Board {
    json::read(&fs::read_to_string(path).unwrap())
        .unwrap()
        .board
}

impl Window {
    fn save(&mut self) -> &mut Self {
        self.press_with(Modifiers::COMMAND, Key::S)
            .wait_for_every_job()
    }

    /// Presses Ctrl+S, and cancels any dialog.
    fn save_asks_for_a_name(&mut self) -> bool {
        let before = self.dialogs.borrow().asked.len();
        self.save().dialogs.borrow().asked.len() > before
    }

    fn title(&mut self) -> String {
        self.settle().app().title().to_owned()
    }

    fn export_log(&mut self, path: &Path) -> &mut Self {
        self.will_pick(path)
            .click("File")
            .click("Export the choices so far…")
    }
}

#[test]
fn save_writes_back_to_the_file_and_the_title_says_when_it_has_changed() {
    let Opened {
        mut window,
        path,
        folder: _folder,
    } = open(SAVED);
    assert_eq!(window.title(), "mine.json – N-Queens");
    assert_eq!(
        window.click_square(2, 4).title(),
        "mine.json (changed) – N-Queens"
    );
    assert_eq!(window.click_square(2, 4).title(), "mine.json – N-Queens");

    assert!(!window.click_square(3, 6).save_asks_for_a_name());
    assert_eq!(saved_board(&path), queens(6, &[(0, 1), (2, 5)]));
    assert_eq!(window.title(), "mine.json – N-Queens");
    assert_eq!(
        window.click("Undo").title(),
        "mine.json (changed) – N-Queens"
    );
    assert!(!window.save_asks_for_a_name());
    assert_eq!(saved_board(&path), queens(6, &[(0, 1)]));
}

#[test]
fn the_first_save_asks_for_a_name_and_the_second_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.json");
    let mut window = Window::new();
    assert_eq!(window.title(), "N-Queens");
    assert!(window.will_pick(&path).save_asks_for_a_name());
    assert_eq!(window.wait_for_save().title(), "new.json – N-Queens");
    assert!(!window.click_square(1, 1).save_asks_for_a_name());
    assert_eq!(saved_board(&path), queens(8, &[(0, 0)]));
}

#[test]
fn another_board_is_never_saved_over_the_file_but_undo_returns_to_it() {
    let replacements: [fn(&mut Window) -> &mut Window; 5] = [
        |window| window.act(editing::Action::LoadExample(Example::Nauck)),
        |window| window.paste("1 3 0 2").wait_for_size(4),
        |window| window.paste(r#"{"n":5}"#).wait_for_size(5),
        |window| window.paste(PUZZLE),
        |window| {
            window
                .click("Puzzle")
                .click("New puzzle…")
                .click("Start")
                .wait_for_game()
        },
    ];
    let Opened {
        mut window,
        path,
        folder: _folder,
    } = open(SAVED);
    for replace in replacements {
        assert!(replace(&mut window).save_asks_for_a_name());
        assert_eq!(window.title(), "N-Queens");
        assert_eq!(fs::read_to_string(&path).unwrap(), SAVED);
        assert_eq!(window.click("Undo").title(), "mine.json – N-Queens");
    }
    assert!(!window.save_asks_for_a_name());
}

#[test]
fn only_a_file_that_is_wholly_a_saved_board_is_saved_back_to() {
    let with_solutions = format!("{{\"n\":8}}\n{}", "0 4 7 5 2 6 1 3\n".repeat(92));
    let texts = [
        &with_solutions,
        "My notes\n{\"n\":4}",
        "{\"n\":4}\n{\"n\":4}",
        "[{\"n\":4}]",
        "{\"n\":0}",
        "1 3 0 2",
        "not a board",
    ];
    for text in texts {
        let Opened {
            mut window,
            path,
            folder: _folder,
        } = open(text);
        assert!(window.save_asks_for_a_name(), "{text}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    let as_windows_saves_it = format!("\u{feff}{SAVED}\r\n");
    assert!(!open(&as_windows_saves_it).window.save_asks_for_a_name());
}

#[test]
fn a_file_that_has_gone_to_another_board_or_an_export_is_not_saved_back_to() {
    for action in [
        files::Action::SaveAs,
        files::Action::Export(Contents::Grades(Vec::new())),
    ] {
        let Opened {
            mut window,
            path,
            folder: _folder,
        } = open(SAVED);
        window.act(editing::Action::LoadExample(Example::Nauck));
        window.will_pick(&path).act(action).wait_for_save();
        let written = fs::read_to_string(&path).unwrap();
        assert!(window.click("Undo").save_asks_for_a_name());
        assert_eq!(fs::read_to_string(&path).unwrap(), written);
    }
}

#[test]
fn a_file_that_something_else_has_changed_is_left_alone() {
    let Opened {
        mut window,
        path,
        folder: _folder,
    } = open(SAVED);
    fs::write(&path, "somebody's notes").unwrap();
    window
        .save()
        .wait_for_notice(|notice| matches!(notice, Notice::NotWritten { .. }));
    assert!(window.says("something else has changed it"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "somebody's notes");
}

#[test]
fn a_read_only_file_is_left_alone() {
    let Opened {
        mut window,
        path,
        folder: _folder,
    } = open(SAVED);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    window
        .click_square(3, 6)
        .save()
        .wait_for_words("mine.json was not written: it is read-only.");
    assert_eq!(fs::read_to_string(&path).unwrap(), SAVED);
    assert_eq!(window.title(), "mine.json (changed) – N-Queens");
}

#[test]
fn saves_in_quick_succession_all_land_in_order_even_at_the_end() {
    let Opened {
        mut window,
        path,
        folder: _folder,
    } = open(SAVED);
    for row in 1..4 {
        window
            .app()
            .act(editing::Action::Press(Square::new(row, 0)));
        window.app().act(files::Action::Save);
    }
    window.shut_down();
    assert_eq!(saved_board(&path), *window.board());
}

#[test]
fn each_export_writes_its_own_kind_of_file() {
    let Opened {
        mut window, folder, ..
    } = open(SAVED);
    let exports: [(&str, &[u8]); 4] = [
        ("SVG", b"<svg"),
        ("PNG", b"\x89PNG"),
        ("TikZ", b"\\ifdefined\\tikzpicture"),
        ("PDF", b"%PDF"),
    ];
    for (kind, start) in exports {
        let path = folder.path().join(kind);
        window
            .will_pick(&path)
            .press_with(Modifiers::COMMAND, Key::E)
            .click(kind)
            .click("Export…");
        window.wait_for_save();
        assert!(fs::read(path).unwrap().starts_with(start), "{kind}");
    }
    assert_eq!(window.title(), "mine.json – N-Queens");
}

#[test]
fn the_log_has_the_choices_up_to_the_moment_shown() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    let lines = || fs::read_to_string(&path).unwrap().lines().count();
    let mut window = Window::new();
    window
        .type_size("30")
        .press(Key::W)
        .act(watching::Action::Steer(Command::GoTo(Place::at(15))));
    window
        .wait_for_search(|search| search.place.moment == 15 && search.known_choices >= 5_000_000)
        .export_log(&path)
        .wait_for_save();
    assert_eq!(lines(), 15);

    // The end of this search is one moment more than it has choices.
    window
        .type_size("3")
        .press(Key::W)
        .press(Key::End)
        .wait_for_search(|search| search.event.is_end());
    window.export_log(&path).wait_for_save();
    assert_eq!(lines(), 18);
    window
        .press(Key::Home)
        .wait_for_choice(0)
        .export_log(&path)
        .wait_for_words("no choice yet");
    assert_eq!(lines(), 18);
}

#[test]
fn copying_says_what_the_format_leaves_out() {
    let mut window = Window::new();
    window
        .click("Block")
        .click_square(1, 1)
        .harness
        .event(Event::Copy);
    window.wait_for_words("Copied. This format leaves out the blocked squares.");
}

#[test]
fn save_and_export_take_the_search_as_it_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shown");
    let mut window = Window::new();
    window.type_size("4").watch_at(7);
    window
        .will_pick(&path)
        .act(files::Action::SaveAs)
        .wait_for_save();
    let shown = [Square::new(0, 0), Square::new(1, 2), Square::new(2, 2)];
    assert_eq!(saved_board(&path).pieces(), shown);

    let path = folder.path().join("figure.svg");
    window
        .will_pick(&path)
        .press_with(Modifiers::COMMAND, Key::E)
        .click("Code")
        .click("Export…")
        .wait_for_save();
    let svg = fs::read_to_string(&path).unwrap();
    assert!(svg.contains("Choice 7 ") && svg.contains("pop the stack"));

    let path = folder.path().join("range");
    window
        .will_pick(&path)
        .press_with(Modifiers::COMMAND, Key::E)
        .click("A range of choices")
        .click("PDF, a page each")
        .click("Export…")
        .wait_for_save();
    let pdf = fs::read(&path).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 27"));
}

#[test]
fn a_program_is_not_taken_for_its_output() {
    let window = open_named("queens.py", "columns = [0, 0, 0, 0]\nsolve(columns)").window;
    assert!(window.has_button("Run"));
    assert_eq!(window.pieces(), []);
    // A saved board opens under any name.
    let window = open_named("queens.py", r#"{"n":5}"#).window;
    assert_eq!(window.board().size().get(), 5);
}
