//! Draws that wait their turn, and that spare threads judge meanwhile.

use std::collections::VecDeque;

use make24_solver::Solver;

use super::effort::DRAW_WORK;
use super::judge::{Draw, Judged};

/// The work that a batch of draws grows to: too little to hold up the next puzzle noticeably. A draw
/// that needs more waits for its turn.
const BATCH_WORK: u64 = 10_000_000;
/// The least work that is worth waking other threads for.
const SHARED_WORK: u64 = 200_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    pub(super) draws: VecDeque<(Draw, Option<Judged>)>,
    /// The size of the last batch, and the work that it has taken.
    size: u64,
    work: u64,
}

impl Queue {
    /// Takes the next batch, of at most `most` draws. Those that are not judged here are in their turn.
    pub(super) fn fill(
        &mut self,
        solver: &Solver,
        most: usize,
        mut draw: impl FnMut() -> Draw,
        judge_within: impl Fn(&Draw, u64) -> Option<Judged> + Sync,
    ) {
        let each = (self.work / self.size.max(1)).max(DRAW_WORK);
        let size = (BATCH_WORK / each).min(2 * self.size).min(most as u64);
        let size = if is_threaded(solver) { size.max(1) } else { 1 };
        (self.size, self.work) = (size, 0);
        self.draws.extend((0..self.size).map(|_| (draw(), None)));
        if size > 1 && size * each >= SHARED_WORK {
            let draws = self.draws.make_contiguous();
            share(solver, draws, |(draw, judged)| {
                *judged = judge_within(draw, BATCH_WORK);
            });
            let left = draws.iter().filter(|(_, judged)| judged.is_none());
            self.work = left.count() as u64 * BATCH_WORK;
        }
    }

    /// Notes what a draw took, which decides the size of the next batch.
    pub(super) fn record(&mut self, work: u64) {
        self.work += DRAW_WORK + work;
    }
}

fn is_threaded(solver: &Solver) -> bool {
    cfg!(feature = "rayon") && solver.threads() > 1
}

#[cfg_attr(not(feature = "rayon"), expect(unused_variables))]
fn share<T: Send>(solver: &Solver, items: &mut [T], work: impl Fn(&mut T) + Sync) {
    #[cfg(feature = "rayon")]
    {
        use rayon::prelude::*;

        let least = items.len().div_ceil(solver.threads());
        items.par_iter_mut().with_min_len(least).for_each(&work);
    }
}
