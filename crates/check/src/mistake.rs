//! What can be wrong with an answer, in words that a child can act on.

use std::error::Error;
use std::fmt;
use std::ops::Range;

use make24_expr::{Expr, ExprError, ExprErrorKind, Op, Operation, Step};
use make24_rational::Rational;
use make24_solver::Violation;

/// What is wrong with an answer. `Display` is the English message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(Box<Details>);

/// Boxed, so that a verdict stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: MistakeKind,
    span: Option<Range<usize>>,
    suggestions: Vec<String>,
    /// The step of some working whose result is false.
    step: Option<Expr>,
}

/// The three ways to be wrong, in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// The answer is empty or cannot be read.
    Syntax,
    /// It does not keep to the cards or the rules.
    Content,
    /// It does not make the target.
    Result,
}

/// A mistake with the data that its message is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MistakeKind {
    /// There is no answer.
    Empty,
    /// The answer is malformed. The code is that of the parser's error.
    Syntax(ExprErrorKind),
    /// The answer is working, such as `1+2=3, 3*8=24`, and not one expression.
    SeparateSteps,
    /// A power, a factorial or the like.
    UnsupportedOperation(Operation),
    /// A reversed operator, or one that the rules leave out.
    ForbiddenOperator(Op),
    /// A `+` or `-` sign, other than that of a card which was dealt negative.
    ForbiddenSign,
    /// A number that is not among the cards.
    NumberNotDealt(Rational),
    /// A number that is not among the cards, but is made of their digits.
    JoinedCards(Rational),
    /// This fraction card follows a division without brackets, as in `18/3/4`.
    SplitFraction(Rational),
    /// A card is used more often than it was dealt.
    CardOverused {
        /// The card's value.
        card: Rational,
        /// How many of it the hand holds.
        dealt: usize,
    },
    /// These cards are left over.
    CardUnused(Vec<Rational>),
    /// A step makes a fraction, which the rules forbid.
    FractionStep(Step),
    /// A step goes below zero, which the rules forbid.
    NegativeStep(Step),
    /// A step divides by zero.
    DivisionByZero,
    /// The answer does not make the target.
    WrongValue {
        /// What it makes.
        value: Rational,
        /// What it should make.
        target: Rational,
    },
    /// The other side of an `=` has another value.
    FalseEquation {
        /// What the answer makes.
        value: Rational,
        /// What it is said to make.
        claimed: Rational,
    },
}

impl Mistake {
    /// What is wrong, as data.
    pub fn kind(&self) -> &MistakeKind {
        &self.0.kind
    }

    /// Which of the three checks failed.
    pub fn class(&self) -> Class {
        use MistakeKind as Kind;
        match self.kind() {
            Kind::Empty | Kind::Syntax(_) | Kind::SeparateSteps => Class::Syntax,
            Kind::UnsupportedOperation(_)
            | Kind::ForbiddenOperator(_)
            | Kind::ForbiddenSign
            | Kind::NumberNotDealt(_)
            | Kind::JoinedCards(_)
            | Kind::SplitFraction(_)
            | Kind::CardOverused { .. }
            | Kind::CardUnused(_)
            | Kind::FractionStep(_)
            | Kind::NegativeStep(_) => Class::Content,
            Kind::DivisionByZero | Kind::WrongValue { .. } | Kind::FalseEquation { .. } => {
                Class::Result
            }
        }
    }

    /// A name in `snake_case` that stays the same in every release.
    pub fn code(&self) -> &'static str {
        use MistakeKind as Kind;
        match self.kind() {
            Kind::Empty => "empty",
            Kind::Syntax(kind) => kind.code(),
            Kind::SeparateSteps => "separate_steps",
            Kind::UnsupportedOperation(_) => "unsupported_operation",
            Kind::ForbiddenOperator(_) => "forbidden_operator",
            Kind::ForbiddenSign => "forbidden_sign",
            Kind::NumberNotDealt(_) => "number_not_dealt",
            Kind::JoinedCards(_) => "joined_cards",
            Kind::SplitFraction(_) => "split_fraction",
            Kind::CardOverused { .. } => "card_overused",
            Kind::CardUnused(_) => "card_unused",
            Kind::FractionStep(_) => "fraction_step",
            Kind::NegativeStep(_) => "negative_step",
            Kind::DivisionByZero => "division_by_zero",
            Kind::WrongValue { .. } => "wrong_value",
            Kind::FalseEquation { .. } => "false_equation",
        }
    }

    /// The place in the answer, in bytes, unless the mistake is in the whole of it.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The whole answer, rewritten without this mistake: once for each thing that it may have meant.
    pub fn suggestions(&self) -> &[String] {
        &self.0.suggestions
    }

    #[cold]
    pub(crate) fn new(kind: MistakeKind) -> Self {
        Self(Box::new(Details {
            kind,
            span: None,
            suggestions: Vec::new(),
            step: None,
        }))
    }

    pub(crate) fn at(kind: MistakeKind, span: Range<usize>) -> Self {
        let mut mistake = Self::new(kind);
        mistake.0.span = Some(span);
        mistake
    }

    pub(crate) fn with_suggestion(mut self, suggestion: String) -> Self {
        self.0.suggestions.push(suggestion);
        self
    }

    /// Names the step that is false, and marks it.
    pub(crate) fn in_step(mut self, step: Option<Expr>, span: Range<usize>) -> Self {
        (self.0.step, self.0.span) = (step, Some(span));
        self
    }

    /// A mistake in the `part` of `text`, as one in the whole of it.
    pub(crate) fn within(mut self, text: &str, part: &Range<usize>) -> Self {
        let moved = |span: Range<usize>| part.start + span.start..part.start + span.end;
        self.0.span = self.span().map(moved);
        for suggestion in &mut self.0.suggestions {
            *suggestion = [&text[..part.start], suggestion, &text[part.end..]].concat();
        }
        self
    }
}

