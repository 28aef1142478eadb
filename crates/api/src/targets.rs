//! The whole numbers that a hand can make.

use std::ops::RangeInclusive;

use make24_solver::{Hand, Preset, Rational, Targets};
use serde::{Deserialize, Serialize};

use crate::{Engine, Message, Setup};

/// Which targets to ask about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TargetsRequest {
    /// The lowest and the highest.
    pub targets: Option<(i64, i64)>,
}

/// A target that is in reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TargetReply {
    /// The number.
    pub target: Rational,
}

impl TargetsRequest {
    /// The range that was asked for, or else the one that the preset draws its targets from. `None`
    /// stands for every target from 0 up.
    pub fn range(&self, preset: Preset) -> Option<RangeInclusive<i64>> {
        let drawn = || preset.target().is_none().then(|| preset.targets());
        self.targets.map(|(low, high)| low..=high).or_else(drawn)
    }
}

impl Engine {
    /// The whole numbers that a hand can make, in ascending order.
    ///
    /// ```
    /// use make24_api::{Engine, Setup, TargetsRequest};
    ///
    /// let request = TargetsRequest::default();
    /// let reached = Engine::new().targets(&[4, 4].into(), &Setup::default(), &request)?;
    /// let reached: Vec<_> = reached.iter().map(|it| it.target.to_string()).collect();
    /// assert_eq!(reached, ["0", "1", "8", "16"]);
    /// # Ok::<(), make24_api::Message>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The range is empty or too long, or a limit was reached.
    pub fn targets(
        &self,
        hand: &Hand,
        setup: &Setup,
        request: &TargetsRequest,
    ) -> Result<Vec<TargetReply>, Message> {
        let targets =
            (request.range(setup.preset)).map_or(Ok(Targets::FROM_ZERO), Targets::range)?;
        let reached = self.search(|solver| solver.targets(hand, setup.rules(), &targets))?;
        Ok((reached.into_iter().map(|target| TargetReply { target })).collect())
    }
}
