//! The same search, cut down for Countdown: any of up to six positive whole numbers, in whole,
//! non-negative steps.
//!
//! Six tiles have 64 parts, so one machine word can say which parts make a value. A single lookup
//! then tries a number against every selection of the remaining tiles at once. The sets are so
//! small that they are plain lists, repeats and all, and a solution with the fewest tiles never
//! needs a zero, so there is no special case for it.

use std::ops::Range;

use make24_expr::Op;
use make24_rational::Rational;

use super::steps::Direction::{self, Backward, Forward};
use crate::Preset;
use crate::budget::Meter;
use crate::part::{Part, ones};
use crate::problem::Query;
use crate::tree::Tree;

const MOST_TILES: usize = 6;

/// For each number of tiles used, the ways to divide them at the middle step: how many lie
/// outside it, and how many in each operand. Six tiles can also divide in three pairs.
const DIVISIONS: [&[[usize; 3]]; MOST_TILES - 1] = [
    &[[0, 1, 1]],
    &[[0, 1, 2]],
    &[[0, 2, 2], [1, 1, 2]],
    &[[0, 2, 3], [1, 1, 3], [1, 2, 2]],
    &[[0, 3, 3], [1, 2, 3], [2, 1, 3]],
];

/// Values are told apart by their remainder modulo this, until a match is confirmed.
const BUCKETS: usize = 2048;

/// The search for one puzzle.
pub(crate) struct Tiles {
    hand: Part,
    entries: Vec<Entry>,
    /// For each direction and part, its range of `entries`: its values, or its wants.
    lists: [[Range<u16>; 1 << MOST_TILES]; 2],
    /// A bit for each part that has a value in the bucket. The wants of two tiles are filed under
    /// the four that are left, which have no values of their own.
    buckets: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Entry {
    number: u64,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    Tile(u8),
    Target,
    /// Worked out from two earlier entries, by the step `known op other = result`.
    Step {
        known: u16,
        op: Op,
        given: u16,
    },
}

impl Tiles {
    /// Whether the puzzle is of this kind, with numbers that fit a machine word.
    pub(crate) fn suit(query: &Query) -> bool {
        let is_positive = |number: &Rational| number.is_integer() && number.is_positive();
        query.rules == Preset::Countdown.rules()
            && query.cards.len() <= MOST_TILES
            && query
                .cards
                .iter()
                .copied()
                .chain([query.target])
                .all(is_positive)
            && query.width().fits(i64::BITS - 1)
    }

    /// The search for a puzzle that [`Tiles::suit`].
    pub(in crate::search) fn new(query: &Query) -> Self {
        let hand = Part::whole(&query.cards);
        let positive = |number: &Rational| number.to_i64().expect("the tiles suit") as u64;
        let mut tiles = Self {
            hand,
            entries: Vec::with_capacity(1536),
            lists: [const { [const { 0..0 }; 1 << MOST_TILES] }; 2],
            buckets: vec![0; BUCKETS],
        };
        let (number, origin) = (positive(query.target), Origin::Target);
        tiles.entries.push(Entry { number, origin });
        tiles.close(Backward, hand.without(hand), 0);
        for part in hand.parts(1..=1) {
            let place = part.single().expect("one card");
            let (number, origin) = (positive(query.cards[place]), Origin::Tile(place as u8));
            tiles.entries.push(Entry { number, origin });
            tiles.close(Forward, part, tiles.entries.len() - 1);
        }
        tiles
    }

    /// A solution with the fewest tiles.
    pub(in crate::search) fn solve(mut self, meter: &mut Meter) -> Option<Tree> {
        let tree = self.search();
        meter.record(32 * self.entries.len());
        tree
    }

    fn search(&mut self) -> Option<Tree> {
        let target = self.entries[0].number;
        if let Some(tile) = (1..self.entries.len()).find(|&i| self.entries[i].number == target) {
            return Some(self.make(tile));
        }
        for (used, divisions) in (2..=self.hand.len()).zip(DIVISIONS) {
            // Values are needed for half of the tiles used, and wants for fewer than half.
            match used {
                2 => {}
                _ if used % 2 == 1 => self.list_all(Forward, used.div_ceil(2)),
                _ => self.list_all(Backward, used / 2 - 1),
            }
            if let Some(tree) = divisions.iter().find_map(|&sizes| self.meet(sizes)) {
                return Some(tree);
            }
        }
        (self.hand.len() == MOST_TILES).then(|| self.meet_pairs())?
    }

    /// Works back from the target to a value of the larger operand.
    fn meet(&self, [outside, small, large]: [usize; 3]) -> Option<Tree> {
        let of_size = self
            .hand
            .parts(large..=large)
            .fold(0, |bits, part| bits | 1 << part.index());
        for outside in self.hand.parts_of(outside) {
            let inside = self.hand.without(outside);
            for small in inside.parts(small..=small) {
                let parts = of_size & within(inside.without(small));
                let (knowns, givens) = (self.list(Forward, small), self.list(Backward, outside));
                if let Some(([known, want, other], op)) = self.find(knowns, givens, Forward, parts)
                {
                    let step = self.make(known).join(Backward.step(op), &self.make(other));
                    return Some(self.finish(want, step));
                }
            }
        }
        None
    }

