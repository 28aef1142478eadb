//! `make24 deal`, and the flags that set up a dealer.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use anyhow::anyhow;
use make24_expr::{Expr, Style};
use make24_game::{Card, Deal, DealError, Dealer, Dots};
use make24_solver::Rational;
use serde::Serialize;

use super::play::cards::ink;
use crate::exit::Exit;
use crate::json::{self, Text, Texts};
use crate::options::{DeckArgs, GameArgs, LimitArgs};
use crate::output::{self, DIM};

const EXAMPLES: &str = "\
Examples:
  make24 deal
  make24 deal --count 20 --dots 1 --values 1..10 --no-repeats
  make24 deal --count 1000 --unsolvable-percent 25 --seed 7 --json
  make24 deal --rules countdown";

const HEADING: &str = "Hands";

/// Deal puzzles, each with its dots and a solution
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many puzzles
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: usize,

    /// Never deal the same values and target twice
    #[arg(long)]
    no_repeats: bool,

    /// Write a JSON object for each puzzle
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    dealer: DealerArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Debug, clap::Args)]
pub(crate) struct DealerArgs {
    /// The same seed gives the same hands, on any machine [default: random]
    #[arg(long, value_name = "S", help_heading = HEADING)]
    seed: Option<u64>,

    /// Only solvable hands this hard: 1, 2 or 3
    #[arg(long, value_name = "N", value_parser = dots, help_heading = HEADING)]
    pub(super) dots: Option<Dots>,

    /// Only hands that have no solution
    #[arg(long, conflicts_with_all = ["dots", "unsolvable_percent"], help_heading = HEADING)]
    unsolvable: bool,

    /// Mix in this share of hands that have no solution [default: 0]
    #[arg(long, value_name = "PERCENT", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    pub(super) unsolvable_percent: Option<u8>,

    /// J, Q and K count 10
    #[arg(long, help_heading = HEADING)]
    courts_as_ten: bool,

    #[command(flatten)]
    deck: DeckArgs,

    #[command(flatten)]
    pub(crate) game: GameArgs,
}

impl DealerArgs {
    pub(crate) fn dealer(&self) -> Dealer {
        let preset = self.game.preset();
        let percent = self
            .unsolvable_percent
            .unwrap_or(if self.unsolvable { 100 } else { 0 });
        let mut dealer = Dealer::new(preset)
            .with_rules(self.game.rules())
            .with_deck(self.deck.deck(preset))
            .with_size(self.deck.size(preset))
            .with_courts_as_ten(self.courts_as_ten)
            .with_unsolvable_percent(percent);
        if let Some(target) = self.game.target() {
            dealer = dealer.with_target(target);
        }
        self.dots.into_iter().fold(dealer, Dealer::with_dots)
    }

    /// The flag's seed, or else a fresh one at each call.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let dealer = args.dealer.dealer().with_repeats(!args.no_repeats);
    let write = if args.json { write_json } else { write_text };
    let (mut out, is_watched) = (BufWriter::new(output::stdout()), output::is_terminal());
    args.limits.series(|solver, restart_clock| {
        for deal in dealer.deal(&solver, args.dealer.seed(), args.count) {
            write(&mut out, &deal.map_err(refusal)?)?;
            if is_watched {
                out.flush()?;
            }
            restart_clock();
        }
        out.flush()?;
        Ok(Exit::Yes)
    })
}

/// Keeps a limit that was reached apart from a bad request, since they exit differently.
pub(crate) fn refusal(error: DealError) -> anyhow::Error {
    match error {
        DealError::Undecided(undecided) => undecided.into(),
        _ => anyhow!(error).context("cannot deal"),
    }
}

#[derive(Debug, Serialize)]
struct Report<'a> {
    cards: Texts<'a, Rational>,
    faces: Texts<'a, Card>,
    target: Text<&'a Rational>,
    dots: u8,
    solvable: bool,
    solution: Option<Text<&'a Expr>>,
}

fn write_json(out: &mut impl Write, deal: &Deal) -> io::Result<()> {
    let report = Report {
        cards: Texts(deal.puzzle().hand()),
        faces: Texts(deal.cards()),
        target: Text(deal.puzzle().target()),
        dots: deal.dots().count(),
        solvable: deal.solution().is_some(),
        solution: deal.solution().map(Text),
    };
    json::write(out, &report)
}

fn write_text(out: &mut impl Write, deal: &Deal) -> io::Result<()> {
    for card in deal.cards() {
        let ink = ink(card);
        write!(out, "{ink}{card:>3}{ink:#} ")?;
    }
    write!(
        out,
        " → {:<3} {}  {DIM}",
        deal.puzzle().target(),
        deal.dots()
    )?;
    match deal.solution() {
        Some(solution) => writeln!(out, "{}{DIM:#}", solution.display(Style::School)),
        None => writeln!(out, "no solution{DIM:#}"),
    }
}

fn dots(text: &str) -> Result<Dots, &'static str> {
    text.parse()
        .ok()
        .and_then(Dots::new)
        .ok_or("write 1, 2 or 3")
}
