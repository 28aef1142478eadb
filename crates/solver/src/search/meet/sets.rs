//! The sets of a hand's parts, each built when it is first needed.

use std::iter;
use std::sync::OnceLock;

use super::set::Set;
use super::steps::{Direction, Step, each_step};
use crate::Undecided;
use crate::budget::{Budget, Lease, Meter};
use crate::number::Word;
use crate::part::Part;
use crate::problem::Problem;

/// Room for the two sets of each of a number of parts.
pub(crate) struct Shelf<'a, W> {
    cells: Vec<[Cell<W>; 2]>,
    lease: Lease<'a>,
}

/// A failure to build is kept, because it ends the search on every thread.
type Cell<W> = OnceLock<Result<Box<Set<W>>, Undecided>>;

impl<'a, W: Word> Shelf<'a, W> {
    pub(crate) fn new(parts: usize, budget: &'a Budget) -> Result<Self, Undecided> {
        let lease = budget.lease();
        lease.claim(parts * size_of::<[Cell<W>; 2]>())?;
        let cells = iter::repeat_with(Default::default).take(parts).collect();
        Ok(Self { cells, lease })
    }

    /// Roughly the bytes that one part of `cards` cards needs, if no two values coincide.
    pub(crate) fn estimate(cards: usize) -> Option<usize> {
        let &values = [1, 1, 6, 68, 1170, 27_142, 793_002].get(cards)?;
        Some(size_of::<[Cell<W>; 2]>() + Set::<W>::estimate(values))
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
    own: OnceLock<Result<Shelf<'a, W>, Undecided>>,
}

impl<'a, W: Word> Sets<'a, W> {
    pub(crate) fn new(problem: &'a Problem<W>, budget: &'a Budget<'a>) -> Self {
        Self {
            problem,
            budget,
            shared: None,
            own: OnceLock::new(),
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

    /// Every value that all the cards of `part` can make.
    #[inline]
    pub(super) fn values(&self, part: Part, meter: &mut Meter) -> Result<&Set<W>, Undecided> {
        self.get(part, Direction::Forward, meter)
    }

    /// Every step result that all the cards of `part` can turn into the target, except by
    /// multiplying or dividing a zero.
    #[inline]
    pub(super) fn wants(&self, part: Part, meter: &mut Meter) -> Result<&Set<W>, Undecided> {
        self.get(part, Direction::Backward, meter)
    }

    /// Visits each step that can add to a set of `part`, with the parts that it draws on.
    #[inline(always)]
    pub(super) fn each_source<'s, E: From<Undecided>>(
        &'s self,
        part: Part,
        direction: Direction,
        meter: &mut Meter,
        mut visit: impl FnMut([Part; 2], Step<'s, W>, &mut Meter) -> Result<(), E>,
    ) -> Result<(), E> {
        // A value comes from an unordered split. A want comes from some cards and the wants of
        // the rest, even if the rest is no cards and its one want is the target.
        let forward = direction == Direction::Forward;
        for a in part.parts(1..=part.len() / if forward { 2 } else { 1 }) {
            let b = part.without(a);
            if forward && a.len() == b.len() && a.index() > b.index() {
                continue;
            }
            let knowns = self.values(a, meter)?.values();
            let givens = self.get(b, direction, meter)?.values();
            let visit = |step, meter: &mut Meter| visit([a, b], step, meter);
            each_step(
                self.problem,
                direction,
                (knowns, givens),
                meter,
                |_| true,
                visit,
            )?;
        }
        Ok(())
    }

    #[inline]
    fn get(
        &self,
        part: Part,
        direction: Direction,
        meter: &mut Meter,
    ) -> Result<&Set<W>, Undecided> {
        let shared = self
            .shared
            .and_then(|(shelf, position)| Some((shelf, position(part)?)));
        let (shelf, index) = match shared {
            Some(found) => found,
            None => {
                let new = || Shelf::new(1 << self.problem.hand.len(), self.budget);
                let own = self.own.get_or_init(new).as_ref().map_err(|&why| why)?;
                (own, part.index())
            }
        };
        let build = || self.build(part, direction, &shelf.lease, meter);
        let set = shelf.cells[index][direction as usize].get_or_init(build);
        set.as_deref().map_err(|&why| why)
    }

    fn build(
        &self,
        part: Part,
        direction: Direction,
        lease: &Lease,
        meter: &mut Meter,
    ) -> Result<Box<Set<W>>, Undecided> {
        let Problem {
            cards,
            target,
            rules,
            ..
        } = self.problem;
        let steps = part.len() - usize::from(direction == Direction::Forward);
        // Each card multiplies the values by about eight. Start near that, to spare most rehashing.
        let capacity = match part.parts(1..=1).next().filter(|_| steps > 0) {
            Some(card) => {
                8 * self
                    .get(part.without(card), direction, meter)?
                    .values()
                    .len()
            }
            None => 1,
        };
        let mut set = Set::new(capacity.min(1 << 16).next_power_of_two(), lease)?;
        let mut add = |value, meter: &mut Meter| set.insert(value, lease, meter).map(drop);
        match (direction, part.single()) {
            (Direction::Forward, Some(place)) => add(cards[place].clone(), meter)?,
            (Direction::Backward, _) if steps == 0 && target.obeys(*rules) => {
                add(target.clone(), meter)?;
            }
            _ => self.each_source(part, direction, meter, |_, step, meter| {
                match step.found.obeys(*rules) {
                    true => add(step.found, meter),
                    false => Ok(()),
                }
            })?,
        }
        Ok(Box::new(set))
    }
}
