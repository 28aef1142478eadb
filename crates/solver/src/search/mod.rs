//! The four algorithms behind one interface.

pub(crate) mod meet;
mod recursive;
mod shapes;
mod shortcut;
mod templates;

use make24_expr::Op;

use crate::budget::{Budget, Meter};
use crate::distinct::Classes;
use crate::number::{Word, with_word};
use crate::problem::{Problem, Query};
use crate::tree::Tree;
use crate::{Algorithm, Rules, Undecided};
use meet::{Sets, Tiles};
use templates::Templates;

/// Up to this size, a solution with a fraction or a negative step is shown only if there is no
/// other kind. For a larger hand, proving that would take longer than anyone wants to wait.
const MOST_CARDS_POLISHED: usize = 8;

/// Any one solution.
pub(crate) fn first(
    query: &Query,
    algorithm: Algorithm,
    budget: &Budget,
) -> Result<Option<Tree>, Undecided> {
    if algorithm == Algorithm::Meet && query.cards.len() >= shortcut::FEWEST_CARDS {
        if query.is_out_of_range() {
            return Ok(None);
        }
        if let Some(tree) = shortcut::attempt(query, budget)? {
            return Ok(Some(tree));
        }
    }
    let query = query.tuned_for(algorithm);
    let width = query.width();
    let meter = &mut budget.meter(width);
    let engine = Engine::new(algorithm, query.cards.len(), query.rules);
    with_word!(width, |W| {
        let problem = query.in_word::<W>();
        engine.first(&Sets::new(&problem, budget), meter)
    })
}

/// The solution that a person would write: in whole, non-negative steps if there is one, or else
/// without fractions, or else without negatives.
pub(crate) fn plainest(
    query: &Query,
    algorithm: Algorithm,
    budget: &Budget,
) -> Result<Option<Tree>, Undecided> {
    let Some(tree) = first(query, algorithm, budget)? else {
        return Ok(None);
    };
    if query.cards.len() <= MOST_CARDS_POLISHED {
        for rules in query.rules.tiers(query.target) {
            if rules == query.rules || tree.obeys(&query.cards, rules) {
                break;
            }
            match first(&Query { rules, ..*query }, algorithm, budget) {
                Ok(None) => {}
                Ok(plainer) => return Ok(plainer),
                Err(_) => break,
            }
        }
    }
    Ok(Some(tree))
}

/// One tree for each distinct solution, simplest first.
pub(crate) fn distinct(
    query: &Query,
    algorithm: Algorithm,
    budget: &Budget,
) -> Result<Vec<Tree>, Undecided> {
    let query = query.tuned_for(algorithm);
    let width = query.width();
    let meter = &mut budget.meter(width);
    let engine = Engine::new(algorithm, query.cards.len(), query.rules);
    let classes = with_word!(width, |W| {
        let problem = query.in_word::<W>();
        match engine {
            Engine::Meet => Some(meet::classes(&problem, &query.cards, meter)?),
            _ => engine.classes(&problem, &query, meter)?,
        }
    });
    Ok(classes.map_or_else(Vec::new, Classes::into_sorted))
}

/// An algorithm, with whatever it prepares once for all the hands of a call.
pub(crate) enum Engine {
    Recursive,
    Templates(Templates),
    Shapes,
    Meet,
}

impl Engine {
    #[inline]
    pub(crate) fn new(algorithm: Algorithm, cards: usize, rules: Rules) -> Self {
        match algorithm {
            Algorithm::Recursive => Self::Recursive,
            Algorithm::Templates => Self::Templates(Templates::new(cards, rules)),
            Algorithm::Shapes => Self::Shapes,
            Algorithm::Meet => Self::Meet,
        }
    }

    /// Any one solution, with the fewest cards if the rules leave a choice.
    #[inline]
    pub(crate) fn first<W: Word>(
        &self,
        sets: &Sets<W>,
        meter: &mut Meter,
    ) -> Result<Option<Tree>, Undecided> {
        match self {
            Self::Meet if let Some(tiles) = Tiles::new(sets.problem) => Ok(tiles.solve()),
            Self::Meet => {
                let hit = found(meet::first(sets, meter))?;
                hit.map(|hit| hit.into_tree(sets, meter)).transpose()
            }
            _ => found(self.each(sets.problem, false, meter, &mut |tree| {
                Err(Stop::Found(tree))
            })),
        }
    }

    /// Whether there is a solution, without building it where that is work of its own.
    #[inline]
    pub(crate) fn is_solvable<W: Word>(
        &self,
        sets: &Sets<W>,
        meter: &mut Meter,
    ) -> Result<bool, Undecided> {
        match self {
            Self::Meet => Ok(found(meet::first(sets, meter))?.is_some()),
            _ => Ok(self.first(sets, meter)?.is_some()),
        }
    }

    /// Sorts every solution into classes. `None` spares an unsolvable hand the cost of making them.
    #[inline]
    fn classes<'a, W: Word>(
        &self,
        problem: &Problem<W>,
        query: &Query,
        meter: &mut Meter<'a>,
    ) -> Result<Option<Classes<'a>>, Undecided> {
        let (mut classes, mut own_meter) = (None, meter.clone());
        let budget = meter.budget;
        let new = || Classes::new(&query.cards, budget);
        let mut add = |tree| {
            Ok(classes
                .get_or_insert_with(new)
                .add_tree(tree, &mut own_meter)?)
        };
        found(self.each(problem, query.regroups_freely(), meter, &mut add))?;
        Ok(classes)
    }

    /// Visits every solution, for the algorithms that find one by listing them all. With
    /// `skip_regroupings` an algorithm may leave out solutions that only regroup another.
    #[inline]
    fn each<W: Word>(
        &self,
        problem: &Problem<W>,
        skip_regroupings: bool,
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        problem.playable_parts().try_for_each(|part| match self {
            Self::Templates(templates) => templates.each(problem, part, meter, visit),
            Self::Shapes if part.len() == 4 => {
                shapes::each(problem, skip_regroupings, meter, visit)
            }
            // Where cards may be left out, `shapes` passes on the selections of fewer than four.
            _ => recursive::each(problem, part, meter, visit),
        })
    }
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
type Flow<T = Tree> = Result<(), Stop<T>>;

/// Receives each solution, and says whether to go on.
type Visit<'a> = &'a mut dyn FnMut(Tree) -> Flow;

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
