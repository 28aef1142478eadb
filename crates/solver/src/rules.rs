//! What a solution may do.

use std::fmt;
use std::str::FromStr;

use make24_expr::{Exact, Op, Style};
use make24_rational::Rational;

#[cfg(feature = "serde")]
use crate::serde::is_standard;
use crate::{Extra, HouseRules, NameError, Operators, Preset};

/// What a solution may do. The default is the classic game: all four operators, any value along
/// the way, and every card used once.
///
/// The limits on fractions and negatives apply to the result of each step, the last one included.
/// A card is not a step, so a negative card can be played where negative steps cannot.
///
/// ```
/// use make24_solver::{Extra, Op, Rules};
///
/// let rules = Rules::default().with_fractions(false);
/// assert_eq!(rules.step(&8.into(), Op::Div, &4.into()), Ok(2.into()));
/// assert!(rules.step(&8.into(), Op::Div, &3.into()).is_err());
///
/// assert_eq!(rules.to_string(), "+-*/ no-fractions");
/// assert_eq!("no-fractions".parse(), Ok(rules));
/// assert_eq!("powers".parse(), Ok(Rules::default().with_extra(Extra::Powers)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    operators: Operators,
    fractions: bool,
    negatives: bool,
    any_subset: bool,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_standard"))]
    house: HouseRules,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            operators: Operators::ALL,
            fractions: true,
            negatives: true,
            any_subset: false,
            house: HouseRules::default(),
        }
    }
}

impl Rules {
    /// Allows only these operators.
    #[must_use]
    pub fn with_operators(self, operators: Operators) -> Self {
        Self { operators, ..self }
    }

    /// Sets whether a step may give a fraction.
    #[must_use]
    pub fn with_fractions(self, fractions: bool) -> Self {
        Self { fractions, ..self }
    }

    /// Sets whether a step may give less than zero.
    #[must_use]
    pub fn with_negatives(self, negatives: bool) -> Self {
        Self { negatives, ..self }
    }

    /// Sets whether cards may be left unused. A single card then counts as a solution.
    #[must_use]
    pub fn with_any_subset(self, any_subset: bool) -> Self {
        Self { any_subset, ..self }
    }

    /// Allows an extra too, such as powers.
    #[must_use]
    pub fn with_extra(self, extra: Extra) -> Self {
        self.with_house(HouseRules::default().with(extra))
    }

    /// Adds house rules to any that these have.
    #[must_use]
    pub fn with_house(self, more: HouseRules) -> Self {
        let is_in_order = self.house.is_in_order() || more.is_in_order();
        let extras = more.extras().fold(self.house, HouseRules::with);
        let house = extras.with_in_order(is_in_order);
        Self { house, ..self }
    }

    /// The same rules without any house rule.
    #[must_use]
    pub fn without_house(self) -> Self {
        let house = HouseRules::default();
        Self { house, ..self }
    }

    /// The extras that are allowed, and whether the cards must stay in order.
    #[inline]
    pub fn house(&self) -> HouseRules {
        self.house
    }

    /// The operators allowed.
    pub fn operators(&self) -> Operators {
        self.operators
    }

    /// Whether a step may give a fraction.
    pub fn allows_fractions(&self) -> bool {
        self.fractions
    }

    /// Whether a step may give less than zero.
    pub fn allows_negatives(&self) -> bool {
        self.negatives
    }

    /// Whether cards may be left unused.
    pub fn allows_any_subset(&self) -> bool {
        self.any_subset
    }

    /// The rules in English, for a player.
    ///
    /// ```
    /// let text = make24_solver::Rules::default().instructions();
    /// assert_eq!(text, "Use every card once, with + − × ÷ and brackets.");
    /// ```
    pub fn instructions(&self) -> String {
        let cards = match self.any_subset {
            true => "each card at most once",
            false => "every card once",
        };
        let sign = |op: Op| format!("{} ", op.display(Style::School));
        let signs: String = self.operators.iter().map(sign).collect();
        let steps = match (self.fractions, self.negatives) {
            (true, true) => "",
            (true, false) => " No step may go below zero.",
            (false, true) => " Every step must give a whole number.",
            (false, false) => " Every step must give a whole number, and none may go below zero.",
        };
        let order = match self.house.is_in_order() {
            true => ", in the order dealt",
            false => "",
        };
        let extras = match Vec::from_iter(self.house.extras().map(Extra::words)).join(", ") {
            none if none.is_empty() => none,
            names => format!(" Also allowed: {names}."),
        };
        format!("Use {cards}{order}, with {signs}and brackets.{extras}{steps}")
    }

