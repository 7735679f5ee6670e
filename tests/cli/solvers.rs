//! `nqueens test`, on small solvers that are right, wrong and out of control.

use std::fs;

use super::*;

const OWN_PROGRAM: &str = env!("CARGO_BIN_EXE_nqueens");

/// Reads the size, and lists each board on which no two queens meet the condition in `CLASH`.
const LISTER: &str = r#"
function place(row,    column, r, is_safe) {
    if (row == n) { for (r = 0; r < n; r++) printf "%d ", at[r]; print ""; return }
    for (column = 0; column < n; column++) {
        is_safe = 1
        for (r = 0; r < row; r++) if (CLASH) is_safe = 0
        if (is_safe) { at[row] = column; place(row + 1) }
    }
}
{ n = $1; place(0) }"#;

fn test(flags: &str, command: &[&str]) -> Run {
    finish(program(&format!("test {flags} --")).args(command), b"")
}

fn test_script(flags: &str, script: &str) -> Run {
    test(flags, &["sh", "-c", script])
}

impl Run {
    /// The second word of each row of the table.
    fn verdicts(&self) -> String {
        let rows = self.out.lines().filter(|line| line.starts_with(' '));
        let verdicts: Vec<&str> = rows
            .map(|row| row.split_whitespace().nth(1).unwrap())
            .collect();
        verdicts.join(" ")
    }

    #[track_caller]
    fn says(&self, status: i32, words: &str) -> &Self {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.notes);
        assert!(self.out.contains(words), "{}", self.out);
        self
    }
}

#[test]
fn a_right_solver_passes_however_it_is_given_its_size_and_says_no_solution() {
    for (task, command) in [
        ("one", "solve"),
        ("all", "list"),
        ("count", "count"),
        ("log", "trace"),
    ] {
        let script = format!("read n; \"$0\" {command} $n; exit 0");
        test(
            &format!("--task {task}"),
            &["sh", "-c", &script, OWN_PROGRAM],
        )
        .says(0, "8 of 8 sizes passed.");
    }
    test("", &[OWN_PROGRAM, "list", "{n}"]).says(0, "8 of 8 sizes passed.");
    test("", &[OWN_PROGRAM, "solve", "{n}"]).says(0, "8 of 8 sizes passed.");
    test(
        "--rooks --sizes 1-5 --task all",
        &[OWN_PROGRAM, "list", "{n}", "--rooks"],
    )
    .says(0, "5 of 5");
}

#[test]
fn a_wrong_solver_gets_the_one_diagnosis_that_fits_all_sizes() {
    let cases = [
        (
            "at[r] == column || at[r] - r == column - row",
            "minor diagonals are not checked.",
        ),
        (
            "at[r] == column || at[r] + r == column + row",
            "major diagonals are not checked.",
        ),
        (
            "at[r] - r == column - row || at[r] + r == column + row",
            "columns are not checked.",
        ),
    ];
    for (clash, cause) in cases {
        let diagnosis = format!("\nLikely bug: this is just what happens when {cause}");
        test("--sizes 1-6", &["awk", &LISTER.replace("CLASH", clash)]).says(1, &diagnosis);
    }
    test("--task all", &[OWN_PROGRAM, "list", "{n}", "--limit", "1"])
        .says(1, "stops at its first solution.");
    test("--sizes 8", &[OWN_PROGRAM, "list", "{n}", "--limit", "46"])
        .says(1, "mirror images are not added.");
    test("", &[OWN_PROGRAM, "count", "{n}", "--unique"])
        .says(1, "classes are given for the total.");
}

#[test]
fn an_answer_for_another_size_or_no_answer_fails_without_a_diagnosis() {
    for script in ["echo 'n = 8: 92 solutions'", "echo 1 3 0 2", "true"] {
        let run = test_script("--sizes 5-6", script);
        assert_eq!(run.verdicts(), "fail fail", "{}", run.out);
        assert!(!run.out.contains("Likely bug"), "{}", run.out);
    }
    assert_eq!(
        test_script("--sizes 4", "echo hello").verdicts(),
        "unreadable"
    );
}

