//! The choice of search.

use make24_solver::Algorithm;

use super::one_of;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct AlgorithmArgs {
    /// Search in this way [default: the fastest that applies]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of::<Algorithm>(Algorithm::ALL.iter().map(|a| a.name())))]
    pub(crate) algorithm: Option<Algorithm>,
}
