//! Counts that are killed, interrupted or hung up on.

use std::fs;
use std::process::Child;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

impl Folder {
    fn start(&self, arguments: &str) -> Child {
        program(arguments).current_dir(&self.0).spawn().unwrap()
    }

    fn wait_for(&self, name: &str) {
        wait_until(|| self.path(name).exists());
    }
}

/// The limit is only a guard against hanging.
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(120));
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub fn signal(child: &Child, name: &str) {
    let command = format!("kill -s {name} {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &command])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_count_killed_at_random_moments_still_comes_out_right() {
    let folder = Folder::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..12 {
        let mut child = folder.start(&format!(
            "count 17 --checkpoint c --threads {}",
            1 + round % 3
        ));
        std::thread::sleep(Duration::from_millis(random.random_range(0..150)));
        signal(&child, ["KILL", "TERM", "INT"][round % 3]);
        assert!(matches!(child.wait().unwrap().code(), None | Some(0 | 130)));
    }
    folder.run("count 17 --checkpoint c").prints("95815104\n");
}

#[test]
fn a_count_killed_after_a_periodic_save_resumes_from_it() {
    let folder = Folder::new();
    let command = "count 18 --checkpoint c";
    let saved_work = || {
        let text = fs::read_to_string(folder.path("c")).unwrap();
        text.contains("\nbucket ")
    };
    // The count is held still, so that even the fastest machine cannot finish it before a save.
    let mut child = folder.start(&format!("{command} --threads 1"));
    folder.wait_for("c");
    while !saved_work() {
        signal(&child, "STOP");
        std::thread::sleep(Duration::from_millis(500));
        signal(&child, "CONT");
        std::thread::sleep(Duration::from_millis(60));
    }
    signal(&child, "KILL");
    assert_eq!(child.wait().unwrap().code(), None);

    folder.run("merge c").is_refused_with("is unfinished");
    let resumed = folder.run(command);
    resumed.prints("666090624\n");
    assert!(resumed.notes.contains("Resuming c"), "{}", resumed.notes);
}

#[test]
fn a_file_in_use_is_refused_and_an_interrupt_is_status_130() {
    let folder = Folder::new();
    let mut child = folder.start("count 22 --checkpoint c --threads 1");
    folder.wait_for("c");
    let second = folder.run("count 22 --checkpoint c");
    signal(&child, "TERM");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    second.is_refused_with("c: it is in use by a running count");
    folder
        .run("merge c")
        .is_refused_with("part 1/1 is unfinished");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

/// `script` gives the shell a terminal, which turns the byte 3 into Ctrl-C for all its processes.
#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_at_a_terminal_saves_and_then_ends_a_loop_of_counts() {
    let folder = Folder::new();
    let ours = env!("CARGO_BIN_EXE_nqueens");
    let counts = format!("for n in 22 8; do '{ours}' count $n --checkpoint c$n; done");
    fs::write(folder.path("loop"), counts).unwrap();
    // A script that starts the tests in the background has Ctrl-C ignored, which a shell cannot undo.
    let shell = "exec env --default-signal=INT bash loop";
    let mut script = Command::new("script");
    script.args(["--quiet", "--command", shell, "/dev/null"]);
    script.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = script.current_dir(&folder.0).spawn().unwrap();

    folder.wait_for("c22");
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(&[3]).unwrap();
    let screen = child.wait_with_output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&screen).contains("nqueens: interrupted"));
    assert!(!folder.path("c8").exists());
    folder.run("merge c22").is_refused_with("is unfinished");
}

/// Its standard error is full, so it cannot get past saying that it was interrupted.
#[test]
fn a_second_ctrl_c_ends_a_count_that_is_stuck() {
    let folder = Folder::new();
    let (_unread, mut notes) = std::os::unix::net::UnixStream::pair().unwrap();
    notes.set_nonblocking(true).unwrap();
    while notes.write(&[0]).is_ok() {}
    notes.set_nonblocking(false).unwrap();
    let mut count = program("count 21 --checkpoint c --threads 1");
    count.stderr(std::os::fd::OwnedFd::from(notes));
    let mut child = count.current_dir(&folder.0).spawn().unwrap();

    folder.wait_for("c");
    signal(&child, "INT");
    wait_until(|| !folder.path(".c.lock").exists());
    assert!(child.try_wait().unwrap().is_none());
    signal(&child, "INT");
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_count_under_nohup_outlives_a_hangup() {
    let folder = Folder::new();
    let mut nohup = Command::new("nohup");
    nohup.args([
        env!("CARGO_BIN_EXE_nqueens"),
        "count",
        "17",
        "--checkpoint",
        "c",
    ]);
    let child = nohup
        .current_dir(&folder.0)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    folder.wait_for("c");
    signal(&child, "HUP");
    assert_eq!(child.wait_with_output().unwrap().stdout, b"95815104\n");
}
