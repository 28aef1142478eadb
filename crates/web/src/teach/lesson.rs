//! Where a class has got to. Like a slide show, it is a place in a list, so every step can be undone.

mod resume;

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::resume::teach_resume;
use crate::to_json;

const VERSION: u32 = 1;

/// The lesson after a move that is made at `now`, in milliseconds since 1970, and what it then shows.
///
/// # Errors
///
/// `lesson` did not come from this module, or `action` is not the JSON of a move.
#[wasm_bindgen]
pub fn teach_play(lesson: &str, action: &str, now: f64) -> Result<String, String> {
    let mut lesson: Lesson = serde_json::from_str(lesson).map_err(|error| error.to_string())?;
    let action = serde_json::from_str(action).map_err(|error| error.to_string())?;
    lesson.wait_until(now as u64);
    lesson.play(action);
    Ok(to_json(&lesson.scene()))
}

/// Its JSON is what a tab keeps, so later releases must read version 1.
#[derive(Serialize, Deserialize)]
pub(super) struct Lesson {
    version: u32,
    /// The milliseconds for each hand; 0 for no countdown.
    limit: u64,
    teams: Vec<Team>,
    slides: Vec<Slide>,
    /// 0 is the code to scan, 1 the first hand, and the place after the last hand has the scores.
    place: usize,
    /// How many hints, steps and solutions of that hand are on show.
    shown: usize,
    panel: Option<Panel>,
    /// The time of the last move.
    at: u64,
}

#[derive(Serialize, Deserialize)]
struct Team {
    name: String,
    /// Its points other than the hands' own.
    extra: usize,
}

/// One hand, which keeps its countdown and its point while the class is elsewhere.
#[derive(Serialize, Deserialize)]
pub(super) struct Slide {
    puzzle: String,
    hints: usize,
    /// The hints and all that follows them.
    reveals: usize,
    left: u64,
    paused: bool,
    /// The team that has this hand's point.
    winner: Option<usize>,
}

/// What lies over the hand, and holds the countdown.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Panel {
    Answer,
    Code,
    Help,
    /// The question whether to leave.
    Leave,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum LessonMove {
    Wait,
    Forward,
    Back,
    Skip,
    Pause,
    Restart,
    /// A clicker's third key: it pauses, or once the steps show, passes the hand's point on.
    Blank,
    /// Stops the countdown, after a right answer or on leaving.
    Hold,
    Toggle(Panel),
    Close,
    Give(usize),
    Take(usize),
}

#[derive(Serialize, Tsify)]
struct Scene {
    /// For the next move.
    lesson: String,
    place: usize,
    shown: usize,
    panel: Option<Panel>,
    clock: Countdown,
    left: u64,
    teams: Vec<String>,
    scores: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Countdown {
    None,
    Running,
    Paused,
    Up,
    /// The hints are over, and with them the time to think.
    Over,
}

impl Slide {
    pub(super) fn new(puzzle: String, hints: usize, reveals: usize) -> Self {
        Self {
            puzzle,
            hints,
            reveals,
            left: 0,
            paused: false,
            winner: None,
        }
    }
}

impl Lesson {
    pub(super) fn new(mut slides: Vec<Slide>, teams: Vec<String>, seconds: usize) -> Self {
        let limit = seconds as u64 * 1000;
        for slide in &mut slides {
            slide.left = limit;
        }
        Self {
            version: VERSION,
            limit,
            teams: Vec::from_iter(teams.into_iter().map(|name| Team { name, extra: 0 })),
            slides,
            place: 0,
            shown: 0,
            panel: None,
            at: 0,
        }
    }

