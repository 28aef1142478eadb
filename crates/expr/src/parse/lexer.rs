//! From symbols to tokens: numbers get their values, and LaTeX's spaces are told from operators.

mod latex;

use logos::Logos;
use make24_rational::{ParseRationalErrorKind as NumberKind, Rational};

use super::symbol::{Bracket, Symbol};
use super::{Grammar, Parsed, fail};
use crate::extended::Higher;
use crate::{ExprErrorKind as Kind, Op, Operation, Relation, Span};
use latex::{inside_delimiters, latex_part, looks_like_latex};

/// The marks of a factorial.
pub(super) const MARKS: [char; 2] = ['!', '！'];

pub(super) enum Token {
    Number(Rational, Look),
    /// `1⁄2`: a division that binds as tightly as a number, with the place of its slash.
    Fraction(Box<(Rational, Span, Rational)>),
    Word,
    Op(Op),
    Open(Bracket),
    Close(Bracket),
    Frac,
    Relation(Relation),
    End,
    Power(Exponent),
    Root(Radical),
    /// One of the two kinds.
    Factorial(Higher),
}

/// How the exponent of a power is written.
#[derive(Clone, Copy)]
pub(super) enum Exponent {
    /// `2^3`
    Follows,
    /// `2^{3}`
    Braced,
    /// `2³`, where the token is the exponent too.
    Superscript,
}

/// How a root is written.
#[derive(Clone, Copy)]
pub(super) enum Radical {
    /// `√4` or `sqrt 4`
    Sign,
    /// `sqrt(4)` or `\sqrt{4}`
    Call,
    /// `∛8`, with its index.
    Of(u8),
    /// `\sqrt[3]{8}`
    Indexed,
}

/// How a number was written, where that could be taken for a product.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Repeating,
    Mixed,
}

pub(super) struct Lexer<'t> {
    symbols: logos::Lexer<'t, Symbol>,
    /// Worked out only when a `~` or `\ ` makes it matter.
    is_latex: Option<bool>,
    after_operand: bool,
    grammar: Grammar,
}

