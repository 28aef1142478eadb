//! Errors, hints and reasons: the libraries' English, with the data that words the same in any language.

mod advice;
mod board;
mod deal;
mod expression;
mod game;
mod mistake;
mod puzzle;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::ops::Range;

use make24_game::Language;
use serde::{Serialize, Serializer};

pub use self::advice::Advice;
pub(crate) use self::advice::Helpful;

/// Something to tell a person. `Display` is its words, in English unless [another language](Self::in_language)
/// is chosen, and then any [advice](Self::advice).
///
/// It serialises as its `code` with the topic before it, such as `error.bad_card`, and its `text`,
/// `args`, `suggestions`, `span` and any `advice`. There the span is in UTF-16 units, as JavaScript counts.
///
/// ```
/// let message = make24_api::read_hand("3 three 8").unwrap_err();
/// assert_eq!((message.reason(), message.arg("found")), ("bad_card", Some("three")));
/// assert_eq!(message.place(), Some(("3 three 8", 2..7)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Parts>);

/// Boxed, so that a result stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    topic: &'static str,
    reason: &'static str,
    english: String,
    language: Language,
    helpful: Option<Helpful>,
    args: BTreeMap<&'static str, String>,
    place: Option<(String, Range<usize>)>,
    suggestions: Vec<String>,
}

/// A [`Message`] as a reply holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Remark {
    /// The stable code.
    pub reason: &'static str,
    /// The words, in the engine's language.
    pub message: String,
    /// The option that would help, which the words end by naming.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// The same, with what a translation needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Message>,
}

impl Message {
    /// Every code that this crate gives, with its topic, for testing that a translation is complete.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        let lists = [
            board::CODES,
            deal::CODES,
            expression::CODES,
            game::CODES,
            mistake::CODES,
            puzzle::CODES,
        ];
        lists.into_iter().flatten().copied()
    }

    /// An error of a front end's own, such as one to return from [`Engine::search`](crate::Engine::search).
    pub fn error(reason: &'static str, text: &dyn Display) -> Self {
        Self(Box::new(Parts {
            topic: "error",
            reason,
            english: text.to_string(),
            language: Language::English,
            helpful: None,
            args: BTreeMap::new(),
            place: None,
            suggestions: Vec::new(),
        }))
    }

    /// Adds an argument for a translation. The one named `found` is for what a user typed, and is
    /// cut to the 40 characters that a message should repeat.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: &dyn Display) -> Self {
        let mut value = value.to_string();
        if let ("found", Some((end, _))) = (name, value.char_indices().nth(40)) {
            value.replace_range(end.., "…");
        }
        self.0.args.insert(name, value);
        self
    }

    /// The same in another language. A message that the language has no phrase for stays English.
    ///
    /// ```
    /// use make24_api::{Language, read_target};
    ///
    /// let message = read_target("1/0").unwrap_err();
    /// assert_eq!(message.in_language(Language::SimplifiedChinese).to_string(), "分母不能是 0");
    /// ```
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.0.language = language;
        self
    }

    /// The code without its topic, such as `bad_card`. It stays the same in every release.
    pub fn reason(&self) -> &'static str {
        self.0.reason
    }

    /// One of the values that the words are made from. A list has an item to a line.
    pub fn arg(&self, name: &str) -> Option<&str> {
        self.0.args.get(name).map(String::as_str)
    }

    /// The text that it is about, and the bytes of it that are meant.
    pub fn place(&self) -> Option<(&str, Range<usize>)> {
        let (text, span) = self.0.place.as_ref()?;
        Some((text, span.clone()))
    }

    /// That whole text, rewritten: once for each thing that it may have meant.
    pub fn suggestions(&self) -> &[String] {
        &self.0.suggestions
    }

    /// Whether a limit or a cancellation stopped the search, and nothing is wrong with the input.
    pub fn is_undecided(&self) -> bool {
        puzzle::UNDECIDED.contains(&self.reason())
    }

    /// A message whose code is among [`Self::codes`].
    pub(crate) fn listed(topic: &'static str, reason: &'static str, text: &dyn Display) -> Self {
        debug_assert!(
            Self::codes().any(|code| code.split_once('.') == Some((topic, reason))),
            "{topic}.{reason} is missing from the list of codes"
        );
        let mut message = Self::error(reason, text);
        message.0.topic = topic;
        message
    }

    pub(crate) fn at(mut self, text: &str, span: Option<Range<usize>>) -> Self {
        self.0.place = span.map(|span| (text.to_owned(), span));
        self
    }

    pub(crate) fn with_suggestions(mut self, suggestions: &[String]) -> Self {
        self.0.suggestions = suggestions.to_vec();
        self
    }

    /// Adds to the English what to write instead. An argument has to tell a translation the same.
    pub(crate) fn with_remedy(mut self, remedy: &dyn Display) -> Self {
        self.0.english += &format!("; {remedy}");
        self
    }

    fn code(&self) -> String {
        format!("{}.{}", self.0.topic, self.0.reason)
    }

    /// The words without any advice.
    fn problem(&self) -> Cow<'_, str> {
        let Parts {
            english,
            language,
            args,
            ..
        } = &*self.0;
        if *language == Language::English {
            return english.into();
        }
        let args = args
            .iter()
            .map(|(name, value)| (*name, value as &dyn Display));
        let args = Vec::from_iter(args.chain([("english", english as &dyn Display)]));
        (language.phrase(&self.code(), &args)).map_or(english.into(), Cow::Owned)
    }

    pub(crate) fn with_list(self, name: &'static str, items: impl Iterator<Item: Display>) -> Self {
        let items: Vec<_> = items.map(|item| item.to_string()).collect();
        self.with(name, &items.join("\n"))
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.advice() {
            Some(advice) => f.pad(&advice.after_problem(self.0.language)),
            None => f.pad(&self.problem()),
        }
    }
}

impl std::error::Error for Message {}

/// An error, a hint or a reason.
#[derive(Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "Message")
)]
struct Serialized<'a> {
    /// A topic, a dot and a stable code, which together select a translation.
    code: String,
    /// The words, in the language that was asked for.
    text: String,
    /// The option that would help, which the words end by naming.
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Advice>,
    /// The values that the words are made from.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    args: &'a BTreeMap<&'static str, String>,
    /// Where in the input, in UTF-16 units.
    span: Option<[usize; 2]>,
    /// What the whole input may have been meant to say.
    suggestions: &'a [String],
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let span = self.place().map(|(text, span)| {
            [span.start, span.end]
                .map(|end| text[..text.floor_char_boundary(end)].encode_utf16().count())
        });
        let parts = Serialized {
            code: self.code(),
            text: self.to_string(),
            advice: self.advice(),
            args: &self.0.args,
            span,
            suggestions: self.suggestions(),
        };
        parts.serialize(serializer)
    }
}

impl Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message)
    }
}
