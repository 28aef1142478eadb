//! Finds solutions where the sets of a round meet.

use std::rc::Rc;

use make24_expr::extended::Item;
use make24_expr::{Exact, Op};

use super::arithmetic::Arithmetic;
use super::operation::{Binary, Kinds};
use super::pairing::{Link, Pairing};
use super::part::Part;
use super::patience::{EXACT, Stop};
use super::set::Set;
use super::{Cost, HouseSearch};

impl<'a> HouseSearch<'a> {
    /// Tries every formula of this round that uses just the cards of `whole`.
    pub(super) fn join_all(&mut self, whole: Part) -> Result<(), Stop> {
        let (len, size) = (whole.count_ones(), Part::count_ones);
        let mut operands = self.cards.operands(whole);
        operands.retain(|&(rest, _)| size(rest) > len / 2);
        // The most even divisions come first. They need the smallest sets, and most solutions have one.
        for largest in 1..=len.div_ceil(2) {
            for &(rest, spent) in &operands {
                // The target is one more number on the side of the wants.
                let wants_size = len - size(rest) + 1;
                if wants_size == largest {
                    let wants = self.wants(spent)?;
                    self.join_alone(&wants, rest)?;
                }
                if wants_size > largest || size(rest) > 2 * largest {
                    continue;
                }
                self.patience.spend(1 << size(rest))?;
                for (left, right) in self.cards.splits(rest) {
                    let larger = size(left).max(size(right));
                    if larger <= len / 2 && larger.max(wants_size) == largest {
                        let (wants, left, right) =
                            (self.wants(spent)?, self.values(left)?, self.values(right)?);
                        self.join(wants, left, right)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Goes through the pairs of the two smaller sets, and looks for each result in the largest.
    fn join(
        &mut self,
        wants: Rc<Set<'a>>,
        left: Rc<Set<'a>>,
        right: Rc<Set<'a>>,
    ) -> Result<(), Stop> {
        let (first, second, is_left, third) = if wants.len() >= left.len().max(right.len()) {
            (left, right, false, wants)
        } else if left.len() <= right.len() {
            (wants, left, true, right)
        } else {
            (wants, right, false, left)
        };
        let pairing = self.pairing(first, second, is_left);
        let filter = third.filter();
        let mut steps = Vec::new();
        for (place, first) in pairing.first.points().iter().enumerate() {
            let room = self.ceiling.min(self.to_beat()).saturating_sub(first.cost);
            let partners = pairing.partners(place);
            let partners = &partners[..partners.partition_point(|second| second.cost < room)];
            self.patience.spend(1 + partners.len())?;
            for second in partners {
                let kinds = filter.kinds(first, second, pairing.first.holds_wants);
                if kinds == Kinds::NONE {
                    continue;
                }
                self.patience.spend(EXACT)?;
                let mut keep = |link, value, cost| steps.push((link, value, cost));
                pairing.steps(first, second, kinds, &mut keep);
                for (link, value, cost) in steps.drain(..) {
                    self.complete(&pairing, link, value.as_ref(), cost, &third)?;
                }
            }
        }
        Ok(())
    }

    /// Looks in `third` for what the step of `link` makes or needs.
    fn complete(
        &mut self,
        pairing: &Pairing,
        link: Link,
        value: Option<&Exact>,
        cost: Cost,
        third: &Set,
    ) -> Result<(), Stop> {
        let room = self.to_beat().saturating_sub(cost);
        let hit = match value {
            Some(value) => third.find(value),
            None => (third.points().iter().take_while(|point| point.cost < room))
                .find(|point| pairing.is_met_by(link, third.value(point.index)))
                .map(|point| (point.index, point.cost)),
        };
        let Some((index, more)) = hit.filter(|&(_, more)| more < room) else {
            return Ok(());
        };
        let items = match third.holds_wants {
            true => third.solution(index, pairing.formula(link)),
            false => pairing.solution(link, third.formula(index)),
        };
        self.found(cost + more, items)
    }

    /// The solutions in which `rest` is not divided: it is one number, or its value hardly matters.
    fn join_alone(&mut self, wants: &Set, rest: Part) -> Result<(), Stop> {
        let (mut cheapest, mut to_beat) = (None, self.to_beat());
        self.cards
            .numbers(rest, self.ceiling, &mut |value, item, cost| {
                if let Some((index, more)) = wants.find(&value.clone().into())
                    && cost + more < to_beat
                {
                    (cheapest, to_beat) =
                        (Some(wants.solution(index, vec![item.clone()])), cost + more);
                }
                self.patience.spend(EXACT)
            })?;
        if let Some(items) = cheapest {
            self.found(to_beat, items)?;
        }

        for &(pairing, link, cost) in &wants.open_wants {
            let pairing = &wants.pairings[pairing];
            if cost >= self.to_beat() {
                continue;
            }
            self.patience.spend(EXACT * 16)?;
            let mut chains =
                (self.arithmetic.ops(Kinds::ALL, false)).filter_map(|op| self.chain(rest, op));
            match chains.find(|(value, ..)| pairing.is_met_by(link, value)) {
                Some((_, more, items)) if cost + more < self.to_beat() => {
                    self.found(cost + more, pairing.solution(link, items))?;
                }
                // A proof must leave no stone unturned, however large the set.
                None if self.bounds().is_none() => {
                    let values = self.values(rest)?;
                    self.complete(pairing, link, None, cost, &values)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The cards of `part` with one operator between each two, if every step is legal.
    fn chain(&self, part: Part, op: Op) -> Option<(Exact, Cost, Vec<Item>)> {
        let (binary, mut cards) = (Binary::Op(op), self.cards.each(part).cloned());
        let first = cards.next()?;
        let (mut value, mut cost, mut items) = (first.clone().into(), 0, vec![Item::Number(first)]);
        for card in cards {
            let next = self.arithmetic.apply(&value, op, &card.clone().into());
            value = next.filter(|next| self.arithmetic.rules.allows_result(next))?;
            cost += Arithmetic::cost(binary, &value);
            items = binary.join(items, vec![Item::Number(card)]);
        }
        Some((value, cost, items))
    }
}
