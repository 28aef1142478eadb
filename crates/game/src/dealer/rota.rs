//! Whose turn it is, where each target is dealt equally often.

use std::collections::VecDeque;
use std::sync::Arc;

use super::random::Random;

/// The targets of one source, in rounds that hold each once.
///
/// A target whose draw misses goes to the back of its round. So the draws are the same whether they
/// are taken one at a time or many at once.
#[derive(Clone, Debug)]
pub(super) struct Rota {
    all: Arc<[i64]>,
    /// Where in `all` the next round begins. That decides which targets a short round has.
    start: usize,
    /// The turns that are in no round yet.
    turns: usize,
    pub(super) waiting: VecDeque<i64>,
}

impl Rota {
    /// The most targets that one takes.
    pub(super) const LIMIT: u64 = 1_000_000;

    pub(super) fn new(mut targets: Vec<i64>, random: &mut Random) -> Self {
        let count = targets.len();
        random.shuffle(&mut targets, count);
        Self {
            all: targets.into(),
            start: 0,
            turns: 0,
            waiting: VecDeque::new(),
        }
    }

    /// The next `turns`, for one source. Each goes on where the last ended, so together they are even.
    pub(super) fn share(&mut self, turns: usize) -> Self {
        let start = self.start;
        self.start = (start + turns % self.all.len()) % self.all.len();
        Self {
            start,
            turns,
            ..self.clone()
        }
    }

    pub(super) fn targets(&self) -> &[i64] {
        &self.all
    }

    /// Begins a round if the last is over. No draw may be under way.
    pub(super) fn refill(&mut self, random: &mut Random) {
        if self.waiting.is_empty() {
            let (all, count) = (self.all.len(), self.turns.clamp(1, self.all.len()));
            (self.waiting).extend((0..count).map(|turn| self.all[(self.start + turn) % all]));
            random.shuffle(self.waiting.make_contiguous(), count);
            self.start = (self.start + count) % all;
            self.turns = self.turns.saturating_sub(count);
        }
    }
}
