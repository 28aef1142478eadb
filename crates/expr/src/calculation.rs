//! What a calculator does with one line of text.

use std::cmp::Ordering;

use crate::extended::{self, Grammar, Quota, Sides, bits, evaluate};
use crate::{Exact, ExprError, Formula, FormulaStep, Note, NoteKind, Parser, Rational, Relation};

/// A text, read and worked out: one formula, or several with `=`, `<` and the like between them.
///
/// ```
/// use make24_expr::Calculation;
///
/// let first = Calculation::new("√(3² − 1)", None)?;
/// let (steps, _) = first.steps();
/// assert_eq!(steps[2].to_string(), "sqrt(8) = 2 * sqrt(2)");
///
/// let last = first.sides()[0].value();
/// assert!(Calculation::new("2.8 < ans < 2.9", Some(last))?.holds());
///
/// let error = Calculation::new("1 + 9^9^9", None).unwrap_err();
/// assert_eq!((error.code(), error.span()), ("too_large", 5..6));
/// # Ok::<(), make24_expr::ExprError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Calculation {
    sides: Vec<Side>,
    comparisons: Vec<(Relation, Ordering)>,
}

/// One formula of a [`Calculation`], with its value.
#[derive(Clone, Debug)]
pub struct Side {
    formula: Formula,
    value: Exact,
    notes: Vec<Note>,
    other_reading: Option<(String, Option<Exact>)>,
}

impl Calculation {
    /// The word that stands for the last result, in either case.
    pub const LAST_RESULT: &str = "ans";

    /// Reads and works out `text`, in which `ans` stands for `last`.
    ///
    /// # Errors
    ///
    /// If the text cannot be read, or has no value within [`Exact::MAX_DIGITS`].
    pub fn new(text: &str, last: Option<&Exact>) -> Result<Self, ExprError> {
        let read = with_last(last, &|parser| parser.sides(text, Grammar::CALCULATOR))?;
        Self::of(text, read, last)
    }

    /// The same for reverse Polish notation: numbers, operators, `neg`, `^`, `sqrt`, `root` and `!`,
    /// with white space between them.
    ///
    /// # Errors
    ///
    /// As for [`Calculation::new`].
    pub fn from_rpn(text: &str, last: Option<&Exact>) -> Result<Self, ExprError> {
        let read = with_last(last, &|parser| {
            Ok(smallvec::smallvec![
                parser.rpn_side(text, Grammar::CALCULATOR)?
            ])
        })?;
        Self::of(text, read, last)
    }

    /// The formulas, from left to right. There is at least one.
    pub fn sides(&self) -> &[Side] {
        &self.sides
    }

    /// For each side but the last, the relation claimed with the next, and how the two do compare.
    pub fn comparisons(&self) -> &[(Relation, Ordering)] {
        &self.comparisons
    }

    /// Whether every claim is true, as it is when there is none.
    pub fn holds(&self) -> bool {
        (self.comparisons.iter())
            .all(|&(claim, order)| claim.holds(&(order as i8).into(), &Rational::ZERO))
    }

    /// The steps of every side, until their results hold about a million digits, and the number of
    /// further steps. The working of a long product grows with the square of its length, so those
    /// are counted and not kept.
    pub fn steps(&self) -> (Vec<FormulaStep>, usize) {
        const MOST_BITS: u64 = 4_000_000;
        let (mut steps, mut omitted, mut size) = (Vec::new(), 0, 0);
        for Side { formula, .. } in &self.sides {
            let mut keep = |step: FormulaStep| {
                let result = step.result();
                if size <= MOST_BITS {
                    size += bits(result.radicand()) * if result.is_integer() { 1 } else { 2 };
                }
                match size <= MOST_BITS {
                    true => steps.push(step),
                    false => omitted += 1,
                }
            };
            formula.each_step(&mut keep).expect("the side has a value");
        }
        (steps, omitted)
    }

