//! Random use of the whole window. `NQUEENS_ACTIONS` sets the number of actions.

mod actions;

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use super::*;
use crate::app::common::{Feature, Tab};
use crate::explore::Tally;
use crate::search::Detail;
use crate::solve::Listing;
use crate::testing::{assert_solves, brute_force};
use actions::act;

/// The kinds of result that are on show, to show that the run meets them.
fn on_show(state: &State) -> impl Iterator<Item = &'static str> {
    let situation = state.situation();
    let detail = state.watching.scene().map(|scene| &scene.detail);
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
        ("quiz", state.watching.is_predicting()),
        ("local search", matches!(detail, Some(Detail::Local(_)))),
        ("recursion", matches!(detail, Some(Detail::Frames(_)))),
        ("program", matches!(detail, Some(Detail::Followed { .. }))),
        ("verdict", state.checking.verdict().is_some()),
        ("grades", state.checking.passes().is_some()),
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
    if let Some(attack_map) = &situation.attack_map {
        assert_eq!(attack_map.conflict_count > 0, board.has_conflicts());
    }
    if let Some(snapshot) = state.watching.snapshot() {
        assert!(board.size().get() <= Listing::MAX_SIZE);
        assert_eq!(state.solving.sentence(&state.situation()), None);
        // A local search that starts from a full board moves the user's own pieces.
        let is_local = matches!(snapshot.scene.detail, Detail::Local(_));
        let is_start = is_local && board.pieces().len() == board.size().as_usize();
        for &square in &snapshot.scene.placed {
            let is_vacant = board.contains(square) && !board.is_blocked(square);
            assert!(
                is_vacant && (is_start || !board.has_piece(square)),
                "{square:?} on {board:?}"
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
        .sentence(&state.situation())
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
    let actions = std::env::var("NQUEENS_ACTIONS").map_or(1_000, |text| text.parse().unwrap());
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
