//! The operations that the rules allow, forwards from values and backwards from a want.

use make24_expr::extended::{Higher, Item, Quota, bits};
use make24_expr::{Exact, Op};
use make24_rational::{BigInt, Rational};

use super::operation::{Binary, Kinds, Unary};
use super::{Bounds, Cost, EXTRA};
use crate::operators::is_additive;
use crate::{Extra, Rules};

/// Takes an operation and what it makes or needs. `None` is a need that nearly any value meets, as
/// in `0 × ? = 0`.
pub(super) type Sink<'a> = &'a mut dyn FnMut(Binary, Option<Exact>);

pub(super) struct Arithmetic {
    pub(super) rules: Rules,
    pub(super) bounds: Option<Bounds>,
    /// Ten to the power of the bound on digits, and the same as far as a word holds it.
    limit: (BigInt, u64),
    /// Each is empty unless its kind is allowed.
    factorials: Vec<Rational>,
    double_factorials: Vec<Rational>,
}

impl Arithmetic {
    pub(super) fn new(rules: Rules, bounds: Option<Bounds>) -> Self {
        let digits = bounds.map_or(0, |bounds| bounds.digits as u32);
        let factorials = |extra, step: usize| {
            let count = bounds
                .filter(|_| rules.house().allows(extra))
                .map_or(0, |bounds| bounds.factorial as usize + 1);
            let mut all: Vec<Rational> = Vec::with_capacity(count);
            for n in 0..count {
                let earlier = n.checked_sub(step);
                all.push(earlier.map_or(Rational::ONE, |at| &all[at] * Rational::from(n)));
            }
            all
        };
        Self {
            rules,
            bounds,
            limit: (BigInt::from(10).pow(digits), 10_u64.saturating_pow(digits)),
            factorials: factorials(Extra::Factorials, 1),
            double_factorials: factorials(Extra::DoubleFactorials, 2),
        }
    }

    pub(super) fn allows(&self, extra: Extra) -> bool {
        self.rules.house().allows(extra)
    }

    /// Every legal result of `left` and `right`. With `is_mirror`, the pair has been tried the
    /// other way round, so sums and products are left out.
    pub(super) fn forward(
        &self,
        left: &Exact,
        right: &Exact,
        kinds: Kinds,
        is_mirror: bool,
        sink: Sink<'_>,
    ) {
        let mut legal = |binary, result: Option<Exact>| {
            if let Some(result) = result.filter(|it| self.rules.allows_result(it)) {
                sink(binary, Some(result));
            }
        };
        for op in self.ops(kinds, is_mirror) {
            legal(Binary::Op(op), self.apply(left, op, right));
        }
        if kinds.powers && self.allows(Extra::Powers) {
            self.power(left, right, &mut legal);
        }
    }

    /// What the other operand must be for a step with `known` to make `want`.
    pub(super) fn backward(
        &self,
        want: &Exact,
        known: &Exact,
        is_left: bool,
        kinds: Kinds,
        is_mirror: bool,
        sink: Sink<'_>,
    ) {
        if !self.rules.allows_result(want) {
            return;
        }
        for op in self.ops(kinds, is_mirror) {
            let needed = match (op, is_left) {
                (Op::Mul, _) | (Op::Div, true) if known.is_zero() => {
                    if want.is_zero() {
                        sink(Binary::Op(op), None);
                    }
                    continue;
                }
                (Op::Div, false) if known.is_zero() => continue,
                (Op::Add, _) => self.apply(want, Op::Sub, known),
                (Op::Mul, _) => self.apply(want, Op::Div, known),
                (Op::Sub, false) => self.apply(want, Op::Add, known),
                (Op::Div, false) => self.apply(want, Op::Mul, known),
                _ => self.apply(known, op, want),
            };
            if needed.is_some() {
                sink(Binary::Op(op), needed);
            }
        }
        if kinds.powers && self.allows(Extra::Powers) {
            match is_left {
                true => self.exponents(want, known, sink),
                false => self.bases(want, known, sink),
            }
        }
    }

    /// Whether the operation makes `result` of these two.
    pub(super) fn makes(
        &self,
        left: &Exact,
        binary: Binary,
        right: &Exact,
        result: &Exact,
    ) -> bool {
        let mut is_made = false;
        self.forward(left, right, Kinds::ALL, false, &mut |other, made| {
            is_made |= other == binary && made.as_ref() == Some(result);
        });
        is_made
    }

    /// What the operation makes of `value`, if that is legal and something new.
    pub(super) fn after(&self, unary: Unary, value: &Exact) -> Option<Exact> {
        let result = match unary {
            _ if !self.allows(unary.extra()) => return None,
            Unary::Neg => -value,
            Unary::Sqrt => self.work_out(&Item::Higher(Higher::Sqrt), &[value])?,
            Unary::Factorial | Unary::DoubleFactorial => {
                let n = usize::try_from(value.as_rational()?.to_i64()?).ok()?;
                self.factorials(unary).get(n)?.clone().into()
            }
        };
        (result != *value && self.is_legal(unary, &result) && self.fits(&result)).then_some(result)
    }

