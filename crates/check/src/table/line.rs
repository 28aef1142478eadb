//! Takes the moves of a written line.

use std::slice;

use make24_expr::extended::{self, Item, Quota, Side};
use make24_expr::{Exact, FormulaStep, Op, Parser};
use make24_rational::Rational;

use super::moves::Making;
use super::{Pile, Table, TableMove};
use crate::answer::{Judge, Judged};
use crate::content::Claim;
use crate::prose::span_of;
use crate::{Mistake, MistakeKind as Kind, Verdict};

/// Signs, roots and factorials can go on for ever, and each move makes a formula longer.
const MOST_MOVES: usize = 100;

/// An operand of a line: one pile, or else steps whose value is a root, and so cannot lie on the table.
struct Operand {
    slots: Vec<usize>,
    /// Over the values of its piles.
    question: Vec<Item>,
    /// Over the cards.
    formula: Vec<Item>,
    value: Exact,
}

impl Table {
    /// The table after an expression over the piles in these slots and no others, which is how a
    /// player chooses among equal numbers.
    ///
    /// ```
    /// let table = make24_check::Table::new("4 3 4; factorials".parse()?);
    /// assert_eq!(table.after_written(&[2], "4!")?.piles()[2].value().to_string(), "24");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is malformed, uses another number, or breaks a rule.
    pub fn after_written(&self, slots: &[usize], text: &str) -> Result<Self, Mistake> {
        let mut piles = Vec::from_iter(self.piles.iter().filter(|it| slots.contains(&it.slot)));
        piles.sort_by_key(|pile| slots.iter().position(|&slot| slot == pile.slot));
        if let Some(pair) = piles.windows(2).find(|it| !self.may_meet(it[0], it[1])) {
            let card = pair[1].value.clone();
            return Err(Mistake::new(Kind::OutOfOrder { card }));
        }
        self.with_judge_of(&piles, Parser::new(), |judge, slots| {
            self.after_judged(judge, slots, text)
        })
    }

    /// The table after an expression or an equation over some of its numbers. One that an earlier
    /// move made can be named by its value, or spelt out from its cards.
    pub(crate) fn after_line(&self, parser: Parser<'_>, line: &str) -> Result<Self, Mistake> {
        let taken = self.after_own_line(parser, line);
        let Err(Kind::OutOfOrder { .. }) = taken.as_ref().map_err(Mistake::kind) else {
            return taken;
        };
        let mut others = self.rearrangements().into_iter();
        let elsewhere = others.find_map(|other| other.after_own_line(parser, line).ok());
        elsewhere.map_or(taken, Ok)
    }

    /// What a line says over the numbers on the table.
    pub(crate) fn reading(&self, parser: Parser<'_>, line: &str) -> Verdict {
        self.with_judge(parser, |_| true, |judge, _| judge.verdict(line, None))
    }

    /// Whether these steps are all among those that led here.
    pub(crate) fn has_taken(&self, moves: &[TableMove]) -> bool {
        moves.iter().all(|new| {
            self.taken
                .iter()
                .any(|old| is_same_step(old.step(), new.step()))
        })
    }

    /// The table with `result` in the place of those numbers of `question` that it has.
    pub(crate) fn replacing(&self, question: &[Item], result: &Rational) -> Self {
        let (mut left, mut slots, mut rest) = (self.newest_first(), Vec::new(), question);
        let mut pick_up = |number: &Rational| {
            let at = left.iter().position(|pile| pile.value == *number);
            at.map(|at| slots.push(left.remove(at).slot)).is_some()
        };
        while let [first, after @ ..] = rest {
            rest = after;
            // A fraction on the table is written as a division.
            if let (Item::Number(numer), [Item::Number(denom), Item::Op(Op::Div), after @ ..]) =
                (first, rest)
                && question.len() > 3
                && let Ok(fraction) = numer.checked_div(denom)
                && !fraction.is_integer()
                && pick_up(&fraction)
            {
                rest = after;
            } else if let Some(number) = first.number() {
                pick_up(number);
            }
        }
        let number = vec![Item::Number(result.clone())];
        match slots.is_empty() {
            true => self.clone(),
            false => self.after(&TableMove::whole(&slots, question, number, result)),
        }
    }

