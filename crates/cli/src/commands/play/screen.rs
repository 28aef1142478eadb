//! Everything that the player sees.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anstream::AutoStream;
use anstyle::Style;
use make24_api::Message;
use make24_expr::Style::School;
use make24_game::{Dots, Ending, Formula, Idea, Mode, Move, Player, Record, Round, Run};
use textwrap::WordSplitter::NoHyphenation;
use unicode_width::UnicodeWidthStr;

use super::{cards, course, round, run_of, standing};
use crate::commands::hint::hint_lines;
use crate::diagnostic::diagnostic;
use crate::language;
use crate::output::{self, ACCENT, BAD, BOLD, DIM, GOOD, grouped};

/// What can be typed, and the phrase that explains it.
const HELP: [(&str, &str); 9] = [
    ("(1+2+3)*4", "play.help.answer"),
    ("1+2", "play.help.step"),
    ("u, undo", "play.help.undo"),
    ("h, hint", "play.help.hint"),
    ("n, none", "play.help.none"),
    ("s, skip", "play.help.skip"),
    ("l, log", "play.help.log"),
    ("q, quit", "play.help.quit"),
    ("Enter", "play.help.cards"),
];

const MOST_SOLUTIONS_SHOWN: usize = 8;

pub(super) struct Screen {
    out: AutoStream<io::Stdout>,
    /// It decides how numbers are shown.
    mode: Mode,
}

impl Screen {
    pub(super) fn new() -> Self {
        Self {
            out: output::stdout(),
            mode: Mode::default(),
        }
    }

    pub(super) fn welcome(&mut self, run: &Run) -> io::Result<()> {
        self.mode = run.mode().clone();
        let rules = run.round().map(|round| round.deal().puzzle().rules());
        self.say(
            BOLD,
            language::chosen().instructions(rules.unwrap_or_default()),
        )?;
        if let Some(terms) = course::terms(run) {
            self.say(BOLD, terms)?;
        }
        self.say(Style::new(), words!("play.how"))?;
        self.say(DIM, words!("play.moves"))
    }

    pub(super) fn help(&mut self) -> io::Result<()> {
        for (typed, code) in HELP {
            writeln!(self.out, "  {typed:12}{}", words!(code))?;
        }
        writeln!(self.out, "  {}", words!("play.help.score"))
    }

    pub(super) fn hand(
        &mut self,
        number: usize,
        player: &Player,
        dots: Option<Dots>,
    ) -> io::Result<()> {
        let (run, standing) = (run_of(player), standing(player));
        let dots = dots.map(|dots| format!("{dots}  ")).unwrap_or_default();
        let hand = match run.length() {
            Some(length @ 2..) => words!("play.hand", number = number, length = length),
            _ => words!("play.hand", number = number),
        };
        let tally = course::tally(run).unwrap_or_else(|| {
            let score = grouped(standing.score);
            let hints = words!("play.hints", count = player.hints_left());
            words!(
                "play.tally",
                score = score,
                streak = standing.streak,
                hints = hints
            )
        });
        writeln!(
            self.out,
            "\n{BOLD}{hand}{BOLD:#}  {dots}{DIM}{tally}{DIM:#}"
        )?;
        self.table(round(player))
    }

    pub(super) fn buzzed(&mut self, seat: usize) -> io::Result<()> {
        self.say(ACCENT, words!("play.go_on", player = seat + 1))
    }

    pub(super) fn table(&mut self, round: &Round) -> io::Result<()> {
        cards::draw(&mut self.out, &self.mode, round, width())?;
        let target = round.deal().puzzle().target();
        self.say(BOLD, words!("play.make", target = target))
    }

    /// Shows what a move did, unless it ended the round.
    pub(super) fn change(
        &mut self,
        before: &Round,
        action: &Move,
        after: &Player,
    ) -> io::Result<()> {
        let [earlier, later] = [before, round(after)].map(|it| it.position().table().taken());
        let kept = earlier
            .iter()
            .zip(later)
            .take_while(|(a, b)| a == b)
            .count();
        for step in earlier[kept..].iter().rev() {
            let step = step.step().display(School);
            self.say(ACCENT, words!("play.took_back", step = step))?;
        }
        for step in &later[kept..] {
            self.say(ACCENT, step.step().display(School))?;
        }
        if let (Move::Find(_), Some(found)) = (action, round(after).found().last()) {
            return self.say(GOOD, words!("play.yes", answer = found.display(School)));
        }
        match round(after).hint() {
            _ if round(after).ending().is_some() => Ok(()),
            Some(hint) if *action == Move::Hint => {
                self.idea(round(after).idea())?;
                for line in hint_lines(hint) {
                    writeln!(self.out, "{}", self.mode.shown(&line))?;
                }
                let left = words!("play.hints", count = after.hints_left());
                self.say(DIM, sentence(left))
            }
            _ => self.table(round(after)),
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
            return self.say(BAD, words!("play.no_move"));
        }
        self.say(BAD, sentence(error))?;
        write!(self.out, "{}", diagnostic(error))
    }

