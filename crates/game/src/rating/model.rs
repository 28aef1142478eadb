//! The difficulty model. A route costs the weighted sum of its features, and a puzzle is as easy as
//! all its routes together.
//!
//! `libm` supplies `exp`, `log` and `pow`: the standard library's differ between platforms in the last
//! bit, which could change a hand's dots and with them a seeded deal.

use make24_expr::{Op, Step};
use make24_rational::Rational;

use super::weights::WEIGHTS;
use crate::position::is_plain;
use crate::route::{ALL_SOLUTIONS, Route};
use crate::{Position, TableMove};

/// What the model notices. The order is that of [`WEIGHTS`].
#[derive(Clone, Copy, Debug)]
enum Feature {
    /// Always 1.
    Base,

    // The numbers on the table before the first step.
    /// How many different ones there are.
    Different,
    /// Two of them are equal.
    HasPair,
    /// One of them is 1.
    HasOne,
    /// How many divide the target, and so invite a product that may not be there.
    Lures,

    // Any step.
    Fraction,
    Division,
    PlusOrMinusOne,
    TimesOne,
    /// `a − a` or `a ÷ a`.
    Cancels,
    /// Subtracts or divides by the previous result, which reverses the order of thought.
    Backwards,

    // A step before the last.
    /// How many different numbers it leaves to choose from.
    Choices,
    /// The size of the result.
    Size,
    /// The size of the smaller number in a sum.
    Addend,
    /// The result divides the target.
    MakesFactor,
    /// The result equals a card that is still unused.
    MakesTwin,
    /// Goes on from the previous result.
    Continues,

    /// The first step uses the highest card.
    OpensHigh,
    /// The size of the smaller factor, when the last step multiplies.
    LastFactor,
}

/// The features' names, as the fitter writes them beside the weights.
pub const NAMES: [&str; Feature::LastFactor as usize + 1] = [
    "Base",
    "Different",
    "HasPair",
    "HasOne",
    "Lures",
    "Fraction",
    "Division",
    "PlusOrMinusOne",
    "TimesOne",
    "Cancels",
    "Backwards",
    "Choices",
    "Size",
    "Addend",
    "MakesFactor",
    "MakesTwin",
    "Continues",
    "OpensHigh",
    "LastFactor",
];

/// How much of each feature a route has.
pub type Features = [f64; NAMES.len()];

/// The routes that count. People do not pass through negative numbers unless they must.
pub(crate) fn plausible(routes: &[Route]) -> impl Iterator<Item = &Route> {
    let must = routes.iter().all(Route::has_negative);
    let counts = move |route: &&Route| must || !route.has_negative();
    routes.iter().filter(counts)
}

/// The route that a person would find first: whole numbers if possible, then the lowest cost.
pub(crate) fn easiest<'a>(
    position: &Position,
    routes: impl Iterator<Item = &'a Route> + Clone,
) -> Option<&'a Route> {
    let key = |route: &Route| (route.has_fraction(), route.has_negative());
    let gentlest = routes.clone().map(key).min()?;
    let candidates = routes.filter(|route| key(route) == gentlest);
    let costed = candidates.map(|route| (cost(position, route), route));
    let cheapest = costed.min_by(|a, b| a.0.total_cmp(&b.0));
    cheapest.map(|(_, route)| route)
}

/// How much easier than an average hand the routes make it: for four cards, `Σ exp(−cost)`.
pub(crate) fn ease(position: &Position, routes: &[Route]) -> f64 {
    let cards = position.piles().len();
    let ease = |route| libm::exp(allowance(cards) - cost(position, route));
    let total: f64 = plausible(routes).map(ease).sum();
    // More steps spread the costs further, and would push most hands to one end of the scale.
    let spread = (cards.max(4) - 1) as f64 / 3.0;
    libm::pow(total, 1.0 / spread)
}

/// The same for a solution under house rules, to which no weights were fitted. It is a guess that
/// each extra, each large result and any fraction make it harder.
pub(crate) fn guessed_ease(solved: &Position) -> f64 {
    let cost = |step: &TableMove| {
        let is_fraction = !step.result().is_integer();
        0.2 * size(step.result()) + 0.7 * f64::from(!is_plain(step)) + 0.7 * f64::from(is_fraction)
    };
    let (cards, steps) = (solved.puzzle().hand().len(), solved.table().taken());
    libm::exp(0.5 * cards as f64 - steps.iter().map(cost).sum::<f64>())
}

/// What the steps beyond those of four cards typically cost. Taking it off grades a large hand
/// among hands of its size; otherwise all of Krypto and Countdown would have three dots.
fn allowance(cards: usize) -> f64 {
    let per_card = if cards <= ALL_SOLUTIONS { 6.0 } else { 8.5 };
    per_card * cards.saturating_sub(4) as f64
}

fn cost(position: &Position, route: &Route) -> f64 {
    let terms = features(position, route).into_iter().zip(WEIGHTS);
    terms.map(|(amount, weight)| amount * weight).sum()
}

