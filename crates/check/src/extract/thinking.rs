//! Takes a model's thinking out of its reply.

use std::borrow::Cow;

use super::marker::has_at;

/// What opens a block of thinking and what closes it.
const BLOCKS: [(&str, &str); 5] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<seed:think>", "</seed:think>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis", "<|channel|>final"),
];

/// The reply without its closed blocks, a block that is cut off, and all that precedes a closing
/// tag on its own: the prompt often holds the opening one.
pub(super) fn without_thinking(reply: &str) -> Cow<'_, str> {
    let mut spoken = Cow::Borrowed("");
    // Where the text began that is being spoken now; `None` while the model thinks.
    let mut from = Some(0);
    for at in memchr::memchr_iter(b'<', reply.as_bytes()) {
        for (open, close) in BLOCKS {
            if has_at(reply, at, close) {
                if from.replace(at + close.len()).is_some() {
                    spoken = Cow::Borrowed("");
                }
            } else if has_at(reply, at, open)
                && let Some(start) = from.take()
            {
                append(&mut spoken, &reply[start..at]);
            }
        }
    }
    append(&mut spoken, from.map_or("", |start| &reply[start..]));
    spoken
}

fn append<'a>(spoken: &mut Cow<'a, str>, more: &'a str) {
    if spoken.trim_start().is_empty() {
        *spoken = more.into();
    } else if !more.trim_start().is_empty() {
        spoken.to_mut().extend(["\n", more]);
    }
}
