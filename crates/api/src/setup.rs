//! A preset and its overrides.

use make24_solver::{Hand, Operators, Preset, Puzzle, Rational, Rules};
use serde::{Deserialize, Deserializer};

use crate::reading::Numeric;
use crate::{Message, read_target};

/// Which game is played: a preset, and whatever differs from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The game to start from: 24 unless another is named.
    #[serde(rename = "rules")]
    pub preset: Preset,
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
}

builders! { Setup:
    with_preset(preset: Preset),
    with_target(target: impl Into<Rational>) => target.into(),
    with_operators(ops: Operators),
    with_fractions(fractions: bool),
    with_negatives(negatives: bool),
    with_any_subset(any_subset: bool),
}

impl Setup {
    /// The preset's rules, with the overrides.
    pub fn rules(&self) -> Rules {
        let base = self.preset.rules();
        base.with_operators(self.ops.unwrap_or(base.operators()))
            .with_fractions(self.fractions.unwrap_or(base.allows_fractions()))
            .with_negatives(self.negatives.unwrap_or(base.allows_negatives()))
            .with_any_subset(self.any_subset.unwrap_or(base.allows_any_subset()))
    }

    /// The target that was given, or else the preset's.
    ///
    /// # Errors
    ///
    /// None was given, and the preset draws one for each puzzle.
    pub fn target(&self) -> Result<Rational, Message> {
        let preset = self.preset;
        let target = (self.target.clone()).or_else(|| preset.target().map(Rational::from));
        target.ok_or_else(|| {
            let text = format_args!("{preset} has no fixed target");
            Message::listed("error", "missing_target", &text).with("game", &preset)
        })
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
