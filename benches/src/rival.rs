//! The crate `inrust`, which the workloads are measured against.

use inrust::calc24::{Calc24Algo, Rational, calc24_algo, calc24_coll, calc24_first};
use make24_solver::Puzzle;

use crate::Workload;

/// One of the algorithms of `inrust`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[allow(missing_docs)]
pub enum Rival {
    Construct,
    DynProg,
    SplitSet,
    Inplace,
}

/// A puzzle in the number type of `inrust`.
#[derive(Clone)]
pub(crate) struct RivalPuzzle {
    algorithm: Calc24Algo,
    cards: Vec<Rational>,
    target: Rational,
}

impl Rival {
    /// The algorithm that the full report, which tries all four, finds fastest. `None` if inrust
    /// lacks the workload's rules, or cannot do it in the memory of an ordinary machine.
    pub fn usually_fastest(workload: Workload) -> Option<Self> {
        use Workload::*;
        match workload {
            FirstOfFour | ProveEight | SweepFour | RandomSix | RandomSixFar => Some(Self::SplitSet),
            FirstOfSix | SweepSix => Some(Self::Construct),
            AllOfFour | AllOfSeven | RandomFive => Some(Self::DynProg),
            _ => None,
        }
    }

    pub(crate) fn prepare(self, puzzle: &Puzzle) -> RivalPuzzle {
        let number = |number: &make24_solver::Rational| {
            Rational::from(i32::try_from(number).expect("workloads use small whole numbers"))
        };
        RivalPuzzle {
            algorithm: match self {
                Self::Construct => Calc24Algo::Construct,
                Self::DynProg => Calc24Algo::DynProg,
                Self::SplitSet => Calc24Algo::SplitSet,
                Self::Inplace => Calc24Algo::Inplace,
            },
            cards: puzzle.hand().iter().map(number).collect(),
            target: number(puzzle.target()),
        }
    }
}

impl RivalPuzzle {
    /// Stops at the first solution, and does not print it.
    pub(crate) fn is_solvable(&self) -> bool {
        let mut solvable = false;
        calc24_algo(&self.target, &self.cards, self.algorithm, |_| {
            solvable = true;
            None
        });
        solvable
    }

    pub(crate) fn first(&self) -> Option<String> {
        Some(calc24_first(&self.target, &self.cards, self.algorithm)).filter(|s| !s.is_empty())
    }

    pub(crate) fn all(&self) -> Vec<String> {
        calc24_coll(&self.target, &self.cards, self.algorithm)
    }
}
