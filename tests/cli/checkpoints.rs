use std::fs;

use super::*;

#[test]
fn a_file_that_does_not_belong_is_left_untouched() {
    let folder = Folder::new();
    folder
        .run("count 10 --checkpoint c --method colour")
        .prints("724\n");
    let good = fs::read_to_string(folder.path("c")).unwrap();
    for (text, command, cause) in [
        (&*good, "count 11", "another board (10×10 queens)"),
        (&good, "count 10 --part 1/2", "belongs to part 1/1"),
        (&good, "count 10 --method plain", "another method"),
        (&good[..good.len() / 2], "count 10", "damaged"),
        (
            &good.replacen("checkpoint 1", "checkpoint 2", 1),
            "count 10",
            "later release",
        ),
        ("Dear diary", "count 10", "not a checkpoint"),
    ] {
        fs::write(folder.path("c"), text).unwrap();
        folder
            .run(&format!("{command} --checkpoint c"))
            .is_refused_with(cause);
        assert_eq!(fs::read_to_string(folder.path("c")).unwrap(), text);
    }
    folder
        .run("count 10 --checkpoint nowhere/c")
        .is_refused_with("cannot be written");
}

#[test]
fn a_save_that_fails_is_a_warning() {
    let folder = Folder::new();
    fs::write(folder.path("c"), "").unwrap();
    let mut permissions = fs::metadata(folder.path("c")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("c"), permissions).unwrap();
    let run = folder.run("count 10 --checkpoint c");
    run.prints("724\n");
    assert_eq!(run.notes.matches("cannot be saved").count(), 1);
}

#[test]
fn any_bucket_can_be_counted_again_by_itself() {
    let folder = Folder::new();
    folder
        .run("count 13 --checkpoint c --method colour")
        .prints("73712\n");
    let text = fs::read_to_string(folder.path("c")).unwrap();
    for line in text
        .lines()
        .filter(|line| line.starts_with("bucket"))
        .step_by(9)
    {
        let words: Vec<&str> = line.split(' ').collect();
        let expected = format!("bucket {}: {}\n", words[1], words[5]);
        run(&format!("count 13 --method colour --bucket {}", words[1])).prints(&expected);
    }
}

#[test]
fn merge_adds_all_the_parts_and_names_what_is_wrong() {
    let folder = Folder::new();
    for i in 1..=3 {
        let run = folder.run(&format!("count 13 --part {i}/3 --checkpoint p{i}"));
        assert!(run.out.starts_with(&format!("part {i}/3: ")));
    }
    folder.run("count 12 --part 2/3 --checkpoint other");
    folder.run("count 13 --part 2/4 --checkpoint quarter");
    folder.run("merge p3 p1 p2").prints("73712\n");
    folder.run("merge p3 p1 p2 --unique").prints("9233\n");
    folder
        .run("merge p1 p3")
        .is_refused_with("missing from the 3 parts: 2");
    folder
        .run("merge p1 p2 p3 p2")
        .is_refused_with("part 2/3 is duplicated");
    folder
        .run("merge other p1 p3")
        .is_refused_with("other (part 2/3) is from another board");
    folder
        .run("merge p1 quarter p3")
        .is_refused_with("quarter (part 2/4) was cut in another way");
    folder
        .run("merge p1 p2 p3 absent")
        .is_refused_with("absent: ");
}

#[test]
fn merge_takes_a_folder_and_passes_over_what_is_no_checkpoint() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("parts/logs")).unwrap();
    fs::write(folder.path("parts/total"), "73712\n").unwrap();
    folder
        .run("merge parts")
        .is_refused_with("parts: there is no checkpoint in this folder");
    for i in 1..=2 {
        folder.run(&format!("count 13 --part {i}/3 --checkpoint parts/{i}"));
    }
    folder
        .run("merge parts")
        .is_refused_with("missing from the 3 parts: 3");
    folder.run("count 13 --part 3/3 --checkpoint last");
    folder.run("merge parts last").prints("73712\n");

    let text = fs::read_to_string(folder.path("last")).unwrap();
    fs::write(folder.path("parts/3"), &text[..text.len() / 2]).unwrap();
    folder
        .run("merge parts")
        .is_refused_with("3: it is damaged");
}

#[test]
fn merge_runs_the_symmetry_check() {
    let folder = Folder::new();
    folder.run("count 8 --checkpoint c").prints("92\n");
    let text = fs::read_to_string(folder.path("c")).unwrap();
    let body = text[..text.rfind("crc32").unwrap()].replacen("subtotal ", "subtotal 1", 1);
    fs::write(
        folder.path("c"),
        format!("{body}crc32 {:08x}\n", crc32fast::hash(body.as_bytes())),
    )
    .unwrap();
    let run = folder.run("merge c");
    assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
    assert!(run.notes.contains("self-check failed"));
}
