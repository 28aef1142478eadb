//! Tells whether the formula in which a reply breaks off would have replaced the answer before it.
//!
//! To pass over such a fragment is to read the reply as if it had stopped a little sooner, so it
//! earns nothing that stopping there would not.

use make24_expr::Parser;
use make24_rational::Rational;

use super::attempt::{MOST_OPERANDS, last_formulas};
use crate::prose::markup::unwrap;
use crate::prose::{formulas, wording};

/// The unfinished formula that ends a reply.
pub(crate) struct Fragment<'a> {
    /// The reply up to it.
    pub(crate) before: &'a str,
    text: &'a str,
}

impl<'a> Fragment<'a> {
    pub(crate) fn ending(reply: &'a str) -> Option<Self> {
        let reply = reply.trim_end();
        if !is_unfinished(reply.rsplit('\n').next()?) {
            return None;
        }
        let last = last_formulas(reply, 0..reply.len()).pop().map(|it| it.span);
        let start = match last {
            Some(last) if reply[last.end..].trim_matches([' ', '\\']).is_empty() => last.start,
            // With one number, as in `Answer: 12/(`, it is no formula yet.
            _ => {
                let is_arithmetic = |c: char| c.is_ascii_digit() || " (+-*/×÷−".contains(c);
                let start = reply.trim_end_matches(is_arithmetic).len();
                last.is_none_or(|last| last.end < start).then_some(start)?
            }
        };
        let (before, text) = reply.split_at(start);
        is_unfinished(text).then_some(Self { before, text })
    }

    /// Whether it repeats or checks `answer`, or is too short to be another answer and is not
    /// offered as one.
    pub(crate) fn lets_stand(&self, answer: &str) -> bool {
        let Some(answer) = answer.split('=').find(|side| operands(side) > 1) else {
            return false;
        };
        let answer = answer.trim();
        let between = self.before.rsplit(answer).next().unwrap_or(self.before);
        let is_check = wording::checks(between);
        if operands(self.text).max(operands(answer)) > MOST_OPERANDS
            || wording::rules_out(self.before, "")
            || (wording::retracts(between) && !is_check)
        {
            return false;
        }
        let has_fraction = answer.contains("frac") || self.text.contains("frac");
        let [whole, begun] = [answer, self.text].map(|text| outline(text, has_fraction));
        match self.text.rsplit_once('=') {
            // What is finished is asserted, so it must be the answer again, and true.
            Some((finished, _)) => {
                let made = value(answer);
                begun.split('=').next() == Some(&whole)
                    && finished.split('=').all(|side| value(side) == made)
            }
            None => {
                let is_aside = is_check || operands(self.text) < operands(answer);
                let is_offered = self.text.contains("box") || wording::announces(self.before);
                whole.starts_with(&begun) || (is_aside && !is_offered)
            }
        }
    }
}

/// Whether a text ends in an operator or a LaTeX command, or inside a bracket.
fn is_unfinished(text: &str) -> bool {
    let depth = text.bytes().fold(0_usize, |depth, byte| match byte {
        b'(' | b'[' | b'{' => depth + 1,
        b')' | b']' | b'}' => depth.saturating_sub(1),
        _ => depth,
    });
    depth > 0
        || text.ends_with(['+', '-', '*', '/', '×', '÷', '−', '（'])
        || (text.trim_end_matches(|c: char| c.is_ascii_alphabetic())).ends_with('\\')
}

/// The digits, operators and brackets of a formula, in one notation. A `\frac` has neither the
/// slash nor the brackets of its plain form, so beside one they are left out.
fn outline(formula: &str, has_fraction: bool) -> String {
    const SPELLINGS: [(&str, &str); 6] = [
        (r"\times", "*"),
        (r"\cdot", "*"),
        ("×", "*"),
        (r"\div", "/"),
        ("÷", "/"),
        ("−", "-"),
    ];
    let respell = |text: String, (from, to)| text.replace(from, to);
    let mut text = SPELLINGS.into_iter().fold(formula.into(), respell);
    let signs = if has_fraction { "+-*=" } else { "+-*=/()" };
    text.retain(|c| c.is_numeric() || signs.contains(c));
    text
}

fn operands(text: &str) -> usize {
    let all = formulas(text, 0..text.len()).into_iter();
    all.map(|it| it.operands.len()).max().unwrap_or(0)
}

fn value(side: &str) -> Option<Rational> {
    let side = unwrap(side.trim_end_matches('&'));
    Parser::new()
        .expression(&side)
        .ok()?
        .expression()
        .eval()
        .ok()
}
