//! Logs of choices.

use super::*;
use crate::board::{Square, Wording};
use crate::search::{Algorithm, Search, Subject};
use crate::testing::queens;

/// A student's recursive search, and what it prints.
#[derive(Clone, Copy, Debug)]
struct Program {
    n: u32,
    base: u32,
    tells_of_unsafe: bool,
    tells_of_undoing: bool,
    is_by_columns: bool,
    stops_at_first: bool,
    checks_minor_diagonal: bool,
    tells_of_placing: bool,
    /// With `R` and `C` for its numbers.
    square_pattern: &'static str,
    undoing: &'static str,
}

impl Program {
    /// Each bit of `manner` turns one habit on.
    fn new(n: u32, manner: u32) -> Self {
        Self {
            n,
            base: manner & 1,
            tells_of_unsafe: manner & 2 != 0,
            tells_of_undoing: manner & 4 != 0,
            is_by_columns: manner & 8 != 0,
            stops_at_first: manner & 16 != 0,
            checks_minor_diagonal: true,
            tells_of_placing: manner & 32 != 0,
            square_pattern: "row R, column C",
            undoing: "Removing",
        }
    }

    fn output(&self) -> String {
        let mut log = format!("N = {}\n", self.n);
        self.search(&mut Vec::new(), &mut log);
        log
    }

    /// Returns whether to stop.
    fn search(&self, placed: &mut Vec<u32>, log: &mut String) -> bool {
        let depth = placed.len() as u32;
        if depth == self.n {
            return self.stops_at_first;
        }
        for place in 0..self.n {
            let attacks = |(earlier, &other): (u32, &u32)| {
                let is_major = earlier + place == depth + other;
                let is_minor = earlier + other == depth + place;
                other == place || is_major || is_minor && self.checks_minor_diagonal
            };
            let is_safe = !(0..).zip(placed.iter()).any(attacks);
            if is_safe || self.tells_of_unsafe {
                log.push_str(&self.line("Trying", depth, place));
            }
            if !is_safe {
                continue;
            }
            placed.push(place);
            if self.tells_of_placing {
                log.push_str(&self.line("Placed queen at", depth, place));
            }
            if self.search(placed, log) {
                return true;
            }
            placed.pop();
            if self.tells_of_undoing {
                log.push_str(&self.line(self.undoing, depth, place));
            }
        }
        false
    }

    fn line(&self, verb: &str, depth: u32, place: u32) -> String {
        let mut square = [depth + self.base, place + self.base];
        if self.is_by_columns {
            square.reverse();
        }
        let with_row = self.square_pattern.replace('R', &square[0].to_string());
        let written = with_row.replace('C', &square[1].to_string());
        format!("{verb} {written}\n")
    }
}

#[track_caller]
fn assert_passes_unless_careless(honest: Program) {
    assert_passes(&honest.output(), "The log agrees");
    let careless = Program {
        checks_minor_diagonal: false,
        ..honest
    };
    assert_fails(&careless.output(), "");
}

#[test]
fn every_honest_search_passes_and_a_careless_one_fails() {
    for manner in 0..64 {
        for square_pattern in ["row R, column C", "(R, C)", "[R,C]", "at (R,C)..."] {
            for n in [4, 6] {
                let honest = Program {
                    square_pattern,
                    ..Program::new(n, manner)
                };
                assert_passes_unless_careless(honest);
            }
        }
    }
}

#[test]
fn the_one_square_of_the_smallest_board_may_be_tried_and_then_placed() {
    assert_passes("Trying (0, 0)\nPlaced queen at (0, 0)", "The log agrees");
}

#[test]
fn a_log_is_followed_to_its_first_difference() {
    let log = "row 1, column 1\nrow 2, column 1\nrow 2, column 2\nrow 1, column 2\nrow 2, column 1\nrow 2, column 2";
    let lines: Vec<&str> = log.lines().collect();
    assert_passes(log, "in all 6 choices");
    assert_fails(
        &lines[..5].join("\n"),
        "The log stops early, after 5 choices.",
    );
    let skipping = "row 1, column 1\nrow 2, column 1\nrow 2, column 2\nrow 2, column 4";
    assert_fails(skipping, "Choice 4 differs: the log has row 2, column 4");
}

/// The replay of a log, paused where the window opens it.
fn replayed(text: &str) -> Box<dyn Search> {
    let report = report(text, ReadOptions::default());
    let recording = report.runs[0].log.as_ref().unwrap().recording.clone();
    let mut replay = Subject::Log(recording.clone()).start().unwrap();
    for _ in 0..recording.moment_of_interest() {
        replay.finish_choice();
    }
    replay
}

#[test]
fn a_replay_opens_at_the_square_that_was_wrongly_kept() {
    for manner in 0..32 {
        let careless = Program {
            checks_minor_diagonal: false,
            ..Program::new(4, manner)
        };
        let scene = replayed(&careless.output()).scene(Wording::default());
        let mut kept = Square::new(2, 1);
        let mut attacker = Square::new(1, 2);
        if careless.is_by_columns {
            std::mem::swap(&mut kept, &mut attacker);
        }
        let sentence = format!("You kept {kept}, but the queen in {attacker} attacks it.");
        assert_eq!(scene.sentence, sentence);
        assert_eq!((scene.trying, scene.attacker), (Some(kept), Some(attacker)));
        assert_fails(&careless.output(), &sentence);
    }
}

