//! `make24 play`. The game itself is `make24_game::Player`; this reads moves and draws the result.
//!
//! Play scrolls by like any other output. It never takes over the screen, so there is nothing to
//! put back however it ends, and a pipe or a screen reader gets the same game.

pub(super) mod cards;
mod course;
mod mode;
mod prompt;
mod screen;

use std::time::Instant;

use make24_api::Message;
use make24_game::{
    Course, Dots, Ending, Formula, Mode, Move, Player, Round, Run, Solver, Standing, Surroundings,
};

use self::mode::{ModeArgs, today};
use self::prompt::Prompt;
use self::screen::Screen;
use super::deal::{DealerArgs, refusal};
use crate::exit::Exit;
use crate::language::worded;
use crate::options::{LimitArgs, hand};

const EXAMPLES: &str = "\
Examples:
  make24 play
  make24 play --values 1..10 --dots 1 --rounds 5
  make24 play --unsolvable-percent 20
  make24 play --mode countdown --large 2
  make24 play --mode advanced
  make24 play --daily
  make24 play --mode starter --race 5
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
        "difficulty", "pool", "large", "targets", "technique",
    ])]
    cards: Vec<String>,

    /// Stop after this many hands
    #[arg(long, value_name = "N", value_parser = crate::options::positive)]
    rounds: Option<usize>,

    #[command(flatten)]
    mode: ModeArgs,

    #[command(flatten)]
    dealer: DealerArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let mut session = Session {
        args,
        mode: args.mode.mode(&args.dealer)?,
        seed: args.dealer.seed(),
        player: Player::default(),
        hands: 0,
        prompt: Prompt::new()?,
        screen: Screen::new(),
    };
    session.deal()?;
    let outcome = session.play();
    session.screen.summary(&session.player)?;
    outcome.map(|()| Exit::Yes)
}

/// One line from the player.
#[derive(Debug)]
enum Request {
    Move(Move),
    /// Claims the hand of a duel for a seat.
    Buzz(usize),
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
            "p1" => Self::Buzz(0),
            "p2" => Self::Buzz(1),
            "l" | "log" => Self::Log,
            "?" | "help" => Self::Help,
            "q" | "quit" | "exit" => Self::Quit,
            _ => Self::Move(Move::Enter(line.to_owned())),
        }
    }
}

struct Session<'a> {
    args: &'a Args,
    /// Without one, the flags of `deal` or the cards that were given decide the hands.
    mode: Option<Mode>,
    seed: u64,
    player: Player,
    /// How many have been dealt.
    hands: usize,
    prompt: Prompt,
    screen: Screen,
}

