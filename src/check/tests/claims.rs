//! Counts, and claims that there is no solution.

use super::*;

#[test]
fn a_count_is_judged_however_it_is_worded() {
    for wording in [
        "There are # solutions for 8 queens.",
        "n = 8\nTotal solutions: #\nTime: 31 ms",
        "8x8: # solutions, 15720 nodes",
        "Number of solutions for N=8 is #",
        "queens(8) = #",
        "n = 8\nSATISFIABLE\nModels : #\nCalls : 1",
        "The 8-Queens problem took 876 queen moves to find all # solutions",
        "8 queens: # results out of 40320 possible arrangements",
        "[2024-01-02 03:04:05] size 8 has # solutions",
        "{\"size\": 8, \"solutions\": #}",
        " N  Solutions  Seconds\n 6          4     0.01\n 7         40     0.02\n 8         #     0.10",
        "5 10\n6 4\n7 40\n8 #",
        "n,total,unique\n7,40,6\n8,#,12",
        "[1, 0, 0, 2, 10, 4, 40, #]",
    ] {
        assert_passes(&wording.replace('#', "92"), "The count of 92 is right.");
        assert_fails(
            &wording.replace('#', "90"),
            "The count of 90 is wrong: this size has 92",
        );
    }
}

#[test]
fn rooks_and_classes_are_counted_as_such() {
    assert_passes("8 rooks: 40,320 solutions", "40,320 is right");
    assert_passes("n = 8: 12 fundamental solutions", "up to symmetry is right");
    assert_fails(
        "n = 8: 92 fundamental solutions",
        "12 solutions up to symmetry",
    );
    assert_fails("n = 8: 11 unique solutions", "Up to symmetry it has 12.");
    assert_fails("n = 8: 12 solutions", "It is the number up to symmetry");
}

#[test]
fn a_bare_number_needs_a_size() {
    assert_verdict("92", of_size(8), Verdict::Pass, "92 is right");
    assert_verdict("1\n2\n3\n4", of_size(6), Verdict::Pass, "4 is right");
    let error = try_check(
        "Total solutions: 92",
        ReadOptions::default(),
        Missing::Allow,
    );
    assert!(
        Explainer::plain()
            .text_error(&error.unwrap_err())
            .contains("StateSize")
    );
}

#[test]
fn a_right_list_with_a_wrong_total_fails() {
    assert_fails(
        "1 3 0 2\n2 0 3 1\nTotal solutions: 3",
        "The count of 3 is wrong",
    );
    assert_fails(
        "0 2 4 1 3\n0 1 2 3 4\nTotal solutions: 2",
        "The count of 2 is wrong",
    );
    assert_passes("1 3 0 2\ncount = 26", "Valid");
}

#[test]
fn a_count_that_would_take_long_is_not_confirmed() {
    let text = "n = 27: 234907967154122528 solutions";
    assert_verdict(
        text,
        ReadOptions::default(),
        Verdict::Undecided,
        "not confirmed",
    );
}

#[test]
fn no_solution_is_a_claim() {
    for text in [
        "No solution",
        "Solution does not exist",
        "[]",
        "UNSATISFIABLE",
    ] {
        assert_verdict(text, of_size(3), Verdict::Pass, "no solution");
        assert_verdict(text, of_size(6), Verdict::Fail, "size 6 has one");
    }
    assert_passes("n = 3\nNo solution\nn = 4\n1 3 0 2", "Size 3: It is right");
}

#[test]
fn a_task_wants_its_kind_of_answer() {
    assert_verdict(
        "1 3 0 2",
        with_task(Task::Count),
        Verdict::Fail,
        "asks for a count",
    );
    assert_verdict(
        "1 3 0 2",
        with_task(Task::Log),
        Verdict::Fail,
        "asks for a log",
    );
    assert_verdict(
        "n = 8: 92 solutions",
        with_task(Task::One),
        Verdict::Fail,
        "asks for a board",
    );
}

