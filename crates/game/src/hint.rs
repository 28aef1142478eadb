//! Hints that give away a little at a time.

mod lead;

use std::fmt;

use make24_expr::Style::School;
use make24_expr::{Expr, Formula, FormulaStep, Step};
use make24_solver::{Solver, Undecided};

pub(crate) use self::lead::Lead;
use crate::position::{is_plain, step_of};
use crate::{Idea, Position, TableMove};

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
/// The solver reached one of its limits or, under house rules, found no solution of the whole hand
/// within its bounds.
pub fn hint(solver: &Solver, position: &Position, level: HintLevel) -> Result<Hint, Undecided> {
    Ok(Lead::from(solver, position, None)?.hint(level))
}

/// A [`hint`] and, from the second level on, the idea of the way that it is about.
///
/// ```
/// use make24_game::{HintLevel, Position, Solver, hint_with_idea};
///
/// let start = Position::new("1 4 6 8".parse()?);
/// let (_, idea) = hint_with_idea(&Solver::new(), &start, HintLevel::LastStep)?;
/// assert!(idea.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`hint`].
pub fn hint_with_idea(
    solver: &Solver,
    position: &Position,
    level: HintLevel,
) -> Result<(Hint, Option<Idea>), Undecided> {
    let lead = Lead::from(solver, position, None)?;
    Ok((
        lead.hint(level),
        lead.idea(None).filter(|_| level > HintLevel::Outlook),
    ))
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
    /// One that only house rules give, or whose steps have an extra. [`Hint::code`], [`Hint::steps`],
    /// [`Hint::formula`] and [`Hint::undos`] read it, as they do the others.
    House(HouseHint),
}

/// What is inside [`Hint::House`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseHint {
    code: &'static str,
    /// It is about the moves that lead here, after the first `from`.
    pub(crate) end: Position,
    pub(crate) from: usize,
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
    /// A stable name, such as `dead_end`. House rules add `needs_extra`, at the first level, and
    /// `no_way_found`, which stands for a dead end that cannot be proved.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Solvable { .. } => "solvable",
            Self::LastStep(_) => "last_step",
            Self::FirstStep(_) => "first_step",
            Self::Solution { .. } => "solution",
            Self::Unsolvable => "unsolvable",
            Self::DeadEnd { .. } => "dead_end",
            Self::Solved => "solved",
            Self::House(hint) => hint.code,
        }
    }

    /// Whether the target can be made without taking anything back.
    pub fn is_on_the_way(&self) -> bool {
        *self != Self::Unsolvable && self.undos().is_none()
    }

    /// The steps that it names: the one to aim for, to take or to take back, or all that remain.
    pub fn steps(&self) -> Vec<FormulaStep> {
        match self {
            Self::LastStep(step) | Self::FirstStep(step) => vec![step.clone().into()],
            Self::DeadEnd { take_back, .. } => vec![take_back.clone().into()],
            Self::Solution { steps, .. } => steps.iter().cloned().map(Into::into).collect(),
            Self::House(hint) => hint.named().iter().map(TableMove::step).cloned().collect(),
            Self::Solvable { .. } | Self::Unsolvable | Self::Solved => Vec::new(),
        }
    }

    /// The whole solution, if it gives that.
    pub fn formula(&self) -> Option<Formula> {
        match self {
            Self::Solution { expression, .. } => Some(expression.into()),
            Self::House(hint) if hint.code == "solution" => hint.end.formula().cloned(),
            _ => None,
        }
    }

    /// How many steps it says to undo, if any.
    pub fn undos(&self) -> Option<usize> {
        match self {
            Self::DeadEnd { undos, .. } => Some(*undos),
            Self::House(hint) if matches!(hint.code, "dead_end" | "no_way_found") => {
                Some(hint.moves().len())
            }
            _ => None,
        }
    }

    /// The hint of this code about the moves that lead to `end`, after the first `from`.
    pub(crate) fn along(code: &str, end: Position, from: usize) -> Option<Self> {
        const CODES: [&str; 7] = [
            "solvable",
            "needs_extra",
            "last_step",
            "first_step",
            "solution",
            "dead_end",
            "no_way_found",
        ];
        let code = match code {
            "unsolvable" => return Some(Self::Unsolvable),
            "solved" => return Some(Self::Solved),
            _ => CODES.into_iter().find(|&it| it == code)?,
        };
        end.table().taken().get(from)?;
        let hint = HouseHint { code, end, from };
        let plain = |step: &TableMove| is_plain(step).then(|| step_of(step).clone());
        let steps = hint.named().iter().map(plain).collect::<Option<Vec<_>>>();
        Some(match (code, steps, hint.end.solution()) {
            ("solvable", ..) => Self::Solvable {
                needs_fraction: hint.moves().iter().any(|it| !it.result().is_integer()),
            },
            ("last_step", Some(mut steps), _) => Self::LastStep(steps.pop()?),
            ("first_step", Some(mut steps), _) => Self::FirstStep(steps.pop()?),
            ("solution", Some(steps), Some(expression)) => Self::Solution {
                steps,
                expression: expression.clone(),
            },
            ("dead_end", Some(mut steps), _) => Self::DeadEnd {
                take_back: steps.pop()?,
                undos: hint.moves().len(),
            },
            _ => Self::House(hint),
        })
    }
}

impl HouseHint {
    fn moves(&self) -> &[TableMove] {
        &self.end.table().taken()[self.from..]
    }

    fn named(&self) -> &[TableMove] {
        let moves = self.moves();
        match self.code {
            "solution" => moves,
            "last_step" => &moves[moves.len() - 1..],
            "first_step" | "dead_end" | "no_way_found" => &moves[..1],
            _ => &[],
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let steps = self.steps();
        let lines = Vec::from_iter(steps.iter().map(|it| it.display(School).to_string()));
        let lines = lines.join(", then ");
        let later = match self.undos() {
            None | Some(0 | 1) => String::new(),
            Some(2) => " and the step after it".into(),
            Some(undos) => format!(" and the {} steps after it", undos - 1),
        };
        if let Some(formula) = self.formula() {
            return write!(f, "{lines}. In one line: {}.", formula.display(School));
        }
        match self.code() {
            "solvable"
                if *self
                    == (Self::Solvable {
                        needs_fraction: true,
                    }) =>
            {
                f.write_str("It can be done, but you will need a fraction.")
            }
            "solvable" => f.write_str("It can be done, with whole numbers all the way."),
            "needs_extra" => f.write_str("It can be done, but the four operators are not enough."),
            "last_step" => write!(f, "Aim for {}.", steps[0].question(School)),
            "first_step" => write!(f, "Start with {lines}."),
            "dead_end" => write!(f, "This is a dead end. Take back {lines}{later}."),
            "no_way_found" => write!(
                f,
                "No way on was found, though there may be one. There is a way if you take back {lines}{later}."
            ),
            "unsolvable" => f.write_str("This hand has no solution."),
            _ => f.write_str("The target is on the table already."),
        }
    }
}
