//! The way that hints lead along: on to the target, or back to where it was in reach.

use make24_solver::{Solver, Undecided};

use crate::position::{is_plain, step_of};
use crate::rating::model::easiest;
use crate::route::{Route, Ways};
use crate::{Hint, HintLevel, Idea, Position, Technique};

/// What all the hints for one position are made from.
pub(crate) struct Lead {
    /// Solved, if a way on was found, and else the position itself.
    end: Position,
    /// How many moves had been taken before the way on, or before the one that went wrong.
    from: usize,
    /// The hint's code, if it is not on the way.
    astray: Option<&'static str>,
}

impl Lead {
    /// It prefers a way that shows the `wanted` technique.
    pub(crate) fn from(
        solver: &Solver,
        position: &Position,
        wanted: Option<Technique>,
    ) -> Result<Self, Undecided> {
        let end = match Ways::from(solver, position) {
            Ok(Ways::Routes(routes)) => {
                let shows = |it: &&Route| wanted.is_some_and(|one| one.is_in(&it.0));
                let route = easiest(position, routes.iter().filter(shows));
                let route = route.or_else(|| easiest(position, routes.iter()));
                position.follow_tidily(&route.expect("there is a route").0)
            }
            Ok(Ways::House(end)) => end,
            Ok(Ways::None) => return Self::back(solver, position, None),
            Err(doubt @ Undecided::Bounded(_)) => return Self::back(solver, position, Some(doubt)),
            Err(limit) => return Err(limit),
        };
        let (from, astray) = (position.table().taken().len(), None);
        Ok(Self { end, from, astray })
    }

    /// Undoes steps until a way on is found. Only a proof makes those between a dead end:
    /// `doubt` says why there is none for the position itself.
    fn back(
        solver: &Solver,
        position: &Position,
        mut doubt: Option<Undecided>,
    ) -> Result<Self, Undecided> {
        for earlier in position.history().skip(1) {
            match earlier.table().is_in_reach(solver) {
                Ok(true) => {
                    return Ok(Self {
                        end: position.clone(),
                        from: earlier.table().taken().len(),
                        astray: Some(doubt.map_or("dead_end", |_| "no_way_found")),
                    });
                }
                Ok(false) => doubt = None,
                Err(bounded @ Undecided::Bounded(_)) => doubt = Some(bounded),
                Err(limit) => return Err(limit),
            }
        }
        let (end, astray) = (position.clone(), Some("unsolvable"));
        doubt.map_or(
            Ok(Self {
                end,
                from: 0,
                astray,
            }),
            Err,
        )
    }

    pub(crate) fn hint(&self, level: HintLevel) -> Hint {
        let to_come = &self.end.table().taken()[self.from..];
        let code = self.astray.unwrap_or(match level {
            _ if to_come.is_empty() => "solved",
            HintLevel::Outlook if to_come.iter().all(is_plain) => "solvable",
            HintLevel::Outlook => "needs_extra",
            HintLevel::LastStep => "last_step",
            HintLevel::FirstStep => "first_step",
            HintLevel::Solution => "solution",
        });
        Hint::along(code, self.end.clone(), self.from).expect("the steps are there")
    }

    /// How the way on is found, unless it uses an extra.
    pub(crate) fn idea(&self, wanted: Option<Technique>) -> Option<Idea> {
        let to_come = &self.end.table().taken()[self.from..];
        let steps = to_come
            .iter()
            .map(|it| is_plain(it).then(|| step_of(it).clone()));
        let steps = steps.collect::<Option<Vec<_>>>();
        let steps = steps.filter(|_| self.astray.is_none())?;
        let is_there = |at: usize, side: usize| {
            let slot = to_come[at].slots()[side];
            to_come[..at].iter().all(|it| it.slots()[1] != slot)
        };
        let cards = Vec::from_iter((0..steps.len()).map(|at| [is_there(at, 0), is_there(at, 1)]));
        Idea::of_steps(&steps, &cards, wanted)
    }
}
