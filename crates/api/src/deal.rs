//! Puzzles from a seed.

mod request;

use std::iter;

use make24_game::{Card, Dots, Entry, Formula};
use make24_solver::{Expr, Hand, Rational};
use serde::{Serialize, Serializer};

pub use self::request::DealRequest;
use crate::{Engine, Message, Setup};

/// One puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DealReply {
    /// What the cards count for.
    pub cards: Hand,
    /// What is printed on them, such as `K♠`.
    #[serde(serialize_with = "faces")]
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub faces: Vec<Card>,
    /// The number to make.
    pub target: Rational,
    /// How hard it is, if it was rated: 1, 2 or 3.
    pub dots: Option<u8>,
    /// The same from 0 to 100, if a rating or a difficulty was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
    /// Whether it can be made.
    pub solvable: bool,
    /// A solution. If the puzzle was rated, the one that a person would find most easily.
    #[serde(rename = "solution")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub formula: Option<Formula>,
    /// The same, if it has the four operators alone.
    #[serde(skip)]
    pub solution: Option<Expr>,
    /// The number of distinct solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// The solution with a step on each line, such as `8 / 3 = 8/3 (left: 8/3 3 8)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<String>,
    /// A search for the solution, with its wrong turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<String>,
    /// Whether that search ends at the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace_solved: Option<bool>,
}

impl Engine {
    /// Deals puzzles, each within the limits. An error ends them.
    ///
    /// ```
    /// use make24_api::{DealRequest, Dots, Engine, Setup};
    ///
    /// let request = DealRequest::new().with_count(3).with_seed(7).with_dots(Dots::One);
    /// for deal in Engine::new().deal(&Setup::new(), &request)? {
    ///     assert_eq!(deal?.dots, Some(1));
    /// }
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The request makes no sense.
    pub fn deal(
        &self,
        setup: &Setup,
        request: &DealRequest,
    ) -> Result<impl Iterator<Item = Result<DealReply, Message>> + use<>, Message> {
        let mut set = request.data_set(setup).map_err(|it| self.worded(it))?;
        let shows_difficulty = request.rating == Some(true) || request.difficulty.is_some();
        let (engine, shows_steps) = (self.clone(), request.steps);
        Ok(iter::from_fn(move || {
            let entry = engine.search(|solver| set.next_entry(solver).transpose());
            let reply = |entry| DealReply::new(&entry, shows_difficulty, shows_steps);
            Some(entry.transpose()?.map(reply))
        }))
    }
}

impl DealReply {
    fn new(entry: &Entry, shows_difficulty: bool, shows_steps: bool) -> Self {
        Self {
            cards: entry.puzzle().hand().clone(),
            faces: entry.cards().to_vec(),
            target: entry.puzzle().target().clone(),
            dots: entry.dots().map(Dots::count),
            difficulty: entry.rating().filter(|_| shows_difficulty),
            solvable: entry.formula().is_some(),
            formula: entry.formula().cloned(),
            solution: entry.solution().cloned(),
            count: entry.solution_count(),
            working: shows_steps.then(|| entry.working().join("\n")),
            trace: entry.trace().map(|it| it.text.clone()),
            trace_solved: entry.trace().map(|it| it.is_solved),
        }
    }
}

fn faces<S: Serializer>(cards: &[Card], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(Card::to_string))
}
