//! The sizes that two, three or four leaves make, as exact fractions in straight-line code.

use fearless_simd::{f64x4, prelude::*};
use make24_rational::Rational;

use crate::number::{Fraction, Word};

/// A number without its sign. A denominator of 0 is a division by zero.
#[derive(Clone, Copy)]
pub(super) struct Size {
    numer: f64,
    denom: f64,
}

impl Size {
    #[inline(always)]
    pub(super) fn of(number: &Rational) -> Self {
        let Fraction { numer, denom } = f64::fraction(number);
        Self::new(numer.abs(), denom)
    }

    #[inline(always)]
    const fn new(numer: f64, denom: f64) -> Self {
        Self { numer, denom }
    }

    /// Whether the two pairs of four leaves make one size, however they are paired.
    pub(super) fn pairs_meet([a, b, c, d]: [Self; 4]) -> bool {
        let meet = |left: [Self; 5], right: [Self; 5]| {
            let (left, right) = (
                left.map(|it| it.numer / it.denom),
                right.map(|it| it.numer / it.denom),
            );
            left.iter().fold(false, |meet, size| {
                right
                    .iter()
                    .fold(meet, |meet, other| meet | (size == other))
            })
        };
        meet(a.results(b), c.results(d))
            || meet(a.results(c), b.results(d))
            || meet(a.results(d), b.results(c))
    }

    /// The sum, and the distance.
    #[inline(always)]
    fn sums(self, other: Self) -> [Self; 2] {
        let (own, others) = (self.numer * other.denom, other.numer * self.denom);
        let denom = self.denom * other.denom;
        [
            Self::new(own + others, denom),
            Self::new((own - others).abs(), denom),
        ]
    }

    /// The product, and both quotients.
    #[inline(always)]
    fn products(self, other: Self) -> [Self; 3] {
        let (own, others) = (self.numer * other.denom, other.numer * self.denom);
        let product = Self::new(self.numer * other.numer, self.denom * other.denom);
        [product, Self::new(own, others), Self::new(others, own)]
    }

    #[inline(always)]
    pub(super) fn results(self, other: Self) -> [Self; 5] {
        let ([sum, distance], [product, quotient, inverse]) =
            (self.sums(other), self.products(other));
        [sum, distance, product, quotient, inverse]
    }
}

/// Fractions laid out for vectors. A place that is not needed holds no number.
pub(super) struct List<const N: usize> {
    numers: [f64; N],
    denoms: [f64; N],
    len: usize,
}

impl<const N: usize> List<N> {
    const EMPTY: Self = Self {
        numers: [f64::NAN; N],
        denoms: [0.0; N],
        len: 0,
    };

    #[inline(always)]
    pub(super) fn sizes<S: Simd>(&self, simd: S) -> [f64; N] {
        let mut sizes = [0.0; N];
        for at in 0..N / 4 {
            let [numer, denom] = self.four(simd, 4 * at);
            (numer / denom).store_slice(&mut sizes[4 * at..][..4]);
        }
        sizes
    }

    /// The sizes that one more step makes of each fraction and `other`.
    #[inline(always)]
    pub(super) fn sizes_with<S: Simd>(&self, simd: S, other: Size) -> [[f64; N]; 5] {
        let mut sizes = [[0.0; N]; 5];
        for at in 0..N / 4 {
            let ([numer, denom], four) = (self.four(simd, 4 * at), 4 * at..4 * at + 4);
            let (own, others, common) = (
                numer * other.denom,
                denom * other.numer,
                denom * other.denom,
            );
            ((own + others) / common).store_slice(&mut sizes[0][four.clone()]);
            ((own - others).abs() / common).store_slice(&mut sizes[1][four.clone()]);
            (numer * other.numer / common).store_slice(&mut sizes[2][four.clone()]);
            (own / others).store_slice(&mut sizes[3][four.clone()]);
            (others / own).store_slice(&mut sizes[4][four]);
        }
        sizes
    }

    #[inline(always)]
    fn four<S: Simd>(&self, simd: S, at: usize) -> [f64x4<S>; 2] {
        [
            f64x4::from_slice(simd, &self.numers[at..][..4]),
            f64x4::from_slice(simd, &self.denoms[at..][..4]),
        ]
    }

    pub(super) fn parts(&self) -> [&[f64]; 2] {
        [&self.numers, &self.denoms]
    }

    #[inline(always)]
    fn add<const M: usize>(&mut self, sizes: [Size; M]) {
        for size in sizes {
            (self.numers[self.len], self.denoms[self.len]) = (size.numer, size.denom);
            self.len += 1;
        }
    }
}

impl List<8> {
    #[inline(always)]
    pub(super) fn of_two([a, b]: [Size; 2]) -> Self {
        let mut list = Self::EMPTY;
        list.add(a.results(b));
        list
    }
}

impl List<48> {
    /// Each leaf in turn comes last in fifteen ways. With the sum and the product of all three, that
    /// makes 47, and any other way regroups one of these.
    #[inline(always)]
    pub(super) fn of_three([a, b, c]: [Size; 3]) -> Self {
        let mut list = Self::EMPTY;
        list.add_turn([a, b, c], true);
        list.add_turn([b, c, a], false);
        list.add_turn([c, a, b], false);
        list
    }

    #[inline(always)]
    fn add_turn(&mut self, [a, b, last]: [Size; 3], takes_sum: bool) {
        let [sum, distance, product, quotient, inverse] = a.results(b);
        let ([all_added, less], [all_multiplied, over, under]) =
            (sum.sums(last), product.products(last));
        self.add([
            if takes_sum { all_added } else { all_multiplied },
            less,
            over,
            under,
        ]);
        self.add(sum.products(last));
        self.add(distance.products(last));
        self.add(product.sums(last));
        self.add(quotient.sums(last));
        self.add(inverse.sums(last));
    }
}

/// The sizes of the 18 sums of two products, and of the 12 products of two sums.
#[inline(always)]
pub(super) fn sizes_of_pairs<S: Simd>(simd: S, [a, b, c, d]: [Size; 4]) -> [f64; 32] {
    let mut list = List::<32>::EMPTY;
    for left in a.products(b) {
        for right in c.products(d) {
            list.add(left.sums(right));
        }
    }
    for left in a.sums(b) {
        for right in c.sums(d) {
            list.add(left.products(right));
        }
    }
    list.sizes(simd)
}
