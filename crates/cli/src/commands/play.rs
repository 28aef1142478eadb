//! `make24 play`. The game itself is `make24_game::Game`; this reads moves and draws the result.
//!
//! Play scrolls by like any other output. It never takes over the screen, so there is nothing to
//! put back however it ends, and a pipe or a screen reader gets the same game.

pub(super) mod cards;
mod prompt;
mod screen;

use std::time::Instant;

use make24_api::Message;
use make24_game::{Deal, Dots, Game, Move, Round, Solver};

use self::prompt::Prompt;
use self::screen::Screen;
use super::deal::{DealerArgs, refusal};
use crate::exit::Exit;
use crate::options::{LimitArgs, hand};

const EXAMPLES: &str = "\
Examples:
  make24 play
  make24 play --values 1..10 --dots 1 --rounds 5
  make24 play --unsolvable-percent 20
  make24 play --rules countdown
  make24 play 3 3 8 8";

/// Past this many cards, a hand has too many solutions to list while the player waits.
const MOST_CARDS_LISTED: usize = 6;

/// Play in the terminal
///
/// Type a whole answer or one step at a time; `help` lists the other moves. The hands get harder as
/// you win, unless --dots fixes their difficulty.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Play only this hand
    #[arg(value_name = "CARD")]
    #[arg(conflicts_with_all = [
        "rounds", "seed", "dots", "unsolvable", "unsolvable_percent", "courts_as_ten", "size", "values",
    ])]
    cards: Vec<String>,

    /// Stop after this many hands
    #[arg(long, value_name = "N", value_parser = crate::options::positive)]
    rounds: Option<usize>,

    #[command(flatten)]
    dealer: DealerArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let seed = args.dealer.seed();
    let mut session = Session {
        args,
        game: args.next_hand(&Game::new(), seed)?,
        prompt: Prompt::new()?,
        screen: Screen::new(),
    };
    let outcome = session.play(seed);
    session.screen.summary(&session.game)?;
    outcome.map(|()| Exit::Yes)
}

impl Args {
    fn next_hand(&self, game: &Game, seed: u64) -> anyhow::Result<Game> {
        let engine = self.limits.showing("Dealing");
        if self.cards.is_empty() {
            let dealer = self.dealer.dealer()?;
            return (engine.search(|solver| game.deal(solver, &dealer, seed))).map_err(refusal);
        }
        let puzzle = self.dealer.game.puzzle(hand(&self.cards)?)?;
        Ok(game.start(engine.search(|solver| Deal::new(solver, puzzle))?))
    }

    /// An unsolvable hand always has three dots, so where one may turn up, the level stands in.
    fn dots_shown(&self, game: &Game) -> Option<Dots> {
        match self.dealer.unsolvable_percent {
            _ if !self.cards.is_empty() => None,
            Some(1..) => Some(self.dealer.dots.unwrap_or(game.level())),
            _ => Some(round(game).deal().dots()),
        }
    }

    fn is_over(&self, game: &Game) -> bool {
        !self.cards.is_empty()
            || self
                .rounds
                .is_some_and(|it| game.rounds_played() as usize >= it)
    }
}

/// One line from the player.
#[derive(Debug)]
enum Request {
    Move(Move),
    Cards,
    Log,
    Help,
    Quit,
}

impl Request {
    fn read(line: &str) -> Self {
        match line.trim().to_lowercase().as_str() {
            "" | "cards" => Self::Cards,
            "h" | "hint" => Self::Move(Move::Hint),
            "u" | "undo" => Self::Move(Move::Undo),
            "n" | "none" | "no solution" => Self::Move(Move::NoSolution),
            "s" | "skip" | "give up" => Self::Move(Move::GiveUp),
            "l" | "log" => Self::Log,
            "?" | "help" => Self::Help,
            "q" | "quit" | "exit" => Self::Quit,
            _ => Self::Move(Move::Enter(line.to_owned())),
        }
    }
}

struct Session<'a> {
    args: &'a Args,
    game: Game,
    prompt: Prompt,
    screen: Screen,
}

impl Session<'_> {
    fn play(&mut self, seed: u64) -> anyhow::Result<()> {
        self.screen
            .welcome(round(&self.game).deal().puzzle().rules())?;
        while self.play_round()? && !self.args.is_over(&self.game) && self.wants_more()? {
            self.game = self.args.next_hand(&self.game, seed)?;
        }
        Ok(())
    }

    /// Plays the hand to its end, or gives false if the player leaves.
    fn play_round(&mut self) -> anyhow::Result<bool> {
        self.screen
            .hand(&self.game, self.args.dots_shown(&self.game))?;
        let dealt = Instant::now();
        while round(&self.game).ending().is_none() {
            match self.ask("> ")? {
                Request::Move(action) => self.make(&action, dealt)?,
                Request::Cards => self.screen.table(round(&self.game))?,
                Request::Log => self.screen.log(&self.game)?,
                Request::Help => self.screen.help()?,
                Request::Quit => return Ok(false),
            }
        }
        let round = round(&self.game);
        let others = |solver: &Solver| round.other_solutions(solver);
        let is_small = round.deal().cards().len() <= MOST_CARDS_LISTED;
        let others = is_small.then(|| self.args.limits.showing("Solving").search(others).ok());
        self.screen
            .ending(round, &others.flatten().unwrap_or_default())?;
        Ok(true)
    }

    fn make(&mut self, action: &Move, dealt: Instant) -> anyhow::Result<()> {
        let typed = if let Move::Enter(text) = action {
            text
        } else {
            ""
        };
        let played = self.args.limits.showing("Thinking").search(|solver| {
            let next = self.game.play(solver, action, dealt.elapsed());
            next.map_err(|error| Message::of_move(&error, typed))
        });
        match played {
            Ok(next) => {
                self.screen.change(&self.game, &next)?;
                self.game = next;
            }
            Err(error) => self.screen.refusal(&error)?,
        }
        Ok(())
    }

    /// Lets a person read the solutions before the next hand's clock starts.
    fn wants_more(&mut self) -> anyhow::Result<bool> {
        while self.prompt.is_interactive() {
            match self.ask("Enter for the next hand, or q to quit: ")? {
                Request::Log => self.screen.log(&self.game)?,
                Request::Help => self.screen.help()?,
                Request::Quit => return Ok(false),
                Request::Cards | Request::Move(_) => break,
            }
        }
        Ok(true)
    }

    fn ask(&mut self, prompt: &str) -> anyhow::Result<Request> {
        let line = self.prompt.read(prompt)?;
        Ok(line.map_or(Request::Quit, |line| Request::read(&line)))
    }
}

fn round(game: &Game) -> &Round {
    game.round().expect("play starts with a deal")
}
