//! Exact arithmetic without a gcd, in the narrowest word that a puzzle fits.
//!
//! [`Width`] compares the bound of [`weight`](mod@weight) with each word's range once, and the
//! search then needs no check for overflow or rounding.

mod fingerprint;
mod fraction;
mod weight;
mod word;

pub(crate) use fingerprint::Fingerprint;
pub(crate) use fraction::Fraction;
pub(crate) use weight::{Width, weight};
pub(crate) use word::{Ring, Word};

/// Evaluates `$body` with `$word` naming the narrowest [`Word`] that fits `$width`.
macro_rules! with_word {
    ($width:expr, |$word:ident| $body:expr) => {
        match $width {
            width if width.fits($crate::number::Width::FLOAT) => {
                type $word = f64;
                $body
            }
            // WebAssembly has no such word, and a third copy of every search is a tenth of its download.
            #[cfg(not(target_family = "wasm"))]
            width if width.fits(i128::BITS - 1) => {
                type $word = i128;
                $body
            }
            _ => {
                type $word = make24_rational::BigInt;
                $body
            }
        }
    };
}

pub(crate) use with_word;
