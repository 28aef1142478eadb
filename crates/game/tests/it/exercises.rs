//! The three exercises, against trying everything that a pupil could write.

use std::collections::HashSet;

use make24_game::{
    Deal, Dots, Exercise, ExerciseError, ExerciseKind, Mode, ModeName, Op, Rational, Solver, Token,
};

fn line(text: &str) -> Vec<Token> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

fn made(kind: ExerciseKind, puzzle: &str, seed: u64) -> Result<Exercise, ExerciseError> {
    let deal = Deal::new(&Solver::new(), puzzle.parse().unwrap()).unwrap();
    Exercise::new(&Solver::new(), kind, &deal, seed)
}

/// One exercise of each mode, and some with awkward cards or rules.
fn samples(kind: ExerciseKind) -> Vec<Exercise> {
    let modes = ModeName::ALL.iter().map(|&name| Mode::new(name));
    let dealt = (modes.zip(0..)).map(|(mode, seed)| {
        let level = Dots::ALL[seed as usize % 3];
        let exercise = mode.deal_exercise(&Solver::new(), kind, seed, level, &[]);
        exercise.unwrap_or_else(|error| panic!("{}: {error}", mode.name()))
    });
    let awkward = [
        "3 3 8 8",
        "1 1 4 6",
        "0 3 4 4",
        "-2 -3 5 1",
        "3 4 3/4 2 -> 12",
        "0.5 1.5 4 3",
        "-5 2 9 4; no-negatives",
        "2 3 6 9; no-fractions no-negatives",
    ];
    let given =
        (awkward.iter()).flat_map(|it| (0..3).map(move |seed| made(kind, it, seed).expect(it)));
    dealt.chain(given).collect()
}

fn wins(exercise: &Exercise, attempt: &[Token]) -> bool {
    (exercise.check(attempt)).is_ok_and(|verdict| verdict.is_correct())
}

fn fillings(line: &[Token], choices: &[Token]) -> Vec<Vec<Token>> {
    let Some(at) = line.iter().position(|it| *it == Token::Blank) else {
        return vec![line.to_vec()];
    };
    let filled =
        |choice: &Token| [&line[..at], std::slice::from_ref(choice), &line[at + 1..]].concat();
    (choices.iter().flat_map(|it| fillings(&filled(it), choices))).collect()
}

fn assert_lists_the_winners(exercise: &Exercise, choices: &[Token]) {
    let mut winners = fillings(exercise.line(), choices);
    winners.retain(|attempt| wins(exercise, attempt));
    assert_eq!(winners.len(), exercise.answers().len(), "{exercise:?}");
    assert!(winners.iter().all(|it| exercise.answers().contains(it)));
    assert_eq!(
        &exercise.solution().eval().unwrap(),
        exercise.puzzle().target()
    );
}

#[test]
fn every_right_choice_of_operators_is_listed() {
    for exercise in samples(ExerciseKind::Operators) {
        assert!(!exercise.line().iter().any(|it| matches!(it, Token::Op(_))));
        assert_lists_the_winners(&exercise, &Op::BASIC.map(Token::Op));
    }
}

#[test]
fn only_the_dealt_card_fits_the_gap() {
    for exercise in samples(ExerciseKind::MissingCard) {
        let quarters = (-60..=60).map(|it| Rational::new(it, 4).unwrap());
        let numbers: HashSet<_> = quarters.chain(exercise.puzzle().hand().to_vec()).collect();
        assert_lists_the_winners(
            &exercise,
            &Vec::from_iter(numbers.into_iter().map(Token::Number)),
        );
        assert_eq!(exercise.answers().len(), 1);
    }
}

/// Every way to put brackets round whole steps, needless ones too.
fn bracketings(line: &[Token]) -> HashSet<Vec<Token>> {
    let mut all = HashSet::from([line.to_vec()]);
    for at in (1..line.len()).step_by(2) {
        for left in bracketings(&line[..at]) {
            for right in bracketings(&line[at + 1..]) {
                let bare = [&left[..], &line[at..=at], &right].concat();
                all.insert([&[Token::Open], &bare[..], &[Token::Close]].concat());
                all.insert(bare);
            }
        }
    }
    all
}

