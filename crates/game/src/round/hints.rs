//! The hints of a round: what each costs, and how long it stays on show.

use make24_solver::{Solver, Undecided};

use super::Round;
use crate::hint::Lead;
use crate::{Hint, HintLevel, Idea, Position};

impl Round {
    /// The latest hint, until the table changes. The step to aim for stays, and so does the whole
    /// solution, which is worked out again if a step that it stood on is undone.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The idea behind the hint on show, from the second level on.
    pub fn idea(&self) -> Option<&Idea> {
        self.idea.as_ref()
    }

    /// A hint that costs nothing and is not kept, for leading a player through a lesson.
    ///
    /// # Errors
    ///
    /// As for [`hint`](crate::hint()).
    pub fn free_hint(&self, solver: &Solver, level: HintLevel) -> Result<Hint, Undecided> {
        Ok(Lead::from(solver, &self.position, self.deal.technique)?.hint(level))
    }

    /// How many hints were taken. One that repeats the hint on show does not count.
    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    /// For a hand that the player knows can be done: no hint is spent on saying only that.
    pub(crate) fn skip_outlook(&mut self) {
        let steps = self.deal.solution().and_then(|it| it.steps().ok());
        if steps.is_some_and(|steps| steps.iter().all(|it| it.result().is_integer())) {
            self.next_hint = self.next_hint.max(HintLevel::LastStep);
        }
    }

    pub(super) fn take_hint(&mut self, solver: &Solver) -> Result<(), Undecided> {
        let shown = self.hint.take();
        let hint = self.show(solver, self.next_hint)?.clone();
        if hint.is_on_the_way() {
            self.next_hint = HintLevel::new(self.next_hint.number() + 1).unwrap_or(self.next_hint);
        }
        if !shown.is_some_and(|it| it == hint || (is_solution(&it) && is_solution(&hint))) {
            self.hints_used = self.hints_used.saturating_add(1);
        }
        Ok(())
    }

    /// Keeps what is still true of the hint, now that the table has changed.
    pub(super) fn review_hint(&mut self, solver: &Solver) -> Result<(), Undecided> {
        match &self.hint {
            Some(hint) if hint.code() == "last_step" => {}
            Some(hint) if is_solution(hint) => {
                if !self.position.history().any(|it| leads_on(hint, &it)) {
                    self.show(solver, HintLevel::Solution)?;
                }
            }
            _ => (self.hint, self.idea) = (None, None),
        }
        Ok(())
    }

    fn show(&mut self, solver: &Solver, level: HintLevel) -> Result<&Hint, Undecided> {
        let lead = Lead::from(solver, &self.position, self.deal.technique)?;
        self.idea = (lead.idea(self.deal.technique)).filter(|_| level > HintLevel::Outlook);
        Ok(self.hint.insert(lead.hint(level)))
    }
}

fn is_solution(hint: &Hint) -> bool {
    hint.code() == "solution"
}

/// Whether the steps of a solution go on from this position.
fn leads_on(solution: &Hint, position: &Position) -> bool {
    let table = position.table();
    match solution {
        Hint::House(hint) => table.taken() == &hint.end.table().taken()[..hint.from],
        Hint::Solution { steps, .. } => {
            let end = steps.iter().try_fold(table.clone(), |table, step| {
                let [left, right] = table.operands(step)?;
                Some(table.after(&table.combine(left, step.op(), right).ok()?))
            });
            end.is_some_and(|end| end.solution().is_some())
        }
        _ => false,
    }
}
