//! The lines that one solution can be written as: `9 − 3 − 2` is also `9 − (2 + 3)`.

use make24_expr::{Expr, Op, Step, Term};
use make24_rational::Rational;

use super::token::{self, Part, Token, is_sum};
use crate::dealer::random::Random;

/// Enough to come across most spellings of four cards.
const DRAWS: usize = 32;

/// Some spellings of `solution`, those with the fewest brackets first. None passes through a
/// fraction or a negative number unless the solution does.
pub(super) fn lines(solution: &Expr, random: &mut Random) -> Vec<Vec<Token>> {
    let (Some(tree), Some(own)) = (Tree::new(solution), hardships(solution)) else {
        return Vec::new();
    };
    let is_no_harder = |line: &[Token]| {
        let new = token::expression(line).as_ref().and_then(hardships);
        new.is_some_and(|new| new.0 <= own.0 && new.1 <= own.1)
    };
    let mut lines: Vec<Vec<Token>> = Vec::new();
    for _ in 0..DRAWS {
        let line = tree.written(random).tokens;
        if !lines.contains(&line) && is_no_harder(&line) {
            let place = lines.partition_point(|it| it.len() <= line.len());
            lines.insert(place, line);
        }
    }
    lines
}

/// Whether a step makes a fraction, and whether one goes below zero.
fn hardships(expr: &Expr) -> Option<(bool, bool)> {
    let steps = expr.steps().ok()?;
    let any = |is_hard: fn(&Rational) -> bool| steps.iter().map(Step::result).any(is_hard);
    Some((any(|it| !it.is_integer()), any(Rational::is_negative)))
}

/// An expression with the order and the grouping within each sum and product forgotten.
enum Tree {
    Card(Rational),
    /// Whether it is a sum, and its terms or factors, each with whether it is taken away or divides.
    Chain(bool, Vec<(bool, Self)>),
}

impl Tree {
    fn new(expr: &Expr) -> Option<Self> {
        let mut stack = Vec::new();
        for term in expr.unreverse().terms() {
            let tree = match *term {
                Term::Number(ref number) => Self::Card(number.clone()),
                Term::Op(op) => {
                    let (right, left): (Self, Self) = (stack.pop()?, stack.pop()?);
                    let is_inverse = matches!(op, Op::Sub | Op::Div);
                    let mut links = left.links(is_sum(op), false);
                    links.extend(right.links(is_sum(op), is_inverse));
                    Self::Chain(is_sum(op), links)
                }
                Term::Neg => return None,
            };
            stack.push(tree);
        }
        stack.pop()
    }

    /// What this adds to a chain.
    fn links(self, of_sum: bool, is_inverse: bool) -> Vec<(bool, Self)> {
        match self {
            Self::Chain(is_sum, links) if is_sum == of_sum => {
                let turned = |(was_inverse, tree)| (was_inverse != is_inverse, tree);
                links.into_iter().map(turned).collect()
            }
            other => vec![(is_inverse, other)],
        }
    }

    fn written(&self, random: &mut Random) -> Part {
        let (is_sum, links) = match self {
            Self::Card(number) => return Part::card(number),
            Self::Chain(is_sum, links) => (*is_sum, links),
        };
        let mut parts = Vec::from_iter(links.iter().map(|it| (it.0, it.1.written(random))));
        random.shuffle(&mut parts, links.len());
        // A line cannot begin by taking away.
        let first = parts.iter().position(|(is_inverse, _)| !is_inverse);
        parts.swap(0, first.unwrap_or_default());
        while parts.len() > 1 {
            let at = random.below(parts.len() - 1);
            let (is_inverse, right) = parts.remove(at + 1);
            let op = match (is_sum, is_inverse == parts[at].0) {
                (true, true) => Op::Add,
                (true, false) => Op::Sub,
                (false, true) => Op::Mul,
                (false, false) => Op::Div,
            };
            parts[at].1 = parts[at].1.joined(op, &right);
        }
        parts.remove(0).1
    }
}
