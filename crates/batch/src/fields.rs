//! Which fields of a row to read.

use make24_solver::Hand;

use crate::parse::Reading;

/// What to read from each row, and the names to find it under.
///
/// | What | Usual names |
/// | --- | --- |
/// | cards | `cards`, `hand`, `nums`, `numbers`, `puzzles`; or one a card, such as `card1`, `card2` or `a`, `b` |
/// | target | `target`; failing that, `goal` or a name that begins with `target` |
/// | answer | `answer`, `expression`, `response`, `completion`; failing that, `working` |
/// | id | `id` |
///
/// Letter case, spaces, hyphens and underscores in a name make no difference.
///
/// Any name that the caller gives may be a dotted path into JSON. A number picks an item of a list,
/// from the end if it is negative, and a name applied to a list of objects maps over it. A key with
/// the very name, dots and all, wins.
///
/// ```
/// use make24_batch::{Fields, Reader};
///
/// let file = r#"{"runs": [{"truth": [[4, 6], 24], "tries": [{"text": "4+6"}, {"text": "4*6"}]}]}"#;
/// let fields = Fields::answers()
///     .with_rows("runs")
///     .with_cards(["truth.0"])
///     .with_target("truth.1")
///     .with_answer("tries.text")
///     .with_answer_lists();
/// let batch = Reader::new(file.as_bytes(), fields).next().unwrap()?;
/// let row = batch.rows().next().unwrap()?;
/// assert!(row.answers().eq([(Some(0), "4+6"), (Some(1), "4*6")]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields {
    pub(crate) wants_answer: bool,
    pub(crate) cards: Vec<String>,
    pub(crate) target: Option<String>,
    pub(crate) answer: Option<String>,
    pub(crate) id: Option<String>,
    pub(crate) kept: Vec<String>,
    pub(crate) rows: Option<String>,
    pub(crate) columns: Vec<String>,
    pub(crate) lists: Lists,
    pub(crate) reading: Reading,
    pub(crate) hand: Option<Hand>,
}

/// What a list of texts is, in the place of an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lists {
    #[default]
    Refused,
    Answers,
    Steps,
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
            kept: Vec::new(),
            rows: None,
            columns: Vec::new(),
            lists: Lists::Refused,
            reading: Reading::default(),
            hand: None,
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

    /// Lets a row hold a JSON list of answers, which [`Row::answers`](crate::Row::answers) gives.
    #[must_use]
    pub fn with_answer_lists(mut self) -> Self {
        self.lists = Lists::Answers;
        self
    }

    /// Takes a JSON list of texts for one answer, with a line for each. A list of such lists, or of
    /// chats, is still several answers.
    #[must_use]
    pub fn with_step_lists(mut self) -> Self {
        self.lists = Lists::Steps;
        self
    }

    /// Gives every row this hand. A row is then an answer, and a plain line is `ANSWER`,
    /// `TARGET: ANSWER` or `ANSWER = TARGET`.
    #[must_use]
    pub fn with_hand(mut self, hand: Hand) -> Self {
        self.wants_answer = true;
        self.hand = Some(hand);
        self
    }

    /// Takes the last of a row's cards for its target.
    #[must_use]
    pub fn with_target_last(mut self, target_last: bool) -> Self {
        self.reading.target_last = target_last;
        self
    }

    /// Takes each digit or letter for a card, so that `0255` is four.
    #[must_use]
    pub fn with_digits(mut self, digits: bool) -> Self {
        self.reading.digits = digits;
        self
    }

    /// Counts the cards J, Q and K as 10.
    #[must_use]
    pub fn with_courts_as_ten(mut self, courts_as_ten: bool) -> Self {
        self.reading.courts_as_ten = courts_as_ten;
        self
    }

    /// Copies these fields, which every row must then have, to [`Row::kept`](crate::Row::kept).
    #[must_use]
    pub fn with_kept(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.kept = names.into_iter().map(Into::into).collect();
        self
    }

    /// Takes the rows from the list at this path in a JSON file, or in each of its values.
    #[must_use]
    pub fn with_rows(mut self, path: impl Into<String>) -> Self {
        self.rows = Some(path.into());
        self
    }

    /// Names the columns of a file that has no header, or the items of rows that are JSON lists.
    /// The name `-` skips one.
    #[must_use]
    pub fn with_columns(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.columns = names.into_iter().map(Into::into).collect();
        self
    }

    /// The names that the caller chose.
    pub(crate) fn chosen(&self) -> impl Iterator<Item = &str> {
        let others = [&self.target, &self.answer, &self.id].into_iter().flatten();
        self.cards
            .iter()
            .chain(others)
            .chain(&self.kept)
            .map(String::as_str)
    }
}