#[test]
fn trouble_is_the_verdict_of_one_row() {
    let script = "case {n} in
        4) echo 1 3 0 2 ;;
        5) echo first >&2; echo out of range >&2; exit 3 ;;
        6) kill -s SEGV $$ ;;
        7) yes ;;
        8) echo 0 4 7 5 2 6 1 3 ;;
    esac";
    let run = test_script("--sizes 4-8 --timeout 60", script);
    assert_eq!(run.verdicts(), "pass crashed crashed timeout pass");
    run.says(1, "status: 3. Standard error ends: first / out of range")
        .says(1, "SIGSEGV")
        .says(1, "more than 64 MiB");
    test_script("--sizes 4 --timeout 0.2", "sleep 600").says(1, "still running after 200 ms");
    test("--sizes 4-5", &["./no such program"])
        .says(1, "cannot be started")
        .says(1, "0 of 2");
}

#[test]
fn the_command_goes_through_no_shell() {
    let folder = Folder::new();
    let mut command = program("test --sizes 4 --report json -- echo");
    command.args(["$(touch a)", ";", "touch", "b", ">", "c"]);
    let run = finish(command.current_dir(&folder.0), b"");
    let rows: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(rows[0]["size"], 4);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}

#[test]
fn bad_flags_are_refused() {
    test("--sizes 8-4", &["true"]).is_refused_with("smaller size first");
    test("--sizes 1-5000", &["true"]).is_refused_with("at most 1,000 sizes");
    for seconds in ["0", "nan", "1e99"] {
        test(&format!("--timeout {seconds}"), &["true"]).is_refused_with("above 0");
    }
}

/// A process that has been killed stays as a zombie until something waits for it.
#[cfg(target_os = "linux")]
fn is_running(process: &str) -> bool {
    let status = fs::read_to_string(format!("/proc/{process}/stat"));
    status.is_ok_and(|status| !status.contains(") Z "))
}

#[test]
#[cfg(target_os = "linux")]
fn children_are_ended_at_the_limit_at_the_end_and_on_a_signal() {
    use super::signals::wait_until;

    let cases = [
        (
            "--timeout 2",
            "setsid sleep 600 & echo $! > child; wait",
            None,
            1,
        ),
        ("", "sleep 600 & echo $! > child; echo 1 3 0 2", None, 0),
        (
            "--timeout 600",
            "sleep 600 & echo $! > child; wait",
            Some("INT"),
            130,
        ),
        (
            "--timeout 600",
            "sleep 600 & echo $! > child; wait",
            Some("HUP"),
            130,
        ),
        (
            "--timeout 600",
            "sleep 600 & echo $! > child; wait",
            Some("QUIT"),
            130,
        ),
    ];
    for (flags, script, signal, status) in cases {
        let folder = Folder::new();
        let mut command = program(&format!("test --sizes 4 {flags} -- sh -c"));
        let mut tester = command.arg(script).current_dir(&folder.0).spawn().unwrap();
        let child = || fs::read_to_string(folder.path("child")).unwrap_or_default();
        wait_until(|| child().ends_with('\n'));
        if let Some(name) = signal {
            super::signals::signal(&tester, name);
        }
        assert_eq!(tester.wait().unwrap().code(), Some(status), "{script}");
        wait_until(|| !is_running(child().trim()));
    }
}

#[test]
fn a_program_that_wants_its_size_the_other_way_is_told_so() {
    test_script("--sizes 4", "echo 'n = int(sys.argv[1])' >&2; exit 1").says(1, "add '{n}'");
    test_script("--sizes 4", "echo EOFError >&2; exit 1 # {n}").says(1, "leave '{n}' out");
    test_script("--sizes 3", "echo EOFError >&2; exit 1").says(1, "refuses this size");
}

#[test]
fn a_count_may_come_with_some_of_its_boards_if_the_task_is_to_count() {
    let script = "echo 'There are 10 solutions.'; echo 0 2 4 1 3; echo 0 3 1 4 2";
    test_script("--sizes 5", script).says(1, "add --task count");
    test_script("--sizes 5 --task count", script).says(0, "1 of 1");
}

