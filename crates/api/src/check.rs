//! The verdict on an answer.

use make24_check::{Class, Mistake, Verdict, check, extract_answer};
use make24_solver::{Hand, Puzzle, Rational};
use serde::{Deserialize, Serialize};

use crate::{Engine, Message};

/// How to read an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct CheckRequest {
    /// First find the answer in a longer text, such as a language model's reply.
    pub extract: bool,
}

/// The verdict on an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CheckReply {
    /// The cards, in the order given.
    pub cards: Hand,
    /// The number to make.
    pub target: Rational,
    /// Whether the answer is correct, and if not, why.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The answer that was found in a longer text, and judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extracted: Option<String>,
    /// The mistake, with what a translation needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Message>,
}

impl Engine {
    /// Judges an answer. A text that holds none is a wrong answer, and not an error.
    ///
    /// ```
    /// use make24_api::{CheckRequest, Engine};
    ///
    /// let reply = Engine::new().check(&"4 7 8 8".parse()?, "(7−8÷8)×4", &CheckRequest::default());
    /// assert!(reply.verdict.is_correct());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, puzzle: &Puzzle, text: &str, request: &CheckRequest) -> CheckReply {
        let extracted = (request.extract).then(|| extract_answer(text).unwrap_or_default());
        let answer = extracted.as_deref().unwrap_or(text);
        let verdict = check(puzzle, answer);
        let detail = |mistake| self.detail(|| Message::of_mistake(mistake, answer));
        CheckReply {
            cards: puzzle.hand().clone(),
            target: puzzle.target().clone(),
            detail: verdict.mistake().and_then(detail),
            verdict,
            extracted: extracted.map(String::from),
        }
    }
}

impl CheckReply {
    /// Whether `text`, which this is the reply to, could not be read, but holds an answer that can.
    pub fn needs_extracting(&self, puzzle: &Puzzle, text: &str) -> bool {
        let is_unreadable =
            |verdict: &Verdict| verdict.mistake().map(Mistake::class) == Some(Class::Syntax);
        self.extracted.is_none()
            && is_unreadable(&self.verdict)
            && extract_answer(text)
                .is_some_and(|answer| answer != text && !is_unreadable(&check(puzzle, &answer)))
    }
}
