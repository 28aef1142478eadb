//! The flags that set up a dealer, for every command that deals.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use make24_api::{DealRequest, Dealer, Difficulty, Hand, Message, Setup};
use make24_game::{Dots, ModeName, Technique};

use crate::options::{GameArgs, HouseArgs, one_of, range};

const HEADING: &str = "Hands";

#[derive(Debug, clap::Args)]
pub(crate) struct DealerArgs {
    /// The same seed gives the same hands, on any machine [default: random]
    #[arg(long, value_name = "S", help_heading = HEADING)]
    seed: Option<u64>,

    /// Only solvable hands this hard: 1, 2 or 3
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub(crate) dots: Option<Dots>,

    /// Only solvable hands from this third of the game's own, for games where dots say little
    #[arg(long, value_name = "LEVEL", conflicts_with = "dots", help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<Difficulty>(Difficulty::ALL.into_iter().map(Difficulty::name)))]
    difficulty: Option<Difficulty>,

    /// Only solvable hands with a solution that shows this technique
    #[arg(long, value_name = "NAME", conflicts_with = "unsolvable", help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<Technique>(Technique::ALL.iter().map(|it| it.code())))]
    pub(crate) technique: Option<Technique>,

    /// Only hands that have no solution
    #[arg(long, help_heading = HEADING)]
    #[arg(conflicts_with_all = ["dots", "difficulty", "unsolvable_percent"])]
    unsolvable: bool,

    /// Mix in this share of hands that have no solution [default: 0]
    #[arg(long, value_name = "PERCENT", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    pub(crate) unsolvable_percent: Option<u8>,

    /// J, Q and K count 10
    #[arg(long, help_heading = HEADING)]
    courts_as_ten: bool,

    /// The number of cards in a hand, or a range of equally common sizes [default: 4, or the preset's]
    #[arg(long, value_name = "N|A..B", value_parser = sizes, help_heading = HEADING)]
    size: Option<(usize, usize)>,

    /// The values of the cards, both ends included [default: 1..13, or the preset's]
    #[arg(long, value_name = "A..B", value_parser = range, help_heading = HEADING)]
    values: Option<RangeInclusive<i64>>,

    /// Draw from exactly these cards, such as "1/2 1/2 2 3 4 6"
    #[arg(long, value_name = "CARDS", conflicts_with = "values", help_heading = HEADING)]
    #[arg(allow_hyphen_values = true)]
    pool: Option<String>,

    /// This many tiles above 10, from Countdown's pool or another
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub(crate) large: Option<usize>,

    /// Draw a target for each hand, both ends included
    #[arg(long, value_name = "A..B", value_parser = range, help_heading = HEADING)]
    #[arg(conflicts_with = "target")]
    targets: Option<RangeInclusive<i64>>,

    #[command(flatten)]
    pub(crate) game: GameArgs,

    #[command(flatten)]
    pub(crate) house: HouseArgs,
}

/// Reads the name of a mode, other than the one that only a link can spell out.
pub(crate) fn mode_name() -> impl clap::builder::TypedValueParser<Value = ModeName> {
    let names = ModeName::ALL.iter().filter(|&&it| it != ModeName::Custom);
    one_of::<ModeName>(names.map(|it| it.code()))
}

impl DealerArgs {
    pub(crate) fn setup(&self) -> Setup {
        self.game.setup().with_house(self.house.house())
    }

    pub(crate) fn dealer(&self) -> Result<Dealer, Message> {
        self.request().dealer(&self.setup())
    }

    pub(crate) fn request(&self) -> DealRequest {
        let mut request = DealRequest::default();
        request.size = self.size;
        request.values = self.values.clone().map(RangeInclusive::into_inner);
        request.pool.clone_from(&self.pool);
        request.large = self.large;
        request.targets = self.targets.clone().map(RangeInclusive::into_inner);
        request.difficulty = self.difficulty;
        request.technique = self.technique;
        request.dots = self.dots.map(Dots::count);
        request.courts_as_ten = self.courts_as_ten;
        request.unsolvable_percent = self
            .unsolvable_percent
            .unwrap_or(100 * u8::from(self.unsolvable));
        request
    }

    /// The flag's seed, or else a fresh one at each call.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

fn sizes(text: &str) -> Result<(usize, usize), String> {
    const MOST: i64 = Hand::MAX_CARDS as i64;
    match range(text)?.into_inner() {
        (fewest @ 1.., most @ ..=MOST) => Ok((fewest as usize, most as usize)),
        _ => Err(format!("a hand has 1 to {MOST} cards")),
    }
}
