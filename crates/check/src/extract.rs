//! Finds the answer in a longer text, such as a language model's reply.

use std::borrow::Cow;
use std::ops::Range;

use make24_rational::Rational;

use crate::markup::{is_blank, unwrap, without_line_marks};

/// Finds the answer in a reply, for [`check`](crate::check) to judge.
///
/// The answer is what the last `<answer>` tag, `\boxed{}` or `Answer:` line holds, whichever of them
/// comes last; or else the last line that is not empty. Markdown and LaTeX wrapping is taken off,
/// but nothing from inside an expression: `5**2` stays a power. `None` means that nothing is left.
///
/// ```
/// # use make24_check::extract_answer;
/// let reply = "8 * 3 leaves two cards.\n\n**Answer:** $8/(3-8/3) = 24$.";
/// assert_eq!(extract_answer(reply).unwrap(), "8/(3-8/3) = 24");
/// ```
pub fn extract_answer(reply: &str) -> Option<Cow<'_, str>> {
    let answer = unwrap(marked(reply).or_else(|| last_line(reply))?);
    (!answer.is_empty()).then_some(answer)
}

const OPEN_TAG: &str = "<answer>";
const CLOSE_TAG: &str = "</answer>";

/// What the last marker holds.
fn marked(reply: &str) -> Option<&str> {
    let (tag, boxed) = (last_tag(reply), last_box(reply));
    let label = last_label(reply).map(|label| {
        // A label inside a tag or a box ends with it, not with the line.
        let outer = [&tag, &boxed]
            .into_iter()
            .flatten()
            .filter(|outer| outer.contains(&label.start));
        label.start
            ..outer
                .map(|outer| outer.end)
                .fold(label.end, usize::min)
                .max(label.start)
    });
    let boxed = boxed.and_then(|boxed| {
        let before = &reply[..reply[..boxed.start].rfind('\\').unwrap_or(0)];
        let mut outer = [&tag, &label].into_iter().flatten();
        // In `4*6 = \boxed{24}` the box only draws the eye to the result.
        match before.trim_end().ends_with('=') {
            true if outer.any(|outer| outer.contains(&boxed.start)) => None,
            true if reply[boxed.clone()].trim().parse::<Rational>().is_ok() => {
                Some(formula_start(before)..boxed.end + '}'.len_utf8())
            }
            _ => Some(boxed),
        }
    });
    let last = [tag, boxed, label]
        .into_iter()
        .flatten()
        .max_by_key(|content| (!content.is_empty(), content.start))?;
    Some(&reply[last])
}

/// Where the formula starts that is still open at the end of `text`.
fn formula_start(text: &str) -> usize {
    let openers = ["\n", "$", r"\(", r"\[", ":", "："];
    let end_of = |opener: &str| Some(text.rfind(opener)? + opener.len());
    openers.into_iter().filter_map(end_of).max().unwrap_or(0)
}

fn last_line(reply: &str) -> Option<&str> {
    let line = reply.lines().rfind(|line| !is_blank(line))?;
    // Generation often stops at the closing tag and leaves it out.
    let start = find_last(line, OPEN_TAG).map_or(0, |tag| tag + OPEN_TAG.len());
    Some(without_line_marks(&line[start..]))
}

fn last_tag(reply: &str) -> Option<Range<usize>> {
    let close = find_last(reply, CLOSE_TAG)?;
    let start = find_last(&reply[..close], OPEN_TAG)? + OPEN_TAG.len();
    Some(start..close)
}

/// The last box that is closed and holds something; a reply may quote the `\boxed{}` of its prompt.
fn last_box(reply: &str) -> Option<Range<usize>> {
    let first = reply.find(r"\boxed")?;
    let mut last: Option<Range<usize>> = None;
    // Where the content of each open brace starts, if it is a box's.
    let mut open = Vec::new();
    for (at, brace) in reply
        .match_indices(['{', '}'])
        .filter(|&(at, _)| at > first)
    {
        let before = &reply[..at];
        if before.ends_with('\\') {
            continue;
        }
        if brace == "{" {
            open.push(before.trim_end().ends_with(r"\boxed").then_some(at + 1));
        } else if let Some(Some(start)) = open.pop()
            && !reply[start..at].trim_start().is_empty()
            && last.as_ref().is_none_or(|last| last.start < start)
        {
            last = Some(start..at);
        }
    }
    last
}

/// What follows the last `Answer:` on its line, or else the next line that is not blank.
fn last_label(reply: &str) -> Option<Range<usize>> {
    reply.rmatch_indices([':', '：']).find_map(|(at, colon)| {
        let opener = label_opener(&reply[..at])?;
        let mut lines = reply[at + colon.len()..].split('\n');
        let mut content = without_closer(lines.next()?, opener);
        if is_blank(content) {
            content = lines
                .find(|line| !is_blank(line))
                .map_or(&content[..0], without_line_marks);
        }
        let start = content.as_ptr().addr() - reply.as_ptr().addr();
        Some(start..start + content.len())
    })
}

/// If `before` ends with a label such as `**Final answer`, the markup that it leaves open.
fn label_opener(before: &str) -> Option<&str> {
    const EMPHASIS: [char; 2] = ['*', '_'];
    const QUALIFIERS: [&str; 10] = [
        "final",
        "correct",
        "the",
        "my",
        "our",
        "so",
        "thus",
        "hence",
        "therefore",
        "最终",
    ];

    let closed = before.trim_end_matches(' ');
    let label = closed.trim_end_matches(['*', '_', '}']);
    let is_closed = label.len() < closed.len();
    let label = strip_word(label, " is")
        .or(label.strip_suffix('是'))
        .unwrap_or(label);
    let mut lead = strip_word(label, "answer").or(label.strip_suffix("答案"))?;
    if lead.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    let is_lower_case = label[lead.len()..].starts_with('a');
    while let Some(shorter) = QUALIFIERS
        .iter()
        .find_map(|word| strip_word(lead.trim_end_matches([' ', ',']), word))
    {
        lead = shorter;
    }
    // "Let me check the answer: ..." goes on about an answer; it does not give one.
    if is_lower_case
        && lead
            .trim_end_matches([' ', '*', '_'])
            .ends_with(char::is_alphabetic)
    {
        return None;
    }
    Some(match lead.trim_end_matches(EMPHASIS).len() {
        _ if is_closed => "",
        _ if lead.ends_with('{') => "}",
        plain => &lead[plain..],
    })
}

/// Takes off what closes a label's markup, which stands after the colon or at the end of the line.
fn without_closer<'a>(line: &'a str, closer: &str) -> &'a str {
    let line = line.trim();
    let content = line
        .strip_prefix(closer)
        .or(line.trim_end_matches('.').strip_suffix(closer));
    content.filter(|_| !closer.is_empty()).unwrap_or(line)
}

/// `text` without `word` at its end, in either case.
fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, tail) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
    tail.eq_ignore_ascii_case(word).then_some(head)
}

/// Where the last `tag` starts, in either case.
fn find_last(text: &str, tag: &str) -> Option<usize> {
    let is_tag = |at: &usize| {
        text.get(*at..at + tag.len())
            .is_some_and(|s| s.eq_ignore_ascii_case(tag))
    };
    text.rmatch_indices('<').map(|(at, _)| at).find(is_tag)
}
