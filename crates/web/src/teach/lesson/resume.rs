//! Carries what a tab has kept into a lesson whose hands have been dealt again.

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Lesson, VERSION};
use crate::to_json;

/// The lesson of a class's set, going on from `kept` as far as that fits it.
///
/// A team of the same name keeps its score. With the same hands the class keeps its place, and with
/// the same time its countdowns too.
///
/// # Errors
///
/// `lesson` did not come from this module.
#[wasm_bindgen]
pub fn teach_resume(lesson: &str, kept: &str) -> Result<String, String> {
    let mut lesson: Lesson = serde_json::from_str(lesson).map_err(|error| error.to_string())?;
    match serde_json::from_str::<Lesson>(kept) {
        Ok(kept) if kept.version == VERSION => lesson.go_on_from(&kept),
        _ => {
            if let Ok(kept) = serde_json::from_str(kept) {
                lesson.go_on_from_unversioned(&kept);
            }
        }
    }
    Ok(to_json(&lesson))
}

/// What release 0.1.1 left in the tab's history.
#[derive(Deserialize)]
struct Unversioned {
    /// The first hand is 0.
    place: isize,
    shown: usize,
    awarded: Option<usize>,
    scores: Vec<usize>,
    left: f64,
}

impl Lesson {
    fn go_on_from(&mut self, kept: &Self) {
        let mut pairs = self.slides.iter().zip(&kept.slides);
        let has_same_hands =
            self.slides.len() == kept.slides.len() && pairs.all(|(a, b)| a.puzzle == b.puzzle);

        // Where each kept team now stands. Two teams may have one name.
        let mut seats = Vec::new();
        for (old, team) in kept.teams.iter().enumerate() {
            let is_free = |seat: &usize| !seats.contains(&Some(*seat));
            let mut free = (0..self.teams.len()).filter(is_free);
            let seat = free.find(|&seat| self.teams[seat].name == team.name);
            if let Some(seat) = seat {
                self.teams[seat].extra = match has_same_hands {
                    true => team.extra,
                    false => kept.score(old),
                };
            }
            seats.push(seat);
        }
        if !has_same_hands {
            return;
        }
        for (slide, old) in self.slides.iter_mut().zip(&kept.slides) {
            slide.winner = old.winner.and_then(|team| *seats.get(team)?);
            slide.paused = old.paused;
            if self.limit == kept.limit {
                slide.left = old.left;
            }
        }
        (self.panel, self.at) = (kept.panel, kept.at);
        self.go_to(kept.place, kept.shown);
    }

    /// It does not say when it was written, so its countdown comes back paused.
    fn go_on_from_unversioned(&mut self, kept: &Unversioned) {
        self.go_to(1_usize.saturating_add_signed(kept.place), kept.shown);
        self.change_slide(|slide| (slide.left, slide.paused) = (kept.left as u64, true));
        for (team, &score) in self.teams.iter_mut().zip(&kept.scores) {
            team.extra = score;
        }
        let has_point = |team: &usize| self.teams.get(*team).is_some_and(|it| it.extra > 0);
        if let Some(team) = kept.awarded.filter(has_point) {
            self.teams[team].extra -= 1;
            self.give(team);
        }
    }

    fn go_to(&mut self, place: usize, shown: usize) {
        self.place = place.min(self.slides.len() + 1);
        self.shown = shown.min(self.reveals());
    }
}
