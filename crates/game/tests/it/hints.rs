//! Hints, from the start and from the middle.

use make24_expr::Step;
use make24_game::{Hint, HintLevel, Position, check, hint, rate};
use make24_solver::{Preset, Puzzle, Solver, Undecided};

use crate::table::{awkward_puzzle, classic_puzzles, puzzle};

fn ask(position: &Position, level: HintLevel) -> Hint {
    hint(&Solver::new(), position, level).unwrap()
}

/// Makes the step as a player would who sees only the numbers.
fn take(position: &Position, step: &Step) -> Position {
    let slot = |value, taken| {
        let mut piles = position
            .piles()
            .iter()
            .filter(|it| Some(it.slot()) != taken);
        piles.find(|it| it.value() == value).unwrap().slot()
    };
    let left = slot(step.left(), None);
    let right = slot(step.right(), Some(left));
    position.combine(left, step.op(), right).unwrap()
}

/// Follows first steps to the end, holding all four levels to one story. False if unsolvable.
#[track_caller]
fn hints_lead_to_the_target(puzzle: &Puzzle) -> bool {
    let mut position = Position::new(puzzle.clone());
    if ask(&position, HintLevel::Outlook) == Hint::Unsolvable {
        return false;
    }
    while position.solution().is_none() {
        let [outlook, last, first, whole] = HintLevel::ALL.map(|level| ask(&position, level));
        let Hint::Solution { steps, expression } = whole else {
            panic!("{whole} for {position:?}");
        };
        let needs_fraction = steps.iter().any(|step| !step.result().is_integer());
        assert_eq!(outlook, Hint::Solvable { needs_fraction });
        assert_eq!(last, Hint::LastStep(steps.last().unwrap().clone()));
        assert_eq!(first, Hint::FirstStep(steps[0].clone()));
        assert!(
            check(puzzle, &expression.to_string()).is_correct(),
            "{expression}: {puzzle:?}"
        );
        position = take(&position, &steps[0]);
    }
    assert_eq!(ask(&position, HintLevel::FirstStep), Hint::Solved);
    assert!(check(puzzle, &position.solution().unwrap().to_string()).is_correct());
    true
}

fn needs_fraction(puzzle: &Puzzle) -> bool {
    let outlook = ask(&Position::new(puzzle.clone()), HintLevel::Outlook);
    matches!(outlook, Hint::Solvable { needs_fraction } if needs_fraction)
}

#[test]
fn hints_lead_to_24_on_all_1362_solvable_hands() {
    let solved = classic_puzzles()
        .into_iter()
        .filter(hints_lead_to_the_target);
    assert_eq!(solved.count(), 1362);
}

#[test]
fn sixteen_classic_hands_need_a_fraction() {
    assert_eq!(
        classic_puzzles().into_iter().filter(needs_fraction).count(),
        16
    );
}

#[test]
fn the_step_aimed_for_stays_the_same_along_the_way() {
    for puzzle in classic_puzzles() {
        let start = Position::new(puzzle);
        if let Hint::FirstStep(step) = ask(&start, HintLevel::FirstStep) {
            let next = take(&start, &step);
            let [before, after] = [&start, &next].map(|it| ask(it, HintLevel::LastStep));
            assert_eq!(before, after, "{}", start.puzzle().hand());
        }
    }
}

#[test]
fn hints_agree_with_the_solver_under_any_rules() {
    let (mut random, solver) = (fastrand::Rng::with_seed(6), Solver::new());
    for (size, count) in [
        (1, 50),
        (2, 200),
        (3, 300),
        (4, 400),
        (5, 60),
        (6, 8),
        (7, 8),
    ] {
        for _ in 0..count {
            let puzzle = awkward_puzzle(&mut random, size);
            let solvable = solver.is_solvable(&puzzle).unwrap();
            assert_eq!(hints_lead_to_the_target(&puzzle), solvable, "{puzzle:?}");

            let whole = puzzle
                .clone()
                .with_rules(puzzle.rules().with_fractions(false));
            let needed = solvable && !solver.is_solvable(&whole).unwrap();
            assert_eq!(needs_fraction(&puzzle), needed, "{puzzle:?}");
        }
    }
}

#[test]
fn hints_lead_through_large_hands() {
    let countdown = puzzle("25 50 75 100 3 6 -> 952").with_rules(Preset::Countdown.rules());
    assert!(hints_lead_to_the_target(&countdown));
    assert!(hints_lead_to_the_target(&puzzle(
        "1 2 3 4 5 6 7 8 9 10 11 12 13 1 2 3"
    )));
}

#[test]
fn the_order_of_the_cards_changes_no_hint() {
    let solution = |text| {
        rate(&Solver::new(), &puzzle(text))
            .unwrap()
            .solution()
            .cloned()
    };
    assert_eq!(solution("2 4 8 10"), solution("10 2 8 4"));
    assert_eq!(solution("2 3 4 8 10"), solution("10 2 8 4 3"));
}

#[test]
fn hints_are_worded() {
    for (cards, taken, level, words) in [
        (
            "3 3 8 8",
            &[][..],
            1,
            "It can be done, but you will need a fraction.",
        ),
        (
            "1 1 3 8",
            &[],
            1,
            "It can be done, with whole numbers all the way.",
        ),
        ("2 3 5 7", &["7*3"], 2, "Aim for 21 + 3."),
        ("3 3 8 8", &[], 3, "Start with 8 ÷ 3 = 8/3."),
        ("3 3 8 8", &["8/3"], 3, "Start with 3 − 8/3 = 1/3."),
        (
            "3 3 8 8",
            &["8/3", "3-8/3"],
            4,
            "8 ÷ (1/3) = 24. In one line: 8 ÷ (3 − 8 ÷ 3).",
        ),
        (
            "3 3 8 8",
            &["8/(3-8/3)"],
            2,
            "The target is on the table already.",
        ),
        (
            "3 3 8 8",
            &["8*3"],
            1,
            "This is a dead end. Take back 8 × 3 = 24.",
        ),
        (
            "3 3 8 8",
            &["8/3", "8+3"],
            4,
            "This is a dead end. Take back 8 + 3 = 11.",
        ),
        (
            "3 3 8 8",
            &["8*3", "8-3"],
            1,
            "This is a dead end. Take back 8 × 3 = 24 and the step after it.",
        ),
        ("1 1 1 1", &["1+1"], 3, "This hand has no solution."),
    ] {
        let start = Position::new(puzzle(cards));
        let position = taken.iter().fold(start, |it, text| it.after(text).unwrap());
        assert_eq!(
            ask(&position, HintLevel::new(level).unwrap()).to_string(),
            words
        );
    }
}

#[test]
fn a_limit_is_never_taken_for_a_dead_end() {
    let position = Position::new(puzzle("1 2 3 4 5 6 7 11 13 -> 70573"));
    let solver = Solver::new().with_cancel(&|| true);
    assert_eq!(
        hint(&solver, &position, HintLevel::Outlook),
        Err(Undecided::Cancelled)
    );
}
