//! The Output page: the text that was last pasted or opened, and what was made of it.

mod entries;
mod page;
mod text;

use std::sync::Arc;

pub use page::OutputPage;

use crate::app::common::{Effect, NewDocument, Notice, Services, Tab};
use crate::board::{Board, Position};
use crate::check::{Refusal, Report, RunReport};
use crate::job::grading::SourceCode;
use crate::job::read::{self, Source, Text};
use crate::notation::{Content, Item, ReadOptions, Reading, TextError};
use crate::search::{self, Place, Recording, Subject};
use crate::worker::JobHandle;

/// What has come of reading something.
pub enum News {
    Text,
    Source(SourceCode),
}

#[derive(Default)]
pub struct Output {
    job: Option<JobHandle<read::Request>>,
    /// Kept until the text has been read. The job then goes on to check it.
    unread: Option<read::Request>,
    /// What to call that text once it has been.
    next_name: Option<String>,
    /// Whether it is a row of a table, which must not be seen beside another row's board.
    is_row: bool,
    checked: Option<CheckedText>,
}

/// It belongs to its text and not to the board, so it stays while its entries are looked through.
struct CheckedText {
    /// A paste has none.
    name: Option<String>,
    text: Text,
    options: ReadOptions,
    /// `None` if the text was refused.
    reading: Option<Arc<Reading>>,
    refusal: Option<Refusal>,
    report: Option<Box<Report>>,
}

impl CheckedText {
    /// The line for which it was refused, counted from 0.
    fn refused_line(&self) -> Option<usize> {
        match self.refusal {
            Some(Refusal::Text(TextError::At { line, .. })) => Some(line - 1),
            _ => None,
        }
    }

    /// The item that a log's latest choice was read from.
    fn item_of(&self, recording: &Arc<Recording>, tried: u64) -> Option<usize> {
        let mut logs = self
            .report
            .as_ref()?
            .runs
            .iter()
            .filter_map(|run| run.log.as_ref());
        let log = logs.find(|log| Arc::ptr_eq(&log.recording, recording))?;
        Some(*log.items.get(tried.checked_sub(1)? as usize)? as usize)
    }

    /// What shows an item: its log at that choice or undoing, or else its board.
    fn effect_of(&self, item: usize) -> Option<Effect> {
        let reading = self.reading.as_ref()?;
        let runs = self.report.iter().flat_map(|report| &report.runs);
        let logs = runs.filter_map(|run| run.log.as_ref());
        let content = reading.items[item].content;
        // The latest log that has started by then.
        let started = logs.filter(|log| log.items[0] as usize <= item);
        if content.is_of_log()
            && let Some(log) = started.max_by_key(|log| log.items[0])
        {
            let moment = log.items.partition_point(|&step| step as usize <= item) as u64;
            let moves = match content {
                Content::Undoing(square) => log.recording.moves_until_pop(moment, square),
                _ => 0,
            };
            return Some(Effect::Replay(
                Subject::Log(log.recording.clone()),
                Place { moment, moves },
            ));
        }
        let position = reading.position(&reading.items[item]);
        Some(Effect::Load(NewDocument::new(position)))
    }
}

impl Output {
    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    #[cfg(test)]
    pub fn report(&self) -> Option<&Report> {
        self.checked.as_ref()?.report.as_deref()
    }

    pub fn is_row(&self) -> bool {
        self.is_row
    }

    /// A file is called by its own name, unless it is given another.
    pub fn read(
        &mut self,
        name: Option<String>,
        source: Source,
        options: ReadOptions,
        services: &mut Services,
    ) {
        let file_name = match &source {
            Source::File(path) => path.file_name().map(|name| name.display().to_string()),
            Source::Text(_) => None,
        };
        self.is_row = name.is_some();
        self.next_name = name.or(file_name);
        let request = read::Request { source, options };
        self.unread = Some(request.clone());
        self.job = Some(services.start(request));
    }

    pub fn stop(&mut self) {
        self.job = None;
        self.unread = None;
    }

    pub fn cancel_reading(&mut self) {
        if self.unread.take().is_some() {
            self.job = None;
        }
    }

