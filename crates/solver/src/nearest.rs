//! The closest value to a target that is out of reach.

use make24_rational::Rational;

use crate::budget::Budget;
use crate::number::with_word;
use crate::plan::Planner;
use crate::problem::Query;
use crate::search::Chain;
use crate::search::meet::{self, Sets};
use crate::{Algorithm, Nearest, Undecided, search};

/// The closest value and its expression. Of two equally close values, the lower wins.
pub(crate) fn find(query: &Query, budget: &Budget) -> Result<Option<Nearest>, Undecided> {
    let reach = |value: Rational| {
        let query = Query {
            target: &value,
            ..*query
        };
        let tree = search::plainest(&query, budget)?;
        let expression = tree.map(|tree| tree.to_expr(&query.cards));
        Ok(expression.map(|expression| Nearest { value, expression }))
    };
    let argues = Planner::default().argues_before_listing(query.cards.len());
    // For a small hand, a search costs less than the bound.
    if !argues && let Some(exact) = reach(query.target.clone())? {
        return Ok(Some(exact));
    }
    // From outside the range of the values, what is closest to its end is closest to the target.
    let bound = query.bound_passed();
    let centre = bound.as_ref().unwrap_or(query.target);
    if (argues || bound.is_some())
        && let Some(nearest) = reach(centre.clone())?
    {
        return Ok(Some(nearest));
    }
    if argues && Chain::is_complete(query) {
        return closest_of_chain(query, budget)?.map_or(Ok(None), reach);
    }
    for guess in whole_neighbours(query, centre) {
        budget.poll()?;
        if let Some(nearest) = reach(guess)? {
            return Ok(Some(nearest));
        }
    }
    closest_of_sets(query, budget)?.map_or(Ok(None), reach)
}

/// If the hand can make only whole numbers: those next to `centre`, closest first. One of them is
/// usually in reach, and a search for each is much quicker than a look through every value.
fn whole_neighbours(query: &Query, centre: &Rational) -> impl Iterator<Item = Rational> {
    let rules = query.tuned_for(Algorithm::Meet).rules;
    let only_whole = !rules.allows_fractions() && query.has_whole_cards();
    let count = usize::from(only_whole) * Planner::neighbours(query.cards.len());
    let (mut below, mut above) = (centre.ceil() - 1, centre.floor() + 1);
    (0..count).map(move |_| {
        let (side, step) = match centre - &below <= &above - centre {
            true => (&mut below, -1),
            false => (&mut above, 1),
        };
        let next = &*side + step;
        std::mem::replace(side, next)
    })
}

fn closest_of_chain(query: &Query, budget: &Budget) -> Result<Option<Rational>, Undecided> {
    let mut best = None;
    Chain::new(query, budget)?.each_value(|value| {
        let rank = ((&value - query.target).abs(), value);
        best = best.take().into_iter().chain([rank]).min();
        Ok(())
    })?;
    Ok(best.map(|(_, value)| value))
}

fn closest_of_sets(query: &Query, budget: &Budget) -> Result<Option<Rational>, Undecided> {
    // A negative value is never nearer to a positive target than its magnitude is.
    let query = match query.target.is_positive() {
        true => query.tuned_for(Algorithm::Meet),
        false => *query,
    };
    let meter = &mut budget.meter(query.width());
    with_word!(meter.width, |W| {
        let problem = query.in_word::<W>();
        meet::closest(&Sets::new(&problem, budget), query.target, meter)
    })
}
