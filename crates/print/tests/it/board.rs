//! The sheet for 1 to 100.

use make24_game::{Board, Rules, Solver};
use make24_print::{BoardPages, Language};

use crate::packs::{between, pages};

fn made(board: &Board) -> BoardPages {
    BoardPages::new(&Solver::new(), board.clone()).unwrap()
}

/// The formula and the mark of each square on a page.
fn squares(page: &str) -> Vec<(&str, &str)> {
    let formulas = between(page, "</b><span>", "</span>").into_iter();
    formulas.zip(between(page, "<i>", "<")).collect()
}

#[test]
fn each_formula_of_the_key_fills_its_square_at_the_par_on_the_sheet() {
    let board = Board::new("4444").unwrap();
    let pages = pages(&made(&board));
    let (sheet, key) = (
        [squares(&pages[0]), squares(&pages[1])].concat(),
        squares(&pages[2]),
    );
    assert_eq!((pages.len(), sheet.len(), key.len()), (3, 100, 100));
    for ((number, blank), (formula, par)) in Board::SQUARES.zip(sheet).zip(key) {
        assert_eq!(blank, ("", par));
        if par != "?" {
            let typed = formula.replace("<sup>", "^(").replace("</sup>", ")");
            let answer = board.judge(&typed).expect(formula);
            assert_eq!(
                (answer.square(), answer.extras().to_string()),
                (number, par.into())
            );
        }
    }
}

#[test]
fn a_square_is_called_impossible_only_where_that_is_proved() {
    let board = Board::new("11").unwrap();
    let bounded = pages(&made(&board)).remove(0);
    assert_eq!(squares(&bounded)[46].1, "?");
    assert!(bounded.contains("there may be one") && !bounded.contains("cannot be made"));

    let plain = pages(&made(&board.with_rules(Rules::default()))).remove(2);
    assert_eq!(squares(&plain)[1..3], [("1 + 1", ""), ("", "×")]);
    assert!(plain.contains("cannot be made") && !plain.contains("the par"));
}

#[test]
fn a_title_stays_text_in_any_language() {
    let pages = made(&Board::new("12").unwrap()).with_title("<script>");
    let html = pages
        .with_language(Language::TraditionalChinese)
        .to_string();
    assert!(html.contains("解答：&lt;script&gt;") && !html.contains("<script"));
}
