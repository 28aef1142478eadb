//! Random walks through every kind of game, with a reload at each step.

use std::time::Duration;

use fastrand::Rng;
use make24_game::{Course, Extra, Mode, Move, Op, Player, Run, Solver, Surroundings};

const LINKS: [&str; 13] = [
    "mode=classic",
    "mode=starter&count=2",
    "mode=starter&sprint=20",
    "mode=starter&duel=2&first=Al&second=Bo",
    "mode=starter&hands=1,2,3:6;1,2,4:7",
    "mode=starter&hands=1,2,3:6;1,2,4:7&times=10,x&from=Mei",
    "mode=countdown&cards=100,5,25,3&target=530",
    "mode=classic&daily=2030-05-17",
    "mode=classic&chapter=1",
    "mode=classic&test=2",
    "mode=train",
    "cards=1,2,3,4",
    "cards=1,3&allow=roots,factorials,signs",
];

fn mode(link: &str) -> Mode {
    Mode::from_link(&format!("{link}&v=1")).unwrap()
}

fn any_move(random: &mut Rng, player: &Player) -> Move {
    let solution = player.round().and_then(|it| it.deal().formula());
    let solution = solution.map(ToString::to_string).unwrap_or_default();
    let (left, right) = (random.usize(..4), random.usize(..4));
    match random.u8(..12) {
        0..=2 => Move::Enter(solution),
        3 => Move::Find(solution),
        4 | 5 => Move::Combine {
            left,
            op: random.choice(Op::BASIC).unwrap(),
            right,
        },
        6 => Move::Apply(Extra::Factorials, vec![left]),
        7 => Move::Undo,
        8 => Move::Hint,
        9 => Move::NoSolution,
        10 => Move::GiveUp,
        _ => Move::Wait,
    }
}

/// Does one thing that a player can do. A refusal must change nothing.
fn step(random: &mut Rng, player: &mut Player, around: &Surroundings) {
    let before = player.clone();
    let elapsed = player
        .round()
        .map_or(Duration::ZERO, make24_game::Round::elapsed);
    let elapsed = elapsed + Duration::from_secs(random.u64(..9));
    let is_done = match random.u8(..10) {
        0 => player
            .open(around, mode(random.choice(LINKS).unwrap()))
            .is_ok(),
        1 | 2 => player.next(around).is_ok(),
        3 => player.buzz(random.usize(..2), elapsed).is_ok(),
        _ => player
            .play(around, &any_move(random, player), elapsed)
            .is_ok(),
    };
    assert!(is_done || *player == before);
}

/// Whether a race has the hands and the laps of another, against whomever.
fn is_result_of(race: &Run, earlier: &Run) -> bool {
    (race.mode().course(), race.laps()) == (earlier.mode().course(), earlier.laps())
}

/// Calls `check` with a player before and after each step of some walks.
fn walk(mut check: impl FnMut(&Player, &Player, &Surroundings)) {
    for seed in 0..6 {
        let (mut random, mut player) = (Rng::with_seed(seed), Player::default());
        for _ in 0..250 {
            let mut around = Surroundings::new(Solver::new(), random.u64(..));
            (around.today, around.unsolvable) = ("2030-05-17".parse().unwrap(), true);
            let before = player.clone();
            step(&mut random, &mut player, &around);
            check(&before, &player, &around);
        }
    }
}

#[test]
fn a_reload_at_any_point_changes_nothing() {
    walk(|_, player, _| assert_eq!(Player::restore(&player.save()).as_ref(), Ok(player)));
}

#[test]
fn a_finished_result_never_changes() {
    let mut races = 0;
    walk(|before, after, _| {
        assert!(after.history().starts_with(before.history()));
        for earlier in before.races() {
            assert!(after.races().iter().any(|it| is_result_of(it, earlier)));
        }
        for day in before.days().iter().filter(|day| day.is_finished()) {
            assert_eq!(after.day(day.date), Some(day));
        }
        races = races.max(after.races().len());
    });
    assert!(races > 2);
}

#[test]
fn away_and_back_is_the_same_place() {
    let mut trips = 0;
    walk(|_, player, around| {
        let is_in_play = player.round().is_some_and(|it| it.ending().is_none());
        let away = mode("cards=4,6");
        let Some(run) = player.run().filter(|_| is_in_play) else {
            return;
        };
        // A race that the player dealt cannot wait, and so they are asked first.
        if matches!(
            run.mode().course(),
            Course::Set(_) | Course::Sprint(_) | Course::Duel(_)
        ) {
            assert!(run.laps().is_empty() || player.would_discard(&away).is_some());
            return;
        }
        let mut traveller = player.clone();
        traveller.open(around, away).unwrap();
        traveller.open(around, run.mode().clone()).unwrap();
        assert_eq!(traveller.run(), Some(run));
        trips += 1;
    });
    assert!(trips > 300);
}
