//! Divides pooled lists into clusters whose members share as many busy diagonals as can be.
//!
//! Greedily: start from all the placements that are left, and keep narrowing them to the users of
//! one more diagonal for as long as a cluster's worth remain.
//!
//! The members of a lane must be of one group. So each group is padded to whole lanes with
//! *blanks*, which count as users of every diagonal and never become members.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};

use super::LANES;
use crate::board::{low_bits, ones};
use crate::count::colour::busy::BusyDiagonal;
use crate::count::colour::lattice::Colour;
use crate::count::colour::list::{GroupId, List};
use crate::count::colour::tables::Member;
use crate::count::colour::words::{DiagonalUsers, Word};
use crate::progress::{Progress, Stopped};

const MEMBERS_IN_LANE: usize = 8;

/// Clusters share so few diagonals that only the busiest matter.
const DIAGONALS_TO_TRY: usize = 12;

#[derive(Default)]
pub struct Cluster {
    pub members: Vec<Member>,
    /// The group of each lane.
    pub groups: Vec<GroupId>,
    /// Diagonals that every member uses.
    pub diagonals: Vec<u16>,
}

/// Some of the placements and blanks of one word.
#[derive(Clone, Copy)]
struct Piece {
    word: u32,
    group: GroupId,
    bits: u64,
    blanks: u64,
}

/// Some of the placements and blanks of the lists, in order.
#[derive(Clone)]
struct Selection {
    pieces: Vec<Piece>,
    /// How many lanes they could fill.
    lanes: usize,
}

/// What narrowing the candidates to the users of one diagonal would give.
#[derive(Clone, Copy)]
struct Narrowing {
    diagonal: u16,
    lanes_kept: usize,
    score: f32,
}

pub fn divide(
    lists: &[List],
    colour: &Colour,
    inner_queens: usize,
    level: Level,
    progress: &Progress,
) -> Result<Vec<Cluster>, Stopped> {
    let words = Word::all_of(lists);
    let users = DiagonalUsers::new(lists, &words, colour, &colour.outer, level, progress)?;
    let mut busy = BusyDiagonal::all(colour, inner_queens);
    busy.truncate(DIAGONALS_TO_TRY);
    let mut left = Selection::all(&words);
    let mut clusters = Vec::new();
    while left.lanes > 0 {
        let mut candidates = left.clone();
        let diagonals = candidates.narrow_greedily(busy.clone(), &users, level, progress)?;
        let mut cluster = left.take_lanes(&candidates, &words);
        cluster.diagonals = diagonals;
        clusters.push(cluster);
    }
    Ok(clusters)
}

impl Selection {
    fn all(words: &[Word]) -> Self {
        let mut pieces = Vec::with_capacity(words.len());
        let mut lanes = 0;
        for (index, word) in (0..).zip(words) {
            let lanes_in_word = usize::from(word.length).div_ceil(MEMBERS_IN_LANE);
            let bits = low_bits(lanes_in_word * MEMBERS_IN_LANE);
            pieces.push(Piece {
                word: index,
                group: word.id,
                bits,
                blanks: bits & !word.bits(),
            });
            lanes += lanes_in_word;
        }
        Self { pieces, lanes }
    }

    /// Narrows for as long as a cluster could be filled, and returns the diagonals.
    fn narrow_greedily(
        &mut self,
        mut options: Vec<BusyDiagonal>,
        users: &DiagonalUsers,
        level: Level,
        progress: &Progress,
    ) -> Result<Vec<u16>, Stopped> {
        let lanes_wanted = LANES.min(self.lanes);
        let mut diagonals = Vec::new();
        loop {
            let mut best: Option<Narrowing> = None;
            // A diagonal with too few users now will not have more later.
            let mut still_possible = Vec::with_capacity(options.len());
            for option in options {
                progress.check()?;
                let lanes_kept = dispatch!(level, _ => self.lanes_among(users.of(option.number)));
                if lanes_kept < lanes_wanted {
                    continue;
                }
                still_possible.push(option);
                let score = option.score(self.lanes, lanes_kept);
                if best.is_none_or(|best| score > best.score) {
                    best = Some(Narrowing {
                        diagonal: option.number,
                        lanes_kept,
                        score,
                    });
                }
            }
            let Some(best) = best else {
                return Ok(diagonals);
            };

            self.keep_only(users.of(best.diagonal));
            self.lanes = best.lanes_kept;
            diagonals.push(best.diagonal);
            options = still_possible;
            options.retain(|option| option.number != best.diagonal);
        }
    }

    /// How many lanes those that are also among some users could fill.
    #[inline(always)]
    fn lanes_among(&self, users: &[u64]) -> usize {
        let mut lanes = 0;
        let mut group = GroupId::default();
        let mut left_over = 0;
        for piece in &self.pieces {
            let carried = select_unpredictable(piece.group == group, left_over, 0);
            let kept = piece.bits & (users[piece.word as usize] | piece.blanks);
            let count = carried + kept.count_ones() as usize;
            lanes += count / MEMBERS_IN_LANE;
            left_over = count % MEMBERS_IN_LANE;
            group = piece.group;
        }
        lanes
    }

    fn keep_only(&mut self, users: &[u64]) {
        for piece in &mut self.pieces {
            piece.bits &= users[piece.word as usize] | piece.blanks;
        }
        self.pieces.retain(|piece| piece.bits != 0);
    }

    /// Fills a cluster's lanes with the first of some candidates, and removes those from here.
    fn take_lanes(&mut self, candidates: &Self, words: &[Word]) -> Cluster {
        let mut cluster = Cluster::default();
        for pieces in candidates
            .pieces
            .chunk_by(|one, next| one.group == next.group)
        {
            let mut of_group = Vec::new();
            for piece in pieces {
                of_group.extend(ones(piece.bits).map(|bit| (piece.word as usize, bit)));
            }
            let lanes_left = LANES - cluster.groups.len();
            for lane in of_group.chunks_exact(MEMBERS_IN_LANE).take(lanes_left) {
                let first_bit = MEMBERS_IN_LANE * cluster.groups.len();
                for (offset, &(word, bit)) in lane.iter().enumerate() {
                    self.pieces[word].bits &= !(1 << bit);
                    let is_blank = bit >= words[word].length.into();
                    if !is_blank {
                        cluster.members.push(Member {
                            bit: first_bit + offset,
                            list: words[word].id.list.into(),
                            placement: words[word].first as usize + bit,
                        });
                    }
                }
                cluster.groups.push(pieces[0].group);
            }
            if cluster.groups.len() == LANES {
                break;
            }
        }
        self.lanes -= cluster.groups.len();
        cluster
    }
}
