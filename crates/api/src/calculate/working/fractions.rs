//! The rules for fractions. Each gives `None` where it has nothing to do.

use make24_expr::{Op, Rational};

use super::node::{Form, Kind, Node, Number, is_sum, power_of_ten};
use super::rules::{Lines, Reason, line, nodes};

/// A sum or a product that holds a fraction, and no minus sign but on its first operand.
pub(super) fn chain(ops: &[Op], numbers: &[Number]) -> Option<Lines> {
    let kind = &Kind::Chain(ops.into());
    converted(kind, numbers).or_else(|| {
        if numbers.iter().all(|it| it.value().is_integer()) {
            line(
                kind.with(numbers, &|it| it.value().clone().into()),
                "divide",
            )
        } else if is_sum(ops) {
            common_denominator(kind, numbers).or_else(|| sum(ops, numbers))
        } else {
            inverted(ops, numbers).or_else(|| Some(product(numbers)))
        }
    })
}

/// Turns one kind of number into fractions.
pub(super) fn converted(kind: &Kind, numbers: &[Number]) -> Option<Lines> {
    from_repeating(kind, numbers)
        .or_else(|| from_mixed(kind, numbers))
        .or_else(|| from_decimals(kind, numbers))
}

/// The first repeating decimal. Shifted so that the periods match, x less itself is whole.
fn from_repeating(kind: &Kind, numbers: &[Number]) -> Option<Lines> {
    let (at, fixed, period) = (0..).zip(numbers).find_map(|(at, it)| match &it.form {
        Form::Repeating(fixed, period) => Some((at, fixed, period)),
        _ => None,
    })?;
    let (whole, places) = fixed.split_once('.')?;
    let [near, far] = [places.len(), places.len() + period.len()].map(power_of_ten);
    let less: Rational = format!("{whole}{places}").parse().ok()?;
    let more: Rational = format!("{whole}{places}{period}").parse().ok()?;
    let (value, under) = (numbers[at].value(), &far - &near);
    let reason = Reason::new("repeating")
        .with("decimal", &format_args!("{fixed}{period}{period}{period}…"))
        .with("far", &far)
        .with("near", &near)
        .with("times", &under)
        .with("more", &more)
        .with("less", &less);
    let fraction = Number::fraction(value.clone(), under.clone());
    let lines = if less.is_zero() {
        and_cancelled(&fraction, reason)
    } else {
        let difference = Node::over(Node::chain(Op::Sub, vec![more.into(), less.into()]), under);
        let mut lines = vec![(difference.negated_if(value.is_negative()), reason)];
        lines.extend(and_cancelled(&fraction, Reason::new("subtract")));
        lines
    };
    let put = |(node, reason)| {
        let mut operands = nodes(numbers);
        operands[at] = node;
        (Node::Branch(kind.clone(), operands), reason)
    };
    Some(lines.into_iter().map(put).collect())
}

fn from_mixed(kind: &Kind, numbers: &[Number]) -> Option<Lines> {
    let is_mixed = |number: &Number| matches!(number.form, Form::Mixed(_));
    let spelt_out = |it: &Number| {
        let (size, under) = (it.value().abs(), it.under());
        let whole = times(size.trunc(), &under);
        let above = Node::chain(Op::Add, vec![whole, (size.fract() * &under).into()]);
        Node::over(above, under).negated_if(it.value().is_negative())
    };
    let improper = |it: &Number| Number::fraction(it.value().clone(), it.under()).into();
    let [spelt_out, improper] = [&spelt_out as &dyn Fn(&Number) -> Node, &improper]
        .map(|rewrite| rewritten(kind, numbers, &is_mixed, rewrite));
    Some(vec![
        (spelt_out?, Reason::new("improper")),
        (improper?, Reason::new("work_out")),
    ])
}

fn from_decimals(kind: &Kind, numbers: &[Number]) -> Option<Lines> {
    let has_point = |number: &Number| number.places() > 0;
    let under = |it: &Number| it.under() * power_of_ten(it.places());
    let fraction = |it: &Number| Number::fraction(it.value().clone(), under(it)).into();
    let mut lines = line(rewritten(kind, numbers, &has_point, &fraction)?, "decimal")?;
    // Tenths beside tenths are as they should be.
    if numbers.iter().any(|it| under(it) != under(&numbers[0])) {
        let lowest = rewritten(kind, numbers, &has_point, &simplest)?;
        lines.push((lowest, Reason::new("lowest_terms")));
    }
    Some(lines)
}

pub(super) fn common_denominator(kind: &Kind, numbers: &[Number]) -> Option<Lines> {
    let least_multiple = |a: Rational, b: Rational| &a / common_factor(&a, &b) * b;
    let common = numbers.iter().map(Number::under).reduce(least_multiple)?;
    let differs = |number: &Number| number.under() != common;
    let scaled = |it: &Number| {
        let factor = &common / it.under();
        let under = match it.is_whole() {
            true => common.clone().into(),
            false => times(it.under(), &factor),
        };
        Node::over(times(it.above().abs(), &factor), under).negated_if(it.value().is_negative())
    };
    let alike = |it: &Number| Number::fraction(it.value().clone(), common.clone()).into();
    let reason = Reason::new("common_denominator").with("denominator", &common);
    Some(vec![
        (rewritten(kind, numbers, &differs, &scaled)?, reason),
        (kind.with(numbers, &alike), Reason::new("multiply")),
    ])
}

