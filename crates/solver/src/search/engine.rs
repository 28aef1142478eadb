//! The four algorithms, as complete searches of one hand.

use super::meet::{self, Sets};
use super::templates::Templates;
use super::{Flow, Stop, Visit, found, recursive, shapes};
use crate::budget::Meter;
use crate::number::Word;
use crate::problem::Problem;
use crate::tree::Tree;
use crate::{Algorithm, Rules, Undecided};

/// An algorithm, with whatever it prepares once for all the hands of a call.
pub(crate) enum Engine<'a> {
    Recursive,
    Templates(Templates<'a>),
    Shapes,
    Meet,
}

impl<'a> Engine<'a> {
    #[inline]
    pub(crate) fn new(
        algorithm: Algorithm,
        cards: usize,
        rules: Rules,
        meter: &mut Meter<'a>,
    ) -> Result<Self, Undecided> {
        Ok(match algorithm {
            Algorithm::Recursive => Self::Recursive,
            Algorithm::Templates => Self::Templates(Templates::new(cards, rules, meter)?),
            Algorithm::Shapes => Self::Shapes,
            Algorithm::Meet => Self::Meet,
        })
    }

    /// Any one solution, with the fewest cards if the rules leave a choice.
    #[inline]
    pub(crate) fn first<W: Word>(
        &self,
        sets: &Sets<W>,
        meter: &mut Meter,
    ) -> Result<Option<Tree>, Undecided> {
        match self {
            Self::Meet => {
                let hit = found(meet::first(sets, meter))?;
                hit.map(|hit| hit.into_tree(sets, meter)).transpose()
            }
            _ => found(self.each(sets.problem, false, meter, &mut |tree| {
                Err(Stop::Found(tree))
            })),
        }
    }

    /// Whether there is a solution, without building it where that is work of its own.
    #[inline]
    pub(crate) fn is_solvable<W: Word>(
        &self,
        sets: &Sets<W>,
        meter: &mut Meter,
    ) -> Result<bool, Undecided> {
        match self {
            Self::Meet => Ok(found(meet::first(sets, meter))?.is_some()),
            _ => Ok(self.first(sets, meter)?.is_some()),
        }
    }

    /// Visits every solution, for the algorithms that find one by listing them all. With
    /// `skip_regroupings` an algorithm may leave out solutions that only regroup another.
    #[inline]
    pub(super) fn each<W: Word>(
        &self,
        problem: &Problem<W>,
        skip_regroupings: bool,
        meter: &mut Meter,
        visit: Visit,
    ) -> Flow {
        problem.playable_parts().try_for_each(|part| match self {
            Self::Templates(templates) => templates.each(problem, part, meter, visit),
            Self::Shapes if part.len() == 4 => {
                shapes::each(problem, skip_regroupings, meter, visit)
            }
            // Where cards may be left out, `shapes` passes on the selections of fewer than four.
            _ => recursive::each(problem, part, meter, visit),
        })
    }
}
