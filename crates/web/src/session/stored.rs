//! A session as the browser stores it. Every later release must read version 1.

use make24_game::{Game, RestoreError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Session, Source};
use crate::to_json;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Stored {
    version: u64,
    source: Source,
    last_daily: Option<String>,
    /// From [`Game::save`], which has a version of its own.
    game: String,
}

pub(super) fn write(session: &Session) -> String {
    to_json(&Stored {
        version: VERSION,
        source: session.source.clone(),
        last_daily: session.last_daily.clone(),
        game: session.game.save(),
    })
}

pub(super) fn read(text: &str) -> Result<Session, &'static str> {
    const DAMAGED: &str = "damaged";
    const NEWER: &str = "newer";

    // The version is read alone first, since a later one may have any other fields.
    let fields: Value = serde_json::from_str(text).map_err(|_| DAMAGED)?;
    match fields["version"].as_u64() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(NEWER),
        _ => return Err(DAMAGED),
    }
    let Stored {
        source,
        last_daily,
        game,
        ..
    } = serde_json::from_str(text).map_err(|_| DAMAGED)?;
    let game = Game::restore(&game).map_err(|error| {
        if error == RestoreError::Newer {
            NEWER
        } else {
            DAMAGED
        }
    })?;
    Ok(Session {
        game,
        source,
        last_daily,
    })
}
