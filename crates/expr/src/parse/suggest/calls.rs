//! Rewrites the functions of programming languages as the signs that are read.

use super::replace;
use crate::Span;

/// `fact(3)` is `3!`, `pow(2, 3)` is `2^3`, and `math.sqrt(4)` is `sqrt(4)`.
pub(super) fn as_sign(text: &str, word: &Span) -> Option<String> {
    let name = text[word.clone()].to_ascii_lowercase();
    if ["math", "np", "numpy"].contains(&&*name) && text[word.end..].starts_with('.') {
        return Some(replace(text, &(word.start..word.end + 1), ""));
    }
    let (before, rest) = (&text[..word.start], &text[word.end..]);
    let (name, rest) = match rest.strip_prefix('2') {
        Some(rest) => (name + "2", rest),
        None => (name, rest),
    };
    let (arguments, after) = arguments(rest)?;
    let sign = match (&*name, &arguments[..]) {
        ("fac" | "fact" | "factorial", [n]) => format!("{}!", operand(n)),
        ("factorial2" | "factdouble", [n]) => format!("{}‼", operand(n)),
        ("pow" | "power", [base, exponent]) => format!("{}^{}", operand(base), operand(exponent)),
        ("sqrt" | "root", [n]) => format!("sqrt({n})"),
        ("cbrt", [n]) => format!("∛{}", operand(n)),
        _ => return None,
    };
    // Any neighbour but one of the four operators could take a part of it.
    let is_loose = |neighbour: Option<char>| neighbour.is_none_or(|c| "+-−*×/÷=<>".contains(c));
    let (left, right) = (before.trim_end(), after.trim_start());
    let stands_apart = (is_loose(left.chars().next_back()) || left.ends_with(['(', '[', '{']))
        && (is_loose(right.chars().next()) || right.starts_with([')', ']', '}']))
        && !left.ends_with("**")
        && !right.starts_with("**");
    Some(match stands_apart {
        // `4!=24` may compare 4 with 24.
        true if after.starts_with('=') => format!("{before}{sign} {after}"),
        true => format!("{before}{sign}{after}"),
        false => format!("{before}({sign}){after}"),
    })
}

/// What stands between the commas of the bracket that `text` begins with, and the text after it.
fn arguments(text: &str) -> Option<(Vec<&str>, &str)> {
    let text = text.trim_start().strip_prefix(['(', '（'])?;
    let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, mark) in text.char_indices() {
        match mark {
            '(' | '（' => depth += 1,
            ')' | '）' if depth > 0 => depth -= 1,
            ',' | '，' | ')' | '）' if depth == 0 => {
                arguments.push(text[start..at].trim());
                start = at + mark.len_utf8();
                if matches!(mark, ')' | '）') {
                    return Some((arguments, &text[start..]));
                }
            }
            _ => {}
        }
    }
    None
}

fn operand(text: &str) -> String {
    match text.chars().all(|c| c.is_ascii_digit() || c == '.') {
        true => text.into(),
        false => format!("({text})"),
    }
}
