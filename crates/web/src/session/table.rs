//! The table as the page draws it. Times are in milliseconds.

use std::collections::BTreeMap;

use make24_api::{Message, StepParts, Written};
use make24_game::{
    self as game, Clock, Course, Hint, HintLevel, Mode, ModeName, Rational, Style, TableMove,
    Technique,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::journey::{self, Milestone, Stage};
use super::{Session, deals_quickly, is_quick, millis, solver};
use crate::query::{Card, Rules};
use crate::to_json;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct GameView<'a> {
    players: Vec<&'a str>,
    player: usize,
    score: u64,
    streak: u32,
    best_streak: u32,
    level: u8,
    hints_left: u32,
    /// The code of the course, such as `dealt` or `daily`.
    source: &'a str,
    /// The latest day whose daily was finished on time.
    last_daily: Option<String>,
    daily_streak: usize,
    /// The link of each game, as it was last played.
    games: BTreeMap<&'a str, String>,
    /// The link of the endless game to go back to.
    home: String,
    /// Whether to go there at once, from the daily of a day that is over.
    stale: bool,
    /// The games of which a hand has ended.
    played: Vec<&'a str>,
    deals_quickly: bool,
    stage: Option<Stage>,
    /// What the latest round achieved by ending.
    milestone: Option<Milestone>,
    run: Option<Run<'a>>,
    round: Option<Round>,
}

/// A mode in play.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Run<'a> {
    mode: &'a str,
    link: String,
    /// The link of the same game with no end.
    game: String,
    date: String,
    race: bool,
    clock: bool,
    length: Option<usize>,
    laps: Vec<Lap>,
    over: bool,
    may_be_unsolvable: bool,
    /// The code of the technique that it practises.
    technique: Option<&'a str>,
    /// In the lesson and in a guided hand, the step to take, if the target is still in reach.
    guide: Option<StepParts>,
    daily: Option<Daily>,
    sprint: Option<Sprint>,
    duel: Option<Duel>,
    rival: Option<Rival<'a>>,
    /// The link that races these hands and times.
    challenge: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Lap {
    /// The hand's time in a race, if it was won.
    millis: Option<u32>,
    hints: u32,
}

#[derive(Serialize, Tsify)]
struct Daily {
    date: String,
    squares: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Sprint {
    millis: u32,
    best: Option<usize>,
}

#[derive(Serialize, Tsify)]
struct Duel {
    points: [usize; 2],
    names: [String; 2],
    goal: usize,
    buzzed: Option<usize>,
    /// The time to answer after a buzz.
    allowed: u32,
}

#[derive(Serialize, Tsify)]
struct Rival<'a> {
    name: &'a str,
    times: Vec<Option<u32>>,
    /// The player's: 1, 0 or -1.
    lead: i8,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Round {
    cards: Vec<Card>,
    target: Rational,
    rules: Rules,
    link: String,
    piles: Vec<Pile>,
    steps: Vec<Taken>,
    /// Whether one number is left and it is not the target.
    stuck: bool,
    hint: Option<Message>,
    /// The technique that the hint is about, in a sentence.
    idea: Option<Message>,
    hints_used: u32,
    millis: u32,
    limit: Option<u32>,
    /// The number that would score for coming close.
    nearest: Option<Rational>,
    /// Whether the hand was finished before, and so scores nothing.
    practice: bool,
    /// Whether its hints and solutions come at once.
    quick: bool,
    ending: Option<Ending<Written>>,
    /// Once it has ended, the solution that it was dealt with.
    solution: Option<Written>,
    /// The solutions that the player has found since winning.
    found: Vec<Written>,
}

/// A step of the four operators, or the line of any other.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Taken {
    Step(StepParts),
    Line(String),
}

/// A number on the table: a dealt card, or what `expression` has made of several.
#[derive(Serialize, Tsify)]
struct Pile {
    slot: usize,
    value: Rational,
    expression: Option<String>,
}

#[derive(Serialize, Tsify)]
pub(super) struct Ending<A> {
    code: &'static str,
    won: bool,
    points: u32,
    answer: Option<A>,
}

impl<A> Ending<A> {
    pub(super) fn new(ending: game::Ending, points: u32, answer: Option<A>) -> Self {
        Self {
            code: ending.code(),
            won: ending.is_win(),
            points,
            answer,
        }
    }
}

#[wasm_bindgen]
impl Session {
    /// The `GameView` of the player at the table.
    pub fn view(&self) -> String {
        let (player, home) = (self.player(), self.player().home());
        let mode = player.run().map_or(&home, game::Run::mode);
        let standing = player.standing(mode.name());
        let game = |&name: &ModeName| (name.code(), player.mode(name).link());
        let last_daily = player.days().iter().rfind(|day| day.is_on_time);
        let played = ModeName::ALL
            .iter()
            .filter(|&&name| player.standing(name).played > 0);
        let is_going_on = player.run().is_some_and(|run| !run.is_over());
        to_json(&GameView {
            players: self.players.iter().map(|(name, _)| &**name).collect(),
            player: self.seated,
            score: standing.score,
            streak: standing.streak,
            best_streak: standing.best_streak,
            level: standing.level().count(),
            hints_left: player.hints_left(),
            source: mode.course().code(),
            last_daily: last_daily.map(|day| day.date.to_string()),
            daily_streak: player.daily_streak(self.today),
            games: ModeName::ALL.iter().map(game).collect(),
            home: home.link(),
            stale: player.has_stale_daily(self.today),
            played: played.map(|name| name.code()).collect(),
            deals_quickly: deals_quickly(if is_going_on { mode } else { &home }),
            stage: journey::stage(player),
            milestone: journey::milestone(player),
            run: player.run().map(|run| self.run(run)),
            round: player.round().map(|it| round(it, mode)),
        })
    }

