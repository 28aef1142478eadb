//! Card backs. Each is a top half drawn twice, so it cannot give away which way up a card is.

use std::fmt;
use std::str::FromStr;

use super::ink::{BLUE, GOLD, GREEN, PAPER, RED, VIOLET};
use super::lettering::text;
use super::{both_ways, disc, stroked};

/// The colour of a back. Each colour has its own pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Back {
    /// A lattice on blue.
    #[default]
    Blue,
    /// Interlocking rings on red.
    Red,
    /// The four operators on green.
    Green,
    /// Stars on violet.
    Violet,
}

impl Back {
    /// Every back.
    pub const ALL: &'static [Self] = &[Self::Blue, Self::Red, Self::Green, Self::Violet];

    /// The lower-case name that `Display` writes and `FromStr` reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Green => "green",
            Self::Violet => "violet",
        }
    }

    pub(super) fn shapes(self) -> String {
        let colour = match self {
            Self::Blue => BLUE,
            Self::Red => RED,
            Self::Green => GREEN,
            Self::Violet => VIOLET,
        };
        // The white border hides the millimetre or two by which a printer's two sides disagree.
        [
            format!(r#"<rect x="14" y="14" width="222" height="322" rx="8" fill="{colour}"/>"#),
            format!(r#"<g opacity=".4">{}</g>"#, both_ways(&stroked(&self.pattern(), PAPER, 2.0))),
            format!(
                r#"<rect x="22" y="22" width="206" height="306" rx="4" fill="none" stroke="{GOLD}" stroke-width="2"/>"#
            ),
            format!(
                r#"<rect x="81" y="107" width="88" height="136" rx="44" fill="{colour}" stroke="{GOLD}" stroke-width="4"/>"#
            ),
            both_ways(&text("24", (125.0, 145.0), 30.0, 60.0, PAPER)),
            both_ways(&stroked("M98 175h16", GOLD, 2.0)),
            disc(125, 175, 4, GOLD),
        ]
        .concat()
    }

    /// A path over the top half: a motif in each square of a grid of 8 by 6.
    fn pattern(self) -> String {
        let squares = (0..6).flat_map(|row| (0..8).map(move |column| (row, column)));
        let motifs = squares.map(|(row, column)| {
            let (x, y) = (41 + 24 * column, 43 + 24 * row);
            format!("M{x} {y}{}", self.motif(row, column))
        });
        motifs.collect()
    }

    /// A relative path that starts from the centre of a square of 24.
    fn motif(self, row: usize, column: usize) -> &'static str {
        const OPERATORS: [&str; 4] = [
            "m-6 0h12m-6-6v12",
            "m-6 0h12",
            "m-5-5l10 10m0-10l-10 10",
            "m-6 0h12m-6-6v1m0 10v1",
        ];
        match self {
            Self::Blue => "m0-12l12 12-12 12-12-12zm0 9l3 3-3 3-3-3z",
            Self::Red => "m-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
            Self::Green => OPERATORS[(column + 2 * row) % 4],
            Self::Violet if (row + column).is_multiple_of(2) => {
                "m0-11q1 10 11 11q-10 1-11 11q-1-10-11-11q10-1 11-11z"
            }
            Self::Violet => "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
        }
    }
}

impl fmt::Display for Back {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Back {
    type Err = BackError;

    fn from_str(name: &str) -> Result<Self, BackError> {
        let known = Self::ALL
            .iter()
            .find(|back| back.name().eq_ignore_ascii_case(name));
        known
            .copied()
            .ok_or_else(|| BackError { name: name.into() })
    }
}

/// A name that no [`Back`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no back called {name:?}; choose from {}", names())]
pub struct BackError {
    name: String,
}

fn names() -> String {
    let names: Vec<_> = Back::ALL.iter().map(|back| back.name()).collect();
    names.join(", ")
}
