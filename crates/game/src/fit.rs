//! What `cargo xtask fit` needs to refit the difficulty model. This is not part of the API, and may
//! change in any release.

use make24_solver::{Puzzle, Solver, Undecided};

use crate::Position;
use crate::rating::model;
pub use crate::rating::model::{Features, NAMES};
use crate::route::routes;

/// The features of each route that counts towards a puzzle's difficulty.
pub fn features(puzzle: &Puzzle) -> Result<Vec<Features>, Undecided> {
    let start = Position::new(puzzle.clone());
    let routes = routes(&Solver::new(), &start)?;
    let features = |route| model::features(&start, route);
    Ok(model::plausible(&routes).map(features).collect())
}
