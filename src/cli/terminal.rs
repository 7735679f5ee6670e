//! Notes, the progress bar, and Ctrl-C.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::failure::INTERRUPTED;
use crate::platform::signals::{self, CtrlC};
use crate::progress::{Progress, StopSignal};

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

pub struct Terminal {
    stop: StopSignal,
    ends_at_once: Arc<AtomicBool>,
    ctrl_c: CtrlC,
    /// It draws nothing unless standard error is a terminal.
    bar: ProgressBar,
}

impl Terminal {
    const BAR_STEPS: u64 = 1_000;

    pub fn new() -> Self {
        let stop = StopSignal::default();
        let ends_at_once = Arc::new(AtomicBool::new(true));
        let ctrl_c = signals::catch(&ends_at_once, INTERRUPTED, &stop.flag());
        Self {
            stop,
            ends_at_once,
            ctrl_c,
            bar: ProgressBar::new(Self::BAR_STEPS),
        }
    }

    /// From now on Ctrl-C and SIGTERM ask the work to stop, instead of ending the program at once.
    pub fn stop_gently(&self) {
        self.ends_at_once.store(false, Ordering::SeqCst);
    }

    /// For when everything has been saved and said. It may not return.
    pub fn pass_on_ctrl_c(&self) {
        self.ctrl_c.pass_on();
    }

    /// Hang-up and quit ask the work to stop too. A program under test does not hear the terminal's
    /// signals, so it has to be ended before we go.
    pub fn stop_gently_on_any_signal(&self) {
        self.stop_gently();
        signals::catch_hang_up_and_quit(&self.stop.flag());
    }

    /// For work that prints as it goes.
    pub fn without_progress(&self) -> Progress {
        Progress::default().also_stopped_by(self.stop.clone())
    }

    /// Runs some work under the progress bar.
    pub fn with_progress<T>(&self, work: impl FnOnce(&Progress) -> T) -> T {
        self.with_warning_after(Duration::MAX, "", work)
    }

    /// The same, with a note once the work has lasted so long.
    pub fn with_warning_after<T>(
        &self,
        time: Duration,
        warning: &'static str,
        work: impl FnOnce(&Progress) -> T,
    ) -> T {
        let bar = self.bar.clone();
        bar.reset();
        let warned = Once::new();
        let result = work(&Progress::new(self.stop.clone(), move |report| {
            if bar.elapsed() >= time {
                warned.call_once(|| bar.suspend(|| note(warning)));
            }
            let template = if report.share().is_some() {
                "{bar:30} {msg}"
            } else {
                "{msg}"
            };
            bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
            bar.set_position((report.share().unwrap_or(0.0) * Self::BAR_STEPS as f64) as u64);
            bar.set_message(report.to_string());
        }));
        self.bar.finish_and_clear();
        result
    }

    /// A note that does not tear the bar.
    pub fn note(&self, text: impl Display) {
        self.bar.suspend(|| note(text));
    }
}

/// Output that may lose its reader, for a command whose exit status must still be worked out.
pub struct MayGoUnread<W>(pub W);

impl<W: Write> Write for MayGoUnread<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(bytes.len()),
            other => other,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self.0.flush() {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            other => other,
        }
    }
}