    /// A `Run` for each finished race, the latest first.
    pub fn races(&self) -> String {
        let races = self.player().races().iter().rev();
        to_json(&races.map(|run| self.run(run)).collect::<Vec<_>>())
    }
}

impl Session {
    fn run<'a>(&self, run: &'a game::Run) -> Run<'a> {
        let (player, mode) = (self.player(), run.mode());
        let lap = |lap: &game::Lap| Lap {
            millis: lap.race_time().map(millis),
            hints: lap.hints,
        };
        let challenge = run.challenge(&self.players[self.seated].0);
        let mut view = Run {
            mode: mode.name().code(),
            link: mode.link(),
            game: mode.clone().with_course(Course::Endless).link(),
            date: run.date().to_string(),
            race: mode.is_race(),
            clock: mode.clock() != Clock::Off && *mode.course() != Course::Lesson,
            length: run.length(),
            laps: run.laps().iter().map(lap).collect(),
            over: run.is_over(),
            may_be_unsolvable: run.may_be_unsolvable(),
            technique: mode.technique().map(Technique::code),
            rival: mode.rival().map(|rival| Rival {
                name: &rival.name,
                times: rival.times.iter().map(|time| time.map(millis)).collect(),
                lead: run.against_rival().map_or(0, |lead| lead as i8),
            }),
            challenge: challenge.map(|mode| mode.link()),
            ..Run::default()
        };
        match *mode.course() {
            Course::Lesson | Course::Chapter(_) => view.guide = run.round().and_then(guide),
            Course::Daily(day) => {
                let (date, squares) = (day.to_string(), player.day(day).map(game::Day::squares));
                view.daily = Some(Daily { date, squares });
            }
            Course::Sprint(time) => {
                let best = (time == Course::SPRINT).then(|| player.stats(mode.name()).best_sprint);
                let millis = millis(time);
                view.sprint = Some(Sprint { millis, best });
            }
            Course::Duel(goal) => {
                view.duel = Some(Duel {
                    points: run.duel_points(),
                    names: mode.seat_names().clone(),
                    goal,
                    buzzed: run.buzzed(),
                    allowed: millis(run.buzzed_time()),
                });
            }
            _ => {}
        }
        view
    }
}

fn round(round: &game::Round, mode: &Mode) -> Round {
    let (puzzle, position) = (round.deal().puzzle(), round.position());
    let answer = || round.formula().as_ref().map(Written::from);
    let ending = |ending| Ending::new(ending, round.points(), answer());
    let taken = |step: &TableMove| match step.step().as_step() {
        Some(plain) => Taken::Step(plain.into()),
        None => Taken::Line(step.step().display(Style::School).to_string()),
    };
    let has_extras = puzzle.rules().house().extras().next().is_some();
    let pile = |pile: &game::Pile| Pile {
        slot: pile.slot(),
        value: pile.value().clone(),
        expression: (!pile.is_card()).then(|| pile.formula().display(Style::School).to_string()),
    };
    Round {
        cards: round.deal().cards().iter().map(Card::from).collect(),
        target: puzzle.target().clone(),
        rules: puzzle.rules().into(),
        link: mode.with_hand(puzzle).link(),
        piles: position.piles().iter().map(pile).collect(),
        steps: position.table().taken().iter().map(taken).collect(),
        stuck: position.piles().len() == 1 && position.formula().is_none() && !has_extras,
        hint: round.hint().map(Message::from),
        idea: round.idea().map(Message::from),
        hints_used: round.hints_used(),
        millis: millis(round.elapsed()),
        limit: round.limit().map(millis),
        nearest: round.nearest().and_then(|it| it.eval().ok()),
        practice: round.is_practice(),
        quick: is_quick(puzzle.hand().len(), puzzle.rules()),
        ending: round.ending().map(ending),
        solution: round.ending().and_then(|_| solution(round.deal())),
        found: round.found().iter().map(Written::from).collect(),
    }
}

/// With the technique that the hand was dealt for, which may not be the most telling one.
fn solution(deal: &game::Deal) -> Option<Written> {
    let mut written = Written::from(deal.formula()?);
    written.idea = deal.idea().as_ref().map(Message::from);
    Some(written)
}

fn guide(round: &game::Round) -> Option<StepParts> {
    match round.free_hint(&solver(), HintLevel::FirstStep) {
        Ok(Hint::FirstStep(step)) => Some((&step).into()),
        _ => None,
    }
}
