//! Expressions flattened so that order, grouping and paired sign flips make no difference.
//!
//! A form is a number, a sum of forms that are not sums, or a product of forms that are not
//! products. It always stands for a magnitude: the sign is carried outside it, so `a-b` and `b-a`
//! are one form. Each form is stored once, so equal forms have equal ids.

use std::ops::Range;

use make24_expr::Op;
use make24_rational::Rational;
use rustc_hash::FxHashMap;

use crate::operators::is_additive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Id(u32);

/// A form or its inverse: its negative on its own or in a sum, its reciprocal in a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Form(u32);

impl Form {
    pub(super) fn new(id: Id, is_inverse: bool) -> Self {
        Self(id.0 << 1 | u32::from(is_inverse))
    }

    pub(super) fn id(self) -> Id {
        Id(self.0 >> 1)
    }

    pub(super) fn is_inverse(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) fn inverted_if(self, invert: bool) -> Self {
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
}

/// A store of forms.
pub(crate) struct Forms {
    nodes: Vec<Node>,
    operands: Vec<Form>,
    by_hash: FxHashMap<u32, Id>,
    /// The form of each place in the hand, and the first place with an equal card.
    pub(super) cards: Vec<(Form, usize)>,
    /// The operands of the chains being built, innermost last.
    pub(super) stack: Vec<Form>,
    /// Reused by each search for operands that cancel.
    pub(super) totals: Vec<Rational>,
    magnitude_bytes: usize,
}

impl Forms {
    /// One step here takes about as long as this many steps of a search.
    pub(crate) const WORK_PER_STEP: usize = 32;

    pub(crate) fn new(cards: &[&Rational]) -> Self {
        let mut forms = Self {
            nodes: Vec::with_capacity(48),
            operands: Vec::with_capacity(128),
            by_hash: FxHashMap::with_capacity_and_hasher(48, Default::default()),
            cards: Vec::with_capacity(cards.len()),
            stack: Vec::with_capacity(32),
            totals: Vec::new(),
            magnitude_bytes: 0,
        };
        for (place, card) in cards.iter().enumerate() {
            let form = forms.number(card);
            let twin = forms.cards.last().filter(|(last, _)| *last == form);
            forms.cards.push(twin.copied().unwrap_or((form, place)));
        }
        forms
    }

