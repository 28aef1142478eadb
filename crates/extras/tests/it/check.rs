//! Verdicts under house rules.

use make24_extras::{Extra, HouseRules, Puzzle, Rules, check};

/// `house` lists the extras and any of `in-order`, `no-fractions`, `no-negatives`, `any-subset` and
/// `ops=…`. A case is the answer, with `«»` around the place of any mistake, and the message.
#[track_caller]
fn assert_verdicts(cards: &str, target: i64, house: &str, cases: &[(&str, &str)]) {
    let has = |word| house.split(' ').any(|other| other == word);
    let mut rules = (Rules::default().with_any_subset(has("any-subset")))
        .with_fractions(!has("no-fractions"))
        .with_negatives(!has("no-negatives"));
    if let Some((_, ops)) = house.split_once("ops=") {
        rules = rules.with_operators(ops.parse().unwrap());
    }
    let extras: HouseRules = house
        .split(' ')
        .filter_map(|word| word.parse::<Extra>().ok())
        .collect();
    let puzzle = Puzzle::new(cards.parse().unwrap(), target).with_rules(rules);
    for &(marked, expected) in cases {
        let mut answer = marked.replace(['«', '»'], "");
        let verdict = check(&puzzle, extras.with_in_order(has("in-order")), &answer);
        if let Some(span) = verdict.mistake().and_then(make24_extras::Mistake::span) {
            answer.insert(span.end, '»');
            answer.insert(span.start, '«');
        }
        let code = verdict
            .mistake()
            .map_or("correct", |mistake| mistake.code());
        let message = verdict
            .mistake()
            .map(ToString::to_string)
            .unwrap_or_default();
        assert_eq!(answer, marked, "{code}: {message}");
        assert!(
            code == expected || message == expected,
            "{marked}: {code}: {message}"
        );
    }
}

#[test]
fn each_extra_needs_its_own_allowance() {
    let uses = [
        (Extra::Joining, "44-4*4", 28, "joined_cards"),
        (Extra::Decimals, "4.4-.4+4", 8, "forbidden_decimal"),
        (Extra::Signs, "-4*-(4+4)+4", 36, "forbidden_sign"),
        (Extra::Powers, "4^4/4-4", 60, "unsupported_operation"),
        (Extra::Roots, "√4+4+4+4", 14, "unsupported_operation"),
        (Extra::Factorials, "4!+4+4+4", 36, "unsupported_operation"),
    ];
    for (extra, answer, target, reason) in uses {
        let puzzle = Puzzle::new("4 4 4 4".parse().unwrap(), target);
        assert!(
            check(&puzzle, HouseRules::default().with(extra), answer).is_correct(),
            "{answer}"
        );
        let others = Extra::ALL
            .iter()
            .copied()
            .collect::<HouseRules>()
            .without(extra);
        let verdict = check(&puzzle, others, answer);
        assert_eq!(verdict.mistake().unwrap().code(), reason, "{answer}");
    }
}

#[test]
fn exponents_and_indexes_are_cards() {
    assert_verdicts(
        "1 1 1 3",
        10,
        "powers roots",
        &[
            ("3^(1+1)+1", "correct"),
            ("10 = 3**(1+1)+A", "correct"),
            ("3«²»+1*1*1", "number_not_dealt"),
            ("«13»-1-1-1", "joined_cards"),
            ("(1+1+1)«!»+3", "unsupported_operation"),
        ],
    );
    assert_verdicts(
        "3 8 8",
        10,
        "roots",
        &[
            ("∛8+8", "correct"),
            (r"\sqrt[3]{8}+8", "correct"),
            ("«∜»8+8", "number_not_dealt"),
            ("√8*√8+3", "this makes 11, not 10"),
            ("√8*8*3", "this makes 48 * sqrt(2), not 10"),
            ("√8«+»8+3", "irrational_sum"),
            ("∛8+8 = «√2»", "false_equation"),
        ],
    );
}

