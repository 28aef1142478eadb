//! Judges one expression or equation: first its syntax, then its content, then its result.

use make24_expr::{Expr, ExprErrorKind, NoteKind, Parser, Reading, Relation, Statement};
use make24_rational::Rational;

use crate::content::Judge;
use crate::{Mistake, MistakeKind, Verdict, fractions};

/// Without a `target`, any value will do.
pub(crate) fn verdict(judge: &Judge<'_>, answer: &str, target: Option<&Rational>) -> Verdict {
    let statement = match equation(judge.parser, answer) {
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

/// Reads one expression, or several with `=` between them.
fn equation(parser: Parser<'_>, answer: &str) -> Result<Statement, Mistake> {
    let statement = parser.statement(answer)?;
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
pub(crate) struct Attempt {
    /// The expression, if reading `3/4` as one card has changed it.
    pub(crate) refolded: Option<Expr>,
    pub(crate) outcome: Result<Rational, Mistake>,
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
