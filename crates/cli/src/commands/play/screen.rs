//! Everything that the player sees.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anstream::AutoStream;
use anstyle::Style;
use make24_api::Message;
use make24_expr::Style::School;
use make24_game::{Card, Dots, Ending, Expr, Game, Round, Rules};
use textwrap::WordSplitter::NoHyphenation;
use unicode_width::UnicodeWidthStr;

use super::{cards, round};
use crate::commands::hint::write_hint;
use crate::diagnostic::diagnostic;
use crate::output::{self, ACCENT, BAD, BOLD, DIM, GOOD, counted, grouped};

const HELP: &str = "\
  (1+2+3)*4   a whole answer; A J Q K can be typed as letters or as numbers
  1+2         one step: its result goes on the table, to use like a card
  u, undo     take back the last step
  h, hint     each hint tells more, and costs a fifth of the hand's points
  n, none     call \"no solution\"; a wrong call loses the hand
  s, skip     give up, and see the solutions
  l, log      the hands so far
  q, quit     stop playing; so do Ctrl-C and Ctrl-D
  Enter       show the cards again
  A hand is worth 100 points a dot. Wins in a row earn hints back.";

const MOST_SOLUTIONS_SHOWN: usize = 8;

pub(super) struct Screen {
    out: AutoStream<io::Stdout>,
}

impl Screen {
    pub(super) fn new() -> Self {
        Self {
            out: output::stdout(),
        }
    }

    pub(super) fn welcome(&mut self, rules: Rules) -> io::Result<()> {
        self.say(BOLD, rules.instructions())?;
        self.say(Style::new(), "Type a whole answer, or one step at a time.")?;
        self.say(
            DIM,
            "Other moves: hint, undo, none (no solution), skip, log, help, quit.",
        )
    }

    pub(super) fn help(&mut self) -> io::Result<()> {
        writeln!(self.out, "  {HELP}")
    }

    pub(super) fn hand(&mut self, game: &Game, dots: Option<Dots>) -> io::Result<()> {
        let dots = dots.map(|dots| format!("{dots}  ")).unwrap_or_default();
        writeln!(
            self.out,
            "\n{BOLD}Hand {}{BOLD:#}  {dots}{DIM}score {} · streak {} · {} left{DIM:#}",
            game.rounds_played() + 1,
            grouped(game.score()),
            game.streak(),
            counted(game.hints_left().into(), "hint"),
        )?;
        self.table(round(game))
    }

    pub(super) fn table(&mut self, round: &Round) -> io::Result<()> {
        cards::draw(&mut self.out, round, width())?;
        self.say(
            BOLD,
            format_args!("Make {}.", round.deal().puzzle().target()),
        )
    }

    /// Shows what a move did, unless it ended the round.
    pub(super) fn change(&mut self, before: &Game, after: &Game) -> io::Result<()> {
        let (earlier, later) = (round(before).position(), round(after).position());
        if let Some(step) = earlier.steps().nth(later.steps().len()) {
            self.say(ACCENT, format_args!("Took back {}.", step.display(School)))?;
        }
        for step in later.steps().skip(earlier.steps().len()) {
            self.say(ACCENT, step.display(School))?;
        }
        match round(after).hint() {
            _ if round(after).ending().is_some() => Ok(()),
            Some(hint) => {
                write_hint(&mut self.out, hint)?;
                let left = counted(after.hints_left().into(), "hint");
                self.say(DIM, format_args!("{left} left."))
            }
            None => self.table(round(after)),
        }
    }

    pub(super) fn refusal(&mut self, error: &Message) -> io::Result<()> {
        let is_words = |text: &str| text.chars().all(|it| it.is_alphabetic() || it == ' ');
        let is_unread = [
            "unknown_word",
            "unexpected_character",
            "missing_operand",
            "missing_operator",
        ];
        if is_unread.contains(&error.reason())
            && error.place().is_some_and(|(text, _)| is_words(text))
        {
            return self.say(
                BAD,
                "That is not a move. Type a step or an answer, or `help` for the list.",
            );
        }
        self.say(BAD, sentence(error))?;
        write!(self.out, "{}", diagnostic(error))
    }

