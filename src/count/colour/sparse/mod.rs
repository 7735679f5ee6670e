//! The join for a colour with most of the queens, where hardly any pair of placements fits.
//!
//! The outer lists of several X are *pooled*, and cut into *clusters* whose members all use the
//! same busy diagonals. The longer the pool, the more they share. An inner placement that uses any
//! of those skips the cluster, and nearly all do. The rest meet the cluster bit-sliced, and each
//! pair that fits adds its cell of the other colour's matrix.

mod cluster;
mod finder;
mod meeting;
mod scores;

use fearless_simd::{Level, dispatch};

use super::busy::BusyDiagonal;
use super::lattice::Colour;
use super::list::{GroupId, List};
use super::matrix::Matrix;
use super::sieve::Inner;
use super::tables::{self, Blocks, Member};
use crate::progress::{Progress, Stopped};
use finder::BitFinder;
use meeting::{Guests, Meetings};
use scores::{Homes, Scores, SmallCells};

/// The size of a cluster. Smaller ones share more diagonals, but each meeting does less.
const MEMBERS: usize = 512;
const BLOCK_BYTES: usize = MEMBERS / 8;

/// How many cells apart things are in the other colour's matrices.
#[derive(Clone, Copy)]
pub struct Steps {
    /// The matrices of neighbouring lists, if they were end to end.
    pub list: usize,
    pub outer_group: usize,
    pub inner_place: usize,
}

struct Cluster {
    /// Those that all its members use.
    diagonals: Vec<u16>,
    homes: Homes,
}

pub struct Outer {
    /// A block for each cluster.
    blocks: Blocks<BLOCK_BYTES>,
    clusters: Vec<Cluster>,
    steps: Steps,
    small_cells: SmallCells,
    passing: BitFinder,
    meetings: Meetings,
}

impl Outer {
    pub fn new(
        lists: &[List],
        colour: &Colour,
        inner_queens: usize,
        steps: Steps,
        level: Level,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let busy = BusyDiagonal::all(colour, inner_queens);
        let arranged = cluster::arrange(lists, &colour.outer, &busy, level, progress)?;

        let mut origins = Vec::with_capacity(arranged.len());
        let mut list_starts = Vec::new();
        for (number, list) in (0..).zip(lists) {
            let start = origins.len();
            list_starts.push(start);
            for group in 0..list.groups() {
                let id = GroupId {
                    list: number,
                    group: group as u16,
                };
                origins.resize(start + list.group(group).end, id);
            }
        }

        let cluster_count = arranged.len().div_ceil(MEMBERS);
        let mut blocks = Blocks::new(colour, tables::count_for(inner_queens), cluster_count);
        let mut clusters = Vec::with_capacity(cluster_count);
        for candidates in arranged.chunks(MEMBERS) {
            progress.check()?;
            let mut members = Vec::with_capacity(MEMBERS);
            let mut homes = Homes {
                lists: [0; MEMBERS],
                starts: [0; MEMBERS],
            };
            for (bit, candidate) in candidates.iter().enumerate() {
                let id = origins[candidate.placement as usize];
                let list = usize::from(id.list);
                let placement = candidate.placement as usize - list_starts[list];
                members.push(Member {
                    bit,
                    list,
                    placement,
                });
                let start = list * steps.list + usize::from(id.group) * steps.outer_group;
                homes.lists[bit] = id.list;
                homes.starts[bit] = start as u32;
            }
            let diagonals = cluster::shared_diagonals(candidates, &busy);
            blocks.push(colour, lists, &members);
            clusters.push(Cluster { diagonals, homes });
        }
        Ok(Self {
            blocks,
            clusters,
            steps,
            small_cells: SmallCells::default(),
            passing: BitFinder::new(),
            meetings: Meetings::new(),
        })
    }

    /// For each list of the pool, the sum of its matrix's cells over all the pairs that fit.
    /// `group_places` has the place in the matrices of each inner group that is wanted.
    pub fn join(
        &mut self,
        inner: &Inner,
        group_places: &[u32],
        matrices: &[Matrix],
        level: Level,
        progress: &Progress,
    ) -> Result<Vec<u128>, Stopped> {
        self.small_cells.clear();
        for matrix in matrices {
            dispatch!(level, _ => self.small_cells.append(matrix));
        }
        let mut scores = Scores {
            small_cells: &self.small_cells,
            place_step: self.steps.inner_place as u32,
            totals: vec![0; matrices.len()],
            matrices,
        };

        let places = &inner.places_of_words(group_places);
        let line_count = places.len().div_ceil(8);
        let first_placements: Vec<u32> = (0..).step_by(512).take(line_count).collect();
        let mut bits = Vec::new();
        for (number, cluster) in self.clusters.iter().enumerate() {
            progress.check()?;
            dispatch!(level, _ => self.blocks.tabulate(number, &inner.rows));
            dispatch!(level, _ => inner.sift(places.len(), &cluster.diagonals, &mut bits));
            bits.resize(8 * line_count, 0);
            let (lines, _) = bits.as_chunks();

            let stretches = lines.chunks(finder::MOST_LINES);
            for (lines, firsts) in stretches.zip(first_placements.chunks(finder::MOST_LINES)) {
                dispatch!(level, simd => self.passing.add(simd, lines, firsts));
                let placements = self.passing.take_numbers(level);
                let guests = Guests {
                    inner,
                    places,
                    placements,
                };
                self.meetings
                    .hold(&self.blocks, &cluster.homes, guests, level, &mut scores);
            }
            self.meetings.settle(&cluster.homes, level, &mut scores);
        }
        Ok(scores.totals.into_iter().map(u128::from).collect())
    }
}