pub(crate) fn features(position: &Position, route: &Route) -> Features {
    let piles = position.piles().iter();
    let mut walk = Walk {
        target: position.puzzle().target(),
        table: piles.map(|pile| (pile.value(), pile.is_card())).collect(),
        previous: position.steps().last().map(Step::result),
        features: [0.0; NAMES.len()],
    };
    walk.look();
    for (index, step) in route.0.iter().enumerate() {
        walk.take(step, index + 1 == route.0.len());
    }
    walk.features
}

/// Whether a step takes real arithmetic: it neither cancels a pair nor leaves a number as it was.
pub(crate) fn is_work(step: &Step) -> bool {
    !cancels(step) && !is_idle(step)
}

fn cancels(step: &Step) -> bool {
    matches!(step.op(), Op::Sub | Op::Div) && step.left() == step.right()
}

/// Whether a step leaves a number as it was.
pub(crate) fn is_idle(step: &Step) -> bool {
    let (left, right) = (step.left(), step.right());
    match step.op() {
        Op::Add => left.is_zero() || right.is_zero(),
        Op::Sub => right.is_zero(),
        Op::Mul => left.is_one() || right.is_one(),
        Op::Div => right.is_one(),
        Op::RevSub | Op::RevDiv => false,
    }
}

/// Follows a route, and adds up its features.
struct Walk<'a> {
    target: &'a Rational,
    /// Each number, and whether it is still a card.
    table: Vec<(&'a Rational, bool)>,
    previous: Option<&'a Rational>,
    features: Features,
}

impl<'a> Walk<'a> {
    fn look(&mut self) {
        let different = self.different();
        let lures = self.numbers().filter(|it| self.is_factor(it)).count();
        let has_one = self.numbers().any(Rational::is_one);
        self.add(Feature::Base, true);
        self.add(Feature::Different, different as f64);
        self.add(Feature::HasPair, different < self.table.len());
        self.add(Feature::HasOne, has_one);
        self.add(Feature::Lures, lures as f64);
    }

    fn take(&mut self, step: &'a Step, is_last: bool) {
        let (left, op, right, result) = (step.left(), step.op(), step.right(), step.result());
        let works = |ops: &[Op]| is_work(step) && ops.contains(&op);
        let uses = |number: Option<&Rational>| number == Some(left) || number == Some(right);
        let opens_high = self.previous.is_none() && uses(self.numbers().max());
        self.remove(left);
        self.remove(right);
        let makes_twin = is_work(step) && self.table.contains(&(result, true));
        self.table.push((result, false));

        let by_one = works(&[Op::Add, Op::Sub]) && uses(Some(&Rational::ONE));
        let times_one = is_idle(step) && matches!(op, Op::Mul | Op::Div);
        let backwards = works(&[Op::Sub, Op::Div]) && self.previous == Some(right);
        self.add(Feature::Fraction, !result.is_integer());
        self.add(Feature::Division, works(&[Op::Div]));
        self.add(Feature::PlusOrMinusOne, by_one);
        self.add(Feature::TimesOne, times_one);
        self.add(Feature::Cancels, cancels(step) && !is_idle(step));
        self.add(Feature::Backwards, backwards);
        self.add(Feature::OpensHigh, opens_high);
        if !is_last {
            self.add(Feature::Choices, self.different() as f64);
            self.add(Feature::Size, size(result));
            self.add(Feature::MakesFactor, self.is_factor(result));
            self.add(Feature::MakesTwin, makes_twin);
            self.add(Feature::Continues, uses(self.previous));
        }
        if !is_last && works(&[Op::Add]) {
            self.add(Feature::Addend, size(left).min(size(right)));
        }
        if is_last && works(&[Op::Mul]) {
            self.add(Feature::LastFactor, size(left).min(size(right)));
        }
        self.previous = Some(result);
    }

    fn add(&mut self, feature: Feature, amount: impl Into<f64>) {
        self.features[feature as usize] += amount.into();
    }

    /// Takes the newest of the numbers that equal `value` off the table.
    fn remove(&mut self, value: &Rational) {
        let equal = (0..self.table.len()).filter(|&at| self.table[at].0 == value);
        let newest = equal.max_by_key(|&at| !self.table[at].1);
        self.table.remove(newest.expect("a route fits its table"));
    }

    fn numbers(&self) -> impl Iterator<Item = &'a Rational> {
        self.table.iter().map(|&(value, _)| value)
    }

    fn different(&self) -> usize {
        let is_new = |&(at, value): &(usize, _)| !self.numbers().take(at).any(|it| it == value);
        self.numbers().enumerate().filter(is_new).count()
    }

    fn is_factor(&self, number: &Rational) -> bool {
        number.is_integer() && *number > Rational::ONE && (self.target / number).is_integer()
    }
}

/// `ln(1 + |x|)`, with one value for every number too long for a machine word.
fn size(number: &Rational) -> f64 {
    let (numer, denom) = number.to_i64_pair().unwrap_or((i64::MAX, 1));
    libm::log(1.0 + (numer as f64 / denom as f64).abs())
}
