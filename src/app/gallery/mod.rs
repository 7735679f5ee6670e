//! The gallery: the solutions in row order, fetched as they come into view.

mod exhibit;
mod tab;

use std::collections::BTreeMap;

pub use tab::GalleryView;

use super::common::{Change, Effect, Feature, Layer, Notice, Services, Situation, Tab};
use crate::board::{Position, Symmetry};
use crate::explore::Exhibit;
use crate::job::gallery::{self, PAGE};
use crate::solve::Listing;
use crate::worker::JobHandle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Fetches the exhibits from this number on.
    TurnTo(u64),
    /// Turns or mirrors the board, with its solution.
    Transform(Symmetry),
}

#[derive(Default)]
pub struct Gallery {
    /// Only while its tab is open.
    pages: Option<Pages>,
}

/// The part of the gallery that is near the view.
struct Pages {
    grouped: bool,
    job: Option<JobHandle<gallery::Request>>,
    total_job: Option<JobHandle<gallery::FindTotal>>,
    /// Where the page that was last asked for starts.
    first: u64,
    fetching: Fetching,
    exhibits: BTreeMap<u64, Exhibit>,
    total: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fetching {
    UnderWay,
    Stopped,
    Done,
}

impl Gallery {
    #[cfg(test)]
    pub fn exhibits(&self) -> impl Iterator<Item = &Exhibit> {
        self.pages.iter().flat_map(|pages| pages.exhibits.values())
    }

    #[cfg(test)]
    pub fn total(&self) -> Option<u64> {
        self.pages.as_ref()?.total
    }

    pub fn apply(&mut self, action: Action, situation: &Situation, services: &mut Services) {
        match (action, &mut self.pages) {
            (Action::TurnTo(first), Some(pages)) => {
                pages.first = first;
                pages.command(gallery::Command::TurnTo(first), Fetching::UnderWay);
            }
            (Action::TurnTo(_), None) => {}
            // The turned board would be no puzzle, and the tab would show its solution at once.
            (Action::Transform(_), _) if situation.is_in_play => {
                let refusal = "A puzzle cannot be turned or mirrored.";
                services.ask(Effect::Confirm(refusal.to_owned()));
            }
            (Action::Transform(symmetry), _) => {
                let Position { board, solution } = &situation.position;
                services.ask(Effect::Show(Position {
                    board: board.image(symmetry),
                    solution: solution.as_ref().map(|solution| solution.image(symmetry)),
                }));
            }
        }
    }
}

impl Feature for Gallery {
    /// It also opens or shuts the gallery, as the situation calls for.
    fn poll(&mut self, situation: &Situation, services: &mut Services) {
        let can_be_listed = situation.board().size().get() <= Listing::MAX_SIZE;
        if situation.tab != Tab::Solutions || !situation.allows_aids || !can_be_listed {
            self.pages = None;
            return;
        }
        let grouped = situation.settings.group_by_symmetry;
        self.pages.take_if(|pages| pages.grouped != grouped);
        let pages = self
            .pages
            .get_or_insert_with(|| Pages::open(situation, services));
        pages.poll(services);
    }

    fn forget(&mut self, change: Change, _: &Situation, _: &mut Services) {
        if change.is_other_board {
            self.pages = None;
        }
    }

    fn stop(&mut self, layer: Layer) -> bool {
        match &mut self.pages {
            Some(pages) if layer == Layer::Behind && pages.slow_job().is_some() => {
                pages.command(gallery::Command::Stop, Fetching::Stopped);
                true
            }
            _ => false,
        }
    }
}

impl Pages {
    fn open(situation: &Situation, services: &mut Services) -> Self {
        let grouped = situation.settings.group_by_symmetry;
        let request = gallery::Request {
            board: situation.board().clone(),
            grouped,
        };
        Self {
            grouped,
            job: Some(services.start(request.clone())),
            total_job: Some(services.start(gallery::FindTotal(request))),
            first: 0,
            fetching: Fetching::UnderWay,
            exhibits: BTreeMap::new(),
            total: None,
        }
    }

    /// The job, if the user has been waiting for its page.
    fn slow_job(&self) -> Option<&JobHandle<gallery::Request>> {
        let job = self.job.as_ref()?;
        (self.fetching == Fetching::UnderWay && job.has_taken_a_while()).then_some(job)
    }

    fn command(&mut self, command: gallery::Command, fetching: Fetching) {
        if let Some(job) = &mut self.job {
            job.command(command);
            self.fetching = fetching;
        }
    }

    fn poll(&mut self, services: &mut Services) {
        for total in services.updates(&mut self.total_job) {
            self.total = Some(total);
        }
        for update in services.updates(&mut self.job) {
            match update {
                gallery::Update::Exhibits(exhibits) => self.exhibits.extend(exhibits),
                gallery::Update::PageDone(first) if first == self.first => {
                    self.fetching = Fetching::Done
                }
                gallery::Update::PageDone(_) => {}
                gallery::Update::Total(total) => self.total = Some(total),
                gallery::Update::Refused(error) => {
                    self.fetching = Fetching::Stopped;
                    services.warn(Notice::GalleryRefused(error));
                }
            }
        }
        self.exhibits
            .retain(|number, _| number.abs_diff(self.first) < 3 * PAGE);
    }
}
