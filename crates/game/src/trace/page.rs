//! The two wordings of a search.

use std::fmt::Write;
use std::ops::Range;

use make24_check::{Table, TableMove};
use make24_rational::Rational;

use super::TraceStyle;
use crate::position::step_of;

const IN_MEMORY: &str = "a string takes any text";

pub(super) struct Page {
    is_stream: bool,
    text: String,
    target: String,
    /// The last step, without spaces in the wording of Stream of Search.
    operation: String,
    /// How many tables have been given a label, and which of them the last step left.
    labels: usize,
    here: Option<usize>,
}

/// What a page calls a table. It is written once, and copied for each step on that table.
pub(super) struct Label {
    number: usize,
    /// The lines that come back to it.
    heading: String,
    /// Where those have its name: `0,2` for the table that the third step on the cards left.
    name: Range<usize>,
    /// And the steps that made it: `'8/8=1', '7-1=6'`.
    operations: Range<usize>,
    steps: usize,
}

impl Page {
    /// An empty page, and the label of the cards.
    pub(super) fn new(style: TraceStyle, start: &Table) -> (Self, Label) {
        let mut page = Self {
            is_stream: style == TraceStyle::Stream,
            text: String::with_capacity(4096),
            target: start.puzzle().target().to_string(),
            operation: String::new(),
            labels: 0,
            here: Some(0),
        };
        let numbers = page.list(&start.numbers());
        let label = page.label(&["0"], &[], numbers);
        page.text.clear();
        (page, label)
    }

    /// Writes a step that leaves `numbers` to go on from, and gives their table's label.
    pub(super) fn step(
        &mut self,
        from: &mut Label,
        step: &TableMove,
        numbers: &[Rational],
    ) -> Label {
        let (mut digits, index) = (itoa::Buffer::new(), from.steps);
        let numbers = self.explore(from, step, numbers);
        let name = [&from.heading[from.name.clone()], ",", digits.format(index)];
        let operation = std::mem::take(&mut self.operation);
        if self.is_stream {
            self.text.push_str("Generated Node #");
            self.text.extend(name);
            self.text.extend([": ", &self.target, ":["]);
            self.text.extend_from_within(numbers.clone());
            self.text.extend(["] Operation: ", &operation, "\n"]);
        }
        self.here = Some(self.labels);
        let opening = if from.number == 0 { "'" } else { ", '" };
        let operations = [
            &from.heading[from.operations.clone()],
            opening,
            &operation,
            "'",
        ];
        let label = self.label(&name, &operations, numbers);
        self.operation = operation;
        label
    }

    /// Writes a step that leaves one number, which is not the target.
    pub(super) fn miss(&mut self, from: &mut Label, step: &TableMove) {
        let result = self.explore(from, step, std::slice::from_ref(step.result()));
        self.here = None;
        if self.is_stream {
            self.text.extend_from_within(result);
            self.text
                .extend([",", &self.target, " unequal: No Solution\n"]);
        }
    }

    /// Writes the step that makes the target, and leaves the table `solved`.
    pub(super) fn goal(&mut self, from: &mut Label, step: &TableMove, solved: &Table) {
        self.explore(from, step, &solved.numbers());
        let (target, pile) = (&self.target, solved.solution().expect("it is solved"));
        match self.is_stream {
            true => writeln!(self.text, "{target},{target} equal: Goal Reached"),
            false => writeln!(self.text, "Answer: {} = {target}", pile.formula()),
        }
        .expect(IN_MEMORY);
    }

    pub(super) fn finish(mut self) -> String {
        self.text.pop();
        self.text
    }

    /// Writes the step itself, and gives the place of the numbers that it leaves.
    fn explore(&mut self, from: &mut Label, step: &TableMove, left: &[Rational]) -> Range<usize> {
        from.steps += 1;
        if self.is_stream && self.text.is_empty() {
            self.text.push_str(&from.heading[from.name.end + 1..]);
        } else if self.is_stream || self.here != Some(from.number) {
            self.text.push_str(&from.heading);
        }
        let [before, between, after] = match self.is_stream {
            true => ["Exploring Operation: ", ", Resulting Numbers: [", "]\n"],
            false => ["", " (left: ", ")\n"],
        };
        self.spell(step);
        self.text.extend([before, &self.operation, between]);
        let numbers = self.list(left);
        self.text.push_str(after);
        numbers
    }

    fn spell(&mut self, step: &TableMove) {
        let (step, text) = (step_of(step), &mut self.operation);
        let is_natural = |number: &Rational| number.is_integer() && !number.is_negative();
        text.clear();
        // Such operands need no brackets, and formatting would be most of their cost.
        if self.is_stream && is_natural(step.left()) && is_natural(step.right()) {
            write_number(text, step.left());
            text.push(step.op().symbol());
            write_number(text, step.right());
            text.push('=');
            write_number(text, step.result());
        } else {
            write!(text, "{step}").expect(IN_MEMORY);
            text.retain(|c| c != ' ' || !self.is_stream);
        }
    }

    /// `numbers` is a place in the text.
    fn label(&mut self, name: &[&str], operations: &[&str], numbers: Range<usize>) -> Label {
        let (mut heading, numbers) = (String::with_capacity(128), &self.text[numbers]);
        let mut add = |pieces: &[&str]| {
            let start = heading.len();
            heading.extend(pieces.iter().copied());
            start..heading.len()
        };
        let (name, operations) = if self.is_stream {
            add(&["Moving to Node #"]);
            let name = add(name);
            add(&[
                "\nCurrent State: ",
                &self.target,
                ":[",
                numbers,
                "], Operations: [",
            ]);
            let operations = add(operations);
            add(&["]\n"]);
            (name, operations)
        } else {
            add(&["Back to ", numbers, "\n"]);
            (0..0, 0..0)
        };
        self.labels += 1;
        Label {
            number: self.labels - 1,
            heading,
            name,
            operations,
            steps: 0,
        }
    }

    /// Writes some numbers, and gives their place.
    fn list(&mut self, numbers: &[Rational]) -> Range<usize> {
        let start = self.text.len();
        for (at, number) in numbers.iter().enumerate() {
            if at > 0 {
                self.text.push_str(if self.is_stream { ", " } else { " " });
            }
            write_number(&mut self.text, number);
        }
        start..self.text.len()
    }
}

fn write_number(text: &mut String, number: &Rational) {
    let mut digits = itoa::Buffer::new();
    let Some((numer, denom)) = number.to_i64_pair() else {
        return write!(text, "{number}").expect(IN_MEMORY);
    };
    text.push_str(digits.format(numer));
    if denom != 1 {
        text.extend(["/", digits.format(denom)]);
    }
}
