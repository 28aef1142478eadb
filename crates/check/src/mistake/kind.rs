//! The kinds of mistake, with their classes and codes.

use std::fmt;

use make24_expr::{ExprErrorKind, Op, Operation, Step};
use make24_rational::Rational;
use make24_solver::{Rules, Violation};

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
    /// A step is said not to make this number, which it makes.
    FalseDenial(Rational),
    /// A step gives its result as a rounded decimal.
    RoundedStep {
        /// What the step makes.
        value: Rational,
        /// What it is said to make.
        claimed: Rational,
    },
    /// A step uses a number that the steps before it have not left, or not so often.
    NotOnTable {
        /// The number.
        number: Rational,
        /// The numbers that are there.
        table: Vec<Rational>,
    },
    /// A step's `(left: …)` does not list these numbers, which are left.
    WrongLeft(Vec<Rational>),
    /// The answer says that there is no solution, and there is one.
    SolutionExists,
    /// The answer says that there is no solution, and a limit stopped the search for one.
    UnprovedClaim,
    /// House rules: cards are written with a decimal point, which is not allowed.
    ForbiddenDecimal,
    /// House rules: cards are written as a repeating decimal, which is not allowed.
    ForbiddenRepeating,
    /// House rules: joined digits begin with 0.
    LeadingZero,
    /// House rules: the cards are not in the order dealt.
    OutOfOrder {
        /// The first card that is out of its place.
        card: Rational,
    },
    /// House rules: [`Self::FractionStep`] for a step such as `2^(-1) = 1/2`.
    FractionWorking(String),
    /// House rules: [`Self::NegativeStep`] for a step such as `(-2)^3 = -8`.
    NegativeWorking(String),
    /// House rules: the answer has no value that can be worked out. The code is that of the error.
    NoValue(ExprErrorKind),
    /// House rules: [`Self::WrongValue`] for a value that may be a root.
    IrrationalValue {
        /// What the answer makes.
        value: String,
        /// What it should make.
        target: Rational,
    },
    /// House rules: [`Self::FalseEquation`] for values that may be roots.
    IrrationalEquation {
        /// What the answer makes.
        value: String,
        /// What it is said to make.
        claimed: String,
    },
    /// House rules: a step leaves this root on the table, where every number is a fraction.
    IrrationalStep(String),
    /// The working is too long to follow: within the time limit, or in signs, roots and factorials.
    TooManySteps,
    /// House rules: the text is within them, but was asked for in a type that has only `+ - * /`.
    BeyondFourOperators,
}

impl MistakeKind {
    pub(super) fn class_and_code(&self) -> (Class, &'static str) {
        match self {
            Self::Empty => (Class::Syntax, "empty"),
            Self::Syntax(kind) => (Class::Syntax, kind.code()),
            Self::SeparateSteps => (Class::Syntax, "separate_steps"),
            Self::UnsupportedOperation(_) => (Class::Content, "unsupported_operation"),
            Self::ForbiddenOperator(_) => (Class::Content, "forbidden_operator"),
            Self::ForbiddenSign => (Class::Content, "forbidden_sign"),
            Self::ForbiddenDecimal => (Class::Content, "forbidden_decimal"),
            Self::ForbiddenRepeating => (Class::Content, "forbidden_repeating"),
            Self::NumberNotDealt(_) => (Class::Content, "number_not_dealt"),
            Self::NotOnTable { .. } => (Class::Content, "not_on_table"),
            Self::JoinedCards(_) => (Class::Content, "joined_cards"),
            Self::LeadingZero => (Class::Content, "leading_zero"),
            Self::SplitFraction(_) => (Class::Content, "split_fraction"),
            Self::CardOverused { .. } => (Class::Content, "card_overused"),
            Self::CardUnused(_) => (Class::Content, "card_unused"),
            Self::OutOfOrder { .. } => (Class::Content, "out_of_order"),
            Self::FractionStep(_) | Self::FractionWorking(_) => (Class::Content, "fraction_step"),
            Self::NegativeStep(_) | Self::NegativeWorking(_) => (Class::Content, "negative_step"),
            Self::DivisionByZero => (Class::Result, "division_by_zero"),
            Self::NoValue(kind) => (Class::Result, kind.code()),
            Self::WrongValue { .. } | Self::IrrationalValue { .. } => {
                (Class::Result, "wrong_value")
            }
            Self::FalseEquation { .. } | Self::IrrationalEquation { .. } => {
                (Class::Result, "false_equation")
            }
            Self::IrrationalStep(_) => (Class::Result, "irrational_step"),
            Self::BeyondFourOperators => (Class::Content, "house_rules"),
            Self::TooManySteps => (Class::Content, "too_many_steps"),
            Self::FalseDenial(_) => (Class::Result, "false_denial"),
            Self::RoundedStep { .. } => (Class::Result, "rounded_step"),
            Self::WrongLeft(_) => (Class::Result, "wrong_left"),
            Self::SolutionExists => (Class::Result, "solution_exists"),
            Self::UnprovedClaim => (Class::Result, "unproved_claim"),
        }
    }

    /// A step on two numbers, or the rule that it breaks.
    pub(crate) fn unless_step(
        rules: Rules,
        left: &Rational,
        op: Op,
        right: &Rational,
    ) -> Result<Step, Self> {
        let step = Step::new(left.clone(), op, right.clone()).map_err(|_| Self::DivisionByZero)?;
        match rules.step(left, op, right) {
            Ok(_) => Ok(step),
            Err(Violation::Fraction(_)) => Err(Self::FractionStep(step)),
            Err(Violation::Negative(_)) => Err(Self::NegativeStep(step)),
            Err(_) => Err(Self::ForbiddenOperator(op)),
        }
    }
}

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
