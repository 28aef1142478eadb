//! Conversions are exact, or they fail.

use fastrand::Rng;
use make24_rational::{BigInt, Rational};

#[test]
fn integers_convert_both_ways_at_their_extremes() {
    assert_eq!(u64::try_from(&Rational::from(u64::MAX)), Ok(u64::MAX));
    assert_eq!(i128::try_from(&Rational::from(i128::MIN)), Ok(i128::MIN));
    assert_eq!(Rational::from(i64::MIN).to_i64(), Some(i64::MIN));
    assert_eq!(Rational::from(BigInt::from(7)), Rational::from(7_u8));
}

#[test]
fn nothing_is_cut_off_to_fit_an_integer() {
    let half = Rational::new(7, 2).unwrap();
    assert_eq!(half.to_i64(), None);
    assert!(i32::try_from(&half).is_err());
    assert!(BigInt::try_from(&half).is_err());
    assert!(u8::try_from(&Rational::from(256)).is_err());
    assert!(u64::try_from(&Rational::from(-1)).is_err());
}

#[test]
fn every_finite_float_reads_back() {
    let mut rng = Rng::with_seed(4);
    let extremes = [0.0, 0.1, f64::MAX, f64::MIN, f64::MIN_POSITIVE, 5e-324];
    for float in (0..500)
        .map(|_| f64::from_bits(rng.u64(..)))
        .chain(extremes)
    {
        let value = Rational::try_from(float).ok();
        assert_eq!(
            value.map(|value| value.to_f64()),
            float.is_finite().then_some(float)
        );
    }
    assert!(Rational::try_from(f64::NAN).is_err());
    assert!(Rational::try_from(f64::INFINITY).is_err());
}

#[test]
fn floats_round_to_the_nearest_with_ties_to_even() {
    let two = |exponent| Rational::from(2).pow(exponent).unwrap();
    for (value, float) in [
        (two(53) + Rational::from(1), 9_007_199_254_740_992.0),
        (two(53) + Rational::from(3), 9_007_199_254_740_996.0),
        (
            two(53) + Rational::from(1) + two(-80),
            9_007_199_254_740_994.0,
        ),
        (two(-1075), 0.0),
        (two(-1075) + two(-2000), 5e-324),
        (two(1024) - two(970), f64::INFINITY),
        (-two(5000), f64::NEG_INFINITY),
    ] {
        assert_eq!(value.to_f64(), float);
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_text_and_refuses_floats() {
    let values: Vec<Rational> = serde_json::from_str(r#"["-1 2/15", 24, -3, "0.5"]"#).unwrap();
    assert_eq!(
        serde_json::to_string(&values).unwrap(),
        r#"["-17/15","24","-3","1/2"]"#
    );
    for refused in ["0.1", "99999999999999999999999", r#""1/0""#, "null"] {
        assert!(
            serde_json::from_str::<Rational>(refused).is_err(),
            "{refused}"
        );
    }
}