impl<'t> Lexer<'t> {
    pub(super) fn new(text: &'t str, grammar: Grammar) -> Self {
        let (inner, is_latex) = match inside_delimiters(text) {
            Some(inner) => (inner, Some(true)),
            None => (0..text.len(), None),
        };
        let mut symbols = Symbol::lexer(&text[..inner.end]);
        symbols.bump(inner.start);
        Self {
            symbols,
            is_latex,
            after_operand: false,
            grammar,
        }
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Parsed<(Token, Span)> {
        loop {
            let symbol = self.symbols.next();
            let span = self.symbols.span();
            let token = match symbol {
                None => Token::End,
                Some(Ok(Symbol::Op(op))) => Token::Op(op),
                Some(Ok(Symbol::OpOrSpace(op))) if self.is_space(op) => continue,
                Some(Ok(Symbol::OpOrSpace(op))) => {
                    self.after_operand = false;
                    return Ok((Token::Op(op), span.start..span.start + 1));
                }
                Some(Ok(Symbol::Integer)) => {
                    let digits = self.symbols.slice().bytes();
                    let value = digits.fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
                    Token::Number(value.into(), Look::Plain)
                }
                Some(Ok(Symbol::Open(bracket))) => Token::Open(bracket),
                Some(Ok(Symbol::Close(bracket))) => Token::Close(bracket),
                Some(Ok(Symbol::Relation(Relation::NotEqual))) => return Ok(self.not_equal(span)),
                Some(Ok(Symbol::Relation(relation))) => Token::Relation(relation),
                Some(Ok(Symbol::Word)) => Token::Word,
                Some(Ok(Symbol::Frac)) => Token::Frac,
                Some(Ok(Symbol::Unsupported(Operation::Factorial))) if self.begins_double() => {
                    return self.double_factorial();
                }
                Some(other) => self.rare(other, span.clone())?,
            };
            self.after_operand = matches!(
                token,
                Token::Number(..)
                    | Token::Fraction(_)
                    | Token::Word
                    | Token::Close(_)
                    | Token::Factorial(_)
                    | Token::Power(Exponent::Superscript)
            );
            return Ok((token, span));
        }
    }

    /// Takes one digit if one comes next, as a part of `\frac12` does.
    pub(super) fn digit(&mut self) -> Option<(Rational, Span)> {
        let rest = self.symbols.remainder();
        let trimmed = rest.trim_start();
        let value = trimmed.chars().next()?.to_digit(10)?;
        self.symbols.bump(rest.len() - trimmed.len() + 1);
        self.after_operand = true;
        let end = self.symbols.span().end;
        Some((value.into(), end - 1..end))
    }

    /// The tokens that most texts never hold, kept out of the way of those that they do.
    #[inline(never)]
    fn rare(&self, symbol: Result<Symbol, ()>, span: Span) -> Parsed<Token> {
        let text = self.symbols.source();
        match symbol {
            Ok(Symbol::Number) => Ok(Token::Number(self.number(&span)?, Look::Plain)),
            Ok(Symbol::Repeating) => Ok(Token::Number(self.number(&span)?, Look::Repeating)),
            Ok(Symbol::Mixed) => Ok(Token::Number(self.number(&span)?, Look::Mixed)),
            Ok(Symbol::Fraction) => {
                let start = span.start + self.symbols.slice().find('⁄').unwrap_or_default();
                let slash = start..start + '⁄'.len_utf8();
                let numer = self.number(&(span.start..slash.start))?;
                let denom = self.number(&(slash.end..span.end))?;
                Ok(Token::Fraction(Box::new((numer, slash, denom))))
            }
            Ok(Symbol::LatexMixed) => Ok(Token::Number(self.latex_number(span)?, Look::Mixed)),
            Ok(Symbol::LatexRepeating) => Ok(Token::Number(self.latex_number(span)?, Look::Plain)),
            Ok(Symbol::Negative) if self.after_operand => {
                fail(Kind::MissingOperator, span.start..span.start)
            }
            Ok(Symbol::Negative) => Ok(Token::Op(Op::Sub)),
            Ok(Symbol::GoesInto) => fail(Kind::AmbiguousDivisor, span),
            Ok(Symbol::Dots) => fail(Kind::Number(NumberKind::Ellipsis), span),
            Ok(Symbol::Unsupported(operation)) => self.higher(operation, span),
            Ok(Symbol::UnknownCommand) => unknown_word(text, span),
            _ => {
                let found = text[span.start..].chars().next().unwrap_or_default();
                let end = span.start + found.len_utf8();
                fail(Kind::UnexpectedCharacter(found), span.start..end)
            }
        }
    }

    /// The token of an operation beyond the four, if the grammar has it.
    fn higher(&self, operation: Operation, span: Span) -> Parsed<Token> {
        let next = self.symbols.remainder().trim_start();
        Ok(match (operation, self.symbols.slice()) {
            _ if !self.grammar.has(operation) => return fail(Kind::Unsupported(operation), span),
            (Operation::Power, slice) => Token::Power(match superscript(slice) {
                Some(_) => Exponent::Superscript,
                None if next.starts_with('{') => Exponent::Braced,
                None => Exponent::Follows,
            }),
            (Operation::Root, "√") => Token::Root(Radical::Sign),
            (Operation::Root, "∛") => Token::Root(Radical::Of(3)),
            (Operation::Root, "∜") => Token::Root(Radical::Of(4)),
            (Operation::Root, r"\sqrt") if next.starts_with('[') => Token::Root(Radical::Indexed),
            (Operation::Root, _) => Token::Root(match self.symbols.clone().next() {
                Some(Ok(Symbol::Open(_))) => Radical::Call,
                _ => Radical::Sign,
            }),
            (Operation::Factorial, _) => Token::Factorial(Higher::Factorial),
            (Operation::DoubleFactorial, _) => Token::Factorial(Higher::DoubleFactorial),
            _ => return fail(Kind::Unsupported(operation), span),
        })
    }

    /// Whether the `!` just read is the first half of a double factorial.
    fn begins_double(&self) -> bool {
        let has_second = self.symbols.remainder().starts_with(MARKS);
        has_second && self.grammar.double_factorials && self.grammar.is_answer
    }

    #[inline(never)]
    fn double_factorial(&mut self) -> Parsed<(Token, Span)> {
        let rest = self.symbols.remainder();
        let marks = &rest[..rest.len() - rest.trim_start_matches(MARKS).len()];
        self.symbols.bump(marks.len());
        self.after_operand = true;
        match marks.chars().count() {
            1 => Ok((
                Token::Factorial(Higher::DoubleFactorial),
                self.symbols.span(),
            )),
            _ => fail(Kind::AmbiguousFactorial, self.symbols.span()),
        }
    }

    /// The `!` of `!=` is a factorial in `4!==24`, and in an answer, which has no use for `≠`.
    #[inline(never)]
    fn not_equal(&mut self, span: Span) -> (Token, Span) {
        self.after_operand = self.symbols.slice() == "!="
            && self.grammar.factorials
            && (self.grammar.is_answer || self.symbols.remainder().starts_with('='));
        if !self.after_operand {
            return (Token::Relation(Relation::NotEqual), span);
        }
        self.symbols = Symbol::lexer(self.symbols.source());
        self.symbols.bump(span.start + 1);
        (
            Token::Factorial(Higher::Factorial),
            span.start..span.start + 1,
        )
    }

    fn number(&self, span: &Span) -> Parsed<Rational> {
        number(self.symbols.source(), span.clone())
    }

    /// Reads `2\frac{1}{2}` as `2 1/2`, and `0.1\overline{6}` as `0.1(6)`.
    fn latex_number(&self, span: Span) -> Parsed<Rational> {
        let text = self.symbols.slice();
        let command = text.rfind('\\').unwrap_or_default();
        let whole = text[..command].trim_end_matches(|c: char| !c.is_ascii_digit() && c != '.');
        let (first, rest) = latex_part(&text[command..]);
        let school = match latex_part(rest) {
            ("", _) => format!("{whole}({first})"),
            (second, _) => format!("{whole} {first}/{second}"),
        };
        school
            .parse::<Rational>()
            .or_else(|error| fail(Kind::Number(*error.kind()), span.start + command..span.end))
    }

    /// Whether the `~` or `\ ` just read is a space. In LaTeX it is, unless it stands between two
    /// operands; and even there `\ ` is one when it hangs on to the left operand, as in `4\ (1+5)`.
    #[inline(never)]
    fn is_space(&mut self, op: Op) -> bool {
        let text = self.symbols.source();
        if !*self.is_latex.get_or_insert_with(|| looks_like_latex(text)) {
            return false;
        }
        let before_operand = !matches!(
            self.symbols.clone().next(),
            None | Some(Ok(Symbol::Op(_)
                | Symbol::OpOrSpace(_)
                | Symbol::Close(_)
                | Symbol::Relation(_)))
        );
        let hangs_on = op == Op::RevDiv && !text[..self.symbols.span().start].ends_with(' ');
        !self.after_operand || !before_operand || hangs_on
    }
}

/// The number at `span`, with any error placed in the whole text.
pub(super) fn number(text: &str, span: Span) -> Parsed<Rational> {
    text[span.clone()].parse::<Rational>().or_else(|error| {
        let (start, end) = (
            span.start + error.span().start,
            span.start + error.span().end,
        );
        fail(Kind::Number(*error.kind()), start..end)
    })
}

/// The value of `⁻¹²`.
pub(super) fn superscript(text: &str) -> Option<Rational> {
    let lowered = text.chars().map(|raised| {
        let mut pairs = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip("-0123456789".chars());
        pairs.find_map(|(from, to)| (from == raised).then_some(to))
    });
    lowered.collect::<Option<String>>()?.parse().ok()
}

pub(super) fn unknown_word<T>(text: &str, span: Span) -> Parsed<T> {
    const SHOWN: usize = 24;
    let word = &text[span.clone()];
    let mut shown: String = word.chars().take(SHOWN).collect();
    if shown.len() < word.len() {
        shown.push('…');
    }
    fail(Kind::UnknownWord(shown), span)
}
