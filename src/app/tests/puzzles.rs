use eframe::egui::PointerButton;

use super::*;
use crate::explore::{self, Puzzle, Recipe};
use crate::progress::Progress;
use crate::store::Score;
use crate::testing::brute_force;

/// A medium puzzle of the first release.
const MEDIUM: &str = "NQ1-34QSG0FYCNLEW";

impl Window {
    fn playing(code: &str) -> Self {
        let mut window = Self::new();
        window.paste(code);
        window
    }

    fn marks(&self) -> Vec<(u32, u32)> {
        let marks = self.state().situation().pencil_marks;
        let from_one = |square: Square| (square.row + 1, square.column + 1);
        marks.into_iter().map(from_one).collect()
    }

    fn right_click_square(&mut self, row: u32, column: u32) -> &mut Self {
        self.square(row, column)
            .click_button(PointerButton::Secondary);
        self.settle()
    }

    fn answer(&self) -> Vec<u32> {
        brute_force(&self.state().game().unwrap().puzzle.board).remove(0)
    }

    fn solve_by_hand(&mut self) -> &mut Self {
        for (row, column) in (0..).zip(self.answer()) {
            if !self.board().has_piece(Square::new(row, column)) {
                self.click_square(row + 1, column + 1);
            }
        }
        self
    }

    fn game_score(&self) -> Score {
        self.state().game().unwrap().score
    }

    fn has_best_time(&self) -> bool {
        let records = &self.state().puzzles.games.records;
        !records.best_seconds.is_empty()
    }

    fn seconds(&self) -> u32 {
        self.state().game().unwrap().seconds()
    }

    /// A frame of the harness lasts a quarter of a second.
    fn let_seconds_pass(&mut self, seconds: usize) -> &mut Self {
        self.harness.run_steps(4 * seconds);
        self
    }

    fn ask_for_hint(&mut self) -> &mut Self {
        self.press(Key::H)
            .wait_until("a hint", |window| window.state().puzzles.sketch().is_some())
    }
}

#[test]
fn a_puzzle_locks_what_it_gives_hides_the_aids_and_notices_its_solution() {
    let mut window = Window::new();
    window
        .click("Solutions per square")
        .click("Puzzle")
        .click("New puzzle…")
        .click("Start")
        .wait_for_game();
    let given = window.pieces();
    let puzzle = window.state().game().unwrap().puzzle.clone();
    assert_eq!(window.click_square(given[0].0, given[0].1).pieces(), given);
    assert!(window.state().aids.per_square().is_none());
    window
        .click("Allow aids")
        .wait_for_words("empty, 1 solution");
    for square in (1..)
        .zip(brute_force(&puzzle.board).remove(0))
        .map(|(row, column)| (row, column + 1))
    {
        window.click_square(square.0, square.1);
    }
    assert!(window.game_score().was_aided && !window.has_best_time());
    assert_eq!(window.click("Leave").click("Clear").pieces(), []);
    assert!(window.paste(&puzzle.code()).game_score().is_finished);
}

#[test]
fn a_puzzle_is_still_one_after_a_restart_until_it_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let code = PUZZLE.trim();
    let start = || Window::with_data(Some(folder.path()));
    start().paste(code).shut_down();
    assert_eq!(
        std::fs::read_to_string(folder.path().join("puzzle.txt")).unwrap(),
        code
    );
    let mut window = start();
    assert!(window.says(code) && !window.state().situation().allows_aids);
    window.click("Leave").shut_down();
    assert!(!start().says(code));
}

#[test]
fn a_mistyped_puzzle_code_stays_to_be_mended() {
    let (start, end) = PUZZLE.trim().split_at(8);
    let mut window = Window::new();
    window
        .click("Puzzle")
        .click("New puzzle…")
        .type_into("Puzzle code", start);
    assert!(window.state().game().is_none() && window.says("not a puzzle code"));
    assert!(window.type_into("Puzzle code", end).has_button("Copy code"));
}

