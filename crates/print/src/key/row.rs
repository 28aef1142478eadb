//! What a key says of one puzzle.

use std::fmt;

use make24_expr::Expr;
use make24_game::{Deal, Exercise, Token};
use make24_solver::{Solver, Undecided, same_solution};

use crate::Sheets;
use crate::sheets::Entry;
use crate::typeset::Typeset;

/// The distinct solutions of a deal, apart from its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Others {
    /// The simplest: as many as have room.
    shown: Vec<Expr>,
    left_out: usize,
}

impl Others {
    /// `None` for a large hand or under house rules, where solutions come by the thousand.
    pub(crate) fn of(solver: &Solver, deal: &Deal) -> Result<Option<Self>, Undecided> {
        let room = match deal.cards().len() {
            _ if !deal.puzzle().rules().house().is_standard() => return Ok(None),
            ..=4 => 60,
            5 | 6 => 8,
            _ => return Ok(None),
        };
        let Some(own) = deal.solution() else {
            return Ok(None);
        };
        let all = solver.solutions(deal.puzzle())?;
        let count = all.len() - 1;
        let others = all.into_iter().filter(|other| !same_solution(own, other));
        // The count of the rest takes a place of its own.
        let shown: Vec<_> = others.take(room - usize::from(count > room)).collect();
        let left_out = count - shown.len();
        Ok(Some(Self { shown, left_out }))
    }
}

/// The markup of each cell. `Display` writes them all.
#[derive(Default)]
pub(crate) struct Row {
    pub(super) hand: Option<String>,
    pub(crate) solution: String,
    pub(crate) steps: Vec<String>,
    /// Names the technique.
    pub(super) sentence: Option<String>,
    pub(super) others: Option<Vec<String>>,
}

impl Row {
    pub(crate) fn of_hand(entry: &Entry, sheets: &Sheets) -> Self {
        let (puzzle, typeset, words) = (entry.deal.puzzle(), sheets.look.typeset, sheets.words());
        let hand = Vec::from_iter(puzzle.hand().iter().map(|card| typeset.number(card)));
        let hand = Some(hand.join(" "));
        let Some(solution) = entry.solution() else {
            let is_proved = entry.deal.is_unsolvable();
            let solution = words.get(if is_proved {
                "no_solution"
            } else {
                "none_found"
            });
            return Self {
                hand,
                solution,
                ..Self::default()
            };
        };
        let listed = |Others { shown, left_out }: &Others| {
            let span = |it: &Expr| format!("<span>{}</span>", typeset.formula(&it.clone().into()));
            let remark = match left_out {
                0 => shown.is_empty().then(|| words.get("no_other")),
                _ => Some(words.with("more", "count", left_out)),
            };
            let remark = remark.map(|it| format!("<i>{it}</i>"));
            shown.iter().map(span).chain(remark).collect()
        };
        let idea = sheets.look.technique.and_then(|it| entry.idea(it));
        let (whole, target) = (typeset.formula(&solution), typeset.number(puzzle.target()));
        Self {
            hand,
            solution: format!("{whole} = {target}"),
            steps: typeset.steps(&solution),
            sentence: idea.map(|it| typeset.text(&it.sentence(sheets.look.language))),
            others: entry.others.as_ref().map(listed),
        }
    }

    /// The row of the entry's exercise, or else of its hand.
    pub(crate) fn of_worksheet(entry: &Entry, sheets: &Sheets) -> Self {
        let row = Self::of_hand(entry, sheets);
        let Some(exercise) = &entry.exercise else {
            return row;
        };
        let mut answers =
            (exercise.answers().iter()).map(|it| marked(exercise, it, sheets.look.typeset));
        let solution = answers.next().unwrap_or_default();
        let others = Vec::from_iter(answers.map(|it| format!("<span>{it}</span>")));
        Self {
            hand: None,
            solution,
            others: (!others.is_empty()).then_some(others),
            ..row
        }
    }

    /// A `<span>` for each step.
    pub(crate) fn working(&self) -> String {
        let spans = self.steps.iter().map(|step| ["<span>", step, "</span> "]);
        spans.flatten().collect()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(hand) = &self.hand {
            write!(f, r#"<td class="hand">{hand}"#)?;
        }
        let (solution, working) = (&self.solution, self.working());
        write!(
            f,
            r#"<td class="solution">{solution}<p class="steps">{working}</p>"#
        )?;
        if let Some(sentence) = &self.sentence {
            write!(f, r#"<p class="idea">{sentence}</p>"#)?;
        }
        let others = self.others.as_deref().unwrap_or_default().concat();
        match others.is_empty() {
            true => Ok(()),
            false => write!(f, r#"<td><p class="others">{others}</p>"#),
        }
    }
}

/// An answer with a mark on what the pupil writes.
fn marked(exercise: &Exercise, answer: &[Token], typeset: Typeset) -> String {
    let (mut given, mut text) = (exercise.line().iter().peekable(), String::new());
    for token in answer {
        let is_given = given.next_if(|it| *it == token || **it == Token::Blank) == Some(token);
        let gap = if matches!(token, Token::Op(_)) {
            " "
        } else {
            ""
        };
        let (open, close) = if is_given {
            ("", "")
        } else {
            ("<mark>", "</mark>")
        };
        text.extend([gap, open, &typeset.token(token, false), close, gap]);
    }
    format!("{text} = {}", typeset.number(exercise.puzzle().target()))
}
