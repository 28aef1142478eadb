//! Working as it is taught: the whole question, written again on each line with one thing done.
//!
//! `read` makes a tree that keeps the form of each number. The rules in `rules` and
//! `fractions` each replace one operation on numbers, and `write` sets out the result.

mod fractions;
mod node;
mod read;
mod rules;
mod write;

use std::fmt::Display;

use make24_expr::Calculation;
use serde::Serialize;

use self::node::{Form, Kind, Node, Number};
use self::rules::{Lines, Reason};
pub use self::write::Piece;
use super::CalculateRequest;
use crate::Engine;

/// Longer working is no help to a reader.
const MOST_LINES: usize = 60;
const MOST_CHARACTERS: usize = 300;

/// One line of the working. Each has the value of the first, or in a comparison its values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WorkingLine {
    /// The line as the calculator reads it, such as `(3 + 2)/6`.
    pub expression: String,
    /// A stable code for what was done, such as `common_denominator`.
    pub reason: &'static str,
    /// The same in words, in the engine's language.
    pub message: String,
    /// The line in LaTeX.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latex: Option<String>,
    /// The line ready to be drawn, with its fractions stacked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Vec<Piece>>,
}

impl Engine {
    /// The working of a calculation that was read from `text`, unless it is too long.
    pub(super) fn school_working(
        &self,
        calculation: &Calculation,
        text: Option<&str>,
        request: &CalculateRequest,
    ) -> Option<Vec<WorkingLine>> {
        let lines = worked(read::statement(calculation, text, request.ans.as_ref())?)?;
        let line = |(node, reason): &(Node, Reason)| WorkingLine {
            expression: write::text(node),
            reason: reason.code,
            message: self.reason(reason),
            latex: request.latex.then(|| write::latex(&write::pieces(node))),
            detail: self.detail(|| write::pieces(node)),
        };
        Some(lines.iter().map(line).collect())
    }

    fn reason(&self, reason: &Reason) -> String {
        let phrase = |code: &str, args: &[(&str, &dyn Display)]| {
            let phrase = self.language.phrase(&format!("taught.{code}"), args);
            phrase.expect("English has every reason")
        };
        let args = (reason.args.iter()).map(|(name, value)| (*name, value as &dyn Display));
        let step = phrase(reason.code, &Vec::from_iter(args));
        match reason.order {
            Some(order) => phrase(order, &[("step", &step)]),
            None => step,
        }
    }
}

fn worked(question: Node) -> Option<Lines> {
    let given = write::text(&question);
    let keeps_decimals = given.contains('.') && !given.contains('/');
    let mut page = Page {
        now: question.clone(),
        lines: Vec::new(),
    };
    page.write(&[], vec![(question, Reason::new("given"))])?;

    let mut last_path = Vec::new();
    while let Some((path, order)) = page.now.next_operation() {
        let (kind, numbers) = page.now.at(&path).operation()?;
        let mut lines = rules::next(&kind, &numbers, keeps_decimals)?;
        lines[0].1.order = order.filter(|_| path != last_path);
        page.write(&path, lines)?;
        last_path = path;
    }
    page.conclude()?;
    Some(page.lines)
}

/// The working so far. Its methods give `None` once it is too long.
struct Page {
    now: Node,
    lines: Lines,
}

impl Page {
    /// Puts each node in turn at `path`, and keeps the lines that look new.
    fn write(&mut self, path: &[usize], lines: Lines) -> Option<()> {
        for (node, reason) in lines {
            *self.now.at(path) = node;
            let text = write::text(&self.now);
            if (self.lines.last()).is_none_or(|(last, _)| write::text(last) != text) {
                self.lines.push((self.now.clone(), reason));
            }
            if self.lines.len() > MOST_LINES || text.chars().count() > MOST_CHARACTERS {
                return None;
            }
        }
        Some(())
    }

    /// Gives an answer its simplest form, and the sides of a comparison one denominator.
    fn conclude(&mut self) -> Option<()> {
        let (_, numbers) = self.now.operation()?;
        match &numbers[..] {
            _ if numbers.iter().any(Number::is_root) => {}
            [answer] => {
                // A number that is given alone is there to be converted.
                if self.lines.len() == 1 {
                    self.apply(fractions::converted)?;
                }
                self.apply(fractions::in_lowest_terms)?;
                if !matches!(answer.form, Form::Mixed(_)) {
                    self.apply(fractions::as_mixed)?;
                }
            }
            [first, rest @ ..] if rest.iter().all(|it| it == first) => {}
            _ if numbers.iter().all(Number::is_decimal) => {}
            _ => {
                while self.apply(fractions::converted)? {}
                self.apply(fractions::common_denominator)?;
            }
        }
        Some(())
    }

    /// Tries a rule on the whole statement, and says whether it applied.
    fn apply(&mut self, rule: fn(&Kind, &[Number]) -> Option<Lines>) -> Option<bool> {
        let (kind, numbers) = self.now.operation()?;
        rule(&kind, &numbers).map_or(Some(false), |lines| self.write(&[], lines).map(|()| true))
    }
}
