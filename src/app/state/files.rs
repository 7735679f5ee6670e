//! Opening, saving, exporting and copying, and the session that returns at the next start.

use std::path::PathBuf;
use std::time::Duration;

use super::State;
use super::history::History;
use crate::app::export::{Choice, Purpose};
use crate::app::settings::Settings;
use crate::board::Position;
use crate::notation::{Format, Hints};
use crate::store;
use crate::words::capitalised;
use crate::worker::Job;
use crate::worker::import::Source;

enum Done {
    Written(Purpose, PathBuf),
    Copied(String, Option<String>),
    Failed(String),
}

#[derive(Default)]
pub struct Files {
    /// Set while the user is asked to type a path.
    pub typing: Option<Purpose>,
    /// Text that waits to be put on the clipboard.
    pub copied: Option<String>,
    /// The board's own file, which Save writes to.
    pub(super) path: Option<PathBuf>,
    dialog: Option<Job<(Purpose, Choice)>>,
    jobs: Vec<Option<Job<Done>>>,
    session_job: Option<Job<String>>,
    /// What the session's files hold.
    session: Option<(Settings, Position)>,
    session_failed: bool,
}

impl State {
    pub(super) fn restore_session(&mut self) {
        let Some(folder) = &self.data_folder else { return };
        let (settings, position) =
            (store::load_settings::<Settings>(folder), store::load_position(folder));
        self.notice = [settings.as_ref().err(), position.as_ref().err()]
            .into_iter()
            .flatten()
            .cloned()
            .reduce(|a, b| a + " " + &b);
        self.settings = settings.ok().flatten().unwrap_or_default().within_limits();
        if let Some(position) =
            position.ok().flatten().filter(|position| position.board.size().get() > 0)
        {
            self.history = History::new(position);
        }
        self.files.session = Some((self.settings, self.position().clone()));
    }

    /// The folder and contents of the session's files, if they are out of date.
    pub(super) fn unsaved_session(&mut self) -> Option<(PathBuf, Settings, Position)> {
        let (folder, position) = (self.data_folder.clone()?, self.position().clone());
        let saved = self.files.session.replace((self.settings, position.clone()));
        let is_current = saved.is_some_and(|(settings, saved)| {
            settings == self.settings && saved.is_same_copy(&position)
        });
        (!is_current).then_some((folder, self.settings, position))
    }

    pub(super) fn stop_session_job(&mut self) {
        self.files.session_job = None;
    }

    pub(super) fn ask_for_file(&mut self, purpose: Purpose) {
        if self.files.dialog.is_none() {
            self.files.dialog = Some(
                self.worker
                    .spawn_unawaited("dialog", move |link| link.send((purpose, purpose.ask()))),
            );
        }
    }

    pub(super) fn save(&mut self) {
        match self.files.path.clone() {
            Some(path) => self.use_file(Purpose::Save, path),
            None => self.ask_for_file(Purpose::Save),
        }
    }

    pub(super) fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        self.files.typing = None;
        if purpose == Purpose::Open {
            return self.import(Source::File(path), Hints::default());
        }
        let (position, settings) = (self.position().clone(), self.settings);
        let choices = self.results.solving.frame().map(|frame| frame.known_choices);
        let search =
            settings.algorithm.start(&position.board, settings.seed.into()).ok().zip(choices);
        self.files.jobs.push(Some(self.worker.spawn("save", move |link| {
            let contents = purpose.contents(&position, search);
            link.send(
                match contents.and_then(|bytes| {
                    store::write_atomically(&path, &bytes).map_err(|e| e.to_string())
                }) {
                    Ok(()) => Done::Written(purpose, path),
                    Err(cause) => {
                        Done::Failed(format!("{} was not written: {cause}.", path.display()))
                    }
                },
            )
        })));
    }

    pub(super) fn copy(&mut self, format: Option<Format>) {
        let position = self.position().clone();
        self.files.jobs.push(Some(self.worker.spawn("copy", move |link| {
            link.send(match Format::for_board(format, &position.board) {
                Ok(format) => Done::Copied(format.text(&position), format.dropped(&position)),
                Err(error) => Done::Failed(format!("{}.", capitalised(error))),
            })
        })));
    }

    pub(super) fn poll_files(&mut self) {
        let news = Job::poll(&mut self.files.dialog);
        for (purpose, choice) in self.heard(news) {
            match choice {
                Choice::Path(path) => self.use_file(purpose, path),
                Choice::NoDialog => self.files.typing = Some(purpose),
                Choice::Cancelled => {}
            }
        }
        let news: Vec<_> = self.files.jobs.iter_mut().map(Job::poll).collect();
        self.files.jobs.retain(Option::is_some);
        for done in news.into_iter().flat_map(|news| self.heard(news)).collect::<Vec<_>>() {
            match done {
                Done::Written(purpose, path) => {
                    self.confirmation = Some(format!("Saved as {}.", path.display()));
                    self.files.path =
                        if purpose == Purpose::Save { Some(path) } else { self.files.path.take() };
                }
                Done::Copied(text, loss) => {
                    self.confirmation = Some(format!("Copied. {}", loss.unwrap_or_default()));
                    self.files.copied = Some(text);
                }
                Done::Failed(cause) => self.notice = Some(cause),
            }
        }
        self.keep_session();
    }

    fn keep_session(&mut self) {
        let news = Job::poll(&mut self.files.session_job);
        if let Some(failure) = self
            .heard(news)
            .pop()
            .filter(|_| !std::mem::replace(&mut self.files.session_failed, true))
        {
            self.notice = Some(failure);
        }
        if self.files.session_job.is_none()
            && let Some((folder, settings, position)) = self.unsaved_session()
        {
            self.files.session_job = Some(self.worker.spawn("session", move |link| {
                if let Err(error) = store::save_session(&folder, &settings, &position) {
                    link.send(format!(
                        "The board and settings cannot be kept in {}: {error}.",
                        folder.display()
                    ))?;
                }
                // Holding the slot for a second keeps a run of clicks from being a run of writes.
                (0..20).try_for_each(|_| {
                    link.progress.check().map(|()| std::thread::sleep(Duration::from_millis(50)))
                })
            }));
        }
    }
}
