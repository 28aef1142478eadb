//! The steps of some working, for a person to read.

use std::fmt;

use make24_api::{CheckedWorking, Hand};
use unicode_width::UnicodeWidthStr;

use crate::output::{BAD, DIM, GOOD, grouped, joined, label};

/// A line for each step, and in a search one wherever it goes back.
pub(super) fn lines(working: &CheckedWorking, cards: &Hand) -> impl fmt::Display {
    let widths = working.steps.iter().map(|step| step.text.width());
    let width = widths.max().unwrap_or(0).min(40);
    let digits = working.steps.len().to_string().len();
    fmt::from_fn(move |f| {
        for (index, step) in working.steps.iter().enumerate() {
            match step.parent.filter(|&parent| parent != index.checked_sub(1)) {
                Some(Some(parent)) => {
                    let left = joined(&working.steps[parent].left, " ");
                    let back = words!("check.back_to_step", step = parent + 1, left = left);
                    writeln!(f, "{DIM}{back}{DIM:#}")?;
                }
                // An invalid step may fit no table at all.
                Some(None) if step.valid => {
                    writeln!(
                        f,
                        "{DIM}{}{DIM:#}",
                        words!("check.back_to_cards", cards = cards)
                    )?;
                }
                _ => {}
            }
            let text = step.text.replace(char::is_control, " ");
            let padding = width.saturating_sub(text.width());
            write!(f, "{:digits$}. {text}{:padding$}  ", index + 1, "")?;
            let outlook = match step.solvable {
                _ if working.first_dead_end == Some(index) => words!("check.dead_end"),
                Some(true) => String::new(),
                Some(false) => words!("check.out_of_reach"),
                None => words!("check.undecided"),
            };
            match &step.mistake {
                Some(mistake) => writeln!(f, "{}{mistake}", label(BAD, "check.invalid"))?,
                None => writeln!(
                    f,
                    "{}{}{outlook}",
                    label(GOOD, "check.valid"),
                    words!("check.leaves", left = joined(&step.left, " "))
                )?,
            }
        }
        if let (Some(Some(path)), Some(backtracks @ 1..)) = (&working.path, working.backtracks) {
            let path = joined(path.iter().map(|index| index + 1), ", ");
            let count = grouped(backtracks as u64);
            writeln!(f, "{}", words!("check.path", path = path, count = count))?;
        }
        Ok(())
    })
}

/// The index of the invalid step that spoils the working. In a search only the last can.
pub(super) fn at_fault(working: &CheckedWorking) -> Option<usize> {
    match working.backtracks {
        None => working.first_invalid,
        Some(_) => (!working.steps.last()?.valid).then(|| working.steps.len() - 1),
    }
}

/// The index of the step after which the working was bound to fail. A search can go back from it.
pub(super) fn dead_end(working: &CheckedWorking) -> Option<usize> {
    working
        .first_dead_end
        .filter(|_| working.backtracks.is_none())
}
