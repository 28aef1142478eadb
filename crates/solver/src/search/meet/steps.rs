//! Every step between two sets of values: the inner loop of the search.

use make24_expr::Op;

use crate::Undecided;
use crate::budget::Meter;
use crate::number::{Fraction, Word};
use crate::operators::is_additive;
use crate::problem::Problem;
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

/// Visits each step that the operators allow between one of `knowns` and one of `givens`. A pair
/// of values is passed over if `may_matter` is false for all its results. That test runs far more
/// often than anything else in the solver, so it should be short and have no branch.
///
/// Going backward, a known zero takes no part in `*` and `/`: `0 * x` and `0 / x` are zero for
/// nearly every `x`, which is not one value to look for. Callers treat that case themselves.
#[inline(always)]
pub(super) fn each_step<'a, W: Word, E: From<Undecided>>(
    problem: &Problem<W>,
    direction: Direction,
    (knowns, givens): (&'a [Fraction<W>], &'a [Fraction<W>]),
    meter: &mut Meter,
    may_matter: impl Fn(&Fraction<W>) -> bool,
    mut visit: impl FnMut(Step<'a, W>, &mut Meter) -> Result<(), E>,
) -> Result<(), E> {
    let matters = |known: &Fraction<W>, given: &Fraction<W>| {
        if problem.is_natural {
            let [a, b, c, d] = natural_results(given, known);
            may_matter(&a.1) | may_matter(&b.1) | may_matter(&c.1) | may_matter(&d.1)
        } else {
            let [a, b, c, d, e, f] = given.results(known);
            (may_matter(&a) | may_matter(&b) | may_matter(&c))
                | (may_matter(&d) | may_matter(&e) | may_matter(&f))
        }
    };
    for known in knowns {
        let mut givens = givens;
        while !givens.is_empty() {
            let stride;
            (stride, givens) = givens.split_at(givens.len().min(meter.stride()));
            meter.tick(stride.len() * Op::ALL.len())?;
            for given in stride {
                if matters(known, given) {
                    visit_pair(problem, direction, known, given, meter, &mut visit)?;
                }
            }
        }
    }
    Ok(())
}

/// Kept out of the loop above, which then fits the registers.
#[inline(never)]
fn visit_pair<'a, W: Word, E>(
    problem: &Problem<W>,
    direction: Direction,
    known: &'a Fraction<W>,
    given: &'a Fraction<W>,
    meter: &mut Meter,
    visit: &mut impl FnMut(Step<'a, W>, &mut Meter) -> Result<(), E>,
) -> Result<(), E> {
    let absorbs = direction == Direction::Backward && known.is_zero();
    let mut offer = |(op, found)| {
        let op = direction.step(op);
        if problem.allows(op) && (!absorbs || is_additive(op)) {
            return visit(
                Step {
                    known,
                    op,
                    given,
                    found,
                },
                meter,
            );
        }
        Ok(())
    };
    if problem.is_natural {
        let results = natural_results(given, known).into_iter();
        results
            .filter(|(_, found)| !found.is_negative())
            .try_for_each(&mut offer)
    } else {
        Op::ALL
            .into_iter()
            .zip(given.results(known))
            .try_for_each(&mut offer)
    }
}

/// The results of `a op b` where all numbers are natural and have the denominator one. Only one
/// difference and one quotient can be natural too. A quotient that is not comes out as −1.
#[inline(always)]
fn natural_results<W: Word>(a: &Fraction<W>, b: &Fraction<W>) -> [(Op, Fraction<W>); 4] {
    debug_assert!(a.denom == W::one() && b.denom == W::one());
    let (a, b) = (&a.numer, &b.numer);
    let (high, low) = (if a > b { a } else { b }, if a < b { a } else { b });
    let (sub, div) = if a > b {
        (Op::Sub, Op::Div)
    } else {
        (Op::RevSub, Op::RevDiv)
    };
    let quotient = W::quotient(&Fraction::new(high.clone(), low.clone()));
    let whole = |numer| Fraction::new(numer, W::one());
    [
        (Op::Add, whole(a.plus(b))),
        (sub, whole(high.minus(low))),
        (Op::Mul, whole(a.times(b))),
        (
            div,
            whole(quotient.unwrap_or_else(|| W::ZERO.minus(&W::one()))),
        ),
    ]
}
