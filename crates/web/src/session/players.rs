//! Who plays on this device.

use make24_api::Message;
use make24_game::{Chapter, Player};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Session, refusal};
use crate::to_json;

#[wasm_bindgen]
impl Session {
    /// Seats a new player.
    pub fn add_player(&mut self, name: &str) -> Option<String> {
        refusal(self.unused(name).map(|name| {
            self.seated = self.players.len();
            self.players.push((name, Player::default()));
        }))
    }

    /// Names the player at the table.
    pub fn rename_player(&mut self, name: &str) -> Option<String> {
        let name = self.unused(name);
        refusal(name.map(|name| self.players[self.seated].0 = name))
    }

    /// Seats the player at this place in the list.
    pub fn choose_player(&mut self, at: usize) {
        self.seated = at.min(self.players.len() - 1);
    }

    /// Erases the player at this place in the list. A new one takes the place of the last.
    pub fn remove_player(&mut self, at: usize) {
        if at < self.players.len() {
            self.players.remove(at);
            self.seated = self.seated.saturating_sub((at <= self.seated).into());
        }
        if self.players.is_empty() {
            self.players.push(Default::default());
        }
    }

    /// The names of those whose progress [`Self::import`] would replace, as JSON.
    pub fn replaced_by(&self, other: &Self) -> String {
        let loses = |(name, player): &&(String, Player)| other.has(name) && has_progress(player);
        let names = self.players.iter().filter(loses).map(|(name, _)| name);
        to_json(&names.collect::<Vec<_>>())
    }

    /// Takes in the players of another session, each in place of any of the same name.
    pub fn import(&mut self, other: Self) {
        let is_blank = |name: &str, player: &Player| name.is_empty() && !has_progress(player);
        self.players
            .retain(|(name, player)| !other.has(name) && !is_blank(name, player));
        self.seated = self.players.len() + other.seated;
        self.players.extend(other.players);
    }
}

impl Session {
    fn has(&self, name: &str) -> bool {
        self.players.iter().any(|(other, _)| other == name)
    }

    fn unused(&self, name: &str) -> Result<String, Message> {
        let name = name.trim();
        if name.is_empty() || self.has(name) {
            let advice = "choose a name that no player has yet";
            return Err(Message::error("name_taken", &advice));
        }
        Ok(name.into())
    }
}

fn has_progress(player: &Player) -> bool {
    let mut stars = Chapter::all().flat_map(|chapter| player.journey().stars(chapter));
    !player.history().is_empty()
        || !player.races().is_empty()
        || stars.any(|count| count > 0)
        || player.walls().iter().any(|wall| wall.answers().len() > 0)
}
