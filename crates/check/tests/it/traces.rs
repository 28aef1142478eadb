//! Searches: working that may go back.

use fastrand::Rng;
use make24_check::{Checker, Graded, Puzzle, Solver, Table};

fn traced(puzzle: &Puzzle, text: &str) -> Graded {
    Checker::new(puzzle).trace(text, &Solver::new())
}

#[test]
fn a_search_may_go_back_to_any_table_that_it_reached() {
    let puzzle = "4 7 8 8".parse().unwrap();
    // Each step's parent, with `!` if it is invalid; then the path or the reason.
    for (text, expected) in [
        (
            "8+4=12, 12+7=19, backtrack, 8/8=1, 7-1=6, 6*4=24",
            "- 0 - 2 3: [2, 3, 4]",
        ),
        (
            "8/8=1\n7+1=8\n8*4=24, no, that is 32\n7-1=6\n6*4=24",
            "- 0 1! 0 3: [0, 3, 4]",
        ),
        (
            "8/8=1 (left: 1 4 7)\n8+7=15 (left: 4 8 15)\n7-1=6 (left: 4 6)\n6*4=24",
            "- - 0 2: [0, 2, 3]",
        ),
        ("8/8=1, 7-1=6, 6*4=24. Check: 8/8=1", "- 0 1 -: [0, 1, 2]"),
        ("4+7+8+8 = 27 ≠ 24, (7-8/8)*4 = 24", "- -: [1]"),
        ("8/8=1, 7-1=6, 6*4=24, 8+8=16", "- 0 1 -: card_unused"),
        (
            "8/8=1, 7-1=6, 6*4=24\nAnswer: 7+8+8+4",
            "- 0 1 2!: wrong_value",
        ),
        (
            "Answer: 7+8+8+4\n8/8=1, 7-1=6, 6*4=24",
            "- - 1 2: wrong_value",
        ),
        ("8-7=1\n7-1=6\n6*4=24", "- 0! 0!: not_on_table"),
        ("8/8=2, 8+2=10", "-! -!: not_on_table"),
        ("8/8=1 (left: 1 4)\n7-1=6", "-! -!: not_on_table"),
        ("No idea.", ": empty"),
    ] {
        let graded = traced(&puzzle, text);
        let steps = graded.steps.iter().map(|step| {
            let parent = step.parent.map_or("-".into(), |at| at.to_string());
            parent + if step.mistake.is_some() { "!" } else { "" }
        });
        let end = graded
            .verdict
            .mistake()
            .map_or(format!("{:?}", graded.path.unwrap_or_default()), |it| {
                it.code().into()
            });
        assert_eq!(
            format!("{}: {end}", Vec::from_iter(steps).join(" ")),
            expected,
            "{text}"
        );
    }
}

#[test]
fn only_exploring_takes_a_step_in_a_stream_of_search() {
    let text = "Current State: 10:[9, 4, 2], Operations: []
Exploring Operation: 9+4=13, Resulting Numbers: [2, 13]
Generated Node #0,0: 10:[2, 13] Operation: 9+4=13
Moving to Node #0,0
Current State: 10:[2, 13], Operations: ['9+4=13']
Exploring Operation: 13-2=11, Resulting Numbers: [11]
11,10 unequal: No Solution
Moving to Node #0
Current State: 10:[9, 4, 2], Operations: []
Exploring Operation: 9-4=5, Resulting Numbers: [2, 5]
Generated Node #0,1: 10:[2, 5] Operation: 9-4=5
Moving to Node #0,1
Current State: 10:[2, 5], Operations: ['9-4=5']
Exploring Operation: 2*5=10, Resulting Numbers: [10]
10,10 equal: Goal Reached
";
    let puzzle = "9 4 2 -> 10".parse().unwrap();
    let graded = traced(&puzzle, text);
    assert_eq!(
        (graded.steps.len(), graded.backtracks(), graded.path),
        (4, 1, Some(vec![2, 3]))
    );
    let twice = text.replace("2*5=10", "5+5=10");
    assert_eq!(traced(&puzzle, &twice).first_invalid, Some(3));
}

/// Random steps on random tables of those reached, with and without lists, are all valid; and the
/// search is correct just when the last one makes the target.
#[test]
fn random_searches_are_followed() {
    let mut rng = Rng::with_seed(22);
    for round in 0..60 {
        let cards =
            Vec::from_iter((0..rng.usize(3..=6)).map(|_| rng.u8(1..=9).to_string())).join(" ");
        let mut tables = vec![Table::new(format!("{cards}; krypto").parse().unwrap())];
        let (mut text, mut at) = (String::new(), 0);
        while text.lines().count() < 20 || tables[at].piles().len() > 1 {
            while tables[at].piles().len() == 1 || rng.u8(..4) == 0 {
                at = rng.usize(..tables.len());
            }
            let step = rng.choice(tables[at].moves()).unwrap();
            tables.push(tables[at].after(&step));
            at = tables.len() - 1;
            let left =
                Vec::from_iter(tables[at].numbers().iter().map(ToString::to_string)).join(" ");
            text += &match round % 2 {
                0 => format!("{step} (left: {left})\n"),
                _ => format!("{step}\n"),
            };
        }
        let made = tables[at].piles()[0].value();
        let graded = traced(
            &format!("{cards} -> {made}; krypto").parse().unwrap(),
            &text,
        );
        assert_eq!(
            (graded.first_invalid, graded.verdict.mistake()),
            (None, None),
            "{cards}\n{text}"
        );
        assert!(
            !traced(&format!("{cards} -> -1; krypto").parse().unwrap(), &text)
                .verdict
                .is_correct()
        );
    }
}
