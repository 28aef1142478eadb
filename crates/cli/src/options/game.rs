//! The rules and the target: a preset, and the flags that override it.

use anyhow::anyhow;
use make24_api::{Hand, Operators, Preset, Puzzle, Rational, Setup, read_target};
use make24_solver::NameError;

use super::one_of;
use crate::output;

pub(super) const HEADING: &str = "Rules";

#[derive(Debug, clap::Args)]
pub(crate) struct RuleArgs {
    /// A game's target, deck, hand size and rules; the other flags override it
    #[arg(long = "rules", value_name = "GAME", default_value_t, help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<Preset>(Preset::ALL.iter().map(|p| p.name())))]
    preset: Preset,

    /// The operators allowed, out of these four [default: +-*/]
    #[arg(long, value_name = "OPERATORS", value_parser = operators, help_heading = HEADING)]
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
    pub(crate) fn setup(&self) -> Setup {
        let switch = |on: bool, off: bool| (on || off).then_some(on);
        let mut setup = Setup::default();
        (setup.preset, setup.ops) = (self.preset, self.ops);
        setup.fractions = switch(self.fractions, self.no_fractions);
        setup.negatives = switch(self.negatives, self.no_negatives);
        setup.any_subset = switch(self.any_subset, self.all_cards);
        setup
    }
}

/// Reads `**` as `*` twice. The library refuses it, having no way to add a note.
fn operators(text: &str) -> Result<Operators, NameError> {
    if text.contains("**")
        && let Ok(operators) = text.replace('*', "* ").parse()
    {
        output::note("`**` in --ops is read as `*`; powers are a house rule, --allow powers");
        return Ok(operators);
    }
    text.parse()
}

#[derive(Debug, clap::Args)]
pub(crate) struct GameArgs {
    /// The number to make [default: 24, or the preset's]
    #[arg(long, short, value_name = "NUMBER", value_parser = read_target, help_heading = HEADING)]
    target: Option<Rational>,

    #[command(flatten)]
    rules: RuleArgs,
}

impl GameArgs {
    pub(crate) fn setup(&self) -> Setup {
        let mut setup = self.rules.setup();
        setup.target.clone_from(&self.target);
        setup
    }

    pub(crate) fn target(&self) -> anyhow::Result<Rational> {
        let target = self.setup().target();
        target.map_err(|_| anyhow!(words!("cli.missing_target", game = self.rules.preset)))
    }

    pub(crate) fn puzzle(&self, hand: Hand) -> anyhow::Result<Puzzle> {
        self.target()?;
        Ok(self.setup().puzzle(hand)?)
    }
}
