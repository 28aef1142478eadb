//! How hard people find a puzzle.

use make24_game::{Rating, Table, Technique, rate};
use make24_solver::{Hand, Puzzle, Rational, Solver, Undecided};
use serde::Serialize;

use crate::{Engine, Message, Remark};

/// How hard a puzzle is, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RateReply {
    /// The cards, in the order given.
    pub cards: Hand,
    /// The number to make.
    pub target: Rational,
    /// Whether it can be made, unless that is undecided.
    pub solvable: Option<bool>,
    /// From 0 to 100: about the percentage of classic hands that people solve faster.
    pub difficulty: Option<f64>,
    /// 1, 2 or 3: the third of that scale.
    pub dots: Option<u8>,
    /// Whether the model was fitted to puzzles of this kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calibrated: Option<bool>,
    /// The share of the first moves that keep the target in reach, from 0 to 1, for two to seven cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solvable_first_moves: Option<f64>,
    /// What makes it easy or hard.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub reasons: Vec<Remark>,
    /// The techniques that some solution shows, such as `make_one`.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub techniques: Vec<Technique>,
    /// The limit that stopped the search.
    #[serde(flatten)]
    pub undecided: Option<Remark>,
}

impl Engine {
    /// Says how hard people find a puzzle.
    ///
    /// ```
    /// let reply = make24_api::Engine::new().rate(&"3 3 8 8".parse()?);
    /// assert_eq!(reply.dots, Some(3));
    /// assert!(reply.reasons.iter().any(|it| it.reason == "needs_fraction"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle) -> RateReply {
        let rated = self.search(|solver| {
            Ok::<_, Undecided>((rate(solver, puzzle)?, good_share(solver, puzzle)?))
        });
        let rating = rated.as_ref().ok().map(|(rating, _)| rating);
        let reasons = rating.map_or(&[][..], Rating::reasons).iter();
        RateReply {
            cards: puzzle.hand().clone(),
            target: puzzle.target().clone(),
            solvable: rating.map(|it| it.formula().is_some()),
            difficulty: rating.map(Rating::difficulty),
            dots: rating.map(|it| it.dots().count()),
            calibrated: rating.map(Rating::is_calibrated),
            solvable_first_moves: rated.as_ref().ok().and_then(|&(_, share)| share),
            reasons: reasons.map(|it| self.remark(Message::from(it))).collect(),
            techniques: rating.map_or(&[][..], Rating::techniques).to_vec(),
            undecided: rated.err().map(|limit| self.remark(limit)),
        }
    }
}

/// Beyond seven cards, a proof for each move would take far longer than the rating. Where
/// a search has bounds, there is no proof at all.
fn good_share(solver: &Solver, puzzle: &Puzzle) -> Result<Option<f64>, Undecided> {
    let table = Table::new(puzzle.clone());
    let (moves, mut good) = (
        if puzzle.hand().len() <= 7 && puzzle.rules().house().is_finite() {
            table.moves()
        } else {
            Vec::new()
        },
        0,
    );
    for step in &moves {
        good += u32::from(table.keeps_in_reach(step, solver)?);
    }
    Ok((!moves.is_empty()).then(|| f64::from(good) / moves.len() as f64))
}
