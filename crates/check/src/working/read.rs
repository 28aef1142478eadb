//! Cuts working into its equations, each with the `(left: …)` that follows it.

use std::borrow::Cow;
use std::ops::Range;

use make24_expr::Parser;
use make24_rational::Rational;
use make24_solver::{Extra, parse_card};

use super::pieces::{EQUALS, around_note, pieces};
use crate::Checker;
use crate::prose::markup::unwrap;
use crate::prose::{Formula, formulas, span_of, wording};

const LABELS: [&str; 3] = ["answer", "答案", r"\boxed"];

/// One step as it was written.
#[derive(Debug, Default)]
pub(crate) struct Written<'a> {
    pub(crate) span: Range<usize>,
    /// The equation without any markup.
    pub(crate) text: Cow<'a, str>,
    pub(crate) role: Role,
    /// How many numbers its longest side has, where that is known.
    pub(crate) operands: usize,
    /// Whether it begins with an operator, and so goes on from the last result: `+ 7 = 107`.
    pub(crate) is_total: bool,
    /// What it is said in words to make, or not to make.
    pub(crate) said: Option<Said>,
    /// The numbers that are said to be left after it.
    pub(crate) left: Option<Range<usize>>,
}

/// A claim about an expression that is no equation: `7+8 gives 15`, `6*4 ≠ 24`.
#[derive(Debug)]
pub(crate) enum Said {
    Makes(Rational),
    DoesNotMake(Rational),
}

/// What a formula is put forward as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Step,
    /// It follows a label, or stands in a tag or a box.
    Answer,
    /// An expression among words, which may be no more than a plan.
    Mention,
}

impl<'a> Written<'a> {
    pub(crate) fn at(text: &'a str, span: Range<usize>) -> Self {
        Self {
            text: text[span.clone()].into(),
            span,
            ..Self::default()
        }
    }
}

/// The equations in a text that holds nothing else; none if it does.
pub(crate) fn equations<'a>(checker: &Checker<'_>, text: &'a str) -> Vec<Written<'a>> {
    // This is quick, and rules out nearly every answer.
    let may_be_working = text.matches(EQUALS).nth(1).is_some() || text.contains(':');
    if !may_be_working || text.len() > Parser::MAX_TEXT_LEN {
        return Vec::new();
    }
    let whole = |piece: &'a str| {
        let piece = piece.strip_suffix('.').unwrap_or(piece);
        let is_equation = piece.contains(EQUALS);
        (is_equation || piece.is_empty())
            .then(|| Vec::from_iter(is_equation.then(|| Written::at(text, span_of(piece, text)))))
    };
    read(checker, text, whole).unwrap_or_default()
}

/// Whatever a text asserts about arithmetic, among prose.
pub(crate) fn among_prose<'a>(checker: &Checker<'_>, text: &'a str) -> Vec<Written<'a>> {
    let has_extras = checker.puzzle.rules().house().extras().next().is_some();
    let steps = |piece: &'a str| {
        let span = span_of(piece, text);
        if let Some(rest) = piece
            .trim_start_matches(['&', '$', ' '])
            .strip_prefix(EQUALS)
            && let Some(side) = Some(unwrap(rest.trim_end_matches('$')))
                .filter(|side| checker.judge(false).equation(side).is_ok())
        {
            return Some(vec![Written {
                text: format!("= {side}").into(),
                ..Written::at(text, span)
            }]);
        }
        // A root, a sign or a factorial of one number is a step too, where there are such.
        if has_extras
            && !piece.starts_with(['+', '-'])
            && checker
                .judge(false)
                .equation(piece)
                .is_ok_and(|sides| sides.len() > 1)
        {
            return Some(vec![Written::at(text, span)]);
        }
        let found = formulas(text, span).into_iter();
        let mut found =
            Vec::from_iter(found.filter_map(|formula| asserted(checker, text, formula)));
        // The word in `then * 4 = 24` is no operand.
        let begins_with_word = |first: &Written<'_>| {
            let word = first.text.split(' ').next().unwrap_or_default();
            first.operands == 2 && word.len() > 1 && word.chars().all(char::is_alphabetic)
        };
        if found.iter().all(begins_with_word)
            && let Some(step) = on_one_number(checker, text, piece)
        {
            found = vec![step];
        }
        Some(found)
    };
    read(checker, text, steps).unwrap_or_default()
}

/// Whether a text holds the word for an answer, or a box.
pub(crate) fn has_label(text: &str) -> bool {
    let text = text.to_lowercase();
    LABELS.iter().any(|label| text.contains(label))
}

