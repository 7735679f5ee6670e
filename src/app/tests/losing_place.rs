//! No stray key ends a lecture, and Undo brings back whatever ended a search or a quiz.

use eframe::egui::PointerButton;

use super::*;
use crate::app::common::shortcuts::{Chord, TABLE};
use crate::search::Algorithm;

impl Window {
    fn undo(&mut self) -> &mut Self {
        self.press_with(Modifiers::COMMAND, Key::Z)
    }
}

/// One question into a quiz, at the second choice, with a score of 1 of 2.
fn predicting() -> Window {
    let mut window = Window::new();
    window.type_size("4").watch_at(1).press(Key::P);
    window.wait_for_question(Stage::WhichSquare);
    window
        .click_square(2, 3)
        .press(Key::N)
        .wait_for_score(1, 2)
        .wait_for_choice(2);
    window
}

#[test]
fn no_key_ends_the_search_on_the_projector_or_in_a_quiz() {
    let mut projecting = Window::new();
    projecting.type_size("4").watch_at(2).press(Key::F5);
    for mut window in [projecting, predicting()] {
        window.paste("1 3 0 2");
        for binding in TABLE {
            // These leave the mode, and keep the search. The others open a dialog.
            use Shortcut::{Export, Help, Predict, Projector, Stop};
            if [Stop, Projector, Predict, Help, Export].contains(&binding.shortcut) {
                continue;
            }
            for Chord(modifiers, key) in binding.chords() {
                window.press_with(modifiers, key);
                assert!(window.state().watching.is_active(), "{key:?}");
            }
        }
        assert_eq!(window.board().size().get(), 4);
        assert!(window.press(Key::H).says("That key would end the search."));
    }
}

#[test]
fn undo_brings_back_a_search_however_it_ended() {
    let endings: [fn(&mut Window) -> &mut Window; 7] = [
        |window| window.press(Key::W),
        |window| window.press(Key::Escape),
        |window| window.press(Key::H).wait_for_hint(),
        |window| window.press(Key::S).wait_for_solution(),
        |window| window.click_square(4, 4),
        |window| window.click("Stop watching"),
        |window| window.configure(|settings| settings.algorithm = Algorithm::Bitwise),
    ];
    for end in endings {
        let mut window = Window::new();
        window.type_size("5").watch_at(7);
        end(&mut window).undo().wait_for_choice(7);
        assert_eq!(window.state().settings.algorithm, Algorithm::Stack);
        assert_eq!(window.board().size().get(), 5);
        assert_eq!(window.undo().board().size().get(), 8);
    }
}

#[test]
fn undo_brings_back_a_quiz_with_its_score() {
    let mut window = predicting();
    assert_eq!(window.press(Key::Escape).score(), None);
    window.undo().wait_for_score(1, 2);
    window.click("Larger board").undo().wait_for_score(1, 2);
    window.press(Key::Escape).press(Key::Escape);
    window.undo().wait_for_choice(2).undo().wait_for_score(1, 2);
}

#[test]
fn a_clicker_steps_whatever_has_the_focus_and_its_blanking_key_does_nothing() {
    let mut window = Window::new();
    window.watch_at(3);
    window
        .harness
        .get_by_role_and_label(Role::Slider, "Speed")
        .focus();
    let speed = window.state().settings.speed;
    window.settle().press(Key::PageDown).wait_for_choice(4);
    window.press(Key::ArrowRight);
    assert_ne!(window.state().settings.speed, speed);
    window.wait_for_choice(4);

    window.harness.get_by_label("Hint").focus();
    window.settle().press(Key::ArrowRight).wait_for_choice(5);
    let pos = window.square(8, 8).rect().center();
    window.harness.hover_at(pos);
    for pressed in [true, false] {
        window.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Middle,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.settle().press(Key::ArrowRight).wait_for_choice(6);
    window
        .press(Key::F5)
        .press(Key::B)
        .press(Key::PageDown)
        .wait_for_choice(7);
}

#[test]
fn esc_stops_a_measurement_before_the_search() {
    let mut window = Window::new();
    window.watch_at(3).click("Compare").click("Measure");
    window.press(Key::Escape);
    assert!(!window.state().compare.is_running() && window.state().watching.is_active());
}
