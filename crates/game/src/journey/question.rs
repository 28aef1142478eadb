//! What the guided hand of a chapter asks before it tells.

use make24_expr::{Op, Step, Term};
use make24_solver::Rational;

use super::Chapter;
use super::chapter::has_two_pairs;
use crate::Technique;

/// The step that a chapter's guided hand turns on, with a part left out: `8 × ? = 24`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The whole step.
    pub answer: Step,
    /// What is left out.
    pub gap: Gap,
    /// The step with each of two or three things in the gap. Only the answer has its result.
    pub choices: Vec<Step>,
}

/// A part of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gap {
    /// The number before the operator.
    Left,
    /// The operator.
    Operator,
    /// The number after it.
    Right,
}

impl Chapter {
    /// The question of its guided hand.
    pub(super) fn question(self) -> Option<Question> {
        let deal = self.deals().first()?;
        let solution = deal.solution()?;
        let steps = solution.steps().ok()?;
        let key = match self.technique() {
            Technique::MakeOne => steps.iter().find(|step| step.result().is_one()),
            Technique::MakeZero => steps.iter().find(|step| step.result().is_zero()),
            _ => None,
        };
        // Otherwise the gap is what must be made for the last step.
        let gap = match solution.terms() {
            _ if key.is_some() || steps.len() == 1 => Gap::Operator,
            [.., Term::Number(_), _] if !has_two_pairs(solution) => Gap::Left,
            _ => Gap::Right,
        };
        let answer = key.or(steps.last())?.clone();
        let (left, op, right) = (answer.left(), answer.op(), answer.right());
        let step =
            |left: &Rational, op, right: &Rational| Step::new(left.clone(), op, right.clone()).ok();
        let operators = deal.puzzle().rules().operators();
        let tried: Vec<_> = match gap {
            Gap::Operator => operators.iter().map(|op| step(left, op, right)).collect(),
            Gap::Left => lures(left, right, &answer)
                .map(|it| step(&it, op, right))
                .into(),
            Gap::Right => lures(right, left, &answer)
                .map(|it| step(left, op, &it))
                .into(),
        };
        let is_wrong = |it: &Step| it.result() != answer.result() && !it.result().is_negative();
        let mut choices = vec![answer.clone()];
        for wrong in tried.into_iter().flatten().filter(is_wrong) {
            if choices.len() < 3 && !choices.contains(&wrong) {
                let order = |it: &Step| (it.op() as u8, it.left() + it.right());
                choices.insert(
                    choices.partition_point(|it| order(it) < order(&wrong)),
                    wrong,
                );
            }
        }
        Some(Question {
            answer,
            gap,
            choices,
        })
    }
}

/// What a child might put in place of `missing`: first by undoing the step wrongly, then by a slip.
fn lures(missing: &Rational, known: &Rational, step: &Step) -> [Rational; 3] {
    let (one, result) = (Rational::from(1), step.result());
    let ratio =
        |a: &Rational, b: &Rational| Rational::new(a.clone(), b.clone()).unwrap_or_default();
    let muddled = match step.op() {
        _ if !missing.is_integer() => ratio(&one, missing),
        Op::Mul => result - known,
        Op::Div => result + known,
        _ => missing - &one,
    };
    [muddled, missing + &one, missing + &one + &one]
}
