//! Which fields of a row to read.

/// What to read from each row, and the names to find it under.
///
/// | What | Usual names |
/// | --- | --- |
/// | cards | `cards`, `hand`, `nums`, `numbers`, `puzzles`; or one a card, such as `card1`, `card2` or `a`, `b` |
/// | target | `target`; failing that, `goal` or a name that begins with `target` |
/// | answer | `answer`, `expression`, `response`, `completion` |
/// | id | `id` |
///
/// Letter case, spaces, hyphens and underscores in a name make no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields {
    pub(crate) wants_answer: bool,
    pub(crate) cards: Vec<String>,
    pub(crate) target: Option<String>,
    pub(crate) answer: Option<String>,
    pub(crate) id: Option<String>,
}

/// What a field is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// It holds the hand, or one card of it.
    Cards,
    /// It holds the target.
    Target,
    /// It holds the answer.
    Answer,
}

impl Fields {
    /// Rows of cards, each with a target and an id if it likes.
    pub fn puzzles() -> Self {
        Self {
            wants_answer: false,
            cards: Vec::new(),
            target: None,
            answer: None,
            id: None,
        }
    }

    /// Rows that also hold an answer.
    pub fn answers() -> Self {
        Self {
            wants_answer: true,
            ..Self::puzzles()
        }
    }

    /// Takes the cards from the one field with this name, or one from each of several fields.
    #[must_use]
    pub fn with_cards(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.cards = names.into_iter().map(Into::into).collect();
        self
    }

    /// Takes the target from this field, which every row must then have.
    #[must_use]
    pub fn with_target(mut self, name: impl Into<String>) -> Self {
        self.target = Some(name.into());
        self
    }

    /// Takes an answer from this field, which every row must then have.
    #[must_use]
    pub fn with_answer(mut self, name: impl Into<String>) -> Self {
        self.wants_answer = true;
        self.answer = Some(name.into());
        self
    }

    /// Takes the id from this field, which every row must then have.
    #[must_use]
    pub fn with_id(mut self, name: impl Into<String>) -> Self {
        self.id = Some(name.into());
        self
    }

    /// The names that the caller chose.
    pub(crate) fn chosen(&self) -> impl Iterator<Item = &str> {
        let others = [&self.target, &self.answer, &self.id].into_iter().flatten();
        self.cards.iter().chain(others).map(String::as_str)
    }
}
