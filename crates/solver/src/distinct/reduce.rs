//! Stripping a form of the groups that cancel.
//!
//! Groups of operands that together are worth 0 in a sum, or 1 in a product, are dropped: the group
//! with the fewest cards first, then the one with the smallest operands. The last group of a chain
//! stays, unless it is one thing cancelling itself, which is plain 0 or 1.
//!
//! This must wait until a chain is complete, so that in `(1+2-3+x)*1+3` all the terms meet before
//! any of them cancel.

use std::num::Wrapping;

use make24_expr::Op;
use make24_rational::Rational;

use super::forms::{Form, Forms, Id, Kind};
use super::operands::Operands;
use crate::number::Fraction;
use crate::part::ones;

/// Some operands of a chain.
struct Group {
    /// A bit for each operand.
    chosen: u32,
    /// How many more are to be chosen.
    missing: usize,
    total: Residue,
}

/// A numerator and a denominator modulo 2⁶⁴. They need no gcd, and show at once of nearly every
/// group that it does not cancel.
type Residue = Fraction<Wrapping<u64>>;

/// A number too large for words gives 0/0. So does every total that it goes into, and 0/0 passes
/// for both 0 and 1.
fn residue(number: &Rational) -> Residue {
    let (numer, denom) = number.to_i64_pair().unwrap_or_default();
    Fraction::new(Wrapping(numer as u64), Wrapping(denom as u64))
}

/// The order in which groups cancel: by their cards, then by the sum of their operands. Hashes
/// settle what is left, so that the choice never depends on the order in which forms were met.
type Rank = (u8, Rational, [u64; 2]);

impl Forms {
    /// What is left of a form when nothing more cancels. It has the same magnitude.
    #[inline]
    pub(crate) fn reduce(&mut self, id: Id) -> Id {
        (self.node(id).reduced).unwrap_or_else(|| self.reduce_anew(id))
    }

    fn reduce_anew(&mut self, id: Id) -> Id {
        let mut operands = self.collect(self.node(id).kind, self.operands(id).iter().copied());
        while let Some(group) = self.first_to_cancel(&operands) {
            let others = ones(!group).take_while(|&at| at < operands.len());
            operands = self.collect(operands.kind, others.map(|at| operands[at]));
        }
        let (reduced, only_operand) = match operands[..] {
            [only] if !only.is_inverse() => (self.reduce(only.id()), Some(only.id())),
            _ => (self.rebuild(id, &operands), None),
        };
        let node = self.node_mut(id);
        (node.reduced, node.only_operand) = (Some(reduced), only_operand);
        reduced
    }

    /// The chain of this kind that `id` comes down to, if it does.
    #[inline]
    pub(super) fn as_chain_of(&mut self, kind: Kind, mut id: Id) -> Option<Id> {
        self.reduce(id);
        while self.node(id).kind != kind {
            id = self.node(id).only_operand?;
        }
        Some(id)
    }

    /// The group to drop next, as a bit for each operand.
    fn first_to_cancel(&mut self, operands: &Operands) -> Option<u32> {
        let (kind, len) = (operands.kind, operands.len());
        // Without an inverse among them, whole numbers that are not neutral only add up.
        let only_grows = |operand: &Form| {
            !operand.is_inverse() && self.node(operand.id()).magnitude.is_integer()
        };
        if len < 3 || operands.iter().all(only_grows) {
            return None;
        }
        // Small groups are few, and one that cancels spares the search of any with more cards.
        let neutral = Rational::from(u8::from(kind == Kind::Product));
        let mut first = None;
        for size in 2..len {
            let group = Group {
                chosen: 0,
                missing: size,
                total: residue(&neutral),
            };
            self.complete(operands, &group, &mut first);
            if first
                .as_ref()
                .is_some_and(|((cards, ..), _)| usize::from(*cards) <= size)
            {
                break;
            }
        }
        first.map(|(_, chosen)| chosen)
    }

