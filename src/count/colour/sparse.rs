//! The join for a colour with many queens, where hardly any pair of placements fits.
//!
//! The outer list is cut into *clusters* whose members all use the same few busy diagonals. An
//! inner placement that uses any of those can skip the cluster, and nearly all do. The rest meet
//! the cluster bit-sliced, as in the dense join, and each pair that fits is visited by itself.
//!
//! Whether a bit is set cannot be predicted here, so the loops append to queues without branching:
//! they always write, and move on only if the entry was wanted.

use fearless_simd::{Level, dispatch};

use super::cluster::{self, Cluster, Slices, WORDS};
use super::lattice::Colour;
use super::list::List;
use crate::progress::{Progress, Stopped};

/// Inner placements are filtered this many words at a time, so that the queues stay in the cache.
const BATCH_WORDS: usize = 64;
const BATCH: usize = 64 * BATCH_WORDS;

/// A bit for each member of a cluster.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Members([u64; WORDS]);

pub struct Outer {
    /// For each cluster, the diagonals that all its members use.
    shared: Vec<Vec<u16>>,
    /// For each cluster: which bits are members, then those that each inner spot spares.
    spared: Vec<Members>,
    spots: usize,
    /// For each cluster and member, its share of a cell's index.
    offsets: Vec<[u32; 64 * WORDS]>,
    passing: Vec<u32>,
    hits: Vec<Hit>,
}

/// Up to 64 pairs that fit: one inner placement, and one word of a cluster.
#[derive(Clone, Copy, Default)]
struct Hit {
    members: u64,
    first_member: u32,
    inner_offset: u32,
}

pub struct Inner {
    list: List,
    groups: Vec<u16>,
    users: Slices,
}

impl Inner {
    pub fn new(list: List, colour: &Colour, progress: &Progress) -> Result<Self, Stopped> {
        let users = Slices::new(&list, &colour.inner, colour.diagonals, progress)?;
        Ok(Self { groups: groups_of(&list), list, users })
    }

    pub fn bytes(&self) -> usize {
        self.list.spots.len() + size_of_val(&self.groups[..]) + self.users.bytes()
    }
}

fn groups_of(list: &List) -> Vec<u16> {
    let mut groups = Vec::with_capacity(list.len());
    (0..list.groups()).for_each(|group| groups.resize(list.group(group).end, group as u16));
    groups
}

impl Outer {
    /// A cell's index will be its outer group times `scale`, plus an offset for its inner group.
    pub fn new(
        list: &List,
        colour: &Colour,
        inner_queens: usize,
        scale: usize,
        level: Level,
        progress: &Progress,
    ) -> Result<Self, Stopped> {
        let groups = groups_of(list);
        let (mut shared, mut spared, mut offsets) = (Vec::new(), Vec::new(), Vec::new());
        for Cluster { members, diagonals } in
            cluster::cut(list, colour, inner_queens, level, progress)?
        {
            progress.check()?;
            let (mut present, mut using) = ([0; WORDS], vec![[0u64; WORDS]; colour.diagonals]);
            let mut offset = [0; 64 * WORDS];
            for (bit, &index) in members.iter().enumerate() {
                present[bit / 64] |= 1 << (bit % 64);
                offset[bit] = (usize::from(groups[index as usize]) * scale) as u32;
                for &spot in list.placement(index as usize) {
                    for diagonal in colour.outer.diagonals[usize::from(spot)] {
                        using[usize::from(diagonal)][bit / 64] |= 1 << (bit % 64);
                    }
                }
            }
            spared.push(Members(present));
            spared.extend(colour.inner.diagonals.iter().map(|diagonals| {
                let [major, minor] = diagonals.map(|d| using[usize::from(d)]);
                Members(std::array::from_fn(|w| present[w] & !major[w] & !minor[w]))
            }));
            shared.push(diagonals);
            offsets.push(offset);
        }
        // With this slack any byte can index the last cluster's spots, with no check.
        spared.extend([Members([0; WORDS]); 256]);
        let (passing, hits) = (vec![0; BATCH + 64], vec![Hit::default(); WORDS * BATCH + WORDS]);
        Ok(Self { shared, spared, spots: colour.inner.spots(), offsets, passing, hits })
    }

