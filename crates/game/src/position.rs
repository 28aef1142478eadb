//! A puzzle part-way through: the numbers on the table and the steps that made them.

use make24_check::Checker;
use make24_expr::{Expr, Op, Step};
use make24_rational::Rational;
use make24_solver::{Hand, Puzzle};

use crate::MoveError;

/// A puzzle and the steps taken in it so far.
///
/// ```
/// use make24_game::Position;
/// use make24_solver::{Op, Puzzle};
///
/// let start = Position::new(Puzzle::new("3 3 8 8".parse()?, 24));
/// let position = start.combine(2, Op::Div, 0)?.after("8 / (3 - 8/3)")?;
/// assert_eq!(position.solution().unwrap().to_string(), "8 / (3 - 8 / 3)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    piles: Vec<Pile>,
    history: Vec<Combination>,
}

/// One number on the table: a card, or what some cards were combined into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    slot: usize,
    value: Rational,
    expression: Expr,
}

/// A step, with the slots that its operands came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Combination {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) step: Step,
}

impl Position {
    /// The start of a puzzle: each card is a pile of its own.
    pub fn new(puzzle: Puzzle) -> Self {
        let pile = |(slot, card): (usize, &Rational)| Pile {
            slot,
            value: card.clone(),
            expression: card.clone().into(),
        };
        Self {
            piles: puzzle.hand().iter().enumerate().map(pile).collect(),
            history: Vec::new(),
            puzzle,
        }
    }

    /// The puzzle as it was dealt.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The numbers on the table, in the order of their slots.
    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    /// The steps taken so far, oldest first.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + DoubleEndedIterator {
        self.history.iter().map(|combination| &combination.step)
    }

    /// The expression that makes the target, once the puzzle is solved.
    pub fn solution(&self) -> Option<&Expr> {
        let may_stop = self.piles.len() == 1 || self.puzzle.rules().allows_any_subset();
        let is_target = |pile: &&Pile| may_stop && pile.value == *self.puzzle.target();
        let hits = self.piles.iter().filter(is_target);
        hits.min_by_key(|pile| pile.is_card()).map(Pile::expression)
    }

    /// Combines the piles in two slots. The result takes the `right` slot, and `left` empties.
    ///
    /// # Errors
    ///
    /// A slot is empty, both are the same, or the rules forbid the step.
    pub fn combine(&self, left: usize, op: Op, right: usize) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.apply(left, op, right)?;
        Ok(next)
    }

    /// Takes the steps of a typed expression over some of the numbers on the table.
    ///
    /// A pile can be named by its value or spelt out from its cards: after `1 + 2`, both `3 * 4`
    /// and `(1 + 2) * 4` go on from there. The text may also be working of several equations, such
    /// as `1 + 2 = 3, 3 * 4 = 12`.
    ///
    /// # Errors
    ///
    /// The text is malformed, uses a number that is not there, or breaks a rule.
    pub fn after(&self, text: &str) -> Result<Self, MoveError> {
        self.after_checked(&Checker::new(&self.puzzle), text)
    }

    /// The position before the last step, or `None` at the start.
    pub fn undo(&self) -> Option<Self> {
        let (_, earlier) = self.history.split_last()?;
        let mut position = Self::new(self.puzzle.clone());
        for Combination { left, right, step } in earlier {
            let replayed = position.apply(*left, step.op(), *right);
            replayed.expect("this step was allowed before");
        }
        Some(position)
    }

    pub(crate) fn history(&self) -> &[Combination] {
        &self.history
    }

    /// What is left to solve, with the numbers on the table as its cards.
    pub(crate) fn remaining(&self) -> Puzzle {
        with_cards(&self.puzzle, self.piles.iter().map(Pile::value).cloned())
    }

    /// [`Self::after`], with a checker that may read the letters otherwise.
    pub(crate) fn after_checked(&self, checker: &Checker, text: &str) -> Result<Self, MoveError> {
        let steps = checker.working(&self.steps().cloned().collect::<Vec<_>>(), text)?;
        self.follow(steps.iter())
    }

    /// Takes steps that name their operands by value.
    fn follow<'a>(&self, steps: impl Iterator<Item = &'a Step>) -> Result<Self, MoveError> {
        let mut position = self.clone();
        for step in steps {
            let (left, right) = position.operands(step)?;
            position.apply(left.slot, step.op(), right.slot)?;
        }
        Ok(position)
    }

    /// Like [`Self::follow`], but puts the longer side of a sum or a product first, so that the
    /// expression reads `1 + 2 + 3` rather than `3 + (1 + 2)`.
    pub(crate) fn follow_tidily(&self, steps: &[Step]) -> Self {
        let mut position = self.clone();
        for step in steps {
            let (mut left, mut right) = position.operands(step).expect("a route fits its table");
            if matches!(step.op(), Op::Add | Op::Mul) && left.is_card() && !right.is_card() {
                (left, right) = (right, left);
            }
            let taken = position.apply(left.slot, step.op(), right.slot);
            taken.expect("a route obeys the rules");
        }
        position
    }

    /// Among equal numbers the newest is chosen, so that a chain of steps stays one pile.
    fn operands(&self, step: &Step) -> Result<(&Pile, &Pile), MoveError> {
        let made_at = |pile: &&Pile| self.history.iter().rposition(|c| c.right == pile.slot);
        let find = |value: &Rational, taken: Option<usize>| {
            let fits = |pile: &&Pile| pile.value == *value && Some(pile.slot) != taken;
            let newest = self.piles.iter().rev().filter(fits).max_by_key(made_at);
            newest.ok_or(MoveError::NoSuchPile)
        };
        let left = find(step.left(), None)?;
        Ok((left, find(step.right(), Some(left.slot))?))
    }

    fn apply(&mut self, left: usize, op: Op, right: usize) -> Result<(), MoveError> {
        let index = |slot| self.piles.iter().position(|pile| pile.slot == slot);
        let (Some(from), Some(to), true) = (index(left), index(right), left != right) else {
            return Err(MoveError::NoSuchPile);
        };
        let (a, b) = (&self.piles[from], &self.piles[to]);
        let step = Checker::new(&self.puzzle).step(&a.value, op, &b.value)?;
        self.piles[to] = Pile {
            slot: right,
            value: step.result().clone(),
            expression: Expr::binary(a.expression.clone(), op, b.expression.clone()),
        };
        self.piles.remove(from);
        self.history.push(Combination { left, right, step });
        Ok(())
    }
}

impl Pile {
    /// The index in the hand of the card whose place this pile has.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// What the pile is worth.
    pub fn value(&self) -> &Rational {
        &self.value
    }

    /// How the pile was made from the cards.
    pub fn expression(&self) -> &Expr {
        &self.expression
    }

    /// Whether this is still a single card.
    pub fn is_card(&self) -> bool {
        self.expression.terms().len() == 1
    }
}

/// The same target and rules, with fewer cards.
pub(crate) fn with_cards(puzzle: &Puzzle, cards: impl IntoIterator<Item = Rational>) -> Puzzle {
    let hand = Hand::new(cards).expect("steps leave at least one number, and add none");
    Puzzle::new(hand, puzzle.target().clone()).with_rules(puzzle.rules())
}

/// The steps of an expression that the checker or the solver has vouched for.
pub(crate) fn steps_of(expression: &Expr) -> Vec<Step> {
    expression.steps().expect("it does not divide by zero")
}
