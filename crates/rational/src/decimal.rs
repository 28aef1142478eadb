//! Writing decimals: exactly, with a period, or rounded and marked so.

use std::fmt::{self, Alignment};

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Pow, Zero};

use crate::notation::signed;
use crate::{Notation, Rational};

/// The exact decimal expansion of a [`Rational`], in its shortest form. It displays as `1.13#1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeating {
    is_negative: bool,
    whole: String,
    fixed: String,
    period: String,
}

/// A [`Rational`] to a number of decimal places. It displays as `0.50`, or as `≈0.67` if
/// anything was lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounded {
    digits: String,
    is_exact: bool,
}

impl Rational {
    /// The longest period that [`repeating`](Self::repeating) writes out.
    pub const DEFAULT_MAX_PERIOD: usize = 10_000;

    /// The exact decimal, or `None` if its period is longer than [`Self::DEFAULT_MAX_PERIOD`].
    ///
    /// ```
    /// assert_eq!(make24_rational::Rational::new(1, 7)?.repeating().unwrap().period(), "142857");
    /// # Ok::<(), make24_rational::DivisionByZero>(())
    /// ```
    pub fn repeating(&self) -> Option<Repeating> {
        self.repeating_within(Self::DEFAULT_MAX_PERIOD)
    }

    /// The exact decimal, or `None` if its period has more than `max_period` digits. Finding that
    /// out takes up to `max_period` steps.
    pub fn repeating_within(&self, max_period: usize) -> Option<Repeating> {
        let (numer, denom) = (self.numer().into_parts().1, self.denom().into_parts().1);
        let (fixed_len, coprime) = without_tens(&denom);
        let period_len = period_len(&coprime, max_period)?;

        let (whole, rest) = numer.div_rem(&denom);
        let (fixed, rest) = (rest * power_of_ten(fixed_len)).div_rem(&denom);
        let period = rest * power_of_ten(period_len) / denom;
        Some(Repeating {
            is_negative: self.is_negative(),
            whole: whole.to_string(),
            fixed: padded(&fixed, fixed_len),
            period: padded(&period, period_len),
        })
    }

    /// The nearest decimal with exactly `places` digits after the point; halves go away from 0.
    ///
    /// ```
    /// assert_eq!(make24_rational::Rational::new(2, 3)?.rounded(2).to_string(), "≈0.67");
    /// # Ok::<(), make24_rational::DivisionByZero>(())
    /// ```
    pub fn rounded(&self, places: u16) -> Rounded {
        let places = usize::from(places);
        let scaled = self * Self::from(BigInt::from(power_of_ten(places)));
        let units = scaled.round();
        let mut digits = padded(units.numer().magnitude(), places + 1);
        if places > 0 {
            digits.insert(digits.len() - places, '.');
        }
        if units.is_negative() {
            digits.insert(0, '-');
        }
        Rounded {
            digits,
            is_exact: scaled.is_integer(),
        }
    }
}

impl Repeating {
    /// The digits that repeat; empty if the decimal ends.
    pub fn period(&self) -> &str {
        &self.period
    }

    /// Writes the decimal with its period marked in the way of `notation`.
    pub fn display(&self, notation: Notation) -> impl fmt::Display + use<> {
        let Self {
            whole,
            fixed,
            period,
            ..
        } = self;
        let digits = match notation {
            _ if period.is_empty() && fixed.is_empty() => whole.clone(),
            _ if period.is_empty() => format!("{whole}.{fixed}"),
            Notation::Compact => format!("{whole}.{fixed}{period}#{}", period.len()),
            Notation::School => format!("{whole}.{fixed}({period})"),
            Notation::Latex => format!(r"{whole}.{fixed}\overline{{{period}}}"),
        };
        signed(self.is_negative, digits)
    }
}

impl fmt::Display for Repeating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Notation::Compact).fmt(f)
    }
}

impl Rounded {
    /// Whether the decimal is the value itself.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The sign and digits without the mark, for a caller that marks rounding in its own way.
    pub fn digits(&self) -> &str {
        &self.digits
    }
}

/// Width, fill and `+` work as for integers. A precision is ignored: the places are already chosen.
impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_exact { "" } else { "≈" };
        let (sign, digits) = match self.digits.strip_prefix('-') {
            Some(digits) => ("-", digits),
            None => (if f.sign_plus() { "+" } else { "" }, &*self.digits),
        };
        // The formatter's own padding would cut the text to a precision, or put the sign first.
        let len = mark.chars().count() + sign.len() + digits.len();
        let gap = f.width().unwrap_or(0).saturating_sub(len);
        let (before, zeros, after) = match f.align() {
            _ if f.sign_aware_zero_pad() => (0, gap, 0),
            Some(Alignment::Left) => (0, 0, gap),
            Some(Alignment::Center) => (gap / 2, 0, gap.div_ceil(2)),
            Some(Alignment::Right) | None => (gap, 0, 0),
        };
        let [before, after] = [before, after].map(|count| f.fill().to_string().repeat(count));
        write!(
            f,
            "{before}{mark}{sign}{}{digits}{after}",
            "0".repeat(zeros)
        )
    }
}

/// Splits off the factors 2 and 5. The larger of their counts is the number of digits before the period.
fn without_tens(denom: &BigUint) -> (usize, BigUint) {
    let twos = denom.trailing_zeros().unwrap_or(0) as usize;
    let mut rest = denom >> twos;
    let mut fives = 0;
    // A word's worth at a time first, since each division is a pass over the whole number.
    for count in [27, 1] {
        let divisor = BigUint::from(5_u64.pow(count));
        while let (quotient, remainder) = rest.div_rem(&divisor)
            && remainder.is_zero()
        {
            rest = quotient;
            fives += count as usize;
        }
    }
    (twos.max(fives), rest)
}

/// The least k ≤ `max` for which `denom` divides 10^k − 1; 0 if there is nothing to repeat.
fn period_len(denom: &BigUint, max: usize) -> Option<usize> {
    if denom.is_one() {
        return Some(0);
    }
    let mut power = BigUint::one();
    (1..=max).find(|_| {
        power *= 10_u32;
        power %= denom;
        power.is_one()
    })
}

fn power_of_ten(exponent: usize) -> BigUint {
    Pow::pow(BigUint::from(10_u32), exponent)
}

/// With zeros in front, to make at least `len` digits. A format width would stop at 65,535.
fn padded(number: &BigUint, len: usize) -> String {
    let digits = if number.is_zero() {
        String::new()
    } else {
        number.to_string()
    };
    "0".repeat(len.saturating_sub(digits.len())) + &digits
}
