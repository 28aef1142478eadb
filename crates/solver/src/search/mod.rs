//! The searches behind one interface. [`Planner`](crate::plan::Planner) says which to run.

mod chain;
mod engine;
pub(crate) mod meet;
mod recursive;
mod shapes;
mod shortcut;
mod templates;
#[cfg(test)]
mod tests;
pub(crate) mod triples;

use make24_expr::Op;

use crate::budget::Budget;
use crate::distinct::Classes;
use crate::number::{Width, with_word};
use crate::plan::MOST_CARDS_POLISHED;
use crate::problem::Query;
use crate::tree::Tree;
use crate::{Algorithm, Undecided};
pub(crate) use chain::Chain;
pub(crate) use engine::Engine;
use meet::Sets;
use shortcut::Finding;

/// Any one solution.
pub(crate) fn first(query: &Query, budget: &Budget) -> Result<Option<Tree>, Undecided> {
    Ok(match settle(query, budget)? {
        Finding::Solution(tree) | Finding::Plainest(tree) => Some(tree),
        Finding::Proof | Finding::Nothing => None,
    })
}

/// The first shortcut that settles the puzzle, or else the complete search.
fn settle(query: &Query, budget: &Budget) -> Result<Finding, Undecided> {
    let planner = budget.solver.planner();
    let algorithm = planner.algorithm(query.cards.len())?;
    if planner.sieves_three(query.cards.len()) && triples::refutes_three(query) {
        return Ok(Finding::Proof);
    }
    for shortcut in planner.shortcuts(query) {
        match shortcut::take(shortcut, query, budget)? {
            Finding::Nothing => {}
            finding => return Ok(finding),
        }
    }
    let query = query.tuned_for(algorithm);
    let width = match query.width() {
        wide if algorithm == Algorithm::Meet && !wide.fits(Width::FLOAT) => meet::width(&query),
        width => width,
    };
    let meter = &mut budget.meter(width);
    let engine = Engine::new(algorithm, query.cards.len(), query.rules, meter)?;
    let tree = with_word!(meter.width, |W| {
        let problem = query.in_word::<W>();
        engine.first(&Sets::new(&problem, budget), meter)
    })?;
    Ok(tree.map_or(Finding::Proof, Finding::Solution))
}

/// The solution that a person would write: in whole, non-negative steps if there is one, or else
/// without fractions, or else without negatives.
pub(crate) fn plainest(query: &Query, budget: &Budget) -> Result<Option<Tree>, Undecided> {
    let tree = match settle(query, budget)? {
        Finding::Solution(tree) => tree,
        Finding::Plainest(tree) => return Ok(Some(tree)),
        Finding::Proof | Finding::Nothing => return Ok(None),
    };
    if query.cards.len() <= MOST_CARDS_POLISHED {
        for rules in query.rules.tiers(query.target) {
            if rules == query.rules || tree.obeys(&query.cards, rules) {
                break;
            }
            match first(&Query { rules, ..*query }, budget) {
                Ok(None) => {}
                Ok(plainer) => return Ok(plainer),
                Err(_) => break,
            }
        }
    }
    Ok(Some(tree))
}

/// Every solution, sorted into classes. `None` spares an unsolvable hand the cost of making them.
pub(crate) fn classes<'a>(
    query: &Query,
    budget: &'a Budget,
) -> Result<Option<Classes<'a>>, Undecided> {
    let mut classes = None;
    found(list(query, budget, &mut classes, None))?;
    Ok(classes)
}

/// Visits one spelling of each distinct solution, as soon as it is found.
pub(crate) fn stream(query: &Query, budget: &Budget, visit: Visit) -> Result<(), Undecided> {
    found(list(query, budget, &mut None, Some(visit))).map(drop)
}

fn list<'a>(
    query: &Query,
    budget: &'a Budget,
    classes: &mut Option<Classes<'a>>,
    mut visit_new: Option<Visit>,
) -> Flow {
    let (planner, cards) = (budget.solver.planner(), query.cards.len());
    let algorithm = planner.algorithm(cards).map_err(Undecided::from)?;
    let argues = planner.argues_before_listing(cards);
    if argues && query.is_ruled_out() {
        return Ok(());
    }
    let is_chain = argues && Chain::is_complete(query);
    let tuned = query.tuned_for(algorithm);
    let meter = &mut budget.meter(query.width());
    if algorithm == Algorithm::Meet && !is_chain {
        return with_word!(meter.width, |W| {
            let problem = tuned.in_word::<W>();
            match visit_new {
                Some(visit) => meet::stream(&problem, &tuned, meter, visit)?,
                None => *classes = Some(meet::classes(&problem, &tuned, meter)?),
            }
            Ok(())
        });
    }
    let own_meter = &mut meter.clone();
    let add = &mut |tree| {
        let classes = classes.get_or_insert_with(|| Classes::new(&query.cards, budget));
        match (classes.add_tree(tree, own_meter)?, &mut visit_new) {
            (true, Some(visit)) => visit(tree),
            _ => Ok(()),
        }
    };
    if is_chain {
        return Chain::new(query, budget)?.each_solution(add);
    }
    let engine = Engine::new(algorithm, cards, tuned.rules, meter)?;
    with_word!(meter.width, |W| engine.each(
        &tuned.in_word::<W>(),
        tuned.regroups_freely(),
        meter,
        add
    ))
}

/// Why a search ends before it has seen everything. As an error type, it lets `?` end the search.
pub(crate) enum Stop<T> {
    Found(T),
    Undecided(Undecided),
}

impl<T> From<Undecided> for Stop<T> {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided(undecided)
    }
}

/// `Ok` if a search ran to its end.
pub(crate) type Flow<T = Tree> = Result<(), Stop<T>>;

/// Receives each solution, and says whether to go on.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(Tree) -> Flow;

#[inline]
fn found<T>(flow: Flow<T>) -> Result<Option<T>, Undecided> {
    match flow {
        Ok(()) => Ok(None),
        Err(Stop::Found(found)) => Ok(Some(found)),
        Err(Stop::Undecided(undecided)) => Err(undecided),
    }
}

/// Reads a step backwards: if `want op a` is `b`, then `a undone(op) b` is `want`.
#[inline(always)]
const fn undone(op: Op) -> Op {
    match op {
        Op::Add => Op::RevSub,
        Op::Sub => Op::Add,
        Op::Mul => Op::RevDiv,
        Op::Div => Op::Mul,
        Op::RevSub => Op::Sub,
        Op::RevDiv => Op::Div,
    }
}
