//! The ways in which people find a solution, worked out from its steps.

use std::fmt::{self, Display};

use make24_expr::Style::School;
use make24_expr::{Expr, Op, Step, Term};
use make24_rational::Rational;

use crate::Language;
use crate::rating::model::{is_idle, is_work};

/// A way to find a solution, for any target. One solution may show several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// Only adds and subtracts.
    Adding,
    /// Makes the target as a product of two whole numbers above 1.
    Factors,
    /// Is rid of cards by making 1, and multiplying or dividing by that.
    MakeOne,
    /// Is rid of cards by making 0, and adding or subtracting that.
    MakeZero,
    /// Comes close with a product or a quotient, and ends by adding or subtracting.
    Adjust,
    /// Makes a multiple of the target, and divides.
    DivideDown,
    /// Passes through a fraction. A hand has this technique only if all its solutions do.
    Fraction,
    /// Shows none of those, but is rid of a card 1 by multiplying or dividing by it.
    SpareOne,
    /// Shows no other, as where two negative numbers multiply to the target.
    WorkBack,
}

/// How a solution is found: its technique, which `Display` tells in a sentence for a child.
///
/// ```
/// use make24_game::{Idea, Technique};
///
/// let idea = Idea::of(&"8 * (6 - 4 + 1)".parse()?).unwrap();
/// assert_eq!(idea.technique(), Technique::Factors);
/// assert_eq!(idea.to_string(), "Keep the 8, and make 3 from the rest.");
/// # Ok::<(), make24_expr::ExprError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    pub(crate) technique: Technique,
    pub(crate) step: Step,
    /// Whether each operand of that step is there from the start.
    pub(crate) is_card: [bool; 2],
    pub(crate) target: Rational,
}

impl Technique {
    /// Every technique.
    pub const ALL: &[Self] = &[
        Self::Adding,
        Self::Factors,
        Self::MakeOne,
        Self::MakeZero,
        Self::Adjust,
        Self::DivideDown,
        Self::Fraction,
        Self::SpareOne,
        Self::WorkBack,
    ];

    /// Where a solution shows several, the first of these says most about how it is found.
    const MOST_TELLING: &[Self] = &[
        Self::Fraction,
        Self::Adding,
        Self::MakeZero,
        Self::MakeOne,
        Self::Factors,
        Self::DivideDown,
        Self::Adjust,
    ];

    /// The stable name that `FromStr` reads, such as `make_one`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Adding => "adding",
            Self::Factors => "factors",
            Self::MakeOne => "make_one",
            Self::MakeZero => "make_zero",
            Self::Adjust => "adjust",
            Self::DivideDown => "divide_down",
            Self::Fraction => "fraction",
            Self::SpareOne => "spare_one",
            Self::WorkBack => "work_back",
        }
    }

    /// A short title, such as "Make 1".
    pub fn title(self, language: Language) -> String {
        let title = language.phrase(&format!("technique.{}", self.code()), &[]);
        title.expect("every technique has a title")
    }

    /// The place of the step that shows this technique, if any does.
    pub(crate) fn shown_by(self, steps: &[Step]) -> Option<usize> {
        let (last, target) = (steps.len().checked_sub(1)?, steps.last()?.result());
        let adds = |step: &Step| matches!(step.op(), Op::Add | Op::Sub);
        let find = |shows: &dyn Fn(&Step) -> bool| steps.iter().position(shows);
        // Any steps after it leave the target as it is.
        let arrival = steps.iter().rposition(|step| !is_idle(step));
        let is_plain = || !Self::MOST_TELLING.iter().any(|it| it.is_in(steps));
        match self {
            Self::Adding => steps.iter().all(adds).then_some(last),
            Self::Factors => find(&|step| {
                let has_factors = is_factor(step.left()) && is_factor(step.right());
                step.op() == Op::Mul && step.result() == target && has_factors
            }),
            Self::MakeOne => riddance(steps, &Rational::ONE),
            Self::MakeZero => riddance(steps, &Rational::ZERO),
            Self::Adjust => {
                arrival.filter(|&at| adds(&steps[at]) && adds(&steps[last]))?;
                let is_term = |&at: &usize| {
                    let step = &steps[at];
                    let is_added = user(steps, at).is_some_and(|it| adds(it) || is_idle(it));
                    !adds(step) && is_work(step) && step.result() != target && is_added
                };
                let gap = |&at: &usize| (steps[at].result() - target).abs();
                (0..last).filter(is_term).min_by_key(gap)
            }
            Self::DivideDown => arrival.filter(|&at| {
                let is_first = find(&|step| step.result() == target) == Some(at);
                steps[at].op() == Op::Div && is_factor(steps[at].right()) && is_first
            }),
            Self::Fraction => {
                let first = find(&|step| !step.result().is_integer())?;
                let turns_on_it = |&at: &usize| {
                    let step = &steps[at];
                    !adds(step) && step.left().is_integer() != step.right().is_integer()
                };
                Some(arrival.filter(turns_on_it).unwrap_or(first))
            }
            Self::SpareOne => find(&|step| !adds(step) && is_idle(step)).filter(|_| is_plain()),
            Self::WorkBack => {
                (is_plain() && !Self::SpareOne.is_in(steps)).then(|| arrival.unwrap_or(last))
            }
        }
    }

    pub(crate) fn is_in(self, steps: &[Step]) -> bool {
        self.shown_by(steps).is_some()
    }
}