    /// Roughly the memory in use. While the table grows, its old and new storage exist together.
    pub(crate) fn bytes(&self) -> usize {
        let per_node = size_of::<Node>() + 4 * size_of::<(u32, Id)>();
        self.nodes.len() * per_node + size_of_val(&self.operands[..]) + self.magnitude_bytes
    }

    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id.0 as usize]
    }

    pub(super) fn node_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    pub(super) fn operands(&self, id: Id) -> &[Form] {
        let Range { start, end } = self.node(id).operands;
        &self.operands[start as usize..end as usize]
    }

    pub(super) fn number(&mut self, number: &Rational) -> Form {
        let kind = match number.is_negative() {
            true => Kind::NegativeNumber,
            false => Kind::Number,
        };
        let hash = mix(number.to_f64().to_bits());
        let id = self.intern(kind, hash, self.stack.len(), number.abs());
        Form::new(id, number.is_negative())
    }

    /// A sign in front of a number makes a negative card; in front of anything else it is a flip.
    pub(super) fn negate(&mut self, form: Form) -> Form {
        let node = self.node(form.id());
        match node.kind {
            Kind::Number if !form.is_inverse() => self.number(&-&node.magnitude),
            _ => form.inverted_if(true),
        }
    }

    /// The form of `a op b`, which must not divide by zero.
    pub(super) fn combine(&mut self, a: Form, op: Op, b: Form) -> Form {
        let value = match a.is_inverse() || b.is_inverse() {
            true => op.apply(&self.value(a), &self.value(b)),
            false => op.apply(&self.node(a.id()).magnitude, &self.node(b.id()).magnitude),
        };
        let value = value.expect("a solution does not divide by zero");
        let is_negative = value.is_negative();
        let invert_a = matches!(op, Op::RevSub | Op::RevDiv);
        let invert_b = matches!(op, Op::Sub | Op::Div);
        let start = self.stack.len();
        let kind = if is_additive(op) {
            self.push_flat(Kind::Sum, a.inverted_if(invert_a != is_negative));
            self.push_flat(Kind::Sum, b.inverted_if(invert_b != is_negative));
            Kind::Sum
        } else {
            self.push_flat(Kind::Product, Form::new(a.id(), invert_a));
            self.push_flat(Kind::Product, Form::new(b.id(), invert_b));
            Kind::Product
        };
        // A sum worth zero has no sign to say which way round it is written.
        let is_flipped = kind == Kind::Sum && value.is_zero() && self.orient(kind, start);
        let magnitude = if is_negative { -value } else { value };
        Form::new(
            self.chain(kind, start, magnitude),
            is_negative || is_flipped,
        )
    }

    /// Makes a sum or product of the operands on the stack from `start`, and takes them off.
    pub(super) fn chain(&mut self, kind: Kind, start: usize, magnitude: Rational) -> Id {
        let hash = self.hash(kind, &self.stack[start..], false);
        self.stack[start..].sort_unstable();
        let id = self.intern(kind, hash, start, magnitude);
        self.stack.truncate(start);
        id
    }

    /// Inverts the operands on the stack, or not, so that both ways of writing a chain that equals
    /// its own inverse end up alike. Says whether it inverted them.
    pub(super) fn orient(&mut self, kind: Kind, start: usize) -> bool {
        let [plain, inverted] = [false, true].map(|i| self.hash(kind, &self.stack[start..], i));
        for operand in &mut self.stack[start..] {
            *operand = operand.inverted_if(inverted < plain);
        }
        inverted < plain
    }

    #[inline]
    pub(super) fn is_negative(&self, form: Form) -> bool {
        form.is_inverse() && !self.node(form.id()).magnitude.is_zero()
    }

    #[inline]
    pub(super) fn value(&self, form: Form) -> Rational {
        let magnitude = &self.node(form.id()).magnitude;
        match form.is_inverse() {
            true => -magnitude,
            false => magnitude.clone(),
        }
    }

    /// Pushes `form` as an operand of a chain, or its operands if it is such a chain itself.
    #[inline(always)]
    fn push_flat(&mut self, kind: Kind, form: Form) {
        let node = &self.nodes[form.id().0 as usize];
        if node.kind != kind {
            return self.stack.push(form);
        }
        let operands = &self.operands[node.operands.start as usize..node.operands.end as usize];
        let inverted = |operand: &Form| operand.inverted_if(form.is_inverse());
        self.stack.extend(operands.iter().map(inverted));
    }

    /// A hash that does not depend on the order of the operands.
    #[inline]
    fn hash(&self, kind: Kind, operands: &[Form], inverted: bool) -> u64 {
        let hashes = operands.iter().map(|operand| {
            let turn = 32 * u32::from(operand.is_inverse() != inverted);
            self.node(operand.id()).hash.rotate_left(turn)
        });
        mix(hashes.fold(kind as u64, u64::wrapping_add))
    }

    fn intern(&mut self, kind: Kind, hash: u64, start: usize, magnitude: Rational) -> Id {
        let (operands, new) = (&self.stack[start..], Id(self.nodes.len() as u32));
        let mut key = hash as u32;
        loop {
            let id = *self.by_hash.entry(key).or_insert(new);
            if id == new {
                break;
            }
            let node = self.node(id);
            if node.kind == kind
                && self.operands(id).iter().eq(operands)
                && node.magnitude == magnitude
            {
                return id;
            }
            key = key.wrapping_add(1);
        }
        if magnitude.to_i64_pair().is_none() {
            let bits = magnitude.numer().bits() + magnitude.denom().bits();
            self.magnitude_bytes += 128 + bits as usize / 8;
        }
        let cards = operands.iter().map(|operand| self.node(operand.id()).cards);
        let first = self.operands.len() as u32;
        self.nodes.push(Node {
            kind,
            magnitude,
            cards: cards.sum::<u8>().max(1),
            hash,
            operands: first..first + operands.len() as u32,
            reduced: None,
            only_operand: None,
        });
        self.operands.extend_from_slice(operands);
        new
    }
}

fn mix(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
