//! Rounds, solutions and steps as the page draws them.

use make24_expr::{Expr, Op, Step, Style};
use make24_game::{Card, Pile, Round, Suit};
use serde::Serialize;
use serde_json::{Value, json};

use crate::link;
use crate::message::Message;
use crate::query::RuleChoices;

/// A struct, where most views are `json!`: there can be tens of thousands of these.
#[derive(Serialize)]
pub(crate) struct Solution {
    expression: String,
    value: String,
    steps: Vec<StepView>,
}

#[derive(Serialize)]
pub(crate) struct StepView {
    left: String,
    op: char,
    right: String,
    result: String,
}

pub(crate) fn round(round: &Round) -> Value {
    let (puzzle, position) = (round.deal().puzzle(), round.position());
    let ending = round.ending().map(|ending| {
        json!({
            "code": ending.code(),
            "won": ending.is_win(),
            "points": round.points(),
            "answer": round.answer().map(solution),
        })
    });
    json!({
        "cards": round.deal().cards().iter().map(card).collect::<Value>(),
        "target": puzzle.target().to_string(),
        "rules": RuleChoices::from(puzzle.rules()),
        "link": link::write(puzzle),
        "piles": position.piles().iter().map(pile).collect::<Value>(),
        "steps": position.steps().map(step).collect::<Vec<_>>(),
        "stuck": position.piles().len() == 1 && position.solution().is_none(),
        "hint": round.hint().map(Message::from),
        "hintsUsed": round.hints_used(),
        "millis": u64::try_from(round.elapsed().as_millis()).unwrap_or(u64::MAX),
        "ending": ending,
    })
}

pub(crate) fn solutions(expressions: &[Expr]) -> Vec<Solution> {
    expressions.iter().map(solution).collect()
}

pub(crate) fn solution(expression: &Expr) -> Solution {
    Solution {
        expression: expression.display(Style::School).to_string(),
        value: expression.eval().unwrap_or_default().to_string(),
        steps: steps(expression),
    }
}

pub(crate) fn steps(expression: &Expr) -> Vec<StepView> {
    expression.steps().iter().flatten().map(step).collect()
}

fn step(step: &Step) -> StepView {
    let (left, op, right) = match step.op() {
        Op::RevSub => (step.right(), Op::Sub, step.left()),
        Op::RevDiv => (step.right(), Op::Div, step.left()),
        op => (step.left(), op, step.right()),
    };
    StepView {
        left: left.to_string(),
        op: op.symbol(),
        right: right.to_string(),
        result: step.result().to_string(),
    }
}

fn card(card: &Card) -> Value {
    json!({ "value": card.value().to_string(), "rank": card.rank(), "suit": card.suit().map(Suit::code) })
}

fn pile(pile: &Pile) -> Value {
    let expression =
        (!pile.is_card()).then(|| pile.expression().display(Style::School).to_string());
    json!({ "slot": pile.slot(), "value": pile.value().to_string(), "expression": expression })
}
