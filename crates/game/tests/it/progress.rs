//! A game of many rounds, and saving it.

#![allow(deprecated)]

use std::collections::HashSet;
use std::time::Duration;

use make24_game::{Deal, Dealer, Dots, Game, MoveError, RestoreError};
use make24_solver::{Deck, Solver};

use crate::table::{action, awkward_puzzle, deal};

fn play(game: &Game, text: &str) -> Result<Game, MoveError> {
    game.play(&Solver::new(), &action(text), Duration::from_millis(12_345))
}

fn next(game: &Game) -> Game {
    game.deal(&Solver::new(), &Dealer::default(), 1).unwrap()
}

fn win(game: &Game) -> Game {
    let solution = game.round().unwrap().deal().solution();
    play(game, &solution.map_or("none".into(), ToString::to_string)).unwrap()
}

#[test]
fn wins_climb_the_levels_and_a_loss_slips_back() {
    let mut game = (0..8).fold(Game::new(), |game, _| win(&next(&game)));
    let dots: Vec<_> = game
        .log()
        .iter()
        .map(|it| it.deal().dots().count())
        .collect();
    assert_eq!(dots, [1, 1, 1, 1, 2, 2, 2, 2]);
    assert_eq!(
        (game.level(), game.score(), game.streak()),
        (Dots::Three, 1200, 8)
    );

    game = play(&next(&game), "none").unwrap();
    assert_eq!(
        (game.level(), game.score(), game.streak()),
        (Dots::Two, 1200, 0)
    );
    assert_eq!(
        (game.best_streak(), game.rounds_won(), game.rounds_played()),
        (8, 8, 9)
    );
}

#[test]
fn hints_run_out_and_a_streak_refills_them() {
    let hints = |game: Game, count| (0..count).try_fold(game, |game, _| play(&game, "hint"));
    let game = win(&hints(next(&Game::new()), 4).unwrap());
    assert_eq!((game.hints_left(), game.score()), (1, 20));
    assert_eq!(hints(next(&game), 2), Err(MoveError::NoHintsLeft));

    let game = win(&hints(next(&game), 1).unwrap());
    assert_eq!(game.hints_left(), 1);
    let game = (0..6).fold(game, |game, _| win(&next(&game)));
    assert_eq!(game.hints_left(), Game::MAX_HINTS);
}

#[test]
fn the_log_holds_the_answer_the_time_and_the_hints() {
    let game = play(&Game::new().start(deal("3 3 8 8")), "hint").unwrap();
    let game = play(&game, "8/(3-8/3)").unwrap();
    let [entry] = game.log() else {
        panic!("{game:?}")
    };
    assert_eq!(entry.answer().unwrap().to_string(), "8 / (3 - 8 / 3)");
    assert_eq!((entry.elapsed().as_secs(), entry.hints_used()), (12, 1));
    assert_eq!(play(&game, "none"), Err(MoveError::RoundOver));
    assert_eq!(play(&Game::new(), "none"), Err(MoveError::RoundOver));
}

#[test]
fn the_log_is_bounded_and_the_totals_are_not() {
    let hand = deal("1 1 1 1");
    let game = (0..502).fold(Game::new(), |game, _| win(&game.start(hand.clone())));
    assert_eq!((game.log().len(), game.rounds_won()), (500, 502));
    assert_eq!(Game::restore(&game.save()), Ok(game));
}

#[test]
fn recent_hands_stay_away_even_with_one_seed() {
    let mut seen = HashSet::new();
    let mut game = Game::new();
    for _ in 0..60 {
        game = play(&next(&game), "give up").unwrap();
        let mut cards = game.round().unwrap().deal().puzzle().hand().to_vec();
        cards.sort();
        assert!(seen.insert(cards));
    }
}

#[test]
fn a_game_goes_on_when_the_deck_has_no_hand_of_its_level() {
    let sixes = Dealer::default().with_deck(Deck::range(6..=6));
    let round = |game: Game, _| win(&game.deal(&Solver::new(), &sixes, 1).unwrap());
    assert_eq!((0..10).fold(Game::new(), round).score(), 1000);
}

