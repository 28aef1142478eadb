//! `cargo xtask fit`: refits the difficulty model to players' solving times.

mod model;
mod statistics;

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use make24_game::fit::{Features, NAMES, features};
use make24_solver::Puzzle;

use self::model::Sample;
use self::statistics::{rank_correlation, ranks};

const FOLDS: usize = 10;
const WEIGHTS_FILE: &str = "crates/game/src/rating/weights.rs";

/// Refit the difficulty model, and print its cross-validated rank correlation
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Tab-separated, with a header that names the columns `hand` and `seconds`
    file: PathBuf,
    /// Replace the weights that make24-game ships
    #[arg(long)]
    write: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let name = args.file.display();
    let text = fs::read_to_string(&args.file).with_context(|| format!("cannot read {name}"))?;
    let samples = read(&text).with_context(|| format!("cannot use {name}"))?;
    let all: Vec<_> = samples.iter().collect();
    let weights = model::fit(&all);
    for (name, weight) in NAMES.iter().zip(weights) {
        println!("{name:<16}{weight:>7.3}");
    }

    let observed: Vec<_> = samples.iter().map(|sample| sample.rank).collect();
    let fitted: Vec<_> = samples.iter().map(|it| it.predict(&weights)).collect();
    let seen = rank_correlation(&fitted, &observed);
    let unseen = rank_correlation(&held_out_predictions(&samples), &observed);
    println!("\nRank correlation with the times of {} hands", all.len());
    println!("  fitted to all of them:   {seen:.3}");
    println!("  {FOLDS}-fold cross-validated: {unseen:.3}");

    if args.write {
        fs::write(crate::root().join(WEIGHTS_FILE), source(&weights))?;
        println!("\nWrote {WEIGHTS_FILE}");
    }
    Ok(())
}

fn read(text: &str) -> Result<Vec<Sample>> {
    let mut lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let (header, _) = lines.next().context("it is empty")?;
    let column = |name| {
        let found = header.split('\t').position(|it| it.trim() == name);
        found.with_context(|| format!("the header has no column `{name}`"))
    };
    let columns = [column("hand")?, column("seconds")?];
    let rows = lines.filter(|(line, _)| !line.trim().is_empty());
    let rows = rows.map(|(line, at)| row(line, columns).with_context(|| format!("line {at}")));
    let (routes, seconds): (Vec<_>, Vec<_>) = rows.collect::<Result<_>>()?;
    let least = 2 * NAMES.len();
    ensure!(seconds.len() >= least, "it needs at least {least} hands");

    let scale = (seconds.len() + 1) as f64;
    let ranks = ranks(&seconds).into_iter().map(|rank| rank / scale);
    let sample = |(routes, rank)| Sample { routes, rank };
    Ok(routes.into_iter().zip(ranks).map(sample).collect())
}

fn row(line: &str, columns: [usize; 2]) -> Result<(Vec<Features>, f64)> {
    let [hand, seconds] = columns.map(|at| line.split('\t').nth(at).context("a column is missing"));
    let (hand, seconds) = (hand?, seconds?.trim());
    let time = seconds.parse().ok().filter(|&it: &f64| it.is_finite());
    let time = time.with_context(|| format!("`{seconds}` is not a time"))?;
    let routes = features(&Puzzle::new(hand.parse()?, 24))?;
    ensure!(!routes.is_empty(), "{hand} cannot make 24");
    Ok((routes, time))
}

/// Predicts each hand with weights that were all fitted without it.
fn held_out_predictions(samples: &[Sample]) -> Vec<f64> {
    let mut folds: Vec<_> = (0..samples.len()).map(|index| index % FOLDS).collect();
    fastrand::Rng::with_seed(24).shuffle(&mut folds);
    let fit_without = |fold| {
        let others = samples.iter().zip(&folds).filter(|&(_, &it)| it != fold);
        model::fit(&others.map(|(sample, _)| sample).collect::<Vec<_>>())
    };
    let weights: Vec<_> = (0..FOLDS).map(fit_without).collect();
    let predict = |(sample, &fold): (&Sample, &usize)| sample.predict(&weights[fold]);
    samples.iter().zip(&folds).map(predict).collect()
}

fn source(weights: &Features) -> String {
    let mut source = "//! Written by `cargo xtask fit FILE --write`; do not edit.\n\n".to_owned();
    source += "#[rustfmt::skip]\npub(super) const WEIGHTS: super::model::Features = [\n";
    for (name, weight) in NAMES.iter().zip(weights) {
        writeln!(source, "    {weight:>7.3}, // {name}").expect("a string takes any text");
    }
    source + "];\n"
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "it is empty"),
        ("hand\ttime", "the header has no column `seconds`"),
        ("hand\tseconds\n1 2 3 4", "line 2: a column is missing"),
        ("hand\tseconds\n1 2 3 4\tNaN", "line 2: `NaN` is not a time"),
        (
            "hand\tseconds\n\n1 1 1 1\t5",
            "line 3: 1 1 1 1 cannot make 24",
        ),
        ("hand\tseconds\n1 2 3 4\t5", "it needs at least 38 hands"),
    ] {
        assert_eq!(format!("{:#}", read(text).unwrap_err()), cause);
    }
}
