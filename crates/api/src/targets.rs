//! The whole numbers that a hand can make.

use std::ops::RangeInclusive;

use make24_solver::{Hand, Preset, Rational, Targets};
use serde::{Deserialize, Serialize};

use crate::{Engine, HouseRules, Message, Remark, Setup, house};

/// Which targets to ask about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct TargetsRequest {
    /// The lowest and the highest: by default those that the preset draws from, or all from 0 up.
    pub targets: Option<(i64, i64)>,
    /// The house rules.
    #[serde(flatten, deserialize_with = "house::read")]
    #[cfg_attr(feature = "typescript", tsify(type = "HouseRules"))]
    pub house: HouseRules,
}

builders! { TargetsRequest:
    with_targets(targets: RangeInclusive<i64>) => targets.into_inner(),
    with_house(house: HouseRules),
}

/// The targets that are in reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TargetsReply {
    /// The numbers, in ascending order.
    pub targets: Vec<Rational>,
    /// With powers, roots or factorials: the bounds of the search, if they leave other targets open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecided: Option<Remark>,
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
    /// The whole numbers that a hand can make.
    ///
    /// ```
    /// use make24_api::{Engine, Setup, TargetsRequest};
    ///
    /// let request = TargetsRequest::new().with_targets(1..=10);
    /// let reply = Engine::new().targets(&[4, 4].into(), &Setup::new(), &request)?;
    /// assert_eq!(reply.targets, [1, 8].map(make24_api::Rational::from));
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
    ) -> Result<TargetsReply, Message> {
        let range = request.range(setup.preset);
        let targets = match &range {
            Some(range) => Targets::range(range.clone()).map_err(|it| self.worded(it))?,
            None => Targets::FROM_ZERO,
        };
        let rules = setup.rules().with_house(request.house);
        let reached = self.search(|solver| solver.reached(hand, rules, &targets))?;
        let has_all = range.is_some_and(|range| range.count() == reached.targets.len());
        let open = reached.bounds.filter(|_| !has_all);
        if let Some(bounds) = open.filter(|_| reached.targets.is_empty()) {
            return Err(self.worded(bounds));
        }
        let note = open.map(|bounds| Message::of_bounds("note", "other targets may lie", bounds));
        Ok(TargetsReply {
            targets: reached.targets,
            undecided: note.map(|note| self.remark(note)),
        })
    }
}
