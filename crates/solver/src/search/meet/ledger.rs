//! The last steps of each part, filed by the values that they give.
//!
//! A set says only what a part can make. To list solutions is to ask *how*, so a ledger keeps the
//! repeats that a set would weed out, and of each step only its number.

use std::iter;

use make24_expr::Op;

use super::Sets;
use super::drawers::Drawers;
use super::set::{Index, Lazy, force};
use crate::Undecided;
use crate::budget::{Lease, Meter};
use crate::number::{Fingerprint, Fraction, Word};
use crate::part::Part;

/// The most cards whose steps are filed. One more would take hundreds of megabytes for each part.
const MOST_CARDS_FILED: usize = 6;

const OPS: usize = Op::ALL.len();

/// The ledger of each part of a hand, made when it is first needed.
pub(super) struct Ledgers<'s, 'p, W> {
    pub(super) sets: &'s Sets<'p, W>,
    cells: Vec<Lazy<Box<Ledger<'s, W>>>>,
    lease: Lease<'s>,
}

/// The splits of one part, and if it is small enough, the steps between their values.
pub(super) struct Ledger<'s, W> {
    pub(super) splits: Vec<Split<'s, W>>,
    /// Steps are numbered by their split, then by their two operands, then by their operator.
    pub(super) drawers: Option<Drawers>,
}

pub(super) struct Split<'s, W> {
    pub(super) small: Part,
    pub(super) large: Part,
    /// The values of `small`.
    pub(super) knowns: &'s [Fraction<W>],
    /// The values of `large`, if the steps are filed.
    others: &'s [Fraction<W>],
    /// If they are not, and `large` is small enough: its index, and the fingerprints of `knowns`.
    pub(super) filter: Option<(&'s Index, &'s [Fingerprint])>,
}

/// A step, with the part and the value of each operand.
pub(super) type Entry<'a, W> = ((Part, &'a Fraction<W>), Op, (Part, &'a Fraction<W>));

impl<'s, 'p, W: Word> Ledgers<'s, 'p, W> {
    pub(super) fn new(sets: &'s Sets<'p, W>, lease: Lease<'s>) -> Result<Self, Undecided> {
        let parts = 1 << sets.problem.hand.len();
        lease.claim(parts * size_of::<Lazy<Box<Ledger<W>>>>())?;
        let cells = iter::repeat_with(Lazy::new).take(parts).collect();
        Ok(Self { sets, cells, lease })
    }

    #[inline]
    pub(super) fn of(&self, part: Part, meter: &mut Meter) -> Result<&Ledger<'s, W>, Undecided> {
        let build = || self.build(part, meter).map(Box::new);
        Ok(force(&self.cells[part.index()], build)?)
    }

    #[inline(never)]
    fn build(&self, part: Part, meter: &mut Meter) -> Result<Ledger<'s, W>, Undecided> {
        let most_filed = (self.sets.problem.hand.len() / 2 + 1).min(MOST_CARDS_FILED);
        let is_filed = (2..=most_filed).contains(&part.len());
        let mut splits = Vec::with_capacity(part.splits().count());
        (self.lease).claim(size_of::<Ledger<W>>() + splits.capacity() * size_of::<Split<W>>())?;
        for (small, large) in part.splits() {
            let knowns = self.sets.values(small, meter)?;
            let (mut others, mut filter) = (&[][..], None);
            if is_filed {
                others = self.sets.values(large, meter)?.values();
            } else if large.len() < most_filed {
                let index = self.sets.values(large, meter)?.index(meter)?;
                filter = Some((index, knowns.fingerprints()?));
            }
            splits.push(Split {
                small,
                large,
                knowns: knowns.values(),
                others,
                filter,
            });
        }
        let drawers = is_filed.then(|| self.file(&splits, meter)).transpose()?;
        Ok(Ledger { splits, drawers })
    }

    fn file(&self, splits: &[Split<W>], meter: &mut Meter) -> Result<Drawers, Undecided> {
        let pairs: usize = splits.iter().map(Split::pairs).sum();
        let (mut drawers, mut number) = (Drawers::new(OPS * pairs, &self.lease)?, 0);
        let problem = self.sets.problem;
        let (rules, allowed) = (problem.rules, Op::ALL.map(|op| problem.allows(op)));
        for split in splits {
            for known in split.knowns {
                meter.tick(32 * split.others.len())?;
                for other in split.others {
                    for (result, is_allowed) in known.results(other).iter().zip(allowed) {
                        if is_allowed & result.obeys(rules) {
                            drawers.file(result, number);
                        }
                        number += 1;
                    }
                }
            }
        }
        Ok(drawers)
    }
}

impl<'s, W: Word> Ledger<'s, W> {
    /// The steps that give `value`, or `None` if they are not filed.
    #[inline]
    pub(super) fn steps_to(
        &self,
        value: &Fraction<W>,
    ) -> Option<impl Iterator<Item = Entry<'s, W>>> {
        let steps = (self.drawers.as_ref()?.open(value)).map(|number| self.entry(number));
        Some(steps.filter(|((_, a), op, (_, b))| a.apply(*op, b) == *value))
    }

    #[inline]
    fn entry(&self, number: usize) -> Entry<'s, W> {
        let (mut pair, op) = (number / OPS, Op::ALL[number % OPS]);
        for split in &self.splits {
            if pair < split.pairs() {
                let known = &split.knowns[pair / split.others.len()];
                let other = &split.others[pair % split.others.len()];
                return ((split.small, known), op, (split.large, other));
            }
            pair -= split.pairs();
        }
        unreachable!("every step belongs to a split")
    }
}

impl<W> Split<'_, W> {
    fn pairs(&self) -> usize {
        self.knowns.len() * self.others.len()
    }
}
