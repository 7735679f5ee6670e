use super::*;
use crate::board::{Position, Solution};
use crate::job::{SimpleJob, Sink, compare, gallery, watch, write};
use crate::notation::Format;
use crate::progress::{Progress, Stopped, Stopwatch};
use crate::testing::queens;

/// Only a guard against hanging.
const PATIENCE: Duration = Duration::from_secs(60);

/// Runs alone. It fills its channel, raises a signal, and waits for room.
struct FillsChannel(StopSignal);

impl SimpleJob for FillsChannel {
    type Update = ();
    const NAME: &str = "test";
    const LOAD: Load = Load::Alone;

    fn run(&self, _: &Progress, send: Sink<()>) -> Result<(), Stopped> {
        for _ in 0..CHANNEL_CAPACITY {
            send(())?;
        }
        self.0.raise();
        send(())
    }
}

/// Sends a stopwatch before it comes to the gate, and another when it is through.
struct PassesGate;

impl SimpleJob for PassesGate {
    type Update = Stopwatch;
    const NAME: &str = "test";

    fn run(&self, progress: &Progress, send: Sink<Stopwatch>) -> Result<(), Stopped> {
        send(progress.stopwatch())?;
        progress.check()?;
        send(progress.stopwatch())
    }
}

fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < PATIENCE);
        std::thread::yield_now();
    }
}

#[test]
fn a_panic_becomes_a_message() {
    // No real request panics, so this one holds a solution that lies off its board.
    let position = Position {
        board: queens(1, &[]),
        solution: Some(Solution::new(vec![7])),
    };
    let mut job = Worker::new(|| {}).start(write::CopyBoard(position, Format::Grid));
    let failure = job.finish().failure.unwrap().to_string();
    assert!(
        failure.starts_with("The copy job failed: index out of bounds"),
        "{failure}"
    );
}

#[test]
fn other_jobs_and_their_clocks_wait_for_one_that_runs_alone() {
    assert_eq!(<compare::Request as Job>::LOAD, Load::Alone);
    let mut worker = Worker::new(|| {});
    let alone = worker.start(FillsChannel(StopSignal::default()));
    let mut other = worker.start(PassesGate);
    let mut stopwatches = Vec::new();
    wait_until(|| {
        stopwatches = other.poll().updates;
        !stopwatches.is_empty()
    });

    // Time enough to get through a gate that is open.
    worker.wait(Duration::from_millis(20));
    assert!(!other.poll().has_ended);
    assert_eq!(stopwatches[0].elapsed(), Duration::ZERO);

    drop(alone);
    assert_eq!(other.finish().updates.len(), 1);
}

#[test]
fn dropping_a_job_ends_its_thread_whatever_it_waits_for() {
    let mut worker = Worker::new(|| {});
    let mut for_a_command = worker.start(gallery::Request {
        board: queens(8, &[]),
        grouped: false,
    });
    let ends_page = |update: &gallery::Update| matches!(update, gallery::Update::PageDone(_));
    wait_until(|| for_a_command.poll().updates.iter().any(ends_page));

    let is_full = StopSignal::default();
    let for_room = worker.start(FillsChannel(is_full.clone()));
    wait_until(|| is_full.is_raised());

    let mut at_the_gate = worker.start(PassesGate);
    wait_until(|| !at_the_gate.poll().updates.is_empty());

    drop((for_a_command, for_room, at_the_gate));
    worker.wait(PATIENCE);
    assert!(worker.is_idle());
}

#[test]
fn a_newer_command_overrides_an_older_one_but_every_step_counts() {
    use watch::Command::{Forward, Seek};
    let mailbox = Mailbox::<watch::Request>::new();
    let (_, interruption) = mailbox.take();
    for command in [Seek(1), Seek(2), Forward, Forward, Seek(3)] {
        mailbox.post(command);
    }
    assert!(interruption.is_raised());
    let (commands, interruption) = mailbox.take();
    assert_eq!(commands, [Seek(2), Forward, Forward, Seek(3)]);
    assert!(!interruption.is_raised());

    for _ in 0..1_000 {
        mailbox.post(Forward);
    }
    mailbox.post(Seek(4));
    let (commands, _) = mailbox.take();
    assert!(commands.len() < 1_000);
    assert_eq!(commands.last(), Some(&Seek(4)));
}
