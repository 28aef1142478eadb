//! The game in the browser: the named players of one device, of whom one is at the table.

mod boards;
mod journey;
mod players;
mod progress;
mod stored;
mod table;

use std::time::Duration;

use make24_api::{Message, Written};
use make24_game::{
    self as game, Course, Date, Extra, Mode, ModeName, MoveError, Op, Player, Rules, Solver,
    Surroundings,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{MEMORY_LIMIT, reply, to_json};

/// Each method that changes a session returns the JSON of a message if it was refused, and then
/// nothing has changed.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session {
    /// Never empty. The first player has no name until they take one.
    players: Vec<(String, Player)>,
    seated: usize,
    today: Date,
    has_clock: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(tag = "move", rename_all = "snake_case")]
enum Move {
    Combine { left: usize, op: Op, right: usize },
    Apply { extra: String, slots: Vec<usize> },
    Submit { answer: String },
    Find { answer: String },
    Buzz { seat: usize },
    Undo,
    Hint,
    NoSolution,
    GiveUp,
    Wait,
}

#[wasm_bindgen]
impl Session {
    /// One player, before the first deal.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::of(vec![Default::default()], 0)
    }

    /// Reads what [`Self::save`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    ///
    /// `"newer"` or `"damaged"`.
    pub fn restore(text: &str) -> Result<Self, String> {
        stored::read(text).map_err(|error| error.code().into())
    }

    /// The text to store.
    pub fn save(&self) -> String {
        stored::write(self)
    }

    /// Takes the date, as `2030-05-17`, and whether the player wants a clock. Neither is stored.
    pub fn set_day(&mut self, today: &str, has_clock: bool) {
        self.today = today.parse().unwrap_or_default();
        self.has_clock = has_clock;
    }

    /// Goes on to the next hand. With `unsolvable`, some past the first level have no solution.
    pub fn deal(&mut self, seed: u64, unsolvable: bool, courts_as_ten: bool) -> Option<String> {
        let around = self.around(seed, unsolvable, courts_as_ten);
        refusal(self.player_mut().next(&around).map_err(Message::from))
    }

    /// Turns to the mode in a link, and deals as [`Self::deal`] does if it has no hand in play.
    pub fn open(
        &mut self,
        link: &str,
        seed: u64,
        unsolvable: bool,
        courts_as_ten: bool,
    ) -> Option<String> {
        let around = self.around(seed, unsolvable, courts_as_ten);
        let mode = Mode::from_link(link).map_err(Message::from);
        refusal(mode.and_then(|mode| Ok(self.player_mut().open(&around, mode)?)))
    }

    /// What opening a link would throw away, as the JSON of a `Discarded` or null.
    pub fn discarded_by(&self, link: &str) -> String {
        let mode = Mode::from_link(link).ok();
        let run = mode.and_then(|mode| self.player().would_discard(&mode));
        to_json(&run.map(|run| Discarded {
            mode: run.mode().name().code(),
            race: run.mode().is_race(),
        }))
    }

    /// Makes the move in `request`, `millis` into the round.
    ///
    /// # Errors
    ///
    /// `request` is not the JSON of a move.
    pub fn play(&mut self, request: &str, millis: u32) -> Result<Option<String>, String> {
        let request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        let around = self.around(0, false, false);
        let elapsed = Duration::from_millis(millis.into());
        let action = match &request {
            &Move::Buzz { seat } => {
                let buzzed = self.player_mut().buzz(seat, elapsed);
                return Ok(refusal(buzzed.map_err(|it| Message::of_move(&it, ""))));
            }
            &Move::Combine { left, op, right } => game::Move::Combine { left, op, right },
            Move::Submit { answer } => game::Move::Enter(answer.clone()),
            Move::Find { answer } => game::Move::Find(answer.clone()),
            Move::Apply { extra, slots } => {
                let extra = extra.parse::<Extra>().map_err(|error| error.to_string())?;
                game::Move::Apply(extra, slots.clone())
            }
            Move::Undo => game::Move::Undo,
            Move::Hint => game::Move::Hint,
            Move::NoSolution => game::Move::NoSolution,
            Move::GiveUp => game::Move::GiveUp,
            Move::Wait => game::Move::Wait,
        };
        let played = self.player_mut().play(&around, &action, elapsed);
        let typed = match &request {
            Move::Submit { answer } | Move::Find { answer } => answer,
            _ => "",
        };
        let played = played.map_err(|error| Message::of_move(&error, typed));
        Ok(refusal(played))
    }

    /// The latest round's distinct solutions, without those that the player has given.
    pub fn other_solutions(&self) -> String {
        reply(|| {
            let round = self.player().round();
            let round = round.ok_or_else(|| Message::of_move(&MoveError::RoundOver, ""))?;
            let others = round.other_formulas(&solver())?;
            Ok(others.iter().map(Written::from).collect::<Vec<_>>())
        })
    }
}

impl Session {
    /// [`Self::open`] for a link that spells out its hands, and so needs no seed.
    pub fn start_link(&mut self, link: &str) -> Option<String> {
        self.open(link, 0, false, false)
    }

    fn of(players: Vec<(String, Player)>, seated: usize) -> Self {
        Self {
            players,
            seated,
            today: Date::default(),
            has_clock: true,
        }
    }

    fn player(&self) -> &Player {
        &self.players[self.seated].1
    }

    fn player_mut(&mut self) -> &mut Player {
        &mut self.players[self.seated].1
    }

    fn around(&self, seed: u64, unsolvable: bool, courts_as_ten: bool) -> Surroundings<'static> {
        let mut around = Surroundings::new(solver(), seed);
        (around.today, around.clock) = (self.today, self.has_clock);
        (around.unsolvable, around.courts_as_ten) = (unsolvable, courts_as_ten);
        around
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

#[derive(Serialize, Tsify)]
struct Discarded {
    mode: &'static str,
    /// Whether it is a whole race, and not one hand.
    race: bool,
}

#[derive(Serialize, Tsify)]
struct Inspected {
    /// Whether the mode fits the table.
    playable: bool,
    /// Whether it opens too quickly to need a worker.
    quick: bool,
}

/// How the mode in a link can be opened.
#[wasm_bindgen]
pub fn inspect_link(link: &str) -> String {
    reply(|| {
        let mode = Mode::from_link(link)?;
        let (playable, quick) = (mode.fits_table(), deals_quickly(&mode));
        Ok(Inspected { playable, quick })
    })
}

/// A custom game may have so few solvable hands that finding one takes long.
pub(crate) fn deals_quickly(mode: &Mode) -> bool {
    let is_searched = mode.name() == ModeName::Custom && !matches!(mode.course(), Course::Given(_));
    is_quick(mode.size(), mode.rules()) && !is_searched
}

/// Whether a hint or a list of solutions takes no time that a person would notice.
fn is_quick(cards: usize, rules: Rules) -> bool {
    cards <= 4 && rules.house().extras().next().is_none()
}

pub(crate) fn solver() -> Solver<'static> {
    Solver::new().with_memory_limit(MEMORY_LIMIT)
}

fn refusal(outcome: Result<(), Message>) -> Option<String> {
    outcome.err().map(|message| to_json(&message))
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
