//! Takes Markdown and LaTeX off the outside of an answer, and never anything from within it.

use std::borrow::Cow;

/// `answer` without its wrapping, or without that of each side of its `=`: `$4*6$ = **24**`.
pub(crate) fn unwrap(answer: &str) -> Cow<'_, str> {
    let answer = answer.trim();
    // Most answers have nothing to take off, and a reward function sees millions.
    if is_plain(answer)
        && !answer.ends_with(['.', '*'])
        && !answer.contains("**")
        && !answer.starts_with('*')
    {
        return answer.into();
    }
    let answer = unwrap_all(answer);
    if answer
        .split('=')
        .all(|side| unwrap_all(side) == side.trim())
    {
        return answer.into();
    }
    answer
        .split('=')
        .map(unwrap_all)
        .collect::<Vec<_>>()
        .join(" = ")
        .into()
}

/// Whether `text` has only the characters of arithmetic on a keyboard.
pub(crate) fn is_plain(text: &str) -> bool {
    text.bytes()
        .all(|byte| matches!(byte, b' ' | b'!' | b'('..=b'9' | b'=' | b'\n'))
}

/// Whether a line holds nothing but a code fence, a rule, or the delimiters of a formula.
pub(crate) fn is_blank(line: &str) -> bool {
    let line = line.trim();
    let is_fence = line.starts_with("```")
        && line
            .trim_start_matches('`')
            .chars()
            .all(char::is_alphabetic);
    is_fence
        || line.chars().all(|c| "$*_-`>~\"'".contains(c))
        || [r"\[", r"\]", r"\(", r"\)"].contains(&line)
}

/// A line without the marks of a heading, a quotation or a list item.
pub(crate) fn without_line_marks(line: &str) -> &str {
    let mut line = line.trim_start();
    while let Some((mark, rest)) = line.split_once(' ')
        && is_line_mark(mark, rest)
    {
        line = rest.trim_start();
    }
    line
}

fn is_line_mark(mark: &str, rest: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    ["-", "*", "•", ">"].contains(&mark)
        || mark.bytes().all(|byte| byte == b'#')
        || mark.strip_suffix(')').is_some_and(|number| {
            // Before a bracket or an operator, `(4)` is a factor.
            let is_item = rest.starts_with(|c: char| c.is_ascii_digit());
            is_digits(
                number
                    .strip_prefix('(')
                    .filter(|_| is_item)
                    .unwrap_or(number),
            )
        })
}

fn unwrap_all(mut text: &str) -> &str {
    // Each layer costs a pass over the text, and no reply has more than a few.
    const MOST_LAYERS: usize = 16;
    for _ in 0..MOST_LAYERS {
        text = text.trim();
        let inner = without_ending(text)
            .or_else(|| inside_fence(text))
            .or_else(|| inside_pair(text))
            .or_else(|| inside_command(text));
        match inner {
            Some(inner) => text = inner,
            None => break,
        }
    }
    text.trim()
}

/// A `!` stays, as it may be a factorial, and so do the dots of `0.83...`.
fn without_ending(text: &str) -> Option<&str> {
    let rest = text.strip_suffix(['.', '。', '✓', '✔', '✅', '🎉', '\u{fe0f}'])?;
    (!text.ends_with("..")).then_some(rest)
}

fn inside_fence(text: &str) -> Option<&str> {
    let (first_line, rest) = text.split_once('\n')?;
    if first_line.starts_with("```") && is_blank(first_line) {
        rest.strip_suffix("```")
    } else {
        None
    }
}

fn inside_pair(text: &str) -> Option<&str> {
    const PAIRS: [(&str, &str); 17] = [
        ("\"\"\"", "\"\"\""),
        ("'''", "'''"),
        ("```", "```"),
        ("``", "``"),
        ("`", "`"),
        ("$$", "$$"),
        ("$", "$"),
        (r"\(", r"\)"),
        (r"\[", r"\]"),
        ("***", "***"),
        ("**", "**"),
        ("*", "*"),
        ("__", "__"),
        ("_", "_"),
        ("\"", "\""),
        ("'", "'"),
        ("“", "”"),
    ];
    let (open, close) = PAIRS.into_iter().find(|(open, _)| text.starts_with(open))?;
    let inner = text.strip_prefix(open)?.strip_suffix(close)?;
    // `$4*6$ = $24$` is two formulas, not one. A lone `*` inside italics is a multiplication.
    (close == "*" || !inner.contains(close)).then_some(inner)
}

fn inside_command(text: &str) -> Option<&str> {
    const COMMANDS: [&str; 9] = [
        "boxed",
        "fbox",
        "text",
        "textbf",
        "texttt",
        "mathbf",
        "mathrm",
        "mathtt",
        "boldsymbol",
    ];
    let (command, rest) = text.strip_prefix('\\')?.split_once('{')?;
    let inner = rest
        .strip_suffix('}')
        .filter(|_| COMMANDS.contains(&command.trim_end()))?;
    // The last brace must be the command's own, which it is not in `\text{4}*\text{6}`.
    let depth = inner.chars().try_fold(0_usize, |depth, c| match c {
        '{' => Some(depth + 1),
        '}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth.map(|_| inner)
}
