//! `make24 check`.

mod file;
mod steps;

use std::fmt;
use std::io::Write;

use clap::builder::{NonEmptyStringValueParser, Resettable};
use make24_api::{CheckReply, CheckRequest, Extraction};
use make24_game::MistakeKind;

use self::file::Check;
use crate::diagnostic::diagnostic;
use crate::exit::Exit;
use crate::files::{self, InputArgs};
use crate::json;
use crate::options::{CardArgs, CourtArgs, GameArgs, HouseArgs, LimitArgs, one_of};
use crate::output::{self, BAD, GOOD, label, or_blank};

const USAGE: &str = "make24 check [OPTIONS] <CARD>... --answer <EXPR>
       make24 check [OPTIONS] [CARD]... --input <FILE>";

const EXAMPLES: &str = r"Examples:
  make24 check 3 3 8 8 --answer '8/(3-8/3)'
  make24 check A 4 6 K --target 37 --answer '4 × 6 + K × A = 37'
  make24 check 6 8 5 8 --no-negatives --answer '8*(5+(6-8))' --json
  make24 check 3 3 8 8 --extract --answer 'So: \boxed{\frac{8}{3-\frac{8}{3}}}.'
  make24 check 4 7 8 8 --steps --answer '8/8=1, 7-1=6, 6*4=24'
  make24 check 4 7 8 8 --trace --answer '4+7=11, 8/8=1, 7-1=6, 6*4=24'
  make24 check 4 4 4 4 --allow joining --input four-fours.txt
  make24 check --input replies.jsonl --extract --format csv
  make24 check --input log.json --rows-field samples --answer-field messages --extract=tag";

/// Judge an answer
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
// Cards may stand beside a file, as the hand of its every row.
#[command(mut_arg("cards", |arg| arg.required(false).required_unless_present("input")))]
#[command(mut_arg("input", |arg| arg.conflicts_with(Resettable::Reset)))]
#[command(mut_group("file", |_| files::group().conflicts_with("answer")))]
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

    /// First find the answer in a longer text, such as a language model's reply. `tag` and `boxed`
    /// are strict: only the last `<answer>` tag or `\boxed{}`, and no card letters
    #[arg(long, value_name = "MODE", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "lenient", ignore_case = true)]
    #[arg(value_parser = one_of::<Extraction>(["lenient", "tag", "boxed"].into_iter()))]
    extract: Option<Extraction>,

    /// The answer is working, a step a line or between commas: judge each step
    #[arg(long)]
    steps: bool,

    /// The answer is a search: working that may go back to any table that it has reached. In a
    /// file, a list of steps is one answer
    #[arg(long, conflicts_with = "steps")]
    trace: bool,

    /// In working, a result rounded or cut to two places or more stands for its exact value
    #[arg(long)]
    allow_rounded: bool,

    /// All up to the last such text is thinking, and a reply without it is still thinking
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    thinking_end: Option<String>,

    /// A claim that there is no solution is correct if it is true
    #[arg(long)]
    allow_no_solution: bool,

    /// Print the verdict as a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    courts: CourtArgs,

    #[command(flatten)]
    house: HouseArgs,

    #[command(flatten)]
    input: InputArgs,

    /// The field with the answer, a chat, or a list of answers
    #[arg(long, value_name = "NAME", group = "file", help_heading = files::HEADING)]
    answer_field: Option<String>,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut request = CheckRequest::default();
    (request.extract, request.steps) = (args.extract, args.steps);
    (request.trace, request.allow_rounded) = (args.trace, args.allow_rounded);
    request.thinking_end.clone_from(&args.thinking_end);
    request.courts_as_ten = args.courts.courts_as_ten;
    request.allow_no_solution = args.allow_no_solution;
    request.house = args.house.house();
    let Some(text) = &args.answer else {
        let task = Check {
            engine: args.limits.for_rows(),
            request,
            hand: (args
                .cards
                .is_given()
                .then(|| args.cards.counted(args.courts)))
            .transpose()?,
            answer_field: args.answer_field.clone(),
        };
        return files::run(
            &args.input,
            args.json,
            &args.game,
            args.courts,
            args.limits.threads,
            task,
        );
    };
    let puzzle = args.game.puzzle(args.cards.counted(args.courts)?)?;
    let engine = args.limits.engine().with_details(!args.json);
    let reply = engine.check(&puzzle, text, &request)?;
    let written = if args.json {
        json::print(&reply)
    } else {
        let steps = or_blank(
            reply
                .working
                .as_ref()
                .map(|it| steps::lines(it, &reply.cards)),
        );
        // A wrong step has its own line above, and needs no marks.
        let detail = reply.detail.as_ref().filter(|_| reply.working.is_none());
        write!(
            output::stdout(),
            "{steps}{}\n{}",
            Report(&reply),
            or_blank(detail.map(diagnostic))
        )
    };
    if let Some(option) = reply.missing_option(&puzzle, text, &request) {
        output::note(words!(
            "check.needs",
            text = words!("check.text"),
            option = option
        ));
    }
    let exit = match is_undecided(&reply) {
        true => Exit::Undecided,
        false => Exit::yes_if(reply.verdict.is_correct()),
    };
    Ok(exit.once_written(written)?)
}

/// Whether a limit left the verdict itself open, and not only what is in reach after a step.
fn is_undecided(reply: &CheckReply) -> bool {
    reply.undecided.is_some()
        && reply
            .working
            .as_ref()
            .is_none_or(|working| working.steps.is_empty())
}

/// A verdict on one line.
struct Report<'a>(&'a CheckReply);

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let CheckReply {
            verdict,
            target,
            working,
            undecided,
            ..
        } = self.0;
        let Some(mistake) = verdict.mistake() else {
            label(GOOD, "check.correct").fmt(f)?;
            return match self.0.expression() {
                Some(expression) => write!(f, "{expression} = {target}"),
                None => words!(
                    "solve.none_for",
                    none = words!("solve.none"),
                    target = target
                )
                .fmt(f),
            };
        };
        if is_undecided(self.0) {
            return words!("cli.undecided", limit = or_blank(undecided.as_ref())).fmt(f);
        }
        label(BAD, "check.wrong").fmt(f)?;
        if let Some(index) = working.as_ref().and_then(steps::at_fault) {
            words!("check.in_step", step = index + 1).fmt(f)?;
        }
        write!(f, "{mistake}")?;
        if let (MistakeKind::SolutionExists, [solution]) = (mistake.kind(), mistake.suggestions()) {
            words!("check.such_as", solution = solution).fmt(f)?;
        }
        match working.as_ref().and_then(steps::dead_end) {
            Some(index) => words!("check.dead_end_at", step = index + 1).fmt(f),
            None => Ok(()),
        }
    }
}
