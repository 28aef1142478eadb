//! Hints, ratings, deals and rounds under house rules.

use std::time::Duration;

use make24_game::{
    Deal, DealError, Dealer, Dots, Ending, Extra, HintLevel, Mode, ModeName, Move, MoveError, Op,
    Player, Position, Puzzle, Round, Rules, Solver, Surroundings, Undecided, check, hint, rate,
};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn told(text: &str, after: &str, level: u8) -> Result<String, Undecided> {
    let start = Position::new(puzzle(text));
    let position = (after.split_terminator(';')).fold(start, |it, step| it.after(step).unwrap());
    hint(&Solver::new(), &position, HintLevel::new(level).unwrap()).map(|it| it.to_string())
}

#[test]
fn hints_use_the_extras_and_keep_the_order() {
    for (text, after, level, expected) in [
        (
            "1 1 1 1; factorials",
            "",
            1,
            "It can be done, but the four operators are not enough.",
        ),
        ("1 1 1 1; factorials", "", 2, "Aim for 4!."),
        ("1 1 2 5; powers", "5^2", 2, "Aim for 25 − 1."),
        ("3 8; powers", "", 3, "Start with 8 × 3 = 24."),
        (
            "1 1 9 9 -> 10; in-order",
            "",
            1,
            "It can be done, but you will need a fraction.",
        ),
        (
            "1 1 9 9 -> 10; in-order",
            "1+1",
            1,
            "This is a dead end. Take back 1 + 1 = 2.",
        ),
        ("1 1 1 1; joining", "", 1, "This hand has no solution."),
    ] {
        assert_eq!(told(text, after, level).unwrap(), expected, "{text}");
    }
}

#[test]
fn a_bounded_search_that_finds_nothing_is_no_dead_end() {
    assert_eq!(
        told("1 1 2 5; powers", "5-2", 4).unwrap(),
        "No way on was found, though there may be one. There is a way if you take back 5 − 2 = 3."
    );
    assert!(matches!(
        told("1 1 1 1; powers", "", 1),
        Err(Undecided::Bounded(_))
    ));

    let solver = Solver::new();
    let call = |text| {
        let round = Round::new(Deal::new(&solver, puzzle(text)).unwrap());
        (round.play(&solver, &Move::NoSolution, Duration::ZERO)).map(|it| it.ending())
    };
    assert_eq!(call("1 1 1 1; powers"), Err(MoveError::NoProof));
    assert_eq!(call("1 1 1 1; joining"), Ok(Some(Ending::RightCall)));
    let dealer = Dealer::default().with_rules("powers".parse().unwrap());
    let refusal = dealer.with_unsolvable_percent(100).deal_one(&solver, 1);
    assert_eq!(refusal, Err(DealError::NoProof));
}

#[test]
fn a_rating_under_house_rules_is_not_calibrated() {
    for (text, reason) in [
        ("1 1 1 1; factorials", "needs_extra"),
        ("1 2 3 4; factorials", "needs_no_extra"),
        ("1 2 3 4; in-order", "in_order"),
    ] {
        let rating = rate(&Solver::new(), &puzzle(text)).unwrap();
        assert!(!rating.is_calibrated() && rating.formula().is_some());
        assert!(rating.reasons().iter().any(|it| it.code() == reason));
    }
}

#[test]
fn a_third_of_the_hands_need_an_extra() {
    let solver = Solver::new();
    for (extras, count) in [
        ("powers", 30),
        ("joining", 12),
        ("factorials", 2),
        ("roots", 5),
    ] {
        let dealer = Dealer::default().with_rules(extras.parse().unwrap());
        let needs_one = |deal: &Result<Deal, _>| {
            let (deal, plain) = (deal.as_ref().unwrap(), Rules::default());
            assert!(check(deal.puzzle(), &deal.formula().unwrap().to_string()).is_correct());
            !solver
                .is_solvable(&deal.puzzle().clone().with_rules(plain))
                .unwrap()
        };
        assert!(3 * dealer.deal(&solver, 5, count).filter(needs_one).count() >= count);
    }
}

#[test]
fn a_link_carries_house_rules() {
    let link = "mode=custom&allow=joining,powers&order=yes&v=1";
    let mode = Mode::from_link(link).unwrap();
    assert_eq!(mode.link(), link);
    assert_eq!(Mode::default().with_house(mode.rules().house()), mode);
    let name = |text| Mode::around(puzzle(text)).name();
    assert_eq!(name("1 1 9 9 -> 10; in-order"), ModeName::Train);
    assert_eq!(name("20 3 3 8"), ModeName::Custom);
}

/// Random taps, hints and undos under each set of rules, saved and restored after every move.
#[test]
fn any_round_is_saved_whole_and_its_hints_lead_to_the_target() {
    let mut random = fastrand::Rng::with_seed(28);
    let links = [
        "mode=advanced",
        "mode=train",
        "mode=decimals",
        "mode=integers&technique=adjust",
        "mode=custom&values=0..6&allow=joining,decimals,signs",
        "mode=custom&size=3&values=1..9&order=yes&allow=joining,signs,powers,roots,factorials",
        "mode=custom&values=1..9&subset=yes&allow=powers,roots",
    ];
    for (link, seed) in links.into_iter().cycle().zip(0..28) {
        let mode = Mode::from_link(&format!("{link}&v=1")).unwrap();
        let (around, mut player) = (Surroundings::new(Solver::new(), seed), Player::default());
        player.open(&around, mode.with_level(Dots::Two)).unwrap();
        for _ in 0..25 {
            let (left, right) = (random.usize(..4), random.usize(..4));
            let extra = *random.choice(Extra::ALL).unwrap();
            let op = random.choice(Op::BASIC).unwrap();
            let action = match random.u8(..8) {
                0 => Move::Undo,
                1 => Move::Hint,
                2 | 3 => Move::Combine { left, op, right },
                4 | 5 => Move::Apply(extra, vec![left]),
                _ => Move::Apply(extra, vec![left, right]),
            };
            if player.play(&around, &action, Duration::ZERO).is_err() {
                continue;
            }
            let saved = player.save();
            assert_eq!(Player::restore(&saved).as_ref(), Ok(&player), "{saved}");
            let position = player.round().unwrap().position();
            let way = hint(&around.solver, position, HintLevel::Solution).expect(&saved);
            if let Some(formula) = way.formula() {
                assert!(
                    check(position.puzzle(), &formula.to_string()).is_correct(),
                    "{saved}"
                );
            }
        }
    }
}
