//! A player's progress: what scores, the courses, statistics and saving.

use std::cmp::Ordering;
use std::time::Duration;

use make24_game::{
    Dealer, Ending, Hint, Mode, ModeName, Move, MoveError, Player, RestoreError, Round, Run,
    Solver, Surroundings,
};

use crate::table;

const HAND: &str = "cards=3,3,8,8&target=24";
const DAILY: &str = "mode=classic&daily=2030-05-17";
const COUNTDOWN: &str = "mode=countdown&cards=100,5,25,3,2,1&target=528";

/// A player at a table, who is saved and restored after everything that they do.
struct Table {
    player: Player,
    around: Surroundings<'static>,
}

impl Table {
    fn at(link: &str) -> Self {
        let mut around = Surroundings::new(Solver::new(), 7);
        around.today = "2030-05-17".parse().unwrap();
        let player = Player::default();
        let mut table = Self { player, around };
        table.open(link);
        table
    }

    fn open(&mut self, link: &str) -> &mut Self {
        let mode = Mode::from_link(&format!("{link}&v=1")).unwrap();
        self.player.open(&self.around, mode).unwrap();
        self.saved()
    }

    fn next(&mut self) -> &mut Self {
        self.player.next(&self.around).unwrap();
        self.saved()
    }

    fn attempt(&mut self, action: &Move, seconds: u64) -> Result<(), MoveError> {
        (self.player).play(&self.around, action, Duration::from_secs(seconds))
    }

    fn play(&mut self, text: &str, seconds: u64) -> &mut Self {
        let action = match text {
            "wait" => Move::Wait,
            "win" => Move::Submit(self.round().deal().solution().unwrap().to_string()),
            _ => table::action(text),
        };
        self.attempt(&action, seconds).unwrap();
        self.saved()
    }

    fn saved(&mut self) -> &mut Self {
        assert_eq!(
            Player::restore(&self.player.save()).as_ref(),
            Ok(&self.player)
        );
        self
    }

    fn run(&self) -> &Run {
        self.player.run().unwrap()
    }

    fn round(&self) -> &Round {
        self.player.round().unwrap()
    }

    fn score(&self) -> u64 {
        self.player.standing(self.run().mode().name()).score
    }

    /// The link to the hand on the table, with its cards the other way round.
    fn hand_link(&self) -> String {
        let cards = self.round().deal().puzzle().hand().iter().rev();
        let cards: Vec<_> = cards.map(ToString::to_string).collect();
        format!("cards={}&target=24", cards.join(","))
    }
}

#[test]
fn a_hand_scores_once() {
    assert_eq!(
        Table::at(HAND)
            .play("win", 9)
            .open(HAND)
            .play("win", 1)
            .score(),
        300
    );
    assert_eq!(
        Table::at(HAND)
            .play("give up", 9)
            .open(HAND)
            .play("win", 1)
            .score(),
        0
    );

    let mut table = Table::at(DAILY);
    let link = table.hand_link();
    table.open(&link).play("win", 5).open(DAILY).play("win", 1);
    assert_eq!(table.score(), 200);
    assert_eq!(
        table
            .player
            .stats(ModeName::Classic)
            .best
            .unwrap()
            .as_secs(),
        5
    );
}

#[test]
fn a_hand_keeps_its_cost_wherever_it_turns_up() {
    let mut table = Table::at(DAILY);
    let link = table.play("hint", 10).play("wait", 25).hand_link();
    for place in [DAILY, &link] {
        let round = table.open("mode=starter").open(place).round();
        assert_eq!((round.hints_used(), round.elapsed().as_secs()), (1, 25));
    }
    assert_eq!(table.play("win", 30).score(), 160);
}

#[test]
fn each_game_keeps_its_hand_its_choices_and_its_standing() {
    let mut table = Table::at("mode=ten&level=2");
    let round = table.play("win", 3).next().play("hint", 4).round().clone();
    assert_eq!(table.open("mode=classic").score(), 0);
    assert_eq!(
        table.player.mode(ModeName::Ten).link(),
        "mode=ten&level=2&v=1"
    );
    assert_eq!(*table.open("mode=ten&level=2").round(), round);
    assert_eq!(
        table
            .open(DAILY)
            .play("win", 1)
            .open("mode=ten&level=2")
            .score(),
        200
    );
}

