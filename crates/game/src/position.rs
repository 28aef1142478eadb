//! A player's place in a puzzle: the table, and the steps that led to it.

use make24_check::{Checker, Pile, Table, TableMove};
use make24_expr::{Expr, Formula, Op, Step, Style};
use make24_solver::{Extra, Hand, Puzzle, Undecided};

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
pub struct Position(pub(crate) Table);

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

    /// The steps of the four operators so far, oldest first. [`Table::taken`] has the extras too.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + DoubleEndedIterator {
        Vec::from_iter(self.0.taken().iter().filter(|it| is_plain(it)).map(step_of)).into_iter()
    }

    /// The [formula](Self::formula), if it has the four operators alone.
    pub fn solution(&self) -> Option<&Expr> {
        self.formula()?.as_expr()
    }

    /// What makes the target, once the puzzle is solved.
    pub fn formula(&self) -> Option<&Formula> {
        self.0.solution().map(Pile::formula)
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

    /// Uses an extra on the pile in one slot, or on those in two. The result takes the last slot.
    ///
    /// Powers and joining take two, a decimal point one or two, and the others one.
    ///
    /// ```
    /// use make24_game::{Extra, Position};
    ///
    /// let start = Position::new("5 2 1 1; powers".parse()?);
    /// assert_eq!(start.apply(Extra::Powers, &[0, 1])?.piles()[0].value().to_string(), "25");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A slot is empty, the extra takes another number of piles, or the rules forbid the step.
    pub fn apply(&self, extra: Extra, slots: &[usize]) -> Result<Self, MoveError> {
        let value = |&slot: &usize| {
            let pile = self.piles().iter().find(|pile| pile.slot() == slot);
            pile.map(Pile::value).ok_or(MoveError::NoSuchPile)
        };
        let values = slots.iter().map(value).collect::<Result<Vec<_>, _>>()?;
        let text = match (extra, &values[..]) {
            (_, [_, _]) if slots[0] == slots[1] => return Err(MoveError::NoSuchPile),
            (Extra::Joining, [a, b]) => format!("{a}{b}"),
            (Extra::Decimals, [a, b]) => format!("{a}.{b}"),
            (Extra::Powers, [a, b]) => format!("({a})^({b})"),
            (Extra::Decimals, [a]) => format!(".{a}"),
            (Extra::Signs, [a]) => format!("-({a})"),
            (Extra::Roots, [a]) => format!("sqrt({a})"),
            (Extra::Factorials, [a]) => format!("({a})!"),
            (Extra::DoubleFactorials, [a]) => format!("({a})!!"),
            (Extra::Repeating, [a]) => format!(".({a})"),
            _ => return Err(MoveError::NoSuchPile),
        };
        Ok(Self(self.0.after_written(slots, &text)?))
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
        // A game is saved as its moves, so it takes none that could not be read back.
        let mut again = self.0.clone();
        for step in table.taken().iter().skip(self.0.taken().len()) {
            again = match is_plain(step) {
                true => again.after(step),
                false => (again.after_written(step.slots(), &written(step)))
                    .map_err(|_| Undecided::HouseRules)?,
            };
        }
        Ok(Self(table))
    }

    /// The moves that have led here from an `earlier` position.
    pub(crate) fn since(&self, earlier: &Self) -> &[TableMove] {
        &self.0.taken()[earlier.0.taken().len()..]
    }

    pub(crate) fn has_extra_since(&self, earlier: &Self) -> bool {
        !self.since(earlier).iter().all(is_plain)
    }

    pub(crate) fn has_fraction_since(&self, earlier: &Self) -> bool {
        (self.since(earlier).iter()).any(|step| !step.result().is_integer())
    }

    /// This position and those before it, back to the start.
    pub(crate) fn history(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), Self::undo)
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

/// Whether a move is one of the four operators on two piles.
pub(crate) fn is_plain(step: &TableMove) -> bool {
    step.step().as_step().is_some() && step.slots().len() == 2
}

/// The text from which [`Table::after_written`] takes a move again.
pub(crate) fn written(step: &TableMove) -> String {
    match (step.step().as_step(), step.slots()) {
        (Some(sign), [_]) => format!("-({})", sign.right()),
        _ => step.step().question(Style::Ascii).to_string(),
    }
}