impl Idea {
    /// The idea that says most about a solution. A single card has none.
    pub fn of(solution: &Expr) -> Option<Self> {
        let (steps, cards) = steps_of(solution)?;
        Self::of_steps(&steps, &cards, None)
    }

    /// The idea of this technique, if the solution shows it.
    pub fn showing(solution: &Expr, technique: Technique) -> Option<Self> {
        let (steps, cards) = steps_of(solution)?;
        Self::of_steps(&steps, &cards, Some(technique)).filter(|it| it.technique == technique)
    }

    /// Its technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The sentence, in any language.
    pub fn sentence(&self, language: Language) -> String {
        let args = self.args();
        let args = Vec::from_iter(args.iter().map(|(name, it)| (*name, it as &dyn Display)));
        let sentence = language.phrase(&format!("idea.{}", self.technique.code()), &args);
        sentence.expect("every technique has a sentence")
    }

    /// What fills the blanks of the [phrase](Language::phrase) `idea.CODE`.
    pub fn args(&self) -> Vec<(&'static str, String)> {
        let number = |it: &Rational| it.to_string().replace('-', "−");
        let (left, right) = (self.step.left(), self.step.right());
        let mut args = vec![
            ("left", number(left)),
            ("right", number(right)),
            ("result", number(self.step.result())),
            ("question", self.step.question(School).to_string()),
            ("target", number(&self.target)),
        ];
        let arrives = *self.step.result() == self.target;
        match self.is_card {
            [true, true] => args.push(("cards", true.to_string())),
            [true, false] if arrives => {
                args.extend([("keep", number(left)), ("make", number(right))]);
            }
            [false, true] if arrives => {
                args.extend([("keep", number(right)), ("make", number(left))]);
            }
            _ => {}
        }
        args
    }

    /// The idea of the `wanted` technique if the steps show it, and else the one that says most.
    /// `cards` has, for each step, whether its operands are there from the start.
    pub(crate) fn of_steps(
        steps: &[Step],
        cards: &[[bool; 2]],
        wanted: Option<Technique>,
    ) -> Option<Self> {
        let mut techniques = (wanted.iter().chain(Technique::MOST_TELLING)).chain(Technique::ALL);
        let (technique, at) = techniques.find_map(|&it| Some((it, it.shown_by(steps)?)))?;
        Some(Self {
            technique,
            step: steps[at].clone(),
            is_card: *cards.get(at)?,
            target: steps.last()?.result().clone(),
        })
    }
}

impl Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.sentence(Language::English))
    }
}

fn steps_of(solution: &Expr) -> Option<(Vec<Step>, Vec<[bool; 2]>)> {
    let (mut stack, mut cards) = (Vec::new(), Vec::new());
    for term in solution.terms() {
        match term {
            Term::Number(_) => stack.push(true),
            // A sign on a number is part of it, and any other is a subtraction from 0.
            Term::Neg if *stack.last()? => {}
            Term::Neg => cards.push([true, false]),
            Term::Op(op) => {
                let (right, left) = (stack.pop()?, stack.pop()?);
                let is_reversed = matches!(op, Op::RevSub | Op::RevDiv);
                cards.push(if is_reversed {
                    [right, left]
                } else {
                    [left, right]
                });
                stack.push(false);
            }
        }
    }
    Some((
        solution.steps().ok()?.iter().map(Step::unreverse).collect(),
        cards,
    ))
}

fn is_factor(number: &Rational) -> bool {
    number.is_integer() && *number > Rational::ONE
}

/// The next step that takes the result of this one.
fn user(steps: &[Step], at: usize) -> Option<&Step> {
    let takes = |step: &&Step| [step.left(), step.right()].contains(&steps[at].result());
    steps[at + 1..].iter().find(takes)
}

/// The step that makes a 1 or a 0 which then leaves another number as it is.
fn riddance(steps: &[Step], neutral: &Rational) -> Option<usize> {
    let is_spent = |step: &Step| {
        let scales = matches!(step.op(), Op::Mul | Op::Div);
        is_idle(step) && scales == neutral.is_one() && step.result() != neutral
    };
    let spent = steps.iter().rposition(is_spent)?;
    (0..spent).rfind(|&at| steps[at].result() == neutral && user(steps, at).is_some_and(is_spent))
}