#[test]
fn what_a_function_returns_is_judged_even_if_it_is_no_answer() {
    assert_verdict("None\n", of_size(3), Verdict::Pass, "no solution");
    assert_verdict("False\n", of_size(4), Verdict::Fail, "size 4 has one");
    assert_verdict("[[], []]", of_size(4), Verdict::Fail, "2 invalid");
    for text in [
        "Solucion Numero 1 : 0 , ",
        " n = \n  1:    1",
        "solution-1\nQ1\t\n\nsolutions: 1",
    ] {
        assert_verdict(text, of_size(1), Verdict::Pass, "Valid");
    }
    assert_verdict("Solutions: 0", of_size(1), Verdict::Fail, "is wrong");
    let all_of_two = ReadOptions {
        task: Some(Task::All),
        piece: Some(crate::board::Piece::Rook),
        ..of_size(2)
    };
    assert_verdict("0 1\n1 0", all_of_two, Verdict::Pass, "2 valid");
    assert_verdict("R.\n.R", all_of_two, Verdict::Fail, "Missing: 1 of 2");
    assert_passes("domains: [[], []]\n1 3 0 2\nNone", "Valid");
    assert_fails(
        "n = 17 rooks\nSolutions: -288522240",
        "-288,522,240 is wrong",
    );
    assert_fails("n = 11 rooks\nSolutions: -39916800", "-39,916,800 is wrong");
}

#[test]
fn a_title_or_a_remark_fails_no_count_and_excuses_none() {
    for remark in super::layout::REMARKS {
        for count in ["Total solutions: #", "There are # solutions", "#"] {
            let text = format!("{remark}\n{count}");
            assert_verdict(
                &text.replace('#', "92"),
                of_size(8),
                Verdict::Pass,
                "92 is right",
            );
            assert_verdict(
                &text.replace('#', "90"),
                of_size(8),
                Verdict::Fail,
                "90 is wrong",
            );
        }
    }
}

#[test]
fn a_guess_that_disagrees_gives_a_note_or_no_decision() {
    let list = "1 3 0 2\n2 0 3 1\n";
    let cases = [
        (
            format!("Homework 3 solutions\n{list}"),
            Verdict::Pass,
            "was not judged",
        ),
        (
            format!("{list}\n3\n3"),
            Verdict::Undecided,
            "may be a count",
        ),
        (
            format!("{list}Wyszło 3 solutions"),
            Verdict::Undecided,
            "may be a count",
        ),
        (
            format!("{list}\n2\n15"),
            Verdict::Pass,
            "“15” was not judged",
        ),
        (
            "1 3 0 2\n\n26".to_owned(),
            Verdict::Pass,
            "“26” was not judged",
        ),
        (
            "Brute force is impossible here".to_owned(),
            Verdict::Undecided,
            "no other answer",
        ),
    ];
    for (text, verdict, said) in cases {
        assert_verdict(&text, of_size(4), verdict, said);
    }
    assert_verdict(
        &format!("{list}\n3"),
        with_task(Task::Count),
        Verdict::Fail,
        "3 is wrong",
    );
    assert_fails("0 2 4 1 3\n0 3 1 4 2\n\n2", "The count of 2 is wrong");
    assert_passes("1\n1 3 0 2\n2\n2 0 3 1", "2 valid");
}

#[test]
fn no_row_of_a_table_is_dropped_and_a_cell_is_one_number() {
    let tables = [
        "n,solutions,seconds\n8,92,0.25\n12,#,n/a",
        "n,solutions,seconds\n8,92,\n12,#,",
        ",n,solutions\n0,8,92\n1,12,#",
        "method,n,solutions\nbit masks,8,92\nplain,12,#",
        "| N | Count | Time |\n|---|---|---|\n| 8 | 92 | <1 ms |\n| 12 | # | too slow |",
        "| N | Count |\n|--|--|\n| 8 | 92 |\n| 12 | # |",
        "   n  solutions\n0  8  92\n1  12  #",
        "N  Solutions  Time\n8  92  1 ms\n12  #  n/a",
    ];
    for table in tables {
        assert_passes(&table.replace('#', "14200"), "14,200 is right");
        assert_fails(&table.replace('#', "99999"), "99,999 is wrong");
        for gap in ["-", "?", "14.5"] {
            let text = table.replace('#', gap);
            assert_verdict(
                &text,
                ReadOptions::default(),
                Verdict::Undecided,
                "Size 12: The count",
            );
        }
    }
    for row in [
        "12,\"14,200\"",
        "12;14.200",
        "12;14 200",
        "12\t14,200",
        "12,\"14200\"",
    ] {
        assert_passes(&format!("n,solutions\n8,92\n{row}"), "14,200 is right");
    }
    assert_passes("8,92\n12,\"14,200\"", "14,200 is right");
    assert_passes("n,solutions\n3,none\n4,2", "Size 3: It is right");
    assert_verdict(
        "n,solutions\n8,92\n12,",
        ReadOptions::default(),
        Verdict::Undecided,
        "no count",
    );
    for text in ["4 2\n8 92\n12 99999 n/a", "4 2 0.1\n8 91 1\n9 352 2.5"] {
        let error = try_check(text, ReadOptions::default(), Missing::Allow).unwrap_err();
        assert!(
            Explainer::plain()
                .text_error(&error)
                .contains("this row of the table")
        );
    }
}

