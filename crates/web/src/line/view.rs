//! A line as the page draws it, with what the judge makes of it.

use make24_api::Message;
use make24_expr::Exact;
use make24_game::{BoardAnswer, Class, MoveError, Rational, Verdict, check};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::mark::{self, Mark};
use super::{Key, Line, Task};
use crate::to_json;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LineView {
    marks: Vec<LineMark>,
    /// The value of each card.
    numbers: Vec<Rational>,
    cursor: usize,
    /// Whether the cursor is on a mark, and not between two.
    has_places: bool,
    unclosed: usize,
    /// A card's is its place among the cards.
    keys: Vec<String>,
    usable: Vec<String>,
    /// As far as the line makes sense, with its brackets closed.
    text: String,
    /// What that makes: a fraction, or `≈` and a decimal.
    value: Option<String>,
    /// Whether nothing is missing, except perhaps closing brackets.
    is_whole: bool,
    wins: bool,
    /// On a board, the square that the line would fill.
    square: Option<u8>,
    problem: Option<Message>,
}

#[derive(Serialize, Tsify)]
pub(super) struct LineMark {
    key: String,
    repeats: bool,
    /// Whether the cursor can be on it.
    place: bool,
    faulty: bool,
}

#[wasm_bindgen]
impl Line {
    /// The `LineView`.
    pub fn view(&self) -> String {
        let keys = self.keys();
        let usable = keys.iter().filter(|&&key| self.after(key).is_some());
        let mut view = LineView {
            marks: self.marks.iter().map(LineMark::from).collect(),
            numbers: self.cards.clone(),
            cursor: self.cursor,
            has_places: self.posed().is_some(),
            unclosed: mark::unclosed(&self.marks),
            usable: usable.copied().map(Key::name).collect(),
            keys: keys.into_iter().map(Key::name).collect(),
            ..LineView::default()
        };
        for at in self.stops().into_iter().filter(|_| view.has_places) {
            view.marks[at].place = true;
        }
        match (0..self.marks.len()).find(|&at| !self.fits(self.marks[at], at)) {
            Some(at) => view.marks[at].faulty = self.marks[at] != Mark::Gap,
            None => self.judge(&mut view),
        }
        to_json(&view)
    }
}

impl Line {
    /// Only for a line in which each mark fits.
    fn judge(&self, view: &mut LineView) {
        let Some(last) = self.marks.iter().rposition(|mark| mark.ends_operand()) else {
            return;
        };
        let (text, spans) = mark::text(&self.marks[..=last], &self.cards);
        let may_stop = self.puzzle.rules().allows_any_subset();
        view.is_whole =
            last + 1 == self.marks.len() && (view.has_places || may_stop || self.has_every_card());
        let of_exercise = self.posed().and_then(|it| it.judge(&self.marks));
        let verdict = of_exercise.unwrap_or_else(|| check(&self.puzzle, &text));
        view.value = verdict.exact().and_then(shown);

        let is_closed = view.is_whole && view.unclosed == 0;
        let is_final = is_closed && (view.has_places || self.has_every_card());
        view.problem = match &self.task {
            Task::Board(board) if view.is_whole => {
                let answer = board.judge(&text);
                view.square = answer.as_ref().ok().map(BoardAnswer::square);
                answer.err().map(|it| Message::of_board(&it, &text))
            }
            _ => {
                view.wins = is_closed && verdict.is_correct();
                problem(&verdict, is_closed, is_final, &text)
            }
        };
        // The judge of an exercise has read a text of its own.
        let place = view.problem.as_ref().filter(|_| !view.has_places);
        if let Some((_, place)) = place.and_then(Message::place) {
            for (mark, span) in view.marks.iter_mut().zip(spans) {
                mark.faulty = span.start < place.end && place.start < span.end;
            }
        }
        view.text = text;
    }
}

impl From<&Mark> for LineMark {
    fn from(mark: &Mark) -> Self {
        Self {
            key: mark.key(),
            repeats: matches!(mark, Mark::Repeating(_)),
            place: false,
            faulty: false,
        }
    }
}

/// The mistake, unless writing on may yet mend it: `3 − 8` goes below zero, but `3 − 8 ÷ 4` does not.
fn problem(verdict: &Verdict, is_closed: bool, is_final: bool, text: &str) -> Option<Message> {
    let mistake = verdict.mistake()?;
    let is_due = match mistake.class() {
        Class::Syntax => true,
        Class::Content => is_closed,
        Class::Result => is_final,
    };
    is_due.then(|| Message::of_move(&MoveError::Mistake(mistake.clone()), text))
}

fn shown(value: &Exact) -> Option<String> {
    match value.as_rational() {
        Some(fraction) => Some(fraction.to_string()),
        None => Some(value.rounded(2)?.to_string()),
    }
}
