//! `make24 check`.

mod file;

use std::borrow::Cow;
use std::fmt;
use std::io::Write;

use make24_expr::{Expr, Op, Term};
use make24_game::{Class, Mistake, Verdict, check, extract_answer};
use make24_solver::{Puzzle, Rational};
use serde::Serialize;

use self::file::Check;
use crate::diagnostic::Diagnostic;
use crate::exit::Exit;
use crate::files::{self, InputArgs};
use crate::json::{self, Text, Texts};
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
    let Some(reply) = &args.answer else {
        let task = Check {
            extract: args.extract,
            answer_field: args.answer_field.clone(),
        };
        return files::run(&args.input, args.json, &args.game, args.threads, task);
    };
    let puzzle = args.game.puzzle(args.cards.hand()?)?;
    let answer = answer_in(reply, args.extract);
    let verdict = check(&puzzle, &answer);
    let report = Report::new(&puzzle, &verdict, args.extract.then_some(&answer));
    let written = if args.json {
        json::print(&report)
    } else {
        let diagnostic = verdict
            .mistake()
            .map(|mistake| Diagnostic::of_mistake(&answer, mistake));
        write!(
            output::stdout(),
            "{report}\n{}",
            output::or_blank(diagnostic)
        )
    };
    if !args.extract && needs_extracting(&puzzle, reply, &verdict) {
        output::note(format_args!("this text holds an answer; {EXTRACT_ADVICE}"));
    }
    Ok(Exit::yes_if(verdict.is_correct()).once_written(written)?)
}

/// The text to judge. A reply without an answer gives an empty one, which is wrong and not unreadable.
fn answer_in(text: &str, extract: bool) -> Cow<'_, str> {
    if extract {
        extract_answer(text).unwrap_or_default()
    } else {
        text.into()
    }
}

/// Whether a text that could not be read holds an answer that can.
fn needs_extracting(puzzle: &Puzzle, text: &str, verdict: &Verdict) -> bool {
    let is_unreadable =
        |verdict: &Verdict| verdict.mistake().map(Mistake::class) == Some(Class::Syntax);
    is_unreadable(verdict)
        && extract_answer(text)
            .is_some_and(|answer| answer != text && !is_unreadable(&check(puzzle, &answer)))
}

/// A verdict: it serialises as the command's JSON object, and displays as one line.
#[derive(Serialize)]
pub(crate) struct Report<'a> {
    pub(crate) cards: Texts<'a, Rational>,
    pub(crate) target: Text<&'a Rational>,
    pub(crate) correct: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) class: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<Text<&'a Mistake>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) value: Option<Text<&'a Rational>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) expression: Option<Text<Cow<'a, Expr>>>,
    /// What `--extract` found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) extracted: Option<&'a str>,
    /// The start and end of the mistake, in bytes of the text that was judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) span: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub(crate) suggestions: &'a [String],
}

impl<'a> Report<'a> {
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        verdict: &'a Verdict,
        extracted: Option<&'a str>,
    ) -> Self {
        let mistake = verdict.mistake();
        Self {
            cards: Texts(puzzle.hand()),
            target: Text(puzzle.target()),
            correct: verdict.is_correct(),
            class: mistake.map(|mistake| mistake.class().code()),
            reason: mistake.map(Mistake::code),
            message: mistake.map(Text),
            value: verdict.value().map(Text),
            expression: verdict.expression().map(with_basic_operators).map(Text),
            extracted,
            span: mistake
                .and_then(Mistake::span)
                .map(|span| [span.start, span.end]),
            suggestions: mistake.map_or(&[], Mistake::suggestions),
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.message, &self.expression) {
            (None, Some(Text(expression))) => {
                write!(f, "{GOOD}correct:{GOOD:#} {expression} = {}", self.target.0)
            }
            (Some(Text(message)), _) => write!(f, "{BAD}wrong:{BAD:#} {message}"),
            (None, None) => unreachable!("only a mistake leaves no expression"),
        }
    }
}

/// An `expression` in JSON has only `+ - * /`, even that of a wrong answer.
fn with_basic_operators(expression: &Expr) -> Cow<'_, Expr> {
    if expression
        .terms()
        .iter()
        .any(|term| matches!(term, Term::Op(Op::RevSub | Op::RevDiv)))
    {
        Cow::Owned(expression.unreverse())
    } else {
        Cow::Borrowed(expression)
    }
}