#[test]
fn a_bare_count_under_each_size_is_judged() {
    assert_passes("N = 4\n2\nN = 5\n10\nN = 6\n4", "10 is right");
    assert_fails("n=8\n91\nn=9\n352", "91 is wrong");
    assert_passes("8 queens solver\n6\nn = 6\n4", "4 is right");
}

#[test]
fn a_count_is_not_taken_for_a_board_without_spaces() {
    assert_passes("n = 12\n14200", "14,200 is right");
    assert_passes("n = 12\n14200\nTime: 3 s", "14,200 is right");
    assert_passes("8 rooks\n40320", "40,320 is right");
    assert_fails("n = 8\n2113", "2,113 is wrong");
    let error = try_check("14200", ReadOptions::default(), Missing::Allow).unwrap_err();
    assert!(Explainer::plain().text_error(&error).contains("which size"));
    for board in ["1234", "0011", "n = 4\n2113", "Solution: 2113"] {
        assert_fails(board, "attack each other");
    }
    assert_fails("1111\n1112", "2 invalid");
}

#[test]
fn a_blank_board_says_that_there_is_no_solution() {
    let blank_boards = |n: usize| {
        let rows = |mark: &str, gap: &str| vec![vec![mark; n].join(gap); n];
        let mut texts = vec![format!("[{}]", vec!["-1"; n].join(", "))];
        for mark in ["0", ".", "-", "_"] {
            texts.push(rows(mark, " ").join("\n"));
            let quoted = if mark == "0" {
                mark.to_owned()
            } else {
                format!("'{mark}'")
            };
            texts.push(format!("[[{}]]", rows(&quoted, ", ").join("], [")));
        }
        texts
    };
    for task in [None, Some(Task::One), Some(Task::All)] {
        for (n, verdict) in [(2, Verdict::Pass), (3, Verdict::Pass), (4, Verdict::Fail)] {
            for text in blank_boards(n) {
                let options = ReadOptions {
                    task,
                    ..of_size(n as u32)
                };
                assert_verdict(&text, options, verdict, "");
            }
        }
    }
    assert_fails("Rooks\n. .\n. .", "Incomplete");
    assert_verdict("[]", of_size(0), Verdict::Pass, "Valid");
    assert_verdict("No solution", of_size(0), Verdict::Fail, "size 0 has one");
    let emptied = ".Q..\n...Q\nQ...\n..Q.\n\n____\n____\n____\n____";
    assert_verdict(emptied, with_task(Task::One), Verdict::Fail, "Incomplete");
}

#[test]
fn a_right_count_does_not_pass_for_boards_that_cannot_be_read() {
    let text = "(0, 2, 4, 6, 1, 3)\n(0, 3, 6, 2, 5, 1)\n6 queens: 4 solutions";
    assert!(try_check(text, ReadOptions::default(), Missing::Allow).is_err());
}

#[test]
fn a_lone_digit_is_said_to_have_two_readings() {
    assert_passes("\n0", "If it is a count for another size");
}

#[test]
fn a_comma_is_no_separator_in_a_table_with_semicolons() {
    assert_passes("n;solutions\n8;92\n12;14,200", "14,200 is right");
}
