//! Cuts a line of working at its separators, and at each `(left: …)`.

use crate::prose::span_of;

pub(super) const EQUALS: [char; 2] = ['=', '＝'];
const SEPARATORS: [char; 6] = [',', ';', '，', '；', '、', '。'];

/// The text before the first `(left: 3 8)` in a line, the numbers in it, and the text after it.
pub(super) fn around_note(line: &str) -> (&str, Option<&str>, &str) {
    const NAMES: [&str; 8] = [
        "resulting numbers",
        "numbers left",
        "remaining numbers",
        "remaining number",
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

/// The parts of a line that may each hold one step.
pub(super) fn pieces(line: &str) -> impl Iterator<Item = &str> {
    rows(line).flat_map(unbracketed).flat_map(separated)
}

/// The rows of a LaTeX environment, without its `\begin{align*}` and `\end{align*}`.
fn rows(line: &str) -> impl Iterator<Item = &str> {
    let parts = ["\\begin{", "\\end{"]
        .into_iter()
        .fold(vec![line], |parts, command| {
            let without_name = |(at, part): (usize, _)| match str::split_once(part, '}') {
                Some((_, rest)) if at > 0 => rest,
                _ => part,
            };
            parts
                .into_iter()
                .flat_map(|part| part.split(command).enumerate().map(without_name))
                .collect()
        });
    parts.into_iter().flat_map(|part| part.split(r"\\"))
}

/// Brackets around a whole equation, as in `(9-5=4)(4×6=24)`, only set it apart.
fn unbracketed(line: &str) -> Vec<&str> {
    let (mut open, mut cuts) = (Vec::new(), Vec::new());
    for (at, c) in line
        .char_indices()
        .filter(|&(at, _)| !line[..at].ends_with('\\'))
    {
        match c {
            '(' | '[' | '（' => open.push((at..at + c.len_utf8(), false)),
            ')' | ']' | '）' if let Some((start, true)) = open.pop() => {
                cuts.extend([start, at..at + c.len_utf8()]);
            }
            '=' | '＝' if let Some((_, has_equals)) = open.last_mut() => *has_equals = true,
            _ => {}
        }
    }
    cuts.sort_by_key(|cut| cut.start);
    let starts = [0].into_iter().chain(cuts.iter().map(|cut| cut.end));
    let ends = cuts.iter().map(|cut| cut.start).chain([line.len()]);
    starts
        .zip(ends)
        .map(|(start, end)| &line[start..end])
        .collect()
}

/// The parts of a line between separators. A comma between two digits separates only equations:
/// elsewhere it is part of a number, as in `1,5*2=3`.
fn separated(line: &str) -> Vec<&str> {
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
