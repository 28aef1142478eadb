//! The questions put to the search.

use make24_expr::extended::{self, Item};
use make24_rational::Rational;
use make24_solver::{Hand, Puzzle, Rules, Solver, Targets, Undecided};

use crate::check::is_legal;
use crate::exact::Quota;
use crate::formula::evaluate;
use crate::search::HouseSearch;
use crate::{Bounds, Formula, HouseRules};

/// The answer to a puzzle under house rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This formula makes the target.
    Solved(Formula),
    /// Every formula was ruled out. That can be done only without powers, roots and factorials.
    Unsolvable,
    /// No formula within these bounds makes the target, but one beyond them may.
    NotWithin(Bounds),
    /// The search stopped at one of the solver's limits.
    Undecided(Undecided),
}

impl Outcome {
    /// The solution, if one was found.
    pub fn solution(&self) -> Option<&Formula> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// Whether the puzzle can be solved, or `None` if that is not known.
    pub fn solvable(&self) -> Option<bool> {
        match self {
            Self::Solved(_) => Some(true),
            Self::Unsolvable => Some(false),
            Self::NotWithin(_) | Self::Undecided(_) => None,
        }
    }
}

/// Finds a solution with the fewest extras, within the time and memory that `solver` is given.
///
/// Each joint, point, sign, power, root and factorial counts as one, so a hand that needs none gets
/// none. Once there is a solution, the search for one with fewer goes on for a second or two at
/// most, and if a limit ends that, the best so far is the answer.
///
/// ```
/// use make24_extras::{HouseRules, Outcome, Puzzle, Solver, solve};
///
/// let puzzle = Puzzle::new("1 1 1 1".parse()?, 24);
/// let outcome = solve(&Solver::new(), &puzzle, "powers,factorials".parse()?);
/// assert_eq!(outcome.solution().unwrap().to_string(), "(1 + 1 + 1 + 1)!");
/// assert_eq!(solve(&Solver::new(), &puzzle, "joining".parse()?), Outcome::Unsolvable);
///
/// let carriage = Puzzle::new("1 1 9 9".parse()?, 10);
/// let outcome = solve(&Solver::new(), &carriage, HouseRules::default().with_in_order(true));
/// assert_eq!(outcome.solution().unwrap().to_string(), "(1 + 1 / 9) * 9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(solver: &Solver<'_>, puzzle: &Puzzle, house: HouseRules) -> Outcome {
    // The four-operator solver settles much sooner whether any extra is needed.
    if !house.is_in_order() {
        match solver.solve(puzzle) {
            make24_solver::Outcome::Solved(expr) => return Outcome::Solved((&expr).into()),
            make24_solver::Outcome::Undecided(reason) => return Outcome::Undecided(reason),
            make24_solver::Outcome::Unsolvable if house.is_standard() => {
                return Outcome::Unsolvable;
            }
            make24_solver::Outcome::Unsolvable => {}
        }
    }
    let mut search = HouseSearch::new(
        solver,
        puzzle.hand(),
        puzzle.rules(),
        house,
        puzzle.target(),
    );
    match search.simplest(puzzle.target(), u32::from(!house.is_in_order())) {
        Ok(Some(items)) => Outcome::Solved(tidied(items, puzzle.rules())),
        Ok(None) => search
            .bounds()
            .map_or(Outcome::Unsolvable, Outcome::NotWithin),
        Err(reason) => Outcome::Undecided(reason),
    }
}

/// Drops the brackets of `1 + (2 + 3)`, unless a new step would break a rule or have no exact value.
fn tidied(items: Vec<Item>, rules: Rules) -> Formula {
    let tidy = extended::regroup(&items);
    let mut keeps_rules = true;
    let value = evaluate(&tidy, &[], &mut Quota::full(), &mut |_, _, result| {
        keeps_rules &= is_legal(rules, result);
    });
    let items = if value.is_ok() && keeps_rules {
        tidy
    } else {
        items
    };
    Formula { items }
}

/// The whole numbers that a hand was found to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// In ascending order.
    pub targets: Vec<Rational>,
    /// The bounds of the search, beyond which other targets may be in reach. If it had none, the
    /// others are proved to be out of reach.
    pub bounds: Option<Bounds>,
}

/// Which of `targets` a hand can make.
///
/// A range of up to 10,000 costs a search for each target, and these share their work. Otherwise
/// every value is listed, which with all the extras is practical for four cards.
///
/// ```
/// use make24_extras::{Rules, Solver, Targets, targets};
///
/// let (fours, house) = ("4 4 4 4".parse()?, "joining,decimals,powers,roots,factorials".parse()?);
/// let reached = targets(&Solver::new(), &fours, Rules::default(), house, &Targets::range(0..=72)?)?;
/// assert_eq!(reached.targets.len(), 73);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the search stops at one of the solver's limits.
pub fn targets(
    solver: &Solver<'_>,
    hand: &Hand,
    rules: Rules,
    house: HouseRules,
    targets: &Targets,
) -> Result<Reached, Undecided> {
    const MOST_SOUGHT: u64 = 10_000;
    if house.is_standard() {
        let targets = solver.targets(hand, rules, targets)?;
        return Ok(Reached {
            targets,
            bounds: None,
        });
    }
    let range = targets.as_range();
    let ends = range.iter().flat_map(|range| [range.start(), range.end()]);
    let largest = ends.map(|end| end.unsigned_abs()).max().unwrap_or(0);
    let mut search = HouseSearch::new(solver, hand, rules, house, &largest.into());
    let mut reached = match range {
        Some(range) if range.end().abs_diff(*range.start()) <= MOST_SOUGHT => {
            search.reachable(range.map(Rational::from).collect())?
        }
        Some(range) => {
            search.wholes(&|whole| whole.to_i64().is_some_and(|whole| range.contains(&whole)))?
        }
        None => search.wholes(&|whole| !whole.is_negative())?,
    };
    reached.sort_unstable();
    reached.dedup();
    Ok(Reached {
        targets: reached,
        bounds: search.bounds(),
    })
}
