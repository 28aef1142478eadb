//! Hands, targets and operators read alike wherever they are typed.

use crate::common::{run, run_with_input};

#[test]
fn a_number_with_an_exponent_is_a_card_or_a_target() {
    let solved = "3 * 8 = 24\n";
    assert_eq!(run("solve 3 8 --target 2.4e1").stdout, solved);
    assert_eq!(run("solve 30e-1 8").stdout, solved);
    let row = run_with_input("solve --input -", "cards,target\n3 8,2.4e1\n");
    assert!(row.stdout.ends_with(solved));
}

#[test]
fn ops_takes_every_sign_that_an_expression_does() {
    for sign in ["X", "✕", "⋅"] {
        let checked = run(&format!("check 3 8 --ops {sign} --answer 3{sign}8"));
        assert_eq!(checked.stdout, "correct: 3 * 8 = 24\n", "{sign}");
    }
}

#[test]
fn every_command_that_takes_a_hand_advises_spaces() {
    for command in ["solve", "check -a 1", "hint", "rate", "targets", "play"] {
        for hand in ["1346", "1,3,4,6", "1，3，4，6"] {
            let advice = run(&format!("{command} {hand}")).stderr;
            assert!(advice.contains(": 1 3 4 6"), "{command} {hand}: {advice}");
        }
    }
}
