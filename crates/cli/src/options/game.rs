//! The rules and the target: a preset, and the flags that override it.

use anyhow::Context;
use make24_solver::{Hand, Operators, Preset, Puzzle, Rational, Rules};

use super::one_of;

const HEADING: &str = "Rules";

#[derive(Debug, clap::Args)]
pub(crate) struct RuleArgs {
    /// A game's target, deck, hand size and rules; the other flags override it
    #[arg(long = "rules", value_name = "GAME", default_value_t, help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<Preset>(Preset::ALL.iter().map(|p| p.name())))]
    preset: Preset,

    /// The operators allowed [default: +-*/]
    #[arg(long, value_name = "OPERATORS", help_heading = HEADING)]
    ops: Option<Operators>,

    /// No step may give a fraction
    #[arg(long, overrides_with = "fractions", help_heading = HEADING)]
    no_fractions: bool,

    /// No step may give less than zero
    #[arg(long, overrides_with = "negatives", help_heading = HEADING)]
    no_negatives: bool,

    /// Cards may be left unused
    #[arg(long, overrides_with = "all_cards", help_heading = HEADING)]
    any_subset: bool,

    /// Allow fractions, where the preset does not
    #[arg(long, hide_short_help = true, help_heading = HEADING)]
    fractions: bool,

    /// Allow steps below zero, where the preset does not
    #[arg(long, hide_short_help = true, help_heading = HEADING)]
    negatives: bool,

    /// Every card must be used, even if the preset says otherwise
    #[arg(long, hide_short_help = true, help_heading = HEADING)]
    all_cards: bool,
}

impl RuleArgs {
    pub(crate) fn preset(&self) -> Preset {
        self.preset
    }

    pub(crate) fn rules(&self) -> Rules {
        let base = self.preset.rules();
        base.with_operators(self.ops.unwrap_or(base.operators()))
            .with_fractions(self.fractions || (base.allows_fractions() && !self.no_fractions))
            .with_negatives(self.negatives || (base.allows_negatives() && !self.no_negatives))
            .with_any_subset(self.any_subset || (base.allows_any_subset() && !self.all_cards))
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct GameArgs {
    /// The number to make [default: 24, or the preset's]
    #[arg(long, short, value_name = "NUMBER", help_heading = HEADING)]
    target: Option<Rational>,

    #[command(flatten)]
    rules: RuleArgs,
}

impl GameArgs {
    pub(crate) fn preset(&self) -> Preset {
        self.rules.preset()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules.rules()
    }

    /// The flag's target, or else the preset's if it has a fixed one.
    pub(crate) fn target(&self) -> Option<Rational> {
        let preset = || self.preset().target().map(Rational::from);
        self.target.clone().or_else(preset)
    }

    pub(crate) fn require_target(&self) -> anyhow::Result<Rational> {
        let preset = self.preset();
        self.target()
            .with_context(|| format!("{preset} has no fixed target; give one with --target"))
    }

    pub(crate) fn puzzle(&self, hand: Hand) -> anyhow::Result<Puzzle> {
        Ok(Puzzle::new(hand, self.require_target()?).with_rules(self.rules()))
    }
}
