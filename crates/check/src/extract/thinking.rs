//! Takes a model's thinking out of its reply.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use smallvec::SmallVec;

use super::marker::{CLOSE_TAG, has_at};

/// A way to mark thinking. A block ends only with a marker of the style that began it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// The commonest markers, which models mix.
    Think,
    Brackets,
    Triangles,
    Channel,
    Capitals,
    Inner,
    Numbered,
    /// Harmony's channels, once their special tokens have been stripped.
    Stripped,
    /// A tag that a prompt asks for. It is ordinary text to a model, which may only mention it or
    /// forget to close it.
    Requested,
}

/// What opens a block and what closes it, apart from tags and stripped channels.
const TOKENS: [(&str, &str, Style); 8] = [
    ("<|begin_of_thought|>", "<|end_of_thought|>", Style::Think),
    ("<|channel|>analysis", "<|channel|>final", Style::Think),
    ("<|channel>thought", "<channel|>", Style::Channel),
    ("<|START_THINKING|>", "<|END_THINKING|>", Style::Capitals),
    ("<|inner_prefix|>", "<|inner_suffix|>", Style::Inner),
    ("<unused94>thought", "<unused95>", Style::Numbered),
    ("[THINK]", "[/THINK]", Style::Brackets),
    ("◁think▷", "◁/think▷", Style::Triangles),
];

struct Marker {
    span: Range<usize>,
    style: Style,
    opens: bool,
}

/// The reply without its closed blocks, a block that is cut off, and all that precedes a closing
/// marker on its own: the prompt often holds the opening one.
pub(super) fn without_thinking(reply: &str) -> Cow<'_, str> {
    let markers = markers(reply);
    let mut spoken = Cow::Borrowed("");
    // Where the speech began that is not yet in `spoken`, and the block that has broken it off.
    let (mut from, mut open) = (0, None::<&Marker>);
    for marker in &markers {
        // A model's own markers overrule a requested tag.
        let block = open.filter(|it| it.style != Style::Requested || it.style == marker.style);
        match (block, marker.opens) {
            (None, true) => open = Some(marker),
            (None, false) => (spoken, from, open) = ("".into(), marker.span.end, None),
            (Some(block), false) if block.style == marker.style => {
                append(&mut spoken, &reply[from..block.span.start]);
                (from, open) = (marker.span.end, None);
            }
            (Some(_), _) => {}
        }
    }
    let cut_off = open.filter(|block| block.is_cut_off(reply));
    let end = cut_off.map_or(reply.len(), |block| block.span.start);
    append(&mut spoken, &reply[from..end]);
    spoken
}

fn append<'a>(spoken: &mut Cow<'a, str>, more: &'a str) {
    if more.trim_start().is_empty() {
        return;
    }
    if spoken.is_empty() {
        *spoken = more.into();
    } else {
        spoken.to_mut().extend(["\n", more]);
    }
}

/// The markers in a reply, in order.
fn markers(reply: &str) -> SmallVec<[Marker; 4]> {
    static ROLE: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("assistant"));
    let bytes = reply.as_bytes();
    let starts = memchr::memchr3_iter(b'<', b'[', "◁".as_bytes()[0], bytes);
    let mut found = SmallVec::<[Marker; 4]>::new();
    for at in starts {
        let marker = match tag_name(&reply[at..]) {
            // The commonest tag by far needs no search.
            Some("answer") => None,
            name => (name.and_then(|name| Marker::tag(reply, at, name)))
                .or_else(|| Marker::token(reply, at)),
        };
        if let Some(marker) = marker {
            found.push(marker);
        }
    }
    let known = found.len();
    found.extend(Marker::first_channel(reply));
    for at in ROLE.find_iter(bytes) {
        let channels = ("assistantanalysis", "assistantfinal", Style::Stripped);
        found.extend(Marker::either(reply, at, channels));
    }
    if found.len() > known {
        found.sort_by_key(|marker| marker.span.start);
    }
    found
}

/// The name in the `<name>` or `</name>` that begins a text.
fn tag_name(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('<')?;
    let rest = rest.strip_prefix('/').unwrap_or(rest);
    let is_end = |byte: u8| !byte.is_ascii_alphanumeric() && !b":_-".contains(&byte);
    let (name, rest) = rest.split_at(rest.bytes().position(is_end)?);
    rest.starts_with('>').then_some(name)
}

impl Marker {
    /// A tag for thinking, which may bear its maker's name: `<seed:think>`, `</longcat_think>`.
    fn tag(reply: &str, at: usize, name: &str) -> Option<Self> {
        let is_one_of =
            |name: &str, all: &[&str]| all.iter().any(|it| it.eq_ignore_ascii_case(name));
        let style = if is_one_of(name.rsplit([':', '_']).next()?, &["think", "thinking"]) {
            Style::Think
        } else if is_one_of(name, &["reasoning", "thought", "thoughts", "scratchpad"]) {
            Style::Requested
        } else {
            return None;
        };
        let opens = !has_at(reply, at, "</");
        let span = at..at + name.len() + if opens { 2 } else { 3 };
        Some(Self { span, style, opens })
    }

    fn token(reply: &str, at: usize) -> Option<Self> {
        // `[Think]` is a heading, which nothing closes.
        let is_heading = has_at(reply, at, "[THINK]") && !reply[at..].starts_with("[THINK]");
        let mut tokens = TOKENS.into_iter();
        (tokens.find_map(|pair| Self::either(reply, at, pair))).filter(|_| !is_heading)
    }

    /// The stripped channel that begins a reply. It runs into its first word, as prose would not.
    fn first_channel(reply: &str) -> Option<Self> {
        let rest = reply.trim_start().strip_prefix("analysis")?;
        let is_glued = |c: char| !c.is_whitespace() && !":,.;：，。".contains(c);
        rest.starts_with(is_glued).then(|| Self {
            span: 0..reply.len() - rest.len(),
            style: Style::Stripped,
            opens: true,
        })
    }

    fn either(reply: &str, at: usize, (open, close, style): (&str, &str, Style)) -> Option<Self> {
        let opens = has_at(reply, at, open);
        let span = at..at + if opens { open.len() } else { close.len() };
        (opens || has_at(reply, at, close)).then_some(Self { span, style, opens })
    }

    /// Whether the reply ends inside the block that this opens and nothing closes. A requested tag
    /// must begin a line for that, and the reply must not come to an end with its answer.
    fn is_cut_off(&self, reply: &str) -> bool {
        let before = reply[..self.span.start].trim_end_matches(' ');
        self.style != Style::Requested
            || ((before.is_empty() || before.ends_with('\n'))
                && !reply.trim_end().ends_with(CLOSE_TAG))
    }
}
