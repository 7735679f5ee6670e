//! A table of grades as it fills.

use std::sync::Arc;
use std::time::Duration;

use crate::app::common::Services;
use crate::check::{Class, Conclusion, Grade, Outcome, ProgramTest, Row, TestedSize};
use crate::explain;
use crate::job::grading::{SourceCode, Update};
use crate::job::read::Source;
use crate::job::testing;
use crate::notation::ReadOptions;
use crate::platform::process::PageRun;
use crate::worker::JobHandle;

/// A test that runs somebody's code.
#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Command(ProgramTest),
    Source(testing::Request),
}

/// A row of a table.
pub struct Entry {
    pub row: Row,
    pub time: Duration,
    pub target: Target,
}

/// What a click on a row opens.
pub enum Target {
    Output(Source, ReadOptions),
    /// With its place among the outcomes.
    Student(usize, Arc<Outcome>),
}

impl Entry {
    pub fn of_size(tested: &TestedSize) -> Self {
        Self {
            row: tested.row.clone(),
            time: tested.time,
            target: Target::Output(Source::Text(tested.output.clone()), tested.options),
        }
    }
}

#[derive(Default)]
pub struct Grading {
    checking: Option<JobHandle<Class>>,
    commanding: Option<JobHandle<ProgramTest>>,
    testing: Option<JobHandle<testing::Request>>,
    page_run: Option<PageRun>,
    /// How a class's outputs are read.
    options: ReadOptions,
    pub entries: Vec<Entry>,
    /// In the order in which they came.
    pub outcomes: Vec<Arc<Outcome>>,
    pub conclusion: Conclusion,
    /// What `done` and `passed` are numbers of.
    noun: &'static str,
    pub done: usize,
    pub passed: usize,
    is_whole: bool,
}

impl Grading {
    pub fn of_outputs(class: &Class, services: &mut Services) -> Self {
        Self {
            checking: Some(services.start(class.clone())),
            options: class.options,
            noun: "file",
            ..Self::default()
        }
    }

    pub fn of_run(run: &Run, services: &mut Services) -> Option<Self> {
        Some(match run {
            Run::Command(test) => Self {
                commanding: Some(services.threads()?.start(test.clone())),
                noun: "size",
                ..Self::default()
            },
            Run::Source(request) => Self {
                testing: Some(services.start(request.clone())),
                noun: "submission",
                ..Self::default()
            },
        })
    }

    pub fn is_running(&self) -> bool {
        self.checking.is_some() || self.commanding.is_some() || self.testing.is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn passes(&self) -> bool {
        self.is_whole && self.passed == self.done
    }

    /// Between 0 and 1, while a job is running that can tell.
    pub fn share_done(&self) -> Option<f64> {
        let of_outputs = self.checking.as_ref().and_then(JobHandle::report);
        let report = of_outputs.or(self.testing.as_ref().and_then(JobHandle::report))?;
        report.share()
    }

    pub fn stop(&mut self) {
        self.checking = None;
        self.commanding = None;
        self.testing = None;
        self.page_run = None;
    }

    pub fn summary(&self) -> String {
        let so_far = explain::summary(self.passed, self.done, self.noun);
        match (self.is_whole, self.is_running(), self.done) {
            (true, ..) => so_far,
            (false, true, 0) => "Running…".to_owned(),
            (false, true, _) => format!("Running… {so_far}"),
            (false, false, 0) => "Stopped.".to_owned(),
            (false, false, _) => format!("Stopped. {so_far}"),
        }
    }

    /// Returns the files as source code, if they have turned out to be that.
    pub fn poll(&mut self, services: &mut Services) -> Option<SourceCode> {
        let mut updates = services.updates(&mut self.checking);
        updates.extend(services.updates(&mut self.commanding));
        updates.extend(services.updates(&mut self.testing));
        for update in updates {
            match update {
                Update::Source(code) => return Some(code),
                Update::Files(files) => {
                    for file in files {
                        self.count(file.passes());
                        self.entries.extend(file.rows.into_iter().map(|row| Entry {
                            row,
                            time: Duration::ZERO,
                            target: Target::Output(Source::File(file.path.clone()), self.options),
                        }));
                    }
                }
                Update::Size(tested) => {
                    self.count(tested.row.grade == Grade::Pass);
                    self.entries.push(Entry::of_size(&tested));
                }
                Update::Submission(outcome) => self.add_student(outcome.into()),
                Update::WantsRun(request) => self.page_run = PageRun::start(&request),
                Update::Finished(conclusion) => {
                    self.conclusion = conclusion;
                    self.is_whole = true;
                }
            }
        }
        self.poll_page_run(services);
        None
    }

    fn poll_page_run(&mut self, services: &Services) {
        /// The page does not say when more of a download has come.
        const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
        let (Some(run), Some(job)) = (&mut self.page_run, &mut self.testing) else {
            return;
        };
        match run.answer(&services.waker()) {
            Some(answer) => {
                job.command(answer);
                self.page_run = None;
            }
            None => services.wake_after(BETWEEN_LOOKS),
        }
    }

    pub fn share_downloaded(&self) -> Option<f64> {
        self.page_run.as_ref()?.share_downloaded()
    }

    fn add_student(&mut self, outcome: Arc<Outcome>) {
        self.count(outcome.grade() == Grade::Pass);
        let entry = Entry {
            row: Row::new(&outcome.name, None, outcome.grade(), Vec::new()),
            time: Duration::ZERO,
            target: Target::Student(self.outcomes.len(), outcome.clone()),
        };
        let place = self
            .entries
            .partition_point(|other| other.row.name < outcome.name);
        self.entries.insert(place, entry);
        self.outcomes.push(outcome);
    }

    fn count(&mut self, passes: bool) {
        self.done += 1;
        self.passed += usize::from(passes);
    }
}
