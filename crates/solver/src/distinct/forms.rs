//! Expressions flattened so that order, grouping and paired sign flips make no difference.
//!
//! A form is a number, a sum of forms that are not sums, or a product of forms that are not
//! products. It always stands for a magnitude: the sign is carried outside it, so `a-b` and `b-a`
//! are one form. Operands that make no difference are [left out](super::combine). Each form is
//! stored once, so equal forms have equal ids.

use std::num::NonZeroU32;
use std::ops::Range;

use make24_rational::Rational;

use super::operands::Operands;
use crate::Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Id(NonZeroU32);

impl Id {
    /// Ids count from one, so that an optional id takes no more room.
    fn new(number: u32) -> Self {
        Self(NonZeroU32::new(number).expect("ids count from one"))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// A form or its inverse: its negative on its own or in a sum, its reciprocal in a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Form(u32);

impl Form {
    /// Fills the unused places of an array.
    pub(super) const UNUSED: Self = Self(0);

    pub(crate) fn new(id: Id, is_inverse: bool) -> Self {
        Self(id.0.get() << 1 | u32::from(is_inverse))
    }

    pub(crate) fn id(self) -> Id {
        Id::new(self.0 >> 1)
    }

    pub(super) fn is_inverse(self) -> bool {
        self.0 & 1 == 1
    }

    pub(crate) fn inverted_if(self, invert: bool) -> Self {
        Self(self.0 ^ u32::from(invert))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A card that is zero or more.
    Number,
    /// A card below zero, which is not the same card as its magnitude.
    NegativeNumber,
    Sum,
    Product,
}

impl Kind {
    /// Whether an operand of this magnitude makes no difference to a chain of this kind.
    #[inline]
    pub(super) fn is_neutral(self, magnitude: &Rational) -> bool {
        magnitude.to_i64() == Some((self == Self::Product).into())
    }
}

pub(super) struct Node {
    pub(super) kind: Kind,
    pub(super) magnitude: Rational,
    pub(super) cards: u8,
    /// Depends on nothing but the form, unlike the id, so it can settle ties.
    pub(super) hash: u64,
    /// A range of `Forms::operands`, in ascending order.
    operands: Range<u32>,
    /// What is left when nothing more cancels, once that has been worked out.
    pub(super) reduced: Option<Id>,
    /// Set along with `reduced`, if the chain comes down to one operand.
    pub(super) only_operand: Option<Id>,
    /// If this is what is left of a solution: the number of its class.
    pub(super) class: Option<NonZeroU32>,
}

/// A store of forms.
pub(crate) struct Forms {
    nodes: Vec<Node>,
    operands: Vec<Form>,
    /// A hash table with linear probing, at most three quarters full, in which zero is a free slot.
    /// Ids are below its length, and the bits above them hold the form's [tag](Self::tag).
    by_hash: Vec<u32>,
    /// The form of each place in the hand, and the first place with an equal card.
    pub(super) cards: [(Form, u8); Hand::MAX_CARDS],
    magnitude_bytes: usize,
}

impl Forms {
    /// One step here takes about as long as this many steps of a search.
    pub(crate) const WORK_PER_STEP: usize = 32;

    pub(crate) fn new(cards: &[&Rational]) -> Self {
        let mut forms = Self {
            nodes: Vec::with_capacity(20),
            operands: Vec::with_capacity(64),
            by_hash: vec![0; 64],
            cards: [(Form::UNUSED, 0); Hand::MAX_CARDS],
            magnitude_bytes: 0,
        };
        for (place, card) in cards.iter().enumerate() {
            forms.cards[place] = match place > 0 && cards[place - 1] == *card {
                true => forms.cards[place - 1],
                false => (forms.number(card), place as u8),
            };
        }
        forms
    }

    /// Roughly the memory in use.
    pub(crate) fn bytes(&self) -> usize {
        let per_node = size_of::<Node>() + 4 * size_of::<u32>();
        self.nodes.len() * per_node + size_of_val(&self.operands[..]) + self.magnitude_bytes
    }

    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id.index()]
    }

    pub(super) fn node_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    pub(super) fn operands(&self, id: Id) -> &[Form] {
        self.operands_of(self.node(id))
    }

    fn operands_of(&self, node: &Node) -> &[Form] {
        &self.operands[node.operands.start as usize..node.operands.end as usize]
    }

    pub(super) fn number(&mut self, number: &Rational) -> Form {
        self.number_at(0, number)
    }

    /// Equal numbers have one form only if they have the same `place`.
    #[inline]
    pub(crate) fn number_at(&mut self, place: u32, number: &Rational) -> Form {
        let kind = match number.is_negative() {
            true => Kind::NegativeNumber,
            false => Kind::Number,
        };
        let hash = mix(number.to_f64().to_bits() ^ u64::from(place));
        let magnitude = number.abs();
        let is_same = |node: &Node| node.kind == kind && node.magnitude == magnitude;
        let found = self.probe(hash, is_same);
        let id = found.unwrap_or_else(|slot| self.add(slot, hash, &Operands::new(kind), magnitude));
        Form::new(id, number.is_negative())
    }

    /// The sum or product of `operands`. Its magnitude is worked out only if the form is new.
    #[inline(always)]
    pub(super) fn chain(
        &mut self,
        operands: &Operands,
        magnitude: impl FnOnce(&Self) -> Rational,
    ) -> Id {
        let hash = mix(operands.hash);
        let is_same = |node: &Node| {
            node.kind == operands.kind && self.operands_of(node).iter().eq(&**operands)
        };
        let found = self.probe(hash, is_same);
        found.unwrap_or_else(|slot| self.add(slot, hash, operands, magnitude(self)))
    }

    pub(super) fn collect(&self, kind: Kind, forms: impl IntoIterator<Item = Form>) -> Operands {
        let mut operands = Operands::new(kind);
        for form in forms {
            operands.insert(form, self.node(form.id()));
        }
        operands
    }

    /// Inverts the operands, or not, so that both ways of writing a chain that equals its own
    /// inverse end up alike. Says whether it inverted them.
    pub(super) fn orient(&self, operands: &mut Operands) -> bool {
        let inverted = operands.iter().map(|operand| operand.inverted_if(true));
        let inverted = self.collect(operands.kind, inverted);
        let inverts = mix(inverted.hash) < mix(operands.hash);
        if inverts {
            *operands = inverted;
        }
        inverts
    }

    #[inline]
    pub(super) fn is_negative(&self, form: Form) -> bool {
        form.is_inverse() && !self.node(form.id()).magnitude.is_zero()
    }

    #[inline]
    pub(super) fn magnitude(&self, form: Form) -> &Rational {
        &self.node(form.id()).magnitude
    }

    /// The form with this hash that `is_sought`, or else the free slot for it.
    #[inline(always)]
    fn probe(&self, hash: u64, is_sought: impl Fn(&Node) -> bool) -> Result<Id, usize> {
        let (mut slot, tag, last) = (hash as usize, self.tag(hash), self.by_hash.len() - 1);
        loop {
            slot &= last;
            let number = NonZeroU32::new(self.by_hash[slot]).ok_or(slot)?.get() ^ tag;
            if number as usize <= last {
                let (id, node) = (Id::new(number), self.node(Id::new(number)));
                if node.hash == hash && is_sought(node) {
                    return Ok(id);
                }
            }
            slot += 1;
        }
    }

    /// A few bits of a hash, which spare a look at most nodes that are not the one sought.
    #[inline(always)]
    fn tag(&self, hash: u64) -> u32 {
        (hash >> 32) as u32 & !(self.by_hash.len() - 1) as u32
    }

    /// Stores a new form.
    #[inline]
    fn add(&mut self, slot: usize, hash: u64, operands: &Operands, magnitude: Rational) -> Id {
        if magnitude.to_i64_pair().is_none() {
            let bits = magnitude.numer().bits() + magnitude.denom().bits();
            self.magnitude_bytes += 128 + bits as usize / 8;
        }
        let id = Id::new(self.nodes.len() as u32 + 1);
        let first = self.operands.len() as u32;
        // In most forms nothing can cancel, which is quickest seen now.
        let is_pair = operands.len() == 2 && !operands.kind.is_neutral(&magnitude);
        let (mut cards, mut is_bare) = (0, is_pair || operands.is_empty());
        for &operand in operands.iter() {
            let node = self.node(operand.id());
            cards += node.cards;
            is_bare &= node.reduced == Some(operand.id());
            self.operands.push(operand);
        }
        self.nodes.push(Node {
            kind: operands.kind,
            magnitude,
            cards: cards.max(1),
            hash,
            operands: first..self.operands.len() as u32,
            reduced: is_bare.then_some(id),
            only_operand: None,
            class: None,
        });
        self.by_hash[slot] = id.0.get() | self.tag(hash);
        if 4 * self.nodes.len() > 3 * self.by_hash.len() {
            self.grow();
        }
        id
    }

    #[cold]
    fn grow(&mut self) {
        // A large table is slow to reach, so it grows no more than it must.
        let len = self.by_hash.len();
        self.by_hash = vec![0; if len < 1 << 18 { 4 * len } else { 2 * len }];
        for (node, number) in self.nodes.iter().zip(1..) {
            let slot = self.probe(node.hash, |_| false);
            self.by_hash[slot.expect_err("no form is sought")] = number | self.tag(node.hash);
        }
    }
}

fn mix(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
