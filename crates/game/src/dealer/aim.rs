//! Draws that leave one number open and choose it to fit, for puzzles too rare to meet by chance.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU64;

use make24_rational::Rational;
use make24_solver::{Hand, Rules, Solver, Targets as Wholes, Undecided};

use super::judge::Draw;
use super::pack::{Pack, Targets};
use super::random::Random;
use crate::Card;

/// Listing what a larger hand makes takes seconds.
const MOST_CARDS: usize = 8;
/// A listing takes about this many times as long as a search that counts the same work.
const LISTING_COST: u64 = 4;

/// It has a pack and a sequence of its own, so it does not matter how far the blind draws went.
#[derive(Clone, Debug)]
pub(super) struct Aim {
    open: Open,
    pack: Pack,
    random: Random,
}

/// The number that is chosen last, and its range.
#[derive(Clone, Debug)]
enum Open {
    Target(RangeInclusive<i64>),
    /// Undoing the steps of a solution makes any one card from the target and the other cards.
    Card(RangeInclusive<i64>),
}

impl Aim {
    /// Leaves open whichever has the wider range. `None` if neither has one.
    pub(super) fn new(pack: &Pack, targets: &Targets, seed: u64) -> Option<Self> {
        let is_wider = |values: &RangeInclusive<i64>| {
            values.end().abs_diff(*values.start()) >= targets.count()
        };
        let open = match (pack.range().filter(is_wider), targets) {
            (Some(values), _) => Open::Card(values),
            (None, Targets::Drawn(range)) => Open::Target(range.clone()),
            (None, Targets::Fixed(_)) => return None,
        };
        (pack.size() <= MOST_CARDS).then(|| Self {
            open,
            pack: pack.clone(),
            random: Random::new(!seed),
        })
    }

    /// A puzzle that is likely to have a solution, if the cards drawn allow one, and the work done.
    pub(super) fn draw(
        &mut self,
        solver: &Solver,
        targets: &Targets,
        rules: Rules,
    ) -> Result<(Option<Draw>, u64), Undecided> {
        let work = AtomicU64::new(0);
        let (solver, random) = (solver.with_work_counter(&work), &mut self.random);
        let mut cards = self.pack.draw(random);
        let mut numbers: Vec<_> = cards.iter().map(Card::value).cloned().collect();
        let target = match &self.open {
            Open::Target(range) => choose(&solver, numbers, rules, range, random)?,
            Open::Card(range) => {
                let (at, target) = (random.below(cards.len()), targets.draw(random));
                numbers[at] = target.clone();
                // A step that the rules allow may be undone by one that they do not.
                choose(&solver, numbers, Rules::default(), range, random)?.map(|value| {
                    cards[at] = Card::tile(value);
                    target
                })
            }
        };
        let draw = target.map(|target| Draw::new(cards, target, rules, random));
        Ok((draw, LISTING_COST * work.into_inner()))
    }
}

/// One of the whole numbers in `range` that `numbers` make.
fn choose(
    solver: &Solver,
    numbers: Vec<Rational>,
    rules: Rules,
    range: &RangeInclusive<i64>,
    random: &mut Random,
) -> Result<Option<Rational>, Undecided> {
    let hand = Hand::new(numbers).expect("the size is checked");
    if hand.falls_short_of(&0.clamp(*range.start(), *range.end()).into()) {
        return Ok(None);
    }
    let made = if let Ok(wholes) = Wholes::range(range.clone()) {
        solver.targets(&hand, rules, &wholes)?
    } else {
        // The range is too wide to ask for. Most of what lies below zero mirrors what lies above.
        let sizes = solver.targets(&hand, rules, &Wholes::FROM_ZERO)?;
        let signed = sizes.into_iter().flat_map(|size| [-&size, size]);
        signed
            .filter(|it| it.to_i64().is_some_and(|it| range.contains(&it)))
            .collect()
    };
    Ok(made.get(random.below(made.len())).cloned())
}