/// Whether these words put forward what follows as the final answer.
fn announces(lead: &str) -> bool {
    let lead = lead.to_lowercase();
    LABELS
        .iter()
        .filter_map(|label| lead.rsplit_once(label))
        .any(|(before, after)| {
            let mut words = after.split(|c: char| !c.is_ascii_alphabetic() && c != '\\');
            words.all(|word| {
                ["", "is", "be", "would", "should", "will"].contains(&word)
                    || word.starts_with('\\')
            }) && !before.ends_with("</")
                && !["check", "verif", "验证"]
                    .iter()
                    .any(|word| before.contains(word))
        })
}

/// What the text around a formula makes of it, unless it asserts nothing.
fn asserted<'a>(checker: &Checker<'_>, text: &'a str, formula: Formula<'a>) -> Option<Written<'a>> {
    const REACH: usize = 40;
    let (before, after) = (&text[..formula.span.start], &text[formula.span.end..]);
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    let lead = near
        .rsplit(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default();
    let marks = ["≠", "!=", r"\neq", r"\ne", "=/="];
    let denial = marks
        .iter()
        .find_map(|mark| after.trim_start_matches(' ').strip_prefix(mark))
        .map(first_number);
    if let Some(result) = denial.filter(|_| after.starts_with('!') && has_factorials(checker)) {
        return Some(Written::at(
            text,
            formula.span.start..span_of(result, text).end,
        ));
    }
    let denied = denial
        .and_then(|number| parse_card(number).ok())
        .map(Said::DoesNotMake);
    let said = denied.or_else(|| said_to_make(after).map(Said::Makes));
    let is_hedged = formula.operands.len() >= checker.puzzle.hand().len()
        && after.trim_start_matches(' ').starts_with("or ");
    let is_boxed = text[formula.span.clone()].starts_with(r"\boxed")
        && text[formula.span.clone()].ends_with('}');
    let is_stated = formula.is_alone || formula.is_equation;
    let role = match formula.operands.len() {
        _ if (announces(lead) || is_boxed) && (is_stated || !wording::rules_out(before, after)) => {
            Role::Answer
        }
        _ if is_stated || is_hedged => Role::Step,
        _ if said.is_some() => Role::Mention,
        3.. if !wording::rules_out(before, after) => Role::Mention,
        _ => return None,
    };
    Some(Written {
        is_total: formula.text.starts_with(['+', '×', '÷', '/', '*']),
        span: formula.span,
        text: formula.text,
        role,
        operands: formula.operands.len(),
        said,
        left: None,
    })
}

/// The whole number in ` gives 24`, if that ends a clause.
fn said_to_make(after: &str) -> Option<Rational> {
    const VERBS: [&str; 10] = [
        "is equal to",
        "is",
        "gives us",
        "gives",
        "makes",
        "equals",
        "yields",
        "等于",
        "等於",
        "得到",
    ];
    let rest = VERBS
        .iter()
        .find_map(|verb| after.trim_start_matches(' ').strip_prefix(verb))?;
    let number = first_number(rest);
    let goes_on = rest[span_of(number, rest).end..]
        .trim_start_matches(' ')
        .starts_with(|c: char| c.is_alphanumeric() || "+-*/×÷−(".contains(c));
    parse_card(number)
        .ok()
        .filter(|number| number.is_integer() && !goes_on)
}

/// An equation with one number on each side: a running total such as `+ 7 = 107`, or `4! = 24`.
fn on_one_number<'a>(checker: &Checker<'_>, text: &'a str, piece: &'a str) -> Option<Written<'a>> {
    const OPERATORS: [char; 10] = ['+', '-', '−', '*', '/', '×', '÷', 'x', 'X', '·'];
    let (before, after) = piece.split_once(EQUALS)?;
    let (word, result) = (before.split_whitespace().next_back()?, first_number(after));
    let (operand, made) = (word.trim_start_matches(OPERATORS), parse_card(result).ok()?);
    let until_result =
        |first: &str| Written::at(text, span_of(first, text).start..span_of(result, text).end);
    let Ok(number) = parse_card(operand) else {
        let has_factorial =
            word.ends_with(['!', '‼']) && (!before.ends_with('!') || has_factorials(checker));
        let is_operation =
            has_factorial || word.contains('√') || word.contains("sqrt") || word.starts_with("-(");
        return is_operation.then(|| until_result(word));
    };
    let lead = before[..span_of(operand, before).start].trim_end();
    let outside = lead
        .strip_suffix(OPERATORS)
        .filter(|it| !it.ends_with(|c: char| c.is_alphabetic() || c == '*'))?;
    let written = until_result(&lead[outside.len()..]);
    // `-4 = -4` is a sign, and `- 4 = 4` an item of a list.
    let is_dash = written.text.starts_with(['-', '−', '*']);
    match made.abs() == number && is_dash {
        true => (made.is_negative() && checker.puzzle.rules().house().allows(Extra::Signs))
            .then_some(written),
        false => Some(Written {
            is_total: true,
            operands: 2,
            ..written
        }),
    }
}

