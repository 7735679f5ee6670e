//! How long work says how far it has got, and learns that it should stop.

mod gate;
mod meter;
mod report;
mod stop;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use web_time::Instant;

pub(crate) use gate::{Gate, Stopwatch};
pub(crate) use meter::Meter;
pub(crate) use report::{Pace, Report};
pub(crate) use stop::{StopSignal, Stopped};

/// What long work is handed. The default never stops it and tells nobody.
#[derive(Clone, Default)]
pub(crate) struct Progress {
    stop_signals: Vec<StopSignal>,
    time_limits: Vec<(Stopwatch, Duration)>,
    gate: Option<Gate>,
    observer: Option<Arc<Observer>>,
}

struct Observer {
    notify: Box<dyn Fn(Report) + Send + Sync>,
    start: Instant,
    /// The age of the work at which it may report again.
    next_due: Mutex<Duration>,
}

/// Long work reports less often. Each report redraws the window, and where that is done without a
/// graphics card it takes the cores from the work.
fn report_due_after(age: Duration) -> Duration {
    let gap = (age / 4).clamp(Duration::from_millis(100), Duration::from_secs(1));
    age + gap
}

impl Observer {
    fn notify_if_due(&self, report: Report) {
        // If another thread is reporting just now, that will do.
        let Ok(mut next_due) = self.next_due.try_lock() else {
            return;
        };
        let age = self.start.elapsed();
        if age >= *next_due {
            *next_due = report_due_after(age);
            (self.notify)(report);
        }
    }
}

impl Progress {
    /// `notify` is called from any of the work's threads, about ten times a second at most.
    pub fn new(stop: StopSignal, notify: impl Fn(Report) + Send + Sync + 'static) -> Self {
        let observer = Observer {
            notify: Box::new(notify),
            start: Instant::now(),
            next_due: Mutex::new(report_due_after(Duration::ZERO)),
        };
        Self {
            stop_signals: vec![stop],
            observer: Some(Arc::new(observer)),
            ..Self::default()
        }
    }

    /// The same, but it also stops after so much working time. Afterwards, `check` on the original
    /// tells a timeout from a real stop.
    pub fn limited_to(&self, time: Duration) -> Self {
        let mut limited = self.clone();
        limited.time_limits.push((self.stopwatch(), time));
        limited
    }

    /// The same, but the work waits in `check` while the gate is shut.
    pub fn behind(mut self, gate: Gate) -> Self {
        self.gate = Some(gate);
        self
    }

    /// The same without reports, for a part of some work that reports on its own.
    pub fn silent(&self) -> Self {
        let mut silent = self.clone();
        silent.observer = None;
        silent
    }

    /// The same, with a further signal that stops it.
    pub fn also_stopped_by(mut self, signal: StopSignal) -> Self {
        self.stop_signals.push(signal);
        self
    }

    /// Starts timing the work. Time that it spends waiting at the gate is left out.
    pub fn stopwatch(&self) -> Stopwatch {
        Stopwatch::start(self.gate.clone())
    }

    /// Work calls this every few milliseconds, or more often.
    #[inline]
    pub fn check(&self) -> Result<(), Stopped> {
        while self.is_held_up() && !self.is_stopped() {
            std::thread::sleep(Duration::from_millis(20));
        }
        if self.is_stopped() || self.is_out_of_time() {
            return Err(Stopped);
        }
        Ok(())
    }

    /// Reports, then checks.
    pub fn report(&self, report: Report) -> Result<(), Stopped> {
        if let Some(observer) = &self.observer {
            observer.notify_if_due(report);
        }
        self.check()
    }

    #[inline]
    fn is_held_up(&self) -> bool {
        self.gate.as_ref().is_some_and(Gate::is_shut)
    }

    #[inline]
    fn is_stopped(&self) -> bool {
        self.stop_signals.iter().any(StopSignal::is_raised)
    }

    #[inline]
    fn is_out_of_time(&self) -> bool {
        self.time_limits
            .iter()
            .any(|(stopwatch, limit)| stopwatch.has_reached(*limit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_slow_from_ten_a_second_to_one() {
        for (age, due) in [(0, 100), (300, 400), (2_000, 2_500), (60_000, 61_000)] {
            let age = Duration::from_millis(age);
            assert_eq!(report_due_after(age).as_millis(), due);
        }
    }

    #[test]
    fn a_time_limit_stands_still_while_the_gate_is_shut() {
        let limit = Duration::from_micros(100);
        let outlast_the_limit = || {
            let ungated = Progress::default().limited_to(limit);
            while ungated.check().is_ok() {}
        };
        let gate = Gate::default();
        let shut = gate.shut();
        let limited = Progress::default().behind(gate).limited_to(limit);
        outlast_the_limit();
        assert!(!limited.is_out_of_time());

        drop(shut);
        outlast_the_limit();
        assert_eq!(limited.check(), Err(Stopped));
    }
}
