//! `make24 deal`, and the flags that set up a dealer.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;

use anyhow::anyhow;
use make24_api::{DealReply, DealRequest, Message};
use make24_expr::Style;
use make24_game::{Dealer, Dots};

use super::play::cards::ink;
use crate::exit::Exit;
use crate::json;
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
    pub(crate) fn dealer(&self) -> Result<Dealer, Message> {
        self.request().dealer(&self.game.setup())
    }

    fn request(&self) -> DealRequest {
        let mut request = DealRequest::default();
        request.size = self.deck.size;
        request.values = self.deck.values.clone().map(RangeInclusive::into_inner);
        request.dots = self.dots.map(Dots::count);
        request.courts_as_ten = self.courts_as_ten;
        request.unsolvable_percent = self
            .unsolvable_percent
            .unwrap_or(100 * u8::from(self.unsolvable));
        request
    }

    /// The flag's seed, or else a fresh one at each call.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut request = args.dealer.request();
    (request.count, request.seed) = (Some(args.count), args.dealer.seed());
    request.no_repeats = args.no_repeats;
    let write = if args.json { json::write } else { write_text };
    let (mut out, is_watched) = (BufWriter::new(output::stdout()), output::is_terminal());
    for deal in (args.limits.engine()).deal(&args.dealer.game.setup(), &request)? {
        write(&mut out, &deal.map_err(refusal)?)?;
        if is_watched {
            out.flush()?;
        }
    }
    out.flush()?;
    Ok(Exit::Yes)
}

pub(crate) fn refusal(error: Message) -> anyhow::Error {
    anyhow!(error).context("cannot deal")
}

fn write_text(out: &mut impl Write, deal: &DealReply) -> io::Result<()> {
    for card in &deal.faces {
        let ink = ink(card);
        write!(out, "{ink}{card:>3}{ink:#} ")?;
    }
    let dots = output::or_blank(Dots::new(deal.dots));
    write!(out, " → {:<3} {dots}  {DIM}", deal.target)?;
    match &deal.solution {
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
