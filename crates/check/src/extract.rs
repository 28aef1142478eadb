//! Finds the answer in a longer text, such as a language model's reply.

mod attempt;
mod cut_off;
mod lenient;
mod marker;
mod thinking;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

pub(crate) use self::cut_off::Fragment;
use self::lenient::Found;
use self::thinking::without_thinking;
use crate::prose::formulas;
use crate::prose::markup::unwrap;
use crate::prose::wording::claim::{self, Ending};

/// Finds the final answer in a reply, for [`check`](crate::check) to judge, as
/// [`Extraction::Lenient`] does. `None` means that there is none.
///
/// ```
/// # use make24_check::extract_answer;
/// let reply = "8 * 3 leaves two cards.\n\n**Answer:** $8/(3-8/3) = 24$.";
/// assert_eq!(extract_answer(reply).unwrap(), "8/(3-8/3) = 24");
/// assert_eq!(extract_answer("So 4*6 it is, not 4+6.").unwrap(), "4*6");
/// ```
pub fn extract_answer(reply: &str) -> Option<Cow<'_, str>> {
    Extraction::Lenient.answer(reply)
}

/// A way to find the answer in a reply. It parses from and displays as its name in lower case.
///
/// None of them takes an answer from a model's thinking, or anything from inside an expression:
/// `5**2` stays a power. The time that they take is linear in the reply's length.
///
/// ```
/// # use make24_check::Extraction;
/// let reply = "<think><answer>4+6</answer></think>The answer is 4*6.";
/// assert_eq!(Extraction::Lenient.answer(reply).unwrap(), "4*6");
/// assert_eq!(Extraction::Tag.answer(reply), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Extraction {
    /// Wherever a careful reader would find it: in the last tag, box or `Answer:` line, or else in
    /// the last attempt that the prose makes.
    Lenient,
    /// Only in the last complete `<answer>…</answer>`.
    Tag,
    /// Only in the last complete `\boxed{…}`.
    Boxed,
}

/// The text names no [`Extraction`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a way to extract an answer: use lenient, tag or boxed")]
pub struct ExtractionError(String);

impl Extraction {
    /// The answer without its Markdown or LaTeX wrapping, if the reply gives one.
    pub fn answer(self, reply: &str) -> Option<Cow<'_, str>> {
        in_spoken(reply, |spoken| match self.find(spoken)? {
            Found::Answer(answer) if !answer.is_empty() => Some(answer),
            _ => None,
        })
    }

    /// The words in which the reply answers that there is no solution, if it does.
    pub fn no_solution(self, reply: &str) -> Option<Cow<'_, str>> {
        in_spoken(reply, |spoken| match self.find(spoken)? {
            Found::Answer(answer) if claims_no_solution(&answer) => Some(answer),
            Found::Ending(Ending::NoSolution(sentence)) => Some(sentence.into()),
            _ => None,
        })
    }

    /// The text that holds step-by-step working: the tag or the box, or else all but the thinking.
    pub fn working(self, reply: &str) -> Option<Cow<'_, str>> {
        in_spoken(reply, |spoken| self.place(spoken).map(Cow::Borrowed))
    }

    fn find(self, spoken: &str) -> Option<Found<'_>> {
        match self {
            Self::Lenient => lenient::find(spoken),
            Self::Tag | Self::Boxed => Some(Found::Answer(unwrap(self.place(spoken)?))),
        }
    }

    fn place(self, spoken: &str) -> Option<&str> {
        Some(match self {
            Self::Lenient => spoken,
            Self::Tag => &spoken[marker::last_tag(spoken)?],
            Self::Boxed => &spoken[marker::last_box(spoken, 0, &[r"\boxed"])?],
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Lenient => "lenient",
            Self::Tag => "tag",
            Self::Boxed => "boxed",
        }
    }
}

/// Whether an answer says that there is no solution, and offers no expression beside that.
///
/// ```
/// # use make24_check::claims_no_solution;
/// assert!(claims_no_solution("NO_SOLUTION"));
/// assert!(!claims_no_solution("Nothing is impossible."));
/// assert!(!claims_no_solution("It is impossible, or else 4*6."));
/// ```
pub fn claims_no_solution(answer: &str) -> bool {
    claim::is_made_by(answer) && formulas(answer, 0..answer.len()).is_empty()
}

/// Applies `find` to what the reply says aloud.
fn in_spoken(reply: &str, find: impl Fn(&str) -> Option<Cow<'_, str>>) -> Option<Cow<'_, str>> {
    match without_thinking(reply) {
        Cow::Borrowed(spoken) => find(spoken),
        Cow::Owned(spoken) => Some(find(&spoken)?.into_owned().into()),
    }
}

impl fmt::Display for Extraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Extraction {
    type Err = ExtractionError;

    fn from_str(name: &str) -> Result<Self, ExtractionError> {
        let mut all = [Self::Lenient, Self::Tag, Self::Boxed].into_iter();
        let known = all.find(|way| way.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| ExtractionError(name.into()))
    }
}
