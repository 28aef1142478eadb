//! `make24 calc`.

mod lines;
mod prompt;
mod text;

use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use make24_api::{CalculateReply, CalculateRequest, Calculated, Engine, Message, Rational};
use serde_json::json;

use crate::diagnostic::diagnostic;
use crate::exit::Exit;
use crate::{json, language, output};

const DEFAULT_PLACES: u16 = 10;

const EXAMPLES: &str = "\
Examples:
  make24 calc '0.1(6) + 1 1/2'
  make24 calc '8 ÷ (3 − 8 ÷ 3)' --steps
  make24 calc '1 1/2 + 2/3' --working
  make24 calc 22/7 --form decimal --places 4
  make24 calc '2^10 / 4! * sqrt(8)'
  make24 calc '3/7 < 0.43'
  make24 calc --rpn '8 3 8 3 / - /'
  make24 calc --latex '1/2 + 1/3'
  make24 calc < sums.txt

Numbers:
  2/15 or 2|15        a fraction; with the bar it stays one number, so 1|2 / 1|4 is 2
  1 2/15 or 1&2|15    a mixed number
  1.1(3) or 1.13#1    a repeating decimal: the 3, or the last 1 digit, repeats
  2^3, sqrt(2), 4!    a power, a root and a factorial; also 2**3, 2³, √2 and ∛2
  ans                 the last result, at the prompt or in piped lines";

/// Calculate exactly, with fractions, repeating decimals, powers and roots
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// What to work out, or to compare with <, > or = [default: a prompt, or each piped line]
    #[arg(value_name = "EXPR")]
    words: Vec<String>,

    /// Print the result in this form alone
    #[arg(long, conflicts_with = "json")]
    form: Option<OneForm>,

    /// Write numbers in this notation alone
    #[arg(long, conflicts_with_all = ["json", "latex"])]
    notation: Option<Notation>,

    /// Write the expression and the result in LaTeX
    #[arg(long)]
    latex: bool,

    /// Add the decimal rounded to N places, marked with ≈ if it is not exact
    #[arg(long, value_name = "N")]
    places: Option<u16>,

    /// Leave out a repeating decimal whose period has more digits than this
    #[arg(long, value_name = "DIGITS", default_value_t = Rational::DEFAULT_MAX_PERIOD as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    max_period: u32,

    /// Show each operation and its result
    #[arg(long)]
    steps: bool,

    /// Show the working as it is taught at school, with a reason on each line
    #[arg(long)]
    working: bool,

    /// Read reverse Polish notation, or show an ordinary expression in it
    #[arg(long)]
    rpn: bool,

    /// Print one JSON object for each expression
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum OneForm {
    /// -17/15
    Fraction,
    /// -1&2|15
    Mixed,
    /// -1.13#1
    Repeating,
    /// ≈-1.13, to 10 places unless --places says otherwise
    Decimal,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Notation {
    /// 2|15, 1&2|15, 1.13#1
    Compact,
    /// 2/15, 1 2/15, 1.1(3)
    School,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut calculator = Calculator::new(args);
    if !args.words.is_empty() {
        Ok(calculator.respond(&args.words.join(" "), None)?)
    } else if io::stdin().is_terminal() && output::is_terminal() {
        prompt::run(&mut calculator)
    } else {
        lines::run(&mut calculator)
    }
}

/// Answers inputs, and remembers each result for the next.
struct Calculator<'a> {
    args: &'a Args,
    request: CalculateRequest,
}

impl<'a> Calculator<'a> {
    fn new(args: &'a Args) -> Self {
        let mut request = CalculateRequest::default();
        (request.steps, request.rpn, request.latex) = (args.steps, args.rpn, args.latex);
        request.working = args.working;
        let shows_period = args.form.is_none_or(|form| form == OneForm::Repeating);
        request.max_period = Some(if shows_period { args.max_period } else { 0 });
        request.places = match args.form {
            Some(OneForm::Decimal) => args.places.or(Some(DEFAULT_PLACES)),
            _ => args.places,
        };
        Self { args, request }
    }

    /// Answers one input, which has a number if it is one of many piped lines.
    fn respond(&mut self, text: &str, line: Option<u64>) -> io::Result<Exit> {
        let reply = match self.calculate(text) {
            Ok(reply) => reply,
            Err(error) => return self.complain(&error, line).map(|()| Exit::BadInput),
        };
        let written = match self.args.json {
            true => json::print(&reply),
            false => text::print(self.args, &reply, line.is_some()),
        };
        let is_false = matches!(&reply.result, Calculated::Comparison(claim) if !claim.holds);
        // Among many lines, a closed pipe has to end the loop.
        match line {
            Some(_) => written.map(|()| Exit::yes_if(!is_false)),
            None => Exit::yes_if(!is_false).once_written(written),
        }
    }

    fn calculate(&mut self, text: &str) -> Result<CalculateReply, Message> {
        let engine = Engine::new()
            .with_details(!self.args.json)
            .with_language(language::chosen());
        let reply = engine.calculate(text, &self.request)?;
        if let Calculated::Value(value) = &reply.result {
            self.request.ans = Some(value.exact.clone());
            match self.args.form {
                None | Some(OneForm::Decimal) => {}
                Some(_) if value.fraction.is_none() => {
                    let text = "the result is irrational, so its only form is --form decimal";
                    return Err(language::worded(Message::error("irrational", &text)));
                }
                Some(OneForm::Repeating) if value.repeating.is_none() => {
                    return Err(text::period_too_long(self.args));
                }
                Some(_) => {}
            }
        }
        Ok(reply)
    }

    fn complain(&self, error: &Message, line: Option<u64>) -> io::Result<()> {
        match line {
            // A bad line has its line of output too, so that the others keep their places.
            Some(line) if self.args.json => {
                let (reason, error) = (error.reason(), error.to_string());
                return json::print(&json!({"line": line, "error": error, "reason": reason}));
            }
            Some(line) => {
                writeln!(output::stdout(), "error")?;
                let line = words!("cli.line", line = line);
                output::error(words!("cli.cause", what = line, why = error));
            }
            None => output::error(error),
        }
        write!(output::stderr(), "{}", diagnostic(error))
    }
}
