//! A player's past as the page draws it. `site/app/play/types.js` describes the JSON.

use make24_game::{Day, KindStats, Mode, Record};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Session, millis};

#[wasm_bindgen]
impl Session {
    /// The finished hands, the latest first.
    pub fn log(&self) -> String {
        let records = self.player().history().iter().rev();
        records.map(entry).collect::<Value>().to_string()
    }

    /// The figures of the game with this name.
    pub fn stats(&self, name: &str) -> String {
        let name = name.parse().unwrap_or_default();
        let (standing, stats) = (self.player().standing(name), self.player().stats(name));
        let kind = |kind: &KindStats| json!({ "code": kind.code, "median": millis(kind.median) });
        let trend = stats
            .trend
            .iter()
            .map(|&(time, median)| [time, median].map(millis).to_vec());
        let view = json!({
            "score": standing.score,
            "played": standing.played,
            "won": standing.won,
            "bestStreak": standing.best_streak,
            "median": stats.median.map(millis),
            "best": stats.best.map(millis),
            "bestSprint": stats.best_sprint,
            "trend": trend.collect::<Value>(),
            "kinds": stats.kinds.iter().map(kind).collect::<Value>(),
            "missed": stats.missed,
        });
        view.to_string()
    }

    /// The dailies that were begun.
    pub fn days(&self) -> String {
        let day = |day: &Day| json!({ "date": day.date.to_string(), "finished": day.is_finished(), "onTime": day.is_on_time });
        let days: Value = self.player().days().iter().map(day).collect();
        days.to_string()
    }
}

fn entry(record: &Record) -> Value {
    let answer = record.answer.as_ref();
    json!({
        "cards": record.cards,
        "target": record.puzzle.target().to_string(),
        "link": Mode::around(record.puzzle.clone()).link(),
        "mode": record.mode.code(),
        "source": record.course,
        "date": record.date.map(|date| date.to_string()),
        "millis": millis(record.time),
        "hintsUsed": record.hints,
        "practice": record.is_practice,
        "ending": {
            "code": record.ending.code(),
            "won": record.ending.is_win(),
            "points": record.points,
            "answer": answer.map(|(text, value)| json!({ "expression": text, "value": value.to_string() })),
        },
    })
}
