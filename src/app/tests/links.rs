use eframe::egui::OutputCommand;

use super::*;
use crate::search::Algorithm;

impl Window {
    fn copied_link(&mut self) -> String {
        self.app().act(Effect::Invoke(Shortcut::CopyLink));
        self.harness.step();
        match &self.harness.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_link_returns_to_its_board_search_and_move() {
    let mut window = Window::new();
    assert_eq!(
        window.type_size("4").watch_at(7).copied_link(),
        "#n=4&watch=stack&choice=7"
    );

    let link = "#n=6&pieces=0.1&watch=bitwise&choice=2&move=1";
    window.paste(link).wait_for_search(|search| {
        search.place
            == Place {
                moment: 2,
                moves: 1,
            }
    });
    assert_eq!(window.state().settings.algorithm, Algorithm::Bitwise);
    assert_eq!(window.copied_link(), link);

    window
        .paste("#n=4&choice=99999")
        .wait_for_search(|search| search.event.is_end());
    window.paste("#n=4&watch=dfs");
    assert!(matches!(window.notice(), Some(Notice::BadLink(_))));
}

#[test]
fn a_puzzle_has_a_link_of_its_own() {
    let link = format!("#puzzle={}", PUZZLE.trim());
    let mut window = Window::new();
    window.paste(&link).wait_for_game();
    assert_eq!(window.copied_link(), link);
}

#[test]
fn a_restart_returns_to_the_moment_unless_the_search_was_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_data(Some(folder.path()));
    window.type_size("6").watch_at(40).shut_down();
    drop(window);

    let mut window = Window::with_data(Some(folder.path()));
    window.wait_for_choice(40).press(Key::Escape).shut_down();
    drop(window);
    assert!(
        Window::with_data(Some(folder.path()))
            .settle()
            .has_button("Watch the search")
    );
}

#[test]
fn undo_brings_back_a_search_that_a_stray_click_ended() {
    let mut window = Window::new();
    window.watch_at(23);
    assert!(!window.click_square(8, 8).is_watching());
    window.click("Undo").wait_for_choice(23);
    window.click("Solve").wait_for_solution();
    window.click("Undo").wait_for_choice(23);
    window.click("Hint").wait_for_hint();
    window.click("Undo").wait_for_choice(23);

    // An edit that happens to lead back to the same board is undone like any other.
    window.click_square(8, 8).click("Clear").click("Undo");
    assert_eq!(window.pieces(), [(8, 8)]);
}
