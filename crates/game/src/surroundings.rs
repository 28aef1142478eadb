//! What a front end knows and the game does not.

use make24_solver::Solver;

use crate::Date;

/// What a [`Player`](crate::Player) takes from outside: a solver, chance, the date and preferences.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Surroundings<'a> {
    /// Does every search.
    pub solver: Solver<'a>,
    /// Decides what is dealt. One seed can serve a whole game.
    pub seed: u64,
    /// The player's own date.
    pub today: Date,
    /// Whether a mode's clock runs, as by default. A sprint and a duel keep theirs regardless.
    pub clock: bool,
    /// Whether the endless classic and make-10 games mix in hands that have no solution, past
    /// their first level. By default they do not.
    pub unsolvable: bool,
    /// Whether jacks, queens and kings count 10. By default they count 11, 12 and 13.
    pub courts_as_ten: bool,
}

impl<'a> Surroundings<'a> {
    /// The default preferences and date.
    pub fn new(solver: Solver<'a>, seed: u64) -> Self {
        Self {
            solver,
            seed,
            today: Date::default(),
            clock: true,
            unsolvable: false,
            courts_as_ten: false,
        }
    }
}
