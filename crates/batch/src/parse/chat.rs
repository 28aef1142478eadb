//! The answers in a JSON list or object: chat messages, or several replies to one puzzle.

use super::Parsed;
use super::raw::{self, entries, items};
use crate::RowErrorKind;
use crate::error::excerpt;
use crate::row::Answers;

/// The model's role in the common chat formats.
const ASSISTANTS: [&str; 3] = ["assistant", "gpt", "model"];

pub(super) fn answers(json: &str, allows_lists: bool) -> Parsed<Answers> {
    let refusal = |json: &str| RowErrorKind::Answer(excerpt(json));
    if let Some(reply) = reply(json) {
        return Ok(Answers::One(reply));
    }
    let items = items(json).ok().filter(|_| allows_lists);
    let items = items.ok_or_else(|| refusal(json))?;
    if items.is_empty() {
        return Ok(Answers::default());
    }
    let replies = items
        .into_iter()
        .map(|item| reply(item).ok_or_else(|| refusal(item)));
    replies.collect::<Parsed<_>>().map(Answers::Several)
}

/// A text, or the last thing that the assistant says in a chat. That is empty if it never speaks.
fn reply(json: &str) -> Option<String> {
    let messages = match json.as_bytes()[0] {
        b'{' => vec![json],
        b'[' => items(json).ok().filter(|items| !items.is_empty())?,
        _ => return text(json),
    };
    let mut last = None;
    for message in messages {
        let [role, content] = fields(message, [&["role", "from"], &["content", "value", "parts"]]);
        let role = text(role?)?;
        if ASSISTANTS
            .iter()
            .any(|name| role.eq_ignore_ascii_case(name))
        {
            last = content;
        }
    }
    last.map_or(Some(String::new()), spoken)
}

/// A message's content: a text, or the parts that are text and not thinking, pictures or tool calls.
fn spoken(content: &str) -> Option<String> {
    if !content.starts_with('[') {
        return text(content);
    }
    let part = |part: &str| {
        let [words, kind, thought] = fields(part, [&["text"], &["type"], &["thought"]]);
        let is_text = kind
            .and_then(text)
            .is_none_or(|kind| ["text", "output_text"].contains(&&*kind));
        let is_thought = thought.is_some_and(|thought| thought == "true");
        text(words.filter(|_| is_text && !is_thought).unwrap_or(part))
    };
    let parts: Vec<String> = items(content).ok()?.into_iter().filter_map(part).collect();
    Some(parts.join("\n"))
}

/// For each set of names, the value that an object has under one of them.
fn fields<'a, const N: usize>(json: &'a str, names: [&[&str]; N]) -> [Option<&'a str>; N] {
    let entries = entries(json).unwrap_or_default();
    names.map(|names| Some(entries.iter().find(|(key, _)| names.contains(&&**key))?.1))
}

fn text(json: &str) -> Option<String> {
    let json = Some(json).filter(|json| !json.starts_with(['[', '{']))?;
    Some(raw::text(json).into_owned())
}