#[test]
fn the_game_takes_the_stacks_place_and_its_givens_are_told_apart() {
    let mut window = Window::playing(MEDIUM);
    assert!(window.has(Role::Tab, "Game") && !window.has(Role::Tab, "Stack"));
    let (row, column) = window.pieces()[0];
    assert_eq!(window.state_of_square(row, column), "given queen");
    assert!(window.click("Leave").has(Role::Tab, "Stack"));
}

#[test]
fn marks_leave_the_board_alone_and_a_stroke_is_one_step() {
    let mut window = Window::playing(MEDIUM);
    let givens = window.board().clone();
    assert_eq!(window.right_click_square(1, 4).marks(), [(1, 4)]);
    assert_eq!(window.state_of_square(1, 4), "marked");

    let size = givens.size().get();
    let is_vacant = |&column: &u32| {
        ["attacked", "empty", "marked"].contains(&window.state_of_square(1, column).as_str())
    };
    let vacant: Vec<(u32, u32)> = (1..=size)
        .filter(is_vacant)
        .map(|column| (1, column))
        .collect();
    let first = window.square(1, 1).rect().center();
    let last = window.square(1, size).rect().center();
    assert_eq!(window.drag(first, last).marks(), vacant);
    assert_eq!(*window.board(), givens);

    let marked = window.square(1, vacant[0].1).rect().center();
    assert_eq!(window.drag(marked, last).marks(), []);
    assert_eq!(window.click("Undo").marks(), vacant);
    assert_eq!(window.click("Undo").marks(), [(1, 4)]);
    assert_eq!(window.click_square(1, 4).marks(), []);
}

#[test]
fn shift_and_the_arrows_draw_one_stroke_or_move_the_players_queen() {
    let mut window = Window::playing(MEDIUM);
    // The first arrow only shows the cursor, which is on the top left square.
    window.press(Key::ArrowRight);
    window
        .harness
        .event(Event::ModifiersChanged(Modifiers::SHIFT));
    for key in [Key::ArrowRight, Key::ArrowRight, Key::ArrowDown] {
        window.harness.event(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::SHIFT,
        });
        window.settle();
    }
    window
        .harness
        .event(Event::ModifiersChanged(Modifiers::NONE));
    assert_eq!(window.settle().marks(), [(1, 1), (1, 2), (1, 3), (2, 3)]);
    assert_eq!(window.press_with(Modifiers::COMMAND, Key::Z).marks(), []);

    window
        .press(Key::Enter)
        .press_with(Modifiers::SHIFT, Key::ArrowDown);
    assert!(window.pieces().contains(&(3, 3)));
    assert_eq!(window.marks(), []);
}

#[test]
fn a_wrong_mark_is_blamed_and_the_givens_never_are() {
    let mut window = Window::playing(MEDIUM);
    window
        .right_click_square(1, 4)
        .click("Allow aids")
        .ask_for_hint();
    assert!(window.says("One of your marks is wrong. Look at row 1."));
    window.click("Why?").click("Show the square");
    assert!(window.says("Rub out the mark on row 1, column 4."));
    assert_eq!(window.click("Do it for me").marks(), []);

    window
        .click("Undo")
        .press(Key::S)
        .click("Show it")
        .wait_for_solution();
    assert_eq!(window.overlay(), Some(window.answer()));
    assert_eq!(window.state().solving.blamed(), []);
    assert!(!window.has_button("Another solution"));
}

#[test]
fn hints_alone_finish_a_puzzle_and_are_counted() {
    let mut window = Window::playing(MEDIUM);
    window.click("Allow aids");
    let mut hints = 0;
    let mut has_excluded = false;
    while !window.state().situation().is_solved_by_hand() {
        window.ask_for_hint().press(Key::H).press(Key::H);
        has_excluded |= window.says("A queen here would attack all that");
        window.press(Key::H);
        hints += 1;
    }
    assert!(has_excluded);
    assert!(window.game_score().is_finished);
    assert_eq!(window.game_score().hints, hints);
}

