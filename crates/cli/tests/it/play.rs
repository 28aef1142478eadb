//! `make24 play`, through a pipe.

use crate::common::run_with_input;

/// What the player saw, with the clock's readings hidden.
#[track_caller]
fn transcript(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run_with_input(&format!("play {arguments}"), input);
    assert_eq!((run.code, &*run.stderr), (0, ""));
    assert!(
        run.stdout.lines().all(|line| line.chars().count() <= 80),
        "{}",
        run.stdout
    );
    assert!(!run.stdout.contains('\x1b'));
    (0..60).fold(run.stdout, |text, seconds| {
        text.replace(&format!("0:{seconds:02}"), "m:ss")
    })
}

#[test]
fn a_scripted_game() {
    let script = [
        "help
Q * 2
undo
Q + 2 + A + A
12 * 2 * (1 + 1
4 * 6
Q x 2 x A x A",
        "undo
none",
        "hint
12 + 7
hint
undo
hint
hint
7 - 6
hint
12 * 2 = 24
hint
24 * 1",
        "log
none",
        "pass
skip",
        "quit",
    ];
    insta::assert_snapshot!(transcript(
        "--seed 24 --unsolvable-percent 25",
        script.join("\n")
    ));
}

#[test]
fn one_given_hand_ends_the_game() {
    let seen = transcript("3 3 8 8", "8/3\n3 - 8/3\n8 / (1/3)\nskip\n");
    assert!(
        seen.ends_with("Score 300. You won 1 of 1 hand; your best streak was 1.\n"),
        "{seen}"
    );
}

#[test]
fn every_preset_fits_80_columns_and_stops_after_its_rounds() {
    for game in [
        "--rules ten",
        "--rules krypto",
        "--rules countdown",
        "--size 12",
    ] {
        let seen = transcript(
            &format!("{game} --rounds 2 --seed 1"),
            "help\nh\nh\nh\nh\ns\ns\ns\n",
        );
        assert!(seen.contains("You won 0 of 2 hands"), "{seen}");
    }
}

#[test]
fn no_input_ends_a_round_by_accident() {
    let long = "1+".repeat(1 << 20);
    let input = [
        &b"\xff\xfe\n\x1b[2J\n"[..],
        long.as_bytes(),
        b"\n\r\n1*2*3*4\r\n",
    ]
    .concat();
    assert!(transcript("1 2 3 4", input).contains("You won 1 of 1 hand"));
    assert!(transcript("--seed 1", "").ends_with("> \n"));
}

#[test]
fn every_mode_fits_80_columns() {
    for mode in ["classic", "starter", "ten", "krypto", "countdown --large 4"] {
        let seen = transcript(&format!("--mode {mode} --rounds 2 --seed 1"), "h\ns\ns\n");
        assert!(seen.contains("You won 0 of 2 hands"), "{seen}");
    }
}

#[test]
fn countdown_pays_for_coming_close() {
    let link =
        "--link https://example.org/#play?mode=countdown&cards=100,5,25,3,2,1&target=528&v=1";
    let seen = transcript(&format!("{link} --no-clock"), "100*5+25\nskip\n");
    assert!(
        seen.contains("Close: 100 × 5 + 25 = 525\n+210 points"),
        "{seen}"
    );
}

#[test]
fn the_daily_ends_in_a_result_to_paste() {
    let seen = transcript("--daily 2026-05-17", "s\ns\ns\ns\n");
    assert!(seen.contains("Hand 3 of 3"), "{seen}");
    assert!(
        seen.ends_with("make24 daily, 2026-05-17\n⬛⬛⬛  m:ss\n"),
        "{seen}"
    );
}

#[test]
fn a_race_ends_in_a_link_that_races_it() {
    let race = "play --link mode=classic&hands=1,2,3,4;6,6,6,6&times=9000,x&v=1";
    let seen = run_with_input(race, "1*2*3*4\nskip\n").stdout;
    assert!(
        seen.contains("time to beat 15:00") && seen.contains("You win the race!"),
        "{seen}"
    );
    assert!(
        seen.contains("--link \"mode=classic&hands=1,2,3,4;6,6,6,6&times="),
        "{seen}"
    );
}

#[test]
fn a_duel_is_played_by_buzzing() {
    let seen = transcript("--duel 2 --seed 1", "1+2\np1\nskip\nskip\np1\nskip\n");
    assert!(seen.contains("The first to buzz plays the hand."), "{seen}");
    assert!(
        seen.ends_with("Player 2 wins: player 1 has 0 · player 2 has 2\n"),
        "{seen}"
    );
}

#[test]
fn a_mode_refuses_what_does_not_belong_to_it() {
    for (arguments, cause) in [
        ("--mode krypto --size 3", "cannot be used with"),
        ("--mode ten --rules krypto", "cannot be used with"),
        ("--race 5 --sprint", "cannot be used with"),
        ("--mode ten --large 1", "only the mode countdown has large"),
        ("--daily 2026-02-30", "there is no such date"),
        ("--link cards=3,3", "part of it is missing"),
    ] {
        let run = run_with_input(&format!("play {arguments}"), "");
        assert!(
            run.code == 2 && run.stderr.contains(cause),
            "{arguments}: {}",
            run.stderr
        );
    }
}
