//! What to write next for one operation on numbers, and why.

use std::fmt::Display;

use make24_expr::extended::{Higher, Item, Quota};
use make24_expr::{Exact, Op, Rational};

use super::node::{Kind, Node, Number, is_sum, power_of_ten};
use super::{MOST_CHARACTERS, fractions};

/// What takes the place of an operation, line after line.
pub(super) type Lines = Vec<(Node, Reason)>;

/// A phrase of the catalogue, whose code there starts with `taught.`.
pub(super) struct Reason {
    pub(super) code: &'static str,
    pub(super) args: Vec<(&'static str, String)>,
    /// The phrase that says why this operation comes now.
    pub(super) order: Option<&'static str>,
}

impl Reason {
    pub(super) fn new(code: &'static str) -> Self {
        let (args, order) = Default::default();
        Self { code, args, order }
    }

    pub(super) fn with(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.args.push((name, value.to_string()));
        self
    }
}

/// The next lines, unless a number would be too long. `keeps_decimals` says that 3 ÷ 4 is 0.75.
pub(super) fn next(kind: &Kind, numbers: &[Number], keeps_decimals: bool) -> Option<Lines> {
    let has_root = numbers.iter().any(Number::is_root);
    match kind {
        Kind::Statement(_) => None,
        Kind::Neg => line(numbers[0].negated_if(true), "opposite"),
        Kind::Chain(ops) if has_root => {
            let result = result(&Item::Op(ops[1]), &numbers[..2], false)?;
            let code = if is_sum(ops) { "like_roots" } else { "roots" };
            line(with_first_pair(ops, numbers, result.into()), code)
        }
        Kind::Chain(ops) => signs(ops, numbers).or_else(|| {
            if numbers.iter().all(Number::is_decimal) {
                return first_pair(ops, numbers, keeps_decimals);
            }
            fractions::chain(ops, numbers)
        }),
        Kind::Over if has_root => line(result(&Item::Op(Op::Div), numbers, false)?, "roots"),
        Kind::Over if numbers.iter().all(Number::is_whole) => {
            let value = numbers[0].value() / numbers[1].value();
            let fraction = Number::fraction(value, numbers[1].value().abs());
            let reason = match fraction.is_whole() {
                true => Reason::new("divide"),
                false => sign_of_product(numbers),
            };
            Some(fractions::and_cancelled(&fraction, reason))
        }
        Kind::Over => line(Node::chain(Op::Div, nodes(numbers)), "bar_divides"),
        Kind::Higher(higher) if has_root => {
            line(result(&Item::Higher(*higher), numbers, false)?, "roots")
        }
        Kind::Higher(higher) => {
            // 0.5² and √0.25 stay decimals.
            let is_plain = numbers[0].is_decimal()
                && (numbers[1..].iter()).all(|it| it.is_whole() && !it.value().is_negative());
            let converted = fractions::converted(kind, numbers).filter(|_| !is_plain);
            (converted.or_else(|| fractions::in_lowest_terms(kind, numbers)))
                .or_else(|| higher_operation(*higher, numbers))
        }
    }
}

/// Leaves no minus sign but on the first operand.
fn signs(ops: &[Op], numbers: &[Number]) -> Option<Lines> {
    if !is_sum(ops) && numbers.iter().any(|it| it.value().is_zero()) {
        return line(Rational::ZERO, "zero");
    }
    let is_negative = |&at: &usize| numbers[at].value().is_negative();
    let op = ops[(1..ops.len()).find(is_negative)?];
    if let (Op::Mul | Op::Div, [left, right]) = (op, numbers)
        && let Ok(value) = op.apply(left.value(), right.value())
        && left.is_whole()
        && right.is_whole()
        && value.is_integer()
    {
        // A fact of the times tables needs no line for its sign alone.
        return Some(vec![(value.into(), sign_of_product(numbers))]);
    }
    let (mut ops, mut signed) = (ops.to_vec(), numbers.to_vec());
    for at in (1..ops.len()).filter(is_negative) {
        match op {
            Op::Mul | Op::Div => signed[0] = signed[0].negated_if(true),
            _ if ops[at] != op => continue,
            Op::Add => ops[at] = Op::Sub,
            _ => ops[at] = Op::Add,
        }
        signed[at] = signed[at].abs();
    }
    let reason = match op {
        Op::Add => Reason::new("add_negative"),
        Op::Sub => Reason::new("subtract_negative"),
        _ => sign_of_product(numbers),
    };
    Some(vec![(
        Node::Branch(Kind::Chain(ops), nodes(&signed)),
        reason,
    )])
}

fn sign_of_product(numbers: &[Number]) -> Reason {
    let count = numbers.iter().filter(|it| it.value().is_negative()).count();
    Reason::new(["even_signs", "odd_signs"][count % 2]).with("count", &count)
}

/// Whole numbers and decimals are taken two at a time, from the left.
fn first_pair(ops: &[Op], numbers: &[Number], keeps_decimals: bool) -> Option<Lines> {
    let (left, op, right) = (&numbers[0], ops[1], &numbers[1]);
    let places = left.places() + right.places();
    let result = result(&Item::Op(op), &numbers[..2], keeps_decimals || places > 0)?;
    let shifted = |number: &Number, places| number.value() * power_of_ten(places);
    let reason = match op {
        Op::Add | Op::Sub if places > 0 => Reason::new("line_up").with("op", &op),
        Op::Add => Reason::new("add"),
        Op::Sub => Reason::new("subtract"),
        Op::Mul if places > 0 => Reason::new("count_places")
            .with("left", &shifted(left, left.places()).abs())
            .with("right", &shifted(right, right.places()))
            .with("count", &places),
        Op::Mul => Reason::new("multiply"),
        _ if right.is_whole() && result.is_decimal() => Reason::new("divide"),
        _ if places == 0 => {
            let fraction = Number::fraction(result.value().clone(), right.value().clone());
            let lines = fractions::and_cancelled(&fraction, Reason::new("as_fraction"));
            let put = |(node, reason)| (with_first_pair(ops, numbers, node), reason);
            return Some(lines.into_iter().map(put).collect());
        }
        _ => {
            let count = match result.is_decimal() {
                true => right.places(),
                false => right.places().max(left.places()),
            };
            let mut operands = nodes(numbers);
            (operands[0], operands[1]) =
                (shifted(left, count).into(), shifted(right, count).into());
            let reason = Reason::new("move_points").with("factor", &power_of_ten(count));
            return Some(vec![(
                Node::Branch(Kind::Chain(ops.into()), operands),
                reason,
            )]);
        }
    };
    Some(vec![(with_first_pair(ops, numbers, result.into()), reason)])
}

fn with_first_pair(ops: &[Op], numbers: &[Number], result: Node) -> Node {
    if ops.len() == 2 {
        return result;
    }
    let (mut ops, mut operands) = (ops.to_vec(), nodes(&numbers[1..]));
    ops.remove(1);
    operands[0] = result;
    Node::Branch(Kind::Chain(ops), operands)
}

fn higher_operation(higher: Higher, numbers: &[Number]) -> Option<Lines> {
    let (first, last) = (&numbers[0], numbers.last()?);
    let as_decimal = numbers.iter().any(|it| it.places() > 0);
    let result = result(&Item::Higher(higher), numbers, as_decimal)?;
    let written_out = |factors: Vec<Node>, code| {
        let product = (Node::chain(Op::Mul, factors), Reason::new(code));
        Some(vec![
            product,
            (result.clone().into(), Reason::new("multiply")),
        ])
    };
    match (higher, last.value().to_i64()) {
        (Higher::Power, Some(0)) => line(result, "power_zero"),
        (Higher::Power, Some(1)) => line(result, "power_one"),
        (Higher::Power, _) if last.value().is_negative() => {
            let base = Number::simplest(first.value().recip().ok()?);
            line(Node::power(base, last.abs()), "negative_power")
        }
        (Higher::Power, _) if !last.is_whole() => {
            let root = match last.under().to_i64() {
                Some(2) => Node::Branch(Kind::Higher(Higher::Sqrt), nodes(&numbers[..1])),
                _ => {
                    let operands = vec![last.under().into(), first.clone().into()];
                    Node::Branch(Kind::Higher(Higher::Root), operands)
                }
            };
            match last.above().is_one() {
                true => line(root, "fractional_power"),
                false => line(Node::power(root, last.above()), "fractional_power"),
            }
        }
        (Higher::Power, _) if !first.is_decimal() => {
            let [above, under] =
                [first.above(), first.under()].map(|it| Node::power(it, last.clone()));
            let both = (Node::over(above, under), Reason::new("power_of_fraction"));
            Some(vec![both, (result.into(), Reason::new("work_out"))])
        }
        (Higher::Power, Some(count @ 2..=6)) => written_out(
            vec![first.clone().into(); count as usize],
            "repeated_product",
        ),
        (Higher::Power, _) => line(result, "power"),
        (Higher::Sqrt | Higher::Root, _) if result.is_root() => line(result, "simplify_root"),
        (Higher::Sqrt, _) if !last.is_decimal() => {
            let [above, under] = [last.above(), last.under()]
                .map(|it| Node::Branch(Kind::Higher(higher), vec![it.into()]));
            let both = (Node::over(above, under), Reason::new("root_of_fraction"));
            Some(vec![both, (result.into(), Reason::new("work_out"))])
        }
        (Higher::Sqrt, _) => line(result, "square_root"),
        (Higher::Root, _) => line(result, "root"),
        (Higher::Factorial, Some(top @ 2..=10)) => {
            let factors = (1..=top).rev().map(|it| Rational::from(it).into());
            written_out(factors.collect(), "count_down")
        }
        _ => line(result, "factorial"),
    }
}

fn result(operation: &Item, numbers: &[Number], as_decimal: bool) -> Option<Number> {
    let operands: Vec<&Exact> = numbers.iter().map(|it| &it.exact).collect();
    let exact = Quota::of_digits(MOST_CHARACTERS).work_out(operation, &operands);
    Some(Number::result(exact.ok()?, as_decimal))
}

pub(super) fn nodes(numbers: &[Number]) -> Vec<Node> {
    numbers.iter().cloned().map(Node::from).collect()
}

pub(super) fn line(node: impl Into<Node>, code: &'static str) -> Option<Lines> {
    Some(vec![(node.into(), Reason::new(code))])
}
