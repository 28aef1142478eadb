//! Cuts working into its equations, each with the `(left: …)` that follows it.

use std::borrow::Cow;
use std::ops::Range;

use make24_expr::Parser;

use crate::Checker;
use crate::prose::{formulas, span_of};

const EQUALS: [char; 2] = ['=', '＝'];
const SEPARATORS: [char; 6] = [',', ';', '，', '；', '、', '。'];

/// One step as it was written.
#[derive(Debug)]
pub(crate) struct Written<'a> {
    pub(crate) span: Range<usize>,
    /// The equation without any markup.
    pub(crate) text: Cow<'a, str>,
    /// The numbers that are said to be left after it.
    pub(crate) left: Option<Range<usize>>,
}

impl<'a> Written<'a> {
    pub(crate) fn at(text: &'a str, span: Range<usize>) -> Self {
        Self {
            text: text[span.clone()].into(),
            span,
            left: None,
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

/// The equations in a text that may also hold prose, and the expressions on lines without any.
pub(crate) fn among_prose<'a>(checker: &Checker<'_>, text: &'a str) -> Vec<Written<'a>> {
    let steps = |piece: &'a str| {
        // A root, a sign or a factorial of one number is a step too, where there are such.
        if !checker.puzzle.rules().house().is_standard()
            && checker
                .judge(false)
                .equation(piece)
                .is_ok_and(|sides| sides.len() > 1)
        {
            return Some(vec![Written::at(text, span_of(piece, text))]);
        }
        let formulas = formulas(text, span_of(piece, text)).into_iter();
        let steps = formulas.filter(|it| !it.continues && (it.is_alone || it.is_equation));
        Some(
            steps
                .map(|it| Written {
                    span: it.span,
                    text: it.text,
                    left: None,
                })
                .collect(),
        )
    };
    read(checker, text, steps).unwrap_or_default()
}

/// `steps_in` gives the steps in the text between two separators, or `None` to give up.
fn read<'a>(
    checker: &Checker<'_>,
    text: &'a str,
    steps_in: impl Fn(&'a str) -> Option<Vec<Written<'a>>>,
) -> Option<Vec<Written<'a>>> {
    let mut found: Vec<Written<'_>> = Vec::new();
    for mut rest in text.lines() {
        while !rest.is_empty() {
            let (before, left, after) = around_note(rest);
            let known = found.len();
            for piece in pieces(before) {
                for step in steps_in(piece)? {
                    match run_on(checker, text, &step) {
                        Some(spans) => {
                            found.extend(spans.into_iter().map(|span| Written::at(text, span)));
                        }
                        None => found.push(step),
                    }
                }
            }
            // After other words, as in `Start (left: 4 7 8 8)`, the note is no step's.
            let follows_step = found.len() > known || !before.contains(char::is_alphanumeric);
            if let (Some(left), Some(step), true) = (left, found.last_mut(), follows_step) {
                step.left.get_or_insert(span_of(left, text));
            }
            rest = after;
        }
    }
    Some(found)
}

/// The text before the first `(left: 3 8)` in a line, the numbers in it, and the text after it.
fn around_note(line: &str) -> (&str, Option<&str>, &str) {
    const NAMES: [&str; 6] = [
        "numbers left",
        "remaining numbers",
        "left",
        "remaining",
        "剩余",
        "剩下",
    ];
    let name_at = |at: usize| {
        let is_there = |name: &&&str| {
            line.get(at..at + name.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(name))
        };
        Some((at, at + NAMES.iter().find(is_there)?.len()))
    };
    for (start, end) in (0..line.len()).filter_map(name_at) {
        let (before, rest) = (line[..start].trim_end(), line[end..].trim_start());
        let outside = before.strip_suffix(['(', '[', '（']);
        let numbers = match rest.strip_prefix([':', '：']) {
            Some(numbers) => numbers,
            None if outside.is_some()
                && rest.starts_with(|c: char| c.is_ascii_digit() || c == '-') =>
            {
                rest
            }
            None => continue,
        };
        let mut depth = 0;
        let is_end = |c: char| {
            depth += i32::from("([（".contains(c)) - i32::from(")]）".contains(c));
            depth < 0 || (c == ';' && outside.is_none())
        };
        let (numbers, after) = numbers.split_once(is_end).unwrap_or((numbers, ""));
        return (outside.unwrap_or(before), Some(numbers.trim()), after);
    }
    (line, None, "")
}

/// The parts of a line between separators. A comma between two digits separates only equations:
/// elsewhere it is part of a number, as in `1,5*2=3`.
fn pieces(line: &str) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let (mut pieces, mut start, mut has_equals) = (Vec::new(), 0, false);
    let mut parts = line.split(SEPARATORS).peekable();
    while let Some(part) = parts.next() {
        let end = span_of(part, line).end;
        has_equals |= part.contains(EQUALS);
        let next = parts.peek().copied();
        let is_in_number = next.is_some_and(|next| {
            let is_tight = part.ends_with(is_digit)
                && next.starts_with(is_digit)
                && line[end..].starts_with(',');
            (is_tight && !(has_equals && next.contains(EQUALS))) || part.ends_with('\\')
        });
        if !is_in_number {
            pieces.push(line[start..end].trim());
            (start, has_equals) = (next.map_or(end, |next| span_of(next, line).start), false);
        }
    }
    pieces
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