#[test]
fn the_whole_solution_stays_while_it_is_followed() {
    let mut table = Table::at(HAND);
    for text in ["hint", "hint", "hint", "hint", "8/3"] {
        table.play(text, 1);
    }
    assert!(matches!(table.round().hint(), Some(Hint::Solution { .. })));
    assert_eq!(table.play("hint", 2).round().hints_used(), 4);
}

#[test]
fn countdown_pays_for_coming_close_within_its_clock() {
    for (moves, seconds, ending, tenths) in [
        (&["100*5+25+3"][..], 29, Ending::Solved, 10),
        (&["100*5+25+3"], 30, Ending::TimeUp, 0),
        (&["100*5+25-2", "give up"], 1, Ending::Close, 7),
        (
            &["100*5+25-3", "undo", "undo", "give up"],
            1,
            Ending::Close,
            7,
        ),
        (&["(100+3+1)*5", "give up"], 1, Ending::Close, 5),
        (&["100*5", "give up"], 1, Ending::GaveUp, 0),
    ] {
        let mut table = Table::at(COUNTDOWN);
        for text in moves {
            table.play(text, seconds);
        }
        let dots = u64::from(table.round().deal().dots().count());
        let outcome = (table.round().ending(), table.score());
        assert_eq!(outcome, (Some(ending), dots * 10 * tenths), "{moves:?}");
    }
    let mut table = Table::at(COUNTDOWN);
    table.play("100*5+25", 5).play("wait", 31);
    assert_eq!(
        table.player.history()[0].answer,
        Some(("100 × 5 + 25".into(), 525.into()))
    );

    table.around.clock = false;
    assert_eq!(table.next().run().mode().link(), "mode=countdown&v=1");
    assert_eq!(table.play("wait", 999).round().ending(), None);
}

#[test]
fn the_daily_starts_with_the_hand_of_the_day_and_counts_days_in_a_row() {
    let mut table = Table::at(DAILY);
    let released = Dealer::default().hand_of_the_day(&Solver::new(), 2030, 5, 17);
    assert_eq!(*table.round().deal(), released.unwrap());
    table
        .play("win", 5)
        .next()
        .play("hint", 1)
        .play("win", 5)
        .next()
        .play("give up", 5);
    assert_eq!(table.player.days()[0].squares(), "🟩🟨⬛");
    let hands: Vec<_> = (table
        .player
        .history()
        .iter()
        .map(|it| it.puzzle.hand().to_string()))
    .collect();
    assert_eq!(hands, ["1 5 9 3", "6 12 9 3", "6 2 8 9"]);
    assert!(table.open(DAILY).run().is_over() && table.player.round().is_none());

    let mut streak_after = |today: &str, daily: &str| {
        table.around.today = today.parse().unwrap();
        table.open(&format!("mode=classic&daily={daily}"));
        while !table.run().is_over() {
            table.next().play("win", 5);
        }
        table.player.daily_streak(table.around.today)
    };
    assert_eq!(streak_after("2030-05-18", "2030-05-16"), 1);
    assert_eq!(streak_after("2030-05-18", "2030-05-18"), 2);
    assert_eq!(streak_after("2030-05-20", "2030-05-19"), 0);

    let tomorrow = Mode::from_link("mode=classic&daily=2030-05-21&v=1").unwrap();
    assert!(table.player.open(&table.around, tomorrow).is_err());
}

#[test]
fn a_set_carries_its_times_to_a_rival() {
    let mut sender = Table::at("mode=classic&count=3");
    sender
        .play("win", 8)
        .next()
        .play("hint", 1)
        .play("win", 5)
        .next()
        .play("give up", 1);
    let dots = sender.player.history().iter().map(|it| it.points);
    assert_eq!(dots.collect::<Vec<_>>(), [100, 160, 0]);
    let link = sender.run().challenge("Al & Bo").unwrap().link();
    assert!(
        link.ends_with("&times=80,150,x&from=Al%20%26%20Bo&v=1"),
        "{link}"
    );

    for (second, last, result) in [
        (14, "give up", Ordering::Greater),
        (15, "give up", Ordering::Equal),
        (16, "give up", Ordering::Less),
        (99, "win", Ordering::Greater),
    ] {
        let mut friend = Table::at(link.trim_end_matches("&v=1"));
        friend
            .play("win", 8)
            .next()
            .play("win", second)
            .next()
            .play(last, 50);
        assert_eq!(friend.run().against_rival(), Some(result));
    }
}

