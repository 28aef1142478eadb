//! The answers in a JSON list or object: chat messages, or several replies to one puzzle.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::raw::{self, entries, items};
use super::{Parsed, pandas};
use crate::RowErrorKind;
use crate::error::excerpt;
use crate::fields::Lists;
use crate::row::Answers;

/// The model's role in the common chat formats.
const ASSISTANTS: [&str; 3] = ["assistant", "gpt", "model"];

const OTHERS: [&str; 3] = ["user", "human", "system"];

const ROLE: [&str; 2] = ["role", "from"];
const CONTENT: [&str; 3] = ["content", "value", "parts"];

/// The answers in a text that may hold JSON. Graded as it stands, a chat would be credited with an
/// example in its prompt.
pub(super) fn in_text(text: Cow<'_, str>, lists: Lists) -> Parsed<Answers> {
    let Some(first) = text.strip_prefix(['[', '{']) else {
        return Ok(Answers::One(text.into_owned()));
    };
    let first = first.trim_start_matches(|c: char| matches!(c, '[' | '{') || c.is_whitespace());
    let is_chat = |quote: char| {
        let has = |key: &&str| text.contains(&format!("{quote}{key}{quote}:"));
        let speaks = |name: &&str| {
            text.to_lowercase()
                .contains(&format!("{quote}{name}{quote}"))
        };
        first.starts_with(quote)
            && ROLE.iter().any(has)
            && CONTENT.iter().any(has)
            && ASSISTANTS.iter().chain(&OTHERS).any(speaks)
    };
    let is_list = lists != Lists::Refused && text.starts_with('[') && text.ends_with(']');
    if pandas::is_repr(&text) && (is_chat('\'') || is_list) {
        return Err(RowErrorKind::Repr(excerpt(&text)));
    }
    match serde_json::from_str::<IgnoredAny>(&text) {
        Ok(_) if is_chat('"') || (is_list && first.starts_with('"')) => answers(&text, lists),
        Err(error) if is_chat('"') => Err(RowErrorKind::Json(format!("in its chat, {error}"))),
        _ => Ok(Answers::One(text.into_owned())),
    }
}

pub(super) fn answers(json: &str, lists: Lists) -> Parsed<Answers> {
    let refusal = |json: &str| RowErrorKind::Answer(excerpt(json));
    let reply = |json| reply(json).or_else(|| steps(json).filter(|_| lists == Lists::Steps));
    if let Some(reply) = reply(json) {
        return Ok(Answers::One(reply));
    }
    let items = items(json).ok().filter(|_| lists != Lists::Refused);
    let items = items.ok_or_else(|| refusal(json))?;
    if items.is_empty() {
        return Ok(Answers::default());
    }
    let replies = items
        .into_iter()
        .map(|item| reply(item).ok_or_else(|| refusal(item)));
    replies.collect::<Parsed<_>>().map(Answers::Several)
}

/// A list of texts, with a line for each.
fn steps(json: &str) -> Option<String> {
    let steps: Option<Vec<_>> = items(json).ok()?.into_iter().map(text).collect();
    Some(steps?.join("\n"))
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
        let [role, content] = fields(message, [&ROLE, &CONTENT]);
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
