//! Tells a run's answers from its working. No other stage does so.
//!
//! A program may print much on its way: the board that it starts from, each piece that it tries, a
//! counter as it goes up. All that is *working*, and is not judged. A board is working if
//!
//! - the text calls it a start or a stage, or the task asks only for the last board,
//! - it grows into an answer, or is drawn within a log (`growth`), or
//! - another method found it before (`methods`).
//!
//! `claims` does the same for counts, and for claims that there is no solution.

mod claims;
mod growth;
mod methods;

pub use claims::{Claim, IfWrong};

use super::board::{Found, Judgement};
use super::report::Standing;
use super::run::Run;
use crate::board::{Position, Solution};
use crate::notation::{Content, Label, Shape, Task};
use crate::progress::Stopped;

/// One or two faulty boards and then a right one are a faulty list, unless something sets them apart.
const LEAST_CANDIDATES: usize = 3;

/// What is to be judged, as indices of items.
pub struct Answers {
    /// The boards in the shape that most of them have.
    pub entries: Vec<u32>,
    pub found: Found,
    /// Those in other shapes, which are the same boards again and so cannot be repeats.
    pub echoes: Vec<u32>,
    /// Whether the entries may as well be a search that improves whole boards until one is right.
    pub may_be_candidates: bool,
    pub counts: Vec<Claim>,
    pub no_solution: Vec<Claim>,
    /// What says that the list is whole, unless the task does not ask for a list.
    pub all_found: Option<u32>,
}

impl Run<'_> {
    /// Gives each board its standing on the way, since working is known partly by its faults.
    pub fn find_answers(&mut self) -> Result<Answers, Stopped> {
        let mut by_shape: [Vec<u32>; Shape::ALL.len()] = Default::default();
        let mut found: [Found; Shape::ALL.len()] = Default::default();
        let mut blanks = Vec::new();
        let last = self.boards().next_back();
        for place in 0..self.items.len() {
            self.progress.check()?;
            let index = self.items[place];
            let Content::Board { shape, label, .. } = self.item(index).content else {
                continue;
            };
            if label == Label::Stack {
                self.set(index, Standing::Working);
                continue;
            }
            let is_called_working = label == Label::Stage || self.task() == Some(Task::One);
            let standing = if is_called_working && Some(index) != last {
                Standing::Working
            } else {
                self.standing_of_board(index, &mut found[shape as usize])
            };
            if standing == Standing::Incomplete && self.means_no_solution(index)? {
                self.set(index, Standing::Right);
                blanks.push(index);
            } else {
                self.set(index, standing);
                by_shape[shape as usize].push(index);
            }
        }
        for boards in &mut by_shape {
            self.find_growing(boards)?;
            self.excuse_repeats_by_other_methods(boards);
            boards.retain(|&index| self.standing(index) != Standing::Working);
        }
        let most = by_shape.iter().map(Vec::len).max().unwrap_or(0);
        let main = by_shape.iter().position(|boards| boards.len() == most);
        let main = main.unwrap_or(0);
        let entries = std::mem::take(&mut by_shape[main]);
        let found = std::mem::take(&mut found[main]);
        Ok(Answers {
            may_be_candidates: self.may_be_candidates(&entries, &found),
            counts: self.find_counts(&entries),
            no_solution: self.find_no_solution(&blanks),
            all_found: self.find_all_found(),
            echoes: by_shape.concat(),
            entries,
            found,
        })
    }

    fn standing_of_board(&self, index: u32, found: &mut Found) -> Standing {
        let item = self.item(index);
        if item.size != self.board.size() {
            return Standing::WrongSize;
        }
        if self.reading.repeated_square(item).is_some() {
            return Standing::SquareTwice;
        }
        let position = self.reading.position(item);
        match Judgement::of(&position) {
            Judgement::Conflict(_) => Standing::Conflict,
            Judgement::Valid if Judgement::against(&self.board, &position).is_some() => {
                Standing::IgnoresGiven
            }
            Judgement::Valid => {
                let Position { board, solution } = position;
                let solution = solution.unwrap_or_else(|| Solution::completing(&board, []));
                match *found.entry(solution).or_insert(index) {
                    first if first == index => Standing::Valid,
                    first => Standing::Repeats(first),
                }
            }
            _ => Standing::Incomplete,
        }
    }

    /// A blank board is a way to say so. Where there is a solution, it is judged as a board.
    fn means_no_solution(&self, index: u32) -> Result<bool, Stopped> {
        /// Every larger board has a solution.
        const LARGEST_WITHOUT: u32 = 3;
        let board = self.position(index).board;
        Ok(board.size().get() <= LARGEST_WITHOUT && board.is_empty() && !self.has_solution()?)
    }

    fn may_be_candidates(&self, entries: &[u32], found: &Found) -> bool {
        let [.., previous, last] = *entries else {
            return false;
        };
        let ends_right = matches!(self.standing(last), Standing::Valid | Standing::Repeats(_));
        if self.task().is_some() || found.len() != 1 || !ends_right {
            return false;
        }
        let is_invalid = |&&index: &&u32| {
            matches!(
                self.standing(index),
                Standing::Conflict | Standing::Incomplete
            )
        };
        let invalid = entries.iter().filter(is_invalid).count();
        let has_working = self
            .boards()
            .any(|index| self.standing(index) == Standing::Working);
        let title = self.title_of(last);
        let title_before = self.title_of(previous);
        // "First solution" and then "Second solution" are both answers.
        let has_own_title =
            !title.is_empty() && title != title_before && !title_before.contains("sol");
        let is_set_apart = has_working || has_own_title;
        invalid >= LEAST_CANDIDATES || is_set_apart
    }

    /// The letters of the last line with any, between an item and the board before it.
    fn title_of(&self, index: u32) -> String {
        let before = self.boards().rfind(|&other| other < index);
        let start = before.map_or(0, |before| self.item(before).span.end());
        let gap = self.text.get(start..self.item(index).span.start());
        let mut lines = gap.unwrap_or_default().lines();
        let title = lines.rfind(|line| line.contains(char::is_alphabetic));
        title
            .unwrap_or_default()
            .replace(|c: char| !c.is_alphabetic(), "")
            .to_lowercase()
    }
}
