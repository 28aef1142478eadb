//! Rules that allow only `+` and `-`, or only `*` and `/`.
//!
//! However it is bracketed, such an expression is one chain, in which each card is taken forward
//! (added, multiplied by) or inverse (subtracted, divided by). So there is no tree to search: list
//! the choices of signs for each half of the hand, and match their totals.

use make24_expr::Op;
use make24_rational::Rational;

use super::shortcut::Finding;
use super::{Flow, Stop, Visit, found};
use crate::Undecided;
use crate::budget::{Budget, Lease, Meter};
use crate::part::ones;
use crate::problem::Query;
use crate::tree::Tree;

/// A choice of signs for some cards: a bit for each place that is taken forward, and inverse.
#[derive(Clone, Copy, Default)]
struct Signs {
    forward: u16,
    inverse: u16,
}

impl Signs {
    fn and(self, other: Self) -> Self {
        Self {
            forward: self.forward | other.forward,
            inverse: self.inverse | other.inverse,
        }
    }

    fn cards(self) -> u32 {
        (self.forward | self.inverse).count_ones()
    }
}

pub(crate) struct Chain<'a> {
    query: &'a Query<'a>,
    /// `+` and `-`, or `*` and `/`. The rules may allow just one.
    forward: Op,
    inverse: Op,
    /// The choices for each half with their totals, in ascending order. Zeros are in the second.
    halves: [Vec<(Rational, Signs)>; 2],
    lease: Lease<'a>,
    budget: &'a Budget<'a>,
}

impl<'a> Chain<'a> {
    /// Whether every expression is a chain.
    pub(crate) fn suits(query: &Query) -> bool {
        let adds = query.allows(Op::Add) || query.allows(Op::Sub);
        adds != (query.allows(Op::Mul) || query.allows(Op::Div))
    }

    /// Whether, besides, a choice of signs can be written within the rules whenever its total obeys
    /// them. Otherwise the order of the steps matters, and a chain cannot list everything.
    pub(crate) fn is_complete(query: &Query) -> bool {
        let (rules, only) = (query.rules, |op| query.rules.operators().iter().eq([op]));
        let zeros = query.cards.iter().filter(|card| card.is_zero()).count();
        Self::suits(query)
            && (rules.allows_negatives() || !(query.cards[0].is_negative() || only(Op::Sub)))
            && (rules.allows_fractions() || (query.has_whole_cards() && !only(Op::Div)))
            && !(only(Op::Div) && zeros > 1)
    }

    /// The halves for a puzzle that a chain [`Chain::suits`].
    pub(crate) fn new(query: &'a Query<'a>, budget: &'a Budget) -> Result<Self, Undecided> {
        let (forward, inverse, neutral) = match query.allows(Op::Add) || query.allows(Op::Sub) {
            true => (Op::Add, Op::Sub, Rational::ZERO),
            false => (Op::Mul, Op::Div, Rational::ONE),
        };
        let mut chain = Self {
            query,
            forward,
            inverse,
            halves: [(); 2].map(|()| vec![(neutral.clone(), Signs::default())]),
            lease: budget.lease(),
            budget,
        };
        let (meter, mut place) = (&mut chain.meter(), 0);
        for equal in query.cards.chunk_by(|a, b| a == b) {
            chain.add_cards(place, equal.len(), meter)?;
            place += equal.len();
        }
        for half in &mut chain.halves {
            half.sort_by(|a, b| a.0.cmp(&b.0));
        }
        Ok(chain)
    }

    /// Gives the shorter half `count` equal cards. Only how many take each sign makes a difference.
    fn add_cards(
        &mut self,
        place: usize,
        count: usize,
        meter: &mut Meter,
    ) -> Result<(), Undecided> {
        let (query, card) = (self.query, self.query.cards[place]);
        let half = usize::from(card.is_zero() || self.halves[1].len() < self.halves[0].len());
        let bits = |from: usize, count: usize| (((1_u32 << count) - 1) << (place + from)) as u16;
        let fewest = if query.rules.allows_any_subset() {
            0
        } else {
            count
        };
        let mut choices = Vec::new();
        for used in fewest..=count {
            for inverses in 0..=used * usize::from(query.allows(self.inverse)) {
                let forwards = used - inverses;
                let (forward, inverse) = (bits(0, forwards), bits(forwards, inverses));
                let bytes = size_of::<(Rational, Signs)>() + meter.width.heap_bytes();
                self.lease.claim(self.halves[half].len() * bytes)?;
                for (total, signs) in &self.halves[half] {
                    meter.tick(32 * used)?;
                    let op = |at| {
                        if at < forwards {
                            self.forward
                        } else {
                            self.inverse
                        }
                    };
                    let step = |total, at| op(at).apply(&total, card).ok();
                    let total = (0..used).try_fold(total.clone(), step);
                    choices.extend(total.map(|it| (it, signs.and(Signs { forward, inverse }))));
                }
            }
        }
        self.halves[half] = choices;
        Ok(())
    }