#[test]
fn every_state_survives_saving() {
    let (mut random, solver) = (fastrand::Rng::with_seed(6), Solver::new());
    let courts = Dealer::default().with_courts_as_ten(true);
    for seed in 0..150 {
        let awkward = Deal::new(&solver, awkward_puzzle(&mut random, 4)).unwrap();
        let mut game = play(&Game::new().deal(&solver, &courts, seed).unwrap(), "none").unwrap();
        game = game.start(awkward);
        for _ in 0..8 {
            let piles = game.round().unwrap().position().piles();
            let step = format!(
                "{} - {}",
                piles[0].expression(),
                piles[piles.len() - 1].expression()
            );
            let text = random
                .choice(["hint", "hint", "hint", "undo", &step])
                .unwrap();
            game = play(&game, text).unwrap_or(game);
            assert_eq!(Game::restore(&game.save()).as_ref(), Ok(&game));
        }
    }
}

/// Saved games outlive releases: this text must always restore.
const VERSION_1: &str = "\
make24-game 1
standing 80 1 1 1 1 1 2
log
cards spades:4 hearts:13=10 clubs:9 diamonds:1
target 24
rules + - * / fractions negatives
dots 1
solution 10 + 9 + 4 + 1
hints 1 2
hint solvable false
ending solved
answer 4 + 10 + 9 + 1
elapsed 12 345000000
round
cards 3 3 8 8
target 24
rules + - * / fractions
dots 3
solution 8 / (3 - 8 / 3)
step 2 / 0
hints 2 3
hint last_step 8 / 1/3
elapsed 40 0
end
";

#[test]
fn the_first_format_is_read_and_written() {
    let game = Game::restore(VERSION_1).unwrap();
    assert_eq!(
        (game.score(), game.hints_left(), game.log().len()),
        (80, 2, 1)
    );
    assert_eq!(game.save(), VERSION_1);
    assert_eq!(play(&game, "8 / (3 - 8/3)").unwrap().score(), 260);

    let later = game.with_elapsed(Duration::from_secs(50));
    assert_eq!(later.save(), VERSION_1.replace("elapsed 40", "elapsed 50"));
}

#[test]
fn damage_is_reported_with_its_line() {
    for (sound, damaged, line) in [
        ("make24-game 1", "{}", 1),
        ("80 1 1 1 1 1 2", "80 1 1 1 1 12 2", 2),
        ("80 1 1 1 1 1 2", "80 1 1 1 1 1 6", 2),
        ("80 1 1 1 1 1 2", "80 1 1 2 1 1 2", 2),
        ("clubs:9", "clubs:0", 4),
        ("answer 4 + 10", "answer 4 * 10", 12),
        ("12 345000000", "18446744073709551615 1000000000", 13),
        ("step 2 / 0", "step 2 / 2", 20),
        ("8 / 1/3", "8 / 0", 22),
        ("last_step 8 / 1/3", "dead_end 2", 22),
        ("\nend\n", "\n", 24),
    ] {
        let restored = Game::restore(&VERSION_1.replace(sound, damaged));
        assert_eq!(restored, Err(RestoreError::Damaged { line }), "{damaged}");
    }
    assert_eq!(
        Game::restore("make24-game 2\nanything"),
        Err(RestoreError::Newer)
    );
}

#[test]
fn whatever_restores_can_be_played() {
    let mut random = fastrand::Rng::with_seed(6);
    let words: Vec<_> = VERSION_1.split_inclusive([' ', '\n']).collect();
    let extremes = ["0 ", "4294967295 ", "18446744073709551615 ", "-1 ", ""];
    let mut playable = 0;
    for _ in 0..3000 {
        let mut damaged = words.clone();
        let word = random.choice(
            words
                .iter()
                .chain(extremes.iter().cycle().take(100))
                .collect::<Vec<_>>(),
        );
        damaged[random.usize(..words.len())] = word.unwrap();
        if let Ok(game) = Game::restore(&damaged.concat()) {
            let game = play(&game, "hint").unwrap_or(game);
            let game = play(&game, "give up").unwrap();
            assert_eq!(Game::restore(&game.save()), Ok(game));
            playable += 1;
        }
    }
    assert!(playable > 20);
}
