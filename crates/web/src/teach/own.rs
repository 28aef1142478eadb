//! A teacher's own hands, read as `--input` reads them.

use make24_api::{Message, joined_cards};
use make24_batch::{Doubt, List, Row, RowError, RowErrorKind};
use make24_game::{HandError, Mode, Puzzle};
use serde::Serialize;
use tsify::Tsify;

/// What there is to say about one line.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct LineNote {
    line: u64,
    typed: String,
    message: Message,
    /// Whether nothing can be made until it is mended.
    is_fault: bool,
}

#[derive(Default)]
pub(super) struct OwnHands {
    puzzles: Vec<Puzzle>,
    /// In the order of the lines.
    pub(super) notes: Vec<LineNote>,
}

impl OwnHands {
    pub(super) fn read(text: &str, mode: &Mode) -> Self {
        let (list, lines) = (List::read(text), Vec::from_iter(text.lines()));
        let (mut puzzles, mut notes) = (Vec::new(), Vec::<LineNote>::new());
        let mut note = |line: u64, message, is_fault| {
            let typed = lines[line as usize - 1].trim().to_owned();
            let note = LineNote {
                line,
                typed,
                message,
                is_fault,
            };
            notes.insert(notes.partition_point(|it| it.line < line), note);
        };
        for &line in &list.titles {
            note(line, Message::error("title_line", &"it is a title"), false);
        }
        for row in &list.rows {
            let line = row.as_ref().map_or_else(RowError::line, Row::line);
            let row = row.as_ref().map_err(unreadable);
            match row.and_then(|row| puzzle(row, mode)) {
                Err(fault) => note(line, fault, true),
                Ok(puzzle) => {
                    let (count, size) = (puzzle.hand().len(), mode.size());
                    if count != size {
                        let doubt = Message::error("card_count", &"the game has other hands");
                        note(line, doubt.with("count", &count).with("size", &size), false);
                    }
                    puzzles.push(puzzle);
                }
            }
        }
        Self { puzzles, notes }
    }

    /// Every hand, or else the first fault: a sheet that lacks a hand is not the one asked for.
    pub(super) fn into_puzzles(self) -> Result<Vec<Puzzle>, Message> {
        match self.notes.into_iter().find(|note| note.is_fault) {
            Some(fault) => Err(fault.message.with("line", &fault.line)),
            None if self.puzzles.is_empty() => Err(Message::error("no_hands", &"there is no hand")),
            None => Ok(self.puzzles),
        }
    }
}

fn puzzle(row: &Row, mode: &Mode) -> Result<Puzzle, Message> {
    if let Some(advice) = joined_cards(&row.hand().to_string()) {
        return Err(advice);
    }
    if row.doubts().any(|doubt| matches!(doubt, Doubt::Point(_))) {
        let cause = "a point may mark thousands";
        return Err(Message::error("ambiguous_point", &cause));
    }
    let target = row.target().cloned().or(mode.target().map(Into::into));
    let target = target.ok_or_else(|| Message::error("no_target", &"the hand has no target"))?;
    Ok(Puzzle::new(row.hand().clone(), target).with_rules(mode.rules()))
}

/// The page words the causes itself, since the reader's own words advise on headers and files.
fn unreadable(error: &RowError) -> Message {
    let code = match error.kind() {
        RowErrorKind::Card(error) => return HandError::from(error.clone()).into(),
        RowErrorKind::Hand(error) => return error.clone().into(),
        RowErrorKind::Target(_) => "unreadable_target",
        RowErrorKind::AmbiguousPoint(_) => "ambiguous_point",
        _ => "ambiguous_cards",
    };
    Message::error(code, &"the line cannot be read")
}