impl Session<'_> {
    fn play(&mut self) -> anyhow::Result<()> {
        self.screen.welcome(run_of(&self.player))?;
        while self.play_round()? && !self.is_over() && self.wants_more()? {
            self.deal()?;
        }
        Ok(())
    }

    fn deal(&mut self) -> anyhow::Result<()> {
        let (args, is_first) = (self.args, self.hands == 0);
        self.hands += 1;
        if let Some(mode) = self.mode.clone() {
            let dealt = self.change("Dealing", |player, around| match is_first {
                true => player.open(around, mode),
                false => player.next(around),
            });
            return dealt.map_err(refusal);
        }
        if args.cards.is_empty() {
            let dealer = args.dealer.dealer()?;
            let dealt = self.change("Dealing", |player, around| {
                player.deal_from(around, Mode::default(), &dealer)
            });
            return dealt.map_err(refusal);
        }
        let puzzle = args.dealer.game.puzzle(hand(&args.cards)?)?;
        let puzzle = puzzle.with_house(args.dealer.house.house());
        let mode = Mode::default().with_course(Course::Given(vec![puzzle]));
        Ok(self.change("Dealing", |player, around| player.open(around, mode))?)
    }

    /// Plays the hand to its end, or gives false if the player leaves.
    fn play_round(&mut self) -> anyhow::Result<bool> {
        self.screen
            .hand(self.hands, &self.player, self.dots_shown())?;
        let dealt = Instant::now();
        while round(&self.player).ending().is_none() {
            match self.ask("> ")? {
                Request::Move(action) => self.make(&action, dealt)?,
                Request::Buzz(seat) => match self.player.buzz(seat, dealt.elapsed()) {
                    Ok(()) => self.screen.buzzed(seat)?,
                    Err(error) => self.screen.refusal(&worded(Message::of_move(&error, "")))?,
                },
                Request::Cards => self.screen.table(round(&self.player))?,
                Request::Log => self.screen.log(&self.player)?,
                Request::Help => self.screen.help()?,
                Request::Quit => return Ok(false),
            }
        }
        self.screen.ending(run_of(&self.player))?;
        let stays = self.hunt(dealt)?;
        let others = self.others();
        self.screen.solutions(round(&self.player), &others)?;
        Ok(stays)
    }

    /// Lets a person who has won look for the other solutions before they are shown, unless a race
    /// is waiting. It gives false if they leave.
    fn hunt(&mut self, dealt: Instant) -> anyhow::Result<bool> {
        let has_won = round(&self.player).ending() == Some(Ending::Solved);
        if !has_won || !self.prompt.is_interactive() || run_of(&self.player).mode().is_race() {
            return Ok(true);
        }
        while let left @ 1.. = self.others().len() {
            self.screen.hunt(left)?;
            match self.ask("> ")? {
                Request::Move(Move::Enter(text)) => self.make(&Move::Find(text), dealt)?,
                request => return Ok(!matches!(request, Request::Quit)),
            }
        }
        Ok(true)
    }

    /// The solutions that the player has not given, if they can be listed.
    fn others(&self) -> Vec<Formula> {
        let round = round(&self.player);
        let others = |solver: &Solver| round.other_formulas(solver);
        let is_small = round.deal().cards().len() <= MOST_CARDS_LISTED;
        let others = is_small.then(|| self.args.limits.showing("Solving").search(others).ok());
        others.flatten().unwrap_or_default()
    }

    fn make(&mut self, action: &Move, dealt: Instant) -> anyhow::Result<()> {
        let typed = if let Move::Enter(text) | Move::Find(text) = action {
            text
        } else {
            ""
        };
        let before = round(&self.player).clone();
        let played = self.change("Thinking", |player, around| {
            let played = player.play(around, action, dealt.elapsed());
            played.map_err(|error| Message::of_move(&error, typed))
        });
        Ok(match played {
            Ok(()) => self.screen.change(&before, action, &self.player),
            Err(error) => self.screen.refusal(&error),
        }?)
    }

    /// Changes the player within the limits of a search.
    fn change<E: Into<Message>>(
        &mut self,
        doing: &'static str,
        change: impl FnOnce(&mut Player, &Surroundings) -> Result<(), E>,
    ) -> Result<(), Message> {
        let changed = self.args.limits.showing(doing).search(|solver| {
            let mut around = Surroundings::new(*solver, self.seed);
            around.today = today();
            around.clock = !self.args.mode.no_clock;
            around.courts_as_ten = self.args.dealer.request().courts_as_ten;
            change(&mut self.player, &around)
        });
        changed.map_err(Message::without_advice)
    }

    /// An unsolvable hand always has three dots, so where one may turn up, the level stands in.
    fn dots_shown(&self) -> Option<Dots> {
        let (dealer, run) = (&self.args.dealer, run_of(&self.player));
        match dealer.unsolvable_percent {
            _ if !run.mode().course().given().is_empty() => None,
            Some(1..) => Some(dealer.dots.unwrap_or(standing(&self.player).level())),
            _ => Some(round(&self.player).deal().dots()),
        }
    }

    fn is_over(&self) -> bool {
        run_of(&self.player).is_over() || self.args.rounds.is_some_and(|it| self.hands >= it)
    }

    /// Lets a person read the solutions before the next hand's clock starts.
    fn wants_more(&mut self) -> anyhow::Result<bool> {
        while self.prompt.is_interactive() {
            match self.ask(&words!("play.next"))? {
                Request::Log => self.screen.log(&self.player)?,
                Request::Help => self.screen.help()?,
                Request::Quit => return Ok(false),
                Request::Cards | Request::Move(_) | Request::Buzz(_) => break,
            }
        }
        Ok(true)
    }

    fn ask(&mut self, prompt: &str) -> anyhow::Result<Request> {
        let line = self.prompt.read(prompt)?;
        Ok(line.map_or(Request::Quit, |line| Request::read(&line)))
    }
}

fn run_of(player: &Player) -> &Run {
    player.run().expect("play starts with a deal")
}

fn round(player: &Player) -> &Round {
    player.round().expect("play starts with a deal")
}

fn standing(player: &Player) -> Standing {
    player.standing(run_of(player).mode().name())
}
