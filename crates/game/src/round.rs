//! One hand, from the deal to its end.

mod ending;
mod hints;
mod hunt;
mod scoring;

use std::time::Duration;

use make24_check::Checker;
use make24_expr::{Expr, Formula};
use make24_solver::{Rational, Solver, parse_card};

pub use self::ending::Ending;
pub(crate) use self::scoring::Scoring;
use crate::{Card, Class, Deal, Hint, HintLevel, Idea, Move, MoveError, Position};

/// One hand in play. A move gives a new round and leaves the old one as it was.
///
/// A round alone allows any number of hints; a [`Player`](crate::Player) adds the allowance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) deal: Deal,
    pub(crate) position: Position,
    pub(crate) hint: Option<Hint>,
    pub(crate) idea: Option<Idea>,
    pub(crate) hints_used: u32,
    pub(crate) next_hint: HintLevel,
    pub(crate) ending: Option<Ending>,
    pub(crate) answer: Option<Formula>,
    pub(crate) found: Vec<Formula>,
    pub(crate) elapsed: Duration,
    pub(crate) limit: Option<Duration>,
    pub(crate) scoring: Scoring,
    pub(crate) nearest: Option<Expr>,
    pub(crate) is_practice: bool,
}

impl Round {
    /// A round in which nothing has happened yet.
    pub fn new(deal: Deal) -> Self {
        Self {
            position: Position::new(deal.puzzle().clone()),
            deal,
            hint: None,
            idea: None,
            hints_used: 0,
            next_hint: HintLevel::Outlook,
            ending: None,
            answer: None,
            found: Vec::new(),
            elapsed: Duration::ZERO,
            limit: None,
            scoring: Scoring::Exact,
            nearest: None,
            is_practice: false,
        }
    }

    /// The round after a move, made when `elapsed` had passed since the round began. Any move
    /// that comes too late for the round's [limit](Self::limit) only ends it.
    ///
    /// # Errors
    ///
    /// The move is refused, as a wrong answer is. The round goes on as it was.
    pub fn play(
        &self,
        solver: &Solver,
        action: &Move,
        elapsed: Duration,
    ) -> Result<Self, MoveError> {
        match (self.ending, action) {
            (Some(Ending::Solved), Move::Find(text)) => return self.find(text),
            (Some(_), _) => return Err(MoveError::RoundOver),
            (None, _) => {}
        }
        let mut next = self.clone();
        if let Some(limit) = self.limit.filter(|&limit| elapsed >= limit) {
            next.elapsed = limit;
            next.stop(Ending::TimeUp);
            return Ok(next);
        }
        next.elapsed = elapsed;
        match action {
            &Move::Combine { left, op, right } => {
                next.move_to(self.position.combine(left, op, right)?);
            }
            Move::Apply(extra, slots) => next.move_to(self.position.apply(*extra, slots)?),
            Move::Submit(text) | Move::Find(text) => next.win_with(self.judge(text)?),
            Move::Enter(text) => next.enter(text)?,
            Move::Undo => next.move_to(self.position.undo().ok_or(MoveError::NothingToUndo)?),
            Move::NoSolution if self.deal.is_unsolvable() => next.ending = Some(Ending::RightCall),
            Move::NoSolution if self.deal.formula().is_none() => return Err(MoveError::NoProof),
            Move::NoSolution => next.ending = Some(Ending::WrongCall),
            Move::Hint => next.take_hint(solver)?,
            Move::GiveUp => next.stop(Ending::GaveUp),
            Move::Wait => {}
        }
        if next.position != self.position {
            next.review_hint(solver)?;
        }
        Ok(next)
    }

    /// What was dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// What is on the table. One wrong number there does not end the round: the player can undo.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// `None` while the round is in play.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The player's [formula](Self::formula), if it has the four operators alone.
    pub fn answer(&self) -> Option<&Expr> {
        let settled = self
            .nearest()
            .filter(|_| self.ending == Some(Ending::Close));
        self.answer.as_ref().map_or(settled, Formula::as_expr)
    }

    /// The player's solution, once there is one, or what they came [close](Ending::Close) with.
    pub fn formula(&self) -> Option<Formula> {
        self.answer
            .clone()
            .or_else(|| self.answer().map(Into::into))
    }

    /// The time from the deal to the latest move.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The time from the deal at which the round ends, if it has a clock that runs out.
    pub fn limit(&self) -> Option<Duration> {
        self.limit
    }

    /// Whether the [player](crate::Player) has finished this hand before, so that it scores nothing.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    fn move_to(&mut self, position: Position) {
        if let Some(solution) = position.formula() {
            self.win_with(solution.clone());
        }
        self.note_nearest(&position);
        self.position = position;
    }

    /// Ends the round without the target.
    fn stop(&mut self, otherwise: Ending) {
        self.ending = Some(self.nearest().map_or(otherwise, |_| Ending::Close));
    }

    fn win_with(&mut self, answer: Formula) {
        self.answer = Some(answer);
        self.ending = Some(Ending::Solved);
    }

    /// A whole answer over the cards as dealt, if it is right.
    fn judge(&self, text: &str) -> Result<Formula, MoveError> {
        let letters = |word: &str| self.value_of(word);
        let verdict = (Checker::new(self.deal.puzzle()).with_letters(&letters)).answer(text);
        match verdict.mistake() {
            Some(mistake) => Err(MoveError::Mistake(mistake.clone())),
            None => Ok(verdict.formula().expect("it is correct").clone()),
        }
    }

    fn enter(&mut self, text: &str) -> Result<(), MoveError> {
        let Err(as_answer) = self.judge(text).map(|answer| self.win_with(answer)) else {
            return Ok(());
        };
        let letters = |word: &str| self.value_of(word);
        let checker = &Checker::new(self.deal.puzzle()).with_letters(&letters);
        let has_wrong_result =
            matches!(&as_answer, MoveError::Mistake(it) if it.class() == Class::Result);
        // Where coming close scores, a whole answer counts whatever is on the table.
        let afresh = |mistake| match self.scoring {
            Scoring::Near => (Position::new(self.deal.puzzle().clone()))
                .after_checked(checker, text)
                .map_err(|_| mistake),
            Scoring::Exact => Err(mistake),
        };
        let next = match self.position.after_checked(checker, text).or_else(afresh) {
            Err(_) if has_wrong_result => return Err(as_answer),
            next => next?,
        };
        // Text that takes no step, or the last one in vain, is a wrong answer and not a move.
        // An extra can still change the one number that is left, so that is not in vain.
        let may_go_on = !self.deal.puzzle().rules().house().is_finite();
        let is_in_vain = next.piles().len() == 1 && self.scoring == Scoring::Exact && !may_go_on;
        if next.formula().is_none() && (is_in_vain || next == self.position) {
            let table = self.position.remaining();
            let verdict = Checker::new(&table).with_letters(&letters).answer(text);
            let on_table = verdict.mistake().filter(|_| !has_wrong_result);
            return Err(on_table.cloned().map_or(as_answer, MoveError::Mistake));
        }
        self.move_to(next);
        Ok(())
    }

    /// What a letter stands for: a court card that was dealt may count 10.
    fn value_of(&self, letter: &str) -> Option<Rational> {
        let rank = parse_card(letter).ok()?;
        let has_rank = |card: &&Card| card.rank().is_some_and(|it| rank == it.into());
        let dealt = self.deal.cards().iter().find(has_rank);
        Some(dealt.map_or(rank, |card| card.value().clone()))
    }
}
