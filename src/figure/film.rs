//! Runs a search, and gives a page for each moment that is wanted.

use super::display_list::Page;
use super::request::{FigureError, LATEST_CHOICE, MOST_FRAMES, Part, Span, Style};
use super::slide::{self, Still};
use crate::progress::Progress;
use crate::search::{Grain, Scene, Subject, Timeline, Tree};

const CHOICES_BETWEEN_CHECKS: u64 = 4_096;

pub struct Film<'a> {
    subject: &'a Subject,
    parts: &'a [Part],
    style: &'a Style,
    /// At the moment of the next page.
    timeline: Timeline,
    pages_left: u64,
    span: Span,
    /// As the last page will show it, and whether the search has ended there.
    last_tree: (Tree, bool),
}

impl<'a> Film<'a> {
    pub fn new(
        subject: &'a Subject,
        span: Span,
        parts: &'a [Part],
        style: &'a Style,
        progress: &Progress,
    ) -> Result<Self, FigureError> {
        let mut film = Self {
            subject,
            parts,
            style,
            timeline: Timeline::new(subject.start()?),
            pages_left: 0,
            span,
            last_tree: Default::default(),
        };
        film.timeline.keep_rejected(style.shows_rejected);
        let first = film.run_to_last_page(span, progress)?;
        let last = film.timeline.moment();
        let last_move = film.timeline.moves();
        if last - first >= MOST_FRAMES {
            return Err(FigureError::TooManyFrames);
        }
        film.grow_tree();
        film.last_tree = (film.timeline.tree().clone(), film.timeline.event().is_end());
        film.timeline.seek(first);
        film.pages_left = 1 + match style.grain {
            Grain::Choice => last - first,
            Grain::Move => last_move - film.timeline.moves(),
        };
        if film.pages_left > MOST_FRAMES {
            return Err(FigureError::TooManyFrames);
        }
        if let Span::At(place) = span {
            film.timeline.move_within_choice(place.moves);
        }
        Ok(film)
    }

    /// Returns the moment of the first page. Of too many pages it runs only one too many.
    fn run_to_last_page(&mut self, span: Span, progress: &Progress) -> Result<u64, FigureError> {
        match span {
            Span::At(place) => self.reach(place.moment, progress),
            Span::Asking { moment, .. } => self.reach(moment, progress),
            Span::Choices { first, last } => {
                self.reach(first, progress)?;
                self.run(last.min(first + MOST_FRAMES), false, progress)?;
                Ok(first)
            }
            Span::UpToAnswer => {
                self.run(MOST_FRAMES, true, progress)?;
                Ok(0)
            }
            Span::Answer => {
                self.run(LATEST_CHOICE + 1, true, progress)?;
                if self.timeline.moment() > LATEST_CHOICE {
                    return Err(FigureError::TooLate);
                }
                Ok(self.timeline.moment())
            }
        }
    }

    fn reach(&mut self, moment: u64, progress: &Progress) -> Result<u64, FigureError> {
        self.run(moment, false, progress)?;
        if self.timeline.moment() < moment {
            return Err(FigureError::PastTheEnd(self.timeline.counters().tried));
        }
        Ok(moment)
    }

    /// The end of the search stops it too.
    fn run(
        &mut self,
        moment: u64,
        stops_at_solution: bool,
        progress: &Progress,
    ) -> Result<(), FigureError> {
        let timeline = &mut self.timeline;
        while timeline.moment() < moment && timeline.forward(Grain::Choice) {
            if stops_at_solution && timeline.event().is_solution() {
                break;
            }
            if timeline.moment().is_multiple_of(CHOICES_BETWEEN_CHECKS) {
                progress.check()?;
            }
        }
        Ok(())
    }

    fn scene(&self) -> Scene {
        let wording = self.style.wording;
        let mut scene = self.timeline.scene(wording);
        if let Span::Asking { knows_square, .. } = self.span {
            scene.hide_best_moves();
            let algorithm = self.subject.predictable().filter(|_| knows_square);
            let question =
                algorithm.and_then(|algorithm| self.timeline.question(algorithm, wording));
            return question.map_or(scene, |question| question.undecided);
        }
        scene
    }

    fn grow_tree(&mut self) {
        if self.parts.contains(&Part::Tree) {
            self.timeline.grow_tree(u64::MAX);
        }
    }
}

impl Iterator for Film<'_> {
    type Item = Page;

    fn next(&mut self) -> Option<Page> {
        self.pages_left = self.pages_left.checked_sub(1)?;
        self.grow_tree();
        let (last_tree, ends_at_last) = &self.last_tree;
        let still = Still {
            subject: self.subject,
            board: &self.subject.fixed_board(),
            scene: &self.scene(),
            event: self.timeline.event(),
            counters: self.timeline.counters(),
            tree: self.timeline.tree(),
            last_tree,
            ends_at_last: *ends_at_last,
        };
        let page = slide::of_search(&still, self.parts, self.style);
        self.timeline.forward(self.style.grain);
        Some(page)
    }
}
