//! Judges one written step on one table.

use std::borrow::Cow;

use make24_expr::extended::Quota;
use make24_rational::Rational;
use make24_solver::parse_card;

use super::read::{Said, Written};
use super::rounded::{is_near, unrounded};
use crate::answer::{numbers, value_of};
use crate::{Checker, Mistake, MistakeKind as Kind, Table};

/// A step of some working, and what it takes to judge it.
pub(super) struct Reader<'a> {
    pub(super) checker: &'a Checker<'a>,
    /// The whole working.
    pub(super) text: &'a str,
    pub(super) written: &'a Written<'a>,
}

impl Reader<'_> {
    /// The table after the step, or what is wrong with the step in the terms of a table.
    pub(super) fn take(&self, table: &Table) -> Result<Table, Mistake> {
        let step = self.equation(table);
        let outcome = self.take_rounded(table, &step).or_else(|mistake| {
            let bracketed = with_fractions_bracketed(&step).ok_or(mistake)?;
            self.take_rounded(table, &bracketed)
        });
        outcome.map_err(|mistake| self.placed(mistake, table, &step))
    }

    /// Whether the step only says again what has been done: it was true on an earlier table, and
    /// all its moves have been taken since.
    pub(super) fn restates(&self, table: &Table) -> bool {
        let mut earlier = Table::new(table.puzzle().clone());
        table.taken().iter().any(|taken| {
            let is_known = self.take(&earlier).is_ok_and(|next| {
                table.has_taken(&next.taken()[earlier.taken().len()..])
                    && (self.check_left(&next).is_ok() || self.check_left(table).is_ok())
            });
            earlier = earlier.after(taken);
            is_known
        })
    }

    /// The table as the writer of an invalid step takes it to be.
    pub(super) fn as_claimed(&self, table: &Table) -> Table {
        let step = self.equation(table);
        let step = with_fractions_bracketed(&step).map_or(step, Cow::Owned);
        let claimed = self
            .checker
            .judge(false)
            .equation(&step)
            .ok()
            .and_then(|sides| {
                let (mut question, mut result) = (sides.first()?, sides.last()?);
                if question.items.len() == 1 {
                    (question, result) = (result, question);
                }
                let result = value_of(result, &mut Quota::full()).ok()?;
                Some(table.replacing(&question.items, result.as_rational()?))
            });
        claimed.unwrap_or_else(|| table.clone())
    }

    /// The numbers that the step says are left, in ascending order. `None` stands for a word.
    pub(super) fn left(&self, exact: &[Rational]) -> Option<Vec<Option<Rational>>> {
        let list = self.text[self.written.left.clone()?].trim_end_matches('.');
        let list = match self.checker.allows_rounded {
            true => unrounded(list, exact),
            false => list.into(),
        };
        let is_gap = |c: char| c.is_whitespace() || ",;，、[]{}$*`'\"".contains(c);
        let number = |word: &str| {
            self.checker
                .judge(false)
                .value(word)
                .or_else(|| parse_card(word.trim_matches(['(', ')'])).ok())
        };
        // Some lists say how each number was made: `(9 - 4) = 5, 2`.
        let explained = |entry: &str| {
            let mut values = entry.split('=').map(number);
            values
                .next()?
                .filter(|first| values.all(|other| other.as_ref() == Some(first)))
        };
        let mut said: Vec<_> = match list.contains('=') {
            true => list.split(',').map(explained).collect(),
            false => list
                .split(is_gap)
                .filter(|word| !["", "and"].contains(word))
                .map(number)
                .collect(),
        };
        said.sort_unstable();
        Some(said)
    }

    /// Compares the step's `(left: …)`, if it has one, with the table after it. The order is free.
    pub(super) fn check_left(&self, table: &Table) -> Result<(), Mistake> {
        let Some(span) = self.written.left.clone() else {
            return Ok(());
        };
        let there = sorted(table);
        match self
            .left(&there)
            .is_some_and(|said| said.iter().map(Option::as_ref).eq(there.iter().map(Some)))
        {
            true => Ok(()),
            false => Err(Mistake::at(Kind::WrongLeft(there), span)),
        }
    }

    /// Refuses `6*4 ≠ 24` and `6+4 gives 24`.
    pub(super) fn check_words(&self) -> Result<(), Mistake> {
        let sides = self.written.text.split('=');
        let mut values = sides.filter_map(|side| self.checker.judge(false).value(side));
        let kind = match &self.written.said {
            Some(Said::DoesNotMake(denied)) => {
                values.find(|it| it == denied).map(Kind::FalseDenial)
            }
            Some(Said::Makes(claimed)) => {
                (values.find(|it| it != claimed)).map(|value| Kind::FalseEquation {
                    value,
                    claimed: claimed.clone(),
                })
            }
            None => None,
        };
        kind.map_or(Ok(()), |kind| {
            Err(Mistake::at(kind, self.written.span.clone()))
        })
    }

    /// The equation in full. A running total goes on from the last result.
    fn equation(&self, table: &Table) -> Cow<'_, str> {
        let step = self.written.text.trim_end_matches(['.', '…']);
        match table.taken().last().filter(|_| self.written.is_total) {
            Some(last) => format!("({}) {step}", last.result()).into(),
            None => step.into(),
        }
    }

    /// Lets a rounded number stand for the exact one, on the table or as the result, where that is allowed.
    fn take_rounded(&self, table: &Table, step: &str) -> Result<Table, Mistake> {
        let Some((question, result)) = step.split_once('=').filter(|_| self.checker.allows_rounded)
        else {
            return self.take_once(table, step);
        };
        let question = unrounded(question, &table.numbers());
        let value = Vec::from_iter(self.checker.judge(false).value(&question));
        self.take_once(table, &format!("{question}={}", unrounded(result, &value)))
    }

    /// Like [`Table::after_line`], but the `3/2` of `9/6 = 3/2` is its result even if the table has a
    /// 3 and a 2.
    fn take_once(&self, table: &Table, step: &str) -> Result<Table, Mistake> {
        if let Some((question, result)) = step.split_once('=')
            && parse_card(result.trim()).is_ok()
            && self
                .checker
                .judge(false)
                .equation(question)
                .is_ok_and(|it| numbers(&it[0]) == 2)
            && let Some(mistake) = table.reading(self.checker.parser, question).mistake
            && !matches!(mistake.kind(), Kind::OutOfOrder { .. })
        {
            return Err(mistake);
        }
        table.after_line(self.checker.parser, step)
    }

    /// The mistake in `step` as one in the whole text, which speaks of the table and not of cards.
    fn placed(&self, mistake: Mistake, table: &Table, step: &str) -> Mistake {
        let whole = self.written.span.clone();
        let not_on_table = |number| Kind::NotOnTable {
            number,
            table: table.numbers(),
        };
        let marked = || step.get(mistake.span()?)?.parse().ok();
        let kind = match mistake.kind().clone() {
            Kind::NumberNotDealt(number)
            | Kind::JoinedCards(number)
            | Kind::CardOverused { card: number, .. } => not_on_table(number),
            Kind::ForbiddenSign if let Some(number) = marked().filter(Rational::is_negative) => {
                not_on_table(number)
            }
            Kind::FalseEquation { value, claimed } if is_near(step, &value, &claimed) => {
                Kind::RoundedStep { value, claimed }
            }
            _ => return mistake.marking(whole),
        };
        let is_verbatim = self.text[whole.clone()] == *step
            && with_fractions_bracketed(step).is_none()
            && !self.checker.allows_rounded;
        match mistake.span().filter(|_| is_verbatim) {
            Some(span) => Mistake::at(kind, whole.start + span.start..whole.start + span.end),
            None => Mistake::at(kind, whole),
        }
    }
}

/// The numbers on a table, in ascending order.
pub(super) fn sorted(table: &Table) -> Vec<Rational> {
    let mut numbers = table.numbers();
    numbers.sort_unstable();
    numbers
}

/// `8 / (1/3) = 24` for `8 / 1/3 = 24`, where the spaces show which slash is the step.
fn with_fractions_bracketed(step: &str) -> Option<String> {
    let (question, result) = step.split_once('=')?;
    let [left, op, right] = question.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    (right.contains('/') && parse_card(right).is_ok() && parse_card(left).is_ok())
        .then(|| format!("({left}) {op} ({right}) ={result}"))
}
