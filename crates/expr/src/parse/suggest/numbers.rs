//! Rewrites of numbers.

use make24_rational::Rational;

use super::replace;
use crate::Span;
use crate::parse::infix::remarks::ends_with_numerator;

/// `4 10/3` is a sum or a product. The span is that of the fraction.
pub(super) fn improper_fraction(text: &str, fraction: &Span) -> Vec<String> {
    let whole_end = text[..fraction.start]
        .trim_end_matches(|c: char| !c.is_numeric())
        .len();
    let whole_start = text[..whole_end].trim_end_matches(char::is_numeric).len();
    let (whole, part) = (&text[whole_start..whole_end], &text[fraction.clone()]);
    let span = whole_start..fraction.end;
    // In `1/2 4/3` the 2 is no whole part, but the end of another fraction.
    let sum = if text.trim().len() == span.len() || ends_with_numerator(&text[..whole_start]) {
        format!("{whole} + {part}")
    } else {
        format!("({whole} + {part})")
    };
    vec![
        replace(text, &span, &sum),
        replace(text, &span, &format!("{whole} * {part}")),
    ]
}

/// `0.83...` may repeat its last digits or all of them; where those agree, it may simply stop.
pub(super) fn ellipsis(text: &str, dots: &Span) -> Vec<String> {
    let before = text[..dots.start].trim_end();
    let head = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let places = &before[head.len()..];
    if !head.ends_with('.') || places.is_empty() {
        return Vec::new();
    }
    // A period that was written out twice; longer ones are not looked for, to stay linear.
    let period = (1..=places.len().min(64) / 2)
        .find(|&len| places[..places.len() - len].ends_with(&places[places.len() - len..]))
        .unwrap_or(1);
    let (mut fixed, period) = places.split_at(places.len() - period);
    while let Some(shorter) = fixed.strip_suffix(period) {
        fixed = shorter;
    }
    let (likely, all) = (format!("{fixed}({period})"), format!("({places})"));
    let value = |places: &str| format!("0.{places}").parse::<Rational>().ok();
    let other = if value(&likely) == value(&all) {
        places
    } else {
        &all
    };
    let span = head.len()..dots.end;
    vec![replace(text, &span, &likely), replace(text, &span, other)]
}

/// A comma between digits marks thousands for some and is the decimal point for others. Each custom
/// is offered if every number of the text keeps to it, and one of them holds the mark at `error`.
pub(super) fn separators(text: &str, error: &Span) -> Vec<String> {
    const POINTS: [&[char]; 2] = [&['.', '。'], &[',', '，']];
    let numbers = marked_numbers(text);
    if !(numbers.iter()).any(|number| number.start < error.start && error.end < number.end) {
        return Vec::new();
    }
    let rewrite = |points: &[char]| {
        let (mut new, mut copied) = (String::new(), 0);
        for number in &numbers {
            new += &text[copied..number.start];
            new += &without_marks(&text[number.clone()], points)?;
            copied = number.end;
        }
        Some(new + &text[copied..])
    };
    let mut rewrites: Vec<_> = POINTS.into_iter().filter_map(rewrite).collect();
    rewrites.dedup();
    rewrites
}

/// The places of digits with single marks among them. A space is a mark only before three digits.
fn marked_numbers(text: &str) -> Vec<Span> {
    let digits_at = |at: usize| text.len() - at - text[at..].trim_start_matches(is_digit).len();
    let mut numbers: Vec<Span> = Vec::new();
    for (at, mark) in text.char_indices() {
        let is_space = matches!(mark, ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}');
        if !is_space && !".。,，'’".contains(mark) || !text[..at].ends_with(is_digit) {
            continue;
        }
        let after = at + mark.len_utf8();
        let group = &text[after..after + digits_at(after)];
        if group.is_empty() || is_space && group.chars().count() != 3 {
            continue;
        }
        match numbers.last_mut() {
            Some(number) if number.end == at => number.end = after + group.len(),
            _ => numbers.push(text[..at].trim_end_matches(is_digit).len()..after + group.len()),
        }
    }
    numbers
}

/// The number in plain form, if it is well formed with one of `points` as its decimal point.
fn without_marks(number: &str, points: &[char]) -> Option<String> {
    let (whole, places) = number.split_once(points).unwrap_or((number, ""));
    let groups: Vec<_> = whole.split(|c| !is_digit(c)).collect();
    let len = |group: &str| group.chars().count();
    let is_grouped = match groups.as_slice() {
        // India's groups have two digits, but for the last.
        [first, middle @ .., last] => {
            len(first) <= 3
                && !first.starts_with(['0', '０'])
                && [2, 3]
                    .iter()
                    .any(|&size| middle.iter().all(|group| len(group) == size))
                && len(last) == 3
        }
        _ => true,
    };
    let point = if places.is_empty() { "" } else { "." };
    // Nobody groups with two different marks.
    let mut marks = whole.chars().filter(|&c| !is_digit(c));
    let has_one_mark = marks
        .next()
        .is_none_or(|first| marks.all(|mark| mark == first));
    (is_grouped && has_one_mark && places.chars().all(is_digit))
        .then(|| groups.concat() + point + places)
}

fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}
