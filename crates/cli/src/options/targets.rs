//! The whole targets that a listing covers.

use std::ops::RangeInclusive;

use make24_solver::{Preset, Targets};

#[derive(Debug, clap::Args)]
pub(crate) struct TargetsArgs {
    /// The targets to cover, both ends included [default: from 0 up, or the preset's]
    #[arg(long, value_name = "A..B", value_parser = super::range)]
    targets: Option<RangeInclusive<i64>>,
}

impl TargetsArgs {
    /// `None` stands for every target from 0 up.
    pub(crate) fn range(&self, preset: Preset) -> Option<RangeInclusive<i64>> {
        let presets = || preset.target().is_none().then(|| preset.targets());
        self.targets.clone().or_else(presets)
    }

    pub(crate) fn targets(&self, preset: Preset) -> anyhow::Result<Targets> {
        Ok(self
            .range(preset)
            .map_or(Ok(Targets::FROM_ZERO), Targets::range)?)
    }
}
