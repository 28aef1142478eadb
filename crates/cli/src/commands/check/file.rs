//! `make24 check --input`.

use std::fmt::Display;

use make24_batch::Fields;
use make24_game::check;
use make24_solver::{Hand, Puzzle};

use super::{EXTRACT_ADVICE, Report, answer_in, needs_extracting};
use crate::files::{Doubt, RowResult, RowWriter, Status, Task};
use crate::output::or_blank;

pub(super) struct Check {
    pub(super) extract: bool,
    pub(super) answer_field: Option<String>,
}

impl Task for Check {
    fn fields(&self) -> Fields {
        self.answer_field
            .iter()
            .fold(Fields::answers(), Fields::with_answer)
    }

    fn columns(&self) -> Vec<&'static str> {
        vec![
            "correct",
            "class",
            "reason",
            "message",
            "value",
            "expression",
        ]
    }

    fn may_be_slow(&self, _: &Hand) -> bool {
        false
    }

    fn answer(&self, puzzle: &Puzzle, reply: &str, mut out: RowWriter) {
        let answer = answer_in(reply, self.extract);
        let verdict = check(puzzle, &answer);
        out.notice(Doubt::NotExtracted, |line| {
            (!self.extract && needs_extracting(puzzle, reply, &verdict))
                .then(|| format!("the text on line {line} holds an answer; {EXTRACT_ADVICE}"))
        });
        out.write(&Report::new(
            puzzle,
            &verdict,
            self.extract.then_some(&answer),
        ));
    }
}

impl RowResult for Report<'_> {
    fn status(&self) -> Status {
        match self.reason {
            Some(reason) => Status::new("wrong").with_reason(reason),
            None => Status::new("correct"),
        }
    }

    fn cells(&self, write: impl FnOnce(&[&dyn Display])) {
        write(&[
            &self.correct,
            &or_blank(self.class),
            &or_blank(self.reason),
            &or_blank(self.message.map(|message| message.0)),
            &or_blank(self.value.map(|value| value.0)),
            &or_blank(self.expression.as_ref().map(|expression| &expression.0)),
        ]);
    }
}