/// Whether the `!` of `!=` may end a factorial of either kind.
fn has_factorials(checker: &Checker<'_>) -> bool {
    let house = checker.puzzle.rules().house();
    house.allows(Extra::Factorials) || house.allows(Extra::DoubleFactorials)
}

/// The number that `text` begins with, or else an empty place in it.
fn first_number(text: &str) -> &str {
    let text = text.trim_start_matches([' ', '*', '$']);
    let end = text.find(|c: char| !c.is_ascii_digit() && !"-−./".contains(c));
    text[..end.unwrap_or(text.len())].trim_end_matches(['.', '-', '/'])
}

/// In the wording of Stream of Search only `Exploring Operation` takes a step, and these lines say
/// again what it did.
fn only_restates(line: &str) -> bool {
    let line = line.trim_start();
    ["Current State", "Generated Node", "Moving to Node"]
        .iter()
        .any(|start| line.starts_with(start))
        && !line.contains("Exploring Operation")
        && !has_label(line)
}

/// `steps_in` gives the steps in the text between two separators, or `None` to give up.
fn read<'a>(
    checker: &Checker<'_>,
    text: &'a str,
    steps_in: impl Fn(&'a str) -> Option<Vec<Written<'a>>>,
) -> Option<Vec<Written<'a>>> {
    let mut found: Vec<Written<'_>> = Vec::new();
    for mut rest in text.lines().filter(|line| !only_restates(line)) {
        while !rest.is_empty() {
            let (before, left, after) = around_note(rest);
            let known = found.last().map(|last| last.span.end);
            for piece in pieces(before) {
                for step in steps_in(piece)? {
                    // A line that begins with `=` goes on with the equation before it.
                    if step.text.starts_with("= ") {
                        if let Some(last) = found.last_mut() {
                            last.text.to_mut().extend([" ", &step.text]);
                            last.span.end = step.span.end;
                        }
                        continue;
                    }
                    match run_on(checker, text, &step) {
                        Some(spans) => {
                            found.extend(spans.into_iter().map(|span| Written::at(text, span)));
                        }
                        None => found.push(step),
                    }
                }
            }
            // After other words, as in `Start (left: 4 7 8 8)`, the note is no step's.
            let follows_step = found.last().map(|last| last.span.end) > known
                || !before.contains(char::is_alphanumeric);
            if let (Some(left), Some(step), true) = (left, found.last_mut(), follows_step) {
                step.left.get_or_insert(span_of(left, text));
            }
            rest = after;
        }
    }
    Some(found)
}

/// The equations in `1+2=3*4=12`, where each side goes on from the result of the one before.
/// `None` if the sides are one value written in several ways.
fn run_on(checker: &Checker<'_>, text: &str, step: &Written<'_>) -> Option<Vec<Range<usize>>> {
    let sides: Vec<&str> = text[step.span.clone()]
        .split(EQUALS)
        .map(str::trim)
        .collect();
    if sides.len() < 3 {
        return None;
    }
    let value = |side: &&str| checker.judge(false).value(side);
    let values: Vec<_> = sides.iter().map(value).collect::<Option<_>>()?;
    let is_digit = |c: char| c.is_numeric() || c == '.';
    let mut spans = Vec::new();
    for (index, &[side, claim]) in sides.array_windows().enumerate() {
        let rest = match claim.strip_prefix(&values[index].to_string()) {
            _ if index + 2 == sides.len() => "",
            Some(rest) if !rest.starts_with(is_digit) => rest,
            _ if values[index] == values[index + 1] => return None,
            _ => claim.trim_start_matches(is_digit),
        };
        if rest == claim || (rest.is_empty() && index + 2 < sides.len()) {
            return None;
        }
        spans.push(span_of(side, text).start..span_of(claim, text).end - rest.len());
    }
    Some(spans)
}
