//! `make24 print`.

mod board;
mod hands;
mod pack;

use std::fmt::Display;
use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use make24_game::ExerciseKind;
use make24_print::{Back, CardArt, DeckPages};

use self::pack::PackArgs;
use crate::exit::Exit;
use crate::options::one_of;
use crate::{language, output};

const EXAMPLES: &str = "\
Examples:
  make24 print deck -o deck.html
  make24 print worksheet --dots 1 -o easy.html
  make24 print puzzle-cards --language zh-Hans -o cards.html
  make24 print board 4 4 4 4 -o fours.html";

const DECK_EXAMPLES: &str = "\
Examples:
  make24 print deck -o deck.html
  make24 print deck --no-backs --numerals -o faces.html
  make24 print deck --svg cards --bleed --back red";

const WORKSHEET_EXAMPLES: &str = "\
Examples:
  make24 print worksheet -o sheet.html
  make24 print worksheet --days 5 --levels easy,medium,hard --seed 7 -o week.html
  make24 print worksheet --mode starter --numerals --steps --example -o first.html
  make24 print worksheet --mode single --exercise brackets -o brackets.html
  make24 print worksheet --count 24 --dots 1 --values 1..10 --title \"Class 4\" -o easy.html
  make24 print worksheet --input my-hands.txt -o mine.html";

const PUZZLE_CARD_EXAMPLES: &str = "\
Examples:
  make24 print puzzle-cards -o cards.html
  make24 print puzzle-cards --levels easy,hard --count 9 --back green -o cards.html";

const MOST_ON_A_SHEET: i64 = 1000;
/// The exercise that leaves everything to the pupil.
const MAKE: &str = "make";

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
    PuzzleCards(Box<PuzzleCardArgs>),
    Board(Box<board::Args>),
}

/// A deck of 54 poker-size cards: pages with cut marks, or one SVG file per card
#[derive(Debug, clap::Args)]
#[command(after_help = DECK_EXAMPLES)]
struct DeckArgs {
    /// The colour and pattern of the backs
    #[arg(long, value_name = "COLOUR", default_value_t, value_parser = backs())]
    back: Back,

    /// Leave the backs out, for printing on one side
    #[arg(long, conflicts_with = "back")]
    no_backs: bool,

    /// Show 1, 11, 12 and 13 in the corners in place of A, J, Q and K
    #[arg(long)]
    numerals: bool,

    /// Write one SVG file per card into this folder, for a print shop
    #[arg(long, value_name = "FOLDER", conflicts_with = "output")]
    svg: Option<PathBuf>,

    /// Give each SVG file an eighth of an inch of bleed, and no outline
    // clap waives the need for `--svg` beside `--output`, with which that conflicts.
    #[arg(long, requires = "svg")]
    bleed: bool,

    #[command(flatten)]
    destination: Destination,
}

/// Sheets of puzzles, with the answer keys on their own pages
#[derive(Debug, clap::Args)]
#[command(after_help = WORKSHEET_EXAMPLES)]
struct WorksheetArgs {
    /// How many puzzles on a sheet, up to 1000; twelve fill a page
    #[arg(long, short = 'n', value_name = "N", default_value_t = 12)]
    #[arg(conflicts_with = "input", value_parser = counts())]
    count: u16,

    /// Make sheets for this many days, with no hand twice
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with_all = ["input", "chapter"])]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    days: u16,

    /// What pupils write: a whole solution, or what is left out of a line
    #[arg(long, value_name = "KIND", default_value = MAKE, ignore_case = true, value_parser = exercises())]
    exercise: std::option::Option<ExerciseKind>,

    /// Show large plain numerals in place of playing cards
    #[arg(long)]
    numerals: bool,

    /// Leave a line for each step
    #[arg(long)]
    steps: bool,

    /// Start with a worked example; with --input, the first hand that has a solution
    #[arg(long)]
    example: bool,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    pack: PackArgs,
}

/// Cards to cut out with one puzzle each, and then the answers and a score sheet
#[derive(Debug, clap::Args)]
#[command(after_help = PUZZLE_CARD_EXAMPLES)]
struct PuzzleCardArgs {
    /// How many cards of each level, up to 1000; nine fill a page
    #[arg(long, short = 'n', value_name = "N", default_value_t = 18)]
    #[arg(conflicts_with = "input", value_parser = counts())]
    count: u16,

    /// Add backs of this colour, for printing on both sides
    #[arg(long, value_name = "COLOUR", value_parser = backs())]
    back: Option<Back>,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    pack: PackArgs,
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
        Pages::PuzzleCards(args) => puzzle_cards(args)?,
        Pages::Board(args) => board::run(args)?,
    }
    Ok(Exit::Yes)
}

fn deck(args: &DeckArgs) -> anyhow::Result<()> {
    let back = (!args.no_backs).then_some(args.back);
    let Some(folder) = &args.svg else {
        if args.bleed {
            output::note("--bleed needs --svg, so these pages have no bleed");
        }
        let pages = DeckPages::new()
            .with_back(back)
            .with_numerals(args.numerals);
        return (args.destination).write(&pages.with_language(language::chosen()));
    };
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut cards: Vec<_> = if args.numerals {
        CardArt::deck_with_numerals().collect()
    } else {
        CardArt::deck().collect()
    };
    cards.extend(back.map(CardArt::back));
    let count = cards.len();
    for card in cards {
        let file = folder.join(format!("{}.svg", card.name()));
        save(&file, &card.with_bleed(args.bleed))?;
    }
    output::say(format_args!("Wrote {count} files to {}", folder.display()));
    Ok(())
}

fn worksheet(args: &WorksheetArgs) -> anyhow::Result<()> {
    let mut pack = args.pack.pack(args.count)?;
    (pack.days, pack.exercise) = (args.days.into(), args.exercise);
    (pack.numerals, pack.steps, pack.example) = (args.numerals, args.steps, args.example);
    args.destination.write(&args.pack.deal(&pack)?.worksheets())
}

fn puzzle_cards(args: &PuzzleCardArgs) -> anyhow::Result<()> {
    let pack = args.pack.pack(args.count)?;
    let sheets = args.pack.deal(&pack)?;
    args.destination.write(&sheets.puzzle_cards(args.back))
}

fn counts() -> impl TypedValueParser<Value = u16> {
    clap::value_parser!(u16).range(1..=MOST_ON_A_SHEET)
}

/// clap takes a bare `Option` for a flag that may be absent, so the field spells its type out.
fn exercises() -> impl TypedValueParser<Value = Option<ExerciseKind>> {
    let names = ExerciseKind::ALL.iter().map(|kind| kind.code());
    PossibleValuesParser::new([MAKE].into_iter().chain(names))
        .map(|name| name.to_lowercase().parse().ok())
}

fn backs() -> impl TypedValueParser<Value = Back> {
    one_of(Back::ALL.iter().map(|back| back.name()))
}

impl Destination {
    fn write(&self, pages: &impl Display) -> anyhow::Result<()> {
        if let Some(file) = self.output.as_ref().filter(|file| *file != Path::new("-")) {
            let extension = file.extension().unwrap_or_default();
            ensure!(
                !extension.eq_ignore_ascii_case("pdf"),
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
        let mut out = BufWriter::new(output::stdout_in_blocks());
        write!(out, "{pages}")?;
        Ok(out.flush()?)
    }
}

fn save(file: &Path, contents: &impl Display) -> anyhow::Result<()> {
    fs::write(file, contents.to_string())
        .with_context(|| format!("cannot write {}", file.display()))
}
