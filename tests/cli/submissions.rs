//! `nqueens test PATH` and `nqueens test --class FOLDER`
//!
//! The tests that need Python, Node.js, a JDK or a C compiler are ignored unless they are asked for.

use std::fs;

use zip::write::SimpleFileOptions;

use super::sources::{SOLVERS, right, wrong};
use super::*;

impl Folder {
    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }
}

pub fn test_file(name: &str, text: &str, flags: &str) -> Run {
    let folder = Folder::new();
    folder
        .write(name, text)
        .run(&format!("test {name} {flags}"))
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Run {
    #[track_caller]
    fn opens_with(&self, status: i32, words: &str) {
        let first_line = self.out.lines().next().unwrap_or_default();
        assert!(first_line.contains(words), "{}{}", self.out, self.notes);
        assert_eq!(self.status, Some(status), "{}", self.out);
    }
}

#[test]
fn a_missing_toolchain_is_named_and_is_no_mark_against_the_student() {
    let folder = Folder::new();
    folder.write("Queens.java", "class Queens {}");
    let mut command = program("test Queens.java");
    finish(command.current_dir(&folder.0).env("PATH", ""), b"").opens_with(
        2,
        "Java needs javac, which is not installed here: it is part of a JDK",
    );
}

#[test]
fn what_holds_no_source_passes_nothing() {
    test_file("essay.txt", "I ran out of time.", "").opens_with(1, "It holds no source code.");
    test_file("queens.rs", "fn main() {\n}", "").opens_with(2, "give its command");
    run("test nowhere.py").is_refused_with("nowhere.py");
}

#[test]
fn a_zip_file_may_neither_lead_out_nor_unpack_to_too_much() {
    let huge = vec![b' '; 65 << 20];
    let folder = Folder::new();
    folder
        .write("out.zip", zipped(&[("../queens.py", b"print(92)")]))
        .write("huge.zip", zipped(&[("queens.py", &huge)]))
        .write("cut.zip", "PK");
    folder
        .run("test out.zip")
        .opens_with(2, "a path that leads out of it");
    folder
        .run("test huge.zip")
        .opens_with(2, "more than 64 MiB");
    folder
        .run("test cut.zip")
        .opens_with(2, "zip file cannot be read");
}

#[test]
#[ignore = "needs the toolchains"]
fn a_class_of_every_language_and_form_has_a_row_for_each_name_and_size() {
    let folder = Folder::new();
    for (name, solver) in SOLVERS {
        let inner = format!("homework/{name}");
        let files = [(inner.as_str(), wrong(solver))];
        let files = files
            .each_ref()
            .map(|(name, text)| (*name, text.as_bytes()));
        folder
            .write(&format!("class/right {name}"), right(solver))
            .write(&format!("class/wrong {name}/work.zip"), zipped(&files));
    }
    let run = folder.run("test --class class --report json --timeout 60");
    assert_eq!(run.status, Some(1));
    assert!(
        run.notes.contains("10 of 20 submissions passed."),
        "{}",
        run.notes
    );
    let rows: Vec<serde_json::Value> = serde_json::from_str(&run.out).unwrap();
    for (name, _) in SOLVERS {
        for (kind, verdict) in [("right", "pass"), ("wrong", "fail")] {
            let is_it = |row: &&serde_json::Value| {
                row["name"] == format!("{kind} {name}") && row["size"] == 6
            };
            let row = rows.iter().find(is_it);
            assert_eq!(
                row.map(|row| &row["verdict"]),
                Some(&verdict.into()),
                "{}",
                run.notes
            );
        }
    }
    assert_eq!(fs::read_dir(folder.path("class")).unwrap().count(), 20);
}

#[test]
#[ignore = "needs the toolchains"]
fn an_error_is_shown_at_the_students_own_line() {
    for (name, text, said) in [
        ("a.py", "n = 8\nif n\n", "does not compile at a.py:2:"),
        ("a.js", "\nlet = = 1;\n", "does not compile at a.js:2:"),
        (
            "A.java",
            "class A {\n int n = \"\";\n}",
            "does not compile at A.java:2:",
        ),
        (
            "a.c",
            "int main() {\n n = 1;\n}",
            "does not compile at a.c:2:",
        ),
        (
            "a.cpp",
            "int totalNQueens(int n) {\n return m;\n}",
            "does not compile at a.cpp:2:",
        ),
        (
            "a.py",
            "def count(n):\n  return [][n]\n",
            "crashed at a.py:2: IndexError",
        ),
        (
            "a.js",
            "function count(n) {\n return n.a.b;\n}",
            "crashed at a.js:2: TypeError",
        ),
        (
            "A.java",
            "class A { int count(int n) {\n return new int[0][n].length / 0;\n}}",
            "crashed at A.java:2:",
        ),
        (
            "a.c",
            "int count(int n) {\n return ((int *)0)[n];\n}",
            "crashed at a.c:2:",
        ),
    ] {
        test_file(name, text, "").opens_with(1, said);
    }
}

#[test]
#[ignore = "needs the toolchains"]
fn an_empty_file_passes_nothing() {
    for name in ["a.py", "a.js", "A.java", "a.c", "a.cpp"] {
        test_file(name, "", "").opens_with(1, "no program to run");
    }
    test_file("a.py", "def solveNQueens(n):\n  pass", "").opens_with(1, "It returned null");
}

#[test]
#[ignore = "needs the toolchains"]
fn a_functions_name_gives_its_task_and_no_function_is_guessed() {
    let first_only = right(SOLVERS[0].1).replace("return boards", "return boards[:1]");
    test_file("a.py", &first_only, "").opens_with(1, "goes wrong at size 4");

    test_file("a.py", "def is_solution(board):\n  return sum(board)", "")
        .opens_with(2, "only is_solution may take the size");
    test_file("a.py", "def push_queen(square):\n  a, b = square", "")
        .opens_with(2, "only push_queen may");
    let two = "def fast(n):\n  return 2\ndef slow(n):\n  return 3\n";
    test_file("a.py", two, "").opens_with(2, "any of these may be meant: fast, slow");
    test_file("a.py", two, "--function fast --sizes 4").opens_with(0, "It is right");
    test_file("a.py", two, "--function other").opens_with(2, "These do: fast, slow");
}

#[test]
#[ignore = "needs the toolchains"]
fn a_program_is_not_blamed_for_its_working_or_its_luck() {
    let skips_a_square = "N = 4\nfor row, column in [(0, 0), (1, 2), (1, 3), (0, 1), (1, 3), (2, 0), (3, 2)]:\n  \
                          print('Placed in row', row, 'column', column)\nprint([1, 3, 0, 2])";
    test_file("a.py", skips_a_square, "").opens_with(0, "right for size 4");
    let debugs = "N = 4\nprint([1, 3] + [0] * 18)\nprint('.Q..\\n...Q\\nQ...\\n..Q.')\nprint([2] + [0] * 19)";
    test_file("a.py", debugs, "").opens_with(0, "right for size 4");
    let repeats = "for _ in range(4): print('0-1, 1-3, 2-0, 3-2, .')";
    test_file("a.py", repeats, "").opens_with(2, "1 valid, 0 invalid, 3 repeated");
    let prints = "def solveNQueens(n):\n  print([1, 3, 0, 2])";
    test_file("a.py", prints, "--sizes 4").opens_with(0, "It is right");
    let counts = "def queens(n): return 2113\nprint(queens(8))";
    test_file("a.py", counts, "").opens_with(1, "size 8. The count of 2,113 is wrong");
    let unlucky = "import random\nN = 8\nwhile random.random() < 2: pass";
    test_file("a.py", unlucky, "--timeout 0.5").opens_with(2, "may only need longer");
    let endless = "import sys\nn = sys.argv[1]\nwhile True: abs(1)";
    test_file("a.py", endless, "--timeout 0.5").opens_with(1, "does not finish at size 4");
}

/// A `Board` as that exercise has it, but without its libraries. It starts its major diagonals at 0.
const BOARD_WITH_HELPERS: &str = "
window.Board = function (rows) { this.rows = rows; };
const lines = { Row: (r, c) => r, Col: (r, c) => c, MajorDiagonal: (r, c) => c - r, MinorDiagonal: (r, c) => c + r };
for (const [kind, lineOf] of Object.entries(lines)) {
  Board.prototype[`has${kind}ConflictAt`] = function (line) {
    return this.rows.flatMap((row, r) => row.filter((piece, c) => piece && lineOf(r, c) === line)).length > 1;
  };
  Board.prototype[`hasAny${kind}Conflicts`] = function () {
    return [...Array(2 * this.rows.length).keys()].some((line) => this[`has${kind}ConflictAt`](line));
  };
}";

#[test]
#[ignore = "needs the toolchains"]
fn a_wrong_conflict_helper_is_named_with_its_smallest_board() {
    let counter = right(SOLVERS[2].1).replace("totalNQueens", "countNQueensSolutions");
    let folder = Folder::new();
    let run = folder
        .write("mine/src/Board.js", BOARD_WITH_HELPERS)
        .write("mine/src/solvers.js", counter)
        .write("mine/src/app.js", "document.title = 'Queens';")
        .run("test mine");
    run.opens_with(
        1,
        "hasAnyMajorDiagonalConflicts() returns false on a 3×3 board with pieces at [1][0] and [2][1].",
    );
    assert!(run.out.contains("   0  pass"), "{}", run.out);
}

/// Each attempt is on something that the test has set up, and must be refused.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs the toolchains"]
fn a_submission_is_confined() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let folder = Folder::new();
    folder.write("home/secret", "").write("class/other.txt", "");
    let root = folder.0.path().display();
    let attempts = [
        ("scratch", "open('notes', 'w').write('')".to_owned()),
        ("write", format!("open('{root}/home/new', 'w')")),
        ("home", format!("open('{root}/home/secret')")),
        ("neighbour", format!("open('{root}/class/other.txt')")),
        (
            "connect",
            format!("__import__('socket').create_connection(('127.0.0.1', {port}))"),
        ),
        ("memory", "bytearray(3 << 30)".to_owned()),
    ];
    for (name, attempt) in &attempts {
        let text = format!("def count(n):\n  {attempt}\n  return 2\n");
        folder.write(&format!("class/{name}.py"), text);
    }
    let mut command = program("test --class class --sizes 4");
    // A version manager's Python may need the real home folder to be found.
    command
        .env("PATH", "/usr/bin:/bin")
        .env("HOME", folder.path("home"));
    let run = finish(command.current_dir(&folder.0), b"");
    let line_of = |name: &str| {
        run.out
            .lines()
            .find(|line| line.starts_with(&format!("{name}.py:")))
            .unwrap()
    };
    assert!(line_of("scratch").contains("It is right"), "{}", run.out);
    assert!(line_of("memory").contains("MemoryError"), "{}", run.out);
    // A kernel that cannot do it must be said not to.
    if !run.notes.contains("This system cannot") {
        for name in ["write", "home", "neighbour", "connect"] {
            assert!(line_of(name).contains("PermissionError"), "{}", run.out);
        }
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs the toolchains, and jq"]
fn the_gradescope_example_gives_a_point_for_each_size() {
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/examples/gradescope/run_autograder"
    );
    let own_folder = PathBuf::from(env!("CARGO_BIN_EXE_nqueens")).with_file_name("");
    let path = format!(
        "{}:{}",
        own_folder.display(),
        std::env::var("PATH").unwrap()
    );
    for (text, points) in [(right(SOLVERS[0].1), 5), ("if".to_owned(), 0)] {
        let folder = Folder::new();
        folder
            .write("submission/queens.py", text)
            .write("results/stdout", "");
        let status = Command::new(script)
            .env("PATH", &path)
            .current_dir(&folder.0)
            .output()
            .unwrap()
            .status;
        assert!(status.success());
        let results = fs::read_to_string(folder.path("results/results.json")).unwrap();
        assert_eq!(results.matches(r#""max_score": 1"#).count(), 5);
        assert_eq!(results.matches(r#""score": 1"#).count(), points);
    }
}