    /// Fills up `group` with later operands in every way, and keeps the first to cancel.
    fn complete(&mut self, operands: &Operands, group: &Group, first: &mut Option<(Rank, u32)>) {
        let next = (u32::BITS - group.chosen.leading_zeros()) as usize;
        for bit in next..=operands.len() - group.missing {
            let operand = operands[bit];
            let op = match (operands.kind, operand.is_inverse()) {
                (Kind::Sum, false) => Op::Add,
                (Kind::Sum, true) => Op::Sub,
                (_, false) => Op::Mul,
                (_, true) => Op::Div,
            };
            let group = Group {
                chosen: group.chosen | 1 << bit,
                missing: group.missing - 1,
                total: group.total.apply(op, &residue(self.magnitude(operand))),
            };
            let chosen = group.chosen;
            if group.missing > 0 {
                self.complete(operands, &group, first);
            } else if self.cancels(operands, &group) {
                let rank = self.rank(operands, chosen);
                if first.as_ref().is_none_or(|(first, _)| rank < *first) {
                    *first = Some((rank, chosen));
                }
            }
        }
    }

    /// Whether the plain operands of a group come to the same total as the inverse.
    #[inline]
    fn cancels(&self, operands: &Operands, Group { chosen, total, .. }: &Group) -> bool {
        let side = |is_inverse| {
            let chosen = ones(*chosen).map(|bit| operands[bit]);
            (chosen.filter(move |it| it.is_inverse() == is_inverse)).map(|it| self.magnitude(it))
        };
        match operands.kind {
            Kind::Sum => {
                total.numer.0 == 0 && side(false).sum::<Rational>() == side(true).sum::<Rational>()
            }
            _ => {
                total.numer == total.denom
                    && side(false).product::<Rational>() == side(true).product::<Rational>()
            }
        }
    }

    fn rank(&mut self, operands: &Operands, group: u32) -> Rank {
        let (mut cards, mut total, mut hashes) = (0, Rational::ZERO, [0_u64; 2]);
        for bit in ones(group) {
            let operand = operands[bit];
            let reduced = self.reduce(operand.id());
            let node = self.node(reduced);
            let side = &mut hashes[usize::from(operand.is_inverse())];
            *side = side.wrapping_add(node.hash);
            cards += node.cards;
            total += &node.magnitude;
        }
        hashes.sort_unstable();
        (cards, total, hashes)
    }

    /// The form for what is left of the chain `id`.
    fn rebuild(&mut self, id: Id, left: &Operands) -> Id {
        let mut operands = Operands::new(left.kind);
        for operand in left.iter() {
            let reduced = self.reduce(operand.id());
            operands.insert(Form::new(reduced, operand.is_inverse()), self.node(reduced));
        }
        if left.kind.is_neutral(&self.node(id).magnitude) {
            if matches!(operands[..], [a, b] if a.id() == b.id()) {
                return self.number(&self.node(id).magnitude.clone()).id();
            }
            self.orient(&mut operands);
        }
        if self.operands(id).iter().eq(&*operands) {
            return id;
        }
        self.chain(&operands, |forms| forms.node(id).magnitude.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reducing_twice_changes_nothing() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut forms = Forms::new(&[]);
        for _ in 0..20_000 {
            let cards = (0..rng.usize(2..9)).map(|_| rng.i32(-1..5));
            let mut left: Vec<_> = cards.map(|card| forms.number(&card.into())).collect();
            while left.len() > 1 {
                let [a, b] = [(); 2].map(|()| left.swap_remove(rng.usize(..left.len())));
                let ops = if forms.magnitude(b).is_zero() { 3 } else { 4 };
                left.push(forms.combine(a, Op::BASIC[rng.usize(..ops)], b));
            }
            let once = forms.reduce(left[0].id());
            assert_eq!(forms.reduce(once), once);
            assert_eq!(&forms.node(once).magnitude, forms.magnitude(left[0]));
        }
    }
}
