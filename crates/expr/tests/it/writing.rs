//! Printing, regrouping, steps and templates.

use fastrand::Rng;
use make24_expr::{Expr, Op, Parser, Rational, Style, Template, Term};

use crate::common;

fn read(text: &str) -> Expr {
    text.parse()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn random_expressions(seed: u64) -> impl Iterator<Item = Expr> {
    let mut rng = Rng::with_seed(seed);
    (0..2000).map(move |index| {
        common::expression(&mut rng, if index % 2 == 0 { &Op::ALL } else { &Op::BASIC })
    })
}

/// `text` without each pair of brackets in turn, other than those of a negative number.
fn with_a_pair_dropped(text: &str) -> Vec<String> {
    let mut open = Vec::new();
    let mut shorter = Vec::new();
    for (at, bracket) in text.match_indices(['(', ')']) {
        if bracket == "(" {
            open.push(at);
        } else if let Some(start) = open.pop().filter(|&start| text[start..at].contains(' ')) {
            shorter.push([&text[..start], &text[start + 1..at], &text[at + 1..]].concat());
        }
    }
    shorter
}

#[test]
fn each_style_has_its_symbols() {
    let expr = read("-(1+2) * -3|4 ~ 100/(5-6)");
    for (style, text) in [
        (Style::Ascii, "-(1 + 2) * (-3|4) ~ 100 / (5 - 6)"),
        (Style::School, "100 ÷ (5 − 6) − −(1 + 2) × (−3/4)"),
        (
            Style::Latex,
            r"\frac{100}{5 - 6} - -\left(1 + 2\right) \times \left(-\frac{3}{4}\right)",
        ),
        (Style::Rpn, "1 2 + neg -3|4 * 100 5 6 - / ~"),
    ] {
        assert_eq!(expr.display(style).to_string(), text);
    }
}

#[test]
fn printing_reads_back_and_needs_every_bracket() {
    for expr in random_expressions(1) {
        let text = expr.to_string();
        assert_eq!(read(&text), expr);
        for shorter in with_a_pair_dropped(&text) {
            assert_ne!(read(&shorter), expr, "{text}");
        }
    }
}

#[test]
fn the_other_styles_read_back() {
    for expr in random_expressions(2) {
        let rpn = expr.display(Style::Rpn).to_string();
        assert_eq!(Parser::new().rpn(&rpn).unwrap().expression(), &expr);
        for style in [Style::School, Style::Latex] {
            assert_eq!(
                read(&expr.display(style).to_string()).eval(),
                expr.eval(),
                "{expr}"
            );
        }
    }
}

#[test]
fn regrouping_drops_only_what_the_value_does_not_need() {
    for (text, regrouped) in [
        ("5+(6-8)", "5 + 6 - 8"),
        ("3-(4+5)", "3 - (4 + 5)"),
        ("8/(4/2)", "8 / (4 / 2)"),
        ("2*(3/(4*(5*6)))", "2 * 3 / (4 * 5 * 6)"),
        ("1+((2-3)+(4+(5-6)))", "1 + 2 - 3 + 4 + 5 - 6"),
        ("1+(2*(3*4)+5)", "1 + 2 * 3 * 4 + 5"),
        ("1+(2~3)", "1 + (2 ~ 3)"),
        ("1~(2-3)", "1 ~ 2 - 3"),
    ] {
        assert_eq!(read(text).regroup().to_string(), regrouped);
    }
}

#[test]
fn regrouping_keeps_the_value_and_all_but_the_brackets() {
    let bare = |expr: &Expr| expr.to_string().replace(['(', ')'], "");
    for expr in random_expressions(3) {
        let regrouped = expr.regroup();
        assert_eq!(regrouped.eval(), expr.eval(), "{expr}");
        assert_eq!(bare(&regrouped), bare(&expr));
        assert_eq!(regrouped.regroup(), regrouped);
    }
}

#[test]
fn unreversing_keeps_the_value() {
    assert_eq!(read(r"1+2~3\4").unreverse().to_string(), "4 / 3 - (1 + 2)");
    for expr in random_expressions(4) {
        let plain = expr.unreverse();
        assert_eq!(plain.eval(), expr.eval());
        assert!(!plain.to_string().contains(['~', '\\']));
    }
}

#[test]
fn steps_come_from_the_tree() {
    for (text, lines) in [
        (
            "8*(5+(6-8))",
            &["6 - 8 = -2", "5 + (-2) = 3", "8 * 3 = 24"][..],
        ),
        (
            "8/(3-8/3)",
            &["8 / 3 = 8/3", "3 - 8/3 = 1/3", "8 / (1/3) = 24"],
        ),
        ("(1+1)*(11+1)", &["1 + 1 = 2", "11 + 1 = 12", "2 * 12 = 24"]),
        ("-(1+2)*3", &["1 + 2 = 3", "0 - 3 = -3", "(-3) * 3 = -9"]),
        ("--3", &[]),
    ] {
        let steps: Vec<String> = read(text)
            .steps()
            .unwrap()
            .iter()
            .map(ToString::to_string)
            .collect();
        assert_eq!(steps, lines);
    }
}

#[test]
fn every_printed_step_is_a_true_equation() {
    for step in random_expressions(5)
        .take(500)
        .flat_map(|expr| expr.steps().unwrap_or_default())
    {
        for style in [Style::Ascii, Style::School, Style::Latex] {
            let statement = Parser::new()
                .statement(&step.display(style).to_string())
                .unwrap();
            for side in statement.sides() {
                assert_eq!(side.eval().as_ref(), Ok(step.result()), "{step}");
            }
        }
    }
}

#[test]
fn postfix_must_make_one_value() {
    let one = || Term::Number(Rational::ONE);
    let add = || Term::Op(Op::Add);
    for terms in [
        vec![],
        vec![Term::Neg],
        vec![one(), one()],
        vec![one(), add(), one()],
    ] {
        assert!(Expr::from_postfix(terms).is_err());
    }
    assert_eq!(
        Expr::from_postfix(vec![one(), one(), add()]),
        Ok(read("1+1"))
    );
}

#[test]
fn a_template_binds_to_any_hand_that_is_large_enough() {
    let sum = Template::binary(Template::slot(2), Op::Add, Template::slot(0));
    let template = Template::binary(sum, Op::Mul, Template::slot(1));
    assert_eq!(template.to_string(), "(c + a) * b");
    assert_eq!(
        template.bind(&[1, -2, 3].map(Rational::from)),
        Ok(read("(3+1)*-2"))
    );
    let error = template.bind(&[1, 2].map(Rational::from)).unwrap_err();
    assert_eq!(error.to_string(), "there is no number for slot 2");
}