    /// What the operation makes `want` of.
    pub(super) fn before(&self, unary: Unary, want: &Exact) -> Option<Exact> {
        let operand = match unary {
            _ if !self.allows(unary.extra()) || !self.is_legal(unary, want) => {
                return None;
            }
            Unary::Neg => -want,
            Unary::Sqrt if want.is_negative() => return None,
            Unary::Sqrt
                if want.index() == 1
                    && !self.has_room(2 * bits(want.radicand()) - 2)
                    && self.factorials.is_empty()
                    && self.double_factorials.is_empty() =>
            {
                return None;
            }
            Unary::Sqrt => want.squared(),
            Unary::Factorial | Unary::DoubleFactorial => {
                Rational::from(self.factorial_of(unary, want)?).into()
            }
        };
        (operand != *want && self.fits(&operand)).then_some(operand)
    }

    /// A sign makes no new fraction, so it may stand before one that was dealt.
    fn is_legal(&self, unary: Unary, result: &Exact) -> bool {
        let allows_fractions = self.rules.allows_fractions() || matches!(unary, Unary::Neg);
        let rules = self.rules.with_fractions(allows_fractions);
        rules.allows_result(result)
    }

    /// The cost of one step that makes `result`.
    pub(super) fn cost(binary: Binary, result: &Exact) -> Cost {
        awkwardness(result)
            + match binary {
                Binary::Op(Op::Div) => 3,
                Binary::Op(Op::Sub) => 2,
                Binary::Op(_) => 1,
                Binary::Power { roots } => (1 + Cost::from(roots)) * EXTRA + 1,
            }
    }

    pub(super) fn fits(&self, value: &Exact) -> bool {
        let Some(bounds) = self.bounds else {
            return true;
        };
        let number = value.radicand();
        let is_short = match number.to_i64_pair() {
            Some((numer, denom)) => numer.unsigned_abs().max(denom.unsigned_abs()) < self.limit.1,
            None => {
                self.limit.1 == u64::MAX && number.abs().numer().max(number.denom()) < self.limit.0
            }
        };
        let is_shallow = value.index().is_power_of_two() && value.index().ilog2() <= bounds.roots;
        let is_factorial = |kind| self.factorial_of(kind, value).is_some();
        is_short && is_shallow
            || is_factorial(Unary::Factorial)
            || is_factorial(Unary::DoubleFactorial)
    }

    /// Whether a number with more bits than this may be within the bounds.
    pub(super) fn has_room(&self, bits: u64) -> bool {
        bits < self.limit.0.bits()
    }

    #[inline]
    pub(super) fn work_out(&self, operation: &Item, operands: &[&Exact]) -> Option<Exact> {
        // Two fourth roots at the bound, with all their parts, stay within this.
        let digits = self.bounds.map_or(Exact::MAX_DIGITS, |it| 16 * it.digits);
        Quota::of_digits(digits).work_out(operation, operands).ok()
    }

    pub(super) fn apply(&self, left: &Exact, op: Op, right: &Exact) -> Option<Exact> {
        let result = self.work_out(&Item::Op(op), &[left, right])?;
        self.fits(&result).then_some(result)
    }

    pub(super) fn ops(&self, kinds: Kinds, is_mirror: bool) -> impl Iterator<Item = Op> + use<> {
        let is_tried = move |&op: &Op| match op {
            Op::Add | Op::Mul if is_mirror => false,
            _ if is_additive(op) => kinds.sums,
            _ => kinds.products,
        };
        self.rules.operators().iter().filter(is_tried)
    }

    fn factorials(&self, kind: Unary) -> &[Rational] {
        match kind {
            Unary::DoubleFactorial => &self.double_factorials,
            _ => &self.factorials,
        }
    }

    /// The least number whose factorial of this kind is `value`.
    fn factorial_of(&self, kind: Unary, value: &Exact) -> Option<usize> {
        let whole = value
            .as_rational()
            .filter(|it| it.is_integer() && !it.is_negative())?;
        self.factorials(kind).iter().position(|it| it == whole)
    }
}

/// How much people dislike having `value` as a step.
pub(super) fn awkwardness(value: &Exact) -> Cost {
    let number = value.radicand();
    let size = number.to_i64_pair().map_or(8, |_| bits(number) as Cost / 8);
    size + 4 * Cost::from(value.is_negative())
        + 6 * Cost::from(!value.is_integer())
        + 4 * Cost::from(value.index() > 1)
}
