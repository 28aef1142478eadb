//! Which techniques a player misses.

use super::Player;
use crate::{Course, Mode, ModeName, Technique};

/// Only so many of a technique's latest hands count, so that practice clears it.
const LATEST: usize = 10;

/// How a player has lately fared with the hands whose solution showed one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misses {
    /// The technique.
    pub technique: Technique,
    /// How many of those hands were lost.
    pub missed: usize,
    /// How many were played, up to ten.
    pub played: usize,
    /// The same game, with only such hands.
    pub practice: Mode,
}

impl Player {
    /// The techniques that were missed in a game, the most often missed first.
    pub fn misses(&self, name: ModeName) -> Vec<Misses> {
        let mut all = Vec::<Misses>::new();
        for &technique in Technique::ALL {
            let records = self.history.iter().rev();
            let latest = records.filter(|it| it.mode == name && it.technique == Some(technique));
            let missed = latest
                .clone()
                .take(LATEST)
                .filter(|it| !it.ending.is_win())
                .count();
            let played = latest.take(LATEST).count();
            if missed > 0 {
                let practice = self
                    .mode(name)
                    .with_course(Course::Endless)
                    .with_technique(technique);
                let place = all.partition_point(|it| it.missed >= missed);
                all.insert(
                    place,
                    Misses {
                        technique,
                        missed,
                        played,
                        practice,
                    },
                );
            }
        }
        all
    }
}
