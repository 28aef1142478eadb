//! `make24 calc`.

mod answer;
mod lines;
mod prompt;
mod report;
mod text;

use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use make24_rational::Rational;

use crate::diagnostic::Diagnostic;
use crate::exit::Exit;
use crate::{json, output};
use answer::{Answer, Calculator, Failure};
use report::Report;

const EXAMPLES: &str = "\
Examples:
  make24 calc '0.1(6) + 1 1/2'
  make24 calc '8 ÷ (3 − 8 ÷ 3)' --steps
  make24 calc 22/7 --form decimal --places 4
  make24 calc '3/7 < 0.43'
  make24 calc --rpn '8 3 8 3 / - /'
  make24 calc --latex '1/2 + 1/3'
  make24 calc < sums.txt

Numbers:
  2/15 or 2|15        a fraction; with the bar it stays one number, so 1|2 / 1|4 is 2
  1 2/15 or 1&2|15    a mixed number
  1.1(3) or 1.13#1    a repeating decimal: the 3, or the last 1 digit, repeats
  ans                 the last result, at the prompt or in piped lines";

/// Calculate exactly, with fractions and repeating decimals
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// What to work out, or to compare with <, > or = [default: a prompt, or each piped line]
    #[arg(value_name = "EXPR")]
    words: Vec<String>,

    /// Print the result in this form alone
    #[arg(long, conflicts_with = "json")]
    form: Option<Form>,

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

    /// Show the working, one step a line
    #[arg(long)]
    steps: bool,

    /// Read reverse Polish notation, or show an ordinary expression in it
    #[arg(long)]
    rpn: bool,

    /// Print one JSON object for each expression
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Form {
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
        Ok(respond(&mut calculator, &args.words.join(" "), None)?)
    } else if io::stdin().is_terminal() {
        prompt::run(&mut calculator)
    } else {
        lines::run(&mut calculator)
    }
}

/// Answers one input, which has a number if it is one of many piped lines.
fn respond(calculator: &mut Calculator<'_>, text: &str, line: Option<u64>) -> io::Result<Exit> {
    match calculator.answer(text) {
        Ok(answer) => {
            let written = print(calculator.args, text, &answer, line.is_some());
            let verdict = Exit::yes_if(answer.holds());
            // Among many lines, a closed pipe has to end the loop.
            match line {
                Some(_) => written.map(|()| verdict),
                None => verdict.once_written(written),
            }
        }
        Err(failure) => {
            complain(calculator.args, text, &failure, line)?;
            Ok(Exit::BadInput)
        }
    }
}

fn print(args: &Args, text: &str, answer: &Answer, is_piped: bool) -> io::Result<()> {
    if args.json {
        json::print(&Report::new(args, text, answer))
    } else {
        text::print(args, text, answer, is_piped)
    }
}

fn complain(args: &Args, text: &str, failure: &Failure, line: Option<u64>) -> io::Result<()> {
    if let Some(line) = line {
        // A bad line has its line of output too, so that the others keep their places.
        if args.json {
            return json::print(&Report::of_failure(failure, line));
        }
        writeln!(output::stdout(), "error")?;
        output::error(format_args!("line {line}: {failure}"));
    } else {
        output::error(failure);
    }
    if let Some(error) = failure.in_text() {
        write!(output::stderr(), "{}", Diagnostic::of_error(text, error))?;
    }
    Ok(())
}
