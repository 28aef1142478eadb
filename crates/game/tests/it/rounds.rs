//! Moves within one hand.

use std::time::Duration;

use make24_game::{Card, Deal, Dealer, Ending, Hint, Move, Round};
use make24_solver::{Deck, Op, Preset, Rules, Solver};

use crate::table::{deal, play, puzzle};

/// The numbers on the table, how the round ended, or the code of the refusal.
fn outcome(deal: Deal, moves: &[&str]) -> String {
    let round = match play(deal, moves) {
        Ok(round) => round,
        Err(error) => return error.code().to_owned(),
    };
    let piles = round.position().piles().iter();
    let numbers: Vec<_> = piles.map(|pile| pile.value().to_string()).collect();
    round
        .ending()
        .map_or(numbers.join(" "), |it| it.code().to_owned())
}

#[test]
fn moves_have_their_effects() {
    for (cards, moves, expected) in [
        ("3 3 8 8", &["8/(3-8/3)"][..], "solved"),
        ("3 3 8 8", &["8/3"], "8/3 3 8"),
        ("3 3 8 8", &["8/3", "8/3"], "8/3 8/3"),
        ("3 3 8 8", &["8/3", "3 - 8/3", "8 / (1/3)"], "solved"),
        ("3 3 8 8", &["8+3", "8/(3-8/3)"], "solved"),
        ("1 2 3 4", &["1+2", "(2+1)*4"], "3 12"),
        ("1 2 3 4", &["1+2=3", "3+3", "undo"], "3 3 4"),
        ("4 7 8 8", &["8/8=1, 7-1=6, 6*4=24"], "solved"),
        ("4 7 8 8", &["8/8=1; 7-1=6"], "4 6"),
        ("1 2 3 4", &["1+2=3+3=6"], "6 4"),
        ("1 2 3 4", &["1+2=4*3=12"], "false_equation"),
        ("1 2 3 4", &["undo"], "nothing_to_undo"),
        ("1 2 3 4", &["1+2+3+4"], "wrong_value"),
        ("1 2 3 4", &["1+2+3", "6+4"], "wrong_value"),
        ("1 2 3 4", &["1+2+3", "1+2+3+4"], "wrong_value"),
        ("1 2 3 4", &["4"], "card_unused"),
        ("1 2 3 4", &["4*6"], "number_not_dealt"),
        ("1 1 3 4", &["1-1", "3/0"], "division_by_zero"),
        ("1 2 3 4", &["none"], "wrong_call"),
        ("1 1 1 1", &["none"], "right_call"),
        ("1 2 3 4", &["give up"], "gave_up"),
        ("1 2 3 4", &["give up", "1*2*3*4"], "round_over"),
    ] {
        assert_eq!(outcome(deal(cards), moves), expected, "{cards}: {moves:?}");
    }
}

#[test]
fn spare_cards_may_stay_on_the_table() {
    let countdown = puzzle("100 5 25 3 2 1 -> 525").with_rules(Preset::Countdown.rules());
    let deal = Deal::new(&Solver::new(), countdown).unwrap();
    assert_eq!(outcome(deal.clone(), &["100*5"]), "500 25 3 2 1");
    assert_eq!(outcome(deal, &["3+2", "100*5", "500+25"]), "solved");
}

#[test]
fn tapping_combines_piles_within_the_rules() {
    let whole = puzzle("2 3 4 4").with_rules(Rules::default().with_fractions(false));
    let start = Round::new(Deal::new(&Solver::new(), whole).unwrap());
    let tap = |round: &Round, left, op, right| {
        round.play(
            &Solver::new(),
            &Move::Combine { left, op, right },
            Duration::ZERO,
        )
    };
    let next = tap(&start, 0, Op::Add, 2).unwrap();
    let slots: Vec<_> = next
        .position()
        .piles()
        .iter()
        .map(|it| (it.slot(), it.is_card()))
        .collect();
    assert_eq!(slots, [(1, true), (2, false), (3, true)]);
    for (left, op, right, code) in [
        (0, Op::Add, 1, "no_such_pile"),
        (1, Op::Add, 1, "no_such_pile"),
        (1, Op::Add, 9, "no_such_pile"),
        (1, Op::Div, 3, "fraction_step"),
        (1, Op::RevSub, 3, "forbidden_operator"),
    ] {
        assert_eq!(tap(&next, left, op, right).unwrap_err().code(), code);
    }
    let stuck = tap(&tap(&next, 1, Op::Add, 2).unwrap(), 2, Op::Add, 3).unwrap();
    assert_eq!((stuck.position().piles().len(), stuck.ending()), (1, None));
}