    fn after_own_line(&self, parser: Parser<'_>, line: &str) -> Result<Self, Mistake> {
        let take = |is_offered: fn(&Pile) -> bool| {
            self.with_judge(parser, is_offered, |judge, slots| {
                self.after_judged(judge, slots, line)
            })
        };
        match take(|_| true) {
            // `8/3` on its own is a step, if there are an 8 and a 3, even where some number is 8/3.
            Ok(same) if same.taken.len() == self.taken.len() => {
                Ok(take(|pile| pile.value.is_integer()).unwrap_or(same))
            }
            Ok(next) => Ok(next),
            Err(_) if let Some(next) = self.restated(parser, line) => Ok(next),
            Err(mistake) if matches!(mistake.kind(), Kind::FalseEquation { .. }) => {
                let formula = self.reading(parser, line).formula;
                Err(mistake.in_step(formula, span_of(line.trim(), line)))
            }
            Err(mistake) => Err(mistake),
        }
    }

    fn after_judged(&self, judge: &Judge, slots: &[usize], line: &str) -> Result<Self, Mistake> {
        let Judged { side, outcome } = judge.judge(line, None)?;
        self.after_items(&side.items, outcome?.1, slots)
    }

    /// Lends a judge of the piles that are offered, and the slot of each of its cards.
    fn with_judge<T>(
        &self,
        parser: Parser<'_>,
        is_offered: fn(&Pile) -> bool,
        work: impl FnOnce(&Judge, &[usize]) -> T,
    ) -> T {
        let mut piles = if self.is_in_order() {
            self.piles.iter().collect()
        } else {
            self.newest_first()
        };
        piles.retain(|pile| is_offered(pile));
        self.with_judge_of(&piles, parser, work)
    }

    fn with_judge_of<T>(
        &self,
        piles: &[&Pile],
        parser: Parser<'_>,
        work: impl FnOnce(&Judge, &[usize]) -> T,
    ) -> T {
        let (cards, slots): (Vec<_>, Vec<_>) =
            piles.iter().map(|it| (it.value.clone(), it.slot)).unzip();
        let bit = |at: usize| u32::from(piles[at].is_card()) << at;
        let judge = Judge {
            cards: &cards,
            dealt: (0..piles.len()).map(bit).sum(),
            ..Judge::of(&self.puzzle, parser, false)
        };
        work(&judge, &slots)
    }

    /// Reads `line` over the cards as dealt, and takes those of its steps that are new.
    fn restated(&self, parser: Parser<'_>, line: &str) -> Option<Self> {
        let judge = Judge::of(&self.puzzle, parser, false);
        let Judged { side, outcome } = judge.judge(line, None).ok()?;
        outcome.ok()?;
        let Side { items, spans, .. } = self.without_taken(side);
        if let [only] = &items[..]
            && self
                .taken
                .iter()
                .any(|it| only.number() == Some(it.result()))
        {
            return Some(self.clone());
        }
        let take = |judge: &Judge, slots: &[usize]| {
            let (_, claim) = judge.content(line, &items, &spans).ok()?;
            self.after_items(&items, claim, slots).ok()
        };
        self.with_judge(parser, |_| true, take)
    }

    /// The side with its result in the place of each step that has been taken.
    fn without_taken(&self, mut side: Side) -> Side {
        let mut taken = Vec::from_iter(self.taken.iter().map(TableMove::step));
        let (mut items, mut spans) = (Vec::<Item>::new(), Vec::new());
        for (mut item, mut span) in side.items.into_iter().zip(side.spans) {
            let first = items.len() - item.arity();
            let operands = items[first..].iter().map(|it| it.number().cloned());
            let operands: Option<Vec<Exact>> = operands.map(|it| it.map(Exact::from)).collect();
            if let Some(operands @ [_, ..]) = operands.as_deref()
                && let Ok(result) = Quota::full().work_out(&item, operands)
                && let step = extended::step(operands, slice::from_ref(&item), &result)
                && let Some(at) = taken.iter().position(|known| is_same_step(known, &step))
            {
                taken.remove(at);
                items.truncate(first);
                spans.truncate(first);
                (item, span) = (Item::Number(result.radicand().clone()), 0..0);
            }
            items.push(item);
            spans.push(span);
        }
        (side.items, side.spans) = (items, spans);
        side
    }

