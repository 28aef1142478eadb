//! A large target, taken apart from the top.
//!
//! Random steps from the cards almost never land on a large number. But a solution must end by
//! multiplying, and perhaps adding a little. So divide the target, or a neighbour of it, by what a
//! few cards can make, and go on with the quotient until the rest is a small hand. Only the leads
//! whose want is smallest beside their cards are followed, so failure proves nothing.

use make24_expr::Op;
use make24_rational::Rational;

use super::random;
use crate::Undecided;
use crate::budget::{Budget, Meter};
use crate::part::Part;
use crate::plan::{MOST_CARDS_SMALL, is_easy};
use crate::problem::Query;
use crate::search::plainest;
use crate::tree::Tree;

/// The most cards that one move uses up.
const MOST_CARDS_MOVED: usize = 3;

/// A positive whole number that a few cards make.
struct Group {
    part: Part,
    value: i128,
    tree: Tree,
}

/// The cards of `rest` have to make `numer/denom`.
#[derive(Clone, Copy)]
struct Lead<'a> {
    rest: Part,
    numer: i128,
    denom: i128,
    /// The number of digits wanted, as a share of those that the product of `rest` has.
    strain: f64,
    /// The lead that this one came from, and the steps from this want to that one.
    parent: Option<usize>,
    steps: [Option<(Op, &'a Group)>; 2],
}

pub(super) fn attempt(
    query: &Query,
    width: usize,
    budget: &Budget,
) -> Result<Option<Tree>, Undecided> {
    let [numer, denom] = [query.target.numer(), query.target.denom()].map(i128::try_from);
    let (Ok(numer), Ok(denom)) = (numer, denom) else {
        return Ok(None);
    };
    let hand = Part::whole(&query.cards);
    let (meter, lease) = (&mut budget.meter(query.width()), budget.lease());
    let groups = groups(query, meter)?;
    let mut beam = Beam {
        query,
        groups: &groups,
        cards: query
            .cards
            .iter()
            .map(|card| card.to_f64().abs().max(1.5))
            .collect(),
        width,
        levels: vec![Vec::new(); hand.len() + 1],
        followed: Vec::new(),
    };
    let leads = (beam.room() + width) * hand.len();
    lease.claim(leads * size_of::<Lead>() + size_of_val(&groups[..]))?;
    beam.add(hand, (numer, denom), None, [None; 2]);
    for level in (1..=hand.len()).rev() {
        beam.narrow(level);
        for lead in std::mem::take(&mut beam.levels[level]) {
            budget.poll()?;
            if let Some(tree) = beam.finish(&lead, budget)? {
                return Ok(Some(tree));
            }
            if level > MOST_CARDS_SMALL {
                beam.follow(lead, meter)?;
            }
        }
    }
    Ok(None)
}

/// Every group, in ascending order of cards.
fn groups(query: &Query, meter: &mut Meter) -> Result<Vec<Group>, Undecided> {
    let mut groups: Vec<Group> = Vec::new();
    for part in Part::whole(&query.cards).parts(1..=MOST_CARDS_MOVED) {
        let mut made = Vec::from_iter(
            part.single()
                .map(|at| (query.cards[at].clone(), Tree::card(at))),
        );
        let of = |part: Part| {
            let start = groups.partition_point(|it| !part.is_no_larger_than(it.part));
            groups[start..].iter().take_while(move |it| it.part == part)
        };
        for (small, large) in part.splits() {
            for (a, b) in of(small).flat_map(|a| of(large).map(move |b| (a, b))) {
                meter.tick(128)?;
                let (left, right) = (a.value.into(), b.value.into());
                let steps = query.rules.steps(&left, Op::ALL, &right);
                made.extend(steps.map(|(value, op)| (value, a.tree.join(op, &b.tree))));
            }
        }
        made.sort_by(|a, b| a.0.cmp(&b.0));
        made.dedup_by(|a, b| a.0 == b.0);
        groups.extend(made.into_iter().filter_map(|(value, tree)| {
            let value = value.to_i64().filter(|&value| value > 0)?.into();
            Some(Group { part, value, tree })
        }));
    }
    Ok(groups)
}

struct Beam<'a> {
    query: &'a Query<'a>,
    groups: &'a [Group],
    /// What each card can multiply a value by. A one does so as a part of `2 + 1`.
    cards: Vec<f64>,
    width: usize,
    /// The leads still to be followed, by their number of cards.
    levels: Vec<Vec<Lead<'a>>>,
    followed: Vec<Lead<'a>>,
}

