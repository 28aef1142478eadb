//! The whole numbers that a hand can make.

use std::ops::RangeInclusive;

use make24_solver::{Hand, Preset, Rational, Targets};
use serde::{Deserialize, Serialize};

use crate::{Engine, House, Message, Setup};

/// Which targets to ask about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TargetsRequest {
    /// The lowest and the highest.
    pub targets: Option<(i64, i64)>,
    /// The house rules.
    #[serde(flatten)]
    pub house: House,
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
    /// The whole numbers that a hand can make, in ascending order. With powers, roots or
    /// factorials, these are the ones found within the bounds of the search.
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
    /// The range is empty or too long, a limit was reached, or a bounded search found nothing.
    pub fn targets(
        &self,
        hand: &Hand,
        setup: &Setup,
        request: &TargetsRequest,
    ) -> Result<Vec<TargetReply>, Message> {
        Ok(self.targets_and_bounds(hand, setup, request)?.0)
    }

    /// [`Self::targets`], with a note that states the bounds if they leave some target open.
    ///
    /// # Errors
    ///
    /// As for [`Self::targets`].
    pub fn targets_and_bounds(
        &self,
        hand: &Hand,
        setup: &Setup,
        request: &TargetsRequest,
    ) -> Result<(Vec<TargetReply>, Option<Message>), Message> {
        let range = request.range(setup.preset);
        let targets = range
            .clone()
            .map_or(Ok(Targets::FROM_ZERO), Targets::range)?;
        let (rules, house) = (setup.rules(), request.house.rules());
        let reached =
            self.search(|solver| make24_extras::targets(solver, hand, rules, house, &targets))?;
        let has_all = range.is_some_and(|range| range.count() == reached.targets.len());
        let note = match reached.bounds.filter(|_| !has_all) {
            Some(bounds) if reached.targets.is_empty() => return Err(bounds.into()),
            bounds => {
                bounds.map(|bounds| Message::of_bounds("note", "other targets may lie", bounds))
            }
        };
        let replies = reached
            .targets
            .into_iter()
            .map(|target| TargetReply { target });
        Ok((replies.collect(), note))
    }
}
