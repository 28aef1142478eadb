//! The value closest to a target that is out of reach.
//!
//! A value beats the best so far only if it lies in a [`Window`] around the target. The search
//! takes steps off from the last one down, and works the window back through each, until few enough
//! cards are left to look the window up in a sorted set. Floats only choose what to look at:
//! whatever lies in a window is worked out and compared exactly.

use make24_expr::Op;
use make24_rational::Rational;

use super::steps::Direction;
use super::window::Window;
use super::{Sets, absorb};
use crate::Undecided;
use crate::budget::{Lease, Meter};
use crate::number::{Fraction, Word};
use crate::operators::is_additive;
use crate::part::Part;

/// The closest value to `target`, and the lower of two that are equally close.
pub(crate) fn closest<W: Word>(
    sets: &Sets<W>,
    target: &Rational,
    meter: &mut Meter,
) -> Result<Option<Rational>, Undecided> {
    let cards = sets.problem.hand.len();
    let mut hunt = Hunt {
        sets,
        target,
        most_listed: cards.saturating_sub(3).max(cards.div_ceil(2)),
        sorted: vec![Vec::new(); 1 << cards],
        lease: meter.budget.lease(),
        path: Vec::new(),
        best: None,
        window: Window::ALL,
    };
    hunt.lease.claim(size_of_val(&hunt.sorted[..]))?;
    for part in sets.problem.playable_parts() {
        hunt.descend(part, hunt.window, meter)?;
    }
    Ok(hunt.best.map(|best| best.to_rational()))
}

struct Hunt<'a, 'p, W> {
    sets: &'a Sets<'p, W>,
    target: &'a Rational,
    /// The most cards whose values are looked up rather than taken apart.
    most_listed: usize,
    /// For each part that has been looked up: its values as floats in ascending order, each with
    /// its place in the set.
    sorted: Vec<Vec<(f64, u32)>>,
    lease: Lease<'a>,
    /// The steps `known op _` that lead from the part at hand to a value of the hand, last first.
    path: Vec<(&'a Fraction<W>, Op)>,
    best: Option<Fraction<W>>,
    /// Holds every value of the hand that is as close as `best`.
    window: Window,
}

impl<'a, W: Word> Hunt<'a, '_, W> {
    /// Offers the values of `part` in `window`, and says whether one was the best so far. Every
    /// window on the path is then wider than it need be, so the search goes back to the top.
    fn descend(
        &mut self,
        part: Part,
        window: Window,
        meter: &mut Meter,
    ) -> Result<bool, Undecided> {
        if part.len() <= self.most_listed {
            return self.look_up(part, window, meter);
        }
        let (problem, is_top) = (self.sets.problem, self.path.is_empty());
        for (small, large) in part.splits() {
            for known in self.sets.values(small, meter)?.values() {
                for undo in Op::ALL {
                    if !problem.allows(Direction::Backward.step(undo)) {
                        continue;
                    }
                    loop {
                        let window = if is_top { self.window } else { window };
                        match self.take_off(known, undo, large, window, meter)? {
                            true if is_top => {}
                            true => return Ok(true),
                            false => break,
                        }
                    }
                }
            }
        }
        Ok(false)
    }

    /// Goes on to the values of `rest`, which are those of `window undo known`.
    #[inline]
    fn take_off(
        &mut self,
        known: &'a Fraction<W>,
        undo: Op,
        rest: Part,
        window: Window,
        meter: &mut Meter,
    ) -> Result<bool, Undecided> {
        let (problem, op) = (self.sets.problem, Direction::Backward.step(undo));
        if known.is_zero() && !is_additive(op) {
            let is_zero = window.has_zero() && op != Op::RevDiv;
            return Ok(is_zero && absorb(problem, rest, meter)?.is_some() && self.offer(known));
        }
        self.path.push((known, op));
        let (known, mut has_improved) = (known.to_f64(), false);
        for window in window.apply(undo, Window::new(known, known)) {
            let may_obey =
                window.high >= 0.0 || problem.rules.allows_negatives() || rest.len() == 1;
            has_improved = has_improved || may_obey && self.descend(rest, window, meter)?;
        }
        self.path.pop();
        Ok(has_improved)
    }

    #[inline]
    fn look_up(
        &mut self,
        part: Part,
        window: Window,
        meter: &mut Meter,
    ) -> Result<bool, Undecided> {
        meter.tick(32)?;
        if self.sorted[part.index()].is_empty() {
            self.sort(part, meter)?;
        }
        let mut at = self.sorted[part.index()].partition_point(|&(value, _)| value < window.low);
        let mut has_improved = false;
        while let Some(&(value, place)) = self.sorted[part.index()].get(at)
            && value <= window.high
        {
            meter.tick(32)?;
            has_improved |= self.offer(&self.sets.values(part, meter)?.values()[place as usize]);
            at += 1;
        }
        Ok(has_improved)
    }

    #[cold]
    fn sort(&mut self, part: Part, meter: &mut Meter) -> Result<(), Undecided> {
        let values = self.sets.values(part, meter)?.values();
        self.lease.claim(values.len() * size_of::<(f64, u32)>())?;
        let sorted = &mut self.sorted[part.index()];
        sorted.extend(
            values
                .iter()
                .map(Fraction::to_f64)
                .zip(0..values.len() as u32),
        );
        sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        meter.tick(32 * values.len())
    }

    /// Takes `value` along the path, and says whether it ends as the best so far.
    fn offer(&mut self, value: &Fraction<W>) -> bool {
        let problem = self.sets.problem;
        let step = |value, &(known, op): &(&Fraction<W>, Op)| problem.step(known, op, &value);
        let Some(value) = self.path.iter().rev().try_fold(value.clone(), step) else {
            return false;
        };
        let rough = value.to_f64();
        if rough < self.window.low || rough > self.window.high || self.best.as_ref() == Some(&value)
        {
            return false;
        }
        let rank = |value: &Fraction<W>| {
            let value = value.to_rational();
            ((&value - self.target).abs(), value)
        };
        let new = rank(&value);
        if self.best.as_ref().is_some_and(|best| rank(best) < new) {
            return false;
        }
        let [low, high] = [self.target - &new.0, self.target + &new.0];
        self.window = Window::new(low.to_f64(), high.to_f64());
        self.best = Some(value);
        true
    }
}