/// The line's value with unrelated numbers in it, which only needless brackets leave unchanged.
fn meaning(line: &[Token]) -> Rational {
    let mut primes = [101, 211, 307, 401, 503, 601].into_iter();
    let word = |token: &Token| match token {
        Token::Number(_) => primes.next().unwrap().to_string(),
        other => other.to_string(),
    };
    let expr: make24_game::Expr = String::from_iter(line.iter().map(word)).parse().unwrap();
    expr.eval().unwrap()
}

#[test]
fn every_right_place_for_brackets_is_listed_and_none_is_needless() {
    for exercise in samples(ExerciseKind::Brackets) {
        assert!(!wins(&exercise, exercise.line()));
        let mut winners = bracketings(exercise.line());
        winners.retain(|attempt| wins(&exercise, attempt));
        let listed: HashSet<_> = exercise.answers().iter().map(|it| meaning(it)).collect();
        assert_eq!(listed, winners.iter().map(|it| meaning(it)).collect());
        for answer in exercise.answers() {
            assert!(winners.contains(answer), "{answer:?}");
            let is_within = |other: &Vec<Token>| {
                let mut rest = answer.iter();
                other.iter().all(|token| rest.any(|it| it == token))
            };
            let mut shorter = winners.iter().filter(|it| it.len() + 2 == answer.len());
            assert!(
                !shorter.any(|it| is_within(it) && meaning(it) == meaning(answer)),
                "{answer:?}"
            );
        }
    }
}

#[test]
fn an_attempt_must_keep_to_its_line() {
    let exercise = made(ExerciseKind::Brackets, "9 3 3 -> 3/2; +/", 1).unwrap();
    assert_eq!(exercise.line(), line("9 / 3 + 3"));
    let outcome = |attempt| match exercise.check(&line(attempt)) {
        Ok(verdict) => verdict.mistake().map_or("correct", |it| it.code()),
        Err(error) => error.code(),
    };
    assert_eq!(outcome("9 ÷ ( 3 + 3 )"), "correct");
    assert_eq!(outcome("( ( 9 ) ÷ ( 3 + 3 ) )"), "correct");
    assert_eq!(outcome("( 9 ÷ 3 ) + 3"), "wrong_value");
    assert_eq!(outcome("9 ÷ 3 ( + 3 )"), "misplaced_bracket");
    assert_eq!(outcome("9 ÷ ( 3 × 2 )"), "line_changed");
    assert_eq!(outcome("9"), "line_changed");
    assert!(!wins(&exercise, &line("9 ÷ ( 3 + 3")));

    let exercise = made(ExerciseKind::Operators, "3 8", 1).unwrap();
    assert_eq!(
        exercise.check(exercise.line()),
        Err(ExerciseError::BlankLeft)
    );
}

#[test]
fn a_game_or_a_hand_without_the_exercise_says_so() {
    let mode = Mode::from_link("mode=custom&ops=mul&v=1").unwrap();
    for kind in [ExerciseKind::Operators, ExerciseKind::Brackets] {
        assert!(!mode.has_exercise(kind));
        let error = mode.deal_exercise(&Solver::new(), kind, 1, Dots::One, &[]);
        assert_eq!(error, Err(ExerciseError::NotInGame(kind)));
    }
    for (kind, puzzle) in [
        (ExerciseKind::Brackets, "3 8"),
        (ExerciseKind::Operators, "1 1 1 1"),
        (ExerciseKind::Operators, "2 2 -> 4; +*"),
        (ExerciseKind::MissingCard, "0 0 -> 0; *"),
        (ExerciseKind::MissingCard, "24"),
        (ExerciseKind::MissingCard, "1 2 3 4 5 6 7"),
    ] {
        assert_eq!(
            made(kind, puzzle, 1),
            Err(ExerciseError::NotFromHand(kind)),
            "{puzzle}"
        );
    }
}