    fn of(text: &str, read: Sides, last: Option<&Exact>) -> Result<Self, ExprError> {
        let (mut sides, mut comparisons) = (Vec::<Side>::new(), Vec::new());
        let (mut quota, mut other_quota) = (Quota::full(), Quota::full());
        let mut claim = None;
        for mut side in read {
            let value = value_of(text, &mut side, last, &mut quota)?;
            if let (Some((relation, span)), Some(before)) = (claim, sides.last()) {
                let order = before.value.compare(&value);
                let order = order.ok_or(ExprError::new(Quota::exceeded(), span))?;
                comparisons.push((relation, order));
            }
            let other_reading = other_reading(text, &side).map(|other| {
                let read = with_last(last, &|parser| parser.sides(&other, Grammar::CALCULATOR));
                let value = read
                    .and_then(|mut read| value_of(&other, &mut read[0], last, &mut other_quota));
                (other, value.ok())
            });
            claim = side.relation;
            sides.push(Side {
                formula: Formula::of(side.items),
                value,
                notes: side.notes,
                other_reading,
            });
        }
        Ok(Self { sides, comparisons })
    }
}

impl Side {
    /// The formula as it was read.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// Its value.
    pub fn value(&self) -> &Exact {
        &self.value
    }

    /// How the parts that could be taken in another way were read, from left to right.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Where a note says that `2/3 ÷ 4/5` is read as two divisions: the text that divides by the
    /// fraction, `2/3 ÷ (4/5)`, and its value if it has one.
    pub fn other_reading(&self) -> Option<(&str, Option<&Exact>)> {
        let (text, value) = self.other_reading.as_ref()?;
        Some((text, value.as_ref()))
    }
}

type Read = Result<Sides, ExprError>;

/// The parser's names stand only for fractions, so it is given 0 for a root. A sign leaves that
/// alone, and [`value_of`] puts the root in its place.
fn with_last(last: Option<&Exact>, read: &dyn Fn(&Parser<'_>) -> Read) -> Read {
    let names = |name: &str| {
        let last = last.filter(|_| name.eq_ignore_ascii_case(Calculation::LAST_RESULT))?;
        Some(last.as_rational().cloned().unwrap_or_default())
    };
    read(&Parser::new().with_names(&names))
}

fn value_of(
    text: &str,
    side: &mut extended::Side,
    last: Option<&Exact>,
    quota: &mut Quota,
) -> Result<Exact, ExprError> {
    if let Some(root) = last.filter(|last| last.as_rational().is_none()) {
        let (mut items, mut spans) = (Vec::new(), Vec::new());
        let mut written = None;
        for (item, span) in side.items.drain(..).zip(side.spans.drain(..)) {
            if text[span.clone()].eq_ignore_ascii_case(Calculation::LAST_RESULT) {
                let spent = quota.spend(bits(root.radicand()) as f64);
                spent.map_err(|kind| ExprError::new(kind, span.clone()))?;
                items.extend_from_slice(written.get_or_insert_with(|| root.items()));
            } else {
                items.push(item);
            }
            spans.resize(items.len(), span);
        }
        (side.items, side.spans) = (items, spans);
    }
    evaluate(&side.items, &side.spans, quota, |_, _, _| Ok(()))
}

/// The side with brackets around each fraction that it was noted not to divide by, if there is any.
fn other_reading(text: &str, side: &extended::Side) -> Option<String> {
    let mut brackets = Vec::new();
    for note in &side.notes {
        if note.kind == NoteKind::TwoDivisions {
            let noted = &text[note.span()];
            let divisor = noted.strip_prefix(r"\div").unwrap_or_else(|| {
                let sign = noted.chars().next().map_or(0, char::len_utf8);
                &noted[sign..]
            });
            let end = note.span.end;
            for bracket in [(end - divisor.trim_start().len(), '('), (end, ')')] {
                brackets.insert(brackets.partition_point(|&b| b < bracket), bracket);
            }
        }
    }
    let (mut other, mut copied) = (String::new(), side.span.start);
    for &(at, bracket) in &brackets {
        other.push_str(&text[copied..at]);
        other.push(bracket);
        copied = at;
    }
    (!brackets.is_empty()).then(|| other + &text[copied..side.span.end])
}
