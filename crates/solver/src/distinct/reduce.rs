//! Stripping a form of everything that cancels. The rules, for each chain:
//!
//! 1. A product with a zero factor is that factor.
//! 2. Operands worth 0 in a sum, or 1 in a product, are dropped. If all are, the largest stays.
//! 3. An operand that comes down to a chain of the same kind joins this chain.
//! 4. Groups of operands that together are worth 0, or 1, are dropped: the group with the fewest
//!    cards first, then the one with the smallest operands. The last group of a chain stays, unless
//!    it is one thing cancelling itself, which is plain 0 or 1.

use make24_rational::Rational;

use super::forms::{Form, Forms, Id, Kind, Node};
use super::operands::Operands;
use crate::part::ones;

/// Some operands of a chain. They cancel if the plain ones come to the same total as the inverse.
struct Group {
    /// A bit for each operand.
    chosen: u32,
    /// How many more are to be chosen.
    missing: usize,
    totals: [Rational; 2],
}

/// The order in which groups cancel: by their cards, then by the sum of their operands. Hashes
/// settle what is left, so that the choice never depends on the order in which forms were met.
type Rank = (u8, Rational, [u64; 2]);

// Most forms are *bare*: no rule applies to them. That is quickest seen as they are stored.

impl Operands {
    /// Whether a form of this magnitude is bare if each of its operands is.
    #[inline]
    pub(super) fn may_be_bare(&self, magnitude: &Rational) -> bool {
        self.is_empty()
            || self.len() == 2 && !magnitude.is_zero() && !self.kind.is_neutral(magnitude)
    }
}

impl Node {
    /// Whether the form `id`, whose node this is, stays as it is in a chain of `kind`.
    #[inline]
    pub(super) fn is_bare_in(&self, kind: Kind, id: Id) -> bool {
        self.reduced == Some(id) && !kind.is_neutral(&self.magnitude)
    }
}

impl Forms {
    /// What is left of a form when nothing more cancels. It has the same magnitude.
    #[inline]
    pub(super) fn reduce(&mut self, id: Id) -> Id {
        (self.node(id).reduced).unwrap_or_else(|| self.reduce_anew(id))
    }

    fn reduce_anew(&mut self, id: Id) -> Id {
        let mut operands = Operands::new(self.node(id).kind);
        let only_operand = self
            .decisive_operand(id)
            .or_else(|| self.strip(id, &mut operands));
        let reduced = match only_operand {
            Some(operand) => self.reduce(operand),
            None => self.rebuild(id, &operands),
        };
        let node = self.node_mut(id);
        (node.reduced, node.only_operand) = (Some(reduced), only_operand);
        reduced
    }

    /// Applies rules 2 to 4 to the chain `id`, and returns the operand that it comes down to, if
    /// it does. The operands are not yet reduced themselves, so that in `(1+2-3+x)*1+3` all the
    /// terms meet before any of them cancel.
    fn strip(&mut self, id: Id, operands: &mut Operands) -> Option<Id> {
        self.gather(Form::new(id, false), operands);
        while let Some(group) = self.first_to_cancel(operands) {
            let others = ones(!group).take_while(|&at| at < operands.len());
            *operands = self.collect(operands.kind, others.map(|at| operands[at]));
        }
        match operands[..] {
            [only] if !only.is_inverse() => Some(only.id()),
            _ => None,
        }
    }

    /// Rule 1, and the end of rule 2: the one operand that stands for the whole chain.
    fn decisive_operand(&mut self, id: Id) -> Option<Id> {
        let node = self.node(id);
        let kind = node.kind;
        let all_neutral = || (self.operands(id).iter()).all(|o| self.is_neutral(kind, o.id()));
        if !(kind == Kind::Product && node.magnitude.is_zero()
            || self.is_neutral(kind, id) && all_neutral())
        {
            return None;
        }
        let (value, mut largest) = (node.magnitude.clone(), None);
        for index in 0..self.operands(id).len() {
            let operand = self.operands(id)[index].id();
            if self.node(operand).magnitude == value {
                let reduced = self.reduce(operand);
                let size = (self.node(reduced).cards, self.node(reduced).hash);
                largest = largest.max(Some((size, index)));
            }
        }
        largest.map(|(_, index)| self.operands(id)[index].id())
    }

    /// Rules 2 and 3: adds the operands of `chain`.
    fn gather(&mut self, chain: Form, operands: &mut Operands) {
        let kind = operands.kind;
        for index in 0..self.operands(chain.id()).len() {
            let operand = self.operands(chain.id())[index].inverted_if(chain.is_inverse());
            if self.is_neutral(kind, operand.id()) {
                continue;
            }
            match self.as_chain_of(kind, operand.id()) {
                Some(inner) => self.gather(Form::new(inner, operand.is_inverse()), operands),
                None => operands.insert(operand, self.node(operand.id())),
            }
        }
    }

    /// The chain of this kind that `id` comes down to, if it does.
    fn as_chain_of(&mut self, kind: Kind, mut id: Id) -> Option<Id> {
        self.reduce(id);
        while self.node(id).kind != kind {
            id = self.node(id).only_operand?;
        }
        Some(id)
    }

    /// Rule 4: the group to drop next, as a bit for each operand.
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
                totals: [neutral.clone(), neutral.clone()],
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
            let (side, chosen) = (usize::from(operand.is_inverse()), group.chosen | 1 << bit);
            let total = match operands.kind {
                Kind::Sum => &group.totals[side] + self.magnitude(operand),
                _ => &group.totals[side] * self.magnitude(operand),
            };
            if group.missing > 1 {
                let (missing, mut totals) = (group.missing - 1, group.totals.clone());
                totals[side] = total;
                self.complete(
                    operands,
                    &Group {
                        chosen,
                        missing,
                        totals,
                    },
                    first,
                );
            } else if total == group.totals[1 - side] {
                let rank = self.rank(operands, chosen);
                if first.as_ref().is_none_or(|(first, _)| rank < *first) {
                    *first = Some((rank, chosen));
                }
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
        if self.is_neutral(left.kind, id) {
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

    #[inline]
    fn is_neutral(&self, kind: Kind, id: Id) -> bool {
        kind.is_neutral(&self.node(id).magnitude)
    }
}

#[cfg(test)]
mod tests {
    use make24_expr::Op;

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
