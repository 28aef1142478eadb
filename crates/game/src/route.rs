//! The routes that a person could take from the numbers on the table to the target.

use make24_expr::{Op, Step};
use make24_rational::Rational;
use make24_solver::{Algorithm, Outcome, Puzzle, Rules, Solver, Undecided};

use crate::position::{steps_of, with_cards};

/// Up to this many numbers, every order of steps is a route of its own.
pub(crate) const ALL_ROUTES: usize = 4;
/// Up to this many, each distinct solution is one route. Past it there are too many to list, and
/// the solver's first solution stands for all.
pub(crate) const ALL_SOLUTIONS: usize = 6;

/// Steps that end at the target, in the order they are taken.
#[derive(Debug)]
pub(crate) struct Route(pub(crate) Vec<Step>);

impl Route {
    pub(crate) fn has_fraction(&self) -> bool {
        self.0.iter().any(|step| !step.result().is_integer())
    }

    pub(crate) fn has_negative(&self) -> bool {
        self.0.iter().any(|step| step.result().is_negative())
    }
}

/// Routes through `puzzle`: none only if it is unsolvable, and one without fractions if there is one.
pub(crate) fn routes(solver: &Solver, puzzle: &Puzzle) -> Result<Vec<Route>, Undecided> {
    let cards = puzzle.hand();
    if cards.contains(puzzle.target()) && (cards.len() == 1 || puzzle.rules().allows_any_subset()) {
        return Ok(vec![Route(Vec::new())]);
    }
    if cards.len() > ALL_ROUTES {
        return gentlest_solutions(solver, puzzle);
    }
    let mut explorer = Explorer {
        solver,
        puzzle,
        steps: Vec::new(),
        routes: Vec::new(),
    };
    // Sorted, so that the order in which the cards lie decides no tie.
    let mut numbers = cards.to_vec();
    numbers.sort();
    explorer.extend(&numbers)?;
    Ok(explorer.routes)
}

/// The solver's solutions under the strictest rules that leave any.
fn gentlest_solutions(solver: &Solver, puzzle: &Puzzle) -> Result<Vec<Route>, Undecided> {
    let mut cards = puzzle.hand().to_vec();
    cards.sort();
    let puzzle = with_cards(puzzle, cards);
    let Some(first) = first_solution(solver, &puzzle)? else {
        return Ok(Vec::new());
    };
    for tier in puzzle.rules().tiers(puzzle.target()) {
        let stricter = puzzle.clone().with_rules(tier);
        let routes: Vec<_> = if puzzle.hand().len() <= ALL_SOLUTIONS {
            let solutions = solver.solutions(&stricter)?;
            solutions.iter().map(steps_of).map(Route).collect()
        } else if first.0.iter().all(|step| allows(tier, step)) {
            break;
        } else {
            first_solution(solver, &stricter)?.into_iter().collect()
        };
        if !routes.is_empty() {
            return Ok(routes);
        }
    }
    Ok(vec![first])
}

fn first_solution(solver: &Solver, puzzle: &Puzzle) -> Result<Option<Route>, Undecided> {
    match solver.solve(puzzle) {
        Outcome::Solved(solution) => Ok(Some(Route(steps_of(&solution)))),
        Outcome::Unsolvable => Ok(None),
        Outcome::Undecided(undecided) => Err(undecided),
    }
}

fn allows(rules: Rules, step: &Step) -> bool {
    rules.step(step.left(), step.op(), step.right()).is_ok()
}

/// A depth-first walk over every order of steps.
struct Explorer<'a> {
    solver: &'a Solver<'a>,
    puzzle: &'a Puzzle,
    steps: Vec<Step>,
    routes: Vec<Route>,
}

impl Explorer<'_> {
    /// Tries every step on `numbers`, which are in ascending order.
    fn extend(&mut self, numbers: &[Rational]) -> Result<(), Undecided> {
        // Most steps lead nowhere, and the solver sees that far sooner than this walk would.
        if numbers.len() > 2 {
            let rest = with_cards(self.puzzle, numbers.iter().cloned());
            // Three numbers are too few to repay the tables of the usual search.
            let solver = match numbers.len() {
                3 => self.solver.with_algorithm(Algorithm::Recursive),
                _ => *self.solver,
            };
            if !solver.is_solvable(&rest)? {
                return Ok(());
            }
        }
        for high in 1..numbers.len() {
            for low in 0..high {
                let repeats_low = low > 0 && numbers[low - 1] == numbers[low];
                let repeats_high = high > low + 1 && numbers[high - 1] == numbers[high];
                if !repeats_low && !repeats_high {
                    self.combine(numbers, high, low)?;
                }
            }
        }
        Ok(())
    }

    fn combine(&mut self, numbers: &[Rational], high: usize, low: usize) -> Result<(), Undecided> {
        let (a, b) = (&numbers[high], &numbers[low]);
        let forwards = Op::BASIC.map(|op| (a, op, b));
        let backwards = [(b, Op::Sub, a), (b, Op::Div, a)];
        let backwards = backwards.into_iter().filter(|_| a != b);
        let rules = self.puzzle.rules();
        let is_last = numbers.len() == 2;
        for (left, op, right) in forwards.into_iter().chain(backwards) {
            let Ok(result) = rules.step(left, op, right) else {
                continue;
            };
            let arrives = result == *self.puzzle.target() && (is_last || rules.allows_any_subset());
            if is_last && !arrives {
                continue;
            }
            self.steps
                .extend(Step::new(left.clone(), op, right.clone()));
            if !arrives {
                let mut rest = numbers.to_vec();
                rest.remove(high);
                rest[low] = result;
                rest.sort();
                self.extend(&rest)?;
            } else if uses_every_result(&self.steps) {
                self.routes.push(Route(self.steps.clone()));
            }
            self.steps.pop();
        }
        Ok(())
    }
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
