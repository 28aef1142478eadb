//! The sets of a hand's parts, each built when it is first needed.

use std::iter;

use super::gathering::Gathering;
use super::set::{Index, Lazy, Set, force};
use super::steps::{Batch, Direction, Receiver};
use crate::Undecided;
use crate::budget::{Budget, Lease, Meter};
use crate::number::{Fingerprint, Fraction, Word};
use crate::part::Part;
use crate::problem::Problem;

/// Room for the two sets of each of a number of parts.
pub(crate) struct Shelf<'a, W> {
    cells: Vec<[Lazy<Box<Set<W>>>; 2]>,
    lease: Lease<'a>,
}

impl<'a, W: Word> Shelf<'a, W> {
    pub(crate) fn new(parts: usize, budget: &'a Budget) -> Result<Self, Undecided> {
        let lease = budget.lease();
        lease.claim(parts * size_of::<[Lazy<Box<Set<W>>>; 2]>())?;
        let cells = iter::repeat_with(Default::default).take(parts).collect();
        Ok(Self { cells, lease })
    }

    /// Roughly the bytes that one part of `cards` cards needs, if no two values coincide.
    pub(crate) fn estimate(cards: usize, is_searched: bool) -> Option<usize> {
        let &values = [1, 1, 6, 68, 1170, 27_142, 793_002].get(cards)?;
        Some(size_of::<[Lazy<Box<Set<W>>>; 2]>() + Set::<W>::estimate(values, is_searched))
    }
}

/// Where a part stands on the shelf of a sweep, or `None` if it is too large to share.
type Position<'a> = &'a (dyn Fn(Part) -> Option<usize> + Sync);

/// Two sets for each part of a hand: the *values* that its cards can make, and the *wants* that
/// its cards can turn into the target.
pub(crate) struct Sets<'a, W> {
    pub(crate) problem: &'a Problem<W>,
    budget: &'a Budget<'a>,
    shared: Option<(&'a Shelf<'a, W>, Position<'a>)>,
    own: Lazy<Shelf<'a, W>>,
}

impl<'a, W: Word> Sets<'a, W> {
    pub(crate) fn new(problem: &'a Problem<W>, budget: &'a Budget<'a>) -> Self {
        Self {
            problem,
            budget,
            shared: None,
            own: Lazy::new(),
        }
    }

    /// Keeps the sets of small parts on a shelf that all the hands of a sweep use.
    pub(crate) fn on_shelf(self, shelf: &'a Shelf<'a, W>, position: Position<'a>) -> Self {
        let shared = Some((shelf, position));
        Self { shared, ..self }
    }

    /// Whether this hand is one of a sweep, whose threads are busy with the others.
    pub(super) fn is_in_sweep(&self) -> bool {
        self.shared.is_some()
    }

    /// Whether other hands may use the sets of `part`.
    pub(super) fn shares(&self, part: Part) -> bool {
        (self.shared).is_some_and(|(_, position)| position(part).is_some())
    }

    /// Every value that all the cards of `part` can make.
    #[inline]
    pub(super) fn values(&self, part: Part, meter: &mut Meter) -> Result<Held<'_, W>, Undecided> {
        self.get(part, Direction::Forward, meter)
    }

    /// Every step result that all the cards of `part` can turn into the target, except by
    /// multiplying or dividing a zero.
    #[inline]
    pub(super) fn wants(&self, part: Part, meter: &mut Meter) -> Result<Held<'_, W>, Undecided> {
        self.get(part, Direction::Backward, meter)
    }

    /// The values or the wants of `part`, from the shelf.
    #[inline]
    pub(super) fn get(
        &self,
        part: Part,
        direction: Direction,
        meter: &mut Meter,
    ) -> Result<Held<'_, W>, Undecided> {
        let shared = (self.shared).and_then(|(shelf, position)| Some((shelf, position(part)?)));
        let (Shelf { cells, lease }, position) = match shared {
            Some(found) => found,
            None => {
                let new = || Shelf::new(1 << self.problem.hand.len(), self.budget);
                (force(&self.own, new)?, part.index())
            }
        };
        let build = || self.build(part, direction, lease, meter).map(Box::new);
        let set = force(&cells[position][direction as usize], build)?;
        Ok(Held { set, lease })
    }

    /// The values or the wants of `part`, without a place on the shelf.
    #[inline(never)]
    pub(super) fn build(
        &self,
        part: Part,
        direction: Direction,
        lease: &Lease,
        meter: &mut Meter,
    ) -> Result<Set<W>, Undecided> {
        lease.claim(size_of::<Set<W>>())?;
        let problem = self.problem;
        let only = |value: &Fraction<W>| Ok(Set::new(vec![value.clone()]));
        let card = match (direction, part.parts(1..=1).next(), part.single()) {
            (Direction::Forward, _, Some(place)) => return only(&problem.cards[place]),
            (_, Some(card), _) => card,
            _ if problem.target.obeys(problem.rules) => return only(&problem.target),
            _ => return Ok(Set::new(Vec::new())),
        };
        // Each card multiplies the values by about ten. Start near that, to spare most rehashing.
        let fewer = self
            .get(part.without(card), direction, meter)?
            .values()
            .len();
        let mut gathering = Gathering::new((8 * fewer).min(1 << 16), meter)?;
        self.each_result(part, direction, meter, &mut |found, meter| {
            gathering.extend(found, meter)
        })?;
        gathering.finish(lease).map(Set::new)
    }

    /// Passes on, with repeats, what the last step can add to a set of `part`.
    pub(super) fn each_result(
        &self,
        part: Part,
        direction: Direction,
        meter: &mut Meter,
        receiver: Receiver<W>,
    ) -> Result<(), Undecided> {
        let mut batch = Batch::new(self.problem, direction, receiver);
        for (known, given) in sources(part, direction) {
            let knowns = self.values(known, meter)?;
            let givens = self.get(given, direction, meter)?;
            batch.add(knowns.values(), givens.values(), meter)?;
        }
        batch.flush(meter)
    }
}

/// The pairs of parts that a set of `part` draws on. A value comes from an unordered split. A want
/// comes from the values of some cards and the wants of the rest, even if the rest is no cards and
/// its one want is the target.
#[inline]
pub(super) fn sources(part: Part, direction: Direction) -> impl Iterator<Item = (Part, Part)> {
    let is_forward = direction == Direction::Forward;
    let knowns = part.parts(1..=part.len() / if is_forward { 2 } else { 1 });
    (knowns.map(move |known| (known, part.without(known))))
        .filter(move |&(known, given)| !is_forward || known.is_no_larger_than(given))
}

/// A set, with the lease that pays for whatever is added to it.
pub(super) struct Held<'a, W> {
    pub(super) set: &'a Set<W>,
    pub(super) lease: &'a Lease<'a>,
}

impl<'a, W: Word> Held<'a, W> {
    #[inline]
    pub(super) fn values(&self) -> &'a [Fraction<W>] {
        &self.set.values
    }

    #[inline]
    pub(super) fn fingerprints(&self) -> Result<&'a [Fingerprint], Undecided> {
        self.set.fingerprints(self.lease)
    }

    #[inline]
    pub(super) fn index(&self, meter: &mut Meter) -> Result<&'a Index, Undecided> {
        self.set.index(self.lease, meter)
    }
}
