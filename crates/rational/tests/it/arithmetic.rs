//! Arithmetic, against num-rational's big rationals.

use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;
use make24_rational::{BigInt, DivisionByZero, Rational};
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use crate::common;

fn reference(value: &Rational) -> BigRational {
    value.to_string().parse().unwrap()
}

/// Equal text shows lowest terms, and equality with the parsed text shows the one representation.
#[track_caller]
fn assert_same(got: &Rational, want: &BigRational) {
    assert_eq!(got.to_string(), want.to_string());
    assert_eq!(*got, want.to_string().parse().unwrap());
    assert_eq!(
        got.to_i64_pair(),
        want.numer().to_i64().zip(want.denom().to_i64())
    );
}

#[test]
fn binary_operations_agree_with_the_reference() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (x, y) = (common::rational(&mut rng), common::rational(&mut rng));
        let (a, b) = (reference(&x), reference(&y));
        assert_same(&(&x + &y), &(&a + &b));
        assert_same(&(&x - &y), &(&a - &b));
        assert_same(&(&x * &y), &(&a * &b));
        assert_eq!(x.cmp(&y), a.cmp(&b), "{x} and {y}");
        if y.is_zero() {
            assert_eq!(x.checked_div(&y), Err(DivisionByZero));
        } else {
            assert_same(&(&x / &y), &(&a / &b));
            assert_same(&(&x % &y), &(&a % &b));
        }
    }
}

#[test]
fn unary_operations_agree_with_the_reference() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2000 {
        let x = common::rational(&mut rng);
        let a = reference(&x);
        assert_same(&-&x, &-&a);
        assert_same(&x.abs(), &a.abs());
        assert_same(&x.signum(), &a.signum());
        assert_same(&x.floor(), &a.floor());
        assert_same(&x.ceil(), &a.ceil());
        assert_same(&x.round(), &a.round());
        assert_same(&x.trunc(), &a.trunc());
        assert_same(&x.fract(), &a.fract());
        assert_same(&Rational::from_integer(x.to_integer()), &a.trunc());
        assert_eq!(
            (x.is_integer(), x.is_negative(), x.is_positive()),
            (a.is_integer(), a.is_negative(), a.is_positive())
        );
        assert_eq!(Some(x.to_f64()), a.to_f64(), "{x}");
        if !x.is_zero() {
            let exponent = rng.i32(-3..=3);
            assert_same(&x.pow(exponent).unwrap(), &a.pow(exponent));
            assert_same(&x.recip().unwrap(), &a.recip());
        }
    }
}

#[test]
fn large_common_factors_cancel() {
    let mut rng = Rng::with_seed(3);
    let mut large = |words: u8| (0..words).fold(BigInt::from(1), |n, _| (n << 64) + rng.u64(..));
    for words in 1..40 {
        let (common, numer) = (large(words), large(40 - words));
        let denom = &numer * large(words / 3) + 1;
        let value = Rational::new(&numer * &common, &denom * &common).unwrap();
        assert_eq!((value.numer(), value.denom()), (numer, denom));
    }
}

#[test]
fn a_value_that_returns_from_big_integers_is_the_same_value() {
    let huge = Rational::from(u128::MAX);
    let small = Rational::new(i64::MIN, 3).unwrap();
    let returned = &small * &huge / &huge;
    let hasher = RandomState::new();
    assert_eq!(returned.to_i64_pair(), Some((i64::MIN, 3)));
    assert_eq!(hasher.hash_one(returned), hasher.hash_one(small));
}

#[test]
fn zero_divisors_are_typed_errors() {
    assert_eq!(Rational::new(1, 0), Err(DivisionByZero));
    assert_eq!(Rational::new(0, 0), Err(DivisionByZero));
    assert_eq!(Rational::ZERO.recip(), Err(DivisionByZero));
    assert_eq!(Rational::ZERO.pow(-1), Err(DivisionByZero));
    assert_eq!(Rational::ZERO.pow(0), Ok(Rational::ONE));
}

#[test]
fn sums_products_and_assignments() {
    let parts: Vec<Rational> = (1..=4)
        .map(|denom| Rational::new(1, denom).unwrap())
        .collect();
    assert_eq!(parts.iter().sum::<Rational>().to_string(), "25/12");
    let mut value: Rational = parts.into_iter().product();
    value += Rational::ONE;
    value *= &Rational::from(24);
    value -= Rational::ONE;
    value /= Rational::from(48);
    assert_eq!(value.to_string(), "1/2");
}

#[test]
fn a_value_takes_two_words() {
    assert_eq!(size_of::<Rational>(), 16);
}

#[test]
fn an_integer_can_stand_on_the_right() {
    let mut value = Rational::new(7, 2).unwrap();
    let results = [&value + 2, &value - 2, &value * 2, &value / 2, &value % 2];
    assert_eq!(
        results.map(|result| result.to_string()),
        ["11/2", "3/2", "7", "7/4", "3/2"]
    );
    value *= i64::MIN;
    assert_eq!((value / 7).to_string(), "-4611686018427387904");
}
