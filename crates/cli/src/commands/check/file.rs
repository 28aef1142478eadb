//! `make24 check --input`.

use std::fmt::Display;

use make24_api::{CheckRequest, Engine, Expr, Hand, Puzzle};
use make24_batch::Fields;
use make24_game::Mistake;
use serde::Serialize;

use super::{EXTRACT_ADVICE, Report};
use crate::files::{Doubt, RowResult, RowWriter, Status, Task};
use crate::output::or_blank;

pub(super) struct Check {
    pub(super) engine: Engine,
    pub(super) request: CheckRequest,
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

    fn answer(&self, puzzle: &Puzzle, text: &str, mut out: RowWriter) {
        let reply = self.engine.check(puzzle, text, &self.request);
        out.notice(Doubt::NotExtracted, |line| {
            (reply.needs_extracting(puzzle, text))
                .then(|| format!("the text on line {line} holds an answer; {EXTRACT_ADVICE}"))
        });
        out.write(&Report(&reply));
    }
}

impl RowResult for Report<'_> {
    fn reply(&self) -> &impl Serialize {
        self.0
    }

    fn status(&self) -> Status {
        match self.0.verdict.mistake() {
            Some(mistake) => Status::new("wrong").with_reason(mistake.code()),
            None => Status::new("correct"),
        }
    }

    fn cells(&self, write: impl FnOnce(&[&dyn Display])) {
        let (verdict, mistake) = (&self.0.verdict, self.0.verdict.mistake());
        write(&[
            &verdict.is_correct(),
            &or_blank(mistake.map(Mistake::class)),
            &or_blank(mistake.map(Mistake::code)),
            &or_blank(mistake),
            &or_blank(verdict.value()),
            &or_blank(verdict.expression().map(Expr::unreverse)),
        ]);
    }
}