#[test]
fn with_aids_off_nothing_is_given_away_unasked() {
    let mut window = Window::playing(MEDIUM);
    assert!(
        window
            .press(Key::H)
            .wait_for_every_job()
            .says("aids are off")
    );
    assert_eq!(window.state().puzzles.sketch(), None);
    assert!(
        window
            .press(Key::C)
            .wait_for_every_job()
            .says("aids are off")
    );
    assert_eq!(window.state().counting.total(), None);
    for key in [Key::S, Key::W, Key::P, Key::F] {
        window.press(key).click("Keep playing").wait_for_every_job();
        assert!(window.overlay().is_none() && !window.state().watching.is_active());
    }
    assert!(window.state().game().unwrap().is_in_play());

    window.press(Key::W).click("Watch it");
    assert!(window.state().watching.is_active());
    window.press(Key::Escape).solve_by_hand();
    assert!(window.game_score().was_revealed && !window.has_best_time());
}

#[test]
fn the_clock_pauses_while_the_window_is_behind_and_can_be_hidden() {
    let mut window = Window::playing(MEDIUM);
    assert!(window.let_seconds_pass(3).seconds() >= 3);
    window.harness.event(Event::WindowFocused(false));
    let paused_at = window.settle().seconds();
    assert_eq!(window.let_seconds_pass(3).seconds(), paused_at);
    assert!(window.says("Paused at 0:0"));

    window.click("Show the clock");
    assert!(window.let_seconds_pass(2).seconds() > paused_at);
    assert!(!window.says("0:0"));
}

#[test]
fn a_game_and_the_best_time_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Window::with_data(Some(folder.path()));
    let mut window = start();
    window
        .paste(MEDIUM)
        .right_click_square(1, 4)
        .let_seconds_pass(7);
    let seconds = window.seconds();
    window.shut_down();

    let mut window = start();
    assert_eq!(window.marks(), [(1, 4)]);
    assert!(window.seconds() >= seconds);
    assert!(window.solve_by_hand().has_best_time());
    let best = window.seconds();
    window.click("Next puzzle").wait_for_game();
    assert!(window.click("Undo").game_score().is_finished);
    window.click("Leave").shut_down();
    assert!(start().paste(MEDIUM).says(&format!("rows: 0:{best:02}")));
}

#[test]
fn the_stored_game_and_records_of_version_1_open() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Window::with_data(Some(folder.path()));
    start().paste(MEDIUM).shut_down();
    let game = include_str!("../../../tests/samples/game-v1.json");
    let records = include_str!("../../../tests/samples/records-v1.json");
    std::fs::write(folder.path().join("game.json"), game).unwrap();
    std::fs::write(folder.path().join("records.json"), records).unwrap();
    let window = start();
    assert_eq!(window.marks(), [(1, 4)]);
    for text in [
        "Day 361",
        "2:0",
        "3 hints used",
        "rows: 1:35",
        "day solved: 2",
    ] {
        assert!(window.says(text), "{text}");
    }
    assert!(window.state().situation().allows_aids);
}

#[test]
fn the_stored_games_that_were_put_aside_open() {
    let folder = tempfile::tempdir().unwrap();
    let records = include_str!("../../../tests/samples/records-v1-games.json");
    std::fs::write(folder.path().join("records.json"), records).unwrap();
    let mut window = Window::with_data(Some(folder.path()));
    window.click("Puzzle").click("Continue the last puzzle");
    assert!(window.pieces().contains(&(3, 3)) && window.game_score().hints == 2);
    assert_eq!(window.marks(), [(1, 4)]);
}

