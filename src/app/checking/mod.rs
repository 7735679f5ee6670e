//! Checking whatever a student or a lecturer has: outputs, source code, or a command.

mod controls;
mod editor;
mod grading;
mod helpers;
mod output;
mod results;
mod tab;
mod table;
mod tasks;

use std::path::PathBuf;
use std::sync::Arc;

pub use results::OnShow;
pub use tab::CheckingView;

use super::common::{Change, Effect, Feature, Layer, Sentence, Services, Shortcut, Situation, Tab};
use crate::check::{Class, HelperReport, Missing, Outcome, Submission};
use crate::explain::Explainer;
use crate::job::grading::SourceCode;
use crate::job::read::Source;
use crate::notation::ReadOptions;
use crate::platform::window;
use crate::search::{SourceFile, Subject};
use grading::{Grading, Run};
use output::{News, Output};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    /// One text, and what was made of it.
    #[default]
    Output,
    /// The work that is being checked, with its table of grades.
    Work,
    Helpers,
}

/// What a table of grades is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Outputs(Class),
    Source(SourceCode),
    Command,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Show(Page),
    Read(Source, ReadOptions),
    /// Reads what a row of a table is about, under that row's name.
    OpenRow(String, Source, ReadOptions),
    /// Shows one student's results, or with `None` the whole class again.
    OpenStudent(Option<usize>),
    /// With the task, the size and the piece of the outputs before, if any.
    TakeFiles(Vec<PathBuf>),
    /// Outputs are checked at once. Code waits for `Run`.
    Take(Work),
    Run(Run),
    /// Changes the source here, and not on disk. `None` goes back to what is there.
    Edit(Option<SourceFile>),
    /// Shows the search that was followed, at its first wrong step.
    Watch,
    SetFolder(PathBuf),
    Stop,
}

#[derive(Default)]
pub struct Checking {
    page: Page,
    /// Where Back leads from the helpers.
    page_before: Page,
    output: Output,
    work: Option<Work>,
    grading: Option<Grading>,
    last_run: Option<Run>,
    edited: Option<SourceFile>,
    /// The student of a class whose results are open.
    student: Option<Arc<Outcome>>,
    /// Where a command is run. Without one, that is where the window was started.
    folder: Option<PathBuf>,
}

impl Work {
    /// `None` if it is in none of our languages.
    fn of_pasted(text: &str) -> Option<Self> {
        let submission = Submission::of_code(None, &text.into())?;
        Some(Self::Source(SourceCode::new(submission, Some(text))))
    }
}

impl Checking {
    /// With the source that the page had before it was reloaded, if any.
    pub fn new(services: &mut Services) -> Self {
        let mut checking = Self::default();
        if let Some(work) = window::kept_source().and_then(|text| Work::of_pasted(&text)) {
            checking.take(work, services);
        }
        checking
    }

    pub fn is_running(&self) -> bool {
        self.output.is_running() || self.grading.as_ref().is_some_and(Grading::is_running)
    }

    /// For a screen reader that cannot see the table.
    pub fn announcement(&self, explainer: Explainer) -> Option<String> {
        let work = self.work.as_ref().filter(|_| self.page == Page::Work)?;
        match (self.outcome(), &self.grading) {
            (Some(outcome), _) => Some(explainer.headline(outcome)),
            (None, Some(grading)) => (!grading.is_running()).then(|| grading.summary()),
            (None, None) => {
                matches!(work, Work::Source(_)).then(|| "Press Run to test the code.".to_owned())
            }
        }
    }

    /// On the text that is shown.
    #[cfg(test)]
    pub fn verdict(&self) -> Option<crate::check::Verdict> {
        self.output.report().map(crate::check::Report::verdict)
    }

    /// How many of a whole table have passed, and of how many.
    #[cfg(test)]
    pub fn passes(&self) -> Option<(usize, usize)> {
        let grading = self.grading.as_ref().filter(|grading| grading.is_whole())?;
        Some((grading.passed, grading.done))
    }

    /// The one submission whose results are shown, if any.
    fn outcome(&self) -> Option<&Arc<Outcome>> {
        match &self.last_run {
            Some(Run::Source(request)) if !request.is_class => {
                self.grading.as_ref()?.outcomes.first()
            }
            _ => self.student.as_ref(),
        }
    }

    fn students_helpers(&self) -> Option<&HelperReport> {
        self.outcome()?.result.as_ref().ok()?.helpers.as_ref()
    }

