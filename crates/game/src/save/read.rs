//! Reads a saved game, trusting none of it. `None` always means that the text is damaged.

use std::iter::Peekable;
use std::str::{FromStr, Lines};
use std::time::Duration;

use make24_expr::{Formula, Op, Step};
use make24_rational::Rational;
use make24_solver::{Extra, Hand, HouseRules, Puzzle, Rules};

use super::RestoreError;
use crate::standing::{MAX_HINTS, MAX_PROGRESS};
use crate::{Card, Deal, Ending, Hint, HintLevel, Idea, Position, Round, Standing, check};

pub(crate) struct Reader<'a> {
    lines: Peekable<Lines<'a>>,
    /// The number of the line last taken.
    line: usize,
}

impl<'a> Reader<'a> {
    /// Reads a whole text: its signature and version, its body, and its end.
    pub(crate) fn read<T>(
        text: &'a str,
        signature: &str,
        version: u32,
        body: fn(&mut Self) -> Option<T>,
    ) -> Result<T, RestoreError> {
        let mut reader = Self {
            lines: text.lines().peekable(),
            line: 0,
        };
        let read = match reader.numbers::<u32, 1>(signature) {
            Some([found]) if found == version => body(&mut reader).filter(|_| reader.is_at_end()),
            Some([found]) if found > version => return Err(RestoreError::Newer),
            _ => None,
        };
        read.ok_or(RestoreError::Damaged { line: reader.line })
    }

    fn is_at_end(&mut self) -> bool {
        self.required("end") == Some("") && self.lines.all(|it| it.trim().is_empty())
    }

    pub(crate) fn standing(&mut self) -> Option<Standing> {
        let [score, counts @ ..] = self.numbers::<u64, 7>("standing")?;
        let [played, won, streak, best_streak, progress, hints_left] = counts.map(u32::try_from);
        let it = Standing {
            score,
            played: played.ok()?,
            won: won.ok()?,
            streak: streak.ok()?,
            best_streak: best_streak.ok()?,
            progress: progress.ok()?,
            hints_left: hints_left.ok()?,
        };
        ensure([it.streak, it.best_streak, it.won, it.played].is_sorted())?;
        (it.progress <= MAX_PROGRESS && it.hints_left <= MAX_HINTS).then_some(it)
    }

    pub(crate) fn round(&mut self) -> Option<Round> {
        let mut round = Round::new(self.deal()?);
        round.position = self.moves(round.deal.puzzle())?;
        let [used, level] = self.numbers::<u32, 2>("hints")?;
        round.hints_used = used;
        round.next_hint = HintLevel::new(level.try_into().ok()?)?;
        if let Some(text) = self.optional("hint") {
            round.hint = Some(match text.split_once(" after ") {
                Some((code, from)) => {
                    Hint::along(code, self.moves(round.deal.puzzle())?, from.parse().ok()?)
                }
                None => hint(&round.position, text),
            }?);
        }
        if let Some(text) = self.optional("idea") {
            let [technique, target, left, right, rest @ ..] = words::<7>(text)?;
            round.idea = Some(Idea {
                technique: technique.parse().ok()?,
                step: step(&rest)?,
                is_card: [left.parse().ok()?, right.parse().ok()?],
                target: target.parse().ok()?,
            });
        }
        if let Some(code) = self.optional("ending") {
            round.ending = Some(code.parse().ok()?);
        }
        if round.ending == Some(Ending::Solved) {
            round.answer = Some(solution(round.deal.puzzle(), self.required("answer")?)?);
        }
        while let Some(text) = self.optional("found") {
            round.found.push(solution(round.deal.puzzle(), text)?);
        }
        let [seconds, nanos] = self.numbers("elapsed")?;
        round.elapsed = Duration::from_secs(seconds).checked_add(Duration::from_nanos(nanos))?;
        Some(round)
    }

    fn moves(&mut self, puzzle: &Puzzle) -> Option<Position> {
        let mut position = Position::new(puzzle.clone());
        while let Some(text) = self.optional("step") {
            position = if let Some((slots, text)) = text.split_once(" = ") {
                let slots: Result<Vec<_>, _> = slots.split(',').map(str::parse).collect();
                Position(position.table().after_written(&slots.ok()?, text).ok()?)
            } else {
                let [left, op, right] = words(text)?;
                let (left, right) = (left.parse().ok()?, right.parse().ok()?);
                position.combine(left, operator(op)?, right).ok()?
            };
        }
        Some(position)
    }

    pub(super) fn hand(&mut self) -> Option<(Vec<Card>, Puzzle)> {
        let cards = self.required("cards")?.split(' ').map(card);
        let cards: Vec<Card> = cards.collect::<Option<_>>()?;
        let hand = Hand::new(cards.iter().map(Card::value)).ok()?;
        let [target] = self.numbers::<Rational, 1>("target")?;
        let puzzle = Puzzle::new(hand, target).with_rules(rules(self.required("rules")?)?);
        Some((cards, puzzle))
    }