    /// A solution with the fewest cards.
    pub(super) fn solve(&self) -> Result<Finding, Undecided> {
        let (query, mut best, mut has_match) = (self.query, None::<Tree>, false);
        found(self.each_match(|signs, meter| {
            has_match = true;
            if best.is_none_or(|best| (signs.cards() as usize) < best.cards()) {
                meter.tick(32 * query.cards.len())?;
                let tree = Some(self.write(signs));
                best = tree
                    .filter(|tree| tree.obeys(&query.cards, query.rules))
                    .or(best);
            }
            match best {
                Some(tree) if !query.rules.allows_any_subset() => Err(Stop::Found(tree)),
                _ => Ok(()),
            }
        }))?;
        // Where another order of steps may obey the rules, it may also do so with fewer cards.
        let may_be_shorter = query.rules.allows_any_subset() && !Self::is_complete(query);
        Ok(match best {
            Some(tree) if !may_be_shorter => Finding::Solution(tree),
            _ if has_match && !Self::is_complete(query) => Finding::Nothing,
            _ => Finding::Proof,
        })
    }

    /// Visits a solution for each choice of signs, if the chain [`Chain::is_complete`].
    pub(super) fn each_solution(&self, visit: Visit) -> Flow {
        self.each_match(|signs, _| match self.may_end_at(self.query.target, signs) {
            true => visit(self.write(signs)),
            false => Ok(()),
        })
    }

    /// Visits every value, with repeats, if the chain [`Chain::is_complete`].
    pub(crate) fn each_value(
        mut self,
        mut visit: impl FnMut(Rational) -> Result<(), Undecided>,
    ) -> Result<(), Undecided> {
        let kind = |signs: Signs| (signs.forward == 0, signs.inverse == 0, signs.cards().min(2));
        for half in &mut self.halves {
            half.sort_by_key(|(total, signs)| (total.clone(), kind(*signs)));
            half.dedup_by(|a, b| a.0 == b.0 && kind(a.1) == kind(b.1));
        }
        let meter = &mut self.meter();
        for (left, left_signs) in &self.halves[0] {
            for (right, right_signs) in &self.halves[1] {
                meter.tick(64)?;
                let signs = left_signs.and(*right_signs);
                let total = self.forward.apply(left, right).expect("it does not divide");
                if self.can_be_written(signs) && self.may_end_at(&total, signs) {
                    visit(total)?;
                }
            }
        }
        Ok(())
    }

    /// Visits the choices for the whole hand whose total is the target.
    fn each_match(&self, mut visit: impl FnMut(Signs, &mut Meter) -> Flow) -> Flow {
        let ([lefts, rights], meter) = (&self.halves, &mut self.meter());
        for (left, left_signs) in lefts {
            meter.tick(128)?;
            let needed = self.inverse.apply(self.query.target, left);
            let needed = needed.expect("the first half has no zero");
            let start = rights.partition_point(|(right, _)| *right < needed);
            for (_, right_signs) in rights[start..].iter().take_while(|it| it.0 == needed) {
                meter.tick(4)?;
                if self.can_be_written(left_signs.and(*right_signs)) {
                    visit(left_signs.and(*right_signs), meter)?;
                }
            }
        }
        Ok(())
    }

    /// The first card is always forward, and with `-` or `/` alone the second is always inverse.
    fn can_be_written(&self, signs: Signs) -> bool {
        let can_join = self.query.allows(self.forward) || signs.inverse != 0;
        signs.forward != 0 && (can_join || signs.cards() == 1)
    }

    fn may_end_at(&self, total: &Rational, signs: Signs) -> bool {
        signs.cards() == 1 || self.query.rules.may_give(total)
    }

    /// The expression that rises before it falls, and so avoids negatives and fractions if it can.
    fn write(&self, signs: Signs) -> Tree {
        let cards = &self.query.cards;
        let mut forwards: Vec<_> = ones(signs.forward).collect();
        // A zero that leads a product keeps every step whole, and is never a divisor.
        forwards.sort_by_key(|&at| (self.forward == Op::Mul && cards[at].is_zero(), at));
        let mut forwards = forwards.into_iter().rev().map(Tree::card);
        let mut inverses = ones(signs.inverse).map(Tree::card);
        let join = |op| move |tree: Tree, card: Tree| tree.join(op, &card);
        let mut tree = forwards.next().expect("the signs can be written");
        if self.query.allows(self.forward) {
            tree = forwards.fold(tree, join(self.forward));
        } else if let Some(card) = inverses.next() {
            // Without `+`, `a + b - c` is `a - (c - b)`.
            tree = tree.join(self.inverse, &forwards.fold(card, join(self.inverse)));
        }
        inverses.fold(tree, join(self.inverse))
    }

    fn meter(&self) -> Meter<'a> {
        self.budget.meter(self.query.width())
    }
}
