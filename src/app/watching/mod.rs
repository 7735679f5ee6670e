//! Watching: a search played step by step, with its stack, its tree and its playback bar.

mod controls;
mod ended;
mod memory;
mod motion;
mod playback;
mod quiz;
mod quiz_bar;
mod search;
mod shortcuts;
mod stack;
mod tree;

use std::sync::Arc;

pub use controls::controls_ui;
pub use motion::Motion;
pub use playback::{LEAST_BAR_HEIGHT, playback_height, playback_ui};
pub use quiz::Stage;
pub use quiz_bar::{QUIZ_HEIGHT, quiz_ui};
pub use stack::StackView;
pub use tree::TreeView;

use super::common::{
    Change, Effect, Feature, Layer, Notice, Sentence, Services, Shortcut, Situation, Tone, Watched,
};
use crate::board::Square;
use crate::job::watch::{Arrival, Command, Snapshot};
use crate::job::write::Log;
use crate::search::{Detail, Ending, Event, MAX_SIZE, Place, Question, Recording, Scene, Subject};
use crate::store::Bookmark;
use ended::{Cause, EndedSearches};
use quiz::{Quiz, Score};
use search::WatchedSearch;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Start,
    /// Shows the search that the settings name, paused at a place.
    OpenAt(Place),
    /// Shows a log or a program that has searched the board on show, paused at a place.
    Replay(Subject, Place),
    Steer(Command),
    /// Whether the next square that is pressed names one for the search to run to.
    SetPicking(bool),
    /// For the search to run to, or as a prediction.
    Pick(Square),
    /// Whether the square that is tried is predicted to be kept.
    Answer(bool),
}

#[derive(Default)]
pub struct Watching {
    search: Option<WatchedSearch>,
    ended: EndedSearches,
}

impl Watching {
    pub fn is_active(&self) -> bool {
        self.search.is_some()
    }

    pub fn subject(&self) -> Option<&Subject> {
        Some(&self.search.as_ref()?.subject)
    }

