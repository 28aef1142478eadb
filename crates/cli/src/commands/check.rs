//! `make24 check`.

mod file;

use std::fmt;
use std::io::Write;

use make24_api::{CheckReply, CheckRequest, Engine};

use self::file::Check;
use crate::diagnostic::diagnostic;
use crate::exit::Exit;
use crate::files::{self, InputArgs};
use crate::json;
use crate::options::{CardArgs, GameArgs, ThreadArgs};
use crate::output::{self, BAD, GOOD};

const USAGE: &str = "make24 check [OPTIONS] <CARD>... --answer <EXPR>
       make24 check [OPTIONS] --input <FILE>";

const EXAMPLES: &str = r"Examples:
  make24 check 3 3 8 8 --answer '8/(3-8/3)'
  make24 check A 4 6 K --target 37 --answer '4 × 6 + K × A = 37'
  make24 check 6 8 5 8 --no-negatives --answer '8*(5+(6-8))' --json
  make24 check 3 3 8 8 --extract --answer 'So: \boxed{\frac{8}{3-\frac{8}{3}}}.'
  make24 check --input replies.jsonl --extract --format csv";

const EXTRACT_ADVICE: &str = "to find it and judge that, add --extract";

/// Judge an answer
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub(crate) struct Args {
    #[command(flatten)]
    cards: CardArgs,

    /// The answer: an expression, with `= 24` on either side if you like
    #[arg(
        long,
        short,
        value_name = "EXPR",
        required = true,
        conflicts_with = "input"
    )]
    answer: Option<String>,

    /// First find the answer in a longer text, such as a language model's reply
    #[arg(long)]
    extract: bool,

    /// Print the verdict as a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    input: InputArgs,

    /// The field with the answer
    #[arg(long, value_name = "NAME", group = "file", help_heading = files::HEADING)]
    answer_field: Option<String>,

    #[command(flatten)]
    threads: ThreadArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut request = CheckRequest::default();
    request.extract = args.extract;
    let Some(text) = &args.answer else {
        let task = Check {
            engine: Engine::new(),
            request,
            answer_field: args.answer_field.clone(),
        };
        return files::run(&args.input, args.json, &args.game, args.threads, task);
    };
    let puzzle = args.game.puzzle(args.cards.hand()?)?;
    let engine = Engine::new().with_details(!args.json);
    let reply = engine.check(&puzzle, text, &request);
    let written = if args.json {
        json::print(&reply)
    } else {
        let marks = output::or_blank(reply.detail.as_ref().map(diagnostic));
        write!(output::stdout(), "{}\n{marks}", Report(&reply))
    };
    if reply.needs_extracting(&puzzle, text) {
        output::note(format_args!("this text holds an answer; {EXTRACT_ADVICE}"));
    }
    Ok(Exit::yes_if(reply.verdict.is_correct()).once_written(written)?)
}

/// A verdict on one line.
struct Report<'a>(&'a CheckReply);

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let CheckReply {
            verdict, target, ..
        } = self.0;
        let expression = output::or_blank(verdict.expression());
        match verdict.mistake() {
            Some(mistake) => write!(f, "{BAD}wrong:{BAD:#} {mistake}"),
            None => write!(f, "{GOOD}correct:{GOOD:#} {expression} = {target}"),
        }
    }
}
