//! Any text is refused at a place inside it, or is a number that every notation reads back.

#![no_main]

use make24_expr::Expr;
use make24_rational::{Notation, Rational};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Rational>() {
        Ok(value) => reads_back(text, &value),
        Err(error) => assert!(text.get(error.span()).is_some(), "{error}"),
    }
});

fn reads_back(text: &str, value: &Rational) {
    // The two parsers must not give one text two values.
    if let Ok(expr) = text.parse::<Expr>() {
        assert_eq!(expr.eval().as_ref(), Ok(value));
    }
    for notation in [Notation::Compact, Notation::School, Notation::Latex] {
        let decimal = value
            .repeating_within(60)
            .map(|decimal| decimal.display(notation).to_string());
        let fractions = [
            value.fraction(notation).to_string(),
            value.mixed(notation).to_string(),
        ];
        for form in fractions.into_iter().chain(decimal) {
            assert_eq!(form.parse::<Expr>().unwrap().eval().as_ref(), Ok(value));
            if notation != Notation::Latex {
                assert_eq!(form.parse().as_ref(), Ok(value));
            }
        }
    }
}
