//! The places that a reply marks as its answer: a tag, a box, or what follows a label.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use memchr::{memchr_iter, memchr2_iter};

use crate::prose::markup::{is_blank, without_line_marks};
use crate::prose::span_of;

const OPEN_TAG: &str = "<answer>";
pub(super) const CLOSE_TAG: &str = "</answer>";

/// What the last complete tag holds.
pub(super) fn last_tag(reply: &str) -> Option<Range<usize>> {
    let mut close = None;
    for at in memchr_iter(b'<', reply.as_bytes()).rev() {
        if has_at(reply, at, CLOSE_TAG) {
            close = Some(at);
        } else if let Some(close) = close.filter(|_| has_at(reply, at, OPEN_TAG)) {
            return Some(at + OPEN_TAG.len()..close);
        }
    }
    None
}

/// What the box holds that closes last, from `from` on, of those with these commands. An empty one
/// does not count: a reply may quote the `\boxed{}` of its prompt.
pub(super) fn last_box(reply: &str, from: usize, commands: &[&str]) -> Option<Range<usize>> {
    let mut last = None;
    // Where the content of each open brace starts, if it is a box's.
    let mut open = Vec::new();
    for at in memchr2_iter(b'{', b'}', &reply.as_bytes()[from..]).map(|at| from + at) {
        let before = &reply[..at];
        if before.ends_with('\\') {
            continue;
        }
        if reply.as_bytes()[at] == b'{' {
            let is_box = commands
                .iter()
                .any(|command| before.trim_end().ends_with(command));
            if is_box || !open.is_empty() {
                open.push(is_box.then_some(at + 1));
            }
        } else if let Some(Some(start)) = open.pop()
            && !reply[start..at].trim_start().is_empty()
        {
            last = Some(start..at);
        }
    }
    last
}

/// What follows the last label from `from` on, to the end of its sentence, or else the next line that
/// is not blank. A label is `Answer:`, or `answer is` or an unclosed tag before arithmetic.
pub(super) fn last_label(reply: &str, from: usize) -> Option<Range<usize>> {
    static NOUNS: LazyLock<[Finder<'static>; 3]> =
        LazyLock::new(|| ["nswer", "NSWER", "答案"].map(Finder::new));
    let ends_of = |noun: &'static Finder<'static>| {
        let starts = noun.find_iter(&reply.as_bytes()[from..]);
        starts.map(move |at| from + at + noun.needle().len())
    };
    let mut ends: Vec<usize> = NOUNS.iter().flat_map(ends_of).collect();
    ends.sort_unstable();
    let content = ends
        .into_iter()
        .rev()
        .find_map(|end| labelled(&reply[..end], &reply[end..]))?;
    Some(span_of(content, reply))
}

/// The content of a label, from the text up to the end of its noun and the text after that.
fn labelled<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    const VERBS: [&str; 6] = [" is", " would be", " should be", " will be", "是", "为"];
    let lead = strip_word(before, "answer").or(before.strip_suffix("答案"))?;
    if lead.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        return None;
    }
    let verb = VERBS.iter().find(|verb| has_at(after, 0, verb));
    let rest = &after[verb.map_or(0, |verb| verb.len())..];
    let unmarked = rest.trim_start_matches(['*', '_', '}']);
    let (rest, opener) = match unmarked.trim_start_matches(' ').strip_prefix([':', '：']) {
        // "Let me check the answer: ..." goes on about an answer; it does not give one.
        Some(_) if verb.is_none() && before.ends_with("answer") && is_mid_sentence(lead) => {
            return None;
        }
        Some(content) if unmarked.len() < rest.len() => (content, ""),
        Some(content) => (content, open_markup(lead)),
        None if verb.is_some() => (begins_formula(rest)?, open_markup(lead)),
        None => (
            begins_formula(rest.strip_prefix('>').filter(|_| lead.ends_with('<'))?)?,
            "",
        ),
    };
    let mut lines = rest.split('\n');
    let content = without_closer(lines.next()?, opener);
    if is_blank(content) {
        return lines.find(|line| !is_blank(line)).map(without_line_marks);
    }
    // What the line goes on to say after a sentence with arithmetic is not part of the answer.
    let first = content.split_once(". ").map(|(first, _)| first);
    let has_arithmetic = |first: &&str| {
        first.contains(['+', '-', '*', '/', '×', '÷'])
            && first.ends_with(|c: char| c.is_ascii_digit() || c == ')')
    };
    Some(first.filter(has_arithmetic).unwrap_or(content))
}

fn begins_formula(text: &str) -> Option<&str> {
    let first = text.trim_start_matches(|c: char| c.is_whitespace() || "*_`$\"'“".contains(c));
    first
        .starts_with(|c: char| c.is_numeric() || "([{（-−\\".contains(c))
        .then_some(text)
}

/// The text before a label's noun, without such words as `the final`.
fn without_qualifiers(mut lead: &str) -> &str {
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
    while let Some(shorter) =
        (QUALIFIERS.iter()).find_map(|word| strip_word(lead.trim_end_matches([' ', ',']), word))
    {
        lead = shorter;
    }
    lead
}

fn is_mid_sentence(lead: &str) -> bool {
    let lead = without_qualifiers(lead).trim_end_matches([' ', '*', '_']);
    lead.ends_with(char::is_alphabetic)
}

/// What closes the markup that a label such as `**Final answer` leaves open.
fn open_markup(lead: &str) -> &str {
    match without_qualifiers(lead) {
        lead if lead.ends_with('{') => "}",
        lead => &lead[lead.trim_end_matches(['*', '_']).len()..],
    }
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

/// Whether `word` stands at this offset, in either case.
pub(super) fn has_at(text: &str, at: usize, word: &str) -> bool {
    let found = text.as_bytes().get(at..at + word.len());
    found.is_some_and(|found| found.eq_ignore_ascii_case(word.as_bytes()))
}
