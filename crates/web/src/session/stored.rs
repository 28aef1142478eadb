//! A session as the browser stores it, and as it is exported. Every later release must read every
//! version, of which `tests/fixtures` has a sample each.

use make24_game::{Course, Date, Mode, Player, RestoreError};
use serde_json::{Value, json};

use super::{Session, solver};

const VERSION: u64 = 2;
const DAMAGED: RestoreError = RestoreError::Damaged { line: 1 };

pub(super) fn write(session: &Session) -> String {
    let player =
        |(name, player): &(String, Player)| json!({ "name": name, "progress": player.save() });
    let players: Value = session.players.iter().map(player).collect();
    json!({ "version": VERSION, "seated": session.seated, "players": players }).to_string()
}

pub(super) fn read(text: &str) -> Result<Session, RestoreError> {
    let fields: Value = serde_json::from_str(text).map_err(|_| DAMAGED)?;
    match fields["version"].as_u64() {
        Some(1) => version_1(&fields),
        Some(VERSION) => version_2(&fields),
        Some(version) if version > VERSION => Err(RestoreError::Newer),
        _ => Err(DAMAGED),
    }
}

fn version_2(fields: &Value) -> Result<Session, RestoreError> {
    let player = |it: &Value| {
        let name = text(&it["name"])?.into();
        Ok((name, Player::restore(text(&it["progress"])?)?))
    };
    let players = fields["players"].as_array().ok_or(DAMAGED)?;
    let seated = (0..players.len()).find(|&at| fields["seated"] == at);
    let players: Result<_, RestoreError> = players.iter().map(player).collect();
    Ok(Session::of(players?, seated.ok_or(DAMAGED)?))
}

/// One classic game, where its round came from, and the latest hand of the day that was finished.
#[allow(deprecated)]
fn version_1(fields: &Value) -> Result<Session, RestoreError> {
    let game = make24_game::Game::restore(text(&fields["game"])?)?;
    let mode = match (fields["source"].as_str(), game.round()) {
        (Some("dealt"), _) => Mode::default(),
        (Some("link"), Some(round)) => Mode::around(round.deal().puzzle().clone()),
        _ => Mode::default().with_course(Course::Daily(date(&fields["source"]["daily"])?)),
    };
    let last_daily = match fields.get("lastDaily").ok_or(DAMAGED)? {
        Value::Null => None,
        day => Some(date(day)?),
    };
    let player = Player::from_game(&solver(), &game, mode, last_daily);
    Ok(Session::of(vec![(String::new(), player)], 0))
}

fn text(value: &Value) -> Result<&str, RestoreError> {
    value.as_str().ok_or(DAMAGED)
}

fn date(value: &Value) -> Result<Date, RestoreError> {
    text(value)?.parse().map_err(|_| DAMAGED)
}