#[test]
fn a_sprint_ends_with_its_time_and_keeps_the_best() {
    let mut table = Table::at("mode=starter&sprint=120");
    table
        .play("win", 50)
        .next()
        .play("give up", 10)
        .next()
        .play("win", 40)
        .next();
    assert_eq!(table.round().limit(), Some(Duration::from_secs(20)));
    assert!(table.play("win", 21).run().is_over());
    assert_eq!(table.player.stats(ModeName::Starter).best_sprint, 2);
    assert_eq!(table.player.history().len(), 3);
}

#[test]
fn a_duel_gives_the_point_to_whoever_delivers_or_else_to_the_other() {
    let mut table = Table::at("mode=classic&duel=2");
    assert_eq!(table.attempt(&Move::Undo, 1), Err(MoveError::OutOfTurn));
    table.play("give up", 60);
    for (seat, seconds, points) in [(1, 29, [0, 1]), (1, 30, [1, 1]), (0, 11, [2, 1])] {
        assert!(!table.run().is_over());
        table
            .next()
            .player
            .buzz(seat, Duration::from_secs(10))
            .unwrap();
        assert_eq!(
            table.player.buzz(1 - seat, Duration::ZERO),
            Err(MoveError::OutOfTurn)
        );
        assert_eq!(table.play("win", seconds).run().duel_points(), points);
    }
    assert!(table.run().is_over() && table.player.history().is_empty());
    assert_eq!(table.score(), 0);
}

#[test]
fn statistics_find_the_slow_kinds_and_the_missed_hands() {
    let mut table = Table::at("cards=1,3,4,6&target=24");
    table.play("give up", 1);
    for (cards, seconds) in [
        ("3,3,8,8", 90),
        ("1,5,5,5", 70),
        ("3,3,7,7", 80),
        ("6,6,6,6", 4),
        ("1,5,7,11", 6),
        ("3,5,7,9", 5),
    ] {
        table
            .open(&format!("cards={cards}&target=24"))
            .play("win", seconds);
    }
    let stats = table.player.stats(ModeName::Classic);
    let seconds = |time: Option<Duration>| time.unwrap().as_secs();
    assert_eq!((seconds(stats.median), seconds(stats.best)), (38, 4));
    let trend: Vec<_> = stats.trend.iter().map(|it| it.1.as_secs()).collect();
    assert_eq!(trend, [90, 80, 80, 75, 70, 38]);
    let median = |code| Some(stats.kinds.iter().find(|it| it.code == code)?.median);
    assert_eq!(
        (
            seconds(median("needs_fraction")),
            seconds(median("only_adding"))
        ),
        (80, 5)
    );
    assert!(stats.kinds.is_sorted_by(|a, b| a.median >= b.median));

    assert_eq!(stats.missed, 1);
    let score = table.score();
    assert!(
        table
            .open("mode=classic&drill=yes")
            .play("6/(1-3/4)", 9)
            .run()
            .is_over()
    );
    assert_eq!(
        (table.player.stats(ModeName::Classic).missed, table.score()),
        (0, score)
    );
}

#[test]
#[allow(deprecated)]
fn a_dealers_hands_are_those_that_a_game_gets() {
    let (mut table, mut game) = (Table::at(HAND), make24_game::Game::new());
    table.player = Player::default();
    for _ in 0..6 {
        game = game.deal(&Solver::new(), &Dealer::default(), 7).unwrap();
        let dealer = Dealer::default();
        (table
            .player
            .deal_from(&table.around, Mode::default(), &dealer))
        .unwrap();
        assert_eq!(Some(table.round()), game.round());
        let answer = table.play("win", 0).round().answer().unwrap().to_string();
        game = game
            .play(&Solver::new(), &Move::Submit(answer), Duration::ZERO)
            .unwrap();
    }
}

