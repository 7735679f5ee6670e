//! Everything that a user can do, chosen at random.

use std::path::Path;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Role, Vec2, accesskit, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::app::common::Effect;
use crate::app::editing::{self, Example};
use crate::app::shell::Action;
use crate::app::tests::{PUZZLE, Window};
use crate::app::{files, puzzles};
use crate::explore::Difficulty;
use crate::job::write::Contents;
use crate::notation::Format;
use crate::search::Algorithm;
use crate::store::Speed;

/// These are pressed more often than the other controls, since they lead to the most states.
const BUTTONS: &[&str] = &[
    "Queens",
    "Rooks",
    "Place",
    "Block",
    "Undo",
    "Redo",
    "Clear",
    "Solve",
    "Another solution",
    "Hint",
    "Smaller board",
    "Larger board",
    "Solutions per square",
    "Dead ends",
    "Diagonal numbers",
    "Stack",
    "Tree",
    "Solutions",
    "Check",
    "Compare",
    "Measure",
    "Stop measuring",
    "Every move",
    "Rotate the board",
    "Group by symmetry",
    "Solution 2",
    "Go back",
    "From 1",
    "Bottom",
    "Show in the board's place",
    "Put the board back",
    "Allow aids",
    "Leave",
    "Mark",
    "Why?",
    "Show the square",
    "Do it for me",
    "Solution…",
    "Show it",
    "Watch it",
    "Keep playing",
    "Next puzzle",
    "Show the clock",
    "Copy code",
    "Game",
    "Mirror it",
    "Discard",
    "Resume",
    "Close",
    "Go on",
    "Command…",
    "Options",
    "Back",
    "Back to the table",
    "Helpers",
    "Change",
    "Folder…",
    "Check again",
    "Sort by verdict",
    "Rejected",
    "Blocked squares",
];
const KEYS: &[Key] = &[
    Key::S,
    Key::H,
    Key::W,
    Key::C,
    Key::Escape,
    Key::Space,
    Key::Enter,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowDown,
    Key::End,
    Key::Home,
    Key::N,
    Key::B,
    Key::U,
    Key::T,
    Key::P,
    Key::Y,
    Key::L,
    Key::M,
    Key::E,
    Key::Plus,
    Key::Minus,
    Key::F5,
    Key::F1,
];
const TEXTS: &[&str] = &[
    "1 3 0 2",
    "0 0 0\n0 1 2",
    "1 3 - 2",
    "nonsense",
    "Put a queen in row 1, column 1.\nPut a queen in row 2, column 5.",
    r#"{"n":1}"#,
    r#"{"n":6}"#,
    r#"{"n":7,"piece":"rook"}"#,
    r#"{"n":19}"#,
    r#"{"n":70}"#,
    r#"{"n":20000}"#,
    "#n=5&watch=forward-checking&choice=4",
    "#n=6&watch=hill-climbing&sideways=3&choice=1",
    "#n=5&watch=recursive&choice=9",
    "letting n = 6 letting blocks = [[1,2],[3,4]]",
    "**...\n.....\n..*..\n.....\n.....",
    PUZZLE,
];

const SIZES: &[[f32; 2]] = &[
    [0.0, 0.0],
    [390.0, 844.0],
    [600.0, 450.0],
    [900.0, 600.0],
    [1280.0, 800.0],
    [1920.0, 1080.0],
];

/// What takes several steps through a menu or a dialog is asked of the state directly.
fn menu_action(window: &Window, random: &mut Random) -> Action {
    let state = window.state();
    match random.random_range(0..8) {
        0 => editing::Action::LoadExample(*Example::ALL[..3].choose(random).unwrap()).into(),
        1 => puzzles::Action::Make {
            rows: random.random_range(5..8),
            difficulty: Difficulty::Medium,
        }
        .into(),
        2 | 3 => {
            let board = Contents::Text(window.position().clone(), Format::Svg);
            let export = state.watching.log().map_or(board, Contents::Log);
            let actions = [
                files::Action::Open,
                files::Action::Save,
                files::Action::SaveAs,
                files::Action::Export(export),
                files::Action::Copy(None),
                files::Action::LookForOtherBoards,
            ];
            actions.choose(random).unwrap().clone().into()
        }
        5 => puzzles::Action::MakeDaily.into(),
        6 => puzzles::Action::AllowAids(true).into(),
        4 => editing::Action::TypeSize(random.random_range(0..8).to_string()).into(),
        _ => {
            let mut settings = state.settings;
            settings.algorithm = *Algorithm::ALL.choose(random).unwrap();
            settings.speed = Speed(random.random_range(0.0..1.1f32).min(1.0));
            Effect::Configure(settings).into()
        }
    }
}