/// Fractions with one denominator.
fn sum(ops: &[Op], numbers: &[Number]) -> Option<Lines> {
    let mut total = Rational::ZERO;
    for (op, number) in ops.iter().zip(numbers) {
        total = op.apply(&total, number.value()).ok()?;
    }
    let above = Kind::Chain(ops.into()).with(numbers, &|it| it.above().into());
    let under = numbers[0].under();
    let mut lines = line(Node::over(above, under.clone()), "same_denominator")?;
    let code = match (ops[1..].contains(&Op::Add), ops.contains(&Op::Sub)) {
        (true, true) => "work_out",
        (true, false) => "add",
        (false, _) => "subtract",
    };
    let total = Number::fraction(total, under);
    lines.extend(and_cancelled(&total, Reason::new(code)));
    Some(lines)
}

fn inverted(ops: &[Op], numbers: &[Number]) -> Option<Lines> {
    let factor = |(op, it): (&Op, &Number)| match op {
        Op::Div => Number::fraction(it.under() / it.above(), it.above()).into(),
        _ => it.clone().into(),
    };
    let product = Node::chain(Op::Mul, ops.iter().zip(numbers).map(factor).collect());
    line(product, "invert").filter(|_| ops.contains(&Op::Div))
}

/// Multiplies across, and cancels one pair to a line before it multiplies out.
fn product(numbers: &[Number]) -> Lines {
    let mut above = Vec::from_iter(numbers.iter().map(|it| it.above().abs()));
    let stacked = numbers.iter().filter(|it| !it.is_whole());
    let mut under = Vec::from_iter(stacked.map(Number::under));
    let factors = |all: &[Rational]| Vec::from_iter(all.iter().cloned().map(Node::from));
    let fraction = |above, under| {
        let fraction = Node::over(Node::chain(Op::Mul, above), Node::chain(Op::Mul, under));
        fraction.negated_if(numbers[0].value().is_negative())
    };
    let across = fraction(factors(&above), factors(&under));
    let mut lines = vec![(across, Reason::new("multiply_across"))];
    for top in 0..above.len() {
        for bottom in 0..under.len() {
            let factor = common_factor(&above[top], &under[bottom]);
            if factor.is_one() {
                continue;
            }
            let cancel = |all: &mut [Rational], at: usize| {
                let (mut shown, left) = (factors(all), &all[at] / &factor);
                shown[at] = Node::Cancelled(std::mem::replace(&mut all[at], left.clone()), left);
                shown
            };
            let struck = fraction(cancel(&mut above, top), cancel(&mut under, bottom));
            lines.push((struck, Reason::new("cancel").with("factor", &factor)));
        }
    }
    let value = (numbers.iter()).fold(Rational::ONE, |product, it| product * it.value());
    lines.push((Number::simplest(value).into(), Reason::new("multiply")));
    lines
}

/// A line with this fraction, and another with it in its lowest terms.
pub(super) fn and_cancelled(fraction: &Number, reason: Reason) -> Lines {
    let mut lines = vec![(fraction.clone().into(), reason)];
    lines.extend(cancelling(fraction).map(|reason| (simplest(fraction), reason)));
    lines
}

/// The first fraction that is not in its lowest terms.
pub(super) fn in_lowest_terms(kind: &Kind, numbers: &[Number]) -> Option<Lines> {
    let (at, reason) = (0..)
        .zip(numbers)
        .find_map(|(at, it)| Some((at, cancelling(it)?)))?;
    let mut operands = nodes(numbers);
    operands[at] = simplest(&numbers[at]);
    Some(vec![(Node::Branch(kind.clone(), operands), reason)])
}

/// An answer that is an improper fraction.
pub(super) fn as_mixed(kind: &Kind, numbers: &[Number]) -> Option<Lines> {
    let (size, under) = (numbers[0].value().abs(), numbers[0].under());
    let reason = Reason::new("mixed")
        .with("above", &(&size * &under))
        .with("under", &under)
        .with("whole", &size.trunc())
        .with("rest", &(size.fract() * &under));
    let mixed = |it: &Number| Number::new(it.value().clone(), Form::Mixed(it.under())).into();
    (size > Rational::ONE && !under.is_one()).then(|| vec![(kind.with(numbers, &mixed), reason)])
}

/// How a fraction becomes simpler, if it can.
fn cancelling(number: &Number) -> Option<Reason> {
    let Form::Fraction(under) = &number.form else {
        return None;
    };
    let factor = under / Rational::from(number.value().denom());
    match number.value().is_integer() {
        true => Some(Reason::new("divide")),
        false => (!factor.is_one()).then(|| Reason::new("cancel").with("factor", &factor)),
    }
}

/// The branch with the chosen numbers rewritten, if there are any.
fn rewritten(
    kind: &Kind,
    numbers: &[Number],
    is_chosen: &dyn Fn(&Number) -> bool,
    rewrite: &dyn Fn(&Number) -> Node,
) -> Option<Node> {
    let each = |it: &Number| match is_chosen(it) {
        true => rewrite(it),
        false => it.clone().into(),
    };
    (numbers.iter().any(is_chosen)).then(|| kind.with(numbers, &each))
}

fn simplest(number: &Number) -> Node {
    Number::simplest(number.value().clone()).into()
}

fn times(left: Rational, right: &Rational) -> Node {
    Node::chain(Op::Mul, vec![left.into(), right.clone().into()])
}

/// The highest common factor of two whole numbers, of which `b` is positive.
fn common_factor(a: &Rational, b: &Rational) -> Rational {
    b / Rational::from((a / b).denom())
}
