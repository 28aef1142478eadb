//! Writes a saved game.

use std::fmt::{Formatter, Result};

use make24_expr::Step;

use crate::position::{is_plain, step_of, written};
use crate::{Card, Deal, Hint, Position, Puzzle, Round, Standing};

pub(crate) fn standing(f: &mut Formatter, it: &Standing) -> Result {
    write!(f, "standing {} {} {}", it.score, it.played, it.won)?;
    write!(f, " {} {}", it.streak, it.best_streak)?;
    writeln!(f, " {} {}", it.progress, it.hints_left)
}

pub(crate) fn round(f: &mut Formatter, round: &Round) -> Result {
    deal(f, round.deal())?;
    moves(f, round.position())?;
    writeln!(f, "hints {} {}", round.hints_used, round.next_hint.number())?;
    if let Some(shown) = round.hint() {
        hint(f, shown)?;
    }
    if let Some(idea) = round.idea() {
        let [left, right] = idea.is_card;
        write!(
            f,
            "idea {} {} {left} {right}",
            idea.technique(),
            idea.target
        )?;
        step(f, &idea.step)?;
        writeln!(f)?;
    }
    if let Some(ending) = round.ending() {
        writeln!(f, "ending {}", ending.code())?;
    }
    if let Some(answer) = &round.answer {
        writeln!(f, "answer {answer}")?;
    }
    (round.found.iter()).try_for_each(|it| writeln!(f, "found {it}"))?;
    let time = round.elapsed();
    writeln!(f, "elapsed {} {}", time.as_secs(), time.subsec_nanos())
}

fn moves(f: &mut Formatter, position: &Position) -> Result {
    for step in position.table().taken() {
        let slots = Vec::from_iter(step.slots().iter().map(usize::to_string));
        match is_plain(step) {
            true => writeln!(f, "step {} {} {}", slots[0], step_of(step).op(), slots[1]),
            false => writeln!(f, "step {} = {}", slots.join(","), written(step)),
        }?;
    }
    Ok(())
}

fn deal(f: &mut Formatter, deal: &Deal) -> Result {
    hand(f, deal.cards(), deal.puzzle())?;
    writeln!(f, "dots {}", deal.dots().count())?;
    (deal.technique.iter()).try_for_each(|it| writeln!(f, "technique {it}"))?;
    let solution = deal.formula();
    solution.map_or(Ok(()), |solution| writeln!(f, "solution {solution}"))
}

pub(super) fn hand(f: &mut Formatter, cards: &[Card], puzzle: &Puzzle) -> Result {
    write!(f, "cards")?;
    for card in cards {
        match card.suit().zip(card.rank()) {
            Some((suit, rank)) if card.is_court_as_ten() => write!(f, " {}:{rank}=10", suit.code()),
            Some((suit, rank)) => write!(f, " {}:{rank}", suit.code()),
            None => write!(f, " {card}"),
        }?;
    }
    write!(f, "\ntarget {}\nrules", puzzle.target())?;
    let rules = puzzle.rules();
    for op in rules.operators().iter() {
        write!(f, " {op}")?;
    }
    let allowances = [
        (rules.allows_fractions(), " fractions"),
        (rules.allows_negatives(), " negatives"),
        (rules.allows_any_subset(), " any_subset"),
    ];
    for (_, word) in allowances.into_iter().filter(|&(allowed, _)| allowed) {
        f.write_str(word)?;
    }
    for extra in rules.house().extras() {
        write!(f, " {extra}")?;
    }
    if rules.house().is_in_order() {
        f.write_str(" in_order")?;
    }
    writeln!(f)
}

fn hint(f: &mut Formatter, hint: &Hint) -> Result {
    write!(f, "hint {}", hint.code())?;
    match hint {
        Hint::Solvable { needs_fraction } => write!(f, " {needs_fraction}")?,
        Hint::LastStep(it) | Hint::FirstStep(it) => step(f, it)?,
        Hint::Solution { steps, expression } => {
            steps.iter().try_for_each(|it| step(f, it))?;
            write!(f, " = {expression}")?;
        }
        Hint::DeadEnd { undos, .. } => write!(f, " {undos}")?,
        Hint::Unsolvable | Hint::Solved => {}
        Hint::House(hint) => {
            writeln!(f, " after {}", hint.from)?;
            return moves(f, &hint.end);
        }
    }
    writeln!(f)
}

fn step(f: &mut Formatter, step: &Step) -> Result {
    write!(f, " {} {} {}", step.left(), step.op(), step.right())
}
