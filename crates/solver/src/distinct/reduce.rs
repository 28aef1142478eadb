//! Stripping a form of everything that cancels. The rules, for each chain:
//!
//! 1. A product with a zero factor is that factor.
//! 2. Operands worth 0 in a sum, or 1 in a product, are dropped. If all are, the largest stays.
//! 3. An operand that comes down to a chain of the same kind joins this chain.
//! 4. Groups of operands that together are worth 0, or 1, are dropped: the group with the fewest
//!    cards first, then the one with the smallest operands. The last group of a chain stays, unless
//!    it is one thing cancelling itself, which is plain 0 or 1.

use std::cmp::Ordering;

use make24_rational::Rational;

use super::forms::{Form, Forms, Id, Kind};

impl Forms {
    /// What is left of a form when nothing more cancels. It has the same magnitude.
    pub(super) fn reduce(&mut self, id: Id) -> Id {
        let node = self.node(id);
        let (kind, start) = (node.kind, self.stack.len());
        match (kind, node.reduced) {
            (Kind::Number | Kind::NegativeNumber, _) => return id,
            (_, Some(reduced)) => return reduced,
            _ => {}
        }
        let reduced = if let Some(operand) = self.strip(id) {
            self.node_mut(id).only_operand = Some(operand);
            self.reduce(operand)
        } else {
            for index in start..self.stack.len() {
                let operand = self.stack[index];
                self.stack[index] = Form::new(self.reduce(operand.id()), operand.is_inverse());
            }
            self.rebuild(id, start)
        };
        self.node_mut(id).reduced = Some(reduced);
        reduced
    }

    /// Applies the rules to the chain `id`. If it comes down to one operand, returns that; if not,
    /// leaves the operands on the stack. They are not yet reduced themselves, so that in
    /// `(1+2-3+x)*1+3` all the terms meet before any of them cancel.
    fn strip(&mut self, id: Id) -> Option<Id> {
        let (kind, start) = (self.node(id).kind, self.stack.len());
        if let Some(operand) = self.decisive_operand(id) {
            return Some(operand);
        }
        self.gather(Form::new(id, false));
        while let Some(group) = self.first_to_cancel(kind, start) {
            for bit in (0..u32::BITS).rev().filter(|bit| group >> bit & 1 == 1) {
                self.stack.swap_remove(start + bit as usize);
            }
        }
        match self.stack[start..] {
            [only] if !only.is_inverse() => self.stack.pop().map(Form::id),
            _ => None,
        }
    }

    /// Rule 1, and the end of rule 2: the one operand that stands for the whole chain.
    fn decisive_operand(&mut self, id: Id) -> Option<Id> {
        let node = self.node(id);
        let (kind, value) = (node.kind, node.magnitude.clone());
        let all_neutral = || (self.operands(id).iter()).all(|o| self.is_neutral(kind, o.id()));
        if !(kind == Kind::Product && value.is_zero() || self.is_neutral(kind, id) && all_neutral())
        {
            return None;
        }
        let mut largest = None;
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

    /// Rules 2 and 3: pushes the operands of `chain`.
    fn gather(&mut self, chain: Form) {
        let kind = self.node(chain.id()).kind;
        for index in 0..self.operands(chain.id()).len() {
            let operand = self.operands(chain.id())[index].inverted_if(chain.is_inverse());
            if self.is_neutral(kind, operand.id()) {
                continue;
            }
            match self.as_chain_of(kind, operand.id()) {
                Some(inner) => self.gather(Form::new(inner, operand.is_inverse())),
                None => self.stack.push(operand),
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

    /// Rule 4: the group to drop next, as a bit for each operand on the stack from `start`.
    fn first_to_cancel(&mut self, kind: Kind, start: usize) -> Option<u32> {
        let len = self.stack.len() - start;
        // Without an inverse among them, whole numbers that are not neutral only add up.
        let only_grows = |operand: &Form| {
            !operand.is_inverse() && self.node(operand.id()).magnitude.is_integer()
        };
        if len < 3 || self.stack[start..].iter().all(only_grows) {
            return None;
        }
        // A group cancels if its plain operands come to the same total as its inverse ones.
        self.stack[start..].sort_unstable_by_key(|operand| operand.is_inverse());
        let plain = self.stack[start..].partition_point(|operand| !operand.is_inverse());
        self.totals.clear();
        self.push_totals(kind, start..start + plain);
        self.push_totals(kind, start + plain..start + len);
        let mut first = None;
        for inverses in 0..1_u32 << (len - plain) {
            for plains in 0..1_u32 << plain {
                let group = inverses << plain | plains;
                if self.totals[plains as usize] == self.totals[(1 << plain) + inverses as usize]
                    && (1..(1 << len) - 1).contains(&group)
                    && first.is_none_or(|first| self.order(start, group, first).is_lt())
                {
                    first = Some(group);
                }
            }
        }
        first
    }

    /// Pushes the sum or product of every selection from these operands of the stack.
    fn push_totals(&mut self, kind: Kind, operands: std::ops::Range<usize>) {
        let first = self.totals.len();
        self.totals
            .push(Rational::from(u8::from(kind == Kind::Product)));
        for operand in operands {
            for index in first..self.totals.len() {
                let total = &self.totals[index];
                let magnitude = &self.node(self.stack[operand].id()).magnitude;
                self.totals.push(match kind {
                    Kind::Sum => total + magnitude,
                    _ => total * magnitude,
                });
            }
        }
    }

    /// Which of two groups cancels first. Hashes settle what is left, so that the choice never
    /// depends on the order in which forms were met.
    fn order(&mut self, start: usize, a: u32, b: u32) -> Ordering {
        let mut size = |group: u32| {
            let (mut cards, mut total, mut hashes) = (0, Rational::ZERO, [0_u64; 2]);
            for bit in (0..u32::BITS).filter(|bit| group >> bit & 1 == 1) {
                let operand = self.stack[start + bit as usize];
                let reduced = self.reduce(operand.id());
                let node = self.node(reduced);
                let side = &mut hashes[usize::from(operand.is_inverse())];
                *side = side.wrapping_add(node.hash);
                cards += node.cards;
                total += &node.magnitude;
            }
            hashes.sort_unstable();
            (cards, total, hashes)
        };
        size(a).cmp(&size(b))
    }

    /// The form for what is left of the chain `id`: the reduced operands on the stack.
    fn rebuild(&mut self, id: Id, start: usize) -> Id {
        let (kind, magnitude) = (self.node(id).kind, self.node(id).magnitude.clone());
        if self.is_neutral(kind, id) {
            if matches!(self.stack[start..], [a, b] if a.id() == b.id()) {
                self.stack.truncate(start);
                return self.number(&magnitude).id();
            }
            self.orient(kind, start);
        }
        if self.operands(id).iter().eq(&self.stack[start..]) {
            self.stack.truncate(start);
            return id;
        }
        self.chain(kind, start, magnitude)
    }

    #[inline]
    fn is_neutral(&self, kind: Kind, id: Id) -> bool {
        let magnitude = &self.node(id).magnitude;
        match kind {
            Kind::Sum => magnitude.is_zero(),
            _ => magnitude.is_one(),
        }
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
                let ops = if forms.value(b).is_zero() { 3 } else { 4 };
                left.push(forms.combine(a, Op::BASIC[rng.usize(..ops)], b));
            }
            let once = forms.reduce(left[0].id());
            assert_eq!(forms.reduce(once), once);
            assert_eq!(forms.node(once).magnitude, forms.value(left[0]).abs());
        }
    }
}
