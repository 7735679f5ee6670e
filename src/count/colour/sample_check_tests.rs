use super::*;
use crate::count::schedule::Schedule;
use crate::count::{Cause, Ledger, threads};
use crate::testing::queens;

const SIZE: u32 = 12;
const SOLUTIONS: u128 = 14_200;

fn sound_cut(check_every: usize) -> ColourCut {
    let open = OpenBoard::new(&queens(SIZE, &[])).unwrap();
    let tuning = Tuning {
        check_every,
        ..Tuning::default()
    };
    ColourCut::new(&open, Part::WHOLE, tuning)
}

/// A cut whose joins see no clashes, since its inner lattices lie on a diagonal of their own.
fn corrupt_cut(check_every: usize) -> ColourCut {
    let mut cut = sound_cut(check_every);
    for colour in &mut cut.colours {
        let unused_diagonal = colour.diagonals as u16;
        colour.diagonals += 1;
        colour.inner.diagonals.fill([unused_diagonal; 2]);
    }
    cut
}

/// The subtotals of the jobs that were finished, and how the strip ended.
fn count_strip(cut: &ColourCut, id: StripId) -> (Vec<u128>, Result<(), CountError>) {
    let mut subtotals = Vec::new();
    let mut keep = |_, subtotal| subtotals.push(subtotal);
    let whole = StripLeft {
        strip: id,
        jobs_to_skip: 0,
    };
    let outcome = cut.count(&[whole], &Progress::default(), &mut keep);
    (subtotals, outcome)
}

/// A strip of the last phase whose first job the corrupt cut gets wrong, and is caught at.
fn strip_that_fails_at_once() -> StripId {
    let sound = sound_cut(1);
    let checked = corrupt_cut(1);
    let unchecked = corrupt_cut(usize::MAX);
    let strips_in_phases = sound.strips_in_phases();
    let phase = strips_in_phases.len() - 1;
    for index in 0..strips_in_phases[phase] {
        let id = StripId { phase, index };
        let (passed_jobs, outcome) = count_strip(&checked, id);
        if passed_jobs.is_empty() {
            assert_eq!(outcome, Err(Cause::SampleCheck.into()));
            let (wrong_subtotals, _) = count_strip(&unchecked, id);
            let (right_subtotals, _) = count_strip(&sound, id);
            assert_ne!(wrong_subtotals[0], right_subtotals[0]);
            return id;
        }
    }
    panic!("the sample check passed the first job of every strip");
}

/// Sound in all strips but one.
struct FlawedCut {
    sound: ColourCut,
    corrupt: ColourCut,
    bad_strip: StripId,
}

impl Cut for FlawedCut {
    fn kind(&self) -> CutKind {
        self.sound.kind()
    }

    fn strips_in_phases(&self) -> Vec<usize> {
        self.sound.strips_in_phases()
    }

    fn strip(&self, id: StripId) -> Strip {
        self.sound.strip(id)
    }

    fn bytes(&self, threads: usize) -> u64 {
        self.sound.bytes(threads)
    }

    fn count(
        &self,
        pool: &[StripLeft],
        progress: &Progress,
        finished: &mut dyn FnMut(usize, u128),
    ) -> Result<(), CountError> {
        if pool[0].strip == self.bad_strip {
            self.corrupt.count(pool, progress, finished)
        } else {
            self.sound.count(pool, progress, finished)
        }
    }
}

#[test]
fn a_failed_sample_check_ends_the_run_and_books_nothing_wrong() {
    let cut = FlawedCut {
        sound: sound_cut(1),
        corrupt: corrupt_cut(1),
        bad_strip: strip_that_fails_at_once(),
    };
    let progress = Progress::default();
    for thread_count in [1, 3] {
        let mut saved = Ledger::empty(queens(SIZE, &[]), CutKind::Colours, Part::WHOLE);
        let mut schedule = Schedule::new(&cut, saved.clone(), None).unwrap();
        let mut save = |ledger: &Ledger| saved = ledger.clone();
        let outcome = threads::run(&cut, &mut schedule, thread_count, &progress, &mut save);
        assert_eq!(outcome, Err(Cause::SampleCheck.into()));
        assert!(!schedule.is_finished());

        let bad_bucket = Part::WHOLE.bucket_of(cut.bad_strip);
        assert!(!saved.buckets.is_empty());
        assert!(!saved.buckets.contains_key(&bad_bucket));

        let mut resumed = Schedule::new(&cut.sound, saved, None).unwrap();
        threads::run(&cut.sound, &mut resumed, 1, &progress, &mut |_| {}).unwrap();
        assert_eq!(resumed.ledger().subtotal(), SOLUTIONS);
    }
}
