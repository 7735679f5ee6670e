//! Random use of the whole window. `NQUEENS_ACTIONS` sets the number of actions.

use std::collections::BTreeMap;

use eframe::egui::{PointerButton, pos2};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::app::common::{Notice, Tab, Tone};
use crate::app::editing::{self, Example};
use crate::app::files;
use crate::app::puzzles;
use crate::explore::{Difficulty, Tally};
use crate::job::write::Contents;
use crate::notation::Format;
use crate::search::Algorithm;
use crate::solve::Listing;
use crate::store::Speed;
use crate::testing::{assert_solves, brute_force};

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
    "Output",
    "Program",
    "Class",
    "Helpers",
    "Change",
    "Check a folder…",
    "Check again",
    "Sort by verdict",
    "Rejected",
];
const KEYS: &[Key] = &[
    Key::S,
    Key::H,
    Key::W,
    Key::C,
    Key::Escape,
    Key::Space,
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

fn act(window: &mut Window, random: &mut Random, folder: &Path) {
    match random.random_range(0..100) {
        0..35 => {
            let name = BUTTONS.choose(random).unwrap();
            if let Some(button) = window.harness.query_all_by_label(name).next() {
                button.click_accesskit();
            }
        }
        35..62 => window.harness.key_press(*KEYS.choose(random).unwrap()),
        62..66 => {
            let key = *[Key::Z, Key::Y].choose(random).unwrap();
            window.harness.key_press_modifiers(Modifiers::COMMAND, key);
        }
        66..71 => {
            let text = *TEXTS.choose(random).unwrap();
            window.harness.event(Event::Paste(text.to_owned()));
        }
        71..73 => {
            window
                .harness
                .set_size(SIZES.choose(random).unwrap().into());
        }
        73..79 => {
            let action = menu_action(window, random);
            window.will_pick(&folder.join("file")).app().act(action);
        }
        // The views that hide most controls are left soon, so that the run is not spent in them.
        79..84 => {
            window.app().leave_projector_and_help();
            if window.harness.ctx.content_rect().width() < 860.0 {
                window.harness.set_size([1280.0, 800.0].into());
            }
        }
        _ => use_pointer(window, random),
    }
    window.harness.step();
}

/// The kinds of result that are on show, to show that the run meets them.
fn on_show(state: &State) -> impl Iterator<Item = &'static str> {
    let situation = state.situation();
    let kinds = [
        ("solution", situation.overlay().is_some()),
        ("search", state.watching.snapshot().is_some()),
        ("count", state.counting.total().is_some()),
        (
            "comparison",
            !state.compare.measurements().trials.is_empty(),
        ),
        ("gallery", state.gallery.exhibits().next().is_some()),
        ("per square", state.aids.per_square().is_some()),
        ("dead end", state.aids.sentence(&situation).is_some()),
        ("hint", state.solving.hinted().is_some()),
        ("puzzle", situation.givens.is_some()),
        ("pencil marks", !situation.pencil_marks.is_empty()),
        ("puzzle's hint", state.puzzles.sketch().is_some()),
        (
            "finished game",
            state.game().is_some_and(|game| !game.is_in_play()),
        ),
    ];
    kinds
        .into_iter()
        .filter_map(|(kind, shown)| shown.then_some(kind))
}

fn print_footprint(actions: u32) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let lines = status
        .lines()
        .filter(|l| l.starts_with("VmRSS") || l.starts_with("Threads"));
    println!(
        "{actions}: {}",
        lines
            .flat_map(str::split_whitespace)
            .collect::<Vec<_>>()
            .join(" ")
    );
}

/// Everything that is shown must be true of the board that is shown.
fn assert_consistent(state: &State) {
    let situation = state.situation();
    let board = situation.board();
    if let Some(solution) = &situation.position.solution {
        assert_solves(solution, board);
    }
    for exhibit in state.gallery.exhibits().take(3) {
        assert_solves(&exhibit.solution, board);
    }
    if let Some(game) = state.game() {
        assert_eq!(board.blocked(), game.puzzle.board.blocked());
        assert_eq!(state.solving.blamed(), []);
        assert!(
            !situation
                .pencil_marks
                .iter()
                .any(|&mark| board.has_piece(mark))
        );
        let shows_answer = situation.overlay().is_some() || situation.is_watching;
        assert!(!shows_answer || game.allows_aids());
    }
    if state.puzzles.sketch().is_some() {
        assert!(situation.givens.is_some() && situation.allows_aids);
    }
    if let Some(survey) = &situation.survey {
        assert_eq!(survey.conflict_count > 0, board.has_conflicts());
    }
    if let Some(snapshot) = state.watching.snapshot() {
        assert!(board.size().get() <= Listing::MAX_SIZE);
        assert_eq!(state.solving.sentence(), None);
        for &square in &snapshot.scene.placed {
            assert!(
                board.contains(square) && !board.is_blocked(square) && !board.has_piece(square)
            );
        }
    }
}

fn assert_agrees_with(solutions: &[Vec<u32>], state: &State) {
    let solutions_through = |square: Square| {
        let has_it = |columns: &&Vec<u32>| columns[square.row as usize] == square.column;
        solutions.iter().filter(has_it).count() as u128
    };
    if let Some(total) = state.counting.total() {
        assert_eq!(total, solutions.len().to_string());
    }
    let is_refuted = state
        .solving
        .sentence()
        .is_some_and(|sentence| sentence.tone == Tone::Bad);
    let is_dead_end = state.aids.sentence(&state.situation()).is_some();
    if is_refuted || is_dead_end {
        assert!(solutions.is_empty());
    }
    if let Some(square) = state.solving.hinted() {
        assert!(solutions_through(square) > 0);
    }
    if let Some(table) = state.aids.per_square() {
        let corner = Square::new(0, 0);
        assert_eq!(
            *table.get(corner),
            Tally::Exactly(solutions_through(corner).into())
        );
    }
}

#[test]
fn whatever_is_shown_belongs_to_the_board_shown() {
    let actions = std::env::var("NQUEENS_ACTIONS").map_or(2_000, |text| text.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let mut random = Random::seed_from_u64(1);
    let mut window = Window::with_data(Some(folder.path()));
    let mut solved: Option<(Board, Vec<Vec<u32>>)> = None;
    let mut seen = BTreeMap::<_, u32>::new();
    for action in 1..=actions {
        act(&mut window, &mut random, folder.path());
        let state = window.state();
        assert!(
            !matches!(state.notice, Some(Notice::JobFailed(_))),
            "{:?}",
            state.notice
        );
        assert_consistent(state);
        let board = window.board();
        if board.size().get() <= 7 {
            solved.take_if(|(earlier, _)| earlier != board);
            let (_, solutions) = solved.get_or_insert_with(|| (board.clone(), brute_force(board)));
            assert_agrees_with(solutions, state);
        }
        for kind in on_show(state) {
            *seen.entry(kind).or_default() += 1;
        }
        if action % 10_000 == 0 {
            print_footprint(action);
        }
    }
    println!("{seen:?}");
    // The rarer kinds need a job to end before the next edit, which a busy machine may not allow.
    assert!(seen.len() >= 5, "{seen:?}");
    window.app().act(Effect::OpenTab(Tab::Stack));
    window.shut_down();
    window.wait_for_every_job();
}
