//! Divides pooled lists into clusters whose members share as many busy diagonals as can be.
//!
//! Greedily: narrow the placements that are left to the users of the best diagonal, and those to
//! the users of the next best, for as long as a cluster's worth remain. To start afresh for each
//! cluster would take quadratic time, so a narrowed set gives up a share of its placements before
//! the rest go back.

use fearless_simd::{Level, dispatch};

use super::MEMBERS;
use crate::board::ones;
use crate::count::colour::busy::{self, BusyDiagonal, MOST_BUSY_DIAGONALS};
use crate::count::colour::lattice::Lattice;
use crate::count::colour::list::List;
use crate::progress::{Progress, Stopped};

/// Diagonals are judged on up to about this many candidates.
const SAMPLE: usize = 4 * MEMBERS;

/// A narrowed set gives up one in so many of the clusters that it could fill.
const SHARE: usize = 3;

#[derive(Clone, Copy)]
pub struct Candidate {
    /// A bit for each busy diagonal that it uses.
    diagonals: u32,
    /// Its index, counting through all the lists.
    pub placement: u32,
}

/// All the placements, in such an order that each `MEMBERS` of them are a cluster.
pub fn arrange(
    lists: &[List],
    lattice: &Lattice,
    busy: &[BusyDiagonal],
    level: Level,
    progress: &Progress,
) -> Result<Vec<Candidate>, Stopped> {
    let mut candidates = Vec::with_capacity(lists.iter().map(List::len).sum());
    for list in lists {
        for diagonals in busy::used_by_each(list, lattice, busy, progress)? {
            candidates.push(Candidate {
                diagonals,
                placement: candidates.len() as u32,
            });
        }
    }
    let arranger = Arranger {
        busy,
        level,
        progress,
    };
    let clusters = candidates.len() / MEMBERS;
    arranger.bring_forward(&mut candidates, clusters, 0)?;
    Ok(candidates)
}

/// The numbers of the diagonals that all of some candidates use.
pub fn shared_diagonals(members: &[Candidate], busy: &[BusyDiagonal]) -> Vec<u16> {
    let mut shared = u32::MAX;
    for member in members {
        shared &= member.diagonals;
    }
    ones(shared.into()).map(|bit| busy[bit].number).collect()
}

struct Arranger<'a> {
    busy: &'a [BusyDiagonal],
    level: Level,
    progress: &'a Progress,
}

impl Arranger<'_> {
    /// Moves some good clusters to the front of the candidates, which all use the `shared`
    /// diagonals.
    fn bring_forward(
        &self,
        mut candidates: &mut [Candidate],
        mut clusters_wanted: usize,
        shared: u32,
    ) -> Result<(), Stopped> {
        let mut ruled_out = shared;
        while clusters_wanted > 0 {
            self.progress.check()?;
            let best = dispatch!(self.level, _ => self.best_diagonal(candidates, ruled_out));
            let Some(diagonal) = best else {
                return Ok(());
            };
            let users = move_users_to_front(candidates, diagonal);
            if users < MEMBERS {
                // The sample promised too much.
                ruled_out |= diagonal;
                continue;
            }
            let clusters = (users / MEMBERS).div_ceil(SHARE).min(clusters_wanted);
            self.bring_forward(&mut candidates[..users], clusters, shared | diagonal)?;
            candidates = &mut candidates[clusters * MEMBERS..];
            clusters_wanted -= clusters;
        }
        Ok(())
    }

    /// The bit of the best diagonal among those that a cluster's worth seem to use.
    #[inline(always)]
    fn best_diagonal(&self, candidates: &[Candidate], ruled_out: u32) -> Option<u32> {
        let step = candidates.len().div_ceil(SAMPLE);
        let mut sampled_users = [0u32; MOST_BUSY_DIAGONALS];
        for candidate in candidates.iter().step_by(step) {
            for (bit, users) in sampled_users.iter_mut().enumerate() {
                *users += (candidate.diagonals >> bit) & 1;
            }
        }

        let sampled = candidates.len().div_ceil(step);
        let mut best = None;
        let mut best_score = 0.0;
        for (bit, diagonal) in self.busy.iter().enumerate() {
            let users = sampled_users[bit] as usize;
            if ruled_out & (1 << bit) != 0 || users * step < MEMBERS {
                continue;
            }
            let score = diagonal.score(sampled, users);
            if score > best_score {
                best = Some(1 << bit);
                best_score = score;
            }
        }
        best
    }
}

/// Returns how many users there are. It swaps every time, since a branch could not be predicted.
fn move_users_to_front(candidates: &mut [Candidate], diagonal: u32) -> usize {
    let mut users = 0;
    for index in 0..candidates.len() {
        let is_user = candidates[index].diagonals & diagonal != 0;
        candidates.swap(users, index);
        users += usize::from(is_user);
    }
    users
}