#[test]
fn squares_that_were_blocked_in_a_puzzle_of_the_first_release_become_marks() {
    let folder = tempfile::tempdir().unwrap();
    let givens = Puzzle::from_code(MEDIUM).unwrap().board;
    let mut board = givens.clone();
    board.block(Square::new(0, 3)).unwrap();
    let text = crate::notation::Format::Json.text(&board.into());
    std::fs::write(folder.path().join("board.json"), text).unwrap();
    std::fs::write(folder.path().join("puzzle.txt"), MEDIUM).unwrap();
    let window = Window::with_data(Some(folder.path()));
    assert_eq!(*window.board(), givens);
    assert_eq!(window.marks(), [(1, 4)]);
}

#[test]
fn the_puzzle_of_the_day_follows_from_its_number_and_is_noted_when_solved() {
    let mut window = Window::new();
    let day_before = explore::today();
    window
        .click("Puzzle")
        .click("Puzzle of the day")
        .wait_for_game();
    let day = window.state().game().unwrap().score.day.unwrap();
    assert!((day_before..=explore::today()).contains(&day));
    let puzzle = Recipe::of_day(day).make(&Progress::default()).unwrap();
    assert_eq!(*window.board(), puzzle.board);
    let records = &window.solve_by_hand().state().puzzles.games.records;
    assert_eq!(records.days, [day].into());
}

#[test]
fn a_game_that_is_put_aside_comes_back_as_it_was_left_even_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Window::with_data(Some(folder.path()));
    let mut window = start();
    window.paste(MEDIUM).click_square(3, 3);
    window.right_click_square(1, 4).let_seconds_pass(3);
    let board = window.board().clone();
    let seconds = window.seconds();
    let assert_as_left = |window: &Window| {
        assert_eq!(*window.board(), board);
        assert_eq!(window.marks(), [(1, 4)]);
        assert!(window.seconds() >= seconds);
    };
    assert_as_left(window.paste(PUZZLE).paste(MEDIUM));
    window.click("Rooks").shut_down();

    let mut window = start();
    assert!(window.state().game().is_none());
    assert_as_left(window.click("Puzzle").click("Continue the last puzzle"));
    assert!(
        !window
            .click("Puzzle")
            .has_button("Continue the last puzzle")
    );
}

#[test]
fn whatever_leaves_a_game_says_so_and_can_be_taken_back() {
    let mut window = Window::playing(MEDIUM);
    for way_out in ["Leave", "Rooks", "Larger board"] {
        assert!(window.click(way_out).says("Undo returns to"), "{way_out}");
        assert!(window.state().game().is_none());
        assert!(window.click("Undo").state().game().is_some());
    }
    assert!(window.click("Undo").says("Redo returns to it."));
    window.click("Redo").click("Solutions");
    assert!(window.click("Rotate the board").says("cannot be turned"));
    assert!(window.state().game().is_some());
}

#[test]
fn a_board_that_was_blocked_further_outside_the_game_is_not_the_puzzle() {
    let mut window = Window::playing(MEDIUM);
    window
        .click("Rooks")
        .right_click_square(1, 4)
        .click("Queens");
    assert!(window.state().game().is_none());
    window.right_click_square(1, 4);
    assert!(window.state().game().is_some());
}

#[test]
fn a_puzzle_that_was_given_away_sets_no_record_when_it_is_opened_again() {
    let mut window = Window::playing(MEDIUM);
    window.press(Key::S).click("Show it");
    window.wait_for_solution();
    window.paste(PUZZLE).paste(MEDIUM).solve_by_hand();
    assert!(window.game_score().was_revealed && !window.has_best_time());
}

#[test]
fn a_search_that_is_asked_for_starts_without_the_players_queens() {
    let mut window = Window::playing(MEDIUM);
    let givens = window.board().clone();
    window.click_square(1, 1).press(Key::W).click("Watch it");
    assert_eq!(*window.board(), givens);
    window.press(Key::Escape).click("Show the solution");
    window.wait_for_solution();
}
