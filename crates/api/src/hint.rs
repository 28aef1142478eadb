//! A hint, from the start or from the middle.

use make24_game::{Expr, Hint, HintLevel, Position, Step, hint};
use make24_solver::{Hand, Puzzle, Rational};
use serde::{Deserialize, Serialize};

use crate::reading::with_tens;
use crate::{Engine, Message, Remark};

/// How much to give away, and from where.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct HintRequest {
    /// 1, the default: whether it can be done. 2: the last step. 3: the first step. 4: the solution.
    pub level: Option<u8>,
    /// The steps taken so far, each an expression such as `8/3`, or working of several equations.
    pub after: Vec<String>,
    /// J, Q and K count 10 in those steps.
    pub courts_as_ten: bool,
}

builders! { HintRequest:
    with_level(level: HintLevel) => level.number(),
    with_after(after: impl IntoIterator<Item: Into<String>>) => Vec::from_iter(after.into_iter().map(Into::into)),
    with_courts_as_ten(courts_as_ten: bool),
}

/// A hint, or the limit that stopped the search for one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HintReply {
    /// The cards, in the order given.
    pub cards: Hand,
    /// The number to make.
    pub target: Rational,
    /// Whether it can still be made, unless that is undecided.
    pub solvable: Option<bool>,
    /// The hint.
    #[serde(flatten)]
    pub given: Option<GivenHint>,
    /// The limit that stopped the search.
    #[serde(flatten)]
    pub undecided: Option<Remark>,
}

/// What a hint says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GivenHint {
    /// The numbers that the steps so far have left.
    pub table: Vec<Rational>,
    /// From 1 to 4.
    pub level: u8,
    /// The hint as data.
    #[serde(skip)]
    pub hint: Hint,
    /// Its stable code, such as `dead_end`.
    #[serde(rename = "hint")]
    code: &'static str,
    /// The words, in the engine's language.
    pub message: String,
    /// At level 1, whether every way passes through a fraction.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs_fraction: Option<bool>,
    /// At levels 2 and 3, the last or the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
    /// At level 4, the steps that remain.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
    /// At level 4, the solution over the cards as dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    expression: Option<Expr>,
    /// At a dead end, the step that went wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    take_back: Option<Step>,
    /// At a dead end, how many steps to undo.
    #[serde(skip_serializing_if = "Option::is_none")]
    undos: Option<usize>,
    /// The hint, with what a translation needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Message>,
}

impl Engine {
    /// A hint towards the solution that a person would find most easily.
    ///
    /// ```
    /// use make24_api::{Engine, HintLevel, HintRequest};
    ///
    /// let request = HintRequest::new().with_level(HintLevel::LastStep).with_after(["8 / 3"]);
    /// let reply = Engine::new().hint(&"3 3 8 8".parse()?, &request)?;
    /// assert_eq!(reply.given.unwrap().hint.to_string(), "Aim for 8 ÷ (1/3).");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no such level, or a step cannot be taken. The argument `table` then lists the
    /// numbers that there were to use.
    pub fn hint(&self, puzzle: &Puzzle, request: &HintRequest) -> Result<HintReply, Message> {
        let level = HintLevel::new(request.level.unwrap_or(1)).ok_or_else(|| {
            self.worded(Message::listed(
                "error",
                "bad_level",
                &"a hint's level is 1, 2, 3 or 4",
            ))
        })?;
        let mut position = Position::new(puzzle.clone());
        for text in &request.after {
            let spelt = request.courts_as_ten.then(|| with_tens(text));
            position = position
                .after(spelt.as_ref().unwrap_or(text))
                .map_err(|error| {
                    self.worded(Message::of_move(&error, text).with_list("table", table(&position)))
                })?;
        }
        let (hint, undecided) =
            self.decide(self.search(|solver| hint(solver, &position, level)))?;
        Ok(HintReply {
            cards: puzzle.hand().clone(),
            target: puzzle.target().clone(),
            solvable: hint.as_ref().map(Hint::is_on_the_way),
            given: hint.map(|hint| self.give(hint, level, &position)),
            undecided,
        })
    }

    fn give(&self, hint: Hint, level: HintLevel, position: &Position) -> GivenHint {
        let message = self.worded(&hint);
        let mut given = GivenHint {
            table: table(position).cloned().collect(),
            level: level.number(),
            hint: hint.clone(),
            code: hint.code(),
            message: message.to_string(),
            needs_fraction: None,
            step: None,
            steps: None,
            expression: None,
            take_back: None,
            undos: None,
            detail: self.detail(|| message),
        };
        match hint {
            Hint::Solvable { needs_fraction } => given.needs_fraction = Some(needs_fraction),
            Hint::LastStep(step) | Hint::FirstStep(step) => given.step = Some(step),
            Hint::Solution { steps, expression } => {
                (given.steps, given.expression) = (Some(steps), Some(expression));
            }
            Hint::DeadEnd { take_back, undos } => {
                (given.take_back, given.undos) = (Some(take_back), Some(undos));
            }
            _ => {}
        }
        given
    }
}

fn table(position: &Position) -> impl Iterator<Item = &Rational> {
    position.piles().iter().map(make24_game::Pile::value)
}