impl<'a> Beam<'a> {
    /// Adds each move from `lead`: a division, with or without a step to a neighbour before it.
    fn follow(&mut self, lead: Lead<'a>, meter: &mut Meter) -> Result<(), Undecided> {
        let (query, parent) = (self.query, Some(self.followed.len()));
        self.followed.push(lead);
        let usable = |group: &&Group| lead.rest.contains(group.part);
        let groups: Vec<_> = self.groups.iter().filter(usable).collect();
        let up_to = |cards| {
            groups
                .iter()
                .copied()
                .take_while(move |it| it.part.len() <= cards)
        };
        let shifts = up_to(MOST_CARDS_MOVED - 1).flat_map(|it| [(Op::Add, it), (Op::Sub, it)]);
        let shifts = shifts.filter(|&(op, _)| query.allows(op)).map(Some);
        for shift in [None].into_iter().chain(shifts) {
            let (rest, change) = match shift {
                Some((Op::Add, group)) => (lead.rest.without(group.part), -group.value),
                Some((_, group)) => (lead.rest.without(group.part), group.value),
                None => (lead.rest, 0),
            };
            let numer = change
                .checked_mul(lead.denom)
                .and_then(|it| it.checked_add(lead.numer));
            let Some(numer) = numer else { continue };
            let cards = MOST_CARDS_MOVED - (lead.rest.len() - rest.len());
            for group in up_to(cards).filter(|it| rest.contains(it.part)) {
                meter.tick(16)?;
                let (op, want) = match group.value {
                    by if query.allows(Op::Div)
                        && lead.denom >= by.max(2)
                        && lead.denom % by == 0 =>
                    {
                        (Op::Div, (numer, lead.denom / by))
                    }
                    by if query.allows(Op::Mul) && numer % by == 0 => {
                        (Op::Mul, (numer / by, lead.denom))
                    }
                    _ => continue,
                };
                self.add(
                    rest.without(group.part),
                    want,
                    parent,
                    [Some((op, group)), shift],
                );
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        rest: Part,
        (numer, denom): (i128, i128),
        parent: Option<usize>,
        steps: [Option<(Op, &'a Group)>; 2],
    ) {
        let reach: f64 = rest.places().map(|place| self.cards[place]).product();
        let strain = digits((numer as f64 * denom as f64).abs().max(1.0)) / digits(reach);
        self.levels[rest.len()].push(Lead {
            rest,
            numer,
            denom,
            strain,
            parent,
            steps,
        });
        if self.levels[rest.len()].len() == self.room() {
            self.narrow(rest.len());
        }
    }

    /// How many leads a level gathers before it is narrowed.
    fn room(&self) -> usize {
        (4 * self.width).max(256)
    }

    /// Keeps the best leads of a level, each once.
    fn narrow(&mut self, level: usize) {
        let leads = &mut self.levels[level];
        let key = |lead: &Lead| (lead.strain.to_bits(), lead.rest, lead.numer, lead.denom);
        leads.sort_by_key(key);
        leads.dedup_by_key(|lead| key(lead));
        leads.truncate(self.width);
    }

    /// A solution through `lead`, if a quick search of its cards finds one.
    fn finish(&self, lead: &Lead, budget: &Budget) -> Result<Option<Tree>, Undecided> {
        let target = &Rational::new(lead.numer, lead.denom).expect("a denominator is positive");
        let rest = Query {
            target,
            ..self.query.part(lead.rest)
        };
        let found = match lead.rest.len() {
            ..=MOST_CARDS_SMALL => plainest(&rest, budget)?,
            _ if is_easy(&rest) => random::attempt(&rest, 4, 16, budget)?,
            _ => None,
        };
        let leads = std::iter::successors(Some(lead), |it| Some(&self.followed[it.parent?]));
        let steps = leads.flat_map(|lead| lead.steps).flatten();
        let extend = |tree: Tree, (op, group): (Op, &Group)| tree.join(op, &group.tree);
        let tree = found.map(|tree| steps.fold(tree.within(lead.rest), extend));
        Ok(tree.filter(|tree| tree.obeys(&self.query.cards, self.query.rules)))
    }
}

/// The binary logarithm to within a tenth, read off the float's bits. Unlike `log2`, it is the same
/// on every platform, and so are the solution and the work that finds it.
fn digits(number: f64) -> f64 {
    (number.to_bits() - 1_f64.to_bits()) as f64
}
