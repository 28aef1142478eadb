//! `make24 print`.

use std::fmt::Display;
use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use make24_print::{Back, CardArt, DeckPages, Worksheet};

use super::deal::{DealerArgs, refusal};
use crate::exit::Exit;
use crate::options::{LimitArgs, one_of};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  make24 print deck -o deck.html
  make24 print worksheet --dots 1 -o easy.html";

const DECK_EXAMPLES: &str = "\
Examples:
  make24 print deck -o deck.html
  make24 print deck --no-backs > faces.html
  make24 print deck --svg cards --bleed --back red";

const WORKSHEET_EXAMPLES: &str = "\
Examples:
  make24 print worksheet -o sheet.html
  make24 print worksheet --count 24 --dots 1 --values 1..10 --seed 7 --title 'Class 4' -o easy.html
  make24 print worksheet --rules countdown > countdown.html";

/// Make cards and worksheets to print
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    pages: Pages,
}

#[derive(Debug, clap::Subcommand)]
enum Pages {
    Deck(DeckArgs),
    Worksheet(Box<WorksheetArgs>),
}

/// A deck of 54 poker-size cards: pages with cut marks, or one SVG file per card
#[derive(Debug, clap::Args)]
#[command(after_help = DECK_EXAMPLES)]
struct DeckArgs {
    /// The colour and pattern of the backs
    #[arg(long, value_name = "COLOUR", default_value_t)]
    #[arg(value_parser = one_of::<Back>(Back::ALL.iter().map(|back| back.name())))]
    back: Back,

    /// Leave the backs out, for printing on one side
    #[arg(long, conflicts_with = "back")]
    no_backs: bool,

    /// Write one SVG file per card into this folder, for a print shop
    #[arg(long, value_name = "FOLDER", conflicts_with = "output")]
    svg: Option<PathBuf>,

    /// Give each SVG file an eighth of an inch of bleed, and no outline
    #[arg(long, requires = "svg")]
    bleed: bool,

    #[command(flatten)]
    destination: Destination,
}

/// A sheet of puzzles, with the answer key on its own page
#[derive(Debug, clap::Args)]
#[command(after_help = WORKSHEET_EXAMPLES)]
struct WorksheetArgs {
    /// How many puzzles, up to 1000; twelve fill a page
    #[arg(long, short = 'n', value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: u16,

    /// The heading [default: Make 24, or whatever the target is]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    dealer: DealerArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Debug, clap::Args)]
struct Destination {
    /// Write the HTML to this file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    match &args.pages {
        Pages::Deck(args) => deck(args)?,
        Pages::Worksheet(args) => worksheet(args)?,
    }
    Ok(Exit::Yes)
}

fn deck(args: &DeckArgs) -> anyhow::Result<()> {
    let back = (!args.no_backs).then_some(args.back);
    let Some(folder) = &args.svg else {
        return args.destination.write(&DeckPages::new().with_back(back));
    };
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let cards: Vec<_> = CardArt::deck().chain(back.map(CardArt::back)).collect();
    let count = cards.len();
    for card in cards {
        save(
            &folder.join(format!("{}.svg", card.name())),
            &card.with_bleed(args.bleed),
        )?;
    }
    output::say(format_args!("Wrote {count} files to {}", folder.display()));
    Ok(())
}

fn worksheet(args: &WorksheetArgs) -> anyhow::Result<()> {
    let seed = args.dealer.seed();
    let dealer = args.dealer.dealer()?.with_repeats(false);
    let deals = args.limits.engine().series(|solver, restart_clock| {
        let deals = dealer.deal(solver, seed, args.count.into());
        deals
            .inspect(|_| restart_clock())
            .collect::<Result<Vec<_>, _>>()
    });
    let sheet = Worksheet::new(deals.map_err(refusal)?).with_caption(format!("Seed {seed}"));
    args.destination
        .write(&args.title.iter().fold(sheet, Worksheet::with_title))
}

impl Destination {
    fn write(&self, pages: &impl Display) -> anyhow::Result<()> {
        if let Some(file) = self.output.as_ref().filter(|file| *file != Path::new("-")) {
            ensure!(
                !file
                    .extension()
                    .is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")),
                "the pages are HTML: name a .html file, and print that to PDF from a browser"
            );
            save(file, pages)?;
            output::say(format_args!(
                "Wrote {}: open it in a browser and print it",
                file.display()
            ));
            return Ok(());
        }
        ensure!(
            self.output.is_some() || !output::is_terminal(),
            "the pages are HTML, for a browser: name a file with --output, or redirect them"
        );
        let mut out = BufWriter::new(output::stdout());
        write!(out, "{pages}")?;
        Ok(out.flush()?)
    }
}

fn save(file: &Path, contents: &impl Display) -> anyhow::Result<()> {
    fs::write(file, contents.to_string())
        .with_context(|| format!("cannot write {}", file.display()))
}
