//! Questions about every hand of a deck.

use std::ops::RangeInclusive;

use make24_solver::{Algorithm, Deck, Rational, Sweep, TargetStats, Targets};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Engine, Message, Setup, TargetsRequest};

/// Which hands and targets to count. Every range includes both its ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct StatsRequest {
    /// The number of cards in a hand: by default the preset's.
    pub size: Option<usize>,
    /// The lowest and the highest value of a card: by default the preset's deck.
    pub values: Option<(i64, i64)>,
    /// The lowest and the highest target: by default those that the preset draws from, or all from 0 up.
    pub targets: Option<(i64, i64)>,
}

builders! { StatsRequest:
    with_size(size: usize),
    with_values(values: RangeInclusive<i64>) => values.into_inner(),
    with_targets(targets: RangeInclusive<i64>) => targets.into_inner(),
}

/// The targets, ranked by how many hands can make them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct StatsReply {
    /// How many hands the deck can give.
    pub hand_count: u64,
    /// Each target that some hand can make, with the highest `ordered` first.
    pub targets: Vec<RankedTarget>,
}

/// How many hands can make one target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RankedTarget {
    /// A whole number.
    pub target: Rational,
    /// The hands that make it.
    pub hands: u64,
    /// The same, counting each different order of a hand's cards.
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub ordered: u128,
}

/// Which hands to try.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct UnsolvableRequest {
    /// The number of cards in a hand: by default the preset's.
    pub size: Option<usize>,
    /// The lowest and the highest value of a card: by default the preset's deck.
    pub values: Option<(i64, i64)>,
    /// Search in this way, and not in the fastest that applies.
    pub algorithm: Option<Algorithm>,
}

builders! { UnsolvableRequest:
    with_size(size: usize),
    with_values(values: RangeInclusive<i64>) => values.into_inner(),
    with_algorithm(algorithm: Algorithm),
}

/// The hands that cannot make the target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct UnsolvableReply {
    /// The number to make.
    pub target: Rational,
    /// How many hands the deck can give.
    pub hand_count: u64,
    /// Those that cannot make it, in numeric order.
    pub hands: Vec<UnsolvableHand>,
}

/// One hand that cannot make the target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct UnsolvableHand {
    /// Its cards, ascending.
    #[serde(serialize_with = "exact")]
    #[cfg_attr(feature = "typescript", tsify(type = "Hand"))]
    pub cards: Vec<i64>,
}

impl Engine {
    /// Ranks the whole targets by how many hands of a deck can make them.
    ///
    /// ```
    /// use make24_api::{Engine, Setup, StatsRequest};
    ///
    /// let reply = Engine::new().stats(&Setup::new(), &StatsRequest::new().with_targets(24..=24))?;
    /// assert_eq!((reply.targets[0].hands, reply.hand_count), (1362, 1820));
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There are no hands or targets, or too many, or a limit was reached.
    pub fn stats(&self, setup: &Setup, request: &StatsRequest) -> Result<StatsReply, Message> {
        let sweep = sweep(setup, request.size, request.values).map_err(|it| self.worded(it))?;
        let asked = TargetsRequest {
            targets: request.targets,
            ..TargetsRequest::new()
        };
        let targets = (asked.range(setup.preset)).map_or(Ok(Targets::FROM_ZERO), Targets::range);
        let targets = targets.map_err(|it| self.worded(it))?;
        let ranking = self.search(|solver| solver.stats(&sweep, &targets))?;
        let ranked = |row: TargetStats| RankedTarget {
            target: row.target().clone(),
            hands: row.hands(),
            ordered: row.ordered(),
        };
        Ok(StatsReply {
            hand_count: sweep.hand_count(),
            targets: ranking.into_iter().map(ranked).collect(),
        })
    }

    /// Lists every hand of a deck that cannot make the target.
    ///
    /// ```
    /// use make24_api::{Engine, Setup, UnsolvableRequest};
    ///
    /// let reply = Engine::new().unsolvable(&Setup::new(), &UnsolvableRequest::new())?;
    /// assert_eq!((reply.hands.len(), &reply.hands[0].cards[..]), (458, &[1, 1, 1, 1][..]));
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no target, there are no hands or too many, or a limit was reached.
    pub fn unsolvable(
        &self,
        setup: &Setup,
        request: &UnsolvableRequest,
    ) -> Result<UnsolvableReply, Message> {
        let target = setup.target().map_err(|it| self.worded(it))?;
        let sweep = sweep(setup, request.size, request.values).map_err(|it| self.worded(it))?;
        let hands = self.search(|solver| {
            let solver = (request.algorithm).map_or(*solver, |it| solver.with_algorithm(it));
            solver.unsolvable(&sweep, &target)
        })?;
        Ok(UnsolvableReply {
            target,
            hand_count: sweep.hand_count(),
            hands: Vec::from_iter(hands.into_iter().map(|cards| UnsolvableHand { cards })),
        })
    }
}

fn sweep(setup: &Setup, size: Option<usize>, values: Option<(i64, i64)>) -> Result<Sweep, Message> {
    if setup.courts_as_ten {
        let text = "the hands of a whole deck have values and no courts; give values from 1 to 10";
        return Err(Message::listed("error", "conflicting_options", &text));
    }
    if setup.mode.is_some() {
        let conflict =
            "every hand of a preset or a range of values can be tried, but not of a mode";
        return Err(Message::listed("error", "conflicting_options", &conflict));
    }
    let preset = setup.preset;
    let deck = values.map_or_else(|| preset.deck(), |(low, high)| Deck::range(low..=high));
    Ok(Sweep::new(deck, size.unwrap_or(preset.size()))?.with_rules(setup.rules()))
}

/// Every number of the game is a string in JSON.
fn exact<S: Serializer>(cards: &[i64], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cards.iter().copied().map(Rational::from))
}