    /// Takes the moves of items that a judge has passed. `slots` has the slot of each of its cards.
    fn after_items(&self, items: &[Item], claim: Claim, slots: &[usize]) -> Result<Self, Mistake> {
        let (mut table, mut operands, mut nth) = (self.clone(), Vec::new(), 0);
        for item in items {
            let Some(number) = item.number() else {
                table.operate(item, &mut operands)?;
                continue;
            };
            let slots = Vec::from_iter(claim.cards_of(nth).map(|card| slots[card]));
            let is_pile =
                |value: &Rational| slots.len() == 1 && self.pile(slots[0]).value == *value;
            let is_signed = number.is_negative() && !is_pile(number);
            if !is_pile(number) && !is_pile(&number.abs()) {
                let digits = match item.digits() {
                    Some(digits) => Item::spelled(number.abs(), digits.into()),
                    None => Item::Number(number.abs()),
                };
                table = table.after(&TableMove::spelt(&slots, &digits));
            }
            operands.push(table.operand(slots[slots.len() - 1]));
            if is_signed {
                table.operate(&Item::Neg, &mut operands)?;
            }
            nth += 1;
        }
        match &operands[0].value {
            root if root.as_rational().is_none() => {
                Err(Mistake::new(Kind::IrrationalStep(root.to_string())))
            }
            _ => Ok(table),
        }
    }

    /// Applies an operation to the last of `operands`, and makes that a move if it gives a fraction.
    fn operate(&mut self, operation: &Item, operands: &mut Vec<Operand>) -> Result<(), Mistake> {
        let used = operands.split_off(operands.len() - operation.arity());
        let values = Vec::from_iter(used.iter().map(|it| it.value.clone()));
        let value = Quota::full()
            .work_out(operation, &values)
            .expect("the judge has worked it out");
        let joined = |items: fn(&Operand) -> &[Item]| {
            Vec::from_iter(used.iter().flat_map(items).chain([operation]).cloned())
        };
        let (question, formula) = (joined(|it| &it.question), joined(|it| &it.formula));
        let slots = Vec::from_iter(used.iter().flat_map(|it| &it.slots).copied());
        if self.taken.len() + question.len() > MOST_MOVES {
            return Err(Mistake::new(Kind::TooManySteps));
        }
        let step = match value.as_rational() {
            None => {
                operands.push(Operand {
                    slots,
                    question,
                    formula,
                    value,
                });
                return Ok(());
            }
            Some(result) if question.len() > values.len() + 1 => {
                TableMove::whole(&slots, &question, formula, result)
            }
            Some(_) => TableMove::worked(&slots, operation, &values, &value),
        };
        *self = self.after(&step);
        operands.push(self.operand(step.slot()));
        Ok(())
    }

    fn operand(&self, slot: usize) -> Operand {
        let pile = self.pile(slot);
        Operand {
            slots: vec![slot],
            question: vec![Item::Number(pile.value.clone())],
            formula: extended::items(pile.formula()).into_owned(),
            value: pile.value.clone().into(),
        }
    }

    /// In a fixed order, the `1 + 1` of 1 1 1 9 may have been either pair. These are the tables that
    /// the same steps leave, wherever they were taken.
    fn rearrangements(&self) -> Vec<Self> {
        const MOST: usize = 64;
        let (mut own, mut tables) = (self.start(), vec![self.start()]);
        for step in &self.taken {
            let is_alike = |(pile, &slot): (&Pile, &usize)| match step.making {
                Making::Operation(_) => pile.value == own.pile(slot).value,
                Making::Whole(_) => pile.made == own.pile(slot).made,
            };
            let mut next: Vec<Self> = Vec::new();
            for table in &tables {
                for piles in table.piles.windows(step.slots.len()) {
                    if next.len() < MOST && piles.iter().zip(&step.slots).all(is_alike) {
                        let mut moved = step.clone();
                        moved.slots = piles.iter().map(Pile::slot).collect();
                        next.push(table.after(&moved));
                    }
                }
            }
            next.sort_by_cached_key(Self::numbers);
            next.dedup_by_key(|table| table.numbers());
            (own, tables) = (own.after(step), next);
        }
        tables
    }
}

fn is_same_step(a: &FormulaStep, b: &FormulaStep) -> bool {
    a == b
        || a.as_step().zip(b.as_step()).is_some_and(|(a, b)| {
            (a.left(), a.op(), a.right(), a.result()) == (b.right(), b.op(), b.left(), b.result())
        })
}
