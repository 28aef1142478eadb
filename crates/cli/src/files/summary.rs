//! How many rows ended in each way.

use std::collections::BTreeMap;
use std::fmt;

use make24_api::Remark;

use crate::exit::Exit;
use crate::output::{counted, grouped, joined};

const UNDECIDED: &str = "undecided";
const UNREADABLE: &str = "unreadable";

/// How one row ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Status {
    outcome: &'static str,
    /// A stable code.
    reason: Option<&'static str>,
}

impl Status {
    pub(crate) fn new(outcome: &'static str) -> Self {
        Self {
            outcome,
            reason: None,
        }
    }

    pub(crate) fn with_reason(self, reason: &'static str) -> Self {
        Self {
            reason: Some(reason),
            ..self
        }
    }

    pub(crate) fn undecided(limit: &Remark) -> Self {
        Self::new(UNDECIDED).with_reason(limit.reason)
    }

    pub(super) fn unreadable(reason: &'static str) -> Self {
        Self::new(UNREADABLE).with_reason(reason)
    }
}

#[derive(Debug, Default)]
pub(super) struct Summary {
    tallies: Vec<Tally>,
    /// For each doubt, what was said about the first row that raised it.
    notes: BTreeMap<Doubt, String>,
    /// Whether some row was given the game's usual target, for want of any other.
    pub(super) has_default_target: bool,
    pub(super) comments: u64,
}

/// A sign that a file was not read in the way its writer meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Doubt {
    /// Lines that were taken for titles may be garbled rows.
    Titles,
    /// The only card of a row may be several joined together.
    JoinedCards,
    /// A spreadsheet may have taken the zeros off the front of a hand.
    LostZeros,
    /// A row's own cards gave way to those on the command line.
    OwnCards,
    /// The target is the default, and may have been read as the number of a list's item.
    ListNumber,
    /// The target is the default, and may stand in a field that was not read.
    UnreadNumbers,
    /// The target is the default, and may have been read as a card.
    LastCard,
    /// A cell without a name was preferred to `--target`.
    TargetByPlace,
    /// A target looks like a fraction that was rounded.
    RoundedTarget,
    /// A point may mark thousands.
    Point,
    /// An answer would be read with another flag.
    MissingOption,
    /// A list of answers may be the steps of one.
    ListOfSteps,
    /// CSV has no column for the index of an answer.
    NoIndex,
}

#[derive(Debug)]
struct Tally {
    status: Status,
    rows: u64,
    /// What was said about the first of them.
    example: Option<String>,
}

impl Summary {
    pub(super) fn add(&mut self, status: Status, example: impl FnOnce() -> Option<String>) {
        self.tally(status, example).rows += 1;
    }

    /// Keeps the note, if there is one and no earlier row has raised this doubt.
    pub(super) fn notice(&mut self, doubt: Doubt, note: impl FnOnce() -> Option<String>) {
        if !self.notes.contains_key(&doubt) {
            self.notes.extend(note().map(|note| (doubt, note)));
        }
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = &String> {
        self.notes.values()
    }

    /// Adds the rows that follow these.
    pub(super) fn merge(&mut self, later: Self) {
        self.has_default_target |= later.has_default_target;
        for (doubt, note) in later.notes {
            self.notice(doubt, || Some(note));
        }
        for tally in later.tallies {
            self.tally(tally.status, || tally.example).rows += tally.rows;
        }
    }

    pub(super) fn rows(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.rows).sum()
    }

    pub(super) fn exit(&self) -> Exit {
        let any = |outcome| {
            self.tallies
                .iter()
                .any(|tally| tally.status.outcome == outcome)
        };
        if any(UNREADABLE) {
            Exit::BadInput
        } else if any(UNDECIDED) {
            Exit::Undecided
        } else {
            Exit::Yes
        }
    }

    fn tally(&mut self, status: Status, example: impl FnOnce() -> Option<String>) -> &mut Tally {
        let known = self.tallies.iter().position(|tally| tally.status == status);
        let at = known.unwrap_or_else(|| {
            let (rows, example) = (0, example());
            self.tallies.push(Tally {
                status,
                rows,
                example,
            });
            self.tallies.len() - 1
        });
        &mut self.tallies[at]
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tallies: Vec<&Tally> = self.tallies.iter().collect();
        tallies.sort_by_key(|Tally { status, rows, .. }| {
            let is_failure = [UNDECIDED, UNREADABLE].contains(&status.outcome);
            (
                is_failure,
                status.outcome,
                std::cmp::Reverse(*rows),
                status.reason,
            )
        });
        let outcomes = tallies.chunk_by(|a, b| a.status.outcome == b.status.outcome);
        let totals = outcomes.map(|same| {
            let rows: u64 = same.iter().map(|tally| tally.rows).sum();
            format!("{} {}", grouped(rows), same[0].status.outcome)
        });
        let colon = if tallies.is_empty() { "" } else { ": " };
        write!(
            f,
            "{}{colon}{}",
            counted(self.rows(), "row"),
            joined(totals, ", ")
        )?;

        if self.comments > 0 {
            write!(f, "; {} skipped", counted(self.comments, "comment line"))?;
        }

        let width = grouped(self.rows()).len();
        for tally in tallies {
            let (outcome, Some(reason)) = (tally.status.outcome, tally.status.reason) else {
                continue;
            };
            write!(f, "\n  {:>width$} {outcome}: {reason}", grouped(tally.rows))?;
            if let Some(example) = &tally.example {
                write!(f, ", as on {example}")?;
            }
        }
        Ok(())
    }
}