#[test]
fn an_honest_log_replays_as_the_stack_search_runs() {
    let mut search = Algorithm::Stack.start(&queens(6, &[]), 0).unwrap();
    let report = report(&Program::new(6, 2).output(), ReadOptions::default());
    let recording = report.runs[0].log.as_ref().unwrap().recording.clone();
    let mut replay = Subject::Log(recording).start().unwrap();
    loop {
        search.finish_choice();
        replay.finish_choice();
        if search.event().is_end() {
            break;
        }
        assert_eq!(replay.event(), search.event());
        assert_eq!(replay.counters(), search.counters());
        assert_eq!(
            replay.scene(Wording::default()).placed,
            search.scene(Wording::default()).placed
        );
    }
    assert!(replay.event().is_end());
    assert_eq!(replay.counters().solutions, 4);
}

#[test]
fn each_kind_of_wrong_decision_has_its_own_words() {
    let cases = [
        ("11 21 22 24", "You skipped row 2, column 3"),
        (
            "11 21 22 23 24",
            "You gave up row 2, column 3, but no queen",
        ),
        (
            "11 21 22 12",
            "You backtracked to row 1, column 2, but row 2, column 3",
        ),
        (
            "11 21 22 23 31 32 33 34 23",
            "You tried row 2, column 3 again",
        ),
        (
            "11 21 22 23 31 32 33 34 35",
            "row 3, column 5, which is off the board",
        ),
        (
            "11 21 22 23 31 32 33 34",
            "You stopped, but row 2, column 4",
        ),
        ("11 21 22 23 33", "You skipped row 3, column 1"),
    ];
    for (squares, words) in cases {
        let mut log = "N = 4\n".to_owned();
        for square in squares.split(' ') {
            let (row, column) = square.split_at(1);
            log.push_str(&format!("Put a queen in row {row}, column {column}.\n"));
        }
        assert_fails(&log, words);
        assert!(
            replayed(&log)
                .scene(Wording::default())
                .sentence
                .contains(words),
            "{log}"
        );
    }
}

#[test]
fn the_answer_after_a_log_is_judged_too_and_so_is_each_size() {
    let log = Program::new(4, 18).output();
    assert_passes(&format!("{log}Solution: [1, 3, 0, 2]"), "The log agrees");
    assert_fails(&format!("{log}Solution: [1, 3, 2, 0]"), "Invalid");
    let with_answer = try_check(
        &format!("{log}[1, 3, 0, 2]"),
        ReadOptions::default(),
        Missing::Forbid,
    );
    assert_eq!(with_answer.unwrap().verdict(), Verdict::Pass);
    let two_sizes = log + &Program::new(6, 18).output();
    assert_passes(&two_sizes, "Size 6: The log agrees");
}

#[test]
fn an_undoing_is_known_by_its_place_whatever_its_words() {
    for manner in (0..64).filter(|manner| manner & 4 != 0) {
        for undoing in ["Take the queen off", "Trying", "Weg von"] {
            for n in [4, 6] {
                let honest = Program {
                    undoing,
                    ..Program::new(n, manner)
                };
                assert_passes_unless_careless(honest);
            }
        }
    }
}

#[test]
fn a_log_that_never_backtracks_is_a_log_and_an_answer_in_its_words_is_an_answer() {
    let sentences = |columns: &[u32]| -> String {
        let sentence = |(row, column)| format!("Put a queen in row {row}, column {column}.\n");
        (1..).zip(columns).map(sentence).collect()
    };
    let scene = replayed(&sentences(&[1, 2, 3, 4])).scene(Wording::default());
    assert!(scene.sentence.starts_with("You kept row 2, column 2, but"));
    assert_passes(&sentences(&[1, 5, 8, 6, 3, 7, 2, 4]), "Valid");
}

#[test]
fn a_log_may_show_its_stack_and_end_in_its_answer() {
    let mut log = String::new();
    for stack in [
        "1",
        "1, 3",
        "1, 4",
        "1, 4, 2",
        "2",
        "2, 4",
        "2, 4, 1",
        "2, 4, 1, 3",
    ] {
        let row = stack.split(',').count();
        let column = &stack[stack.len() - 1..];
        log.push_str(&format!("row {row}, column {column}. Stack: [{stack}]\n"));
    }
    assert_passes(&log, "in all 8 choices");
    let short = "00 12 24 31 43 36 41 53 65"
        .split(' ')
        .map(|square| ("Safe", square));
    let answer = "00 12 24 36 41 53 65"
        .split(' ')
        .map(|square| ("Ends on", square));
    let line =
        |(words, square): (&str, &str)| format!("{words} ({}, {})\n", &square[..1], &square[1..]);
    assert_passes(
        &short.chain(answer).map(line).collect::<String>(),
        "in all 9 choices",
    );
}
