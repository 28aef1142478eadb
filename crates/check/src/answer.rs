//! The one judge of an expression or an equation: first its syntax, then its content, then its result.

use make24_expr::extended::{self, Grammar, Item, Quota, Side, Sides};
use make24_expr::{Exact, ExprErrorKind, NoteKind, Parser, Relation};
use make24_rational::Rational;
use make24_solver::{Extra, Puzzle, Rules};

use crate::content::Claim;
use crate::{Mistake, MistakeKind as Kind, Verdict, fractions};

/// The numbers that a text may use, and the rules that it must keep.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub(crate) parser: Parser<'a>,
    pub(crate) rules: Rules,
    pub(crate) cards: &'a [Rational],
    /// A bit for each of them that was dealt, and so may be joined or follow a point.
    pub(crate) dealt: u32,
    pub(crate) needs_every_card: bool,
}

/// The side of a text that is its answer, with each card as one number.
pub(crate) struct Judged {
    pub(crate) side: Side,
    pub(crate) outcome: Result<(Exact, Claim), Mistake>,
}

impl<'a> Judge<'a> {
    /// The judge of the cards as dealt.
    pub(crate) fn of(puzzle: &'a Puzzle, parser: Parser<'a>, needs_every_card: bool) -> Self {
        Self {
            parser,
            rules: puzzle.rules(),
            cards: puzzle.hand(),
            dealt: u32::MAX,
            needs_every_card,
        }
    }

    #[inline]
    pub(crate) fn allows(&self, extra: Extra) -> bool {
        self.rules.house().allows(extra)
    }

    /// Without a `target`, any value will do.
    pub(crate) fn verdict(&self, text: &str, target: Option<&Rational>) -> Verdict {
        let Judged { side, outcome } = match self.judge(text, target) {
            Ok(judged) => judged,
            Err(mistake) => return Verdict::unread(mistake),
        };
        let (value, mistake) = match outcome {
            Ok((value, _)) => (Some(value), None),
            Err(mistake) => (
                value_of(&side, &mut Quota::full()).ok(),
                Some(self.without_zeros(text, &side, mistake)),
            ),
        };
        Verdict {
            formula: Some(extended::formula(side.items)),
            value,
            mistake,
        }
    }

    /// Fails only if the text cannot be read.
    #[inline]
    pub(crate) fn judge(&self, text: &str, target: Option<&Rational>) -> Result<Judged, Mistake> {
        let mut sides = self.equation(text)?;
        // Working runs from the answer or towards it, so the answer is the first or the last side that
        // is more than a number. If neither will do, the longer is taken to be meant.
        let is_long = |side: &Side| side.items.len() > 1;
        let mut index = sides.iter().position(is_long).unwrap_or(0);
        let last = sides.iter().rposition(is_long).unwrap_or(0);
        let is_last_longer = sides[last].items.len() > sides[index].items.len();
        let mut outcome = self.attempt(text, &mut sides[index]);
        if outcome.is_err() && last != index {
            let from_last = self.attempt(text, &mut sides[last]);
            if from_last.is_ok() || is_last_longer {
                (index, outcome) = (last, from_last);
            }
        }
        let side = sides.remove(index);
        if let Ok((value, _)) = &outcome
            && let Err(mistake) = result(&sides, value, target)
        {
            outcome = Err(mistake);
        }
        Ok(Judged { side, outcome })
    }

    /// Reads one expression, or several with `=` between them. An operation that the rules do not
    /// have is refused by name.
    #[inline]
    pub(crate) fn equation(&self, text: &str) -> Result<Sides, Mistake> {
        let higher = [
            Extra::Powers,
            Extra::Roots,
            Extra::Factorials,
            Extra::DoubleFactorials,
        ];
        let sides =
            Grammar::of_answers(higher.map(|extra| self.allows(extra))).read(&self.parser, text)?;
        let mut relations = sides.iter().filter_map(|side| side.relation.as_ref());
        match relations.find(|(relation, _)| *relation != Relation::Equal) {
            Some((_, span)) => Err(Mistake::at(
                Kind::Syntax(ExprErrorKind::UnexpectedRelation),
                span.clone(),
            )),
            None => Ok(sides),
        }
    }

    /// The value of an expression over any numbers, if it has one that is a fraction.
    pub(crate) fn value(&self, text: &str) -> Option<Rational> {
        let [side] = &self.equation(text).ok()?[..] else {
            return None;
        };
        let value = value_of(side, &mut Quota::full()).ok()?;
        value.as_rational().cloned()
    }

    /// Judges the content of one side, and rewrites it so that each card is one number.
    fn attempt(&self, text: &str, side: &mut Side) -> Result<(Exact, Claim), Mistake> {
        let mut notes = side.notes.iter();
        if let Some(plus) = notes.find(|note| *note.kind() == NoteKind::PlusSign) {
            return Err(Mistake::at(Kind::ForbiddenSign, plus.span()));
        }
        if self.allows(Extra::Decimals) {
            self.spell_decimals(text, side);
        }
        match self.cards.iter().all(Rational::is_integer) {
            true => self.content(text, &side.items, &side.spans),
            false => fractions::best_reading(self, text, side),
        }
    }
}

/// How many numbers a side has.
pub(crate) fn numbers(side: &Side) -> usize {
    side.items.iter().filter_map(Item::number).count()
}

pub(crate) fn value_of(side: &Side, quota: &mut Quota) -> Result<Exact, Mistake> {
    extended::evaluate(&side.items, &side.spans, quota, |_, _, _| Ok(()))
}

/// Compares the answer's value with the target, and with what the other sides claim.
fn result(others: &[Side], value: &Exact, target: Option<&Rational>) -> Result<(), Mistake> {
    if let Some(target) = target.filter(|&it| Some(it) != value.as_rational()) {
        let target = target.clone();
        return Err(Mistake::new(match value.as_rational().cloned() {
            Some(value) => Kind::WrongValue { value, target },
            None => Kind::IrrationalValue {
                value: value.to_string(),
                target,
            },
        }));
    }
    let mut quota = Quota::full();
    for side in others {
        let claimed = value_of(side, &mut quota)?;
        if claimed != *value {
            let kind = match (value.as_rational().cloned(), claimed.as_rational().cloned()) {
                (Some(value), Some(claimed)) => Kind::FalseEquation { value, claimed },
                _ => Kind::IrrationalEquation {
                    value: value.to_string(),
                    claimed: claimed.to_string(),
                },
            };
            return Err(Mistake::at(kind, side.span.clone()));
        }
    }
    Ok(())
}
