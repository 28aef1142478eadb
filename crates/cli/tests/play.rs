//! `make24 play`, through a pipe.

mod common;

use common::run_with_input;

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
