//! Solutions, their count, and the nearest value.

mod solution;

use make24_expr::Formula;
use make24_solver::{Algorithm, Hand, Puzzle, Rational, Solver};
use serde::{Deserialize, Serialize};

pub use self::solution::Solution;
pub(crate) use self::solution::school_lines;
use crate::{Engine, HouseRules, Message, Remark, house};

/// What to find out beside one solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct SolveRequest {
    /// List every distinct solution, simplest first, and count them.
    pub all: bool,
    /// Count the distinct solutions.
    pub count: bool,
    /// Find the value closest to the target.
    pub nearest: bool,
    /// Search in this way, and not in the fastest that applies.
    pub algorithm: Option<Algorithm>,
    /// House rules to add to the puzzle's own. Under any, `nearest` and `algorithm` do not apply,
    /// and with powers, roots or factorials neither do `all` and `count`.
    #[serde(flatten, deserialize_with = "house::read")]
    #[cfg_attr(feature = "typescript", tsify(type = "HouseRules"))]
    pub house: HouseRules,
}

builders! { SolveRequest:
    with_all(all: bool),
    with_count(count: bool),
    with_nearest(nearest: bool),
    with_algorithm(algorithm: Algorithm),
}

/// What a search found. A key that was not asked for is absent, and one that stayed open is null.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SolveReply {
    /// The cards, in the order given.
    pub cards: Hand,
    /// The number to make.
    pub target: Rational,
    /// Whether it can be made, unless that is undecided.
    pub solvable: Option<bool>,
    /// One solution, or all of them.
    pub solutions: Vec<Solution>,
    /// The number of distinct solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Option<usize>>,
    /// The closest that the cards come, if the rules allow any expression.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<Option<Nearest>>,
    /// The limit that stopped the search, or the bounds within which it found nothing.
    #[serde(flatten)]
    pub undecided: Option<Remark>,
}

/// The value closest to the target, which is the target if that is in reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Nearest {
    /// The value.
    pub value: Rational,
    /// A way to make it.
    #[serde(flatten)]
    pub solution: Solution,
}

impl Engine {
    /// Finds a way to make the target, or proves that there is none.
    ///
    /// ```
    /// use make24_api::{Engine, SolveRequest};
    ///
    /// let request = SolveRequest::new().with_all(true);
    /// let reply = Engine::new().solve(&"1 2 3 4".parse()?, &request)?;
    /// assert_eq!(reply.solutions[0].expression().to_string(), "1 * 2 * 3 * 4");
    /// assert_eq!(reply.count.flatten(), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The algorithm that was asked for cannot search this hand, or house rules come with an option
    /// that [does not apply](SolveRequest::house) under them.
    pub fn solve(&self, puzzle: &Puzzle, request: &SolveRequest) -> Result<SolveReply, Message> {
        let puzzle = &*house::added(puzzle, request.house);
        (request.applies_under(puzzle.rules().house())).map_err(|it| self.worded(it))?;
        let (found, undecided) = self.decide(self.search(|solver| request.ask(solver, puzzle)))?;
        let solvable = found.as_ref().map(|found| !found.solutions.is_empty());
        let found = found.unwrap_or_default();
        let solution = |formula| Solution::new(formula, self.detail(|| ()).is_some());
        let nearest = found.nearest.map(|(value, expression)| Nearest {
            value,
            solution: solution(expression),
        });
        Ok(SolveReply {
            cards: puzzle.hand().clone(),
            target: puzzle.target().clone(),
            solvable,
            solutions: found.solutions.into_iter().map(solution).collect(),
            count: (request.all || request.count).then_some(found.count),
            nearest: request.nearest.then_some(nearest),
            undecided,
        })
    }

    /// [`Self::solve`], with the number of distinct solutions.
    pub fn count(&self, puzzle: &Puzzle) -> Result<SolveReply, Message> {
        self.solve(puzzle, &SolveRequest::new().with_count(true))
    }

    /// [`Self::solve`], with the value closest to the target.
    pub fn nearest(&self, puzzle: &Puzzle) -> Result<SolveReply, Message> {
        self.solve(puzzle, &SolveRequest::new().with_nearest(true))
    }
}

#[derive(Default)]
struct Findings {
    solutions: Vec<Formula>,
    count: Option<usize>,
    nearest: Option<(Rational, Formula)>,
}

impl SolveRequest {
    /// Refuses what does not apply under house rules, before any puzzle is looked at.
    #[doc(hidden)]
    pub fn validate(&self) -> Result<(), Message> {
        self.applies_under(self.house)
    }

    fn applies_under(&self, house: HouseRules) -> Result<(), Message> {
        const LISTING: &str = "solutions cannot be listed or counted under house rules with powers, roots or factorials, which allow endless ones";
        let (option, text) = match self {
            _ if house.is_standard() => return Ok(()),
            Self { all: true, .. } if !house.is_finite() => ("all", LISTING),
            Self { count: true, .. } if !house.is_finite() => ("count", LISTING),
            Self { nearest: true, .. } => (
                "nearest",
                "the nearest value is not sought under house rules",
            ),
            _ if self.algorithm.is_some() => (
                "algorithm",
                "house rules have their own search, so no algorithm can be chosen",
            ),
            _ => return Ok(()),
        };
        Err(house::refusal(option, text))
    }

    fn ask(&self, solver: &Solver, puzzle: &Puzzle) -> Result<Findings, Message> {
        let solver = (self.algorithm).map_or(*solver, |it| solver.with_algorithm(it));
        let solutions = match self.all {
            true => solver.formulas(puzzle)?,
            false => Vec::from_iter(solver.formula(puzzle)?),
        };
        let count = match solutions.len() {
            1 if self.count && !self.all => solver.count(puzzle)?,
            count => count,
        };
        let nearest = match solutions.first() {
            _ if !self.nearest => None,
            Some(exact) => Some((puzzle.target().clone(), exact.clone())),
            None => {
                (solver.nearest(puzzle)?).map(|it| (it.value().clone(), it.expression().into()))
            }
        };
        Ok(Findings {
            solutions,
            count: Some(count),
            nearest,
        })
    }
}
