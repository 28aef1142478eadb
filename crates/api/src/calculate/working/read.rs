//! From a text to the tree of what a pupil would have written.

use make24_expr::extended::{Item, Side};
use make24_expr::{Calculation, Exact, Notation, Op, Rational};

use super::MOST_CHARACTERS;
use super::node::{Form, Kind, Node, Number, decimal, is_sum};
use crate::calculate::school::placed;

/// The first line, unless it is too long. Without `text`, numbers have their simplest forms.
pub(super) fn statement(
    calculation: &Calculation,
    text: Option<&str>,
    last: Option<&Exact>,
) -> Option<Node> {
    let sides = match text.filter(|_| last.is_none_or(|last| last.as_rational().is_some())) {
        Some(text) => sides(text, last)?,
        None => {
            let formulas = calculation.sides().iter();
            let texts = Vec::from_iter(formulas.map(|side| side.formula().to_string()));
            sides(&texts.join(" = "), None)?
        }
    };
    let relations = calculation.comparisons().iter().map(|(claim, _)| *claim);
    Some(Node::Branch(Kind::Statement(relations.collect()), sides))
}

/// How an irrational value is written, such as `2 × √2`, unless that is too long.
pub(super) fn root(value: &Exact) -> Option<Node> {
    sides(&value.to_string(), None)?.pop()
}

fn sides(text: &str, last: Option<&Exact>) -> Option<Vec<Node>> {
    let sides = placed(text, last)?;
    // This also bounds the depth of the tree.
    let items: usize = sides.iter().map(|side| side.items.len()).sum();
    if items > MOST_CHARACTERS / 2 {
        return None;
    }
    sides.iter().map(|side| tree(side, text)).collect()
}

fn tree(side: &Side, text: &str) -> Option<Node> {
    let mut stack = Vec::new();
    for (item, span) in side.items.iter().zip(&side.spans) {
        let typed = &text[span.clone()];
        let mut operands = stack.split_off(stack.len() - item.arity());
        stack.push(match *item {
            Item::Neg => Node::Branch(Kind::Neg, operands),
            Item::Higher(higher) => Node::Branch(Kind::Higher(higher), operands),
            Item::Op(op) => {
                if op != op.unreversed() {
                    operands.reverse();
                }
                let (right, left) = (operands.pop()?, operands.pop()?);
                let is_frac = typed.ends_with("frac");
                let is_closed = is_frac || text[..span.start].trim_end().ends_with([')', ']', '}']);
                match is_frac || typed.starts_with(['/', '／', '∕', '⁄']) {
                    true => with_bar(left, right, is_closed),
                    false => joined(left, op.unreversed(), right),
                }
            }
            _ if typed.len() > MOST_CHARACTERS => return None,
            _ => number(item.number()?, typed)?.into(),
        });
    }
    stack.pop()
}

fn joined(left: Node, op: Op, right: Node) -> Node {
    match left {
        Node::Branch(Kind::Chain(mut ops), mut operands) if is_sum(&ops) == is_sum(&[op]) => {
            ops.push(op);
            operands.push(right);
            Node::Branch(Kind::Chain(ops), operands)
        }
        _ => Node::chain(op, vec![left, right]),
    }
}

/// A slash is a fraction's bar where that keeps the value. `is_closed` says that a bracket ends `left`.
fn with_bar(mut left: Node, right: Node, is_closed: bool) -> Node {
    if let Node::Branch(Kind::Chain(ops), operands) = &mut left
        && let Some(last) = operands.last_mut()
        && !is_sum(ops)
        && !(is_closed && last.number().is_some())
    {
        if ops.ends_with(&[Op::Div]) {
            return joined(left, Op::Div, right);
        }
        // `2 × 3/4` was read as (2 × 3) ÷ 4.
        let factor = with_bar(last.clone(), right.clone(), true);
        if matches!(factor, Node::Branch(Kind::Chain(_), _)) {
            return joined(left, Op::Div, right);
        }
        *last = factor;
        return left;
    }
    let can_stack = |node: &Node| match node {
        Node::Number(number) => number.is_whole(),
        _ => !matches!(node, Node::Branch(Kind::Over, _)),
    };
    match (left.number(), right.number()) {
        _ if !can_stack(&left) || !can_stack(&right) => joined(left, Op::Div, right),
        (Some(above), Some(under)) if under.value().is_positive() => {
            let form = Form::Fraction(under.value().clone());
            Number::new(above.value() / under.value(), form).into()
        }
        _ => Node::over(left, right),
    }
}

/// A number in the form in which it was typed, unless its period is too long.
fn number(value: &Rational, typed: &str) -> Option<Number> {
    let is_digit = |c: char| c.is_ascii_digit();
    let runs = Vec::from_iter(typed.split(|c| !is_digit(c)).filter(|it| !it.is_empty()));
    let form = if typed.contains(['.', '．']) {
        let period = typed.split_once('.').and_then(|(whole, rest)| {
            let (fixed, period) = rest.strip_suffix(')')?.split_once('(')?;
            let whole = &whole[whole.trim_end_matches(is_digit).len()..];
            let repeating = format!("{whole:0>1}.{fixed}({period})");
            let is_same = repeating
                .parse::<Rational>()
                .is_ok_and(|it| it == value.abs());
            (is_same && repeating.is_ascii()).then_some(repeating)
        });
        let shortest = || value.abs().repeating_within(MOST_CHARACTERS);
        match period {
            None if decimal(value).is_some() => Form::Decimal,
            _ => {
                let digits =
                    period.or_else(|| Some(shortest()?.display(Notation::School).to_string()))?;
                let (fixed, period) = digits.trim_end_matches(')').split_once('(')?;
                Form::Repeating(fixed.into(), period.into())
            }
        }
    } else {
        // `2|4` and `1 2/4` keep their denominator. `½` and `ans` have only the lowest.
        let typed_under = runs.get(1..).and_then(<[_]>::last);
        let under = (typed_under.and_then(|it| it.parse::<Rational>().ok()))
            .filter(|under| under.is_positive() && (value * under).is_integer())
            .unwrap_or_else(|| value.denom().into());
        let has_whole = runs.len() != 2 && typed.contains(char::is_numeric);
        match value.abs() > Rational::ONE && !value.is_integer() && has_whole {
            true => Form::Mixed(under),
            false => return Some(Number::fraction(value.clone(), under)),
        }
    };
    Some(Number::new(value.clone(), form))
}
