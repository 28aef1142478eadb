#![doc = include_str!("../README.md")]

pub use make24_check::Mistake;
pub use make24_expr::{
    Calculation, Exact, Expr, ExprError, Formula, FormulaStep as Step, Note, Rational, Relation,
    Rounded, Side, Style,
};
pub use make24_solver::{
    Bounds, Extra, ExtraError, Hand, HouseRules, Puzzle, Reached, Rules, Solver, Targets, Undecided,
};

use make24_check::MistakeKind;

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
        matches!(self, Self::Solved(_) | Self::Unsolvable).then(|| self.solution().is_some())
    }
}

/// [`Solver::formula`], with `house` added to the puzzle's own house rules.
#[deprecated(
    since = "0.1.1",
    note = "use `Puzzle::with_house` and `Solver::formula`"
)]
pub fn solve(solver: &Solver<'_>, puzzle: &Puzzle, house: HouseRules) -> Outcome {
    match solver.formula(&puzzle.clone().with_house(house)) {
        Ok(found) => found.map_or(Outcome::Unsolvable, Outcome::Solved),
        Err(Undecided::Bounded(bounds)) => Outcome::NotWithin(bounds),
        Err(reason) => Outcome::Undecided(reason),
    }
}

/// [`Solver::reached`], with `house` added to the rules.
#[deprecated(
    since = "0.1.1",
    note = "use `Rules::with_house` and `Solver::reached`"
)]
pub fn targets(
    solver: &Solver<'_>,
    hand: &Hand,
    rules: Rules,
    house: HouseRules,
    targets: &Targets,
) -> Result<Reached, Undecided> {
    solver.reached(hand, rules.with_house(house), targets)
}

/// [`make24_check::check`], with `house` added to the puzzle's own house rules.
#[deprecated(
    since = "0.1.1",
    note = "use `Puzzle::with_house` and `make24_check::check`"
)]
pub fn check(puzzle: &Puzzle, house: HouseRules, answer: &str) -> Verdict {
    let judged = |house| make24_check::check(&puzzle.clone().with_house(house), answer);
    let verdict = judged(house);
    // Only a game with house rules calls a decimal forbidden, but this function always does.
    match verdict.mistake().map(Mistake::kind) {
        Some(MistakeKind::NumberNotDealt(_)) => Verdict(judged(house.with(Extra::Powers))),
        _ => Verdict(verdict),
    }
}

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict(make24_check::Verdict);

impl Verdict {
    /// Whether the answer solves the puzzle.
    pub fn is_correct(&self) -> bool {
        self.0.is_correct()
    }

    /// The first thing that is wrong, if anything is.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.0.mistake()
    }

    /// The answer as it was read, without any `= 24`; `None` if it could not be read.
    pub fn expression(&self) -> Option<&Formula> {
        self.0.formula()
    }

    /// The value of the [expression](Self::expression), if it has one.
    pub fn value(&self) -> Option<&Exact> {
        self.0.exact()
    }
}
