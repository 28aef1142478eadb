//! What each exercise leaves out of a true line, and every way to put something back.

use make24_solver::{Rational, Rules};

use super::MOST_NUMBERS;
use super::token::{Part, Token, value};
use crate::dealer::random::Random;

/// A line and its answers, or `None` if it would not be worth doing.
type Posed = Option<(Vec<Token>, Vec<Vec<Token>>)>;

pub(super) fn operators(
    whole: &[Token],
    rules: Rules,
    is_right: &dyn Fn(&[Token]) -> bool,
) -> Posed {
    let (mut line, mut fillings) = (whole.to_vec(), vec![whole.to_vec()]);
    for at in (0..whole.len()).filter(|&at| matches!(whole[at], Token::Op(_))) {
        line[at] = Token::Blank;
        let mut longer = Vec::new();
        for filling in &fillings {
            let operators = rules.operators().iter();
            longer.extend(operators.map(|op| with(filling, at, Token::Op(op))));
        }
        fillings = longer;
    }
    let count = fillings.len();
    fillings.retain(|filling| is_right(filling));
    (fillings.len() < count).then_some((line, fillings))
}

pub(super) fn brackets(
    whole: &[Token],
    target: &Rational,
    is_right: &dyn Fn(&[Token]) -> bool,
) -> Posed {
    let line = Vec::from_iter(whole.iter().filter(|it| !it.is_bracket()).cloned());
    if value(&line).as_ref() == Some(target) {
        return None;
    }
    let mut answers = Vec::new();
    for (tidy, in_order) in groupings(&line) {
        // Where steps must stay above zero, `(−5) + (2 + 9)` needs its brackets after all.
        let mut spellings = [tidy.tokens, in_order.tokens].into_iter();
        let answer = spellings.find(|it| is_right(it));
        answers.extend(answer.filter(|it| !answers.contains(it)));
    }
    Some((line, answers))
}

/// Every order in which to take the steps of a line that has no brackets: without needless
/// brackets, and with all that keep that order.
fn groupings(line: &[Token]) -> Vec<(Part, Part)> {
    if let [Token::Number(card)] = line {
        return vec![(Part::card(card), Part::card(card))];
    }
    let mut all = Vec::new();
    for (at, token) in line.iter().enumerate() {
        let &Token::Op(op) = token else { continue };
        let rights = groupings(&line[at + 1..]);
        for left in groupings(&line[..at]) {
            let both =
                |it: &(Part, Part)| (left.0.joined(op, &it.0), left.1.joined_in_order(op, &it.1));
            all.extend(rights.iter().map(both));
        }
    }
    all
}

/// A card stands once in its line, so either no other number makes the target in its place, or
/// every number does that divides nothing by zero. Each step rules out one number at most.
pub(super) fn missing_card(whole: &[Token], target: &Rational, random: &mut Random) -> Posed {
    let places = whole.iter().enumerate();
    let mut cards = Vec::from_iter(places.filter_map(|(at, it)| Some((at, it.number()?))));
    cards.retain(|&(at, card)| {
        let other = |more: i64| with(whole, at, Token::Number(card + &Rational::from(more)));
        (1..=MOST_NUMBERS as i64).all(|more| value(&other(more)).as_ref() != Some(target))
    });
    let &(at, _) = cards.get(random.below(cards.len()))?;
    Some((with(whole, at, Token::Blank), vec![whole.to_vec()]))
}

fn with(line: &[Token], at: usize, token: Token) -> Vec<Token> {
    let mut line = line.to_vec();
    line[at] = token;
    line
}
