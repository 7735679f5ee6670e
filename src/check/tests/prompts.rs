//! Output that runs on from a prompt, as it does when the size comes through a pipe.

use super::*;
use crate::notation::ErrorKind;
use crate::testing::{brute_force, queens};

const QUESTIONS: [&str; 10] = [
    "Enter number of queens",
    "enter the size of the board ",
    "Enter N",
    "Enter N: ",
    "Enter the number of queens:",
    "Enter board size (e.g. 8): ",
    "Board size (4-12)? ",
    "How many queens? ",
    "Please input n >= 4: ",
    "Digite o número de rainhas: ",
];
const LABELS: [&str; 4] = [
    "n = ",
    "Size: ",
    "Board size (4-12): ",
    "Number of queens: ",
];

fn drawn(columns: &[u32], piece: &str, vacant: &str) -> String {
    let mut text = String::new();
    for &column in columns {
        let mut row = vec![vacant; columns.len()];
        row[column as usize] = piece;
        text += &(row.join(" ") + "\n");
    }
    text
}

/// What programs print for a size that has solutions.
fn outputs(n: u32) -> Vec<String> {
    let solutions = brute_force(&queens(n, &[]));
    let count = solutions.len();
    vec![
        format!("{count}\n"),
        format!("Found {count} solutions\n"),
        drawn(&solutions[0], "Q", "."),
        drawn(&solutions[0], "1", "0"),
        format!("{:?}\n", solutions[0]),
        lines_of(&solutions),
    ]
}

#[test]
fn a_prompt_changes_no_verdict() {
    for n in [1, 4, 5, 8] {
        for output in outputs(n) {
            let without_prompt = report(&output, of_size(n));
            assert_eq!(without_prompt.verdict(), Verdict::Pass);
            let said = words(&without_prompt);
            for prompt in QUESTIONS.iter().chain(&LABELS) {
                let piped = format!("{prompt}{output}");
                assert_verdict(&piped, of_size(n), Verdict::Pass, &said);
            }
        }
    }
}

#[test]
fn the_size_that_was_typed_at_a_terminal_is_no_count() {
    for output in outputs(8) {
        for prompt in QUESTIONS.iter().chain(&LABELS) {
            let typed = format!("{prompt}8\n{output}");
            assert_verdict(&typed, of_size(8), Verdict::Pass, "");
        }
    }
    assert_passes("Enter N: 8\nFound 92 solutions", "92");
}

#[test]
fn a_wrong_answer_after_a_prompt_still_fails() {
    for prompt in QUESTIONS.iter().chain(&LABELS) {
        for wrong in [
            "91\n".to_owned(),
            drawn(&[0, 1, 2, 3, 4, 5, 6, 7], "1", "0"),
        ] {
            assert_verdict(&format!("{prompt}{wrong}"), of_size(8), Verdict::Fail, "");
        }
    }
}

#[test]
fn a_question_needs_no_stated_size_to_be_told_from_its_board() {
    for prompt in QUESTIONS {
        let board = drawn(&[1, 3, 0, 2], "1", "0");
        assert_passes(&format!("{prompt}{board}"), "Valid");
    }
    assert_passes("Enter the number of rooks: 0 1 2 3", "judged as rooks");
}

#[test]
fn a_prompt_or_title_on_a_line_of_its_own_heads_no_table() {
    let titles = ["N-Queens problem", "Enter number of queens"];
    for line in QUESTIONS.iter().chain(&LABELS).chain(&titles) {
        assert_passes(&format!("{line}\n1 3 0 2\n2 0 3 1"), "2 valid");
    }
}

#[test]
fn a_number_after_a_prompt_may_be_a_count_until_the_size_is_stated() {
    let refusal = |text, options| try_check(text, options, Missing::Allow).unwrap_err();
    let without_size = refusal("Enter N: 92", ReadOptions::default());
    assert_eq!(without_size.kind(), Some(&ErrorKind::NoSize));
    let with_size = refusal("Enter N: 8", of_size(8));
    assert_eq!(with_size.kind(), Some(&ErrorKind::OnlyPrompt));
}