    pub fn is_picking(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_picking)
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.search.as_ref()?.snapshot.as_deref()
    }

    /// What the board and the stacks show once all motion has ended.
    pub fn scene(&self) -> Option<&Scene> {
        if self
            .quiz()
            .is_some_and(|quiz| quiz.stage != Stage::WhichSquare)
        {
            return Some(&self.question()?.undecided);
        }
        Some(&self.snapshot()?.scene)
    }

    pub fn is_predicting(&self) -> bool {
        self.quiz().is_some()
    }

    /// Whether a press on a square is for the search, and so is no edit.
    pub fn wants_a_square(&self) -> bool {
        self.is_picking() || self.is_predicting()
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.search.as_ref()?.quiz.as_ref()
    }

    fn question(&self) -> Option<&Question> {
        self.snapshot()?.question.as_ref()
    }

    fn is_asking_about_last_row(&self) -> bool {
        let (Some(search), Some(question)) = (&self.search, self.question()) else {
            return false;
        };
        let board = search.subject.board();
        board.pieces().len() + question.choice.depth == board.size().as_usize()
    }

    /// `None` once the picture has gone on to the next question.
    fn arrival(&self) -> Option<&Arrival> {
        let has_gone_on = self
            .quiz()
            .is_some_and(|quiz| quiz.stage != Stage::WhichSquare);
        self.snapshot()?.arrival.as_ref().filter(|_| !has_gone_on)
    }

    pub fn watched(&self) -> Option<Watched> {
        let search = self.search.as_ref()?;
        let snapshot = search.snapshot.as_ref()?;
        let scene = self.scene()?;
        Some(Watched {
            subject: search.subject.clone(),
            place: snapshot.place,
            last_moment: snapshot.last_moment,
            pieces: match scene.detail {
                // A move that annealing only proposes would be a second piece in its row.
                Detail::Local(_)
                    if scene.placed.len() == search.subject.board().size().as_usize() =>
                {
                    scene.placed.clone()
                }
                _ => scene.pieces(),
            },
            asking: self.quiz().map(|quiz| quiz.stage != Stage::WhichSquare),
            is_solution: snapshot.event.is_solution() && scene.trying.is_none(),
        })
    }

    /// The log that is being replayed, and how many of its choices have been tried by now.
    pub fn replayed(&self) -> Option<(&Arc<Recording>, u64)> {
        let Subject::Log(recording) = &self.search.as_ref()?.subject else {
            return None;
        };
        let tried = self
            .snapshot()
            .map_or(0, |snapshot| snapshot.counters.tried);
        Some((recording, tried))
    }

    /// The choices up to the moment that is shown.
    pub fn log(&self) -> Option<Log> {
        let search = self.search.as_ref()?;
        let snapshot = search.snapshot.as_ref()?;
        if matches!(search.subject, Subject::Search { algorithm, .. } if !algorithm.has_log()) {
            return None;
        }
        // The end of a search is a moment, but no choice.
        let choices = snapshot.place.moment.min(snapshot.known_choices);
        Some(Log {
            subject: search.subject.clone(),
            choices,
        })
    }

    fn can_do(&self, shortcut: Shortcut) -> bool {
        match (shortcut, &self.search) {
            (Shortcut::NextBacktrack | Shortcut::PreviousBacktrack, Some(search)) => {
                search.subject.has_tree()
            }
            (Shortcut::Predict, Some(search)) => search.subject.predictable().is_some(),
            _ => true,
        }
    }

    pub fn apply(&mut self, action: Action, situation: &Situation, services: &mut Services) {
        match (action, &mut self.search) {
            (Action::Start, _) => self.start(chosen_in(situation), None, situation, services),
            (Action::OpenAt(place), _) => {
                self.start(chosen_in(situation), Some(place), situation, services)
            }
            (Action::Replay(subject, place), _) => self.replay(subject, place, situation, services),
            (Action::Steer(command), Some(search)) => search.command(command),
            (Action::SetPicking(is_picking), Some(search)) => search.is_picking = is_picking,
            (Action::Pick(square), Some(search)) => search.pick(square, services),
            (Action::Answer(is_kept), Some(search)) => search.answer(is_kept),
            (_, None) => {}
        }
    }

    /// Ends the search for something that takes its place on the board.
    pub fn interrupt(&mut self) {
        self.end(Cause::SideEffect);
    }

    fn end(&mut self, cause: Cause) {
        if let Some(search) = self.search.take() {
            self.ended.push(search.as_ended(cause));
        }
    }

    fn start_quiz(&mut self, score: Score, situation: &Situation) {
        if let Some(search) = &mut self.search {
            search.start_quiz(score);
            search.follow(situation);
        }
    }

    /// The search goes on.
    fn end_quiz(&mut self) {
        if let Some(search) = &mut self.search {
            self.ended.push(search.as_ended(Cause::Asked));
            search.quiz = None;
        }
    }

    fn can_resume(&self, situation: &Situation) -> bool {
        self.ended.latest_at(situation.step).is_some()
    }

    /// Brings back what last ended over this position, in the place of any search that is shown.
    fn resume(&mut self, situation: &Situation, services: &mut Services) {
        let Some(ended) = self.ended.take_latest_at(situation.step) else {
            return;
        };
        // The controls must name it again, or it would give way to the search that they do name.
        if let Some(bookmark) = bookmark_of(&ended.subject, ended.place) {
            let settings = situation
                .settings
                .with_search(bookmark.algorithm, bookmark.tuning);
            services.ask(Effect::Configure(settings));
        }
        self.search = None;
        self.start(ended.subject, Some(ended.place), situation, services);
        if let Some(score) = ended.score {
            self.start_quiz(score, situation);
            services.ask(Effect::GiveKeysToBoard);
        }
    }

    /// `None` for a log, which no link can hold.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let search = self.search.as_ref()?;
        bookmark_of(&search.subject, search.place())
    }

    fn replay(
        &mut self,
        subject: Subject,
        place: Place,
        situation: &Situation,
        services: &mut Services,
    ) {
        if self.subject() != Some(&subject) {
            self.start(subject, None, situation, services);
        }
        if let Some(search) = &mut self.search {
            search.command(Command::GoTo(place));
        }
    }

    fn start(
        &mut self,
        subject: Subject,
        opens_at: Option<Place>,
        situation: &Situation,
        services: &mut Services,
    ) {
        if subject.board().size().get() > MAX_SIZE {
            services.warn(Notice::TooLargeToWatch);
            return;
        }
        self.end(Cause::Asked);
        self.search = Some(WatchedSearch::start(subject, opens_at, situation, services));
    }
}

