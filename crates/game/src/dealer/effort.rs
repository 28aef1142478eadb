//! When the search for one puzzle has gone on long enough.
//!
//! Work is counted rather than timed, so that a seed succeeds or fails alike on every machine. Blind
//! draws must never end sooner than in a release, or a seed would lose the puzzle that it had there.

use std::sync::atomic::AtomicU64;

use make24_solver::{Algorithm, Puzzle, Solver};

use super::judge::{Judged, Verdict};

/// The work of drawing a puzzle, in the units of [`Solver::with_work_counter`].
pub(super) const DRAW_WORK: u64 = 1_000;
/// The releases stop at four fifths of this. The rest allows for searches that count differently.
const WORK_LIMIT: u64 = 5_000_000_000;
/// One proof for a large hand can pass the limit alone, so this many draws are tried in any case.
const FEWEST_TRIES: usize = 4;
/// One in this many draws is proved again by the general search.
const SAMPLE: usize = 64;
/// The releases count more than this, on average, to solve five or six cards.
const LEAST_SOLVING_WORK: u64 = 500;

/// What has been spent since the last puzzle was found.
#[derive(Clone, Debug, Default)]
pub(super) struct Effort {
    pub(super) tried: usize,
    work: u64,
}

impl Effort {
    pub(super) fn is_spent(&self) -> bool {
        self.work >= WORK_LIMIT && self.tried >= FEWEST_TRIES
    }

    /// Allows as much work again.
    pub(super) fn renew(&mut self) {
        self.work = 0;
    }

    pub(super) fn add(&mut self, work: u64) {
        self.work += work;
    }

    /// Counts a draw that came to nothing.
    pub(super) fn miss(&mut self, work: u64) {
        self.tried += 1;
        self.add(DRAW_WORK + work);
    }

    /// The same, at no more than the releases would count for it.
    ///
    /// They have no kernel for five and six cards. It counts far less than the general search for
    /// most hands, but more for some, such as those with many equal cards. So its proofs are
    /// charged at the general search's work on a sample of them.
    pub(super) fn blind_miss(&mut self, puzzle: &Puzzle, judged: &Judged) {
        let rules = puzzle.rules();
        let has_kernel = matches!(puzzle.hand().len(), 5 | 6)
            && rules.house().is_standard()
            && !rules.allows_any_subset()
            && rules.operators().iter().count() > 2;
        self.miss(match judged.verdict {
            Verdict::Unsolvable if has_kernel => match (self.tried + 1) % SAMPLE {
                0 => SAMPLE as u64 * general_work(puzzle),
                _ => 0,
            },
            Verdict::Solvable if has_kernel => judged.work.min(LEAST_SOLVING_WORK),
            _ => judged.work,
        });
    }
}

fn general_work(puzzle: &Puzzle) -> u64 {
    let work = AtomicU64::new(0);
    let solver = Solver::new().with_algorithm(Algorithm::Meet);
    let _ = solver.with_work_counter(&work).is_solvable(puzzle);
    work.into_inner()
}
