//! `make24 moves`.

use crate::common::run;

#[test]
fn each_move_has_its_exact_value() {
    let listed = run("moves 4 6 --no-fractions --no-negatives --json");
    let expected = r#"{"step":"6 + 4 = 10","left":["10"],"solvable":false}
{"step":"6 - 4 = 2","left":["2"],"solvable":false}
{"step":"6 * 4 = 24","left":["24"],"solvable":true}
"#;
    assert_eq!((&*listed.stdout, listed.code), (expected, 0));
}

#[test]
fn the_status_says_whether_the_target_is_in_reach() {
    for (arguments, code) in [
        ("3 3 8 8 --after 8/3", 0),
        ("3 3 8 8 --after 8*3", 1),
        ("4 6 --after 4*6", 0),
        ("3 3 8 8 --after 8*5", 2),
        ("1 1 2 5 --allow powers --after 5^2", 0),
        ("1 1 --allow powers", 3),
    ] {
        assert_eq!(run(&format!("moves {arguments}")).code, code, "{arguments}");
    }
}

#[test]
fn a_rating_has_the_share_of_good_first_moves() {
    assert_eq!(
        run("rate 3 3 8 8 --json").json()["solvable_first_moves"],
        1.0 / 14.0
    );
}
