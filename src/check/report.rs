//! What came of a check.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::diagnosis::Diagnosis;
use super::finding::{ClaimedCount, Finding, Verdict};
use crate::board::{Board, Solution};
use crate::notation::Reading;
use crate::search::Recording;

/// What one item of the reading amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Standing {
    Unjudged,
    /// It shows the search on its way, and is no answer.
    Working,
    Valid,
    Incomplete,
    Conflict,
    SquareTwice,
    WrongSize,
    /// A solution, but not of the board that was given.
    IgnoresGiven,
    /// The index of the item that first had the same solution.
    Repeats(u32),
    /// For a count, a claim or a step.
    Right,
    Wrong,
    NotConfirmed,
}

impl Standing {
    pub fn is_fault(self) -> bool {
        !matches!(
            self,
            Self::Unjudged | Self::Working | Self::Valid | Self::Right | Self::NotConfirmed
        )
    }

    /// Whether it is wrong in itself, which a repeated solution is not.
    pub fn is_invalid(self) -> bool {
        self.is_fault() && !matches!(self, Self::Repeats(_))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunReport {
    /// The board that the run is about. It is empty unless one was given.
    pub board: Board,
    pub findings: Vec<Finding>,
    /// The items that are its list of answers, and the places in that list of the faulty ones.
    pub entries: Vec<u32>,
    pub faults: Vec<u32>,
    /// The first solutions that the list lacks, in row order.
    pub missing: Vec<Solution>,
    /// Of several logs, the first wrong one, or else the last.
    pub log: Option<RunLog>,
    pub claims: Claims,
    /// Whether it fails unless its list is whole.
    pub is_list_required: bool,
}

/// What a run says about the number of solutions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Claims {
    /// Of several counts, the first wrong one, or else the first.
    pub count: Option<ClaimedCount>,
    pub is_count_wrong: bool,
    /// How often it says that there is none.
    pub of_no_solution: usize,
    pub is_no_solution_wrong: bool,
}

impl Claims {
    pub(super) fn note(&mut self, count: &ClaimedCount, is_right: bool) {
        if self.count.is_none() || !is_right && !self.is_count_wrong {
            self.count = Some(count.clone());
            self.is_count_wrong = !is_right;
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunLog {
    pub recording: Arc<Recording>,
    /// The item that each of its squares was read from.
    pub items: Vec<u32>,
}

impl RunReport {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            findings: Vec::new(),
            entries: Vec::new(),
            faults: Vec::new(),
            missing: Vec::new(),
            log: None,
            claims: Claims::default(),
            is_list_required: false,
        }
    }

    /// `None` if it has nothing to judge.
    fn judged_verdict(&self) -> Option<Verdict> {
        self.findings.iter().filter_map(Finding::verdict).max()
    }

    pub fn verdict(&self) -> Verdict {
        self.judged_verdict().unwrap_or(Verdict::Undecided)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Report {
    pub runs: Vec<RunReport>,
    /// One for each item of the reading.
    pub standings: Vec<Standing>,
    pub diagnoses: Vec<Diagnosis>,
}

impl Report {
    pub fn findings(&self) -> impl Iterator<Item = (&RunReport, &Finding)> {
        let runs = self.runs.iter();
        runs.flat_map(|run| run.findings.iter().map(move |finding| (run, finding)))
    }

    /// Pieces attack each other whichever number the first row has, but other verdicts need it.
    pub fn depends_on_base(&self, reading: &Reading) -> bool {
        reading.base_in_doubt && !self.standings.contains(&Standing::Conflict)
    }

    pub fn verdict(&self) -> Verdict {
        let verdicts = self.runs.iter().filter_map(RunReport::judged_verdict);
        verdicts.max().unwrap_or(Verdict::Undecided)
    }
}
