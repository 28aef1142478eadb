//! The steps between two numbers, and between two sets of them.

use make24_expr::Op;

use crate::Undecided;
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::operators::is_additive;
use crate::part::ones;
use crate::problem::{Numbers, Problem};
use crate::search::undone;

/// Which number of `known op other = result` is being worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    /// The result, from the two operands.
    Forward,
    /// The other operand, from the result and the known one.
    Backward,
}

impl Direction {
    /// The operator of the step in which `given op known` is the number worked out.
    #[inline(always)]
    pub(super) const fn step(self, op: Op) -> Op {
        match (self, op) {
            (Self::Backward, _) => undone(op),
            (_, Op::Add | Op::Mul) => op,
            (_, Op::Sub) => Op::RevSub,
            (_, Op::Div) => Op::RevDiv,
            (_, Op::RevSub) => Op::Sub,
            (_, Op::RevDiv) => Op::Div,
        }
    }
}

/// One step, with the number that it works out.
pub(super) struct Step<'a, W> {
    pub(super) known: &'a Fraction<W>,
    pub(super) op: Op,
    /// The other operand when going forward, the result when going backward.
    pub(super) given: &'a Fraction<W>,
    /// May be undefined, or against the rules.
    pub(super) found: Fraction<W>,
}

/// The steps that the operators allow between two numbers, and whose number `is_wanted`.
///
/// Going backward, a known zero takes no part in `*` and `/`: `0 * x` and `0 / x` are zero for
/// nearly every `x`, which is not one value to look for. Callers treat that case themselves.
#[inline(always)]
pub(super) fn steps<'a, W: Word>(
    problem: &Problem<W>,
    direction: Direction,
    known: &'a Fraction<W>,
    given: &'a Fraction<W>,
    is_wanted: impl Fn(&Fraction<W>) -> bool,
) -> impl Iterator<Item = Step<'a, W>> {
    let mut wanted = 0_u8;
    for (bit, found) in given.results(known).iter().enumerate() {
        wanted |= u8::from(is_wanted(found)) << bit;
    }
    if wanted != 0 {
        wanted &= allowed(problem, direction, known);
    }
    ones(wanted).map(move |bit| Step {
        known,
        op: direction.step(Op::ALL[bit]),
        given,
        found: given.apply(Op::ALL[bit], known),
    })
}

/// A bit for each of [`Op::ALL`] for which `given op known` belongs to a step.
#[inline(always)]
fn allowed<W: Word>(problem: &Problem<W>, direction: Direction, known: &Fraction<W>) -> u8 {
    let absorbs = direction == Direction::Backward && known.is_zero();
    let allows = |op| problem.allows(direction.step(op)) & (!absorbs | is_additive(op));
    (Op::ALL.into_iter()).fold(0, |bits, op| bits | u8::from(allows(op)) << op as u8)
}

/// The most numbers that a [`Receiver`] gets at once.
pub(super) const BATCH: usize = 64;

/// Receives numbers that steps have worked out within the rules.
pub(super) type Receiver<'a, W> =
    &'a mut dyn FnMut(&[Fraction<W>], &mut Meter) -> Result<(), Undecided>;

/// Works out the same [`steps`] in bulk, and passes on only their numbers.
///
/// Whether a result obeys the rules is a coin toss to the processor. So every result is written to
/// a batch, and one that does not obey is then overwritten, which takes no branch.
pub(super) struct Batch<'a, W> {
    problem: &'a Problem<W>,
    direction: Direction,
    receiver: Receiver<'a, W>,
    found: [Fraction<W>; BATCH],
    len: usize,
}

impl<'a, W: Word> Batch<'a, W> {
    pub(super) fn new(
        problem: &'a Problem<W>,
        direction: Direction,
        receiver: Receiver<'a, W>,
    ) -> Self {
        Self {
            problem,
            direction,
            receiver,
            found: [Fraction::UNDEFINED; BATCH],
            len: 0,
        }
    }

    /// Adds the steps between each of `knowns` and each of `givens`.
    pub(super) fn add(
        &mut self,
        knowns: &[Fraction<W>],
        givens: &[Fraction<W>],
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let rules = self.problem.rules;
        for known in knowns {
            let allowed = allowed(self.problem, self.direction, known);
            let multiplies = allowed >> Op::Mul as u8 & 1 == 1;
            for given in givens {
                meter.tick(32)?;
                if self.len + Op::ALL.len() > self.found.len() {
                    self.flush(meter)?;
                }
                let (batch, mut len) = (&mut self.found, self.len);
                let mut write = |found, is_kept: bool| {
                    batch[len] = found;
                    len += usize::from(is_kept);
                };
                match self.problem.numbers {
                    Numbers::Natural => {
                        let [sum, difference, product, quotient] = natural_results(given, known);
                        let divides = multiplies & !quotient.is_negative();
                        write(sum, true);
                        write(difference, true);
                        write(product, multiplies);
                        write(quotient, divides);
                    }
                    Numbers::Unsigned => {
                        let [sum, one_way, product, quotient, other_way, reversed] =
                            given.results(known);
                        let (a, b) = (one_way.numer, other_way.numer);
                        write(sum, true);
                        write(
                            Fraction::new(if a > b { a } else { b }, one_way.denom),
                            true,
                        );
                        write(product, multiplies);
                        write(quotient, !known.is_zero());
                        write(reversed, multiplies & !given.is_zero());
                    }
                    Numbers::Any => {
                        for (bit, found) in given.results(known).into_iter().enumerate() {
                            let is_kept = (allowed >> bit & 1 == 1) & found.obeys(rules);
                            write(found, is_kept);
                        }
                    }
                }
                self.len = len;
            }
        }
        Ok(())
    }

    /// Passes on what has been added. The last call must be to this.
    pub(super) fn flush(&mut self, meter: &mut Meter) -> Result<(), Undecided> {
        (self.receiver)(&self.found[..std::mem::take(&mut self.len)], meter)
    }
}

/// The sum, difference, product and quotient of two natural numbers with the denominator one. Only
/// one difference and one quotient can be natural too. A quotient that is not comes out as −1.
#[inline(always)]
fn natural_results<W: Word>(a: &Fraction<W>, b: &Fraction<W>) -> [Fraction<W>; 4] {
    debug_assert!(a.denom == W::one() && b.denom == W::one());
    let (a, b) = (&a.numer, &b.numer);
    let (high, low) = (if a > b { a } else { b }, if a < b { a } else { b });
    let quotient = W::quotient(&Fraction::new(high.clone(), low.clone()));
    let quotient = quotient.unwrap_or_else(|| W::ZERO.minus(&W::one()));
    [a.plus(b), high.minus(low), a.times(b), quotient].map(|numer| Fraction::new(numer, W::one()))
}
