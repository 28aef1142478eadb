//! The order in which a person might try the steps on a table.

use make24_check::{Table, TableMove};
use make24_rational::Rational;
use make24_solver::{Puzzle, Solver, Undecided};

use crate::dealer::random::Random;

pub(super) struct Taste {
    /// Under the plainest rules that solve it.
    puzzle: Puzzle,
    pub(super) random: Random,
}

impl Taste {
    pub(super) fn new(solver: &Solver, puzzle: &Puzzle, seed: u64) -> Result<Self, Undecided> {
        if !puzzle.rules().house().is_standard() {
            return Err(Undecided::HouseRules);
        }
        let under = |rules| puzzle.clone().with_rules(rules);
        let mut tiers = Vec::from_iter(puzzle.rules().tiers(puzzle.target()).map(under));
        let mut plainest = 0;
        while plainest < tiers.len() && !solver.is_solvable(&tiers[plainest])? {
            plainest += 1;
        }
        // If none does, the search fails soonest under the first.
        let puzzle = tiers.swap_remove(plainest % tiers.len());
        Ok(Self {
            puzzle,
            random: Random::new(seed),
        })
    }

    /// The table that the search starts from.
    pub(super) fn table(&self) -> Table {
        Table::new(self.puzzle.clone())
    }

    /// The moves on a table, the most inviting first. Only their results are looked at, and never
    /// where they lead.
    pub(super) fn moves(&mut self, table: &Table) -> Vec<TableMove> {
        let (mut moves, is_last) = (table.moves(), table.piles().len() == 2);
        moves.sort_by_cached_key(|step| {
            let doubt = 1.0 + self.random.below(1024) as f64 / 512.0;
            (remoteness(step.result(), self.puzzle.target(), is_last) * doubt).to_bits()
        });
        moves
    }
}

/// How far a result seems from being of use: about 1 for 0, and 0 for the target. A factor of the
/// target is half as far as it looks, while there is something left to multiply it by.
fn remoteness(result: &Rational, target: &Rational, is_last: bool) -> f64 {
    let (value, goal) = (result.to_f64(), target.to_f64());
    let distance = ((value - goal).abs() / goal.abs().max(1.0)).min(f64::MAX);
    match result.to_i64().zip(target.to_i64()) {
        Some((factor @ 2.., target)) if !is_last && target % factor == 0 => distance / 2.0,
        Some((0.., _)) => distance,
        _ if result == target => 0.0,
        _ => distance + 1.0,
    }
}