    /// Works out one step.
    ///
    /// # Errors
    ///
    /// The rule that the step breaks.
    #[inline]
    pub fn step(&self, left: &Rational, op: Op, right: &Rational) -> Result<Rational, Violation> {
        if !self.operators.contains(op) {
            return Err(Violation::Operator(op));
        }
        match op.apply(left, right) {
            Err(_) => Err(Violation::DivisionByZero),
            Ok(value) if !self.fractions && !value.is_integer() => Err(Violation::Fraction(value)),
            Ok(value) if !self.negatives && value.is_negative() => Err(Violation::Negative(value)),
            Ok(value) => Ok(value),
        }
    }

    /// The results of `a op b` for those of `ops`, which may be reversed, that these rules allow.
    #[inline]
    pub(crate) fn steps(
        self,
        a: &Rational,
        ops: [Op; 6],
        b: &Rational,
    ) -> impl Iterator<Item = (Rational, Op)> {
        let allowed = move |op: &Op| self.operators.contains(op.unreversed());
        let results =
            (ops.into_iter().filter(allowed)).filter_map(|op| Some((op.apply(a, b).ok()?, op)));
        results.filter(move |(value, _)| self.may_give(value))
    }

    /// Whether a step may have this result.
    #[inline]
    pub(crate) fn may_give(self, value: &Rational) -> bool {
        (self.fractions || value.is_integer()) && (self.negatives || !value.is_negative())
    }

    /// Whether a step may have this result, which may be a root.
    #[inline]
    pub fn allows_result(&self, result: &Exact) -> bool {
        (self.fractions || result.is_integer()) && (self.negatives || !result.is_negative())
    }

    /// Rules that leave the same distinct solutions, if no card or target is below zero, but that
    /// a search gets through sooner.
    ///
    /// Replace every value of a solution by its magnitude, and each `+` or `-` by whichever gives
    /// the new result: that is the same solution, without a negative step. So if `+` and `-` are
    /// both allowed, negative steps need not be tried, which halves every set. Without `-`
    /// there are none to try.
    #[inline]
    pub(crate) fn tightened(self, lowest_card: &Rational, target: &Rational) -> Self {
        let cannot_flip = self.operators.contains(Op::Sub) && !self.operators.contains(Op::Add);
        let needs_negatives = cannot_flip || lowest_card.is_negative() || target.is_negative();
        self.with_negatives(self.negatives && needs_negatives)
    }

    /// The same rules with whole, non-negative steps: the ones that people try first.
    pub(crate) fn plain(self) -> Self {
        self.with_fractions(false).with_negatives(false)
    }
}

/// Writes the operators, then any of `no-fractions`, `no-negatives`, `any-subset` and `in-order`,
/// and the name of each extra.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [
            (!self.fractions, " no-fractions"),
            (!self.negatives, " no-negatives"),
            (self.any_subset, " any-subset"),
            (self.house.is_in_order(), " in-order"),
        ];
        self.operators.fmt(f)?;
        let mut words = words.into_iter().filter(|&(applies, _)| applies);
        words.try_for_each(|(_, word)| f.write_str(word))?;
        self.house
            .extras()
            .try_for_each(|extra| write!(f, " {extra}"))
    }
}

/// Reads the words that `Display` writes, as changes to the classic rules or to those of a
/// [`Preset`] that is named first: `countdown +-`.
impl FromStr for Rules {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        const EXPECTED: &str = "operators, no-fractions, no-negatives or any-subset";
        let mut words = text.split_whitespace().peekable();
        let preset = words.next_if_map(|word| word.parse::<Preset>().map_err(|_| word));
        let (mut rules, mut ops) = (preset.unwrap_or_default().rules(), Vec::new());
        for word in words {
            match (word, word.parse::<Operators>()) {
                ("no-fractions", _) => rules.fractions = false,
                ("no-negatives", _) => rules.negatives = false,
                ("any-subset", _) => rules.any_subset = true,
                ("in-order", _) => rules.house = rules.house.with_in_order(true),
                _ if let Ok(extra) = word.parse() => rules = rules.with_extra(extra),
                (_, Ok(signs)) => ops.extend(signs.iter()),
                (_, Err(_)) => return Err(NameError::new(word, EXPECTED.into())),
            }
        }
        if !ops.is_empty() {
            rules.operators = ops.into_iter().collect();
        }
        Ok(rules)
    }
}

/// Why [`Rules::step`] refused a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The operator is not allowed.
    #[error("the rules do not allow `{0}`")]
    Operator(Op),
    /// The step divides by zero.
    #[error("nothing can be divided by zero")]
    DivisionByZero,
    /// The step gives this fraction.
    #[error("the step gives {0}, which is not whole")]
    Fraction(Rational),
    /// The step gives this negative number.
    #[error("the step gives {0}, which is less than zero")]
    Negative(Rational),
}