    /// Folds over the cell index of every pair that fits. `inner_offsets` has the share of that
    /// index for each inner group that is wanted.
    pub fn join(
        &mut self,
        inner: &Inner,
        inner_offsets: &[u32],
        level: Level,
        progress: &Progress,
        mut visit: impl FnMut(usize) -> u16,
    ) -> Result<u128, Stopped> {
        let wanted = inner.list.starts[inner_offsets.len()] as usize;
        let mut total = 0;
        for cluster in 0..self.shared.len() {
            progress.check()?;
            dispatch!(level, _ => for start in (0..wanted).step_by(BATCH) {
                let passing = self.filter(cluster, inner, start, BATCH.min(wanted - start));
                let hits = self.meet(cluster, inner, inner_offsets, passing);
                total += u128::from(self.drain(cluster, hits, &mut visit));
            });
        }
        Ok(total)
    }

    /// Queues the inner placements of a batch that avoid the cluster's shared diagonals.
    #[inline(always)]
    fn filter(&mut self, cluster: usize, inner: &Inner, start: usize, len: usize) -> usize {
        let mut clashing = [0; BATCH_WORDS];
        let clashing = &mut clashing[..len.div_ceil(64)];
        clashing[clashing.len() - 1] = u64::MAX << 1 << ((len - 1) % 64);
        for &diagonal in &self.shared[cluster] {
            for (word, users) in clashing.iter_mut().zip(&inner.users.of(diagonal)[start / 64..]) {
                *word |= users;
            }
        }
        let mut queued = 0;
        for (first, word) in (start as u32..).step_by(64).zip(clashing) {
            let (mut word, mut at) = (!*word, queued);
            queued += word.count_ones() as usize;
            loop {
                for slot in &mut self.passing[at..][..8] {
                    *slot = first + word.trailing_zeros();
                    word &= word.wrapping_sub(1);
                }
                at += 8;
                if word == 0 {
                    break;
                }
            }
        }
        queued
    }

    /// Queues the words of the cluster that each passing placement fits.
    #[inline(always)]
    fn meet(
        &mut self,
        cluster: usize,
        inner: &Inner,
        inner_offsets: &[u32],
        passing: usize,
    ) -> usize {
        let spared = &self.spared[cluster * (1 + self.spots)..][..1 + 256];
        let mut queued = 0;
        for &index in &self.passing[..passing] {
            let mut fitting = spared[0].0;
            for &spot in inner.list.placement(index as usize) {
                let spared = &spared[1 + usize::from(spot)].0;
                for (word, spared) in fitting.iter_mut().zip(spared) {
                    *word &= spared;
                }
            }
            let inner_offset = inner_offsets[usize::from(inner.groups[index as usize])];
            let slots = &mut self.hits[queued..][..WORDS];
            let mut taken = 0;
            for (w, &members) in fitting.iter().enumerate() {
                slots[taken] = Hit { members, first_member: 64 * w as u32, inner_offset };
                taken += usize::from(members != 0);
            }
            queued += taken;
        }
        queued
    }

    /// Takes one pair from each queued word, round after round until all are empty.
    #[inline(always)]
    fn drain(
        &mut self,
        cluster: usize,
        mut queued: usize,
        visit: &mut impl FnMut(usize) -> u16,
    ) -> u64 {
        let offsets = &self.offsets[cluster];
        let mut sum = 0;
        while queued > 0 {
            let hits = &mut self.hits[..queued];
            queued = 0;
            for at in 0..hits.len() {
                let hit = hits[at];
                let member = (hit.first_member + hit.members.trailing_zeros()) as usize;
                sum +=
                    u64::from(visit((offsets[member % offsets.len()] + hit.inner_offset) as usize));
                let members = hit.members & (hit.members - 1);
                hits[queued] = Hit { members, ..hit };
                queued += usize::from(members != 0);
            }
        }
        sum
    }
}
