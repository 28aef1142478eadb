//! The journey: chapters that teach the techniques, and a player's stars in them.

mod chapter;
mod playing;
mod question;

pub use self::chapter::Chapter;
pub use self::playing::Stage;
pub use self::question::{Gap, Question};
use crate::{Course, Date, Round};

/// The hands of a chapter before those of its test.
const PRACTICE: usize = 7;
/// How many hands that were missed elsewhere join a chapter.
const MOST_RETURNS: usize = 2;
const MOST_STARS: u8 = 3;

/// How far a [`Player`](crate::Player) has come through the [chapters](Chapter).
///
/// A hand wins three stars without help, two with hints, and one once its solution has been shown.
/// That help counts for the rest of the day, however often the hand is begun again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journey {
    marks: [[Option<Mark>; Chapter::HANDS]; Chapter::COUNT],
    passed: [bool; Chapter::COUNT],
}

/// One hand of one chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub(crate) chapter: Chapter,
    pub(crate) place: usize,
}

/// What a player has done with a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    /// The most that it has won.
    pub(crate) stars: u8,
    /// What a win is worth on `date`, after the help that was taken.
    pub(crate) worth: u8,
    pub(crate) date: Date,
    /// Whether it was lost when it last ended.
    pub(crate) is_missed: bool,
}

impl Journey {
    /// The stars that each of a chapter's [hands](Chapter::deals) has won, from 0 to 3.
    pub fn stars(&self, chapter: Chapter) -> Vec<u8> {
        chapter.stops().map(|stop| self.won(stop)).collect()
    }

    /// Whether a chapter's test has been passed.
    pub fn is_passed(&self, chapter: Chapter) -> bool {
        self.passed[chapter.index()]
    }

    /// Whether a map should offer a chapter: the journey has reached it, or a link has led into it.
    /// Every test is on offer from the start.
    pub fn is_open(&self, chapter: Chapter) -> bool {
        self.frontier().is_none_or(|it| chapter <= it) || self.won(chapter.stop(0)) > 0
    }

    /// The chapter or test to go on with, or `None` once the last test is passed.
    pub fn next(&self) -> Option<Course> {
        let chapter = self.frontier()?;
        let has_ended = |stop| self.won(stop) > 0 || self.is_missed(stop);
        Some(match chapter.stops().take(PRACTICE).all(has_ended) {
            true => Course::Test(chapter),
            false => Course::Chapter(chapter),
        })
    }

    /// Every hand that was met, to be saved.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Stop, Mark)> {
        let stops = Chapter::all().flat_map(Chapter::stops);
        stops.filter_map(|stop| Some((stop, self.mark(stop)?)))
    }

    /// Takes a saved mark, if it makes sense.
    pub(crate) fn restore(&mut self, stop: Stop, mark: Mark) -> Option<()> {
        let is_sound = mark.stars <= MOST_STARS && (1..=MOST_STARS).contains(&mark.worth);
        is_sound.then(|| *self.mark_mut(stop, mark.date) = mark)
    }

    pub(crate) fn pass(&mut self, chapter: Chapter) {
        self.passed[chapter.index()] = true;
    }

    /// Keeps what a move has cost or won.
    fn note(&mut self, stop: Stop, round: &Round, today: Date) {
        let mark = self.mark_mut(stop, today);
        let is_lost = round.ending().is_some_and(|ending| !ending.is_win());
        let is_shown = is_lost || round.hint().is_some_and(|it| it.formula().is_some());
        let worth = if is_shown {
            1
        } else {
            MOST_STARS - u8::from(round.hints_used() > 0)
        };
        if worth < MOST_STARS {
            (mark.worth, mark.date) = (mark.worth.min(worth), mark.date.max(today));
        }
        if round.ending().is_some() {
            mark.is_missed = is_lost;
            mark.stars = mark.stars.max(if is_lost { 0 } else { mark.worth });
        }
    }

    /// The hands that are still to be won, or else those short of a star, or else all. Among them
    /// come some that were missed before.
    fn practice(&self, chapter: Chapter) -> Vec<Stop> {
        let below = |stars| {
            let own = chapter.stops().take(PRACTICE);
            Vec::from_iter(own.filter(|&stop| self.won(stop) < stars || self.is_missed(stop)))
        };
        let choices = [1, MOST_STARS, u8::MAX].map(below);
        let mut stops = choices
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        let so_far = Chapter::all()
            .take(chapter.index() + 1)
            .flat_map(Chapter::stops);
        let missed = so_far.filter(|stop| self.is_missed(*stop) && !stops.contains(stop));
        for (returned, stop) in Vec::from_iter(missed.take(MOST_RETURNS))
            .into_iter()
            .enumerate()
        {
            stops.insert(stops.len().min(3 * (returned + 1)), stop);
        }
        stops
    }

    /// The chapter after the furthest that was passed.
    fn frontier(&self) -> Option<Chapter> {
        let furthest = Chapter::all().rfind(|&it| self.is_passed(it));
        Chapter::new(furthest.map_or(0, Chapter::number) + 1)
    }

    fn won(&self, stop: Stop) -> u8 {
        self.mark(stop).map_or(0, |mark| mark.stars)
    }

    fn is_missed(&self, stop: Stop) -> bool {
        self.mark(stop).is_some_and(|mark| mark.is_missed)
    }

    fn mark(&self, stop: Stop) -> Option<Mark> {
        self.marks[stop.chapter.index()][stop.place]
    }

    fn mark_mut(&mut self, stop: Stop, date: Date) -> &mut Mark {
        self.marks[stop.chapter.index()][stop.place].get_or_insert(Mark {
            stars: 0,
            worth: MOST_STARS,
            date,
            is_missed: false,
        })
    }
}

impl Chapter {
    fn stop(self, place: usize) -> Stop {
        Stop {
            chapter: self,
            place,
        }
    }

    fn stops(self) -> impl Iterator<Item = Stop> {
        (0..Self::HANDS).map(move |place| self.stop(place))
    }

    /// Its last three hands, and between them one from each of the two chapters before.
    fn test(self) -> Vec<Stop> {
        let earlier = |back, place| Some(Self::new(self.number().checked_sub(back)?)?.stop(place));
        let own = |place| Some(self.stop(PRACTICE + place));
        let mixed = [own(0), earlier(1, 3), own(1), earlier(2, 4), own(2)];
        mixed.into_iter().flatten().collect()
    }
}
