//! Solutions, their count, and the nearest value.

use make24_expr::Step;
use make24_solver::{Algorithm, Expr, Hand, Outcome, Puzzle, Rational, Solver, Undecided};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Engine, Message, Remark, Written};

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
    /// The limit that stopped the search.
    #[serde(flatten)]
    pub undecided: Option<Remark>,
}

/// One way to combine the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    expression: Expr,
    has_detail: bool,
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
    /// let mut request = SolveRequest::default();
    /// request.all = true;
    /// let reply = Engine::new().solve(&"1 2 3 4".parse()?, &request)?;
    /// assert_eq!(reply.solutions[0].expression().to_string(), "1 * 2 * 3 * 4");
    /// assert_eq!(reply.count.flatten(), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The algorithm that was asked for cannot search this hand.
    pub fn solve(&self, puzzle: &Puzzle, request: &SolveRequest) -> Result<SolveReply, Message> {
        let (found, undecided) = self.decide(self.search(|solver| request.ask(solver, puzzle)))?;
        let solvable = found.as_ref().map(|found| !found.solutions.is_empty());
        let found = found.unwrap_or_default();
        let solution = |expression| Solution {
            expression,
            has_detail: self.detail(|| ()).is_some(),
        };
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
        let request = SolveRequest {
            count: true,
            ..SolveRequest::default()
        };
        self.solve(puzzle, &request)
    }

    /// [`Self::solve`], with the value closest to the target.
    pub fn nearest(&self, puzzle: &Puzzle) -> Result<SolveReply, Message> {
        let request = SolveRequest {
            nearest: true,
            ..SolveRequest::default()
        };
        self.solve(puzzle, &request)
    }
}

#[derive(Default)]
struct Findings {
    solutions: Vec<Expr>,
    count: Option<usize>,
    nearest: Option<(Rational, Expr)>,
}

impl SolveRequest {
    fn ask(&self, solver: &Solver, puzzle: &Puzzle) -> Result<Findings, Undecided> {
        let solver = (self.algorithm).map_or(*solver, |it| solver.with_algorithm(it));
        let solutions = if self.all {
            solver.solutions(puzzle)?
        } else {
            match solver.solve(puzzle) {
                Outcome::Solved(solution) => vec![solution],
                Outcome::Unsolvable => Vec::new(),
                Outcome::Undecided(why) => return Err(why),
            }
        };
        let count = match solutions.len() {
            1 if self.count && !self.all => solver.count(puzzle)?,
            count => count,
        };
        let nearest = match solutions.first() {
            _ if !self.nearest => None,
            Some(exact) => Some((puzzle.target().clone(), exact.clone())),
            None => {
                (solver.nearest(puzzle)?).map(|it| (it.value().clone(), it.expression().clone()))
            }
        };
        Ok(Findings {
            solutions,
            count: Some(count),
            nearest,
        })
    }
}

impl Solution {
    /// The expression over the cards.
    pub fn expression(&self) -> &Expr {
        &self.expression
    }

    /// Its steps, which are worked out only when they are wanted.
    pub fn steps(&self) -> Vec<Step> {
        (self.expression.steps()).expect("the solver never divides by zero")
    }
}

/// One way to combine the cards.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename = "Solution")]
struct Serialized<'a> {
    /// In ASCII: `8 / (3 - 8 / 3)`.
    expression: &'a Expr,
    /// Each such as `8 / 3 = 8/3`.
    steps: Vec<Step>,
    /// The same, ready to be drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Written>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Serialized {
            expression: &self.expression,
            steps: self.steps(),
            detail: self.has_detail.then(|| Written::from(&self.expression)),
        }
        .serialize(serializer)
    }
}
