//! Any text is refused at a place inside it, with suggestions that can be read, or has a value that
//! every style reads back. The checker judges it either way.

#![no_main]

use make24_check::check;
use make24_extras::{Calculation, Extra, Formula, HouseRules, Puzzle, Style};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let house: HouseRules = Extra::ALL.iter().copied().collect();
    let puzzle = Puzzle::new("1 2 0 12 3/4".parse().unwrap(), 24);
    let house = house.with_in_order(text.len() % 2 == 0);
    let verdict = check(&puzzle.with_house(house), text);
    let span = verdict.mistake().and_then(|mistake| mistake.span());
    assert!(text.get(span.unwrap_or_default()).is_some());

    let root = "√8".parse::<Formula>().unwrap().eval().unwrap();
    let _ = Calculation::from_rpn(text, Some(&root));
    match Calculation::new(text, Some(&root)) {
        Ok(calculation) => reads_back(&calculation),
        Err(error) => {
            assert!(text.get(error.span()).is_some(), "{error}");
            for suggestion in error.suggestions() {
                let again = Calculation::new(suggestion, Some(&root));
                assert!(again.is_ok() || again.is_err_and(|it| it.suggestions().is_empty()));
            }
        }
    }
});

fn reads_back(calculation: &Calculation) {
    let (steps, _) = calculation.steps();
    // Huge numbers only slow the fuzzer down, and are too long to read again.
    if steps
        .iter()
        .any(|step| step.result().to_string().len() > 300)
    {
        return;
    }
    for side in calculation.sides() {
        side.value().rounded(3);
        for style in [Style::Ascii, Style::School, Style::Latex] {
            let formula = side.formula().display(style).to_string();
            for written in [formula, side.value().display(style).to_string()] {
                let value = written.parse::<Formula>().and_then(|it| it.eval());
                assert_eq!(value.as_ref(), Ok(side.value()), "{written}");
            }
        }
    }
}
