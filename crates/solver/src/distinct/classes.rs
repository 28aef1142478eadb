//! Solutions sorted into classes of the same solution.

use make24_rational::Rational;
use rustc_hash::FxHashMap;

use super::forms::{Forms, Id};
use super::spelling::Spelling;
use crate::Undecided;
use crate::budget::{Budget, Lease, Meter};
use crate::tree::Tree;

/// The simplest spelling met so far of each distinct solution.
pub(crate) struct Classes<'a> {
    pub(crate) forms: Forms,
    simplest: FxHashMap<Id, Spelling>,
    lease: Lease<'a>,
}

impl<'a> Classes<'a> {
    pub(crate) fn new(cards: &[&Rational], budget: &'a Budget) -> Self {
        Self {
            forms: Forms::new(cards),
            simplest: FxHashMap::default(),
            lease: budget.lease(),
        }
    }

    pub(crate) fn add_tree(&mut self, tree: Tree, meter: &mut Meter) -> Result<(), Undecided> {
        let spelling = self.forms.spell(tree);
        self.add(&spelling, meter)
    }

    /// Adds a solution that was spelled with these classes' own forms.
    pub(crate) fn add(&mut self, spelling: &Spelling, meter: &mut Meter) -> Result<(), Undecided> {
        meter.tick(self.forms.cards.len() * Forms::WORK_PER_STEP)?;
        let class = self.simplest.entry(self.forms.reduce(spelling.form.id()));
        class.or_insert(*spelling).simplify(spelling);
        self.cover()
    }

    /// Takes in the solutions that another thread found.
    pub(crate) fn merge(&mut self, other: Self, meter: &mut Meter) -> Result<(), Undecided> {
        let Self {
            forms,
            simplest,
            lease,
        } = other;
        drop((forms, lease));
        (simplest.into_values()).try_for_each(|spelling| self.add_tree(spelling.tree, meter))
    }

    /// Claims the memory that the forms and classes have grown to.
    #[inline]
    pub(crate) fn cover(&mut self) -> Result<(), Undecided> {
        let classes = 4 * self.simplest.len() * size_of::<(Id, Spelling)>();
        self.lease.cover(self.forms.bytes() + classes)
    }

    /// One tree for each class, simplest first.
    pub(crate) fn into_sorted(self) -> Vec<Tree> {
        let mut spellings: Vec<_> = self.simplest.into_values().collect();
        spellings.sort_unstable_by(Spelling::by_simplicity);
        spellings
            .into_iter()
            .map(|spelling| spelling.tree)
            .collect()
    }
}
