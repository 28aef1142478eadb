//! Puzzles from a seed.

use std::iter;

use make24_game::{Card, DataSet, Dealer, Deck, Dots, Entry};
use make24_solver::{Expr, Hand, Rational};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Engine, Message, Setup};

/// What to deal, where it differs from the preset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct DealRequest {
    /// How many puzzles: one by default.
    pub count: Option<usize>,
    /// The same seed gives the same puzzles, on any machine.
    pub seed: u64,
    /// The number of cards in a hand.
    pub size: Option<usize>,
    /// The lowest and the highest value of a card.
    pub values: Option<(i64, i64)>,
    /// Only solvable hands this hard: 1, 2 or 3.
    pub dots: Option<u8>,
    /// The share of hands that have no solution.
    pub unsolvable_percent: u8,
    /// J, Q and K count 10.
    pub courts_as_ten: bool,
    /// Never deal the same values and target twice.
    pub no_repeats: bool,
}

/// One puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DealReply {
    /// What the cards count for.
    pub cards: Hand,
    /// What is printed on them, such as `K♠`.
    #[serde(serialize_with = "faces")]
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub faces: Vec<Card>,
    /// The number to make.
    pub target: Rational,
    /// How hard it is: 1, 2 or 3.
    pub dots: u8,
    /// Whether it can be made.
    pub solvable: bool,
    /// The solution that a person would find most easily.
    pub solution: Option<Expr>,
}

impl DealRequest {
    /// The dealer of these puzzles, for a game or a worksheet.
    ///
    /// # Errors
    ///
    /// There is no such number of dots.
    pub fn dealer(&self, setup: &Setup) -> Result<Dealer, Message> {
        let bad_dots = || Message::listed("error", "bad_dots", &"a hand has 1, 2 or 3 dots");
        let dots = (self.dots.map(|dots| Dots::new(dots).ok_or_else(bad_dots))).transpose()?;
        let deck = self.values.map(|(low, high)| Deck::range(low..=high));
        let dealer = Dealer::new(setup.preset)
            .with_rules(setup.rules())
            .with_courts_as_ten(self.courts_as_ten)
            .with_unsolvable_percent(self.unsolvable_percent)
            .with_repeats(!self.no_repeats);
        let dealer = setup.target.iter().fold(dealer, Dealer::with_target);
        let dealer = self.size.into_iter().fold(dealer, Dealer::with_size);
        let dealer = deck.into_iter().fold(dealer, Dealer::with_deck);
        Ok(dots.into_iter().fold(dealer, Dealer::with_dots))
    }
}

impl Engine {
    /// Deals puzzles, each within the limits. An error ends them.
    ///
    /// ```
    /// use make24_api::{DealRequest, Engine, Setup};
    ///
    /// let mut request = DealRequest::default();
    /// (request.count, request.seed, request.dots) = (Some(3), 7, Some(1));
    /// for deal in Engine::new().deal(&Setup::default(), &request)? {
    ///     assert_eq!(deal?.dots, 1);
    /// }
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The request makes no sense.
    pub fn deal(
        &self,
        setup: &Setup,
        request: &DealRequest,
    ) -> Result<impl Iterator<Item = Result<DealReply, Message>> + use<>, Message> {
        let (dealer, count) = (request.dealer(setup)?, request.count.unwrap_or(1));
        let mut set = DataSet::new(&dealer, request.seed, count).with_ratings(true);
        let engine = self.clone();
        Ok(iter::from_fn(move || {
            let entry = engine.search(|solver| set.next_entry(solver).transpose());
            Some(entry.transpose()?.map(|entry| DealReply::new(&entry)))
        }))
    }
}

impl DealReply {
    fn new(entry: &Entry) -> Self {
        Self {
            cards: entry.puzzle().hand().clone(),
            faces: entry.cards().to_vec(),
            target: entry.puzzle().target().clone(),
            dots: entry.dots().map_or(0, Dots::count),
            solvable: entry.solution().is_some(),
            solution: entry.solution().cloned(),
        }
    }
}

fn faces<S: Serializer>(cards: &[Card], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().map(Card::to_string))
}
