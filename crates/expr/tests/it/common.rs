//! Random expressions.

use fastrand::Rng;
use make24_expr::{Expr, Op, Rational, Term};

/// An expression of up to eight numbers, with negative numbers, fractions, signs and any of `ops`.
pub(crate) fn expression(rng: &mut Rng, ops: &[Op]) -> Expr {
    let numbers = rng.usize(1..=8);
    let mut terms = Vec::new();
    push_operand(rng, ops, numbers, &mut terms);
    Expr::from_postfix(terms).unwrap()
}

fn push_operand(rng: &mut Rng, ops: &[Op], numbers: usize, terms: &mut Vec<Term>) {
    if numbers == 1 {
        let denom = if rng.u8(..5) == 0 { rng.i32(2..9) } else { 1 };
        terms.push(Term::Number(
            Rational::new(rng.i32(-20..130), denom).unwrap(),
        ));
        return;
    }
    let left = rng.usize(1..numbers);
    push_operand(rng, ops, left, terms);
    push_operand(rng, ops, numbers - left, terms);
    terms.push(Term::Op(*rng.choice(ops).unwrap()));
    if rng.u8(..8) == 0 {
        terms.push(Term::Neg);
    }
}
