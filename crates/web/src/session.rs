//! A player's game in the browser.

mod stored;

use std::time::Duration;

use make24_api::{Message, Written};
use make24_game::{Deal, DealError, Dealer, Dots, Game, Move, MoveError};
use make24_solver::{Op, Solver};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{link, reply, to_json, view};

/// A phone ends a page that takes much more than this.
const MEMORY_LIMIT: usize = 256 << 20;

/// Often enough that "no solution" must be considered, and seldom enough not to be a good guess.
const UNSOLVABLE_PERCENT: u8 = 12;

/// A [`Game`], with where its hand came from. Each method that changes it returns the JSON of a
/// message if it was refused, and then nothing has changed.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Session {
    game: Game,
    source: Source,
    /// The date of the latest hand of the day that was played to its end.
    last_daily: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    #[default]
    Dealt,
    Link,
    Daily(String),
}

#[wasm_bindgen]
impl Session {
    /// A game before its first deal.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads what [`Self::save`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    ///
    /// `"newer"` or `"damaged"`.
    pub fn restore(text: &str) -> Result<Self, String> {
        stored::read(text).map_err(String::from)
    }

    /// The text to store.
    pub fn save(&self) -> String {
        stored::write(self)
    }

    /// Deals the next hand. With `unsolvable`, some hands past the first level have no solution.
    pub fn deal(&mut self, seed: u64, unsolvable: bool, courts_as_ten: bool) -> Option<String> {
        let is_mixed = unsolvable && self.game.level() > Dots::One;
        let dealer = Dealer::default()
            .with_courts_as_ten(courts_as_ten)
            .with_unsolvable_percent(if is_mixed { UNSOLVABLE_PERCENT } else { 0 });
        self.begin(Source::Dealt, |game| {
            Ok(game.deal(&solver(), &dealer, seed)?)
        })
    }

    /// Starts the hand of a day such as `2026-12-25`, unless it is on the table already. It
    /// counts once, so it is refused when it has been played to its end.
    pub fn start_daily(&mut self, date: &str) -> Option<String> {
        if self.last_daily.as_deref() == Some(date) {
            let text = "you have played today’s hand; there is a new one tomorrow";
            return Some(to_json(&Message::error("daily_played", &text)));
        }
        let source = Source::Daily(date.into());
        if self.source == source {
            return None;
        }
        self.begin(source, |game| {
            let (year, month, day) = read_date(date).ok_or(DealError::BadDate)?;
            Ok(game.start(Dealer::default().hand_of_the_day(&solver(), year, month, day)?))
        })
    }

    /// Starts the puzzle in a link, unless it is being played already.
    pub fn start_link(&mut self, link: &str) -> Option<String> {
        let puzzle = link::read(link);
        let in_play = self.game.round().filter(|round| round.ending().is_none());
        if in_play.is_some_and(|round| puzzle.as_ref().ok() == Some(round.deal().puzzle())) {
            return None;
        }
        self.begin(Source::Link, |game| {
            Ok(game.start(Deal::new(&solver(), puzzle?)?))
        })
    }

    /// Makes the move in `request`, `millis` into the round.
    ///
    /// # Errors
    ///
    /// `request` is not the JSON of a move.
    pub fn play(&mut self, request: &str, millis: u32) -> Result<Option<String>, String> {
        let action = read_move(request).ok_or_else(|| format!("not a move: {request}"))?;
        let played = self
            .game
            .play(&solver(), &action, Duration::from_millis(millis.into()));
        Ok(match played {
            Ok(game) => {
                self.adopt(game);
                None
            }
            Err(error) => {
                let answer = if let Move::Submit(answer) = &action {
                    answer
                } else {
                    ""
                };
                Some(to_json(&Message::of_move(&error, answer)))
            }
        })
    }

    /// Notes the time spent on the round, without a move.
    pub fn note_time(&mut self, millis: u32) {
        self.game = self
            .game
            .clone()
            .with_elapsed(Duration::from_millis(millis.into()));
    }

    /// The standing and the latest round.
    pub fn view(&self) -> String {
        let game = &self.game;
        to_json(&json!({
            "score": game.score(),
            "won": game.rounds_won(),
            "streak": game.streak(),
            "bestStreak": game.best_streak(),
            "level": game.level().count(),
            "hintsLeft": game.hints_left(),
            "source": match self.source {
                Source::Dealt => "dealt",
                Source::Link => "link",
                Source::Daily(_) => "daily",
            },
            "lastDaily": self.last_daily,
            "round": game.round().map(view::round),
        }))
    }

    /// The finished rounds, the latest first.
    pub fn log(&self) -> String {
        to_json(
            &self
                .game
                .log()
                .iter()
                .rev()
                .map(view::round)
                .collect::<Value>(),
        )
    }

    /// The latest round's distinct solutions, without the player's own.
    pub fn other_solutions(&self) -> String {
        reply(|| {
            let round = self
                .game
                .round()
                .ok_or_else(|| Message::of_move(&MoveError::RoundOver, ""))?;
            let others = round.other_solutions(&solver())?;
            Ok(others.iter().map(Written::from).collect::<Vec<_>>())
        })
    }
}

impl Session {
    fn begin(
        &mut self,
        source: Source,
        start: impl FnOnce(&Game) -> Result<Game, Message>,
    ) -> Option<String> {
        let game = match start(&self.game) {
            Ok(game) => game,
            Err(message) => return Some(to_json(&message)),
        };
        self.source = source;
        self.adopt(game);
        None
    }

    fn adopt(&mut self, game: Game) {
        let has_ended = game.round().is_some_and(|round| round.ending().is_some());
        if has_ended && let Source::Daily(date) = &self.source {
            self.last_daily = Some(date.clone());
        }
        self.game = game;
    }
}

fn solver() -> Solver<'static> {
    Solver::new().with_memory_limit(MEMORY_LIMIT)
}

fn read_date(date: &str) -> Option<(i32, u8, u8)> {
    let (year, rest) = date.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    Some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
}

fn read_move(request: &str) -> Option<Move> {
    let request: Value = serde_json::from_str(request).ok()?;
    let slot = |name| usize::try_from(request.get(name)?.as_u64()?).ok();
    Some(match request["move"].as_str()? {
        "combine" => Move::Combine {
            left: slot("left")?,
            op: Op::BASIC
                .into_iter()
                .find(|op| request["op"] == op.symbol().to_string())?,
            right: slot("right")?,
        },
        "submit" => Move::Submit(request["answer"].as_str()?.into()),
        "undo" => Move::Undo,
        "hint" => Move::Hint,
        "no_solution" => Move::NoSolution,
        "give_up" => Move::GiveUp,
        _ => return None,
    })
}
