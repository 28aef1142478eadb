//! The moves that the rules allow on a table.

use std::cmp::Reverse;
use std::{fmt, slice};

use make24_expr::extended::{self, Higher, Item, Quota};
use make24_expr::{Exact, Formula, FormulaStep, Op, Step};
use make24_rational::Rational;
use make24_solver::Extra;
use smallvec::SmallVec;

use super::{Pile, Table};
use crate::content::broken_rule;
use crate::{Mistake, MistakeKind as Kind};

/// A step, and the piles that it takes. It displays as the step does: `8 / 3 = 8/3`.
///
/// It works on two numbers or, under house rules, is a power, a number written with the digits of
/// cards, or a root, sign or factorial of one number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableMove {
    pub(super) slots: SmallVec<[usize; 2]>,
    step: FormulaStep,
    pub(super) making: Making,
}

/// How the formula of a move's result comes about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Making {
    /// This operation on the formulas of its piles.
    Operation(Item),
    Whole(Formula),
}

impl TableMove {
    /// The slots of the piles that it takes, as they are written from left to right.
    pub fn slots(&self) -> &[usize] {
        &self.slots
    }

    /// The step.
    pub fn step(&self) -> &FormulaStep {
        &self.step
    }

    /// The number that it leaves in their place.
    pub fn result(&self) -> &Rational {
        self.step.result().radicand()
    }

    /// A move that is no single operation: a spelt number, or steps that pass through a root.
    pub(super) fn whole(
        slots: &[usize],
        question: &[Item],
        formula: Vec<Item>,
        result: &Rational,
    ) -> Self {
        Self {
            slots: slots.into(),
            step: extended::step(&[], question, &result.clone().into()),
            making: Making::Whole(extended::formula(formula)),
        }
    }

    /// A number that is written with the digits of cards.
    pub(super) fn spelt(slots: &[usize], digits: &Item) -> Self {
        let number = digits.number().expect("digits are a number");
        Self::whole(slots, slice::from_ref(digits), vec![digits.clone()], number)
    }

    /// One operation, whose result must be a fraction.
    pub(super) fn worked(slots: &[usize], item: &Item, operands: &[Exact], result: &Exact) -> Self {
        Self {
            slots: slots.into(),
            step: extended::step(operands, slice::from_ref(item), result),
            making: Making::Operation(item.clone()),
        }
    }

    #[inline]
    fn plain(slots: &[usize], step: Step) -> Self {
        Self {
            slots: slots.into(),
            making: Making::Operation(Item::Op(step.op())),
            step: step.into(),
        }
    }

    /// Where its result goes.
    pub(super) fn slot(&self) -> usize {
        self.slots[self.slots.len() - 1]
    }

    pub(super) fn formula_on(&self, table: &Table) -> Formula {
        match &self.making {
            Making::Whole(formula) => formula.clone(),
            Making::Operation(operation) => {
                let mut items = Vec::with_capacity(8);
                for &slot in &self.slots {
                    items.extend_from_slice(&extended::items(table.pile(slot).formula()));
                }
                items.push(operation.clone());
                extended::formula(items)
            }
        }
    }
}

impl fmt::Display for TableMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.step.fmt(f)
    }
}

impl Table {
    /// Each legal move once: `a + b` and `b + a` are one, and so are moves on equal numbers.
    pub fn moves(&self) -> Vec<TableMove> {
        let (rules, is_in_order) = (self.puzzle.rules(), self.is_in_order());
        let may_spell =
            rules.house().allows(Extra::Joining) || rules.house().allows(Extra::Decimals);
        let mut piles = SmallVec::<[&Pile; 8]>::from_iter(&self.piles);
        if !is_in_order {
            piles.sort_by_key(|pile| (&pile.value, Reverse(pile.made_at)));
        }
        // Only cards have digits, so there a card is not the same as an equal result.
        let is_repeat = |at: usize| {
            let (before, pile) = (piles[at - 1], piles[at]);
            !is_in_order
                && before.value == pile.value
                && (!may_spell || before.is_card() == pile.is_card())
        };
        let mut moves = Vec::with_capacity(3 * piles.len() * (piles.len() - 1));
        for high in 0..piles.len() {
            for low in 0..high {
                if (low > 0 && is_repeat(low)) || (high > low + 1 && is_repeat(high)) {
                    continue;
                }
                let (a, b) = (piles[high], piles[low]);
                if !is_in_order {
                    self.add_moves(&[a, b], &Op::BASIC, &mut moves);
                    if a.value != b.value {
                        self.add_moves(&[b, a], &[Op::Sub, Op::Div], &mut moves);
                    }
                } else if self.may_meet(b, a) {
                    self.add_moves(&[b, a], &Op::BASIC, &mut moves);
                }
            }
            if high == 0 || !is_repeat(high) {
                self.add_moves(&[piles[high]], &[], &mut moves);
            }
        }
        moves
    }

