//! Any text is refused at a place inside it, or is an expression that every style reads back.

#![no_main]

use make24_expr::{Expr, ExprError, Parser, Rational, Reading, Style};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let names = |name: &str| (name == "ans").then(|| Rational::from(-7));
    let parser = Parser::new().with_names(&names);
    match parser.statement(text) {
        Ok(statement) => statement
            .sides()
            .iter()
            .for_each(|side| reads_back(text, side)),
        Err(error) => is_placed(text, &error),
    }
    for result in [parser.expression(text), parser.rpn(text)] {
        match result {
            Ok(reading) => assert!(text.get(reading.span()).is_some()),
            Err(error) => is_placed(text, &error),
        }
    }
});

fn is_placed(text: &str, error: &ExprError) {
    assert!(text.get(error.span()).is_some(), "{error}");
    assert!(
        error
            .suggestions()
            .iter()
            .all(|suggestion| suggestion != text.trim()),
        "{error}"
    );
}

fn reads_back(text: &str, reading: &Reading) {
    let expr = reading.expression();
    assert_eq!(reading.term_spans().len(), expr.terms().len());
    assert!(
        reading
            .term_spans()
            .iter()
            .all(|span| text.get(span.clone()).is_some())
    );
    assert!(Expr::from_postfix(expr.terms().to_vec()).is_ok());

    let value = expr.eval();
    assert_eq!(expr.to_string().parse().as_ref(), Ok(expr));
    assert_eq!(expr.regroup().eval(), value);
    assert_eq!(
        Parser::new()
            .rpn(&expr.display(Style::Rpn).to_string())
            .unwrap()
            .expression(),
        expr
    );
    for style in [Style::School, Style::Latex] {
        assert_eq!(
            expr.display(style)
                .to_string()
                .parse::<Expr>()
                .unwrap()
                .eval(),
            value
        );
    }
}
