//! `make24 deal`.

mod dealer;
mod outlet;

use std::io::{self, Write};
use std::mem;
use std::path::PathBuf;

use anyhow::anyhow;
use make24_api::{DealReply, DealRequest, Message, Setup, Split, SplitBy, TraceOrder, TraceStyle};
use make24_batch::write_csv;
use make24_expr::Style;
use make24_game::{Dots, Mode, ModeName};

pub(crate) use self::dealer::{DealerArgs, mode_name};
use super::play::cards::ink;
use crate::exit::Exit;
use crate::files::{Format, hands};
use crate::json;
use crate::options::{LimitArgs, one_of, positive};
use crate::output::{self, DIM, or_blank};

const EXAMPLES: &str = "\
Examples:
  make24 deal
  make24 deal --count 20 --dots 1 --values 1..10 --no-repeats
  make24 deal --count 1000 --unsolvable-percent 25 --seed 7 --json
  make24 deal --rules countdown --large 2
  make24 deal --mode fractions --technique factors
  make24 deal -n 9999 --size 3..4 --values 1..99 --targets 10..100 --split train --format csv
  make24 deal -n 1000 --trace depth --detours 3 --json";

const HEADING: &str = "Data sets";
const SEARCHES: &str = "Written searches";

/// Deal puzzles with their solutions, from one hand to a data set
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many puzzles
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: usize,

    /// The hands of a mode, such as an edition for one school topic
    #[arg(long, value_name = "MODE", ignore_case = true, value_parser = mode_name())]
    #[arg(conflicts_with_all = ["preset", "values", "pool"])]
    mode: Option<ModeName>,

    /// Never deal the same values and target twice
    #[arg(long)]
    no_repeats: bool,

    /// Write a JSON object for each puzzle
    #[arg(long)]
    json: bool,

    /// How to write the puzzles [default: text]
    #[arg(long, conflicts_with = "json")]
    format: Option<Format>,

    #[command(flatten)]
    dealer: DealerArgs,

    /// Deal no hand of this file, in any order or with any target; `-` is standard input, and it may be repeated
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    exclude: Vec<PathBuf>,

    /// Deal each target equally often, however few hands make it
    #[arg(long, help_heading = HEADING)]
    even_targets: bool,

    /// Only puzzles on this side
    #[arg(long, value_name = "SIDE", help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<Split>(Split::ALL.iter().map(|it| it.name())))]
    split: Option<Split>,

    /// What alone decides a puzzle's side [default: hand]
    #[arg(long, value_name = "WHAT", requires = "split", help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<SplitBy>(SplitBy::ALL.iter().map(|it| it.name())))]
    split_by: Option<SplitBy>,

    /// The share of all hands, or targets, that is on the test side [default: 10]
    #[arg(long, value_name = "PERCENT", requires = "split", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    test_percent: Option<u8>,

    /// Rate each puzzle even with --size A..B, --targets or --split, and give its difficulty
    #[arg(long, help_heading = HEADING)]
    rating: bool,

    /// Save the time that rating takes
    #[arg(long, conflicts_with_all = ["rating", "dots", "difficulty"], help_heading = HEADING)]
    no_rating: bool,

    /// Count each puzzle's distinct solutions
    #[arg(long, help_heading = HEADING)]
    count_solutions: bool,

    /// Give the working, with the numbers that each step leaves
    #[arg(long, help_heading = HEADING)]
    steps: bool,

    /// Write a search for each solution, with its wrong turns; it changes no puzzle
    #[arg(long, value_name = "ORDER", help_heading = SEARCHES)]
    #[arg(ignore_case = true, value_parser = one_of::<TraceOrder>(TraceOrder::ALL.iter().map(|it| it.name())))]
    trace: Option<TraceOrder>,

    /// Stream of Search's wording, or steps with `(left: …)` [default: stream]
    #[arg(long, value_name = "STYLE", requires = "trace", help_heading = SEARCHES)]
    #[arg(ignore_case = true, value_parser = one_of::<TraceStyle>(TraceStyle::ALL.iter().map(|it| it.name())))]
    trace_style: Option<TraceStyle>,

    /// Step into exactly this many dead ends, if there are so many, and then succeed
    #[arg(long, value_name = "N", requires = "trace", help_heading = SEARCHES)]
    detours: Option<usize>,

    /// End a search that is not done after this many steps, unsolved [default: 10000]
    #[arg(long, value_name = "N", value_parser = positive, requires = "trace", help_heading = SEARCHES)]
    max_steps: Option<usize>,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Args {
    fn request(&self) -> anyhow::Result<DealRequest> {
        let mut request = self.dealer.request();
        (request.count, request.seed) = (Some(self.count), self.dealer.seed());
        request.no_repeats = self.no_repeats;
        (request.split, request.test_percent) = (self.split, self.test_percent);
        request.rating = (self.rating || self.no_rating).then_some(self.rating);
        (request.count_solutions, request.steps) = (self.count_solutions, self.steps);
        (request.split_by, request.even_targets) = (self.split_by, self.even_targets);
        (request.trace, request.trace_style) = (self.trace, self.trace_style);
        (request.detours, request.max_steps) = (self.detours, self.max_steps);
        let usual = self.dealer.setup().preset.size();
        let usual = self.mode.map_or(usual, |it| Mode::new(it).size());
        let (fewest, most) = request.size.unwrap_or((usual, usual));
        for path in &self.exclude {
            let hands = hands::read(path, request.courts_as_ten)?;
            if !hands.iter().any(|it| (fewest..=most).contains(&it.len())) {
                output::note(format_args!(
                    "{} excludes nothing, as it has no hand of the size that is dealt; {}",
                    path.display(),
                    hands::CONVERT
                ));
            }
            request.exclude.extend(hands);
        }
        Ok(request)
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let format = (args.format.or(args.json.then_some(Format::Json))).unwrap_or(Format::Text);
    let setup = args
        .mode
        .into_iter()
        .fold(args.dealer.setup(), Setup::with_mode);
    let mode = Mode::new(args.mode.unwrap_or_default());
    let deals = (args.limits.engine()).deal(&setup, &args.request()?);
    let deals = deals.map_err(refusal)?.map(|deal| deal.map_err(refusal));
    let out = match format {
        Format::Text => output::stdout_in_blocks(),
        Format::Json | Format::Csv => Box::new(io::stdout()),
    };
    let mut needs_header = true;
    outlet::write_rows(out, deals, |out, deal| match format {
        Format::Text => write_text(out, &deal, &mode),
        Format::Json => json::write(out, &deal),
        Format::Csv => {
            if mem::take(&mut needs_header) {
                write_csv(&mut *out, columns(&deal).map(|(name, _)| name))?;
            }
            write_csv(out, columns(&deal).map(|(_, cell)| cell))
        }
    })?;
    Ok(Exit::Yes)
}

pub(crate) fn refusal(error: Message) -> anyhow::Error {
    anyhow!(error).context(words!("cli.cannot_deal"))
}

/// Every puzzle of one request has the same columns.
fn columns(deal: &DealReply) -> impl Iterator<Item = (&'static str, String)> {
    let solution = or_blank(deal.formula.as_ref()).to_string();
    let columns = [
        ("cards", Some(deal.cards.to_string())),
        ("target", Some(deal.target.to_string())),
        ("dots", deal.dots.map(|dots| dots.to_string())),
        ("difficulty", deal.difficulty.map(|it| it.to_string())),
        ("solvable", Some(deal.solvable.to_string())),
        ("solution", Some(solution)),
        ("count", deal.count.map(|count| count.to_string())),
        ("working", deal.working.clone()),
        ("trace", deal.trace.clone()),
        ("trace_solved", deal.trace_solved.map(|it| it.to_string())),
    ];
    (columns.into_iter()).filter_map(|(name, cell)| Some((name, cell?)))
}

fn write_text(out: &mut impl Write, deal: &DealReply, mode: &Mode) -> io::Result<()> {
    for card in &deal.faces {
        let ink = ink(card);
        write!(out, "{ink}{card:>3}{ink:#} ")?;
    }
    write!(out, " → {:<3} ", deal.target)?;
    if let Some(dots) = deal.dots.and_then(Dots::new) {
        write!(out, "{dots} ")?;
    }
    if let Some(difficulty) = deal.difficulty {
        write!(out, "{difficulty:6.2} ")?;
    }
    match &deal.formula {
        Some(solution) => write!(
            out,
            " {DIM}{}",
            mode.shown(&solution.display(Style::School).to_string())
        )?,
        None => write!(out, " {DIM}no solution")?,
    }
    match deal.count {
        Some(1) => write!(out, "  (the only solution)")?,
        Some(count @ 2..) => write!(out, "  (one of {count} solutions)")?,
        _ => {}
    }
    writeln!(out, "{DIM:#}")?;
    for (index, text) in deal.working.iter().chain(&deal.trace).enumerate() {
        out.write_all(if index == 0 { b"" } else { b"\n" })?;
        text.lines()
            .try_for_each(|line| writeln!(out, "      {line}"))?;
    }
    Ok(())
}
