//! Plans a search that takes just so many wrong turns, by the exact value of each move.

use std::collections::HashSet;

use make24_check::{Pile, Table, TableMove};
use make24_rational::Rational;
use make24_solver::{Puzzle, Solver, Undecided};

use super::Branch;
use super::taste::Taste;

/// The branches from the cards, or `None` if there is no way to the target.
pub(super) fn plan(
    solver: &Solver,
    puzzle: &Puzzle,
    taste: &mut Taste,
    detours: usize,
    max_steps: usize,
) -> Result<Option<Vec<Branch>>, Undecided> {
    let (mut table, mut way) = (taste.table(), Vec::new());
    let mut planner = Planner {
        solver,
        puzzle,
        taste,
        seen: HashSet::new(),
        owed: detours.min(max_steps),
    };
    // The way is chosen first, so that the number of detours has no say in it.
    while way.is_empty() || table.solution().is_none_or(Pile::is_card) {
        let mut choices = planner.choices(&table)?;
        let Some(step) = choices.live.pop() else {
            return Ok(None);
        };
        let next = table.after(&step);
        planner.seen.insert(sorted(&next));
        way.push((
            std::mem::replace(&mut table, next),
            step,
            choices,
            Vec::new(),
        ));
    }
    while planner.owed > 0 {
        let mut open = Vec::from_iter(
            way.iter_mut()
                .filter(|(_, _, choices, _)| !choices.dead.is_empty()),
        );
        let at = planner.taste.random.below(open.len());
        let Some((table, _, choices, taken)) = open.get_mut(at) else {
            break;
        };
        taken.extend(choices.dead.pop().map(|step| planner.dead_end(table, step)));
    }
    let mut then = Vec::new();
    for (table, step, choices, mut taken) in way.into_iter().rev() {
        planner.stray(&table, choices.live, &mut taken)?;
        taken.push(Branch {
            step,
            then: Some(then),
        });
        taken.reverse();
        then = taken;
    }
    Ok(Some(then))
}

struct Planner<'a> {
    solver: &'a Solver<'a>,
    /// Under its own rules, which may be wider than those that the search keeps to.
    puzzle: &'a Puzzle,
    taste: &'a mut Taste,
    seen: HashSet<Vec<Rational>>,
    /// The dead ends that are still to be planned.
    owed: usize,
}

/// The moves on a table that keep the target in reach and those that lose it, the most inviting last.
struct Choices {
    live: Vec<TableMove>,
    dead: Vec<TableMove>,
}

impl Planner<'_> {
    fn choices(&mut self, table: &Table) -> Result<Choices, Undecided> {
        let (mut live, mut dead) = (Vec::new(), Vec::new());
        // A step that leaves only a way through fractions is no dead end, and no help either.
        let start = Table::new(self.puzzle.clone());
        let wide = table
            .taken()
            .iter()
            .fold(start, |table, step| table.after(step));
        for step in self.taste.moves(table).into_iter().rev() {
            if table.keeps_in_reach(&step, self.solver)? {
                live.push(step);
            } else if table.puzzle() == self.puzzle || !wide.keeps_in_reach(&step, self.solver)? {
                dead.push(step);
            }
        }
        Ok(Choices { live, dead })
    }

    /// A wrong turn, followed by the most inviting steps until one number is left.
    fn dead_end(&mut self, table: &Table, step: TableMove) -> Branch {
        self.owed -= 1;
        self.follow(table, step)
    }

    fn follow(&mut self, table: &Table, step: TableMove) -> Branch {
        let next = table.after(&step);
        let then = self.taste.moves(&next).into_iter().next();
        let then = Vec::from_iter(then.map(|then| self.follow(&next, then)));
        Branch {
            step,
            then: Some(then),
        }
    }

    /// Where the way has too few dead ends, takes other `live` steps for the sake of theirs.
    fn stray(
        &mut self,
        table: &Table,
        live: Vec<TableMove>,
        taken: &mut Vec<Branch>,
    ) -> Result<(), Undecided> {
        for step in live
            .into_iter()
            .rev()
            .filter(|step| !table.is_solved_by(step))
        {
            let next = table.after(&step);
            if self.owed == 0 || !self.seen.insert(sorted(&next)) {
                continue;
            }
            let Choices { live, dead } = self.choices(&next)?;
            let dead = dead.into_iter().rev().take(self.owed);
            let mut then = Vec::from_iter(dead.map(|step| self.dead_end(&next, step)));
            self.stray(&next, live, &mut then)?;
            then.reverse();
            taken.extend((!then.is_empty()).then_some(Branch {
                step,
                then: Some(then),
            }));
        }
        Ok(())
    }
}

fn sorted(table: &Table) -> Vec<Rational> {
    let mut numbers = table.numbers();
    numbers.sort_unstable();
    numbers
}
