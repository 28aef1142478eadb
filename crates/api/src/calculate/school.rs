//! The school reading: in `2/3 ÷ 4/5` a pupil means two fractions, and a program three divisions.

use std::ops::Range;

use make24_expr::extended::{Grammar, Item, Sides};
use make24_expr::{Exact, NoteKind, Op, Parser};

/// A text that divides by what looks like a fraction.
pub(super) struct SchoolReading<'a> {
    text: &'a str,
    /// The place of each side.
    sides: Vec<Range<usize>>,
    /// The place of each such division, from its sign to the end of the denominator.
    divisions: Vec<Range<usize>>,
}

impl<'a> SchoolReading<'a> {
    pub(super) fn of(text: &'a str, last: Option<&Exact>) -> Option<Self> {
        // The parser notes a fraction only if its numerator ends in a number. So it is shown a copy
        // in which `3²/4`, `3!/4` and `(1 + 2)/4` do.
        const NUMBER: &str = "^1";
        let sides = placed(text, last)?;
        let terms = (sides.iter()).flat_map(|side| side.items.iter().zip(&side.spans));
        let slashes = terms.filter(|(item, span)| {
            **item == Item::Op(Op::Div) && text[span.start..].starts_with(['/', '／', '∕'])
        });
        let numerators = slashes.map(|(_, slash)| text[..slash.start].trim_end());
        let numerators = numerators.filter(|it| !it.ends_with(|c: char| c.is_ascii_digit()));
        let ends = Vec::from_iter(numerators.map(|it| (it.len(), NUMBER)));
        let (copy, added) = inserted(text, 0..text.len(), ends);
        let in_text = |at: usize| at - NUMBER.len() * added.partition_point(|&start| start < at);

        let notes = placed(&copy, last)?.into_iter().flat_map(|side| side.notes);
        let notes = notes.filter(|note| *note.kind() == NoteKind::TwoDivisions);
        let divisions = notes.map(|note| in_text(note.span().start)..in_text(note.span().end));
        let divisions = Vec::from_iter(divisions);
        (!divisions.is_empty()).then(|| Self {
            text,
            sides: sides.into_iter().map(|side| side.span).collect(),
            divisions,
        })
    }

    /// The whole text, with brackets that say what a pupil means.
    pub(super) fn text(&self) -> String {
        self.bracketed(0..self.text.len())
    }

    /// The place of the first such division in a side, and that side with the brackets.
    pub(super) fn side(&self, index: usize) -> Option<(Range<usize>, String)> {
        let side = &self.sides[index];
        let first = self.within(side).first()?;
        Some((first.clone(), self.bracketed(side.clone())))
    }

    fn within(&self, part: &Range<usize>) -> &[Range<usize>] {
        let before = |at: usize| self.divisions.partition_point(|it| it.start < at);
        &self.divisions[before(part.start)..before(part.end)]
    }

    fn bracketed(&self, part: Range<usize>) -> String {
        let brackets = self.within(&part).iter().flat_map(|division| {
            let noted = &self.text[division.clone()];
            let divisor = (noted.strip_prefix(r"\div"))
                .or_else(|| noted.strip_prefix("除以"))
                .unwrap_or(&noted[noted.ceil_char_boundary(1)..]);
            let start = division.end - divisor.trim_start().len();
            [(start, "("), (division.end, ")")]
        });
        inserted(self.text, part, brackets.collect()).0
    }
}

/// The sides as the calculator reads them, with the place of each number and sign. An `ans` that is
/// a root counts as 0.
pub(super) fn placed(text: &str, last: Option<&Exact>) -> Option<Sides> {
    let names = |_: &str| Some(last?.as_rational().cloned().unwrap_or_default());
    // The grammar of answers differs only in having no `!=`, so another relation stands in.
    let text = text.replace("!==", "! =").replace("!=", "<=");
    let grammar = Grammar::of_answers([true, true, true, false]);
    grammar.read(&Parser::new().with_names(&names), &text).ok()
}

/// A part of the text with each addition at its place, and where in the result those start.
fn inserted(text: &str, part: Range<usize>, additions: Vec<(usize, &str)>) -> (String, Vec<usize>) {
    let mut in_order = Vec::new();
    for addition in additions {
        in_order.insert(in_order.partition_point(|it| *it < addition), addition);
    }
    let (mut result, mut starts, mut copied) = (String::new(), Vec::new(), part.start);
    for (at, addition) in in_order {
        result += &text[copied..at];
        starts.push(result.len());
        result += addition;
        copied = at;
    }
    (result + &text[copied..part.end], starts)
}