#[test]
fn hints_climb_and_only_news_is_counted() {
    let hints = |moves: &[&str]| {
        let round = play(deal("3 3 8 8"), moves).unwrap();
        (round.hint().map(Hint::code), round.hints_used())
    };
    assert_eq!(hints(&["hint"; 1]), (Some("solvable"), 1));
    assert_eq!(hints(&["hint"; 3]), (Some("first_step"), 3));
    assert_eq!(hints(&["hint"; 6]), (Some("solution"), 4));
    assert_eq!(hints(&["hint", "8*3"]), (None, 1));
    assert_eq!(hints(&["8*3", "hint", "hint"]), (Some("dead_end"), 1));
    assert_eq!(
        hints(&["8*3", "hint", "undo", "hint"]),
        (Some("solvable"), 2)
    );
}

#[test]
fn hints_cost_points() {
    let points = |moves: &[&str]| play(deal("3 3 8 8"), moves).unwrap().points();
    assert_eq!(points(&["8/(3-8/3)"]), 300);
    assert_eq!(points(&["hint", "hint", "8/(3-8/3)"]), 180);
    assert_eq!(points(&["give up"]), 0);
}

#[test]
fn the_other_solutions_leave_out_the_players_own() {
    let others = |text| {
        let round = play(deal("1 2 3 4"), &[text]).unwrap();
        round.other_solutions(&Solver::new()).unwrap().len()
    };
    assert_eq!((others("4*(3*2)/1"), others("give up")), (2, 3));
}

#[test]
fn a_court_card_that_counts_ten_can_be_typed_by_its_letter() {
    let queens = Dealer::default().with_deck(Deck::range(12..=12));
    let dealer = queens.with_courts_as_ten(true).with_target(40);
    let deal = dealer.deal(&Solver::new(), 1, 1).next().unwrap().unwrap();
    let round = play(deal.clone(), &[r"Q + q + Ｑ \quad + 10"]).unwrap();
    assert_eq!(round.ending(), Some(Ending::Solved));
    assert!(play(deal, &["K + Q + Q + Q"]).is_err());
}

#[test]
fn a_given_puzzle_gets_suits_if_one_deck_could_hold_it() {
    let cards = |text| {
        deal(text)
            .cards()
            .iter()
            .map(Card::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(cards("1 13 13 10 1"), "A♠ K♥ K♦ 10♣ A♥");
    assert_eq!(cards("6 6 6 6 6"), "6 6 6 6 6");
    assert_eq!(cards("1/2 12"), "1/2 12");
}

#[test]
fn a_hint_stays_for_as_long_as_it_is_true() {
    let shown = |moves: &[&str]| {
        let round = play(deal("3 3 8 8"), moves).unwrap();
        (round.hint().map(Hint::to_string), round.hints_used())
    };
    let aim = Some("Aim for 8 ÷ (1/3).".to_owned());
    assert_eq!(shown(&["hint", "hint", "8/3"]), (aim, 2));
    assert_eq!(shown(&["hint", "hint", "hint", "8/3"]), (None, 3));

    let paid = ["8/3", "hint", "hint", "hint", "hint"];
    let after = |more: &[&'static str]| shown(&[&paid, more].concat());
    assert_eq!(after(&["3 - 8/3", "undo"]), after(&[]));
    assert_eq!(after(&["3 * 8"]), after(&[]));
    assert_eq!(after(&["undo"]), shown(&["hint"; 4]));
}

#[test]
fn in_countdown_a_whole_answer_counts_whatever_is_on_the_table() {
    use make24_game::{Mode, Player, Surroundings};

    let (around, mut player) = (Surroundings::new(Solver::new(), 1), Player::default());
    let link = "mode=countdown&cards=100,25,4,7,3,2&target=513&v=1";
    player
        .open(&around, Mode::from_link(link).unwrap())
        .unwrap();
    for text in ["25 * 4", "(100+25)*4+7+3+2"] {
        (player.play(&around, &Move::Enter(text.into()), Duration::ZERO)).unwrap();
    }
    let nearest = player.round().unwrap().nearest().unwrap();
    assert_eq!(nearest.eval().unwrap(), 512.into());
}
