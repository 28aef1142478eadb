//! The table of ratios, in Markdown.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::ValueEnum;
use make24_benches::{Rival, Workload};

use crate::measure::{Measurement, Subject};
use crate::release;

const PATIENCE: Duration = Duration::from_secs(120);

/// A run that takes longer evens out the machine's busy moments by itself, and is not repeated.
const SLOW_SECONDS: f64 = 3.0;

pub(crate) fn print(workloads: &[Workload], quick: bool) -> Result<()> {
    let (today, released) = (std::env::current_exe()?, release::build()?);
    println!("| Workload | make24 | Two threads | Release | Ratio | inrust | Ratio |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for &workload in workloads {
        let on = |threads| Subject::Ours { workload, threads };
        let rival = rival(&today, workload, quick)?;
        let entrants = [
            Some((&today, on(1))),
            uses_threads(workload).then_some((&today, on(2))),
            // Eleven cards take long enough without the release.
            (workload != Workload::ProveEleven).then_some((&released, on(1))),
            rival.map(|rival| (&today, Subject::Theirs { workload, rival })),
        ];
        // They take turns, so that a busy moment of the machine favours none of them.
        let mut results = [None::<Measurement>; 4];
        for _ in 0..if quick { 2 } else { 5 } {
            for (entrant, best) in entrants.iter().zip(&mut results) {
                if let Some((program, subject)) = entrant
                    && best.is_none_or(|best| best.seconds < SLOW_SECONDS)
                {
                    let runs = best
                        .iter()
                        .copied()
                        .chain(subject.measure(program, PATIENCE)?);
                    *best = runs.min_by(|a, b| a.seconds.total_cmp(&b.seconds));
                }
            }
        }
        let [ours, on_two, release, theirs] = results;
        let ours = ours.with_context(|| format!("make24 failed on {workload:?}"))?;
        let beside = |other: Option<Measurement>, name: &str| match other {
            Some(other) => format!("{}{name} | {}", cost(other), ratio(other, ours)),
            None => " | ".into(),
        };
        println!(
            "| {} | {} | {} | {} | {} |",
            workload.title(),
            cost(ours),
            on_two.map_or(String::new(), |on_two| ratio(ours, on_two)),
            beside(release, ""),
            beside(
                theirs,
                &rival.map_or(String::new(), |it| format!(" ({it:?})"))
            ),
        );
    }
    Ok(())
}

/// The best of inrust's algorithms, if it can do the workload. Each is stopped once it is well
/// behind the best so far.
fn rival(program: &Path, workload: Workload, quick: bool) -> Result<Option<Rival>> {
    let usual = Rival::usually_fastest(workload);
    let Some(usual) = usual.filter(|_| !quick) else {
        // Its eight-card proof alone would take a quick run's time.
        return Ok(usual.filter(|_| workload != Workload::ProveEight));
    };
    let others = Rival::value_variants().iter().filter(|&&it| it != usual);
    let mut best: Option<(Rival, f64)> = None;
    for &rival in [usual].iter().chain(others) {
        let patience = best.map_or(PATIENCE, |(_, best)| Duration::from_secs_f64(best + 8.0));
        if let Some(run) = (Subject::Theirs { workload, rival }).measure(program, patience)?
            && best.is_none_or(|(_, best)| run.seconds < best)
        {
            best = Some((rival, run.seconds));
        }
    }
    Ok(best.map(|(rival, _)| rival))
}

/// Whether the workload is one call, and longer than starting a thread.
fn uses_threads(workload: Workload) -> bool {
    use Workload::*;
    workload.repeats() == 1 && !matches!(workload, FirstOfFour | FirstOfSix | AllOfFour | SweepFour)
}

/// How many times as fast `fast` is.
fn ratio(slow: Measurement, fast: Measurement) -> String {
    let ratio = slow.seconds / fast.seconds;
    format!(
        "{ratio:.precision$}×",
        precision = usize::from(ratio < 20.0)
    )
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
