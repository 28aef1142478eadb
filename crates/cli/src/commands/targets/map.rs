//! The targets that a hand reaches, drawn to fit on one screen.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use make24_solver::Rational;

use crate::output::{ACCENT, DIM, counted, grouped};

/// Up to this many targets are drawn as numbers, and up to the next as one square each.
const MOST_NUMBERS: i128 = 200;
const MOST_SQUARES: i128 = 2000;
const MOST_LIST_LINES: usize = 6;

/// Draws `reached`, which is ascending and lies in `range` if there is one. `is_complete` says
/// that the others are proved to be out of reach.
pub(super) fn draw(
    out: &mut impl Write,
    reached: &[Rational],
    range: Option<RangeInclusive<i64>>,
    is_complete: bool,
    width: usize,
) -> io::Result<()> {
    let count = reached.len() as u64;
    let (window, summary) = match range.map(RangeInclusive::into_inner) {
        Some((low, high)) => {
            let (low, high) = (i128::from(low), i128::from(high));
            let total = counted((high - low + 1) as u64, "target");
            let summary = format!("{} of {total} from {low} to {high}", grouped(count));
            (low..=high.min(low + MOST_SQUARES - 1), summary)
        }
        None => {
            // The longer map is worth its room only if it would be fairly full.
            let is_dense = reached.partition_point(|target| *target < Rational::from(1000)) > 300;
            let last = if is_dense { 999 } else { 99 };
            (0..=last, counted(count, "target") + " from 0 up")
        }
    };
    let end = Rational::from(*window.end());
    let (mapped, beyond) = reached.split_at(reached.partition_point(|target| *target <= end));
    let is_reached = |target: i128| mapped.binary_search(&target.into()).is_ok();
    if window.end() - window.start() < MOST_NUMBERS {
        numbers(out, &window, is_reached, width)?;
    } else {
        squares(out, &window, is_reached, width)?;
    }
    list(out, beyond, width)?;
    write!(out, "\n{summary}")?;
    let missed = if is_complete {
        "out of reach"
    } else {
        "not found"
    };
    match window.into_iter().find(|&target| !is_reached(target)) {
        Some(gap) if count > 0 => writeln!(out, "; the first {missed} is {gap}"),
        _ => writeln!(out),
    }
}

fn numbers(
    out: &mut impl Write,
    window: &RangeInclusive<i128>,
    is_reached: impl Fn(i128) -> bool,
    width: usize,
) -> io::Result<()> {
    let cell = digits(window) + 1;
    let columns = [20, 10, 5].into_iter().find(|n| n * cell <= width);
    for row in rows(window, columns.unwrap_or(1)) {
        for target in row {
            if is_reached(target) {
                write!(out, "{ACCENT}{target:>cell$}{ACCENT:#}")?;
            } else {
                let dot = if window.contains(&target) { "·" } else { "" };
                write!(out, "{DIM}{dot:>cell$}{DIM:#}")?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn squares(
    out: &mut impl Write,
    window: &RangeInclusive<i128>,
    is_reached: impl Fn(i128) -> bool,
    width: usize,
) -> io::Result<()> {
    let label = digits(window);
    let tens = [10, 5, 2].into_iter().find(|n| label + n * 11 <= width);
    let tens = tens.unwrap_or(1);
    let offsets: String = (0..tens).map(|ten| format!(" +{:<9}", ten * 10)).collect();
    writeln!(out, "{DIM}{:label$}{}{DIM:#}", "", offsets.trim_end())?;
    for row in rows(window, tens * 10) {
        write!(out, "{DIM}{:>label$}{DIM:#}", row.start())?;
        for target in row {
            let gap = if target % 10 == 0 { " " } else { "" };
            match (is_reached(target), window.contains(&target)) {
                (true, _) => write!(out, "{gap}{ACCENT}■{ACCENT:#}")?,
                (false, true) => write!(out, "{gap}·")?,
                (false, false) => write!(out, "{gap} ")?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Lists the targets past the map, as far as a few lines allow.
fn list(out: &mut impl Write, targets: &[Rational], width: usize) -> io::Result<()> {
    let mut words = targets.iter().map(|target| format!(" {target}")).peekable();
    for index in 0..MOST_LIST_LINES {
        let Some(mut line) = words.next() else { break };
        while let Some(word) = words.next_if(|word| line.len() + word.len() <= width) {
            line += &word;
        }
        let blank = if index == 0 { "\n" } else { "" };
        writeln!(out, "{blank}{ACCENT}{line}{ACCENT:#}")?;
    }
    match words.len() as u64 {
        0 => Ok(()),
        more => writeln!(
            out,
            "{DIM} and {} more; pipe the output to list them{DIM:#}",
            grouped(more)
        ),
    }
}

/// Rows of `length` targets that cover the window, each starting at a multiple of the length.
fn rows(
    window: &RangeInclusive<i128>,
    length: usize,
) -> impl Iterator<Item = RangeInclusive<i128>> {
    let (low, last) = (*window.start(), *window.end());
    let first = low - low.rem_euclid(length as i128);
    let starts = (first..=last).step_by(length);
    starts.map(move |start| start..=last.min(start + length as i128 - 1))
}

fn digits(window: &RangeInclusive<i128>) -> usize {
    let len = |end: &i128| end.to_string().len();
    len(window.start()).max(len(window.end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(reached: &[i64], range: Option<RangeInclusive<i64>>, width: usize) -> String {
        let reached: Vec<_> = reached.iter().map(|&target| target.into()).collect();
        let mut out = anstream::StripStream::new(Vec::new());
        draw(&mut out, &reached, range, true, width).unwrap();
        String::from_utf8(out.into_inner()).unwrap()
    }

    #[test]
    fn few_targets_are_numbers() {
        insta::assert_snapshot!(drawn(&[-3, 0, 1, 12], Some(-3..=12), 40), @"
                              -3  ·  ·
          0  1  ·  ·  ·  ·  ·  ·  ·  ·
          ·  · 12

        4 of 16 targets from -3 to 12; the first out of reach is -2
        ");
        insta::assert_snapshot!(drawn(&[0, 1, 24, 576, 1024], None, 80), @"
          0  1  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
          ·  ·  ·  · 24  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
          ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
          ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·
          ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·  ·

         576 1024

        5 targets from 0 up; the first out of reach is 2
        ");
    }

    #[test]
    fn many_targets_are_squares() {
        insta::assert_snapshot!(drawn(&[100, 101, 149, 300], Some(100..=309), 80), @"
            +0         +10        +20        +30        +40
        100 ■■········ ·········· ·········· ·········· ·········■
        150 ·········· ·········· ·········· ·········· ··········
        200 ·········· ·········· ·········· ·········· ··········
        250 ·········· ·········· ·········· ·········· ··········
        300 ■·········

        4 of 210 targets from 100 to 309; the first out of reach is 102
        ");
    }
}
