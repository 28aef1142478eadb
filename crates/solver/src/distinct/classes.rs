//! Solutions sorted into classes of the same solution.

use std::num::NonZeroU32;

use make24_rational::Rational;

use super::forms::Forms;
use super::spelling::Spelling;
use crate::Undecided;
use crate::budget::{Budget, Lease, Meter};
use crate::tree::Tree;

/// The simplest spelling met so far of each distinct solution.
pub(crate) struct Classes<'a> {
    pub(crate) forms: Forms,
    /// By the number of the class, less one.
    simplest: Vec<Spelling>,
    lease: Lease<'a>,
}

impl<'a> Classes<'a> {
    pub(crate) fn new(cards: &[&Rational], budget: &'a Budget) -> Self {
        Self {
            forms: Forms::new(cards),
            simplest: Vec::new(),
            lease: budget.lease(),
        }
    }

    /// Adds a solution, and says whether it is the first of its class.
    pub(crate) fn add_tree(&mut self, tree: Tree, meter: &mut Meter) -> Result<bool, Undecided> {
        let spelling = self.forms.spell(tree);
        self.add(&spelling, meter)
    }

    /// The same for a solution that was spelled with these classes' own forms.
    pub(crate) fn add(
        &mut self,
        spelling: &Spelling,
        meter: &mut Meter,
    ) -> Result<bool, Undecided> {
        meter.tick(spelling.tree.cards() * Forms::WORK_PER_STEP)?;
        let reduced = self.forms.reduce(spelling.form.id());
        let class = &mut self.forms.node_mut(reduced).class;
        let is_new = class.is_none();
        if let Some(number) = class {
            self.simplest[number.get() as usize - 1].simplify(spelling);
        } else {
            self.simplest.push(*spelling);
            *class = NonZeroU32::new(self.simplest.len() as u32);
        }
        self.cover()?;
        Ok(is_new)
    }

    pub(crate) fn len(&self) -> usize {
        self.simplest.len()
    }

    /// Takes in the solutions that another thread found.
    pub(crate) fn merge(&mut self, other: Self, meter: &mut Meter) -> Result<(), Undecided> {
        let Self {
            forms,
            simplest,
            lease,
        } = other;
        drop((forms, lease));
        (simplest.iter()).try_for_each(|spelling| self.add_tree(spelling.tree, meter).map(drop))
    }

    /// Claims the memory that the forms and classes have grown to.
    #[inline]
    pub(crate) fn cover(&mut self) -> Result<(), Undecided> {
        let classes = size_of_val(&self.simplest[..]);
        self.lease.cover(self.forms.bytes() + classes)
    }

    /// One tree for each class, simplest first.
    pub(crate) fn into_sorted(mut self) -> impl ExactSizeIterator<Item = Tree> + use<> {
        self.simplest.sort_unstable_by(Spelling::by_simplicity);
        self.simplest.into_iter().map(|spelling| spelling.tree)
    }
}
