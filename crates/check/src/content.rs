//! Whether an expression keeps to the cards and the rules.

use std::ops::Range;

use make24_expr::{Op, Parser, Term};
use make24_rational::Rational;
use make24_solver::{Hand, Rules};

use crate::{Checker, Mistake, MistakeKind as Kind};

pub(crate) struct Judge<'a> {
    pub(crate) cards: &'a [Rational],
    pub(crate) parser: Parser<'a>,
    rules: Rules,
    needs_every_card: bool,
    pub(crate) allows_signs: bool,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        checker: &Checker<'a>,
        cards: &'a [Rational],
        needs_every_card: bool,
    ) -> Self {
        Self {
            cards,
            parser: checker.parser,
            rules: checker.puzzle.rules(),
            needs_every_card,
            allows_signs: false,
        }
    }

    pub(crate) fn with_signs(self, allows_signs: bool) -> Self {
        Self {
            allows_signs,
            ..self
        }
    }

    /// The value of a postfix expression, if its cards, its operators and its steps are allowed.
    pub(crate) fn value(
        &self,
        terms: &[Term],
        spans: &[Range<usize>],
    ) -> Result<Rational, Mistake> {
        self.cards_and_operators(terms, spans)?;
        self.steps(terms, spans)
    }

    fn cards_and_operators(&self, terms: &[Term], spans: &[Range<usize>]) -> Result<(), Mistake> {
        let operators = self.rules.operators();
        let mut is_used = [false; Hand::MAX_CARDS];
        for (term, span) in terms.iter().zip(spans) {
            let kind = match term {
                Term::Number(number) => {
                    let free = |value: &Rational| {
                        (self.cards.iter().zip(is_used))
                            .position(|(card, is_used)| !is_used && card == value)
                    };
                    let is_signed = self.allows_signs && number.is_negative();
                    match free(number).or_else(|| is_signed.then(|| free(&-number))?) {
                        Some(at) => {
                            is_used[at] = true;
                            continue;
                        }
                        None if is_signed && !self.cards.contains(number) => self.stray(&-number),
                        None => self.stray(number),
                    }
                }
                Term::Op(op) if operators.contains(*op) => continue,
                Term::Op(op) => Kind::ForbiddenOperator(*op),
                Term::Neg if self.allows_signs => continue,
                Term::Neg => Kind::ForbiddenSign,
            };
            return Err(Mistake::at(kind, span.clone()));
        }

        let unused = self
            .cards
            .iter()
            .zip(is_used)
            .filter(|(_, is_used)| !is_used);
        if self.needs_every_card && unused.clone().next().is_some() {
            let cards = unused.map(|(card, _)| card.clone()).collect();
            return Err(Mistake::new(Kind::CardUnused(cards)));
        }
        Ok(())
    }

    /// Why no card is left for `number`.
    fn stray(&self, number: &Rational) -> Kind {
        let dealt = self.cards.iter().filter(|&card| card == number).count();
        if dealt > 0 {
            Kind::CardOverused {
                card: number.clone(),
                dealt,
            }
        } else if number.is_negative() && self.cards.contains(&-number) {
            Kind::ForbiddenSign
        } else if number
            .to_i64()
            .is_some_and(|whole| whole < 1_000_000 && self.spells(whole))
        {
            Kind::JoinedCards(number.clone())
        } else {
            Kind::NumberNotDealt(number.clone())
        }
    }

    /// Whether the digits of `whole` are those of several cards, side by side.
    fn spells(&self, whole: i64) -> bool {
        let is_card = |value: i64| self.cards.contains(&value.into());
        (1..=whole.checked_ilog10().unwrap_or(0)).any(|digits| {
            let (head, tail) = (whole / 10_i64.pow(digits), whole % 10_i64.pow(digits));
            tail.checked_ilog10().unwrap_or(0) + 1 == digits
                && is_card(tail)
                && (is_card(head) || self.spells(head))
        })
    }

    fn steps(&self, terms: &[Term], spans: &[Range<usize>]) -> Result<Rational, Mistake> {
        let mut values = Vec::with_capacity(self.cards.len());
        for (term, span) in terms.iter().zip(spans) {
            match (term, values.as_mut_slice()) {
                (Term::Number(signed), _) if self.allows_signs && !self.cards.contains(signed) => {
                    values.push(self.negated(&-signed, span)?);
                }
                (Term::Neg, [.., last]) => *last = self.negated(last, span)?,
                (Term::Number(card), _) => values.push(card.clone()),
                (&Term::Op(op), [.., left, right]) => {
                    *left = self.rules.step(left, op, right).map_err(|violation| {
                        Mistake::at(Kind::of_step(&violation, left, op, right), span.clone())
                    })?;
                    values.pop();
                }
                _ => unreachable!("the expression is complete"),
            }
        }
        Ok(values.swap_remove(0))
    }

    /// A sign needs no operator, but may no more go below zero than a step may.
    fn negated(&self, value: &Rational, span: &Range<usize>) -> Result<Rational, Mistake> {
        let (rules, zero) = (
            Rules::default().with_negatives(self.rules.allows_negatives()),
            0.into(),
        );
        rules.step(&zero, Op::Sub, value).map_err(|violation| {
            Mistake::at(
                Kind::of_step(&violation, &zero, Op::Sub, value),
                span.clone(),
            )
        })
    }
}
