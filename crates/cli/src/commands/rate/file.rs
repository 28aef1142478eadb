//! `make24 rate --input`.

use std::fmt::{self, Display};

use make24_game::{Dots, Rating, rate};
use make24_solver::{Hand, Puzzle, Undecided};
use serde::{Serialize, Serializer};

use super::{Report, summary};
use crate::exit::{Unanswered, limit_reached};
use crate::files::{RowResult, RowWriter, Status, Task};
use crate::options::LimitArgs;
use crate::output::or_blank;

pub(super) struct Rate(pub(super) LimitArgs);

impl Task for Rate {
    fn columns(&self) -> Vec<&'static str> {
        vec!["solvable", "difficulty", "dots", "calibrated", "reason"]
    }

    fn may_be_slow(&self, hand: &Hand) -> bool {
        hand.len() > 4
    }

    fn answer(&self, puzzle: &Puzzle, _: &str, out: RowWriter) {
        let rating = self.0.search_row(|solver| rate(&solver, puzzle));
        out.write(&Rated { puzzle, rating });
    }
}

pub(super) struct Rated<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) rating: Result<Rating, Undecided>,
}

impl Display for Rated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.rating {
            Ok(rating) => summary(rating).fmt(f),
            Err(why) => write!(f, "undecided: {}", or_blank(limit_reached(why))),
        }
    }
}

impl Serialize for Rated<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        /// The keys of a rating are there, and null.
        #[derive(Serialize)]
        struct Unrated<'a> {
            #[serde(flatten)]
            unanswered: Unanswered<'a>,
            difficulty: (),
            dots: (),
        }
        match &self.rating {
            Ok(rating) => Report::new(self.puzzle, rating).serialize(serializer),
            Err(why) => Unrated {
                unanswered: Unanswered::new(self.puzzle, why),
                difficulty: (),
                dots: (),
            }
            .serialize(serializer),
        }
    }
}

impl RowResult for Rated<'_> {
    fn status(&self) -> Status {
        match &self.rating {
            Ok(rating) if rating.solution().is_none() => Status::new("unsolvable"),
            Ok(rating) => Status::new("rated").with_reason(match rating.dots() {
                Dots::One => "easy",
                Dots::Two => "medium",
                Dots::Three => "hard",
            }),
            Err(why) => Status::undecided(why),
        }
    }

    fn cells(&self, write: impl FnOnce(&[&dyn Display])) {
        let rating = self.rating.as_ref().ok();
        write(&[
            &or_blank(rating.map(|rating| rating.solution().is_some())),
            &or_blank(rating.map(Rating::difficulty)),
            &or_blank(rating.map(|rating| rating.dots().count())),
            &or_blank(rating.map(Rating::is_calibrated)),
            &or_blank(rating.is_none().then(|| self.status().reason)),
        ]);
    }
}
