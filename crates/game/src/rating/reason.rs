//! Why a puzzle is easy or hard.

use std::fmt;

use make24_expr::Style::School;
use make24_expr::{Op, Step};
use make24_rational::Rational;
use make24_solver::{Puzzle, Solver, Undecided};

use super::model::is_work;
use crate::route::{ALL_ROUTES, ALL_SOLUTIONS, Route};
use crate::{Dots, Position};

/// The times tables that people know by heart end here.
const TABLES_UP_TO: i64 = 12;

/// Something that makes a puzzle easy or hard. `Display` words it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// There is no solution.
    Unsolvable,
    /// There are this many distinct solutions.
    Solutions(usize),
    /// There are this many cards, which is more than four.
    ManyCards(usize),
    /// The easiest solution only adds and subtracts.
    OnlyAdding,
    /// The easiest solution ends on this product from the times tables.
    FactorPair(Step),
    /// The easiest solution is rid of a number by cancelling it, or through a 1 or a 0.
    Cancelling,
    /// The hand is not easy: its target is in the times tables, but no
    /// solution ends on such a product.
    NoFactorPair,
    /// Every solution divides.
    NeedsDivision,
    /// Every solution passes through a fraction.
    NeedsFraction,
    /// The easiest solution passes through this number, which is far beyond the target.
    LargeNumber(Rational),
    /// Every solution uses an extra of the house rules.
    NeedsExtra,
    /// The house allows extras, but some solution has none.
    NeedsNoExtra,
    /// The cards must stay in the order dealt.
    InOrder,
}

impl Reason {
    /// A stable name, such as `needs_fraction`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unsolvable => "unsolvable",
            Self::Solutions(_) => "solutions",
            Self::ManyCards(_) => "many_cards",
            Self::OnlyAdding => "only_adding",
            Self::FactorPair(_) => "factor_pair",
            Self::Cancelling => "cancelling",
            Self::NoFactorPair => "no_factor_pair",
            Self::NeedsDivision => "needs_division",
            Self::NeedsFraction => "needs_fraction",
            Self::LargeNumber(_) => "large_number",
            Self::NeedsExtra => "needs_extra",
            Self::NeedsNoExtra => "needs_no_extra",
            Self::InOrder => "in_order",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unsolvable => f.write_str("there is no way to make the target"),
            Self::Solutions(1) => f.write_str("there is only one solution"),
            Self::Solutions(count) => write!(f, "there are {count} distinct solutions"),
            Self::ManyCards(count) => write!(f, "there are {count} cards to combine"),
            Self::OnlyAdding => f.write_str("adding and subtracting are enough"),
            Self::FactorPair(step) => {
                let product = step.question(School);
                write!(f, "it can end on a familiar product, {product}")
            }
            Self::Cancelling => f.write_str("equal numbers cancel, or a 1 changes nothing"),
            Self::NoFactorPair => f.write_str("no solution ends on a familiar product"),
            Self::NeedsDivision => f.write_str("every solution divides"),
            Self::NeedsFraction => f.write_str("every solution passes through a fraction"),
            Self::NeedsExtra => f.write_str("the four operators are not enough"),
            Self::NeedsNoExtra => f.write_str("the four operators are enough"),
            Self::InOrder => f.write_str("the cards must stay in order"),
            Self::LargeNumber(number) => {
                write!(
                    f,
                    "the easiest solution passes through a large number, {number}"
                )
            }
        }
    }
}