#[test]
fn a_winner_hunts_for_the_other_solutions() {
    let mut table = Table::at("cards=1,2,3,4");
    table.play("1*2*3*4", 5);
    let (score, find) = (table.score(), |text: &str| Move::Find(text.into()));
    let refusal = table.attempt(&find("4*3*2/1"), 6).unwrap_err().to_string();
    assert_eq!(
        refusal,
        "that is a rearrangement of 1 × 2 × 3 × 4, which you have found"
    );
    assert_eq!(
        table.attempt(&find("1+2+3+4"), 7).unwrap_err().code(),
        "wrong_value"
    );
    for (text, left) in [("4*(3+2+1)", 1), ("(1+3)*(2+4)", 0)] {
        table.attempt(&find(text), 8).unwrap();
        assert_eq!(
            table
                .saved()
                .round()
                .other_formulas(&Solver::new())
                .unwrap()
                .len(),
            left
        );
    }
    assert_eq!(
        (table.score(), table.round().elapsed().as_secs()),
        (score, 5)
    );
    table.open(HAND).play("give up", 1);
    assert_eq!(
        table.attempt(&find("8/(3-8/3)"), 2),
        Err(MoveError::RoundOver)
    );
}

#[test]
fn no_solution_is_on_offer_and_worth_a_hint_only_where_it_can_be_right() {
    for (link, is_on_offer) in [
        ("mode=classic", false),
        ("mode=classic&count=2", false),
        ("mode=classic&hands=1,2,3,4;4,6,1,1&times=10,x", false),
        ("mode=classic&hands=1,2,3,4;1,1,1,1", true),
        ("cards=1,2,3,4", true),
        ("cards=1,2,3,4&allow=powers", false),
    ] {
        let mut table = Table::at(link);
        assert_eq!(table.run().may_be_unsolvable(), is_on_offer, "{link}");
        let first = table.play("hint", 1).round().hint().unwrap().code();
        assert_eq!(first == "solvable", is_on_offer, "{link}");
    }
    let mut table = Table::at(HAND);
    table.around.unsolvable = true;
    assert!(table.open("mode=classic&level=2").run().may_be_unsolvable());
    assert!(!table.open("mode=ten&level=1").run().may_be_unsolvable());
}

#[test]
fn countdown_takes_a_whole_answer_that_comes_close_whatever_is_on_the_table() {
    let mut table = Table::at("mode=countdown&cards=100,25,4,7,3,2&target=513");
    table.play("25*4", 1).play("(100+25)*4+7+3+2", 2);
    assert_eq!(table.round().nearest().unwrap().eval().unwrap(), 512.into());
}

#[test]
fn the_second_format_is_read() {
    let text = include_str!("../fixtures/player-v2.txt");
    let player = Player::restore(text).unwrap();
    assert_eq!(player.save(), text);
    assert_eq!(player.races()[0].mode().seat_names(), &["Al", "小明"]);
    assert_eq!(
        player.journey().next().unwrap().chapter().unwrap().number(),
        2
    );
    assert_eq!(player.walls()[0].answers().len(), 1);
    assert_eq!(player.round().unwrap().found().len(), 1);
}

/// Saved players outlive releases: this text must always restore.
const VERSION_1: &str = include_str!("../fixtures/player-v1.txt");

#[test]
fn the_first_format_is_read() {
    let player = Player::restore(VERSION_1).unwrap();
    let saved = player.save();
    let lines = saved.lines().filter(|line| !line.starts_with("dates "));
    assert!(lines.skip(1).eq(VERSION_1.lines().skip(1)));
    let mut table = Table::at(HAND);
    table.player = player.clone();
    assert!(table.open("cards=1,3,5,9&target=24").round().is_practice());
    assert_eq!(player.standing(ModeName::Classic).score, 160);
    assert_eq!(
        player.round().unwrap().nearest().unwrap().to_string(),
        "100 * 5 + 25"
    );
    assert_eq!(
        Player::restore("make24-player 3\n"),
        Err(RestoreError::Newer)
    );
}

#[test]
fn whatever_restores_can_be_played() {
    let mut random = fastrand::Rng::with_seed(6);
    let words: Vec<_> = VERSION_1.split_inclusive([' ', '\n']).collect();
    let extremes = [
        "0 ",
        "4294967295 ",
        "18446744073709551615:0 ",
        "- ",
        "-\n",
        "9\n",
        "",
    ];
    let (mut table, mut playable) = (Table::at(HAND), 0);
    for _ in 0..1500 {
        let mut damaged = words.clone();
        damaged[random.usize(..words.len())] = random.choice(extremes).unwrap();
        if let Ok(player) = Player::restore(&damaged.concat()) {
            table.player = player;
            table.attempt(&Move::GiveUp, 1).unwrap();
            table
                .open(DAILY)
                .play("give up", 1)
                .player
                .stats(ModeName::Classic);
            playable += 1;
        }
    }
    assert!(playable > 20);
}
