//! The routes that a person could take from the numbers on the table to the target.

use make24_check::{Pile, Table};
use make24_expr::{Expr, Formula, Step};
use make24_solver::{Hand, Outcome, Puzzle, Rules, Solver, Undecided};

use crate::Position;
use crate::position::step_of;

/// Up to this many numbers, every order of steps is a route of its own.
pub(crate) const ALL_ROUTES: usize = 4;
/// Up to this many, each distinct solution is one route. Past it there are too many to list, and
/// the solver's first solution stands for all.
pub(crate) const ALL_SOLUTIONS: usize = 6;

/// Steps that end at the target, in the order they are taken.
#[derive(Debug)]
pub(crate) struct Route(pub(crate) Vec<Step>);

impl Route {
    pub(crate) fn of(solution: &Expr) -> Self {
        Self(solution.steps().expect("it does not divide by zero"))
    }

    pub(crate) fn has_fraction(&self) -> bool {
        self.0.iter().any(|step| !step.result().is_integer())
    }

    pub(crate) fn has_negative(&self) -> bool {
        self.0.iter().any(|step| step.result().is_negative())
    }
}

/// Routes on from `position` with the four operators in any order, whatever else the house says:
/// none only if there are none, and one without fractions if there is one.
pub(crate) fn routes(solver: &Solver, position: &Position) -> Result<Vec<Route>, Undecided> {
    let (table, mut routes) = (position.table(), Vec::new());
    let rules = table.puzzle().rules();
    if !rules.house().is_standard() {
        let plain = position.remaining().with_rules(rules.without_house());
        return self::routes(solver, &Position::new(plain));
    } else if table.solution().is_some() {
        routes.push(Route(Vec::new()));
    } else if table.piles().len() > ALL_ROUTES {
        return gentlest_solutions(solver, &position.remaining());
    } else if table.is_in_reach(solver)? {
        explore(solver, table, &mut Vec::new(), &mut routes)?;
    }
    Ok(routes)
}

/// How a position can be solved.
pub(crate) enum Ways {
    /// There is at least one.
    Routes(Vec<Route>),
    /// Where the order is fixed or an extra is needed, the search's simplest way stands for all.
    /// This is where it ends.
    House(Position),
    /// It is proved that there is none.
    None,
}

impl Ways {
    pub(crate) fn from(solver: &Solver, position: &Position) -> Result<Self, Undecided> {
        let house = position.puzzle().rules().house();
        if !house.is_in_order() {
            let routes = routes(solver, position)?;
            if !routes.is_empty() {
                return Ok(Self::Routes(routes));
            } else if house.is_standard() {
                return Ok(Self::None);
            }
        }
        Ok(house_way(solver, position)?.map_or(Self::None, Self::House))
    }
}

/// The end of the simplest way on under house rules. It has no fraction unless it must.
fn house_way(solver: &Solver, position: &Position) -> Result<Option<Position>, Undecided> {
    if position.formula().is_some() {
        return Ok(Some(position.clone()));
    }
    let (rest, piles) = (position.remaining(), position.piles().iter());
    let digits = (piles
        .enumerate()
        .map(|(at, it)| u32::from(it.is_card()) << at))
    .sum();
    let follow = |rules: Rules| {
        let formula = solver.formula_on_table(&rest.clone().with_rules(rules), digits)?;
        let slots = Vec::from_iter(position.piles().iter().map(Pile::slot));
        let end = |formula: Formula| {
            let end = position.table().after_written(&slots, &formula.to_string());
            let end = end.ok().filter(|it| it.solution().is_some());
            end.map(Position).ok_or(Undecided::HouseRules)
        };
        formula.map(end).transpose()
    };
    let Some(way) = follow(rest.rules())? else {
        return Ok(None);
    };
    let gentler = match way.has_fraction_since(position) && !way.has_extra_since(position) {
        true => follow(rest.rules().with_fractions(false)).ok().flatten(),
        false => None,
    };
    Ok(Some(
        gentler
            .filter(|it| !it.has_extra_since(position))
            .unwrap_or(way),
    ))
}

/// The solver's solutions under the strictest rules that leave any.
fn gentlest_solutions(solver: &Solver, puzzle: &Puzzle) -> Result<Vec<Route>, Undecided> {
    let mut cards = puzzle.hand().to_vec();
    cards.sort_unstable();
    let hand = Hand::new(cards).expect("it is the same hand");
    let puzzle = Puzzle::new(hand, puzzle.target().clone()).with_rules(puzzle.rules());
    let Some(first) = first_solution(solver, &puzzle)?.as_ref().map(Route::of) else {
        return Ok(Vec::new());
    };
    for tier in puzzle.rules().tiers(puzzle.target()) {
        let stricter = puzzle.clone().with_rules(tier);
        let routes: Vec<_> = if puzzle.hand().len() <= ALL_SOLUTIONS {
            let solutions = solver.solutions(&stricter)?;
            solutions.iter().map(Route::of).collect()
        } else if first.0.iter().all(|step| allows(tier, step)) {
            break;
        } else {
            first_solution(solver, &stricter)?
                .iter()
                .map(Route::of)
                .collect()
        };
        if !routes.is_empty() {
            return Ok(routes);
        }
    }
    Ok(vec![first])
}

fn first_solution(solver: &Solver, puzzle: &Puzzle) -> Result<Option<Expr>, Undecided> {
    match solver.solve(puzzle) {
        Outcome::Solved(solution) => Ok(Some(solution)),
        Outcome::Unsolvable => Ok(None),
        Outcome::Undecided(undecided) => Err(undecided),
    }
}

fn allows(rules: Rules, step: &Step) -> bool {
    rules.step(step.left(), step.op(), step.right()).is_ok()
}

/// Adds every order of steps that goes on from those in `steps`, which have led to `table`.
fn explore(
    solver: &Solver,
    table: &Table,
    steps: &mut Vec<Step>,
    routes: &mut Vec<Route>,
) -> Result<(), Undecided> {
    let is_last = table.piles().len() == 2;
    for step in table.moves() {
        let arrives = table.is_solved_by(&step);
        // Most steps lead nowhere, and the solver sees that far sooner than this walk would.
        if arrives || (!is_last && table.keeps_in_reach(&step, solver)?) {
            steps.push(step_of(&step).clone());
            if !arrives {
                explore(solver, &table.after(&step), steps, routes)?;
            } else if uses_every_result(steps) {
                routes.push(Route(steps.clone()));
            }
            steps.pop();
        }
    }
    Ok(())
}

/// Where cards may be left over, a walk can take a step whose result it never needs.
fn uses_every_result(steps: &[Step]) -> bool {
    let mut needed: Vec<_> = steps.last().map(Step::result).into_iter().collect();
    steps.iter().rev().all(|step| {
        let at = needed.iter().position(|&value| value == step.result());
        needed.extend([step.left(), step.right()]);
        at.map(|at| needed.swap_remove(at)).is_some()
    })
}
