//! The table as the page draws it. `site/app/play/types.js` describes the JSON.

use make24_api::{Message, StepParts, Written};
use make24_game::{
    Clock, Course, Day, Hint, HintLevel, Lap, Mode, ModeName, Pile, Round, Run, Step, Style, hint,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{MOST_CARDS_AT_ONCE, Session, deals_quickly, millis, solver};
use crate::query::RuleChoices;

#[wasm_bindgen]
impl Session {
    /// The standing, the run and the round of the player at the table.
    pub fn view(&self) -> String {
        let (player, home) = (self.player(), self.player().home());
        let mode = player.run().map_or(&home, Run::mode);
        let standing = player.standing(mode.name());
        let game = |&name: &ModeName| (name.code(), player.mode(name).link());
        let last_daily = player.days().iter().rfind(|day| day.is_on_time);
        let is_going_on = player.run().is_some_and(|run| !run.is_over());
        let view = json!({
            "players": self.players.iter().map(|(name, _)| &**name).collect::<Value>(),
            "player": self.seated,
            "score": standing.score,
            "streak": standing.streak,
            "bestStreak": standing.best_streak,
            "level": standing.level().count(),
            "hintsLeft": standing.hints_left,
            "source": mode.course().code(),
            "lastDaily": last_daily.map(|day| day.date.to_string()),
            "dailyStreak": player.daily_streak(self.today),
            "games": ModeName::ALL.iter().map(game).collect::<Value>(),
            "home": home.link(),
            "dealsQuickly": deals_quickly(if is_going_on { mode } else { &home }),
            "run": player.run().map(|run| self.run(run)),
            "round": player.round().map(|it| round(it, mode)),
        });
        view.to_string()
    }
}

impl Session {
    fn run(&self, run: &Run) -> Value {
        let (player, mode) = (self.player(), run.mode());
        let lap = |lap: &Lap| json!({ "millis": lap.race_time().map(millis), "hints": lap.hints });
        let rival = mode.rival().map(|rival| {
            let times: Value = rival.times.iter().map(|time| time.map(millis)).collect();
            let lead = run.against_rival().map(|lead| lead as i8);
            json!({ "name": rival.name, "times": times, "lead": lead })
        });
        let mut view = json!({
            "mode": mode.name().code(),
            "link": mode.link(),
            "game": mode.clone().with_course(Course::Endless).link(),
            "clock": mode.clock() != Clock::Off && *mode.course() != Course::Lesson,
            "length": run.length(),
            "laps": run.laps().iter().map(lap).collect::<Value>(),
            "over": run.is_over(),
            "mayBeUnsolvable": run.may_be_unsolvable(),
            "rival": rival,
            "challenge": run.challenge(&self.players[self.seated].0).map(|it| it.link()),
            "guide": null, "daily": null, "sprint": null, "duel": null,
        });
        match *mode.course() {
            Course::Lesson => {
                view["guide"] = json!(run.round().and_then(guide).as_ref().map(StepParts::from));
            }
            Course::Daily(date) => {
                let squares = player.day(date).map(Day::squares);
                view["daily"] = json!({ "date": date.to_string(), "squares": squares });
            }
            Course::Sprint(time) => {
                let best = (time == Course::SPRINT).then(|| player.stats(mode.name()).best_sprint);
                view["sprint"] = json!({ "millis": millis(time), "best": best });
            }
            Course::Duel(goal) => {
                view["duel"] = json!({
                    "points": run.duel_points(),
                    "goal": goal,
                    "buzzed": run.buzzed(),
                    "allowed": millis(run.buzzed_time()),
                });
            }
            _ => {}
        }
        view
    }
}

fn round(round: &Round, mode: &Mode) -> Value {
    let (puzzle, position) = (round.deal().puzzle(), round.position());
    let ending = round.ending().map(|ending| {
        json!({
            "code": ending.code(),
            "won": ending.is_win(),
            "points": round.points(),
            "answer": round.answer().map(Written::from),
        })
    });
    json!({
        "cards": round.deal().cards(),
        "target": puzzle.target().to_string(),
        "rules": RuleChoices::from(puzzle.rules()),
        "link": mode.with_hand(puzzle).link(),
        "piles": position.piles().iter().map(pile).collect::<Value>(),
        "steps": position.steps().map(StepParts::from).collect::<Vec<_>>(),
        "stuck": position.piles().len() == 1 && position.solution().is_none(),
        "hint": round.hint().map(Message::from),
        "hintsUsed": round.hints_used(),
        "millis": millis(round.elapsed()),
        "limit": round.limit().map(millis),
        "nearest": round.nearest().and_then(|it| Some(it.eval().ok()?.to_string())),
        "practice": round.is_practice(),
        "quick": puzzle.hand().len() <= MOST_CARDS_AT_ONCE,
        "ending": ending,
    })
}

fn pile(pile: &Pile) -> Value {
    let expression =
        (!pile.is_card()).then(|| pile.expression().display(Style::School).to_string());
    json!({ "slot": pile.slot(), "value": pile.value().to_string(), "expression": expression })
}

/// The step to take, while the target is in reach.
fn guide(round: &Round) -> Option<Step> {
    match hint(&solver(), round.position(), HintLevel::FirstStep) {
        Ok(Hint::FirstStep(step)) => Some(step),
        _ => None,
    }
}
