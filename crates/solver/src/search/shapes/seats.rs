//! Which number sits where in each lane, and which lanes only repeat others.

use make24_expr::Op;

use super::lanes::LANES;
use crate::operators::is_additive;
use crate::part::Part;
use crate::search::undone;

/// The target's number; the cards have 0 to 3, in ascending order.
pub(super) const T: usize = 4;

/// `[single, a, b, c, d]` for each lane. Chains come first, as they need fewer brackets. The
/// sixteenth lane only fills the vector.
#[rustfmt::skip]
pub(super) const SEATS: [[usize; 5]; LANES] = [
    [2, 0, 1, T, 3], [3, 0, 1, T, 2], [1, 0, 2, T, 3], [3, 0, 2, T, 1],
    [1, 0, 3, T, 2], [2, 0, 3, T, 1], [0, 1, 2, T, 3], [3, 1, 2, T, 0],
    [0, 1, 3, T, 2], [2, 1, 3, T, 0], [0, 2, 3, T, 1], [1, 2, 3, T, 0],
    [T, 0, 1, 2, 3], [T, 0, 2, 1, 3], [T, 0, 3, 1, 2],
    [T, 0, 1, 2, 3],
];

/// For each seat: which bytes of the four cards fill its lanes, and a one where the target sits.
pub(super) static SHUFFLES: [([u8; 4 * LANES], [u32; LANES]); 5] = {
    let (mut shuffles, mut index) = ([([0; 4 * LANES], [0; LANES]); 5], 0);
    while index < 5 * 4 * LANES {
        let (seat, byte) = (index % 5, index / 5);
        let number = SEATS[byte / 4][seat];
        shuffles[seat].0[byte] = (number % 4 * 4 + byte % 4) as u8;
        shuffles[seat].1[byte / 4] = (number == T) as u32;
        index += 1;
    }
    shuffles
};

/// The lanes that differ for this hand: those that use equal cards in the order they come.
#[inline(always)]
pub(super) fn distinct_lanes(hand: Part) -> u32 {
    let repeats = |card| {
        if hand.repeats_at(card) {
            OUT_OF_TURN[card]
        } else {
            0
        }
    };
    0x7fff & !(repeats(1) | repeats(2) | repeats(3))
}

/// For each card, the lanes that use it before the card that comes before it.
const OUT_OF_TURN: [u32; 4] = {
    let (mut lanes, mut lane) = ([0; 4], 0);
    while lane < LANES {
        let [single, a, b, c, d] = SEATS[lane];
        let mut turn = [0; 5];
        (turn[a], turn[b], turn[single], turn[c], turn[d]) = (0, 0, 1, 2, 2);
        let mut card = 1;
        while card < 4 {
            lanes[card] |= ((turn[card] < turn[card - 1]) as u32) << lane;
            card += 1;
        }
        lane += 1;
    }
    lanes
};

/// A choice of lanes for each `[inner][outer][right]` operator.
pub(super) type LaneChoices = [[[u16; 6]; 6]; 6];

pub(super) static ANY: LaneChoices = [[[u16::MAX; 6]; 6]; 6];

/// The expressions in which each chain is written the standard way: without brackets, its `+` or
/// `*` before its `-` or `/`, and each of those with single cards last and in order. Every other
/// expression regroups one of these.
pub(super) static STANDARD: LaneChoices = {
    let (mut choices, mut index) = ([[[0; 6]; 6]; 6], 0);
    while index < 6 * 6 * 6 * LANES {
        let (lane, ops) = (index % LANES, index / LANES);
        let (inner, outer, right) = (ops / 36, ops / 6 % 6, ops % 6);
        let ops = [Op::ALL[inner], Op::ALL[outer], Op::ALL[right]];
        choices[inner][outer][right] |= (is_standard(SEATS[lane], ops) as u16) << lane;
        index += 1;
    }
    choices
};

const fn is_standard([single, a, b, c, d]: [usize; 5], [inner, outer, right]: [Op; 3]) -> bool {
    let pair = Chain::card(a).then(inner, Chain::card(b));
    let whole = match single {
        T => pair.then(undone(outer), Chain::card(c).then(right, Chain::card(d))),
        _ => Chain::card(d).then(undone(right), Chain::card(single).then(outer, pair)),
    };
    whole.is_standard
}

/// How an operand ends.
#[derive(Clone, Copy)]
struct Chain {
    op: Option<Op>,
    /// One more than the last card if that stands alone, and otherwise zero.
    last: usize,
    is_standard: bool,
}

impl Chain {
    const fn card(place: usize) -> Self {
        Self {
            op: None,
            last: place + 1,
            is_standard: true,
        }
    }

    /// Where this comes among the operands of a chain: single cards last, and in order.
    const fn rank(self) -> usize {
        if self.op.is_none() { self.last } else { 0 }
    }

    const fn continues(self, op: Op) -> bool {
        matches!(self.op, Some(own) if is_additive(own) == is_additive(op))
    }

    const fn then(self, op: Op, other: Self) -> Self {
        let leads = !self.continues(op) && (other.continues(op) || other.rank() < self.rank());
        let is_swapped = match op {
            Op::Add | Op::Mul => leads,
            _ => op as u8 != op.unreversed() as u8,
        };
        let (left, right) = if is_swapped {
            (other, self)
        } else {
            (self, other)
        };
        let op = op.unreversed();
        let is_late = match (left.op, op) {
            (Some(Op::Sub), Op::Add) | (Some(Op::Div), Op::Mul) => true,
            (Some(before), _) => before as u8 == op as u8 && left.last > right.rank(),
            (None, _) => false,
        };
        Self {
            op: Some(op),
            last: right.rank(),
            is_standard: left.is_standard && right.is_standard && !is_late && !right.continues(op),
        }
    }
}
