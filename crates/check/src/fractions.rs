//! Fraction cards typed with a slash.
//!
//! With the cards 3, 4 and ¾, each `3/4` in an answer is either one card or two cards and a step.
//! The value is the same either way, so the answer is right if any choice keeps to the rules.

use std::ops::Range;

use make24_expr::extended::Item::{self, Neg, Number};
use make24_expr::extended::Side;
use make24_expr::{Exact, Op};
use make24_rational::Rational;
use make24_solver::{Extra, Hand};

use crate::answer::{Judge, numbers};
use crate::content::Claim;
use crate::{Mistake, MistakeKind as Kind};

const DIV: Item = Item::Op(Op::Div);
const MUL: Item = Item::Op(Op::Mul);

type Outcome = Result<(Exact, Claim), Mistake>;

/// Terms that spell a fraction card.
struct SlashedCard {
    card: Rational,
    terms: Range<usize>,
    span: Range<usize>,
    /// In `2*3/4` the multiplication falls between the parts: it is parsed as `(2*3)/4`.
    multiplication: Option<Range<usize>>,
}

/// Judges the reading of `side` that gets furthest, and rewrites the side as that.
pub(crate) fn best_reading(judge: &Judge<'_>, answer: &str, side: &mut Side) -> Outcome {
    let mut values = judge.cards.to_vec();
    if judge.allows(Extra::Signs) {
        values.extend(judge.cards.iter().map(|card| -card));
    }
    let spellings = spellings(&values, answer, side);
    let read = |is_card: &dyn Fn(usize) -> bool| {
        let chosen = (0..spellings.len()).filter(|&index| is_card(index));
        let (terms, spans) = refold(side, chosen.map(|index| &spellings[index]));
        (judge.content(answer, &terms, &spans), terms, spans)
    };

    let mut best = read(&|_| true);
    // Past this, even the reading with the fewest numbers has more than any hand.
    if spellings.len() <= Hand::MAX_CARDS {
        let fewest = numbers(side) - spellings.len();
        for divisions in 1_u32..1 << spellings.len() {
            if best.0.is_ok() {
                break;
            }
            if fewest + divisions.count_ones() as usize <= judge.cards.len() {
                let other = read(&|index| divisions >> index & 1 == 0);
                if progress(&other.0) > progress(&best.0) {
                    best = other;
                }
            }
        }
    }
    let (outcome, items, spans) = best;
    let outcome = outcome.map_err(|mistake| split_card(judge.cards, answer, side, mistake));
    (side.items, side.spans) = (items, spans);
    outcome
}

/// How many of the checks a reading passes.
fn progress(outcome: &Outcome) -> u8 {
    match outcome.as_ref().map_err(Mistake::kind) {
        Ok(_) => 4,
        Err(Kind::DivisionByZero | Kind::NoValue(_)) => 3,
        Err(Kind::FractionStep(_) | Kind::NegativeStep(_)) => 2,
        Err(Kind::FractionWorking(_) | Kind::NegativeWorking(_)) => 2,
        Err(Kind::CardUnused(_) | Kind::OutOfOrder { .. }) => 1,
        Err(_) => 0,
    }
}

/// The places that may be a card, from left to right. No two overlap.
fn spellings(cards: &[Rational], answer: &str, side: &Side) -> Vec<SlashedCard> {
    let (terms, spans) = (&side.items, &side.spans);
    let spelling = |start: usize| {
        let (card, len, multiplication) = match &terms[start..] {
            [Number(numer), Number(denom), DIV, Neg, ..] if numer.is_positive() => {
                (fraction_card(cards, &-numer, denom)?, 4, None)
            }
            [Number(numer), Number(denom), DIV, ..] => {
                (fraction_card(cards, numer, denom)?, 3, None)
            }
            [Number(numer), MUL, Number(denom), DIV, ..]
                if touches(answer, &spans[start], &spans[start + 3]) =>
            {
                let multiplication = Some(spans[start + 1].clone());
                (fraction_card(cards, numer, denom)?, 4, multiplication)
            }
            _ => return None,
        };
        let parts = spans[start..start + len]
            .iter()
            .filter(|&span| Some(span) != multiplication.as_ref());
        let span = parts
            .cloned()
            .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
        Some(SlashedCard {
            card,
            terms: start..start + len,
            span,
            multiplication,
        })
    };
    (0..terms.len()).filter_map(spelling).collect()
}

fn fraction_card(cards: &[Rational], numer: &Rational, denom: &Rational) -> Option<Rational> {
    let value = numer.checked_div(denom).ok()?;
    let is_fraction = numer.is_integer() && denom.is_integer() && !value.is_integer();
    (is_fraction && denom.is_positive() && cards.contains(&value)).then_some(value)
}

/// Whether nothing but white space lies between two places.
fn touches(answer: &str, left: &Range<usize>, right: &Range<usize>) -> bool {
    let gap = answer.get(left.end..right.start);
    gap.is_some_and(|gap| gap.trim_start().is_empty())
}

/// The terms of `side` and their places, with each chosen spelling made into one number.
fn refold<'a>(
    side: &Side,
    chosen: impl Iterator<Item = &'a SlashedCard>,
) -> (Vec<Item>, Vec<Range<usize>>) {
    let (old_terms, old_spans) = (&side.items, &side.spans);
    let (mut terms, mut spans) = (Vec::new(), Vec::new());
    let mut next = 0;
    for spelling in chosen {
        terms.extend_from_slice(&old_terms[next..spelling.terms.start]);
        spans.extend_from_slice(&old_spans[next..spelling.terms.start]);
        terms.push(Item::Number(spelling.card.clone()));
        spans.push(spelling.span.clone());
        if let Some(span) = &spelling.multiplication {
            terms.push(MUL);
            spans.push(span.clone());
        }
        next = spelling.terms.end;
    }
    terms.extend_from_slice(&old_terms[next..]);
    spans.extend_from_slice(&old_spans[next..]);
    (terms, spans)
}

/// `18/3/4` divides by 3 and then by 4. If that is the mistake and ¾ was dealt, says so instead.
fn split_card(cards: &[Rational], answer: &str, side: &Side, mistake: Mistake) -> Mistake {
    let (Kind::NumberNotDealt(_) | Kind::JoinedCards(_) | Kind::CardOverused { .. }, Some(at)) =
        (mistake.kind(), mistake.span())
    else {
        return mistake;
    };
    for (terms, spans) in side.items.windows(4).zip(side.spans.windows(4)) {
        if let [Number(numer), DIV, Number(denom), DIV] = terms
            && (at == spans[0] || at == spans[2])
            && touches(answer, &spans[0], &spans[3])
            && touches(answer, &spans[3], &spans[2])
            && let Some(card) = fraction_card(cards, numer, denom)
        {
            let (start, end) = (spans[0].start, spans[2].end);
            let (before, inside, after) = (&answer[..start], &answer[start..end], &answer[end..]);
            return Mistake::at(Kind::SplitFraction(card), start..end)
                .with_suggestion(format!("{before}({inside}){after}"));
        }
    }
    mistake
}
