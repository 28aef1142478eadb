//! The board of 1 to 100.

use make24_game::{
    Board, BoardError, HintLevel, Language, Par, RestoreError, Solver, Square, Style, Wall,
};

fn squares(digits: &str, rules: &str) -> Vec<Square> {
    let board = Board::new(digits)
        .unwrap()
        .with_rules(rules.parse().unwrap());
    board.squares(&Solver::new()).unwrap()
}

#[test]
fn a_board_takes_a_few_digits_and_nothing_else() {
    let year = Board::new("2027").unwrap();
    for typed in ["2027", " 2 0 2 7", "2,0,2,7", "２０２７"] {
        assert_eq!(Board::new(typed).as_ref(), Ok(&year));
    }
    for typed in ["", " ", "1234567", "4.4", "-1", "A234", "٣"] {
        assert_eq!(Board::new(typed), Err(BoardError::Digits), "{typed}");
    }
}

#[test]
fn an_answer_fills_the_square_of_its_value() {
    let board = Board::new("4444").unwrap();
    for (text, square, extras) in [
        ("4/4+4-4", 1, 0),
        ("4+4+4+4 = 16", 16, 0),
        ("44/44", 1, 2),
        ("44/4.4", 10, 2),
        ("44/.44", 100, 3),
        ("-4+4!+4^√4", 36, 4),
        ("-(4-4-4-4)", 8, 1),
    ] {
        let answer = board.judge(text).unwrap();
        assert_eq!(
            (answer.square(), answer.extras()),
            (square, extras),
            "{text}"
        );
    }
    for (text, code) in [
        ("4+4+4", "card_unused"),
        ("4+4+4+4 = 15", "false_equation"),
        ("4*4*4*4", "off_board"),
        ("4+4-4-4", "off_board"),
        ("4/(4+4+4)", "off_board"),
        ("√(4+4)*4*4", "off_board"),
        ("4/(4-4)+4", "division_by_zero"),
        ("", "empty"),
    ] {
        assert_eq!(board.judge(text).unwrap_err().code(), code, "{text}");
    }
}

#[test]
fn the_judge_agrees_with_every_par() {
    for board in [Board::new("4444").unwrap(), Board::new("2027").unwrap()] {
        let squares = board.squares(&Solver::new()).unwrap();
        assert!(squares.iter().map(|it| it.number).eq(Board::SQUARES));
        for square in squares {
            let Some(formula) = square.formula() else {
                continue;
            };
            for style in [Style::Ascii, Style::School, Style::Latex] {
                let text = formula.display(style).to_string();
                let answer = board.judge(&text).expect(&text);
                assert_eq!(answer.square(), square.number, "{text}");
                assert_eq!(Some(answer.extras()), square.extras(), "{text}");
            }
        }
    }
}

#[test]
fn only_finite_rules_prove_a_square_impossible() {
    assert_eq!(squares("11", "joining")[6].par, Par::Impossible);
    assert_eq!(squares("11", "powers")[6].par, Par::NotFound);
    assert_eq!(squares("11", "joining")[10].extras(), Some(1));
}

#[test]
fn hints_give_away_a_little_at_a_time() {
    let squares = squares("34", "factorials");
    let hints =
        |number: usize| HintLevel::ALL.map(|it| squares[number - 1].hint(it, Language::English));
    let want = [
        "Try it with factorials.",
        "Aim for 24 ÷ 3.",
        "Start with 4! = 24.",
        "One way is 4! ÷ 3 = 8.",
    ];
    assert_eq!(hints(8), want);
    assert_eq!(hints(7)[0], "It can be done with no extras.");
    assert!(hints(97).iter().all(|it| it.contains("there may be one")));
    let chinese = squares[7].hint(HintLevel::Outlook, Language::TraditionalChinese);
    assert_eq!(chinese, "試試看用階乘。");
}

#[test]
fn a_wall_keeps_the_first_of_the_best_answers() {
    let mut wall = Wall::new(Board::new("3811").unwrap());
    let mut is_put = |text, name| wall.fill(text, name).unwrap().1;
    assert!(is_put("∛8+1+1", " A&b=c\n美 "));
    assert!(is_put("11+8+3", "Mei"));
    assert!(is_put("3*8-1-1", ""));
    assert!(!is_put("8*3-1-1", "Sam"));
    let names = Vec::from_iter(wall.answers().map(|it| (it.square(), it.name())));
    assert_eq!(names, [(4, Some("A&b=c 美")), (22, None)]);
    assert!(!wall.to_string().contains(char::is_whitespace));
    assert_eq!(wall.to_string().parse().as_ref(), Ok(&wall));
    wall.clear(4);
    assert_eq!(wall.answer(4), None);
}

#[test]
fn a_stored_wall_opens_unless_it_is_damaged() {
    let text = include_str!("../fixtures/wall-v1.txt");
    let wall: Wall = text.parse().unwrap();
    assert_eq!(wall.answer(47).unwrap().name(), Some("美 & Sam"));
    assert_eq!(wall.to_string(), text.trim());
    let changed = |from, to| text.replace(from, to).parse::<Wall>().unwrap_err();
    assert_eq!(changed("wall=1", "wall=2"), RestoreError::Newer);
    for (from, to) in [
        ("wall=1", "wall"),
        ("27", "28"),
        ("roots", "r"),
        ("by=", "to="),
    ] {
        assert_eq!(changed(from, to), RestoreError::Damaged { line: 1 });
    }
}