    /// The move `left op right` on two of the piles.
    ///
    /// # Errors
    ///
    /// They are not two piles of this table, or the rules forbid the step.
    pub fn combine(&self, left: &Pile, op: Op, right: &Pile) -> Result<TableMove, Mistake> {
        let is_same = |a: &Pile, b: &Pile| a.slot == b.slot && a.value == b.value;
        let is_here = |pile| self.piles.iter().any(|it| is_same(it, pile));
        if !is_here(left) || !is_here(right) || left.slot == right.slot {
            let number = if is_here(left) { right } else { left }.value.clone();
            let table = self.numbers();
            return Err(Mistake::new(Kind::NotOnTable { number, table }));
        } else if !self.may_meet(left, right) {
            let card = right.value.clone();
            return Err(Mistake::new(Kind::OutOfOrder { card }));
        }
        let step = Kind::unless_step(self.puzzle.rules(), &left.value, op, &right.value)
            .map_err(Mistake::new)?;
        Ok(TableMove::plain(&[left.slot, right.slot], step))
    }

    /// The piles that a step means. Among equal numbers the newest is chosen, so that a chain of
    /// steps stays one pile.
    pub fn operands(&self, step: &Step) -> Option<[&Pile; 2]> {
        let piles = self.newest_first();
        let worth = |value| piles.iter().copied().filter(move |it| it.value() == value);
        worth(step.left()).find_map(|left| {
            let fits = |right: &&Pile| right.slot != left.slot && self.may_meet(left, right);
            Some([left, worth(step.right()).find(fits)?])
        })
    }

    /// The table after a step that names its operands by value, whatever the rules say of its result.
    pub(crate) fn after_step(&self, step: &Step) -> Option<Self> {
        let slots = self.operands(step)?.map(Pile::slot);
        Some(self.after(&TableMove::plain(&slots, step.clone())))
    }

    pub(super) fn newest_first(&self) -> SmallVec<[&Pile; 8]> {
        let mut piles = SmallVec::<[&Pile; 8]>::from_iter(&self.piles);
        piles.sort_by_key(|pile| Reverse(pile.made_at));
        piles
    }

    /// Whether one pile may stand before the other in a step.
    pub(super) fn may_meet(&self, left: &Pile, right: &Pile) -> bool {
        let is_between = |pile: &Pile| left.slot < pile.slot && pile.slot < right.slot;
        let is_next =
            || self.puzzle.rules().allows_any_subset() || !self.piles.iter().any(is_between);
        !self.is_in_order() || (left.slot < right.slot && is_next())
    }

    /// Adds what `ops` and the extras make of one pile or two, in that order.
    fn add_moves(&self, piles: &[&Pile], ops: &[Op], moves: &mut Vec<TableMove>) {
        let rules = self.puzzle.rules();
        let slots = SmallVec::<[usize; 2]>::from_iter(piles.iter().map(|pile| pile.slot));
        for &op in ops.iter().filter(|&&op| rules.operators().contains(op)) {
            if let Ok(step) = Step::new(piles[0].value.clone(), op, piles[1].value.clone())
                && let step = TableMove::plain(&slots, step)
                && rules.allows_result(step.step.result())
            {
                moves.push(step);
            }
        }
        for extra in rules.house().extras() {
            let operation = match (extra, piles.len()) {
                (Extra::Signs, 1) => Item::Neg,
                (Extra::Roots, 1) => Item::Higher(Higher::Sqrt),
                (Extra::Factorials, 1) => Item::Higher(Higher::Factorial),
                (Extra::DoubleFactorials, 1) => Item::Higher(Higher::DoubleFactorial),
                (Extra::Repeating, _) if !rules.house().allows(Extra::Decimals) => continue,
                (Extra::Powers, 2) => Item::Higher(Higher::Power),
                _ => {
                    moves.extend(spelling(extra, piles).map(|it| TableMove::spelt(&slots, &it)));
                    continue;
                }
            };
            let operands = Vec::from_iter(piles.iter().map(|pile| Exact::from(pile.value.clone())));
            // A listing is no place for a number of thousands of digits.
            if let Ok(result) = Quota::of_digits(100).work_out(&operation, &operands)
                && result.as_rational().is_some()
                && operands != slice::from_ref(&result)
                && broken_rule(rules, &operation, &operands, &result).is_none()
            {
                moves.push(TableMove::worked(&slots, &operation, &operands, &result));
            }
        }
    }
}

/// The number that joining, a point or a period makes of the digits of these cards.
fn spelling(extra: Extra, piles: &[&Pile]) -> Option<Item> {
    if !piles
        .iter()
        .all(|it| it.is_card() && it.value.is_integer() && !it.value.is_negative())
    {
        return None;
    }
    let text = match (extra, piles) {
        (Extra::Joining, [a, b]) if !a.value.is_zero() => format!("{}{}", a.value, b.value),
        (Extra::Decimals, [a, b]) => format!("{}.{}", a.value, b.value),
        (Extra::Decimals, [only]) => format!(".{}", only.value),
        (Extra::Repeating, [a, b]) => format!("{}.({})", a.value, b.value),
        (Extra::Repeating, [only]) => format!(".({})", only.value),
        _ => return None,
    };
    Some(match extra {
        Extra::Joining => Item::Number(text.parse().ok()?),
        _ => Item::spelled(text.parse().ok()?, text),
    })
}
