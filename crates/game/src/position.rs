//! A player's place in a puzzle: the table, and the steps that led to it.

use make24_check::{Checker, Pile, Table, TableMove};
use make24_expr::{Expr, Op, Step};
use make24_solver::{Hand, Puzzle, Undecided};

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
pub struct Position(Table);

impl Position {
    /// The start of a puzzle: each card is a pile of its own.
    pub fn new(puzzle: Puzzle) -> Self {
        Self(Table::new(puzzle))
    }

    /// The table, which knows the legal moves and whether the target is in reach.
    pub fn table(&self) -> &Table {
        &self.0
    }

    /// The puzzle as it was dealt.
    pub fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    /// The numbers on the table, in the order of their slots.
    pub fn piles(&self) -> &[Pile] {
        self.0.piles()
    }

    /// The steps taken so far, oldest first.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + DoubleEndedIterator {
        self.0.taken().iter().map(step_of)
    }

    /// The expression that makes the target, once the puzzle is solved.
    pub fn solution(&self) -> Option<&Expr> {
        self.0.solution().map(Pile::expression)
    }

    /// Combines the piles in two slots. The result takes the `right` slot, and `left` empties.
    ///
    /// # Errors
    ///
    /// A slot is empty, both are the same, or the rules forbid the step.
    pub fn combine(&self, left: usize, op: Op, right: usize) -> Result<Self, MoveError> {
        let pile = |slot| self.piles().iter().find(|pile| pile.slot() == slot);
        let piles = pile(left).zip(pile(right)).filter(|_| left != right);
        let (left, right) = piles.ok_or(MoveError::NoSuchPile)?;
        Ok(Self(self.0.after(&self.0.combine(left, op, right)?)))
    }

    /// Takes the steps of a typed expression over some of the numbers on the table.
    ///
    /// A pile can be named by its value or spelt out from its cards: after `1 + 2`, both `3 * 4`
    /// and `(1 + 2) * 4` go on from there. The text may also be working of several equations, such
    /// as `1 + 2 = 3, 3 * 4 = 12`.
    ///
    /// # Errors
    ///
    /// The text is malformed, uses a number that is not there, or breaks a rule. A position holds
    /// steps of the four operators, so it refuses the extras of house rules; a [`Table`] takes them.
    pub fn after(&self, text: &str) -> Result<Self, MoveError> {
        self.after_checked(&Checker::new(self.puzzle()), text)
    }

    /// The position before the last step, or `None` at the start.
    pub fn undo(&self) -> Option<Self> {
        self.0.undo().map(Self)
    }

    /// What is left to solve, with the numbers on the table as its cards.
    pub(crate) fn remaining(&self) -> Puzzle {
        let hand = Hand::new(self.piles().iter().map(Pile::value).cloned());
        let hand = hand.expect("steps leave at least one number, and add none");
        Puzzle::new(hand, self.puzzle().target().clone()).with_rules(self.puzzle().rules())
    }

    /// [`Self::after`], with a checker that may read the letters otherwise.
    pub(crate) fn after_checked(&self, checker: &Checker, text: &str) -> Result<Self, MoveError> {
        let table = checker.follow(&self.0, text)?;
        let is_plain = |it: &TableMove| it.step().as_step().is_some() && it.slots().len() == 2;
        match table.taken().iter().all(is_plain) {
            true => Ok(Self(table)),
            false => Err(Undecided::HouseRules.into()),
        }
    }

    /// Takes the steps of a route. It puts the longer side of a sum or a product first, so that the
    /// expression reads `1 + 2 + 3` rather than `3 + (1 + 2)`.
    pub(crate) fn follow_tidily(&self, steps: &[Step]) -> Self {
        Self(steps.iter().fold(self.0.clone(), |table, step| {
            let [mut left, mut right] = table.operands(step).expect("a route fits its table");
            if matches!(step.op(), Op::Add | Op::Mul) && left.is_card() && !right.is_card() {
                (left, right) = (right, left);
            }
            let step = table.combine(left, step.op(), right);
            table.after(&step.expect("a route obeys the rules"))
        }))
    }
}

/// The step of a move in the standard game.
pub(crate) fn step_of(step: &TableMove) -> &Step {
    step.step()
        .as_step()
        .expect("it has one of the four operators")
}