    pub fn apply(&mut self, action: Action, _: &Situation, services: &mut Services) {
        match action {
            Action::Show(page) if page == self.page => {}
            Action::Show(page) => self.page_before = std::mem::replace(&mut self.page, page),
            Action::Read(source, options) => self.output.read(None, source, options, services),
            Action::OpenRow(name, source, options) => {
                self.output.read(Some(name), source, options, services)
            }
            Action::OpenStudent(place) => {
                let student = place.and_then(|place| self.grading.as_ref()?.outcomes.get(place));
                self.student = student.cloned();
                self.watch(services);
            }
            Action::TakeFiles(paths) => {
                let options = match &self.work {
                    Some(Work::Outputs(before)) => before.options,
                    _ => ReadOptions::default(),
                };
                let class = Class {
                    paths,
                    options,
                    missing: Missing::Name,
                    given: None,
                };
                self.take(Work::Outputs(class), services);
            }
            Action::Take(work) => self.take(work, services),
            Action::Run(run) => self.run(run, services),
            Action::Edit(file) => {
                if let Some(file) = &file {
                    window::keep_source(&file.text);
                }
                self.edited = file;
            }
            Action::Watch => self.watch(services),
            Action::SetFolder(folder) => self.folder = Some(folder),
            Action::Stop => self.stop_all(),
        }
    }

    fn take(&mut self, work: Work, services: &mut Services) {
        self.grading = match &work {
            Work::Outputs(class) => Some(Grading::of_outputs(class, services)),
            _ => None,
        };
        if let Work::Source(SourceCode {
            file: Some(file), ..
        }) = &work
        {
            window::keep_source(&file.text);
        }
        self.work = Some(work);
        self.edited = None;
        self.last_run = None;
        self.student = None;
        self.show_work(services);
    }

    fn watch(&self, services: &mut Services) {
        if let Some(trace) = self.outcome().and_then(|outcome| outcome.trace()) {
            services.ask(Effect::Replay(
                Subject::Program(trace.clone()),
                trace.place_of_interest(),
            ));
        }
    }

    fn run(&mut self, mut run: Run, services: &mut Services) {
        if let Run::Source(request) = &mut run {
            request.test.edited.clone_from(&self.edited);
        }
        self.grading = Grading::of_run(&run, services);
        self.last_run = Some(run);
        self.student = None;
        self.show_work(services);
    }

    fn show_work(&mut self, services: &mut Services) {
        self.page = Page::Work;
        services.ask(Effect::OpenTab(Tab::Check));
    }

    fn stop_all(&mut self) {
        self.output.stop();
        if let Some(grading) = &mut self.grading {
            grading.stop();
        }
    }
}

impl Feature for Checking {
    fn poll(&mut self, situation: &Situation, services: &mut Services) {
        let had_outcome = self.outcome().is_some();
        let mut source = self
            .grading
            .as_mut()
            .and_then(|grading| grading.poll(services));
        if !had_outcome {
            self.watch(services);
        }
        match self.output.poll(situation.board(), services) {
            Some(News::Text) => self.page = Page::Output,
            Some(News::Source(code)) => source = Some(code),
            None => {}
        }
        if let Some(code) = source {
            self.take(Work::Source(code), services);
        }
    }

    /// A text that is still being read would replace a board that the user has just edited.
    fn forget(&mut self, _: Change, _: &Situation, _: &mut Services) {
        self.output.cancel_reading();
    }

    fn sentence(&self, _: &Situation) -> Option<Sentence> {
        self.output
            .is_slow_to_read()
            .then(|| Sentence::plain("Reading…"))
    }

    /// The key never runs code for the first time.
    fn invoke(
        &mut self,
        shortcut: Shortcut,
        situation: &Situation,
        services: &mut Services,
    ) -> bool {
        if shortcut != Shortcut::RunAgain {
            return false;
        }
        match (self.last_run.clone(), self.work.clone()) {
            (Some(Run::Source(mut request)), _) => {
                request.test.shown = Some(situation.board().clone());
                self.run(Run::Source(request), services);
            }
            (Some(run), _) => self.run(run, services),
            (None, Some(outputs @ Work::Outputs(_))) => self.take(outputs, services),
            _ => services.ask(Effect::Confirm(
                "Nothing has been run yet. The first time, press Run in the Check tab.".to_owned(),
            )),
        }
        true
    }

    fn stop(&mut self, layer: Layer) -> bool {
        let stops = layer == Layer::Front && self.is_running();
        if stops {
            self.stop_all();
        }
        stops
    }

    fn shut_down(&mut self, _: &Situation, _: &mut Services) {
        self.stop_all();
    }
}
