//! Adds up the checkpoints of all the parts of a count.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::checkpoint_error::Damage;
use super::{CheckpointError, read_ledger};
use crate::board::Board;
use crate::count::{Count, CountError, Ledger, Options, Part, Plan};
use crate::platform::files;
use crate::progress::Progress;
use crate::words::listed;

/// One reason why some files do not make a whole count.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Gap {
    #[error("{path}: {cause}")]
    Unreadable {
        path: PathBuf,
        cause: CheckpointError,
    },
    #[error("{path}: there is no checkpoint in this folder")]
    NoCheckpoints { path: PathBuf },
    #[error("{path}: {cause}")]
    Misfit { path: PathBuf, cause: CountError },
    #[error(
        "{path} (part {part}) is from another board: {}, where the others have {}",
        board.summary(),
        usual_board.summary()
    )]
    OtherBoard {
        path: PathBuf,
        part: Part,
        board: Box<Board>,
        usual_board: Box<Board>,
    },
    #[error("{path} (part {part}) was cut in another way than the others")]
    OtherCut { path: PathBuf, part: Part },
    #[error("part {part} is duplicated, in {first_path} and {second_path}")]
    Duplicated {
        part: Part,
        first_path: PathBuf,
        second_path: PathBuf,
    },
    #[error("part {part} is unfinished, at about {percent_done}% in {path}")]
    Unfinished {
        path: PathBuf,
        part: Part,
        percent_done: u32,
    },
    #[error("missing from the {total} parts: {}", listed(.numbers.iter().map(u32::to_string)))]
    Missing { numbers: Vec<u32>, total: u32 },
}

/// The board and its total, or everything that stands in the way. Never a partial sum. A folder
/// stands for the checkpoints in it.
pub(crate) fn merge(paths: &[PathBuf], progress: &Progress) -> Result<(Board, Count), Vec<Gap>> {
    let mut gaps = Vec::new();
    let mut files = Vec::new();
    for path in paths {
        let outcomes = if files::is_folder(path) {
            read_folder(path)
        } else {
            vec![PartFile::read(path.clone())]
        };
        for outcome in outcomes {
            match outcome {
                Ok(file) => files.push(file),
                Err(gap) => gaps.push(gap),
            }
        }
    }
    let Some(usual) = most_usual(&files) else {
        return Err(gaps);
    };

    let mut sum = PartSum::new(usual.clone());
    for file in files {
        if let Err(gap) = sum.add(file, progress) {
            gaps.push(gap);
        }
    }
    if let Err(gap) = sum.check_none_missing() {
        gaps.push(gap);
    }
    if !gaps.is_empty() {
        return Err(gaps);
    }
    Ok((sum.usual.board, sum.total.into()))
}

struct PartFile {
    path: PathBuf,
    ledger: Ledger,
}

impl PartFile {
    fn read(path: PathBuf) -> Result<Self, Gap> {
        match read_ledger(&path) {
            Ok(ledger) => Ok(Self { path, ledger }),
            Err(cause) => Err(Gap::Unreadable { path, cause }),
        }
    }
}

/// Logs and the like are passed over. That is safe, since any part that is missing gets named.
fn read_folder(folder: &Path) -> Vec<Result<PartFile, Gap>> {
    let path = folder.to_owned();
    let entries = match files::visible_entries(folder) {
        Ok(entries) => entries,
        Err(error) => {
            let cause = error.into();
            return vec![Err(Gap::Unreadable { path, cause })];
        }
    };
    let mut outcomes = Vec::new();
    for entry in entries {
        let is_ordinary_file = files::stamp(&entry).is_some();
        if !is_ordinary_file {
            continue;
        }
        match PartFile::read(entry) {
            Err(Gap::Unreadable {
                cause: CheckpointError::NotACheckpoint,
                ..
            }) => {}
            outcome => outcomes.push(outcome),
        }
    }
    if outcomes.is_empty() {
        outcomes.push(Err(Gap::NoCheckpoints { path }));
    }
    outcomes
}

/// The parts of one count that have been seen so far.
struct PartSum {
    /// The ledger that the others must agree with.
    usual: Ledger,
    /// The file of each part, by its number.
    paths: BTreeMap<u32, PathBuf>,
    total: u128,
    /// Only a plan knows how many jobs a part has. One serves for all of them.
    plan: Option<Plan>,
}

impl PartSum {
    fn new(usual: Ledger) -> Self {
        Self {
            usual,
            paths: BTreeMap::new(),
            total: 0,
            plan: None,
        }
    }

    fn add(&mut self, file: PartFile, progress: &Progress) -> Result<(), Gap> {
        let PartFile { path, ledger } = file;
        let part = ledger.part;
        if ledger.board != self.usual.board {
            return Err(Gap::OtherBoard {
                path,
                part,
                board: Box::new(ledger.board),
                usual_board: Box::new(self.usual.board.clone()),
            });
        }
        if !is_same_count(&ledger, &self.usual) {
            return Err(Gap::OtherCut { path, part });
        }
        if let Some(first_path) = self.paths.insert(part.number(), path.clone()) {
            return Err(Gap::Duplicated {
                part,
                first_path,
                second_path: path,
            });
        }

        if self.total > Ledger::MOST_SUBTOTAL {
            let cause = CheckpointError::Damaged(Damage::Subtotals);
            return Err(Gap::Unreadable { path, cause });
        }
        let plan = match self.plan_for(ledger, progress) {
            Ok(plan) => plan,
            Err(cause) => return Err(Gap::Misfit { path, cause }),
        };
        if !plan.is_finished() {
            let percent_done = (plan.cost().done * 100.0) as u32;
            return Err(Gap::Unfinished {
                path,
                part,
                percent_done,
            });
        }
        let subtotal = plan.ledger().subtotal();
        self.total += subtotal;
        Ok(())
    }

    fn plan_for(&mut self, ledger: Ledger, progress: &Progress) -> Result<&Plan, CountError> {
        let plan = match self.plan.take() {
            Some(mut plan) => {
                plan.switch_to(ledger)?;
                plan
            }
            None => {
                let options = Options {
                    part: Some(ledger.part),
                    ..Options::default()
                };
                Plan::new(&self.usual.board, options, Some(ledger), progress)?
            }
        };
        Ok(self.plan.insert(plan))
    }

    fn check_none_missing(&self) -> Result<(), Gap> {
        let total = self.usual.part.total();
        let is_missing = |number: &u32| !self.paths.contains_key(number);
        let numbers: Vec<u32> = (1..=total).filter(is_missing).collect();
        if !numbers.is_empty() {
            return Err(Gap::Missing { numbers, total });
        }
        Ok(())
    }
}

fn is_same_count(one: &Ledger, other: &Ledger) -> bool {
    one.board == other.board && one.cut == other.cut && one.part.total() == other.part.total()
}

/// A ledger of the count that most files belong to, so that the stray file gets the blame.
fn most_usual(files: &[PartFile]) -> Option<&Ledger> {
    struct Tally<'a> {
        example: &'a Ledger,
        files: usize,
    }
    let mut tallies: Vec<Tally> = Vec::new();
    for PartFile { ledger, .. } in files {
        let is_same = |tally: &Tally| is_same_count(tally.example, ledger);
        match tallies.iter().position(is_same) {
            Some(index) => tallies[index].files += 1,
            None => tallies.push(Tally {
                example: ledger,
                files: 1,
            }),
        }
    }
    // The sort is stable, so a tie goes to the file that was named first.
    tallies.sort_by_key(|tally| Reverse(tally.files));
    tallies.first().map(|tally| tally.example)
}
