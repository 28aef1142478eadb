//! What a line is made of, which mark may follow which, and the text that the judge reads.

use std::ops::Range;

use make24_game::{Op, Puzzle, Rational, Rules};
use make24_solver::Extra;

/// One thing on a line. A card is named by its place in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Card(usize),
    /// A card in the part of a decimal that repeats.
    Repeating(usize),
    /// A minus is also a sign.
    Op(Op),
    Open,
    Close,
    Power,
    Root,
    Factorial,
    DoubleFactorial,
    Point,
    /// A place in an exercise that is still to be filled.
    Gap,
}

use Mark::{Card, Close, DoubleFactorial, Factorial, Gap, Open, Point, Power, Repeating, Root};

const MINUS: Mark = Mark::Op(Op::Sub);

impl Mark {
    /// The marks that a puzzle has keys for.
    pub(super) fn all(puzzle: &Puzzle) -> Vec<Self> {
        let (operators, house) = (puzzle.rules().operators(), puzzle.rules().house());
        let has_key =
            |&op: &Op| operators.contains(op) || (op == Op::Sub && house.allows(Extra::Signs));
        let extras = [
            (Power, Extra::Powers),
            (Root, Extra::Roots),
            (Factorial, Extra::Factorials),
            (DoubleFactorial, Extra::DoubleFactorials),
            (Point, Extra::Decimals),
        ];
        let operators = [Op::Add, Op::Sub, Op::Mul, Op::Div].into_iter();
        ((0..puzzle.hand().len()).map(Card))
            .chain(operators.filter(has_key).map(Self::Op))
            .chain([Open, Close])
            .chain(extras.iter().filter(|it| house.allows(it.1)).map(|it| it.0))
            .collect()
    }

    /// The name of the key that writes it.
    pub(super) fn key(self) -> String {
        match self {
            Card(card) | Repeating(card) => card.to_string(),
            Self::Op(op) => op.to_string(),
            Open => "(".into(),
            Close => ")".into(),
            Power => "^".into(),
            Root => "√".into(),
            Factorial => "!".into(),
            DoubleFactorial => "!!".into(),
            Point => ".".into(),
            Gap => "gap".into(),
        }
    }

    pub(super) fn card(self) -> Option<usize> {
        match self {
            Card(card) | Repeating(card) => Some(card),
            _ => None,
        }
    }

    /// Whether a line may stop here.
    pub(super) fn ends_operand(self) -> bool {
        self.card().is_some() || matches!(self, Close | Factorial | DoubleFactorial)
    }

    /// Whether this may come next. The parser takes more, but only where the text would not mean
    /// what was tapped: to it the cards 1 and 2 are a 12, and `.4` with `(4)` is one number.
    pub(super) fn may_follow(self, before: &[Self], hand: &[Rational], rules: Rules) -> bool {
        let is_digits = |card: usize| hand[card].is_integer() && !hand[card].is_negative();
        let number = number_at_end(before);
        let has_operand = ends_operand(before);
        let may_start = !has_operand && number.is_empty();
        let may_extend = |card| match *number {
            [.., Point] => is_digits(card),
            [Card(first)] if hand[first] == Rational::ZERO => false,
            [.., Repeating(_)] if self == Card(card) => false,
            [.., Card(last) | Repeating(last)] => {
                rules.house().allows(Extra::Joining) && is_digits(last) && is_digits(card)
            }
            _ => false,
        };
        let is_next = |card: usize| {
            let next = (before.iter().rev().find_map(|it| it.card())).map_or(0, |it| it + 1);
            !rules.house().is_in_order()
                || card == next
                || (card > next && rules.allows_any_subset())
        };
        match self {
            Card(card) => is_next(card) && (may_start || may_extend(card)),
            Repeating(card) => is_next(card) && number.contains(&Point) && may_extend(card),
            Point => {
                let is_whole = |it: &Self| it.card().is_some_and(is_digits);
                may_start || (!number.is_empty() && number.iter().all(is_whole))
            }
            MINUS if may_start => {
                let is_second = matches!(before, [rest @ .., MINUS] if !ends_operand(rest));
                rules.house().allows(Extra::Signs) && !is_second
            }
            Self::Op(op) => has_operand && rules.operators().contains(op),
            Open | Root => may_start,
            Close => has_operand && unclosed(before) > 0,
            Power | Factorial | DoubleFactorial => has_operand,
            Gap => false,
        }
    }
}

pub(super) fn ends_operand(marks: &[Mark]) -> bool {
    marks.last().is_some_and(|last| last.ends_operand())
}

/// The cards and the point of the number that the marks end with, if they do.
pub(super) fn number_at_end(marks: &[Mark]) -> &[Mark] {
    let is_other = |it: &Mark| it.card().is_none() && *it != Point;
    &marks[marks.iter().rposition(is_other).map_or(0, |at| at + 1)..]
}

pub(super) fn unclosed(marks: &[Mark]) -> usize {
    marks.iter().fold(0, |open, mark| match mark {
        Open => open + 1,
        Close => open.saturating_sub(1),
        _ => open,
    })
}

/// The marks as text, with open brackets closed, and the place of each in it.
pub(super) fn text(marks: &[Mark], cards: &[Rational]) -> (String, Vec<Range<usize>>) {
    let (mut text, mut spans) = (String::new(), Vec::new());
    let repeats = |at: usize| matches!(marks.get(at), Some(Repeating(_)));
    for (at, &mark) in marks.iter().enumerate() {
        let start = text.len();
        text += &match mark {
            // The compact bar keeps a fraction one number, whatever stands beside it.
            Card(card) => match cards[card].to_string().replace('/', "|") {
                number if cards[card].is_negative() => format!("({number})"),
                number => number,
            },
            Repeating(card) => {
                let open = if repeats(at - 1) { "" } else { "(" };
                let close = if repeats(at + 1) { "" } else { ")" };
                format!("{open}{}{close}", cards[card])
            }
            Mark::Op(op) if ends_operand(&marks[..at]) => format!(" {op} "),
            _ => mark.key(),
        };
        spans.push(start..text.len());
    }
    (text + &")".repeat(unclosed(marks)), spans)
}
