//! A count that is shared among jobs, for a browser, whose workers have no memory in common.
//!
//! The **lead** keeps the schedule and the checkpoint. It has **helpers** hired, gives each a few
//! assignments at a time, and books their receipts. Whoever runs the jobs passes those messages on.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Next, Sink, Update, count};
use crate::board::Board;
use crate::count::{
    Assignment, CountError, CutKind, Ledger, Options, Part, Plan, Receipt, StripId,
};
use crate::progress::{Progress, Stopped, Stopwatch};
use crate::store::{CheckpointedCount, Saver};

/// So that a helper never waits for a message.
const ASSIGNMENTS_IN_HAND: usize = 4;
/// For all the helpers together.
const MOST_BYTES: u64 = 4_000_000_000;
/// A worker is ended without warning, so this much work can be lost.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// What a helper needs to cut the count as its lead does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Brief {
    board: Board,
    cut: CutKind,
}

/// From the lead. Helpers are numbered from 0, as they are hired.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Order {
    Hire(Brief),
    Assign(usize, Assignment),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    /// For a helper.
    Count(Assignment),
    /// For the lead, with the number of the helper.
    Book(usize, Receipt),
}

pub(crate) struct Lead {
    request: count::Request,
    plan: Plan,
    saver: Saver,
    /// For each helper, the last strip of each of its assignments.
    in_hand: Vec<Vec<StripId>>,
    stopwatch: Stopwatch,
    save_due: Instant,
}

impl Lead {
    pub(super) fn hire(
        request: &count::Request,
        count: CheckpointedCount,
        progress: &Progress,
        send: Sink<Update>,
    ) -> Result<Self, Stopped> {
        let (mut plan, saver) = count.into_parts(count::WORTH_SAVING);
        let helpers = plan.share_among(request.helpers, MOST_BYTES);
        let brief = Brief {
            board: request.board.clone(),
            cut: plan.ledger().cut,
        };
        for _ in 0..helpers {
            send(Update::Order(Order::Hire(brief.clone())))?;
        }
        Ok(Self {
            request: request.clone(),
            plan,
            saver,
            in_hand: vec![Vec::new(); helpers],
            stopwatch: progress.stopwatch(),
            save_due: Instant::now(),
        })
    }

    pub(super) fn run_slice(
        &mut self,
        commands: impl Iterator<Item = Command>,
        progress: &Progress,
        send: Sink<Update>,
    ) -> Result<Next, Stopped> {
        for command in commands {
            if let Command::Book(helper, receipt) = command {
                if receipt.is_last {
                    self.in_hand[helper].retain(|&strip| strip != receipt.strip);
                }
                self.plan.book(receipt);
            }
        }
        self.hand_out(send)?;
        let send_count = &|update| send(Update::Count(update));
        if self.plan.is_finished() || Instant::now() >= self.save_due {
            self.save_due = Instant::now() + SAVE_INTERVAL;
            self.saver.save(self.plan.ledger(), &mut |event| {
                send_count(self.request.news_of(event)).ok();
            });
        }
        if !self.plan.is_finished() {
            progress.report(self.plan.report(&self.stopwatch))?;
            return Ok(Next::OnCommand);
        }
        let total = self.plan.ledger().subtotal().into();
        if let Err(error) = count::conclude(&self.request.board, &total, progress, send_count) {
            count::refuse(error, send_count)?;
        }
        Ok(Next::Finished)
    }

    /// Round by round, so that few assignments are still shared evenly.
    fn hand_out(&mut self, send: Sink<Update>) -> Result<(), Stopped> {
        for round in 0..ASSIGNMENTS_IN_HAND {
            for (helper, in_hand) in self.in_hand.iter_mut().enumerate() {
                if in_hand.len() == round
                    && let Some(assignment) = self.plan.hand_out()
                {
                    in_hand.extend(assignment.pool.last().map(|left| left.strip));
                    send(Update::Order(Order::Assign(helper, assignment)))?;
                }
            }
        }
        Ok(())
    }
}

pub(crate) struct Helper(Plan);

impl Helper {
    pub(super) fn new(brief: &Brief, progress: &Progress) -> Result<Self, CountError> {
        let ledger = Ledger::empty(brief.board.clone(), brief.cut, Part::WHOLE);
        let plan = Plan::new(&brief.board, Options::default(), Some(ledger), progress)?;
        Ok(Self(plan))
    }

    pub(super) fn run_slice(
        &self,
        commands: impl Iterator<Item = Command>,
        progress: &Progress,
        send: Sink<Update>,
    ) -> Result<Next, Stopped> {
        for command in commands {
            let Command::Count(assignment) = command else {
                continue;
            };
            let counted = self
                .0
                .count(&assignment, &progress.silent(), &mut |receipt| {
                    send(Update::Receipt(receipt)).ok();
                });
            if let Err(error) = counted {
                count::refuse(error, &|update| send(Update::Count(update)))?;
                return Ok(Next::Finished);
            }
        }
        Ok(Next::OnCommand)
    }
}
