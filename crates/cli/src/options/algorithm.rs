//! The choice of search.

use make24_solver::{Algorithm, Solver, Unsupported};

use super::one_of;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct AlgorithmArgs {
    /// Search in this way [default: the fastest that applies]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of::<Algorithm>(Algorithm::ALL.iter().map(|a| a.name())))]
    algorithm: Option<Algorithm>,
}

impl AlgorithmArgs {
    pub(crate) fn supports(self, cards: usize) -> Result<(), Unsupported> {
        self.algorithm.map_or(Ok(()), |a| a.supports(cards))
    }

    pub(crate) fn apply(self, solver: Solver<'_>) -> Solver<'_> {
        self.algorithm.map_or(solver, |a| solver.with_algorithm(a))
    }
}