    fn wait_until(&mut self, now: u64) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.at, now));
        if self.countdown() == Countdown::Running {
            self.change_slide(|slide| slide.left = slide.left.saturating_sub(passed));
        }
    }

    fn play(&mut self, action: LessonMove) {
        use LessonMove as Move;
        let (limit, is_finished) = (self.limit, self.place > self.slides.len());
        match action {
            Move::Wait => {}
            Move::Hold => self.change_slide(|slide| slide.paused = true),
            Move::Close => self.panel = None,
            Move::Forward | Move::Back | Move::Skip if self.panel.is_some() => self.panel = None,
            // Whatever was being typed when the question came up must do no more.
            _ if self.panel == Some(Panel::Leave) => {}
            Move::Forward if self.shown < self.reveals() => self.shown += 1,
            Move::Forward | Move::Skip | Move::Give(_) | Move::Take(_) if is_finished => {}
            Move::Forward | Move::Skip => (self.place, self.shown) = (self.place + 1, 0),
            Move::Back if self.shown > 0 => self.shown -= 1,
            Move::Back => {
                self.place = self.place.saturating_sub(1);
                self.shown = self.reveals();
            }
            Move::Blank if self.is_solving() => self.pass_point(),
            Move::Pause | Move::Blank => self.change_slide(|slide| slide.paused ^= true),
            Move::Restart => self.change_slide(|slide| (slide.left, slide.paused) = (limit, false)),
            Move::Toggle(Panel::Answer) if self.slide().is_none() => {}
            Move::Toggle(panel) => self.panel = (self.panel != Some(panel)).then_some(panel),
            Move::Give(team) | Move::Take(team) if team >= self.teams.len() => {}
            Move::Give(team) => self.give(team),
            Move::Take(team) => self.take(team),
        }
    }

    /// From nobody to the first team, and from the last to nobody, so that one key reaches them all.
    fn pass_point(&mut self) {
        let teams = self.teams.len();
        self.change_slide(|slide| {
            let next = slide.winner.map_or(0, |team| team + 1);
            slide.winner = (next < teams).then_some(next);
        });
    }

    /// The first point in a hand is the hand's own, which a clicker can then move.
    fn give(&mut self, team: usize) {
        match self.slide() {
            Some(Slide { winner: None, .. }) => self.change_slide(|it| it.winner = Some(team)),
            _ => self.teams[team].extra += 1,
        }
    }

    /// This hand's point if the team has it, or else an extra one, or else its latest.
    fn take(&mut self, team: usize) {
        let is_won = |slide: &Slide| slide.winner == Some(team);
        if self.slide().is_some_and(is_won) {
            self.change_slide(|slide| slide.winner = None);
        } else if self.teams[team].extra > 0 {
            self.teams[team].extra -= 1;
        } else if let Some(slide) = self.slides.iter_mut().rfind(|slide| is_won(slide)) {
            slide.winner = None;
        }
    }

    fn slide(&self) -> Option<&Slide> {
        self.slides.get(self.place.checked_sub(1)?)
    }

    fn change_slide(&mut self, change: impl FnOnce(&mut Slide)) {
        if self.slide().is_some() {
            change(&mut self.slides[self.place - 1]);
        }
    }

    fn reveals(&self) -> usize {
        self.slide().map_or(0, |slide| slide.reveals)
    }

    fn is_solving(&self) -> bool {
        (self.slide()).is_some_and(|slide| self.shown > slide.hints || self.shown == slide.reveals)
    }

    fn countdown(&self) -> Countdown {
        match self.slide().filter(|_| self.limit > 0) {
            None => Countdown::None,
            Some(_) if self.is_solving() => Countdown::Over,
            Some(slide) if slide.left == 0 => Countdown::Up,
            Some(slide) if slide.paused || self.panel.is_some() => Countdown::Paused,
            Some(_) => Countdown::Running,
        }
    }

    fn score(&self, team: usize) -> usize {
        let won = self.slides.iter().filter(|it| it.winner == Some(team));
        self.teams[team].extra + won.count()
    }

    fn scene(&self) -> Scene {
        Scene {
            lesson: to_json(self),
            place: self.place,
            shown: self.shown,
            panel: self.panel,
            clock: self.countdown(),
            left: self.slide().map_or(0, |slide| slide.left),
            teams: Vec::from_iter(self.teams.iter().map(|team| team.name.clone())),
            scores: Vec::from_iter((0..self.teams.len()).map(|team| self.score(team))),
        }
    }
}