/// Whatever is on the screen, so that no new control is left out. If that opens a menu, a dialog or
/// a page, one of the controls in there comes next.
fn press_any_controls(window: &mut Window, random: &mut Random, folder: &Path) {
    let mut seen = Vec::new();
    for _ in 0..3 {
        let on_screen = control_names(window);
        let new_names = on_screen.iter().filter(|name| !seen.contains(*name));
        let Some(name) = new_names.choose(random) else {
            return;
        };
        if name.starts_with("Export") || name.ends_with("CSV…") {
            window.will_pick(&folder.join("exported"));
        }
        press(window, name);
        window.harness.run_steps(2);
        window.dialogs.borrow_mut().next_pick = None;
        seen = on_screen;
    }
}

fn control_names(window: &Window) -> Vec<String> {
    let controls = window.harness.query_all_by(|node| {
        let can_be_pressed = node.data().supports_action(accesskit::Action::Click);
        can_be_pressed && node.role() != Role::GridCell
    });
    let names = controls.filter_map(|control| control.accesskit_node().label());
    names.collect()
}

/// Nothing happens if there is no such control.
fn press(window: &Window, name: &str) {
    if let Some(control) = window.harness.query_all_by_label(name).next() {
        control.click_accesskit();
    }
}

/// A click or a drag, below the menus.
fn use_pointer(window: &mut Window, random: &mut Random) {
    let mut point = || {
        pos2(
            random.random_range(260.0..900.0),
            random.random_range(90.0..560.0),
        )
    };
    let from = point();
    let far = point();
    let to = if random.random_bool(0.15) { far } else { from };
    let button = if random.random_bool(0.2) {
        PointerButton::Secondary
    } else {
        PointerButton::Primary
    };
    for (pos, pressed) in [(from, true), (to, false)] {
        window.harness.hover_at(pos);
        window.harness.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
}

/// The harness takes points. A large window enlarges its points, so it would grow without end.
fn resize_to_pixels(window: &mut Window, pixels: [f32; 2]) {
    let points = Vec2::from(pixels) / window.harness.ctx.pixels_per_point();
    window.harness.set_size(points);
}

/// Running a program takes so long that the next actions would always cancel it, so this waits.
fn test_a_program(window: &mut Window, random: &mut Random) {
    let example = include_str!("../../../../assets/example.py");
    let wrong = example.replace("abs(other_column - column)", "column - other_column");
    let has_finished = |window: &mut Window| !window.state().checking.is_running();
    window.paste(if random.random() { example } else { &wrong });
    window.wait_until("the source", has_finished);
    press(window, "Run");
    window.settle().wait_until("the test", has_finished);
}

pub fn act(window: &mut Window, random: &mut Random, folder: &Path) {
    if random.random_bool(0.002) {
        test_a_program(window, random);
    }
    match random.random_range(0..100) {
        0..8 => press_any_controls(window, random, folder),
        8..35 => press(window, BUTTONS.choose(random).unwrap()),
        35..37 => {
            let keys = [Key::ArrowRight, Key::ArrowDown, Key::Enter, Key::N, Key::B];
            let key = *keys.choose(random).unwrap();
            window.harness.key_press_modifiers(Modifiers::SHIFT, key);
        }
        37..62 => window.harness.key_press(*KEYS.choose(random).unwrap()),
        62..66 => {
            let key = *[Key::Z, Key::Y].choose(random).unwrap();
            window.harness.key_press_modifiers(Modifiers::COMMAND, key);
        }
        66..71 => {
            let text = *TEXTS.choose(random).unwrap();
            window.harness.event(Event::Paste(text.to_owned()));
        }
        71..73 => resize_to_pixels(window, *SIZES.choose(random).unwrap()),
        73..79 => {
            let action = menu_action(window, random);
            window.will_pick(&folder.join("file")).app().act(action);
        }
        // The views that hide most controls are left soon, so that the run is not spent in them.
        79..84 => {
            window.app().leave_projector_and_help();
            if window.harness.ctx.content_rect().width() < 860.0 {
                resize_to_pixels(window, [1280.0, 800.0]);
            }
        }
        _ => use_pointer(window, random),
    }
    window.harness.step();
    window.dialogs.borrow_mut().next_pick = None;
}