    pub fn poll(&mut self, shown: &Board, services: &mut Services) -> Option<News> {
        let mut has_new_text = false;
        let mut has_just_read = false;
        for update in services.updates(&mut self.job) {
            let request = self.unread.take();
            let options = request
                .as_ref()
                .map(|request| request.options)
                .unwrap_or_default();
            match update {
                read::Update::Folder(path) => services.ask(Effect::GradeClass(vec![path])),
                read::Update::Source(code) => return Some(News::Source(code)),
                read::Update::Refused(text, cause) => {
                    // A row of a table is shown even if it has no text, in the place of the row before.
                    let text = text.or(self.is_row.then(|| Text::new("".into())));
                    if self.is_row && !shown.is_empty() {
                        let blank = Board::new(shown.size(), shown.piece());
                        services.ask(Effect::Load(NewDocument::new(blank)));
                    }
                    has_new_text |= text.is_some();
                    self.refuse(text, cause, request, services);
                }
                read::Update::SavedBoard(position, file) => {
                    self.checked = None;
                    let mut document = NewDocument::new(position);
                    document.file = file;
                    services.ask(Effect::Load(document));
                }
                read::Update::Read(text, reading) => {
                    show_first_board(&reading, services);
                    self.checked = Some(CheckedText {
                        name: self.next_name.take(),
                        text,
                        options,
                        reading: Some(reading),
                        refusal: None,
                        report: None,
                    });
                    has_just_read = true;
                }
                read::Update::Report(report) => {
                    self.take_report(report, Some(shown).filter(|_| !has_just_read), services)
                }
            }
        }
        (has_new_text || has_just_read).then_some(News::Text)
    }

    pub fn is_slow_to_read(&self) -> bool {
        self.unread.is_some() && self.job.as_ref().is_some_and(JobHandle::has_taken_a_while)
    }

    fn refuse(
        &mut self,
        text: Option<Text>,
        cause: Refusal,
        request: Option<read::Request>,
        services: &mut Services,
    ) {
        let Some(read::Request { source, options }) = request else {
            return;
        };
        if let Some(text) = text {
            self.checked = Some(CheckedText {
                name: self.next_name.take(),
                text,
                options,
                reading: None,
                refusal: Some(cause.clone()),
                report: None,
            });
            services.ask(Effect::OpenTab(Tab::Check));
        }
        let file = match source {
            Source::File(path) => Some(path),
            Source::Text(_) => None,
        };
        services.warn(Notice::NotRead { file, cause });
    }

    /// Shows the first thing that is wrong, or the end of a log, unless the user has moved on.
    fn take_report(&mut self, report: Box<Report>, shown: Option<&Board>, services: &mut Services) {
        let Some(checked) = &mut self.checked else {
            return;
        };
        if let Some(reading) = &checked.reading
            && shown.is_none_or(|board| *board == first_position(reading).board)
        {
            if let Some(recording) = log_to_show(&report) {
                let moment = recording.moment_of_interest();
                services.ask(Effect::Replay(
                    Subject::Log(recording.clone()),
                    Place::at(moment),
                ));
            } else if let Some(entry) = entry_to_show(&report) {
                let position = reading.position(&reading.items[entry as usize]);
                if position != first_position(reading) {
                    services.ask(Effect::Load(NewDocument::new(position)));
                }
            }
        }
        checked.report = Some(report);
    }
}

/// The first wrong log, or else the first log, unless it is an answer that is wrong.
fn log_to_show(report: &Report) -> Option<&Arc<Recording>> {
    let logs = report.runs.iter().filter_map(|run| run.log.as_ref());
    let mut recordings = logs
        .map(|log| &log.recording)
        .filter(|recording| recording.board.size().get() <= search::MAX_SIZE);
    let wrong = recordings
        .clone()
        .find(|recording| recording.first_fault.is_some());
    let has_wrong_answer = report.runs.iter().any(|run| !run.faults.is_empty());
    wrong.or(recordings.next().filter(|_| !has_wrong_answer))
}

/// The first faulty answer, or else the first answer, which may come after some working.
fn entry_to_show(report: &Report) -> Option<u32> {
    let first_fault = |run: &RunReport| Some(run.entries[*run.faults.first()? as usize]);
    let first_answer = |run: &RunReport| run.entries.first().copied();
    let fault = report.runs.iter().find_map(first_fault);
    fault.or(report.runs.iter().find_map(first_answer))
}

fn show_first_board(reading: &Reading, services: &mut Services) {
    let position = first_position(reading);
    if position.board.size().get() > 0 {
        services.ask(Effect::Load(NewDocument::new(position)));
    }
    services.ask(Effect::OpenTab(Tab::Check));
}

/// The first board, or else the empty one that the first step or claim is about.
fn first_position(reading: &Reading) -> Position {
    let is_said = |item: &&Item| !item.content.is_heading();
    let board = reading.main_boards().next().filter(|_| !reading.has_log());
    let item = board
        .or(reading.items.iter().find(is_said))
        .unwrap_or(&reading.items[0]);
    reading.position(item)
}
