//! Hints that give away a little at a time.

use std::fmt;

use make24_expr::Style::School;
use make24_expr::{Expr, Step};
use make24_solver::{Solver, Undecided};

use crate::Position;
use crate::rating::model::easiest;
use crate::route::routes;

/// A hint towards the solution that a person would find most easily from `position`.
///
/// At a dead end, and for a puzzle that is solved or has no solution, every level says so.
///
/// ```
/// use make24_game::{HintLevel, Position, hint};
/// use make24_solver::{Puzzle, Solver};
///
/// let start = Position::new(Puzzle::new("3 3 8 8".parse()?, 24));
/// let first = hint(&Solver::new(), &start, HintLevel::FirstStep)?;
/// assert_eq!(first.to_string(), "Start with 8 ÷ 3 = 8/3.");
///
/// let astray = hint(&Solver::new(), &start.after("8 * 3")?, HintLevel::FirstStep)?;
/// assert_eq!(astray.to_string(), "This is a dead end. Take back 8 × 3 = 24.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The solver reached one of its limits, or the puzzle has house rules.
pub fn hint(solver: &Solver, position: &Position, level: HintLevel) -> Result<Hint, Undecided> {
    let routes = routes(solver, position)?;
    let Some(route) = easiest(position, &routes) else {
        return way_back(solver, position);
    };
    let solved = position.follow_tidily(&route.0);
    let to_come = solved.steps().skip(position.steps().len());
    let steps: Vec<Step> = to_come.cloned().collect();
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else {
        return Ok(Hint::Solved);
    };
    Ok(match level {
        HintLevel::Outlook => Hint::Solvable {
            needs_fraction: route.has_fraction(),
        },
        HintLevel::LastStep => Hint::LastStep(last.clone()),
        HintLevel::FirstStep => Hint::FirstStep(first.clone()),
        HintLevel::Solution => Hint::Solution {
            steps,
            expression: solved.solution().expect("a route ends solved").clone(),
        },
    })
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HintLevel {
    /// Whether it can be done, and whether that takes a fraction.
    Outlook = 1,
    /// The step to aim for.
    LastStep = 2,
    /// The step to take now.
    FirstStep = 3,
    /// Every step, and the single expression.
    Solution = 4,
}

/// What a hint says. `Display` words it in English, as whole sentences on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The target can still be made.
    Solvable {
        /// Whether every way from here passes through a fraction.
        needs_fraction: bool,
    },
    /// The step that makes the target.
    LastStep(Step),
    /// The step to take now.
    FirstStep(Step),
    /// The whole way.
    Solution {
        /// The steps that remain.
        steps: Vec<Step>,
        /// The solution over the cards as dealt, with the steps already taken.
        expression: Expr,
    },
    /// The puzzle had no solution from the start.
    Unsolvable,
    /// The puzzle has a solution, but not from here.
    DeadEnd {
        /// The step that went wrong.
        take_back: Step,
        /// How many steps to undo: that one, and any that came after it.
        undos: usize,
    },
    /// The target is on the table already.
    Solved,
}

impl HintLevel {
    /// All four, gentlest first.
    pub const ALL: [Self; 4] = [
        Self::Outlook,
        Self::LastStep,
        Self::FirstStep,
        Self::Solution,
    ];

    /// The level with this number, from 1 to 4.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// 1, 2, 3 or 4.
    pub fn number(self) -> u8 {
        self as u8
    }
}

impl Hint {
    /// A stable name, such as `dead_end`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Solvable { .. } => "solvable",
            Self::LastStep(_) => "last_step",
            Self::FirstStep(_) => "first_step",
            Self::Solution { .. } => "solution",
            Self::Unsolvable => "unsolvable",
            Self::DeadEnd { .. } => "dead_end",
            Self::Solved => "solved",
        }
    }

    /// Whether the target can be made without taking anything back.
    pub fn is_on_the_way(&self) -> bool {
        !matches!(self, Self::Unsolvable | Self::DeadEnd { .. })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Solvable { needs_fraction } => f.write_str(if *needs_fraction {
                "It can be done, but you will need a fraction."
            } else {
                "It can be done, with whole numbers all the way."
            }),
            Self::LastStep(step) => write!(f, "Aim for {}.", step.question(School)),
            Self::FirstStep(step) => write!(f, "Start with {}.", step.display(School)),
            Self::Solution { steps, expression } => {
                let lines = steps.iter().map(|it| it.display(School).to_string());
                let steps = Vec::from_iter(lines);
                let (steps, expression) = (steps.join(", then "), expression.display(School));
                write!(f, "{steps}. In one line: {expression}.")
            }
            Self::Unsolvable => f.write_str("This hand has no solution."),
            Self::DeadEnd { take_back, undos } => {
                let step = take_back.display(School);
                write!(f, "This is a dead end. Take back {step}")?;
                match undos {
                    0 | 1 => f.write_str("."),
                    2 => f.write_str(" and the step after it."),
                    _ => write!(f, " and the {} steps after it.", undos - 1),
                }
            }
            Self::Solved => f.write_str("The target is on the table already."),
        }
    }
}

/// Undoes steps from an unsolvable position until it becomes solvable.
fn way_back(solver: &Solver, position: &Position) -> Result<Hint, Undecided> {
    let mut earlier = position.undo();
    for (step, undos) in position.steps().rev().zip(1..) {
        let before = earlier.expect("each step can be undone");
        if before.table().is_in_reach(solver)? {
            let take_back = step.clone();
            return Ok(Hint::DeadEnd { take_back, undos });
        }
        earlier = before.undo();
    }
    Ok(Hint::Unsolvable)
}
