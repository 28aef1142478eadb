//! A hint, from the start or from the middle.

use make24_game::{
    Formula, FormulaStep, Hint, HintLevel, Idea, Position, Technique, hint_with_idea,
};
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
    /// From level 2 on, the technique of the way that it is about, unless that uses an extra.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub technique: Option<Technique>,
    /// That technique in a sentence for a child, in the engine's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idea: Option<String>,
    /// At level 1, whether every way passes through a fraction.
    #[serde(skip_serializing_if = "Option::is_none")]
    needs_fraction: Option<bool>,
    /// At levels 2 and 3, the last or the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    step: Option<FormulaStep>,
    /// At level 4, the steps that remain.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    steps: Option<Vec<FormulaStep>>,
    /// At level 4, the solution over the cards as dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    expression: Option<Formula>,
    /// At a dead end, the step that went wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    take_back: Option<FormulaStep>,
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
        let (told, undecided) =
            self.decide(self.search(|solver| hint_with_idea(solver, &position, level)))?;
        let is_decided = |hint: &&Hint| hint.code() != "no_way_found";
        let hint = told.as_ref().map(|(hint, _)| hint);
        Ok(HintReply {
            cards: puzzle.hand().clone(),
            target: puzzle.target().clone(),
            solvable: hint.filter(is_decided).map(Hint::is_on_the_way),
            given: told.map(|(hint, idea)| self.give(hint, idea.as_ref(), level, &position)),
            undecided,
        })
    }

    fn give(
        &self,
        hint: Hint,
        idea: Option<&Idea>,
        level: HintLevel,
        position: &Position,
    ) -> GivenHint {
        let (message, steps) = (self.worded(&hint), hint.steps());
        let (expression, undos) = (hint.formula(), hint.undos());
        let one = steps.first().filter(|_| expression.is_none()).cloned();
        GivenHint {
            table: table(position).cloned().collect(),
            level: level.number(),
            code: hint.code(),
            message: message.to_string(),
            technique: idea.map(Idea::technique),
            idea: idea.map(|it| self.worded(it).to_string()),
            needs_fraction: match hint {
                Hint::Solvable { needs_fraction } => Some(needs_fraction),
                _ => None,
            },
            step: one.clone().filter(|_| undos.is_none()),
            steps: expression.is_some().then_some(steps),
            expression,
            take_back: one.filter(|_| undos.is_some()),
            undos,
            detail: self.detail(|| message),
            hint,
        }
    }
}

fn table(position: &Position) -> impl Iterator<Item = &Rational> {
    position.piles().iter().map(make24_game::Pile::value)
}
