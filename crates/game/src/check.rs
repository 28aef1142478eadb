//! Judges an answer: first its syntax, then its content, then its result.

mod content;
mod extract;
mod fractions;
mod markup;
mod mistake;

use make24_expr::{Expr, ExprErrorKind, NoteKind, Parser, Reading, Relation, Statement};
use make24_rational::Rational;
use make24_solver::{Puzzle, parse_card};

use crate::{Position, working};
use content::Judge;
pub use extract::extract_answer;
pub use mistake::{Class, Mistake, MistakeKind};

/// Judges an answer to a puzzle, exactly and under the puzzle's rules.
///
/// The answer may be in any notation that `make24-expr` reads. It may use card letters, write a
/// fraction card as `3/4`, and have `= 24` or other true working on either side.
///
/// ```
/// use make24_game::check;
/// use make24_solver::Puzzle;
///
/// let puzzle = Puzzle::new("4 7 8 8".parse()?, 24);
/// assert!(check(&puzzle, "(7 − 8÷8) × 4 = 24").is_correct());
///
/// let verdict = check(&puzzle, "(7 - 4) * 8");
/// let mistake = verdict.mistake().unwrap();
/// assert_eq!(mistake.code(), "card_unused");
/// assert_eq!(mistake.to_string(), "use every card: 8 is left over");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(puzzle: &Puzzle, answer: &str) -> Verdict {
    let judge = Judge::new(puzzle, !puzzle.rules().allows_any_subset());
    let verdict = verdict(&judge, answer, Some(puzzle.target()));
    match verdict.mistake().map(Mistake::class) {
        None | Some(Class::Result) => verdict,
        Some(_) => separate_steps(puzzle, answer).map_or(verdict, Verdict::unread),
    }
}

/// Reads a part of an answer: an expression over some of the cards, with any value.
///
/// Everything else is judged as by [`check`]. In the expression, each card is one number.
pub fn check_part(puzzle: &Puzzle, text: &str) -> Result<Expr, Mistake> {
    let verdict = verdict(&Judge::new(puzzle, false), text, None);
    match verdict.mistake {
        Some(mistake) => Err(mistake),
        None => Ok(verdict
            .expression
            .expect("only a mistake leaves no expression")),
    }
}

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    expression: Option<Expr>,
    value: Option<Rational>,
    mistake: Option<Mistake>,
}

impl Verdict {
    /// Whether the answer solves the puzzle.
    pub fn is_correct(&self) -> bool {
        self.mistake.is_none()
    }

    /// The first thing that is wrong, if anything is.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// The answer as it was read, without any `= 24`; `None` if it could not be read.
    pub fn expression(&self) -> Option<&Expr> {
        self.expression.as_ref()
    }

    /// The value of the [expression](Self::expression), unless that divides by zero.
    pub fn value(&self) -> Option<&Rational> {
        self.value.as_ref()
    }

    fn unread(mistake: Mistake) -> Self {
        Self {
            expression: None,
            value: None,
            mistake: Some(mistake),
        }
    }
}

fn verdict(judge: &Judge<'_>, answer: &str, target: Option<&Rational>) -> Verdict {
    let statement = match equation(answer) {
        Ok(statement) => statement,
        Err(mistake) => {
            return Verdict::unread(mistake);
        }
    };
    let sides = statement.sides();
    let (index, Attempt { refolded, outcome }) = best_attempt(judge, answer, sides);
    let (value, mistake) = match outcome {
        Ok(value) => {
            let mistake = result(sides, index, &value, target).err();
            (Some(value), mistake)
        }
        Err(mistake) => (sides[index].expression().eval().ok(), Some(mistake)),
    };
    let expression = refolded.or_else(|| {
        statement
            .into_sides()
            .nth(index)
            .map(Reading::into_expression)
    });
    Verdict {
        expression,
        value,
        mistake,
    }
}

/// The mistake in an answer that solves the puzzle step by step, with the steps joined up.
fn separate_steps(puzzle: &Puzzle, answer: &str) -> Option<Mistake> {
    if !working::has_several_equations(answer) {
        return None;
    }
    let end = working::follow(&Position::new(puzzle.clone()), answer)?;
    // Where cards may be left out, one of them may be the target whatever the steps make.
    let joined = end.solution().filter(|joined| joined.terms().len() > 1)?;
    let mistake = Mistake::at(MistakeKind::SeparateSteps, 0..answer.len());
    Some(mistake.with_suggestion(joined.to_string()))
}

/// Reads one expression, or several with `=` between them.
fn equation(answer: &str) -> Result<Statement, Mistake> {
    let card_letter = |word: &str| parse_card(word).ok();
    let statement = Parser::new().with_names(&card_letter).statement(answer)?;
    match statement
        .relations()
        .iter()
        .find(|(relation, _)| *relation != Relation::Equal)
    {
        Some((_, span)) => Err(Mistake::at(
            MistakeKind::Syntax(ExprErrorKind::UnexpectedRelation),
            span.clone(),
        )),
        None => Ok(statement),
    }
}

/// One side of the equation, taken as the answer.
struct Attempt {
    /// The expression, if reading `3/4` as one card has changed it.
    refolded: Option<Expr>,
    outcome: Result<Rational, Mistake>,
}

/// Finds the side that is the answer. Working runs from it or towards it, so it is the first or the
/// last one that is more than a number; if neither will do, the longer is taken to be meant.
fn best_attempt(judge: &Judge<'_>, answer: &str, sides: &[Reading]) -> (usize, Attempt) {
    let len = |index: usize| sides[index].expression().terms().len();
    let first = (0..sides.len()).find(|&index| len(index) > 1).unwrap_or(0);
    let last = (0..sides.len()).rfind(|&index| len(index) > 1).unwrap_or(0);

    let from_first = attempt(judge, answer, &sides[first]);
    if from_first.outcome.is_err() && last != first {
        let from_last = attempt(judge, answer, &sides[last]);
        if from_last.outcome.is_ok() || len(last) > len(first) {
            return (last, from_last);
        }
    }
    (first, from_first)
}

fn attempt(judge: &Judge<'_>, answer: &str, side: &Reading) -> Attempt {
    if let Some(plus) = side
        .notes()
        .iter()
        .find(|note| *note.kind() == NoteKind::PlusSign)
    {
        let outcome = Err(Mistake::at(MistakeKind::ForbiddenSign, plus.span()));
        return Attempt {
            refolded: None,
            outcome,
        };
    }
    fractions::best_reading(judge, answer, side).unwrap_or_else(|| Attempt {
        refolded: None,
        outcome: judge.value(side.expression().terms(), side.term_spans()),
    })
}

/// Compares the value of the side at `index` with the target, and with what the other sides claim.
fn result(
    sides: &[Reading],
    index: usize,
    value: &Rational,
    target: Option<&Rational>,
) -> Result<(), Mistake> {
    if let Some(target) = target.filter(|&target| target != value) {
        let kind = MistakeKind::WrongValue {
            value: value.clone(),
            target: target.clone(),
        };
        return Err(Mistake::new(kind));
    }
    for side in sides[..index].iter().chain(&sides[index + 1..]) {
        let claimed = side.eval()?;
        if claimed != *value {
            let kind = MistakeKind::FalseEquation {
                value: value.clone(),
                claimed,
            };
            return Err(Mistake::at(kind, side.span()));
        }
    }
    Ok(())
}