    fn deal(&mut self) -> Option<Deal> {
        let (cards, puzzle) = self.hand()?;
        let dots = self.required("dots")?.parse().ok()?;
        let technique = self
            .optional("technique")
            .map(str::parse)
            .transpose()
            .ok()?;
        let solution = match self.optional("solution") {
            Some(text) => Some(solution(&puzzle, text)?),
            None => None,
        };
        Some(Deal {
            puzzle,
            cards,
            dots,
            solution,
            technique,
        })
    }

    /// The rest of the next line, if it starts with `word`.
    pub(crate) fn optional(&mut self, word: &str) -> Option<&'a str> {
        let line = self.lines.next_if(|line| first_word(line).0 == word)?;
        self.line += 1;
        Some(first_word(line).1)
    }

    pub(super) fn required(&mut self, word: &str) -> Option<&'a str> {
        self.line += 1;
        let (first, rest) = first_word(self.lines.next()?);
        (first == word).then_some(rest)
    }

    pub(super) fn numbers<T: FromStr, const N: usize>(&mut self, word: &str) -> Option<[T; N]> {
        let numbers = self.required(word)?.split(' ').map(|it| it.parse().ok());
        numbers.collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}

fn card(text: &str) -> Option<Card> {
    let Some((suit, rank)) = text.split_once(':') else {
        let tile = Card::tile(text.parse::<Rational>().ok()?);
        return Some(if text.contains('.') {
            tile.into_decimal()
        } else {
            tile
        });
    };
    let suit = suit.parse().ok()?;
    let as_ten = rank.strip_suffix("=10");
    Card::playing(as_ten.unwrap_or(rank).parse().ok()?, suit, as_ten.is_some())
}

fn rules(text: &str) -> Option<Rules> {
    let mut words: Vec<_> = text.split_whitespace().collect();
    let mut house =
        HouseRules::default().with_in_order(words.pop_if(|it| *it == "in_order").is_some());
    while let Some(extra) = words.last().and_then(|it| it.parse::<Extra>().ok()) {
        house = house.with(extra);
        words.pop();
    }
    let mut has = |word| words.pop_if(|last| *last == word).is_some();
    let rules = Rules::default()
        .with_house(house)
        .with_any_subset(has("any_subset"))
        .with_negatives(has("negatives"))
        .with_fractions(has("fractions"));
    Some(rules.with_operators(words.into_iter().map(operator).collect::<Option<_>>()?))
}

fn hint(position: &Position, text: &str) -> Option<Hint> {
    let (code, values) = first_word(text);
    Some(match code {
        "solvable" => Hint::Solvable {
            needs_fraction: values.parse().ok()?,
        },
        "last_step" => Hint::LastStep(step(&words::<3>(values)?)?),
        "first_step" => Hint::FirstStep(step(&words::<3>(values)?)?),
        "solution" => {
            let (steps, expression) = values.split_once(" = ")?;
            let steps: Vec<_> = steps.split(' ').collect();
            Hint::Solution {
                steps: steps.chunks(3).map(step).collect::<Option<_>>()?,
                expression: solution(position.puzzle(), expression)?.to_expr()?,
            }
        }
        "dead_end" => {
            let undos: usize = values.parse().ok()?;
            let from = position.table().taken().len().checked_sub(undos)?;
            Hint::along(code, position.clone(), from)?
        }
        "unsolvable" => Hint::Unsolvable,
        "solved" => Hint::Solved,
        _ => return None,
    })
}

fn solution(puzzle: &Puzzle, text: &str) -> Option<Formula> {
    let verdict = check(puzzle, text);
    match verdict.is_correct() {
        true => verdict.formula().cloned(),
        // A root with an index is written as a power, which has a 1 that is no card.
        false if puzzle.rules().house().allows(Extra::Roots) => text.parse().ok(),
        false => None,
    }
}

fn step(words: &[&str]) -> Option<Step> {
    let [left, op, right] = words else {
        return None;
    };
    Step::new(left.parse().ok()?, operator(op)?, right.parse().ok()?).ok()
}

fn operator(symbol: &str) -> Option<Op> {
    Op::BASIC
        .into_iter()
        .find(|op| symbol.parse() == Ok(op.symbol()))
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

pub(super) fn words<const N: usize>(text: &str) -> Option<[&str; N]> {
    text.split(' ').collect::<Vec<_>>().try_into().ok()
}

pub(crate) fn ensure(holds: bool) -> Option<()> {
    holds.then_some(())
}