impl MistakeKind {
    /// The mistake in a step that the rules refused.
    pub(crate) fn of_step(
        violation: &Violation,
        left: &Rational,
        op: Op,
        right: &Rational,
    ) -> Self {
        match (violation, Step::new(left.clone(), op, right.clone())) {
            (_, Err(_)) => Self::DivisionByZero,
            (Violation::Fraction(_), Ok(step)) => Self::FractionStep(step),
            (Violation::Negative(_), Ok(step)) => Self::NegativeStep(step),
            _ => Self::ForbiddenOperator(op),
        }
    }
}

impl From<ExprError> for Mistake {
    fn from(error: ExprError) -> Self {
        let kind = match error.kind() {
            ExprErrorKind::Empty => return Self::new(MistakeKind::Empty),
            ExprErrorKind::Unsupported(operation) => MistakeKind::UnsupportedOperation(*operation),
            ExprErrorKind::DivisionByZero => MistakeKind::DivisionByZero,
            other => MistakeKind::Syntax(other.clone()),
        };
        error
            .suggestions()
            .iter()
            .cloned()
            .fold(Self::at(kind, error.span()), Self::with_suggestion)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use MistakeKind as Kind;
        match self.kind() {
            Kind::Empty => f.write_str("there is no answer"),
            Kind::Syntax(kind) => kind.fmt(f),
            Kind::SeparateSteps => f.write_str("join the steps into one expression"),
            Kind::UnsupportedOperation(operation) => write!(f, "this game does not allow {operation}"),
            Kind::ForbiddenOperator(op) => f.write_str(match op {
                Op::Add => "this game does not allow adding",
                Op::Sub => "this game does not allow subtracting",
                Op::Mul => "this game does not allow multiplying",
                Op::Div => "this game does not allow dividing",
                Op::RevSub => "`~` is not allowed: swap the two sides and use `-`",
                Op::RevDiv => r"`\` is not allowed: divide with `/`",
            }),
            Kind::ForbiddenSign => f.write_str(
                "`+` and `-` go between two numbers; only a card that was dealt negative has a sign",
            ),
            Kind::NumberNotDealt(number) => write!(f, "{number} is not one of the cards"),
            Kind::JoinedCards(number) => {
                write!(f, "cards cannot be joined to make {number}: put an operator between them")
            }
            Kind::SplitFraction(card) => write!(f, "to divide by the card {card}, put it in brackets"),
            Kind::CardOverused { card, dealt: 1 } => write!(f, "{card} can be used only once"),
            Kind::CardOverused { card, dealt: 2 } => write!(f, "{card} can be used only twice"),
            Kind::CardOverused { card, dealt } => write!(f, "{card} can be used only {dealt} times"),
            Kind::CardUnused(cards) => write_unused(f, cards),
            Kind::FractionStep(step) => write!(f, "every step must make a whole number, but {step}"),
            Kind::NegativeStep(step) => write!(f, "no step may go below zero, but {step}"),
            Kind::DivisionByZero => f.write_str("this divides by zero, which cannot be done"),
            Kind::WrongValue { value, target } => write!(f, "this makes {value}, not {target}"),
            Kind::FalseEquation { value, claimed } if let Some(step) = &self.0.step => {
                write!(f, "{step} makes {value}, not {claimed}")
            }
            Kind::FalseEquation { value, claimed } => {
                write!(f, "the two sides of `=` differ: one makes {value} and the other {claimed}")
            }
        }
    }
}

fn write_unused(f: &mut fmt::Formatter<'_>, cards: &[Rational]) -> fmt::Result {
    f.write_str("use every card: ")?;
    for (index, card) in cards.iter().enumerate() {
        let joint = match cards.len() - index {
            1 => "",
            2 => " and ",
            _ => ", ",
        };
        write!(f, "{card}{joint}")?;
    }
    f.write_str(if cards.len() == 1 {
        " is left over"
    } else {
        " are left over"
    })
}

impl Error for Mistake {}

impl Class {
    /// `syntax`, `content` or `result`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Content => "content",
            Self::Result => "result",
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}
