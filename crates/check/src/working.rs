//! Working as a child writes it: `8/8=1, 7-1=6, 6*4=24`, or running on as in `3+5=8*3=24`.

use std::ops::Range;

use make24_expr::{Expr, Parser, Step};
use make24_rational::Rational;
use make24_solver::Puzzle;

use crate::table::Table;
use crate::{Checker, Mistake, MistakeKind as Kind};

const EQUALS: [char; 2] = ['=', '＝'];
const SEPARATORS: [char; 7] = [',', ';', '\n', '，', '；', '、', '。'];

/// Working, as [`Checker::working`] read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    lines: Vec<Line>,
    table: Table,
}

/// One equation of some [`Working`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    span: Range<usize>,
    outcome: Result<Vec<Step>, Mistake>,
}

impl Working {
    /// The equations, up to the first that is wrong.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The first thing that is wrong, with its place in the whole text.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.lines.iter().find_map(Line::mistake)
    }

    /// The steps that the lines take, up to any mistake.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.lines.iter().flat_map(|line| &line.outcome).flatten()
    }

    /// What is wrong with `text`, which this was read from, where one expression is wanted.
    pub(crate) fn as_an_answer(&self, puzzle: &Puzzle, text: &str) -> Mistake {
        if let Some(mistake) = self.mistake() {
            return mistake.clone();
        }
        let (value, others) = self.table.numbers.split_last().expect("a step leaves one");
        if !others.is_empty() && !puzzle.rules().allows_any_subset() {
            return Mistake::new(Kind::CardUnused(others.to_vec()));
        }
        let mut made = self.table.numbers.iter().zip(&self.table.expressions);
        match made.rfind(|(value, way)| *value == puzzle.target() && way.terms().len() > 1) {
            Some((_, joined)) => {
                Mistake::at(Kind::SeparateSteps, 0..text.len()).with_suggestion(joined.to_string())
            }
            None => Mistake::new(Kind::WrongValue {
                value: value.clone(),
                target: puzzle.target().clone(),
            }),
        }
    }
}

impl Line {
    /// Its place in the text, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong with it, if anything is.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.outcome.as_ref().err()
    }
}

/// Whether `text` is several equations, and not one.
pub(crate) fn is_working(parser: Parser<'_>, text: &str) -> bool {
    equations(parser, text).len() > 1
}

pub(crate) fn follow(checker: &Checker<'_>, mut table: Table, text: &str) -> Working {
    let mut spans = equations(checker.parser, text);
    if spans.len() < 2 {
        spans.splice(.., Some(0..text.len()));
    }
    let mut lines = Vec::new();
    for span in spans {
        let outcome = match take(checker, &table, &text[span.clone()]) {
            Ok(next) => {
                let steps = next.taken[table.taken.len()..].to_vec();
                table = next;
                Ok(steps)
            }
            Err(mistake) => Err(mistake.within(text, &span)),
        };
        lines.push(Line { span, outcome });
        if lines.last().and_then(Line::mistake).is_some() {
            break;
        }
    }
    Working { lines, table }
}

/// The table after one expression or equation.
fn take(checker: &Checker<'_>, table: &Table, line: &str) -> Result<Table, Mistake> {
    let after = |expression: Expr| table.after(&steps_of(&expression));
    match checker.part(&table.numbers, line) {
        // `8/3` on its own is a step, if there are an 8 and a 3, even where some number is 8/3.
        Ok(number) if number.terms().len() == 1 => {
            let mut whole = table.numbers.clone();
            whole.retain(Rational::is_integer);
            let divided = checker.part(&whole, line).ok().and_then(after);
            Ok(divided.unwrap_or_else(|| table.clone()))
        }
        Ok(expression) => Ok(after(expression).expect("its numbers are on the table")),
        Err(mistake) => restated(checker, table, line).ok_or_else(|| match mistake.kind() {
            Kind::FalseEquation { .. } => {
                let step = checker.reading(&table.numbers, line).expression;
                mistake.in_step(step, trimmed(line, 0..line.len()))
            }
            _ => mistake,
        }),
    }
}

/// Reads `line` over the cards as dealt, and takes those of its steps that are new.
fn restated(checker: &Checker<'_>, table: &Table, line: &str) -> Option<Table> {
    let mut steps = steps_of(&checker.part(checker.puzzle.hand(), line).ok()?);
    for taken in &table.taken {
        if let Some(at) = steps.iter().position(|step| is_same_step(step, taken)) {
            steps.remove(at);
        }
    }
    table.after(&steps)
}

/// The place of each equation in `text`, or none if it is not made of equations.
fn equations(parser: Parser<'_>, text: &str) -> Vec<Range<usize>> {
    // This is quick, and rules out nearly every answer.
    if text.matches(EQUALS).nth(1).is_none() || text.len() > Parser::MAX_TEXT_LEN {
        return Vec::new();
    }
    let mut spans = Vec::new();
    for mut line in pieces(text, 0..text.len(), &SEPARATORS) {
        line.end -= usize::from(text[line.clone()].ends_with('.'));
        match pieces(text, line.clone(), &EQUALS).collect::<Vec<_>>()[..] {
            [_] if line.is_empty() => {}
            // Without its `=`, a line may be one half of a number with a decimal comma.
            [_] => return Vec::new(),
            ref sides => spans.extend(run_on(parser, text, sides).unwrap_or(vec![line])),
        }
    }
    spans
}

/// The equations in `1+2=3*4=12`, where each side goes on from the result of the one before.
/// `None` if the sides are one value written in several ways.
fn run_on(parser: Parser<'_>, text: &str, sides: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
    let value = |side: &Range<usize>| parser.expression(&text[side.clone()]).ok()?.eval().ok();
    let values: Vec<_> = sides.iter().map(value).collect::<Option<_>>()?;
    let is_digit = |c: char| c.is_numeric() || c == '.';
    let mut spans = Vec::new();
    for (index, [side, next]) in sides.array_windows().enumerate() {
        let claim = &text[next.clone()];
        let rest = match claim.strip_prefix(&values[index].to_string()) {
            _ if index + 2 == sides.len() => "",
            Some(rest) if !rest.starts_with(is_digit) => rest,
            _ if values[index] == values[index + 1] => return None,
            _ => claim.trim_start_matches(is_digit),
        };
        if rest == claim || (rest.is_empty() && index + 2 < sides.len()) {
            return None;
        }
        spans.push(side.start..next.end - rest.len());
    }
    Some(spans)
}

/// The parts of `span` between `marks`, without the white space around them.
fn pieces<'a>(
    text: &'a str,
    span: Range<usize>,
    marks: &'a [char],
) -> impl Iterator<Item = Range<usize>> + 'a {
    text[span].split(marks).map(move |piece| {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        trimmed(text, start..start + piece.len())
    })
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let start = span.end - text[span.clone()].trim_start().len();
    start..start + text[span].trim().len()
}

fn steps_of(expression: &Expr) -> Vec<Step> {
    expression.steps().expect("the checker has worked it out")
}

fn is_same_step(a: &Step, b: &Step) -> bool {
    let is_swapped = a.left() == b.right() && a.right() == b.left();
    a == b || (is_swapped && a.op() == b.op() && a.result() == b.result())
}
