//! Every puzzle of a small game, in random order.

use make24_rational::Rational;
use make24_solver::Rules;

use super::judge::Draw;
use super::pack::{Hands, Pack, Targets};
use super::random::Random;

#[derive(Clone, Debug)]
pub(super) struct Census {
    hands: Vec<Vec<Rational>>,
    targets: Targets,
    /// The indexes of the hand and the target of each puzzle that can still be dealt.
    open: Vec<(usize, usize)>,
    last: Option<(usize, usize)>,
}

impl Census {
    /// The most puzzles that one lists.
    pub(super) const LIMIT: u64 = 250_000;

    pub(super) fn new(hands: &Hands, targets: Targets) -> Self {
        let hands = hands.list();
        let puzzles = |hand| (0..targets.count() as usize).map(move |target| (hand, target));
        Self {
            open: (0..hands.len()).flat_map(puzzles).collect(),
            hands,
            targets,
            last: None,
        }
    }

    /// Takes one puzzle out, if any is left.
    pub(super) fn draw(
        &mut self,
        pack: &mut Pack,
        rules: Rules,
        random: &mut Random,
    ) -> Option<Draw> {
        self.last =
            (!self.open.is_empty()).then(|| self.open.swap_remove(random.below(self.open.len())));
        let (hand, target) = self.last?;
        let cards = pack.draw_values(&self.hands[hand], random);
        Some(Draw::new(cards, self.targets.nth(target), rules, random))
    }

    /// Lets the last puzzle come up again.
    pub(super) fn put_back(&mut self) {
        self.open.extend(self.last.take());
    }
}
