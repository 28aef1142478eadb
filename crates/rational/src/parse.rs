//! Reading a number.
//!
//! ```text
//! number   = [sign] (glyph | decimal | digits [over | "&" digits "|" digits | (space | "又") school])
//! over     = "|" digits | "/" [sign] digits
//! school   = glyph | digits "/" digits          a proper fraction; a glyph needs no space
//! decimal  = [digits] "." [digits] [period]     with a digit somewhere
//! period   = "#" digits | "(" digits ")"
//! glyph    = "½" | "¾" | ... | superscripts "/" subscripts
//! ```

mod error;
mod symbols;

use std::ops::Range;
use std::str::FromStr;

use num_bigint::BigInt;

use crate::Rational;
use ParseRationalErrorKind as Kind;
pub use error::{ParseRationalError, ParseRationalErrorKind};

impl Rational {
    /// The longest text, in bytes, that is read as a number.
    pub const MAX_TEXT_LEN: usize = 64 * 1024;
}

/// Reads all but LaTeX: `-17/15`, `2|15`, `-1&2|15`, `-1 2/15`, `1½`, `1又1/2`, `0.25`, `1.13#1`, `1.1(3)`.
///
/// Full-width characters, `负`, and Unicode's minus signs and slashes count as their ASCII forms, and
/// white space around the number is ignored.
impl FromStr for Rational {
    type Err = ParseRationalError;

    #[inline]
    fn from_str(text: &str) -> Parsed<Self> {
        if text.len() > Self::MAX_TEXT_LEN {
            let cut = text.floor_char_boundary(Self::MAX_TEXT_LEN);
            return fail(Kind::TooLong, cut..text.len());
        }
        match text.parse() {
            Ok(whole) => Ok(Self::whole(whole)),
            Err(_) => Reader::new(text).number(),
        }
    }
}

type Parsed<T> = Result<T, ParseRationalError>;