/// The reasons that hold for a solvable puzzle. There is always at least one.
pub(super) fn reasons(
    solver: &Solver,
    puzzle: &Puzzle,
    routes: &[Route],
    easiest: &Route,
    dots: Dots,
) -> Result<Vec<Reason>, Undecided> {
    let (cards, steps) = (puzzle.hand().len(), &easiest.0);
    // With extras there may be more solutions than these routes.
    let is_standard = puzzle.rules().house().is_standard();
    let in_every_route =
        |has: fn(&Route) -> bool| is_standard && cards <= ALL_ROUTES && routes.iter().all(has);
    let adds = |step: &Step| matches!(step.op(), Op::Add | Op::Sub);
    let divides = |route: &Route| route.0.iter().any(|step| step.op() == Op::Div);
    // A missing product only explains a hand that is not easy anyway.
    let invites_product =
        dots > Dots::One && puzzle.rules().operators().contains(Op::Mul) && is_in_tables(puzzle);

    let mut reasons = Vec::new();
    if cards > ALL_ROUTES {
        reasons.push(Reason::ManyCards(cards));
    }
    if cards <= ALL_SOLUTIONS && is_standard {
        reasons.push(Reason::Solutions(solver.count(puzzle)?));
    }
    if !steps.is_empty() && steps.iter().all(adds) {
        reasons.push(Reason::OnlyAdding);
    } else if let Some(product) = final_product(easiest) {
        reasons.push(Reason::FactorPair(product.clone()));
    } else if invites_product && in_every_route(|route| final_product(route).is_none()) {
        reasons.push(Reason::NoFactorPair);
    }
    if !steps.iter().all(is_work) || steps.windows(2).any(|pair| undoes(&pair[1], &pair[0])) {
        reasons.push(Reason::Cancelling);
    }
    if easiest.has_fraction() && is_standard {
        reasons.push(Reason::NeedsFraction);
    } else if in_every_route(divides) {
        reasons.push(Reason::NeedsDivision);
    }
    reasons.extend(large_number(puzzle, easiest).map(Reason::LargeNumber));
    if !is_standard {
        reasons.push(Reason::NeedsNoExtra);
    }
    Ok(reasons)
}

/// The same where the simplest way under house rules, from `start` to `end`, stands for all.
pub(super) fn house_reasons(start: &Position, end: &Position) -> Vec<Reason> {
    let house = start.puzzle().rules().house();
    let must_divide = house.extras().next().is_none() && end.has_fraction_since(start);
    let reasons = [
        house.is_in_order().then_some(Reason::InOrder),
        end.has_extra_since(start).then_some(Reason::NeedsExtra),
        must_divide.then_some(Reason::NeedsFraction),
    ];
    reasons.into_iter().flatten().collect()
}

/// As `9 − 1` undoes `8 + 1`.
fn undoes(later: &Step, earlier: &Step) -> bool {
    let operands = [earlier.left(), earlier.right()];
    let (a, b) = (later.result(), later.right());
    later.left() == earlier.result() && (operands == [a, b] || operands == [b, a])
}

fn is_in_tables(puzzle: &Puzzle) -> bool {
    let mut products = (2..=TABLES_UP_TO).flat_map(|a| (a..=TABLES_UP_TO).map(move |b| a * b));
    let target = puzzle.target().to_i64();
    products.any(|product| Some(product) == target)
}

/// The last real work of a route, if that is a product from the times tables and makes the target.
fn final_product(route: &Route) -> Option<&Step> {
    let target = route.0.last()?.result();
    let makes_target = |it: &&Step| is_work(it) && it.result() == target;
    let step = route.0.iter().rfind(makes_target)?;
    let is_familiar = |factor: &Rational| matches!(factor.to_i64(), Some(2..=TABLES_UP_TO));
    (step.op() == Op::Mul && is_familiar(step.left()) && is_familiar(step.right())).then_some(step)
}

/// The largest result on the way, if it is over twice the target and over twice every card.
fn large_number(puzzle: &Puzzle, route: &Route) -> Option<Rational> {
    let given = puzzle.hand().iter().chain([puzzle.target()]);
    let bound = given.map(Rational::abs).max()?.max(TABLES_UP_TO.into()) * Rational::from(2);
    let largest = route.0.iter().map(Step::result).max_by_key(|it| it.abs())?;
    (largest.abs() > bound).then(|| largest.clone())
}
