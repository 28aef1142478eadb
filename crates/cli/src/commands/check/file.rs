//! `make24 check --input`.

use std::fmt::Display;

use make24_api::{CheckRequest, Engine, Hand, Puzzle};
use make24_batch::Fields;
use make24_game::Mistake;
use serde::Serialize;

use super::{Report, is_undecided};
use crate::files::{Doubt, RowResult, RowWriter, Status, Task, result_of};
use crate::output::{joined, or_blank};

pub(super) struct Check {
    pub(super) engine: Engine,
    pub(super) request: CheckRequest,
    pub(super) hand: Option<Hand>,
    pub(super) answer_field: Option<String>,
}

impl Task for Check {
    fn fields(&self) -> Fields {
        let fields = match self.request.trace {
            true => Fields::answers().with_step_lists(),
            false => Fields::answers().with_answer_lists(),
        };
        self.answer_field.iter().fold(fields, Fields::with_answer)
    }

    fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    fn reads_answers(&self) -> bool {
        true
    }

    fn columns(&self) -> Vec<&'static str> {
        let mut columns = vec![
            "correct",
            "class",
            "reason",
            "message",
            "value",
            "expression",
        ];
        if self.request.steps || self.request.trace {
            columns.extend(["steps", "valid_steps", "first_invalid", "first_dead_end"]);
        }
        if self.request.trace {
            columns.extend(["backtracks", "path"]);
        }
        columns
    }

    fn may_be_slow(&self, hand: &Hand) -> bool {
        let is_long_search = hand.len() > 6 || !self.request.house.is_standard();
        (self.request.steps || self.request.trace || self.request.allow_no_solution)
            && is_long_search
    }

    fn answer(&self, puzzle: &Puzzle, text: &str, mut out: RowWriter) {
        let reply = match self.engine.check(puzzle, text, &self.request) {
            Ok(reply) => reply,
            Err(error) => return out.refuse(error.reason(), &error),
        };
        out.notice(Doubt::MissingOption, |line| {
            let option = reply.missing_option(puzzle, text, &self.request)?;
            let text = words!("check.text_on_line", line = line);
            Some(words!("check.needs", text = text, option = option))
        });
        if out.is_in_list() && !self.request.trace && !reply.verdict.is_correct() {
            out.notice(Doubt::ListOfSteps, |line| {
                let is_step = text.trim().lines().count() == 1 && result_of(text)? != *puzzle.target();
                is_step.then(|| format!("each item of the list on line {line} was judged by itself; if they are the steps of one answer, give --trace"))
            });
        }
        out.write(&Report(&reply));
    }
}

impl RowResult for Report<'_> {
    fn reply(&self) -> &impl Serialize {
        self.0
    }

    fn status(&self) -> Status {
        match self.0.verdict.mistake() {
            _ if let Some(limit) = self.0.undecided.as_ref().filter(|_| is_undecided(self.0)) => {
                Status::undecided(limit)
            }
            Some(mistake) => Status::new("wrong").with_reason(mistake.code()),
            None => Status::new("correct"),
        }
    }

    fn cells(&self, write: impl FnOnce(&[&dyn Display])) {
        let (verdict, mistake) = (&self.0.verdict, self.0.verdict.mistake());
        let cells: [&dyn Display; 6] = [
            &verdict.is_correct(),
            &or_blank(mistake.map(Mistake::class)),
            &or_blank(mistake.map(Mistake::code)),
            &or_blank(mistake),
            &or_blank(self.0.value()),
            &or_blank(self.0.expression()),
        ];
        let Some(working) = &self.0.working else {
            return write(&cells);
        };
        let steps: [&dyn Display; 4] = [
            &working.steps.len(),
            &working.steps.iter().filter(|step| step.valid).count(),
            &or_blank(working.first_invalid),
            &or_blank(working.first_dead_end),
        ];
        let Some(backtracks) = working.backtracks else {
            return write(&[&cells[..], &steps].concat());
        };
        let path = working.path.as_ref().and_then(Option::as_ref);
        // In brackets, since a spreadsheet would take `1 2 3` for a date.
        let path = or_blank(path.map(|path| format!("[{}]", joined(path, ", "))));
        write(&[&cells[..], &steps, &[&backtracks, &path]].concat());
    }
}
