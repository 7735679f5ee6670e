//! Random use of the whole window. `NQUEENS_ACTIONS` sets the number of actions.

use eframe::egui::{Event, PointerButton, pos2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::Board;
use crate::explore::{Hint, Tally};
use crate::solve::Listing;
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
];
const KEYS: &[Key] = &[
    Key::S,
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
    Key::Plus,
    Key::Minus,
    Key::F5,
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
    include_str!("../../../tests/samples/puzzle-v1.txt"),
];

fn act(window: &mut Window, random: &mut Xoshiro256PlusPlus) {
    match random.random_range(0..100) {
        0..30 => {
            _ = window
                .0
                .query_all_by_label(BUTTONS.choose(random).unwrap())
                .next()
                .map(|button| button.click())
        }
        30..55 => window.0.key_press(*KEYS.choose(random).unwrap()),
        55..62 => window.0.event(Event::Paste((*TEXTS.choose(random).unwrap()).to_owned())),
        62..64 => window
            .0
            .set_size(
                [[0.0, 0.0], [900.0, 600.0], [1280.0, 800.0], [1280.0, 800.0]]
                    .choose(random)
                    .unwrap()
                    .into(),
            )
            .step(),
        64..67 => {
            let algorithm = *crate::search::Algorithm::ALL.choose(random).unwrap();
            let settings = crate::app::settings::Settings { algorithm, ..window.state().settings };
            window.state().apply(crate::app::action::Action::Configure(settings));
        }
        _ => {
            // Well below the menus, which would open file dialogs.
            let pos = pos2(random.random_range(260.0..580.0), random.random_range(90.0..480.0));
            let button = if random.random_bool(0.2) {
                PointerButton::Secondary
            } else {
                PointerButton::Primary
            };
            window.0.hover_at(pos);
            [true, false].into_iter().for_each(|pressed| {
                window.0.event(Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers: Modifiers::NONE,
                })
            });
        }
    }
    window.0.step();
}

/// Everything that is shown must be true of the board that is shown.
fn assert_consistent(state: &State, known: &mut Option<(Board, Vec<Vec<u32>>)>) {
    let (board, results) = (state.board(), &state.results);
    let exhibits = results
        .aiding
        .shelf
        .iter()
        .flat_map(|shelf| shelf.exhibits.values())
        .map(|exhibit| &exhibit.solution);
    state
        .position()
        .solution
        .iter()
        .chain(exhibits.take(3))
        .for_each(|solution| assert_solves(solution, board));
    assert!(
        results
            .survey
            .as_ref()
            .is_none_or(|survey| (survey.conflict_count > 0) == board.has_conflicts())
    );
    if let Some(frame) = results.solving.frame() {
        assert!(board.size().get() <= Listing::MAX_SIZE);
        assert!(
            frame
                .scene
                .placed
                .iter()
                .all(|&s| board.contains(s) && !board.is_blocked(s) && !board.has_piece(s))
        );
    }
    if board.size().get() > 7 {
        return;
    }
    known.take_if(|(of, _)| of != board);
    let (_, all) = known.get_or_insert_with(|| (board.clone(), brute_force(board)));
    let through = |s: Square| {
        all.iter().filter(|columns| columns[s.row as usize] == s.column).count() as u128
    };
    assert!(results.counting.total.as_ref().is_none_or(|total| *total == all.len().to_string()));
    let refuted =
        matches!(results.solving.verdict, Some(crate::app::state::Verdict::Impossible(..)));
    assert!(all.is_empty() || !refuted && results.aiding.dead_end.is_none());
    assert!(!matches!(results.aiding.hint, Some(Hint::Square(square, _)) if through(square) == 0));
    let corner = Square::new(0, 0);
    assert!(
        results
            .aiding
            .per_square
            .as_ref()
            .is_none_or(|table| *table.get(corner) == Tally::Exactly(through(corner).into()))
    );
}

#[test]
fn whatever_is_shown_belongs_to_the_board_shown() {
    let actions = std::env::var("NQUEENS_ACTIONS").map_or(2_000, |text| text.parse().unwrap());
    let (mut window, mut random, mut known) =
        (Window::new(), Xoshiro256PlusPlus::seed_from_u64(1), None);
    for action in 1..=actions {
        act(&mut window, &mut random);
        let state = window.state();
        assert!(
            state.notice.as_ref().is_none_or(|notice| !notice.contains("job failed")),
            "{:?}",
            state.notice
        );
        assert_consistent(state, &mut known);
        if action % 10_000 == 0 {
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            println!(
                "{action}: {:?}",
                status
                    .lines()
                    .filter(|l| l.starts_with("VmRSS") || l.starts_with("Threads"))
                    .collect::<Vec<_>>()
            );
        }
    }
    window.state().shut_down();
    window.wait_until("every job's end", |window| window.state().worker().is_idle());
}
