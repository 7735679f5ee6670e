//! What passes between a schedule and whoever does the counting.
//!
//! Both messages are plain data, so the counting can be done anywhere that has the same cut.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::CountError;
use super::cut::{Cut, StripId, StripLeft};
use crate::progress::Progress;

/// Quick jobs share a receipt, so that threads do not queue for the schedule.
const RECEIPT_INTERVAL: Duration = Duration::from_millis(20);

/// Strips to count together, and at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    pub pool: Vec<StripLeft>,
}

/// What has been done of a strip since its previous receipt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub strip: StripId,
    pub jobs: usize,
    pub subtotal: u128,
    /// Working time, without any pauses.
    pub seconds: f64,
    /// Whether its assignment is over, be the strip finished or not.
    pub is_last: bool,
}

impl Receipt {
    pub fn empty(strip: StripId) -> Self {
        Self {
            strip,
            jobs: 0,
            subtotal: 0,
            seconds: 0.0,
            is_last: false,
        }
    }
}

/// Counts an assignment, and sends receipts as it goes. Each strip's last is sent however the work
/// ends.
pub fn count(
    cut: &dyn Cut,
    assignment: &Assignment,
    progress: &Progress,
    send: &mut dyn FnMut(Receipt),
) -> Result<(), CountError> {
    let empty_receipt = |left: &StripLeft| Receipt::empty(left.strip);
    let mut receipts: Vec<Receipt> = assignment.pool.iter().map(empty_receipt).collect();
    let mut stopwatch = progress.stopwatch();
    let mut add_job = |number: usize, subtotal| {
        receipts[number].jobs += 1;
        receipts[number].subtotal += subtotal;
        if stopwatch.has_reached(RECEIPT_INTERVAL) {
            send_all(&mut receipts, stopwatch.elapsed(), send);
            stopwatch = progress.stopwatch();
        }
    };
    let outcome = cut.count(&assignment.pool, progress, &mut add_job);

    for receipt in &mut receipts {
        receipt.is_last = true;
    }
    send_all(&mut receipts, stopwatch.elapsed(), send);
    outcome
}

/// Shares some time among the jobs of the receipts, sends them, and leaves them empty.
fn send_all(receipts: &mut [Receipt], time: Duration, send: &mut dyn FnMut(Receipt)) {
    let all_jobs: usize = receipts.iter().map(|receipt| receipt.jobs).sum();
    let seconds_for_job = time.as_secs_f64() / all_jobs.max(1) as f64;
    for receipt in receipts {
        receipt.seconds = seconds_for_job * receipt.jobs as f64;
        if receipt.jobs > 0 || receipt.is_last {
            send(*receipt);
        }
        *receipt = Receipt::empty(receipt.strip);
    }
}
