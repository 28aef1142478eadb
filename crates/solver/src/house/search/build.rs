//! Builds the sets of a round, each from smaller ones and only when it is first needed.

use std::rc::Rc;

use super::operation::Kinds;
use super::pairing::Pairing;
use super::part::{Part, Spent};
use super::patience::{EXACT, Stop};
use super::set::{Origin, Set};
use super::{Cost, EXTRA, HouseSearch};

impl<'a> HouseSearch<'a> {
    pub(super) fn values(&mut self, part: Part) -> Result<Rc<Set<'a>>, Stop> {
        if let Some(set) = self.values.get(&part) {
            return Ok(Rc::clone(set));
        }
        let set = Rc::new(self.build_values(part, false)?);
        self.values.insert(part, Rc::clone(&set));
        Ok(set)
    }

    pub(super) fn build_values(
        &mut self,
        part: Part,
        is_for_wholes: bool,
    ) -> Result<Set<'a>, Stop> {
        let mut set = Set::new(false, self);
        self.cards
            .numbers(part, self.ceiling, &mut |value, item, cost| {
                self.patience.spend(EXACT)?;
                let origin = set.origin_of_number(item);
                set.offer(&value.clone().into(), cost, origin)
            })?;
        for (left, right) in self.cards.splits(part) {
            let (first, second) = (self.values(left)?, self.values(right)?);
            let pairing = self.pairing(first, second, false);
            self.add_steps(&mut set, pairing, is_for_wholes)?;
        }
        Ok(set)
    }

    pub(super) fn wants(&mut self, spent: Spent) -> Result<Rc<Set<'a>>, Stop> {
        if let Some(set) = self.wants.get(&spent) {
            return Ok(Rc::clone(set));
        }
        let mut set = Set::new(true, self);
        if spent == (0, 0) {
            set.offer(&self.target, 0, Origin::Target)?;
        }
        for (known, is_left, earlier) in self.cards.last_spent(spent) {
            let (first, second) = (self.wants(earlier)?, self.values(known)?);
            self.add_steps(&mut set, self.pairing(first, second, is_left), false)?;
        }
        let set = Rc::new(set);
        self.wants.insert(spent, Rc::clone(&set));
        Ok(set)
    }

    /// The pairing whose second set, in a fixed order, is on the left or the right.
    pub(super) fn pairing(
        &self,
        first: Rc<Set<'a>>,
        second: Rc<Set<'a>>,
        is_left: bool,
    ) -> Pairing<'a> {
        let is_free = !self.cards.is_in_order();
        Pairing {
            first,
            second,
            sides: [is_free || !is_left, is_free || is_left],
        }
    }

    fn add_steps(
        &mut self,
        set: &mut Set<'a>,
        pairing: Pairing<'a>,
        is_for_wholes: bool,
    ) -> Result<(), Stop> {
        let (index, ceiling) = (set.pairings.len(), self.ceiling);
        let mut status = Ok(());
        for (place, first) in pairing.first.points().iter().enumerate() {
            let affordable = |cost: Cost| first.cost + cost < ceiling;
            let partners = pairing.partners(place).iter();
            for second in partners.take_while(|second| affordable(second.cost)) {
                self.patience.spend(2 * EXACT)?;
                let kinds = Kinds {
                    powers: affordable(second.cost + EXTRA),
                    ..Kinds::ALL
                };
                pairing.steps(first, second, kinds, &mut |link, value, cost| match value {
                    _ if cost >= ceiling || status.is_err() => {}
                    Some(value) if is_for_wholes && !value.is_integer() => {}
                    Some(value) => {
                        status = set.offer(&value, cost, Origin::Step(index as u32, link));
                    }
                    None => set.open_wants.push((index, link, cost)),
                });
                std::mem::replace(&mut status, Ok(()))?;
            }
        }
        set.pairings.push(pairing);
        Ok(())
    }
}