fn fail<T>(kind: Kind, span: Range<usize>) -> Parsed<T> {
    Err(ParseRationalError { kind, span })
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        let mut reader = Self {
            text: text.trim_end(),
            at: 0,
        };
        reader.space();
        reader
    }

    fn number(mut self) -> Parsed<Rational> {
        if self.peek().is_none() {
            return fail(Kind::Empty, 0..0);
        }
        let sign = self.sign();
        let magnitude = self.magnitude()?;
        match self.peek() {
            None => Ok(sign * magnitude),
            Some(_) => self.unexpected(),
        }
    }

    fn sign(&mut self) -> Rational {
        Rational::whole(
            if !self.eat('+') && ['-', '负', '負'].into_iter().any(|it| self.eat(it)) {
                -1
            } else {
                1
            },
        )
    }

    fn magnitude(&mut self) -> Parsed<Rational> {
        let start = self.at;
        if let Some(fraction) = self.glyph()? {
            return Ok(fraction);
        }
        let digits = self.run(symbols::digit);
        if self.eat('.') {
            return self.decimal(&digits);
        }
        if digits.is_empty() {
            return self.unexpected();
        }
        let whole = integer(&digits);
        if self.eat('|') {
            self.over(&whole, symbols::digit)
        } else if self.eat('/') {
            let sign = self.sign();
            self.over(&(sign * whole), symbols::digit)
        } else if self.eat('&') {
            let numer = self.digits(symbols::digit)?;
            if !self.eat('|') {
                return fail(Kind::IncompleteMixed, start..self.text.len());
            }
            Ok(whole + self.over(&numer, symbols::digit)?)
        } else if self.peek() == Some('#') {
            fail(Kind::PeriodLength, self.at..self.text.len())
        } else {
            Ok(whole + self.school()?)
        }
    }

    /// Divides `numer` by the digits after the bar or slash that has just been read.
    fn over(&mut self, numer: &Rational, digit: symbols::Digit) -> Parsed<Rational> {
        let start = self.text.floor_char_boundary(self.at - 1);
        let bar = start..self.at;
        let denom = self.digits(digit)?;
        numer
            .checked_div(&denom)
            .or_else(|_| fail(Kind::ZeroDenominator, bar))
    }

    /// The fraction of a school mixed number, or 0 if none follows.
    fn school(&mut self) -> Parsed<Rational> {
        let after_whole = self.at;
        self.space();
        if self.eat('又') {
            self.space();
        }
        let start = self.at;
        let fraction = if let Some(fraction) = self.glyph()? {
            fraction
        } else if let Ok(numer) = self.digits(symbols::digit)
            && self.eat('/')
        {
            self.over(&numer, symbols::digit)?
        } else {
            self.at = after_whole;
            return Ok(Rational::ZERO);
        };
        if fraction >= Rational::ONE {
            return fail(Kind::ImproperFraction, start..self.at);
        }
        Ok(fraction)
    }

    fn glyph(&mut self) -> Parsed<Option<Rational>> {
        if let Some((numer, denom)) = self.peek().and_then(symbols::fraction) {
            self.advance();
            return Ok(Some(Rational::small(numer, denom)));
        }
        let start = self.at;
        let numer = self.run(symbols::superscript);
        if !numer.is_empty() && self.eat('/') {
            return self.over(&integer(&numer), symbols::subscript).map(Some);
        }
        self.at = start;
        Ok(None)
    }

    /// What follows the decimal point.
    fn decimal(&mut self, whole: &[u8]) -> Parsed<Rational> {
        let mut places = self.run(symbols::digit);
        let mark = self.at;
        let period = if self.eat('#') {
            let count = usize::try_from(&integer(&self.run(symbols::digit)));
            match count {
                Ok(count) if (1..=places.len()).contains(&count) => {
                    places.split_off(places.len() - count)
                }
                _ => return fail(Kind::PeriodLength, mark..self.at),
            }
        } else if self.eat('(') {
            let period = self.run(symbols::digit);
            if period.is_empty() || !self.eat(')') {
                return fail(Kind::IncompletePeriod, mark..self.text.len());
            }
            period
        } else if self.text[mark..].starts_with('…') || self.text[mark..].starts_with("..") {
            return fail(Kind::Ellipsis, mark..self.text.len());
        } else if whole.is_empty() && places.is_empty() {
            return self.unexpected();
        } else {
            Vec::new()
        };
        // 0.(p) = p / 99…9, with as many nines as p has digits.
        let nines = power_of_ten(period.len()) - Rational::ONE;
        let tail = integer(&period).checked_div(&nines).unwrap_or_default();
        Ok(integer(whole) + (integer(&places) + tail) / power_of_ten(places.len()))
    }

    fn digits(&mut self, digit: symbols::Digit) -> Parsed<Rational> {
        let digits = self.run(digit);
        if digits.is_empty() {
            self.unexpected()
        } else {
            Ok(integer(&digits))
        }
    }

    /// The values of the digits that come next, if any.
    fn run(&mut self, digit: symbols::Digit) -> Vec<u8> {
        let mut digits = Vec::new();
        while let Some(value) = self.peek().and_then(digit) {
            digits.push(value);
            self.advance();
        }
        digits
    }

    fn space(&mut self) {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek().map(symbols::plain) == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn advance(&mut self) {
        self.at += self.peek().map_or(0, char::len_utf8);
    }

    fn unexpected<T>(&self) -> Parsed<T> {
        match self.peek() {
            Some(found) => fail(Kind::Unexpected(found), self.at..self.at + found.len_utf8()),
            None => fail(Kind::MissingDigits, self.at..self.at),
        }
    }
}

/// The number with these decimal digits; 0 for none.
fn integer(digits: &[u8]) -> Rational {
    if digits.len() <= i64::MAX.ilog10() as usize {
        return Rational::whole(
            digits
                .iter()
                .fold(0, |sum, &digit| sum * 10 + i64::from(digit)),
        );
    }
    BigInt::from_radix_be(num_bigint::Sign::Plus, digits, 10)
        .expect("decimal digits")
        .into()
}

fn power_of_ten(digits: usize) -> Rational {
    let exponent = u32::try_from(digits).expect("the text is limited");
    10_i64
        .checked_pow(exponent)
        .map_or_else(|| BigInt::from(10).pow(exponent).into(), Rational::whole)
}
