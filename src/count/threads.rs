//! Works through a schedule on many threads, while the calling thread reports and saves.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::Duration;

use web_time::Instant;

use super::assignment::{self, Assignment};
use super::cut::Cut;
use super::ledger::Ledger;
use super::schedule::Schedule;
use super::{Cause, CountError};
use crate::platform::machine;
use crate::progress::{Progress, Report, StopSignal, Stopwatch};

const SAVE_INTERVAL: Duration = Duration::from_secs(3);
const REPORT_INTERVAL: Duration = Duration::from_millis(50);
/// Until then there are too few timings to say how long is left.
const WARM_UP: Duration = Duration::from_millis(300);

type Outcome = Result<(), CountError>;

/// Counts all that is left. `save` gets the ledger every few seconds, and however the count ends.
pub fn run(
    cut: &dyn Cut,
    schedule: &mut Schedule,
    threads: usize,
    progress: &Progress,
    save: &mut dyn FnMut(&Ledger),
) -> Outcome {
    let team = Team::new(cut, schedule, threads, Duration::MAX, progress);
    let mut last_save = Instant::now();
    let outcome = team.run(|| {
        // The counting threads notice a stop for themselves.
        progress.report(team.report()).ok();
        if last_save.elapsed() >= SAVE_INTERVAL {
            // A copy, so that no thread waits for the disk.
            let ledger = team.schedule().ledger().clone();
            save(&ledger);
            last_save = Instant::now();
        }
    });
    save(team.schedule().ledger());
    outcome
}

/// Hands out strips for some time, at least one, and waits for those in hand. It reports nothing.
pub fn run_for(
    cut: &dyn Cut,
    schedule: &mut Schedule,
    threads: usize,
    time: Duration,
    progress: &Progress,
) -> Outcome {
    Team::new(cut, schedule, threads, time, progress).run(|| {})
}

pub fn report(schedule: &Schedule, threads: usize, stopwatch: &Stopwatch) -> Report {
    let outlook = schedule.outlook();
    let seconds_left = outlook.seconds_left / threads as f64;
    Report::Share {
        done: outlook.done,
        seconds_left: stopwatch.has_reached(WARM_UP).then_some(seconds_left),
    }
}

/// What the threads of one run share.
struct Team<'a> {
    cut: &'a dyn Cut,
    schedule: Mutex<&'a mut Schedule>,
    threads: usize,
    stopwatch: Stopwatch,
    /// After this, a thread takes no further assignment.
    time_allowed: Duration,
    /// A failure in one thread stops the others, but must not look like a stop by the caller.
    halt: StopSignal,
    progress: Progress,
}

impl<'a> Team<'a> {
    fn new(
        cut: &'a dyn Cut,
        schedule: &'a mut Schedule,
        threads: usize,
        time_allowed: Duration,
        progress: &Progress,
    ) -> Self {
        let halt = StopSignal::default();
        Self {
            cut,
            threads: threads.min(schedule.strips_waiting()).max(1),
            schedule: Mutex::new(schedule),
            stopwatch: progress.stopwatch(),
            time_allowed,
            progress: progress.silent().also_stopped_by(halt.clone()),
            halt,
        }
    }

    /// Runs the threads to their end, calling `meanwhile` often. The first error is the outcome.
    fn run(&self, mut meanwhile: impl FnMut()) -> Outcome {
        if !machine::HAS_THREADS {
            return self.work(meanwhile);
        }
        thread::scope(|scope| {
            let thread_outcomes = self.start_threads(scope)?;
            let mut outcome = Ok(());
            loop {
                match thread_outcomes.recv_timeout(REPORT_INTERVAL) {
                    Ok(Err(error)) if outcome.is_ok() => {
                        self.halt.raise();
                        outcome = Err(error);
                    }
                    Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return outcome,
                }
                meanwhile();
            }
        })
    }

    /// Each thread sends its outcome as it ends, and the channel closes after the last.
    fn start_threads<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
    ) -> Result<Receiver<Outcome>, CountError> {
        let (sender, receiver) = sync_channel(self.threads);
        for number in 0..self.threads {
            let sender = sender.clone();
            let builder = thread::Builder::new().name(format!("count-{number}"));
            let started = builder.spawn_scoped(scope, move || {
                let _halt_on_panic = self.halt.raise_on_panic();
                sender.send(self.work(|| {})).ok();
            });
            // Fewer threads than were asked for can still finish the count.
            if let Err(error) = started
                && number == 0
            {
                let os_code = error.raw_os_error();
                return Err(Cause::Threads { os_code }.into());
            }
        }
        Ok(receiver)
    }

    /// One thread's share: it takes assignments until none is waiting or the time is up.
    fn work(&self, mut after_receipt: impl FnMut()) -> Outcome {
        let mut book = |receipt| {
            self.schedule().book(receipt);
            after_receipt();
        };
        while let Some(assignment) = self.take_assignment() {
            assignment::count(self.cut, &assignment, &self.progress, &mut book)?;
            if self.stopwatch.has_reached(self.time_allowed) {
                break;
            }
        }
        Ok(())
    }

    /// Written in the head of a `while let`, this would hold the lock for the whole of the body.
    fn take_assignment(&self) -> Option<Assignment> {
        self.schedule().hand_out(self.cut, self.threads)
    }

    fn report(&self) -> Report {
        report(&self.schedule(), self.threads, &self.stopwatch)
    }

    fn schedule(&self) -> MutexGuard<'_, &'a mut Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
