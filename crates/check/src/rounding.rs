//! Targets that came out of floating-point arithmetic.

use make24_rational::Rational;

/// The simple fraction that a decimal seems to have been rounded from, with the decimal's digits.
///
/// Files that were made with floats hold such targets. They are still read exactly; this only
/// serves to say why nothing makes them.
///
/// ```
/// # use make24_check::rounded_from;
/// let (fraction, digits) = rounded_from(&"6.666666666666667".parse()?).unwrap();
/// assert_eq!((fraction.to_string(), &*digits), ("20/3".into(), "6.666666666666667"));
/// assert_eq!(rounded_from(&"6.25".parse()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(hidden)]
pub fn rounded_from(decimal: &Rational) -> Option<(Rational, String)> {
    const FLOAT_NOISE: f64 = 1e-15;
    // This rules out nearly every target: it has too few places, or is no decimal at all.
    if decimal
        .to_i64_pair()
        .is_some_and(|(_, denom)| denom < 100 || denom % 2 * (denom % 5) != 0)
    {
        return None;
    }
    let is_exact = |places: &u16| decimal.rounded(*places).is_exact();
    let places = (1..=20).find(is_exact).filter(|&places| places > 1)?;
    let (value, unit) = (decimal.to_f64(), 0.1_f64.powi(places.into()));
    let tolerance = (unit * 0.99).max(value.abs() * FLOAT_NOISE);
    // With denominators much larger than this, any decimal is near some fraction.
    let largest = unit.cbrt().recip().min(1e4) as i64;
    let fraction = (1..=largest).find_map(|denom| {
        let numer = (value * denom as f64).round();
        let is_near = (numer / denom as f64 - value).abs() < tolerance && numer.abs() < 1e12;
        is_near.then(|| Rational::new(numer as i64, denom).ok())?
    })?;
    (fraction != *decimal).then(|| (fraction, decimal.rounded(places).digits().to_owned()))
}