    /// `others` is empty if there are none, or if they could not be listed.
    pub(super) fn ending(&mut self, round: &Round, others: &[Expr]) -> io::Result<()> {
        let won = format!("+{} points, in {}.", round.points(), clock(round.elapsed()));
        let target = round.deal().puzzle().target();
        match (round.ending(), round.answer(), round.deal().solution()) {
            (_, Some(answer), _) => {
                self.say(
                    GOOD,
                    format_args!("Yes! {} = {target}", answer.display(School)),
                )?;
            }
            (Some(Ending::RightCall), ..) => self.say(GOOD, "Right! There is no solution.")?,
            (Some(Ending::WrongCall), ..) => self.say(BAD, "No, this one can be done.")?,
            (_, _, Some(_)) => self.say(BOLD, "Skipped.")?,
            (_, _, None) => self.say(BOLD, "Skipped. There was no solution.")?,
        }
        if round.ending().is_some_and(Ending::is_win) {
            self.say(Style::new(), won)?;
        }
        match (round.answer(), round.deal().solution(), others.len()) {
            (Some(_), _, 0) | (_, None, _) => Ok(()),
            (Some(_), _, 1) => self.solutions("Another way:", others),
            (Some(_), _, count) => self.solutions(format_args!("{count} other ways:"), others),
            (None, Some(one), 0) => self.solutions("One way:", std::slice::from_ref(one)),
            (None, Some(one), 1) => self.solutions("The only way:", std::slice::from_ref(one)),
            (None, _, count) => self.solutions(format_args!("{count} ways:"), others),
        }
    }

    pub(super) fn log(&mut self, game: &Game) -> io::Result<()> {
        if game.log().is_empty() {
            return self.say(DIM, "No hand has ended yet.");
        }
        let first = game.rounds_played() as usize - game.log().len() + 1;
        let header = ["#", "Hand", "Time", "Hints", "Points", "Answer"].map(str::to_owned);
        let entries = game.log().iter().zip(first..).map(log_entry);
        let rows: Vec<_> = [header].into_iter().chain(entries).collect();
        let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
        let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|column| widest(column).unwrap_or(0));
        for (index, [number, hand, time, hints, points, answer]) in rows.iter().enumerate() {
            let style = if index == 0 { DIM } else { Style::new() };
            let facts = format!("{number:>a$}  {hand:<b$}  {time:>c$}  {hints:>d$}  {points:>e$}");
            let fits = facts.width() + 2 + answer.width() <= width();
            let gap = if fits {
                String::new()
            } else {
                format!("\n{:a$}", "")
            };
            writeln!(self.out, "{style}{facts}{gap}  {answer}{style:#}")?;
        }
        Ok(())
    }

    pub(super) fn summary(&mut self, game: &Game) -> io::Result<()> {
        if game.log().is_empty() {
            return Ok(());
        }
        writeln!(self.out)?;
        self.log(game)?;
        writeln!(self.out)?;
        let summary = format_args!(
            "Score {}. You won {} of {}; your best streak was {}.",
            grouped(game.score()),
            game.rounds_won(),
            counted(game.rounds_played().into(), "hand"),
            game.best_streak(),
        );
        self.say(BOLD, summary)
    }

    fn solutions(&mut self, heading: impl Display, solutions: &[Expr]) -> io::Result<()> {
        self.say(DIM, heading)?;
        for solution in solutions.iter().take(MOST_SOLUTIONS_SHOWN) {
            writeln!(self.out, "  {}", solution.display(School))?;
        }
        match solutions.len().saturating_sub(MOST_SOLUTIONS_SHOWN) {
            0 => Ok(()),
            more => writeln!(self.out, "  {DIM}and {more} more{DIM:#}"),
        }
    }

    /// Writes a paragraph, broken between words.
    fn say(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        let options = textwrap::Options::new(width()).break_words(false);
        let lines = textwrap::fill(&text.to_string(), options.word_splitter(NoHyphenation));
        writeln!(self.out, "{style}{lines}{style:#}")
    }
}

/// A transcript is the same wherever it was made.
fn width() -> usize {
    if output::is_terminal() {
        output::width()
    } else {
        80
    }
}

fn log_entry((round, number): (&Round, usize)) -> [String; 6] {
    let cards: Vec<_> = round.deal().cards().iter().map(Card::to_string).collect();
    let answer = round.answer().map(|it| it.display(School).to_string());
    let ending = round.ending().map(|it| it.to_string());
    [
        number.to_string(),
        format!("{} → {}", cards.join(" "), round.deal().puzzle().target()),
        clock(round.elapsed()),
        round.hints_used().to_string(),
        round.points().to_string(),
        answer.or(ending).unwrap_or_default(),
    ]
}

fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// An error's message with a capital and a full stop.
fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