#[test]
fn a_program_that_ignores_its_size_is_told_once_how_to_test_it() {
    test_script("--sizes 5", "echo 1 3 0 2; echo 2 0 3 1").says(1, "answers for size 4");
    for command in ["solve 8", "solve 8 --format pairs", "count 8", "list 8"] {
        let run = test_script("", &format!("'{OWN_PROGRAM}' {command}"));
        run.says(
            1,
            "size 8 whatever size it is given. To test that size, add --sizes 8.",
        );
        assert_eq!(run.out.matches("--sizes").count(), 1);
        assert!(!run.out.contains("Likely bug"), "{}", run.out);
    }
    test_script("", "echo 724").says(1, "add --sizes with that size");
    assert!(!test_script("", "echo 0").out.contains("--sizes"));
}

#[test]
fn a_wrong_answer_fails_whatever_the_status_and_a_right_one_may_be_let_off() {
    let wrong = LISTER.replace("CLASH", "at[r] == column") + " END { exit 3 }";
    let run = test("--sizes 4-5", &["awk", &wrong]);
    assert_eq!(run.verdicts(), "fail fail");
    run.says(1, "status: 3").says(1, "placed as rooks");

    let right = "echo 1 3 0 2; exit 3";
    test_script("--sizes 4", right).says(1, "add --any-status");
    test_script("--sizes 4 --any-status", right).says(0, "1 of 1");
    let killed = test_script("--sizes 4 --any-status", "echo 1 3 0 2; kill -s SEGV $$");
    assert_eq!(killed.verdicts(), "crashed");

    // A list that a crash cut short is not wrong in itself.
    let cut_short = format!("'{OWN_PROGRAM}' list 8 --limit 46; echo out of range >&2; exit 1");
    let run = test_script("--sizes 8", &cut_short);
    assert_eq!(run.verdicts(), "crashed");
    assert!(!run.out.contains("Likely bug"), "{}", run.out);
}

#[test]
fn silence_passes_where_there_is_no_solution_only_if_the_program_ever_answers() {
    for script in ["printf 'Enter N: '", "true"] {
        assert_eq!(
            test_script("--sizes 2-4", script).verdicts(),
            "fail fail fail"
        );
    }
    let lister = format!("printf 'Enter N: '; read n; '{OWN_PROGRAM}' list $n");
    test_script("--sizes 2-4", &lister).says(0, "3 of 3");
}

#[test]
fn a_program_is_asked_for_utf_8_and_unbuffered_output() {
    let script = "echo \"$PYTHONIOENCODING $PYTHONUNBUFFERED $JAVA_TOOL_OPTIONS\" >&2";
    let mut command = program("test --sizes 4 -- sh -c");
    command
        .arg(script)
        .env("PYTHONIOENCODING", "cp1252")
        .env("JAVA_TOOL_OPTIONS", "-Xss4m")
        .env_remove("PYTHONUNBUFFERED");
    finish(&mut command, b"").says(1, "utf-8 1 -Xss4m -Dfile.encoding=UTF-8");
}

#[test]
fn the_help_quotes_the_size_and_the_quotes_may_reach_us() {
    run("test --help").says(0, "'{n}' stands for the size");
    test("--sizes 4", &[OWN_PROGRAM, "solve", "'{n}'"]).says(0, "1 of 1");
}

#[test]
fn given_pieces_and_blocked_squares_must_be_respected() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    };
    let piece = write("piece.json", r#"{"n":5,"pieces":[[0,1]]}"#);
    let block = write("block.json", r#"{"n":4,"blocked":[[0,1]]}"#);
    for (board, text, status, said) in [
        (&piece, "1 3 0 2 4", 0, "one of the 2 solutions"),
        (
            &piece,
            "0 2 4 1 3",
            1,
            "lacks the given piece in row 1, column 2",
        ),
        (&piece, "Total solutions: 10", 1, "the given board has 2"),
        (&piece, "No solution", 1, "the given board has one"),
        (&block, "1 3 0 2", 1, "row 1, column 2, which is blocked"),
    ] {
        let run = run_with(&format!("check - --board {board}"), text);
        assert!(
            run.status == Some(status) && run.out.contains(said),
            "{}",
            run.out
        );
    }
    let ours = env!("CARGO_BIN_EXE_nqueens");
    let both = format!("test --board {piece} --board {block} -- {ours} solve");
    assert!(
        run(&format!("{both} --board {{board}}"))
            .out
            .contains("2 of 2 boards passed.")
    );
    assert!(
        run(&format!("{both} {{n}} --first"))
            .out
            .contains("0 of 2 boards passed.")
    );
}
