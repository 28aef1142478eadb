//! The two wordings of a search.

use std::fmt::Write;

use make24_check::{Table, TableMove};
use make24_rational::Rational;

use super::TraceStyle;
use crate::position::step_of;

pub(super) struct Page {
    style: TraceStyle,
    text: String,
    target: String,
    /// How many tables have been given a label, and which of them the last step left.
    labels: usize,
    here: Option<usize>,
}

/// What a page calls a table. It is written once, and copied for each step on that table.
#[derive(Default)]
pub(super) struct Label {
    number: usize,
    /// `0,2`, for the table that the third step on the cards left.
    name: String,
    /// `'8/8=1', '7-1=6'`
    operations: String,
    /// The lines that come back to it.
    heading: String,
    steps: usize,
}

impl Page {
    /// An empty page, and the label of the cards.
    pub(super) fn new(style: TraceStyle, start: &Table) -> (Self, Label) {
        let target = start.puzzle().target().to_string();
        let mut page = Self {
            style,
            text: String::with_capacity(1024),
            target,
            labels: 0,
            here: Some(0),
        };
        let mut numbers = String::new();
        page.list(&mut numbers, &start.numbers());
        let label = page.label("0".into(), String::new(), &numbers);
        (page, label)
    }

    /// Writes a step that leaves a table to go on from, and gives that table's label.
    pub(super) fn step(&mut self, from: &mut Label, step: &TableMove, table: &Table) -> Label {
        let mut numbers = String::new();
        self.list(&mut numbers, &table.numbers());
        let (operation, index) = (self.explore(from, step, &numbers), from.steps - 1);
        let (mut name, mut operations) = Default::default();
        if self.style == TraceStyle::Stream {
            let (operation, comma) = (
                &self.text[operation],
                if from.number == 0 { "" } else { ", " },
            );
            operations = [&from.operations, comma, "'", operation, "'"].concat();
            name = format!("{},{index}", from.name);
            let line = [
                "Generated Node #",
                &name,
                ": ",
                &self.target,
                ":[",
                &numbers,
                "] Operation: ",
                operation,
                "\n",
            ]
            .concat();
            self.text.push_str(&line);
        }
        self.here = Some(self.labels);
        self.label(name, operations, &numbers)
    }

    /// Writes a step on `table` that makes the target, or leaves one number that is not it.
    pub(super) fn end(&mut self, from: &mut Label, table: &Table, step: &TableMove, is_goal: bool) {
        let (mut result, mut numbers) = (String::new(), String::new());
        write_number(&mut result, step.result());
        let solved = is_goal.then(|| table.after(step));
        if let Some(solved) = &solved {
            self.list(&mut numbers, &solved.numbers());
        }
        self.explore(from, step, if is_goal { &numbers } else { &result });
        self.here = None;
        let verdict = if is_goal {
            " equal: Goal Reached\n"
        } else {
            " unequal: No Solution\n"
        };
        match (self.style, solved.as_ref().and_then(Table::solution)) {
            (TraceStyle::Stream, _) => self.text.extend([&result, ",", &self.target, verdict]),
            (TraceStyle::Steps, Some(pile)) => self.text.extend([
                "Answer: ",
                &pile.formula().to_string(),
                " = ",
                &result,
                "\n",
            ]),
            (TraceStyle::Steps, None) => {}
        }
    }

    pub(super) fn finish(mut self) -> String {
        self.text.pop();
        self.text
    }

    /// Writes the step itself, and gives the place of its operation.
    fn explore(
        &mut self,
        from: &mut Label,
        step: &TableMove,
        left: &str,
    ) -> std::ops::Range<usize> {
        let (is_stream, text) = (self.style == TraceStyle::Stream, &mut self.text);
        from.steps += 1;
        if is_stream && text.is_empty() {
            text.push_str(from.heading.split_once('\n').map_or("", |(_, state)| state));
        } else if is_stream || self.here != Some(from.number) {
            text.push_str(&from.heading);
        }
        text.push_str(if is_stream {
            "Exploring Operation: "
        } else {
            ""
        });
        let (start, step) = (text.len(), step_of(step));
        let is_natural = |number: &Rational| number.is_integer() && !number.is_negative();
        if is_natural(step.left()) && is_natural(step.right()) {
            let gap = if is_stream { "" } else { " " };
            write_number(text, step.left());
            text.extend([gap, step.op().symbol().encode_utf8(&mut [0; 4]), gap]);
            write_number(text, step.right());
            text.extend([gap, "=", gap]);
            write_number(text, step.result());
        } else {
            text.extend(step.to_string().chars().filter(|&c| c != ' ' || !is_stream));
        }
        let operation = start..text.len();
        text.extend(if is_stream {
            [", Resulting Numbers: [", left, "]\n"]
        } else {
            [" (left: ", left, ")\n"]
        });
        operation
    }

    fn label(&mut self, name: String, operations: String, numbers: &str) -> Label {
        let heading = match self.style {
            TraceStyle::Stream => [
                "Moving to Node #",
                &name,
                "\nCurrent State: ",
                &self.target,
                ":[",
                numbers,
                "], Operations: [",
                &operations,
                "]\n",
            ]
            .concat(),
            TraceStyle::Steps => ["Back to ", numbers, "\n"].concat(),
        };
        self.labels += 1;
        Label {
            number: self.labels - 1,
            name,
            operations,
            heading,
            steps: 0,
        }
    }

    fn list(&self, text: &mut String, numbers: &[Rational]) {
        for (at, number) in numbers.iter().enumerate() {
            text.push_str(match self.style {
                _ if at == 0 => "",
                TraceStyle::Stream => ", ",
                TraceStyle::Steps => " ",
            });
            write_number(text, number);
        }
    }
}

fn write_number(text: &mut String, number: &Rational) {
    write!(text, "{number}").expect("a string takes any text");
}