impl Feature for Watching {
    /// It also makes the search follow the settings and the open tab.
    fn poll(&mut self, situation: &Situation, services: &mut Services) {
        let Some(search) = &mut self.search else {
            return;
        };
        let chosen = chosen_in(situation);
        if matches!(search.subject, Subject::Search { .. }) && search.subject != chosen {
            let was_predicting = search.quiz.is_some() && chosen.predictable().is_some();
            let opens_at = was_predicting.then(Place::default);
            self.start(chosen, opens_at, situation, services);
            if was_predicting {
                self.start_quiz(Score::default(), situation);
            }
            return;
        }
        search.follow(situation);
        search.poll(services);
        // The job ends by itself only if it breaks down.
        if search.job.is_none() {
            self.search = None;
        }
    }

    fn forget(&mut self, change: Change, situation: &Situation, services: &mut Services) {
        self.interrupt();
        let latest = self.ended.latest_at(situation.step);
        if change.is_undo_or_redo && latest.is_some_and(|ended| ended.cause == Cause::SideEffect) {
            self.resume(situation, services);
        }
    }

    fn sentence(&self, _: &Situation) -> Option<Sentence> {
        if self.is_picking() {
            return Some(Sentence::plain(
                "Click a square. The search will run until it is tried.",
            ));
        }
        if let Some(feedback) = self.quiz().and_then(|quiz| quiz.feedback.clone()) {
            return Some(feedback);
        }
        let snapshot = self.snapshot()?;
        let tone = match snapshot.event {
            _ if snapshot.scene.detail.is_wrong() => Tone::Bad,
            event if event.is_solution() => Tone::Good,
            Event::End(Ending::Exhausted) if snapshot.counters.solutions == 0 => Tone::Bad,
            _ => Tone::Plain,
        };
        Some(Sentence::new(tone, &snapshot.scene.sentence))
    }

    fn allows(&self, shortcut: Shortcut, situation: &Situation) -> Option<bool> {
        if shortcut == Shortcut::Undo && self.can_resume(situation) {
            return Some(true);
        }
        (!self.can_do(shortcut)).then_some(false)
    }

    fn refusal_of_key(&self, shortcut: Shortcut, situation: &Situation) -> Option<&'static str> {
        if !self.would_be_ended_by(shortcut, situation) {
            None
        } else if self.is_predicting() {
            Some("That key would end the search. First stop predicting.")
        } else if situation.is_projecting {
            Some("That key would end the search. First leave the projector.")
        } else {
            None
        }
    }

    fn invoke(
        &mut self,
        shortcut: Shortcut,
        situation: &Situation,
        services: &mut Services,
    ) -> bool {
        self.obey(shortcut, situation, services)
    }

    fn stop(&mut self, layer: Layer) -> bool {
        let Some(search) = &mut self.search else {
            return false;
        };
        match layer {
            Layer::Front if search.is_picking => search.is_picking = false,
            Layer::Front if search.quiz.is_some() => self.end_quiz(),
            Layer::Front => return false,
            Layer::Behind => self.end(Cause::Asked),
        }
        true
    }
}

fn bookmark_of(subject: &Subject, place: Place) -> Option<Bookmark> {
    let Subject::Search {
        algorithm, tuning, ..
    } = *subject
    else {
        return None;
    };
    Some(Bookmark {
        algorithm,
        tuning,
        place,
    })
}

/// The search that the controls name, on the board that is shown.
fn chosen_in(situation: &Situation) -> Subject {
    let algorithm = situation.settings.algorithm;
    Subject::Search {
        board: situation.board().clone(),
        algorithm,
        tuning: algorithm.heeded(situation.settings.tuning()),
    }
}
