//! A preset and its overrides.

use make24_game::{Mode, ModeName};
use make24_solver::{
    Hand, HandError, HouseRules, Operators, Preset, Puzzle, Rational, Rules, parse_card,
};
use serde::{Deserialize, Deserializer};

use crate::reading::{Numeric, is_court};
use crate::{Message, house, read_hand, read_target};

/// Which game is played: a preset, and whatever differs from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The game to start from: 24 unless another is named.
    #[serde(rename = "rules")]
    pub preset: Preset,
    /// A mode, in place of a preset: its rules and its target, and for a deal its cards.
    #[cfg_attr(
        feature = "typescript",
        tsify(
            type = r#""classic" | "starter" | "times" | "single" | "double" | "integers" | "fractions" | "decimals" | "ten" | "krypto" | "countdown" | "advanced" | "train""#
        )
    )]
    pub mode: Option<ModeName>,
    /// The number to make.
    #[serde(deserialize_with = "target")]
    #[cfg_attr(feature = "typescript", tsify(type = "Numeric"))]
    pub target: Option<Rational>,
    /// The operators allowed, such as `+-`.
    pub ops: Option<Operators>,
    /// Whether a step may give a fraction.
    pub fractions: Option<bool>,
    /// Whether a step may give less than zero.
    pub negatives: Option<bool>,
    /// Whether cards may be left unused.
    pub any_subset: Option<bool>,
    /// J, Q and K count 10 in the cards that are read. One that is written as a number keeps its value.
    pub courts_as_ten: bool,
    /// The house rules.
    #[serde(flatten, deserialize_with = "house::read")]
    #[cfg_attr(feature = "typescript", tsify(type = "HouseRules"))]
    pub house: HouseRules,
}

builders! { Setup:
    with_preset(preset: Preset),
    with_mode(mode: ModeName),
    with_house(house: HouseRules),
    with_target(target: impl Into<Rational>) => target.into(),
    with_operators(ops: Operators),
    with_fractions(fractions: bool),
    with_negatives(negatives: bool),
    with_any_subset(any_subset: bool),
    with_courts_as_ten(courts_as_ten: bool),
}

impl Setup {
    /// The preset's rules, with the overrides.
    pub fn rules(&self) -> Rules {
        let base = (self.mode).map_or(self.preset.rules(), |it| Mode::new(it).rules());
        base.with_house(self.house)
            .with_operators(self.ops.unwrap_or(base.operators()))
            .with_fractions(self.fractions.unwrap_or(base.allows_fractions()))
            .with_negatives(self.negatives.unwrap_or(base.allows_negatives()))
            .with_any_subset(self.any_subset.unwrap_or(base.allows_any_subset()))
    }

    /// Reads one card, as this game counts it.
    ///
    /// # Errors
    ///
    /// The text is not a card.
    pub fn read_card(&self, text: &str) -> Result<Rational, Message> {
        if self.courts_as_ten && is_court(text) {
            return Ok(10.into());
        }
        Ok(parse_card(text).map_err(HandError::from)?)
    }

    /// Reads cards with white space between them, as this game counts them.
    ///
    /// ```
    /// let setup = make24_api::Setup::new().with_courts_as_ten(true);
    /// assert_eq!(setup.read_hand("A j K♠ 13")?.to_string(), "1 10 10 13");
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`read_hand`].
    pub fn read_hand(&self, text: &str) -> Result<Hand, Message> {
        let hand = read_hand(text)?;
        if !self.courts_as_ten {
            return Ok(hand);
        }
        let cards = text.split_whitespace().map(|word| self.read_card(word));
        Ok(Hand::new(cards.collect::<Result<Vec<_>, _>>()?)?)
    }

    /// The target that was given, or else the preset's.
    ///
    /// # Errors
    ///
    /// None was given, and the game draws one for each puzzle. Or it has both a mode and a preset.
    pub fn target(&self) -> Result<Rational, Message> {
        let (usual, game) = match self.checked_mode()? {
            Some(mode) => (mode.target(), mode.name().code()),
            None => (self.preset.target(), self.preset.name()),
        };
        (self.target.clone().or(usual.map(Rational::from))).ok_or_else(|| {
            let text = format_args!("{game} has no fixed target");
            Message::listed("error", "missing_target", &text).with("game", &game)
        })
    }

    pub(crate) fn checked_mode(&self) -> Result<Option<Mode>, Message> {
        if self.mode.is_some() && self.preset != Preset::default() {
            let conflict = "give a mode or a preset of rules, not both";
            return Err(Message::listed("error", "conflicting_options", &conflict));
        }
        Ok(self.mode.map(Mode::new))
    }

    /// The puzzle that a hand poses in this game.
    ///
    /// ```
    /// use make24_api::{Preset, Setup};
    ///
    /// let setup = Setup::new().with_preset(Preset::Krypto).with_target(7).with_negatives(true);
    /// let puzzle = setup.puzzle([1, 2, 3, 4, 5].into())?;
    /// assert_eq!(puzzle.to_string(), "1 2 3 4 5 -> 7; +-*/ no-fractions");
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no [target](Self::target()).
    pub fn puzzle(&self, hand: Hand) -> Result<Puzzle, Message> {
        Ok(Puzzle::new(hand, self.target()?).with_rules(self.rules()))
    }
}

fn target<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rational>, D::Error> {
    Numeric::read(deserializer, read_target)
}
