//! `nqueens check` on many files.

use std::fs;

use super::*;

fn class() -> Folder {
    let folder = Folder::new();
    let files: [(&str, &[u8]); 7] = [
        ("class/a/out.txt", b"n = 4\n1 3 0 2\nn = 5\n0 2 4 1 3"),
        ("class/b.txt", b"n = 8: 12 solutions\nn = 9: 46 solutions"),
        ("class/c.class", b"\xCA\xFE\xBA\xBE\0\0"),
        ("class/d.txt", b""),
        ("class/d.py", b"solve([0] * n, [1, 3, 0, 2])"),
        ("class/.hidden", b"nothing"),
        ("=cmd.txt", b"1 3 0 2"),
    ];
    fs::create_dir_all(folder.path("class/a")).unwrap();
    fs::create_dir_all(folder.path("class/e")).unwrap();
    for (name, contents) in files {
        fs::write(folder.path(name), contents).unwrap();
    }
    folder
}

#[test]
fn a_report_has_a_row_for_each_file_and_size_whatever_is_wrong_with_some() {
    let run = class().run("check class missing.txt =cmd.txt --report json");
    let rows: Vec<serde_json::Value> = serde_json::from_str(&run.out).unwrap();
    let in_short = |row: &serde_json::Value| {
        let name = row["name"].as_str().unwrap().replace('\\', "/");
        format!(
            "{name} {} {}",
            row["size"],
            row["verdict"].as_str().unwrap()
        )
    };
    let expected = [
        "class/a/out.txt 4 pass",
        "class/a/out.txt 5 pass",
        "class/b.txt 8 fail",
        "class/b.txt 9 fail",
        "class/c.class null unreadable",
        "class/d.py null unreadable",
        "class/d.txt null unreadable",
        "class/e null unreadable",
        "missing.txt null unreadable",
        "=cmd.txt 4 pass",
    ];
    assert_eq!(rows.iter().map(in_short).collect::<Vec<_>>(), expected);
    assert!(rows[2]["detail"].as_str().unwrap().contains("Likely bug:"));
    assert_eq!(run.status, Some(1));
}

#[test]
fn the_status_is_0_only_if_every_row_passes() {
    let class = class();
    class.run("check =cmd.txt --report csv").prints(
        "name,size,verdict,detail\n\
         '=cmd.txt,4,pass,\"Valid: every row has a piece, and no two attack each other. It is one of the 2 solutions.\"\n",
    );
    assert_eq!(class.run("check class/a =cmd.txt").status, Some(0));
    assert_eq!(class.run("check class/a class/d.txt").status, Some(1));
    assert_eq!(class.run("check class/e").status, Some(1));
    assert_eq!(class.run("check class/d.txt --report csv").status, Some(2));
    let table = class.run("check class").out;
    assert!(
        table.contains("\nLikely bug: ") && table.ends_with("1 of 6 files passed.\n"),
        "{table}"
    );
    class
        .run("check class --explain")
        .is_refused_with("one file");
}

#[test]
fn a_program_is_refused_and_an_answer_is_read_whatever_their_names() {
    let class = class();
    fs::write(class.path("boards.py"), "[1, 3, 0, 2]").unwrap();
    assert_eq!(class.run("check boards.py").status, Some(0));
    assert_eq!(class.run("check boards.py =cmd.txt").status, Some(0));
    fs::write(
        class.path("out.txt"),
        "class S:\n def f(n):\n  return ['R']",
    )
    .unwrap();
    class.run("check out.txt").is_refused_with("nqueens test");
    class
        .run("check class/d.py")
        .is_refused_with("nqueens test");
    class.run("check class/c.class").is_refused_with("not text");
}

#[test]
#[cfg(unix)]
fn a_pipe_or_a_circle_of_links_in_a_folder_stops_nothing() {
    let class = class();
    std::os::unix::fs::symlink("..", class.path("class/a/up")).unwrap();
    let made = Command::new("mkfifo")
        .arg(class.path("class/a/pipe"))
        .status();
    assert!(made.unwrap().success());
    let run = class.run("check class/a --report csv");
    assert_eq!(
        run.out.matches("not an ordinary file").count(),
        2,
        "{}",
        run.out
    );
}

#[test]
#[cfg(unix)]
fn a_link_to_a_students_folder_is_followed() {
    let class = class();
    fs::create_dir(class.path("linked")).unwrap();
    std::os::unix::fs::symlink("../class/a", class.path("linked/ann")).unwrap();
    let run = class.run("check linked --report csv");
    assert!(run.out.contains("linked/ann/out.txt,5,pass"), "{}", run.out);
}

#[test]
fn a_right_answer_for_another_size_gets_one_row_that_says_so() {
    let list = run("list 6").out;
    for text in [
        format!("{list}Total solutions: 4"),
        "n = 6: 4 solutions".to_owned(),
        "n = 6\nTotal: 4".to_owned(),
        run("solve 6").out,
        format!("N = 6\n{}", run("solve 6 --format pairs").out),
    ] {
        assert_eq!(
            run_with("check - --size 8 --report csv", &text).out,
            "name,size,verdict,detail\n'-,8,fail,\"It answers for size 6, and not for size 8.\"\n",
            "{text}"
        );
    }
}

#[test]
fn a_prompt_and_nothing_more_fails() {
    assert_eq!(run_with("check -", "Enter N: ").status, Some(1));
    let report = run_with("check - --size 8 --report csv", "Enter N: 8\n");
    assert!(report.out.contains(",8,fail,"), "{}", report.out);
    assert_eq!(run_with("check - --size 3", "Enter N: ").status, Some(2));
}

#[test]
fn explain_says_what_each_conflict_helper_returns_for_one_board() {
    let out = run_with("check - --explain", "....\nQ...\n.Q..\n....").out;
    let trues: Vec<&str> = out
        .lines()
        .filter(|line| line.ends_with(" = true"))
        .collect();
    assert_eq!(
        trues,
        [
            "hasAnyMajorDiagonalConflicts() = true",
            "hasMajorDiagonalConflictAt(-1) = true"
        ]
    );
    assert_eq!(out.matches(" = false").count(), 4 + 4 + 7 + 7 + 4 - 2);
    assert!(
        !run_with("check - --explain", "1 3 0 2\n2 0 3 1")
            .out
            .contains("hasAny")
    );
}
