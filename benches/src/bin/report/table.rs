//! The table of ratios, in Markdown.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::ValueEnum;
use make24_benches::{Rival, Workload};

use crate::measure::{Measurement, Subject};

const PATIENCE: Duration = Duration::from_secs(90);

/// A run that takes longer evens out the machine's busy moments by itself, and is not repeated.
const SLOW_SECONDS: f64 = 4.0;

pub(crate) fn print(quick: bool) -> Result<()> {
    println!("| Workload | make24 | inrust | Ratio | Goal | Two threads | Counts |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut rivals = Vec::new();
    for &workload in Workload::value_variants() {
        let goal = Goal::of(workload);
        let rival = (goal.against == workload).then(|| fastest_rival(workload, quick));
        let (mut rival, mut ours, mut on_two) = (rival.transpose()?, None, None);
        // The contestants take turns, so that a busy moment of the machine favours none of them.
        // The short workloads feel such a moment most, and their turns cost little.
        let is_hurried = quick && uses_threads(workload);
        for _ in 0..if is_hurried { 2 } else { 5 } {
            let on = |threads| Subject::Ours { workload, threads }.measure(PATIENCE);
            ours = best(ours, on(1)?);
            if uses_threads(workload) {
                on_two = best(on_two, on(2)?);
            }
            if let Some((rival, theirs)) = rival
                .as_mut()
                .filter(|(_, theirs)| theirs.seconds < SLOW_SECONDS)
            {
                let again = Subject::Theirs {
                    workload,
                    rival: *rival,
                }
                .measure(PATIENCE)?;
                *theirs = best(Some(*theirs), again).unwrap_or(*theirs);
            }
        }
        let ours = ours.with_context(|| format!("make24 failed on {workload:?}"))?;
        let (theirs, counts) = match rival {
            Some((rival, theirs)) => {
                rivals.push((workload, theirs.seconds));
                (
                    format!("{} ({rival:?})", cost(theirs)),
                    format!("{}, {}", ours.count, theirs.count),
                )
            }
            None => (goal.against_in_words.into(), ours.count.to_string()),
        };
        let against = rivals
            .iter()
            .find(|(workload, _)| *workload == goal.against);
        let ratio = against.context("a goal names a later workload")?.1 / ours.seconds;
        let two_threads = on_two.map_or(String::new(), |two| {
            format!("{:.1}×", ours.seconds / two.seconds)
        });
        println!(
            "| {} | {} | {theirs} | {ratio:.precision$}× | {} | {two_threads} | {counts} |",
            workload.title(),
            cost(ours),
            goal.verdict(ratio, ours.megabytes),
            precision = usize::from(ratio < 20.0),
        );
    }
    Ok(())
}

/// The best of inrust's algorithms. Each is stopped once it is well behind the best so far.
fn fastest_rival(workload: Workload, quick: bool) -> Result<(Rival, Measurement)> {
    let usual = Rival::usually_fastest(workload);
    let others = Rival::value_variants()
        .iter()
        .filter(|&&other| !quick && other != usual);
    let mut best: Option<(Rival, Measurement)> = None;
    for &rival in [usual].iter().chain(others) {
        let seconds = best.map(|(_, best)| best.seconds);
        let patience = seconds.map_or(PATIENCE, |s| Duration::from_secs_f64(s + 8.0));
        if let Some(measured) = (Subject::Theirs { workload, rival }).measure(patience)?
            && seconds.is_none_or(|best| measured.seconds < best)
        {
            best = Some((rival, measured));
        }
    }
    best.with_context(|| format!("inrust did not finish {workload:?}"))
}

fn best(a: Option<Measurement>, b: Option<Measurement>) -> Option<Measurement> {
    a.into_iter()
        .chain(b)
        .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
}

/// Whether the workload is one call, and longer than starting a thread.
fn uses_threads(workload: Workload) -> bool {
    use Workload::*;
    !matches!(workload, SweepFour | FirstEach | AllEach | CountdownPuzzle)
}

/// How much faster than inrust a workload should be. Where inrust cannot do it, its time for
/// another workload sets the scale.
struct Goal {
    ratio: f64,
    megabytes: Option<f64>,
    against: Workload,
    against_in_words: &'static str,
}

impl Goal {
    fn of(workload: Workload) -> Self {
        let (ratio, megabytes) = match workload {
            Workload::SweepFour | Workload::SweepSix => (50.0, None),
            Workload::FirstEach => (8.0, None),
            Workload::AllEach => (4.0, None),
            Workload::AllOfSeven => (20.0, None),
            Workload::ProveEight => (200.0, Some(64.0)),
            Workload::ProveNine => (10.0, Some(512.0)),
            Workload::CountdownStats => (2.0, Some(256.0)),
            Workload::CountdownPuzzle => (500.0, None),
        };
        let (against, against_in_words) = match workload {
            Workload::ProveNine => (Workload::ProveEight, "its eight-card proof"),
            Workload::CountdownStats => (Workload::SweepSix, "its six-card sweep"),
            Workload::CountdownPuzzle => (Workload::SweepFour, "its 1,820 hands"),
            _ => (workload, ""),
        };
        Self {
            ratio,
            megabytes,
            against,
            against_in_words,
        }
    }

    fn verdict(&self, ratio: f64, megabytes: Option<f64>) -> String {
        let too_large = self
            .megabytes
            .zip(megabytes)
            .is_some_and(|(most, used)| used >= most);
        let memory = self.megabytes.map(|most| format!(", {most} MB"));
        let missed = if ratio < self.ratio || too_large {
            " **missed**"
        } else {
            ""
        };
        format!("{}×{}{missed}", self.ratio, memory.unwrap_or_default())
    }
}

fn cost(measured: Measurement) -> String {
    let memory = measured.megabytes.map(|peak| format!(", {peak:.0} MB"));
    duration(measured.seconds) + &memory.unwrap_or_default()
}

/// A time with two or three significant digits.
pub(crate) fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")].map(|(per, unit)| (seconds * per, unit));
    let (value, unit) =
        (units.into_iter().find(|&(value, _)| value >= 0.9995)).unwrap_or((seconds * 1e9, "ns"));
    format!(
        "{value:.precision$} {unit}",
        precision = usize::from(value < 9.95)
    )
}