    pub(super) fn ending(&mut self, run: &Run) -> io::Result<()> {
        let Some(round) = run.round() else {
            return Ok(());
        };
        let made = |answer: &Formula| {
            let value = output::or_blank(answer.eval().ok());
            format!("{} = {value}", answer.display(School))
        };
        let (deal, answer) = (round.deal(), round.formula());
        match (round.ending(), answer.as_ref(), deal.is_unsolvable()) {
            (Some(Ending::Close), Some(answer), _) => {
                self.say(BOLD, words!("play.close", answer = made(answer)))?;
            }
            (_, Some(answer), _) => self.say(GOOD, words!("play.yes", answer = made(answer)))?,
            (Some(Ending::TimeUp), ..) => self.say(BAD, words!("play.time_up"))?,
            (Some(Ending::RightCall), ..) => self.say(GOOD, words!("play.right_call"))?,
            (Some(Ending::WrongCall), ..) => self.say(BAD, words!("play.wrong_call"))?,
            (_, _, false) => self.say(BOLD, words!("play.skipped"))?,
            (_, _, true) => self.say(BOLD, words!("play.skipped_unsolvable"))?,
        }
        if let Some(seat) = run.laps().last().and_then(|lap| lap.scorer) {
            self.say(Style::new(), words!("play.point", player = seat + 1))?;
        } else if round.ending().is_some_and(Ending::is_win) || round.points() > 0 {
            let (points, time) = (round.points(), clock(round.elapsed()));
            self.say(
                Style::new(),
                words!("play.points", points = points, time = time),
            )?;
        }
        Ok(())
    }

    pub(super) fn hunt(&mut self, left: usize) -> io::Result<()> {
        self.say(DIM, words!("play.hunt", count = left))
    }

    /// `others` is empty if there are none, or if they could not be listed.
    pub(super) fn solutions(&mut self, round: &Round, others: &[Formula]) -> io::Result<()> {
        let (deal, is_solved) = (round.deal(), round.ending() == Some(Ending::Solved));
        match (is_solved, deal.formula(), others.len()) {
            (true, _, 0) if !round.found().is_empty() => self.say(GOOD, words!("play.found_all")),
            (true, _, 0) | (_, None, _) => Ok(()),
            (true, _, count) => self.list(words!("play.other_ways", count = count), others),
            (false, Some(one), count) => {
                self.idea(deal.idea().as_ref())?;
                let shown = if count > 1 {
                    others
                } else {
                    std::slice::from_ref(one)
                };
                self.list(words!("play.ways", count = count), shown)
            }
        }
    }

    fn idea(&mut self, idea: Option<&Idea>) -> io::Result<()> {
        let sentence = idea.map(|it| it.sentence(language::chosen()));
        sentence.map_or(Ok(()), |it| self.say(Style::new(), it))
    }

    pub(super) fn log(&mut self, player: &Player) -> io::Result<()> {
        let log = player.history();
        if log.is_empty() {
            return self.say(DIM, words!("play.no_log"));
        }
        let first = (standing(player).played as usize).saturating_sub(log.len()) + 1;
        let header = ["number", "hand", "time", "hints", "points", "answer"];
        let header = header.map(|column| words!(&format!("play.log.{column}")));
        let entries = log.iter().zip(first..).map(log_entry);
        let rows: Vec<_> = [header].into_iter().chain(entries).collect();
        let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
        let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|column| widest(column).unwrap_or(0));
        for (index, [number, hand, time, hints, points, answer]) in rows.iter().enumerate() {
            let style = if index == 0 { DIM } else { Style::new() };
            // Padding counts characters, and a Chinese one takes two columns.
            let [b, c, d, e] = [(b, hand), (c, time), (d, hints), (e, points)]
                .map(|(columns, cell)| columns - cell.width() + cell.chars().count());
            let facts = format!("{number:>a$}  {hand:<b$}  {time:>c$}  {hints:>d$}  {points:>e$}");
            let fits = facts.width() + 2 + answer.width() <= width();
            let gap = output::or_blank((!fits).then(|| format!("\n{:a$}", "")));
            writeln!(self.out, "{style}{facts}{gap}  {answer}{style:#}")?;
        }
        Ok(())
    }

    pub(super) fn summary(&mut self, player: &Player) -> io::Result<()> {
        if !player.history().is_empty() {
            writeln!(self.out)?;
            self.log(player)?;
            writeln!(self.out)?;
            let standing = standing(player);
            let summary = words!(
                "play.summary",
                score = grouped(standing.score),
                won = standing.won,
                count = grouped(standing.played),
                streak = standing.best_streak,
            );
            self.say(BOLD, summary)?;
        }
        // Not wrapped, since it is there to be copied.
        course::result(player).map_or(Ok(()), |result| writeln!(self.out, "\n{result}"))
    }

    fn list(&mut self, heading: impl Display, solutions: &[Formula]) -> io::Result<()> {
        self.say(DIM, heading)?;
        for solution in solutions.iter().take(MOST_SOLUTIONS_SHOWN) {
            let solution = solution.display(School).to_string();
            writeln!(self.out, "  {}", self.mode.shown(&solution))?;
        }
        match solutions.len().saturating_sub(MOST_SOLUTIONS_SHOWN) {
            0 => Ok(()),
            more => writeln!(
                self.out,
                "  {DIM}{}{DIM:#}",
                words!("play.more", count = more)
            ),
        }
    }

    /// Writes a paragraph, broken between words.
    fn say(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        let options = textwrap::Options::new(width()).break_words(false);
        let text = text.to_string();
        let lines = textwrap::fill(
            &self.mode.shown(&text),
            options.word_splitter(NoHyphenation),
        );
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

fn log_entry((record, number): (&Record, usize)) -> [String; 6] {
    let cards = output::joined(&record.cards, " ");
    [
        number.to_string(),
        format!("{cards} → {}", record.puzzle.target()),
        clock(record.time),
        record.hints.to_string(),
        record.points.to_string(),
        match &record.answer {
            Some((answer, _)) if record.ending.is_win() => answer.clone(),
            Some((answer, value)) => format!("{answer} = {value}"),
            None => words!(
                "play.ending",
                code = record.ending.code(),
                english = record.ending
            ),
        },
    ]
}

pub(super) fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A phrase with a capital and a full stop.
fn sentence(message: impl Display) -> String {
    let mut text = words!("play.sentence", text = message);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