    /// Joins two pairs, and looks for the result among the wants of the third.
    fn meet_pairs(&self) -> Option<Tree> {
        for inside in self.hand.parts(4..=4) {
            for (a, b) in inside.splits_of(2..=2) {
                let (knowns, givens) = (self.list(Forward, a), self.list(Forward, b));
                let found = self.find(knowns, givens, Backward, 1 << inside.index());
                if let Some(([known, other, want], op)) = found {
                    let step = self.make(known).join(Forward.step(op), &self.make(other));
                    return Some(self.finish(want, step));
                }
            }
        }
        None
    }

    /// Finds `given op known` in the list of one of `parts`, and returns all three entries.
    #[inline(always)]
    fn find(
        &self,
        knowns: Range<usize>,
        givens: Range<usize>,
        lists: Direction,
        parts: u64,
    ) -> Option<([usize; 3], Op)> {
        let buckets: &[u64; BUCKETS] = self.buckets.first_chunk()?;
        let makers = |number: u64| buckets[number as usize % BUCKETS];
        for (known, a) in knowns.clone().zip(&self.entries[knowns]) {
            for (given, b) in givens.clone().zip(&self.entries[givens.clone()]) {
                let [add, sub, mul, div] = results(b.number, a.number);
                if (makers(add) | makers(sub) | makers(mul) | makers(div)) & parts != 0
                    && let Some((found, op)) = self.confirm(b.number, a.number, lists, parts)
                {
                    return Some(([known, given, found], op));
                }
            }
        }
        None
    }

    #[inline(never)]
    fn confirm(&self, a: u64, b: u64, lists: Direction, parts: u64) -> Option<(usize, Op)> {
        for (number, op) in results(a, b).into_iter().zip(operators(a, b)) {
            for part in ones(parts & self.buckets[number as usize % BUCKETS]) {
                let list = &self.lists[lists as usize][part];
                let mut list = usize::from(list.start)..usize::from(list.end);
                if let Some(found) = list.find(|&entry| self.entries[entry].number == number) {
                    return Some((found, op));
                }
            }
        }
        None
    }

    /// Lists the values, or the wants, of every part with `size` tiles.
    fn list_all(&mut self, direction: Direction, size: usize) {
        for part in self.hand.parts(size..=size) {
            let start = self.entries.len();
            // Up to three tiles, one side of every split is a single tile.
            let sides = if direction == Forward { 1 } else { size };
            let splits = if direction == Forward && size == 2 {
                1
            } else {
                usize::MAX
            };
            for side in part.parts(1..=sides).take(splits) {
                let givens = self.list(direction, part.without(side));
                for known in self.list(Forward, side) {
                    for given in givens.clone() {
                        self.add_steps(direction, known, given);
                    }
                }
            }
            self.close(direction, part, start);
        }
    }

    /// Adds the results of two entries, but not zero or either entry again: fewer tiles do as well.
    #[inline(always)]
    fn add_steps(&mut self, direction: Direction, known: usize, given: usize) {
        let (a, b) = (self.entries[given].number, self.entries[known].number);
        for (number, op) in results(a, b).into_iter().zip(operators(a, b)) {
            if number != 0 && number != a {
                let (known, op, given) = (known as u16, direction.step(op), given as u16);
                let origin = Origin::Step { known, op, given };
                self.entries.push(Entry { number, origin });
            }
        }
    }

    /// Makes the entries from `start` on the list of `part`.
    fn close(&mut self, direction: Direction, part: Part, start: usize) {
        let filed = self.filed_under(direction, part);
        self.lists[direction as usize][filed] = start as u16..self.entries.len() as u16;
        if direction == Forward || (part.len() == 2 && self.hand.len() == MOST_TILES) {
            for entry in &self.entries[start..] {
                self.buckets[entry.number as usize % BUCKETS] |= 1 << filed;
            }
        }
    }

    #[inline]
    fn filed_under(&self, direction: Direction, part: Part) -> usize {
        match direction {
            Forward => part.index(),
            Backward => self.hand.without(part).index(),
        }
    }

    #[inline]
    fn list(&self, direction: Direction, part: Part) -> Range<usize> {
        let list = &self.lists[direction as usize][self.filed_under(direction, part)];
        list.start.into()..list.end.into()
    }

    /// The expression of a value.
    fn make(&self, value: usize) -> Tree {
        match self.entries[value].origin {
            Origin::Step { known, op, given } => {
                self.make(known.into()).join(op, &self.make(given.into()))
            }
            Origin::Tile(place) => Tree::card(place.into()),
            Origin::Target => unreachable!("a value is made of tiles"),
        }
    }

    /// Extends the expression of a want to a solution.
    fn finish(&self, want: usize, tree: Tree) -> Tree {
        match self.entries[want].origin {
            Origin::Step { known, op, given } => {
                self.finish(given.into(), self.make(known.into()).join(op, &tree))
            }
            _ => tree,
        }
    }
}

/// The sum, difference, product and quotient of two positive numbers. Zero stands for no result.
#[inline(always)]
fn results(a: u64, b: u64) -> [u64; 4] {
    let (low, high) = (a.min(b), a.max(b));
    let quotient = if high % low == 0 { high / low } else { 0 };
    [high + low, high - low, high * low, quotient]
}

/// The operator of `a op b` for each of [`results`].
#[inline(always)]
fn operators(a: u64, b: u64) -> [Op; 4] {
    match a >= b {
        true => [Op::Add, Op::Sub, Op::Mul, Op::Div],
        false => [Op::Add, Op::RevSub, Op::Mul, Op::RevDiv],
    }
}

/// A bit for each part within `part`. Each tile doubles the selections.
#[inline]
fn within(part: Part) -> u64 {
    part.places()
        .fold(1, |parts, place| parts | parts << (1 << place))
}
