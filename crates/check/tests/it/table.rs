//! The table and the judge, under every kind of rules.

use fastrand::Rng;
use make24_check::{Checker, Extra, Puzzle, Rules, Solver, Table, check};

fn table(puzzle: &str) -> Table {
    Table::new(puzzle.parse().unwrap())
}

fn listed(table: &Table) -> String {
    Vec::from_iter(table.moves().iter().map(ToString::to_string)).join(", ")
}

#[test]
fn each_move_is_listed_once() {
    for (puzzle, moves) in [
        ("2 2 2", "2 + 2 = 4, 2 - 2 = 0, 2 * 2 = 4, 2 / 2 = 1"),
        (
            "0 3",
            "3 + 0 = 3, 3 - 0 = 3, 3 * 0 = 0, 0 - 3 = -3, 0 / 3 = 0",
        ),
        ("2 3; countdown", "3 + 2 = 5, 3 - 2 = 1, 3 * 2 = 6"),
        ("1 2 3; - in-order", "1 - 2 = -1, 2 - 3 = -1"),
        (
            "2 3; + powers joining",
            "3 + 2 = 5, 32 = 32, 3^2 = 9, 23 = 23, 2^3 = 8",
        ),
        (
            "4; roots factorials signs decimals",
            ".4 = 2/5, 0 - 4 = -4, sqrt(4) = 2, 4! = 24",
        ),
        ("2; roots factorials", ""),
    ] {
        assert_eq!(listed(&table(puzzle)), moves, "{puzzle}");
    }
}

#[test]
fn a_result_cannot_be_joined() {
    let start = table("1 1 4; + joining");
    let after = |text| Checker::new(start.puzzle()).follow(&start, text);
    assert_eq!(after("1+1").unwrap().is_in_reach(&Solver::new()), Ok(false));
    assert_eq!(
        table("2 4; + joining").is_in_reach(&Solver::new()),
        Ok(true)
    );
    assert_eq!(
        after("1+1=2, 24=24").unwrap_err().code(),
        "number_not_dealt"
    );
}

#[test]
fn working_is_graded_under_house_rules() {
    for (puzzle, working, verdict) in [
        ("1 1 2 5; powers", "5^2=25\n1*1=1\n25-1=24", "5^2 - 1 * 1"),
        (
            "1 1 1 1; factorials",
            "1+1=2\n2+1=3\n3+1=4\n4!=24",
            "(1 + 1 + 1 + 1)!",
        ),
        ("4 4 4 4 -> 28; joining", "4*4=16, 44-16=28", "44 - 4 * 4"),
        (
            "4 4 4 -> 6; decimals signs",
            "4/.4=10, -4+10=6",
            "-4 + 4 / .4",
        ),
        ("2 6 8; roots", "√2*√8=4, 4*6=24", "sqrt(2) * sqrt(8) * 6"),
        ("3 8 9; roots", "√9=3, 3*8=24, (√9*8)*3=72", "wrong_value"),
        (
            "1 1 1 9 -> 19; in-order",
            "1+1=2, 2*9=18, 1+18=19",
            "1 + (1 + 1) * 9",
        ),
        (
            "1 1 9 9 -> 10; in-order",
            "9/9=1, 1+1=2, 9*1=9",
            "not_on_table",
        ),
        ("4 1 6; in-order", "4*6=24, 24*1=24", "out_of_order"),
        ("2 6 8; roots", "√8=√8", "irrational_step"),
        ("2 2 3 3; powers", "3-2=1\n2^3=8\n8*1=8", "wrong_value"),
        ("1 1 2 5", "5^2=25\n1*1=1\n25-1=24", "unsupported_operation"),
        (
            "1 1 -> 2; factorials",
            &format!("1{} = 1", "!".repeat(200)),
            "too_many_steps",
        ),
    ] {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let got = Checker::new(&puzzle).steps(working, &Solver::new()).verdict;
        let got = got
            .mistake()
            .map_or_else(|| got.formula().unwrap().to_string(), |it| it.code().into());
        assert_eq!(got, verdict, "{puzzle}: {working}");
    }
}

/// Random play under random rules: what the table allows, the judge accepts and the solver reaches.
#[test]
fn the_table_the_judge_and_the_solver_agree() {
    let (mut rng, solver) = (Rng::with_seed(24), Solver::new());
    let words = [
        "no-fractions",
        "no-negatives",
        "any-subset",
        "in-order",
        "joining",
        "decimals",
        "signs",
        "powers",
        "roots",
        "factorials",
    ];
    for _ in 0..300 {
        let rules: Rules = Vec::from_iter(words.into_iter().filter(|_| rng.u8(..4) == 0))
            .join(" ")
            .parse()
            .unwrap();
        let puzzle = Puzzle::new([(); 3].map(|()| rng.i64(0..7)).into(), 0).with_rules(rules);
        let mut table = Table::new(puzzle.clone());
        while let Some(step) = rng
            .choice(table.moves())
            .filter(|_| table.piles().len() > 1)
        {
            assert_eq!(table.after(&step).undo().as_ref(), Some(&table));
            table = table.after(&step);
        }
        let [pile] = table.piles() else { continue };
        let puzzle = Puzzle::new(puzzle.hand().clone(), pile.value().clone()).with_rules(rules);
        let answer = pile.formula().to_string();
        assert_eq!(
            check(&puzzle, &answer).mistake(),
            None,
            "{puzzle}: {answer}"
        );
        assert_ne!(solver.is_solvable(&puzzle), Ok(false), "{puzzle}: {answer}");
    }
}

#[test]
fn an_extra_that_is_not_used_changes_no_verdict() {
    let mut rng = Rng::with_seed(24);
    for _ in 0..3000 {
        let cards = [(); 4].map(|()| rng.choice(["1", "2", "3", "4", "8", "3/4", "-2"]).unwrap());
        let mut parts = Vec::from_iter(cards[rng.usize(..2)..].iter().map(ToString::to_string));
        parts.extend(
            rng.choice([None, None, Some("5"), Some("4!"), Some(cards[1])])
                .unwrap()
                .map(String::from),
        );
        while let [.., _, _] = parts[..] {
            rng.shuffle(&mut parts);
            let (a, op, b) = (
                parts.remove(0),
                rng.choice(['+', '-', '*', '/']).unwrap(),
                parts.remove(0),
            );
            parts.push(if rng.bool() {
                format!("({a}{op}{b})")
            } else {
                format!("{a}{op}{b}")
            });
        }
        let rules = rng.choice(["", "+*", "krypto", "countdown"]).unwrap();
        let puzzle: Puzzle = format!("{}; {rules}", cards.join(" ")).parse().unwrap();
        let answer = parts.remove(0) + rng.choice(["", " = 24", " = 6*4"]).unwrap();
        for extra in [Extra::Joining, Extra::Decimals, Extra::Powers, Extra::Roots] {
            let wider = puzzle.clone().with_rules(puzzle.rules().with_extra(extra));
            assert_eq!(
                check(&wider, &answer),
                check(&puzzle, &answer),
                "{wider}: {answer}"
            );
        }
    }
}