#[test]
fn a_factorial_may_touch_the_equals_sign() {
    assert_verdicts(
        "1 1 1 1",
        24,
        "factorials",
        &[
            ("(1+1+1+1)!=24", "correct"),
            ("(1+1+1+1)! = 4! = 24", "correct"),
            ("(1+1+1+1)! «≠» 25", "unexpected_relation"),
            ("(1-1-1)«!»+1", "no_factorial"),
        ],
    );
    assert_verdicts(
        "9 9 9 9",
        24,
        "powers factorials",
        &[("9^9^9«^»9!", "too_large")],
    );
}

#[test]
fn joined_digits_are_matched_in_every_way() {
    assert_verdicts(
        "1 2 12",
        24,
        "joining",
        &[("12+12", "correct"), ("１２+Q", "correct")],
    );
    assert_verdicts(
        "1 1 12 2",
        124,
        "joining",
        &[("112+12", "correct"), ("121+2+1", "correct")],
    );
    assert_verdicts(
        "0 2 4 4",
        24,
        "joining",
        &[
            ("24+0*4", "correct"),
            ("«024»*4", "leading_zero"),
            ("20+«04»", "leading_zero"),
            ("«22»+0+4", "2 can be used only once"),
            ("«25»-0*4", "number_not_dealt"),
            ("24+0", "use every card: 4 is left over"),
            ("(2+0)4+4", "this makes 12, not 24"),
        ],
    );
}

#[test]
fn a_decimal_is_made_of_the_digits_written() {
    assert_verdicts(
        "4 4 4 4",
        10,
        "decimals",
        &[
            ("4/.4+4-4", "correct"),
            ("4/«0.4»+4-4", "0 is not one of the cards"),
            ("4.4/«.44»", "joined_cards"),
            ("4/«2|5»+4-4", "number_not_dealt"),
        ],
    );
    let puzzle = Puzzle::new("4 4 4 4".parse().unwrap(), 10);
    let verdict = check(
        &puzzle,
        "decimals,joining,signs".parse().unwrap(),
        "-4.4/-.44",
    );
    assert!(verdict.is_correct());
    assert_eq!(verdict.expression().unwrap().to_string(), "(-4.4) / (-.44)");
}

#[test]
fn a_fixed_order_is_the_order_on_the_page() {
    assert_verdicts(
        "1 1 9 9",
        10,
        "in-order joining",
        &[
            ("(1+1/9)*9", "correct"),
            ("«9»*(1+1/9)", "out_of_order"),
            ("«19»-9*1", "out_of_order"),
            ("1+9", "card_unused"),
        ],
    );
    assert_verdicts(
        "4 1 6 4",
        24,
        "in-order any-subset",
        &[
            ("4*6", "correct"),
            ("6*4", "correct"),
            ("6*4*«1»", "out_of_order"),
        ],
    );
}

#[test]
fn the_other_rules_still_apply() {
    assert_verdicts(
        "2 2 8",
        2,
        "powers signs roots no-fractions",
        &[
            (
                "2«^»-2*8",
                "every step must make a whole number, but 2^(-2) = 1/4",
            ),
            ("«√»2*√8/2", "fraction_step"),
            ("2«/»8*2", "fraction_step"),
        ],
    );
    assert_verdicts(
        "2 2 8",
        4,
        "signs no-negatives",
        &[
            ("«-2»*-2+8", "negative_step"),
            ("«+»8-2-2", "forbidden_sign"),
        ],
    );
    assert_verdicts(
        "2 2 8",
        4,
        "powers ops=+*",
        &[("8«-»2^2", "forbidden_operator")],
    );
    assert_verdicts("2 2 8", 4, "powers", &[("8«/»(2-2)", "division_by_zero")]);
}

#[test]
fn odd_cards_are_cards() {
    assert_verdicts(
        "-2 4 3/4",
        12,
        "powers no-fractions ops=+*",
        &[("(-2)^4*3/4", "correct"), ("3/4*(-2)^4", "correct")],
    );
    assert_verdicts(
        "-2 4 3/4",
        12,
        "powers",
        &[
            ("«-»2^4*3/4", "forbidden_sign"),
            ("«2»^4*3/4", "number_not_dealt"),
        ],
    );
}
