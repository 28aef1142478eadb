//! The names that fields usually go by.

use crate::Fields;

pub(super) const CARDS: [&str; 5] = ["cards", "hand", "nums", "numbers", "puzzles"];
const TARGET: [&str; 1] = ["target"];
const ANSWER: [&str; 4] = ["answer", "expression", "response", "completion"];
pub(super) const ID: [&str; 1] = ["id"];

/// What numbered columns of cards are called, from the most telling.
const STEMS: [&str; 10] = [
    "card", "num", "number", "tile", "digit", "value", "n", "c", "x", "d",
];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// Whether a field with this name is read.
pub(crate) fn is_field_name(name: &str, fields: &Fields) -> bool {
    let simple = simplified(name);
    let is_meant = |chosen| simplified(chosen) == simple || without_name(chosen, name).is_some();
    is_usual(&simple) || fields.chosen().any(is_meant)
}

/// What is left of `path` after the name of this key, which may itself hold dots.
pub(crate) fn without_name<'a>(path: &'a str, key: &str) -> Option<&'a str> {
    without_exact_name(path, key).or_else(|| {
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        (simplified(name) == simplified(key)).then_some(rest)
    })
}

pub(super) fn without_exact_name<'a>(path: &'a str, key: &str) -> Option<&'a str> {
    let rest = path.strip_prefix(key)?;
    rest.strip_prefix('.').or(rest.is_empty().then_some(rest))
}

fn is_usual(name: &str) -> bool {
    [&CARDS[..], &ANSWER, &ID]
        .iter()
        .any(|usual| usual.contains(&name))
        || is_like_target(name)
}

fn is_like_target(name: &str) -> bool {
    name.starts_with(TARGET[0]) || name == "goal"
}

/// Beside a plain `target`, a name such as `target_met` means something else.
pub(super) fn targets(names: &[String]) -> Vec<usize> {
    let exact = positions(names, &TARGET);
    if !exact.is_empty() {
        return exact;
    }
    (0..names.len())
        .filter(|&at| is_like_target(&names[at]))
        .collect()
}

/// `working` is the answer only where nothing else is.
pub(super) fn answers(names: &[String]) -> Vec<usize> {
    let usual = positions(names, &ANSWER);
    if usual.is_empty() {
        positions(names, &["working"])
    } else {
        usual
    }
}

/// The ways to find a hand among columns with these simplified names.
pub(super) fn hands(names: &[String]) -> Vec<Vec<usize>> {
    let whole = |usual: &[&str]| positions(names, usual).into_iter().map(|at| vec![at]);
    let sure: Vec<_> = whole(&CARDS).chain(numbered(names, STEMS[0])).collect();
    if !sure.is_empty() {
        return sure;
    }
    let by_stem = STEMS.iter().filter_map(|stem| numbered(names, stem));
    let by_letter =
        ["", "card"].map(|stem| series(names, ('a'..='p').map(|c| format!("{stem}{c}"))));
    let by_ordinal = ["", "card"].map(|noun| series(names, ORDINALS.map(|o| format!("{o}{noun}"))));
    let by_name = by_letter.into_iter().chain(by_ordinal).flatten();
    let guesses = by_stem.chain(by_name).chain(whole(&["puzzle"]));
    guesses.chain(counting(names)).take(1).collect()
}

/// Columns such as `k1`, `k2`, `k3` or pandas' `0`, `1`, if there is no unknown one beside them:
/// that might be the target, or the real cards.
fn counting(names: &[String]) -> Option<Vec<usize>> {
    let is_unknown = |&at: &usize| !names[at].is_empty() && !is_usual(&names[at]);
    let columns: Vec<usize> = (0..names.len()).filter(is_unknown).collect();
    let (stem, start) = stem_and_number(&names[*columns.first()?])?;
    let is_telling = match stem {
        // With nothing before them, or from 1, bare numbers are a hand.
        "" => start == 0 && columns[0] > 0 && columns.len() > 1,
        _ => start <= 1 && columns.len() > 2,
    };
    let counts =
        |(&at, number): (&usize, usize)| stem_and_number(&names[at]) == Some((stem, number));
    (is_telling && columns.iter().zip(start..).all(counts)).then_some(columns)
}

/// The name that a column such as `crad4` should have, beside a hand in `card1` to `card3`.
pub(super) fn misspelt(names: &[String], hand: &[usize]) -> Option<String> {
    let (stem, _) = stem_and_number(&names[*hand.get(1)?])?;
    let strays = |of: &str, from: &str| of.chars().filter(|&c| !from.contains(c)).count();
    if !STEMS.contains(&stem) || stem.len() < 3 {
        return None;
    }
    let mut numbered = names.iter().filter_map(|name| stem_and_number(name));
    numbered.find_map(|(other, number)| {
        let is_near = other != stem && strays(other, stem) <= 1 && strays(stem, other) <= 1;
        let is_taken = |&at: &usize| stem_and_number(&names[at]) == Some((stem, number));
        (is_near && !hand.iter().any(is_taken)).then(|| format!("{stem}{number}"))
    })
}

fn stem_and_number(name: &str) -> Option<(&str, usize)> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, name[stem.len()..].parse::<u8>().ok()?.into()))
}

/// Two or more columns such as `card1` and `card2`, in the order of their numbers.
fn numbered(names: &[String], stem: &str) -> Option<Vec<usize>> {
    let number = |name: &String| match name.strip_prefix(stem)? {
        "" => Some(0),
        digits => digits.parse::<u8>().ok(),
    };
    let mut columns: Vec<usize> = (0..names.len()).collect();
    // A bare `number` beside `number1` counts the rows.
    let any_digits = names.iter().any(|name| number(name) > Some(0));
    columns.retain(|&at| number(&names[at]).is_some() && !(any_digits && names[at] == stem));
    columns.sort_by_key(|&at| number(&names[at]));
    (columns.len() > 1).then_some(columns)
}

/// The columns with the first two or more names of a series.
fn series(names: &[String], series: impl IntoIterator<Item = String>) -> Option<Vec<usize>> {
    let position = |wanted: String| names.iter().position(|name| *name == wanted);
    let columns: Vec<usize> = series.into_iter().map_while(position).collect();
    (columns.len() > 1).then_some(columns)
}

pub(super) fn positions(names: &[String], wanted: &[&str]) -> Vec<usize> {
    let is_wanted = |&at: &usize| wanted.contains(&names[at].as_str());
    (0..names.len()).filter(is_wanted).collect()
}

/// A name in lower case and ordinary width, without spacing, decoration or a remark in brackets.
pub(super) fn simplified(name: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    };
    // Without its point and sign, a row's `0.1` or `-1` would pass for the column `1`.
    let is_word = name.contains(char::is_alphabetic);
    let marks = if is_word { "_-.:*'\"" } else { "_*'\"" };
    let matters = |c: &char| !c.is_whitespace() && !marks.contains(*c);
    let name = name
        .find(['(', '（'])
        .filter(|&at| at > 0)
        .map_or(name, |at| &name[..at]);
    let chars = name.chars().map(narrow).filter(matters);
    chars.flat_map(char::to_lowercase).collect()
}
