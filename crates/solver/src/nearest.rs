//! The closest value to a target that is out of reach.

use make24_rational::Rational;

use crate::budget::Budget;
use crate::number::{Fraction, with_word};
use crate::problem::Query;
use crate::search::meet::{self, Sets};
use crate::{Algorithm, Nearest, Undecided, search};

/// The closest value and its expression. Of two equally close values, the lower wins.
pub(crate) fn find(
    query: &Query,
    algorithm: Algorithm,
    budget: &Budget,
) -> Result<Option<Nearest>, Undecided> {
    let reach = |value: Rational| {
        let query = Query {
            target: &value,
            ..*query
        };
        let tree = search::plainest(&query, algorithm, budget)?;
        let expression = tree.map(|tree| tree.to_expr(&query.cards));
        Ok(expression.map(|expression| Nearest { value, expression }))
    };
    let guesses = [query.target.clone()].into_iter();
    for guess in guesses.chain(whole_neighbours(query)) {
        budget.poll()?;
        if let Some(nearest) = reach(guess)? {
            return Ok(Some(nearest));
        }
    }
    closest_value(query, budget)?.map_or(Ok(None), reach)
}

/// If the hand can make only whole numbers: those next to the target, closest first. One of them
/// is usually in reach, and a search for each is much quicker than a list of every value.
fn whole_neighbours(query: &Query) -> impl Iterator<Item = Rational> {
    let only_whole = !query.rules.allows_fractions() && query.cards.iter().all(|c| c.is_integer());
    // Listing costs more, compared with one search, the larger the hand is.
    let count = usize::from(only_whole) << query.cards.len().saturating_sub(3);
    let target = query.target;
    let (mut below, mut above) = (
        target.ceil() - Rational::ONE,
        target.floor() + Rational::ONE,
    );
    (0..count).map(move |_| {
        let (side, step) = match target - &below <= &above - target {
            true => (&mut below, -Rational::ONE),
            false => (&mut above, Rational::ONE),
        };
        let next = &*side + step;
        std::mem::replace(side, next)
    })
}

fn closest_value(query: &Query, budget: &Budget) -> Result<Option<Rational>, Undecided> {
    // A negative value is never nearer to a positive target than its magnitude is.
    let query = match query.target.is_positive() {
        true => query.tuned_for(Algorithm::Meet),
        false => *query,
    };
    let meter = &mut budget.meter(query.width());
    with_word!(query.width(), |W| {
        let problem = query.in_word::<W>();
        // The closest so far on either side. No value equals the target, or we would not be here.
        let (mut below, mut above) = (None, None);
        meet::each_value(&Sets::new(&problem, budget), meter, |value| {
            let is_below = value.is_less_than(&problem.target);
            let side = if is_below { &mut below } else { &mut above };
            if (side.as_ref()).is_none_or(|best| value.is_less_than(best) != is_below) {
                *side = Some(value.clone());
            }
            Ok(())
        })?;
        let sides = below.iter().chain(&above).map(Fraction::to_rational);
        Ok(sides.min_by_key(|value| (value - query.target).abs()))
    })
}
