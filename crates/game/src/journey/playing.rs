//! The journey on a player's table.

use super::{Chapter, Journey, MOST_STARS, Question, Stop};
use crate::{Course, Date, HintLevel, Player, Round, Run};

/// The chapter or test that is on the table, and its latest hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The chapter.
    pub chapter: Chapter,
    /// That of the hand: an earlier one, if it was missed there or is part of a test's mix.
    pub origin: Chapter,
    /// In its test, how many hands must be won without a hint.
    pub pass_mark: Option<usize>,
    /// Whether this is a test that has ended and was passed.
    pub is_passed: bool,
    /// The stars that a win is worth now, or was.
    pub stars: u8,
    /// Whether the hand in play was missed before, and has come back.
    pub is_back: bool,
    /// What to ask, if this is the guided hand.
    pub question: Option<Question>,
    /// What follows once the course is over: `None` at the end of the journey.
    pub onward: Option<Course>,
}

impl Player {
    /// The stars and the tests passed.
    pub fn journey(&self) -> &Journey {
        &self.journey
    }

    /// `None` unless a [`Course::Chapter`] or a [`Course::Test`] is on the table.
    pub fn stage(&self) -> Option<Stage> {
        let run = self.run()?;
        let (chapter, stop) = (run.mode.course().chapter()?, run.stop()?);
        let is_guided = stop == chapter.stop(0);
        Some(Stage {
            chapter,
            origin: stop.chapter,
            pass_mark: run.pass_mark(),
            is_passed: run.is_passed(),
            stars: self
                .journey
                .mark(stop)
                .map_or(MOST_STARS, |mark| mark.worth),
            is_back: run.in_play().is_some() && self.journey.is_missed(stop),
            question: is_guided.then(|| chapter.question()).flatten(),
            onward: self.journey.after(run.mode.course()),
        })
    }
}

impl Journey {
    /// Gives a new run of the journey its hands.
    pub(crate) fn plan(&self, run: &mut Run) {
        run.stops = match *run.mode.course() {
            Course::Chapter(chapter) => self.practice(chapter),
            Course::Test(chapter) => chapter.test(),
            _ => Vec::new(),
        };
        run.length = Some(run.stops.len());
    }

    /// Begins a run's next hand, which on a new day is worth every star again.
    pub(crate) fn deal(&mut self, run: &mut Run, today: Date) {
        let stop = run.stops[run.laps.len()];
        let mark = self.mark_mut(stop, today);
        if mark.date < today {
            (mark.worth, mark.date) = (MOST_STARS, today);
        }
        let mut round = Round::new(stop.chapter.deals()[stop.place].clone());
        round.is_practice = true;
        // Where every hand needs a fraction, saying so is no hint.
        round.next_hint = HintLevel::LastStep;
        run.begin(round, false);
    }

    /// Takes on the round after a move in a run of the journey.
    pub(crate) fn adopt(&mut self, run: &mut Run, round: Round, today: Date) {
        let Some(stop) = run.stop() else { return };
        self.note(stop, &round, today);
        run.adopt(round);
        // A miss comes back once in the same sitting, if other hands can come between.
        let is_first_try = run.stops.iter().filter(|&&it| it == stop).count() == 1;
        let is_miss = run.in_play().is_none() && self.is_missed(stop);
        if is_miss && is_first_try && !run.is_over() && run.pass_mark().is_none() {
            run.stops.push(stop);
            run.length = Some(run.stops.len());
        }
        if let Some(chapter) = run.mode.course().chapter().filter(|_| run.is_passed()) {
            self.pass(chapter);
        }
    }

    /// What follows a course of the journey.
    fn after(&self, course: &Course) -> Option<Course> {
        match *course {
            Course::Chapter(chapter) if !self.is_passed(chapter) => Some(Course::Test(chapter)),
            _ => self.next(),
        }
    }
}

impl Run {
    /// The hand of the latest round.
    fn stop(&self) -> Option<Stop> {
        let at = self.laps.len() + usize::from(self.in_play().is_some());
        self.stops.get(at.checked_sub(1)?).copied()
    }

    /// A test allows one slip.
    fn pass_mark(&self) -> Option<usize> {
        matches!(self.mode.course(), Course::Test(_)).then(|| self.stops.len() - 1)
    }

    fn is_passed(&self) -> bool {
        let unaided = self.laps.iter().filter(|lap| lap.won && lap.hints == 0);
        self.is_over() && self.pass_mark().is_some_and(|mark| unaided.count() >= mark)
    }
}
