//! A mode as the query of a link: `mode=countdown&large=2&v=1`, or `cards=3,3,8,8&target=24&v=1`.
//!
//! Every later release must read version 1. The version comes last, so that a link which has been
//! cut short is noticed, and does not open as another puzzle.

mod fields;
mod read;
mod write;

use make24_solver::{HandError, Op};

pub use self::fields::LinkFields;
use super::Mode;

const VERSION: usize = 1;

/// Words, because chat programs drop or mangle `+` and `*` in an address.
const OPERATORS: [(&str, Op); 4] = [
    ("add", Op::Add),
    ("sub", Op::Sub),
    ("mul", Op::Mul),
    ("div", Op::Div),
];

/// The fields that name the players of a duel.
const SEATS: [&str; 2] = ["first", "second"];

impl Mode {
    /// The query of a link that spells out the whole mode. Later releases will read it.
    pub fn link(&self) -> String {
        write::mode(self)
    }

    /// Reads the query of a link. Punctuation that a sentence has left on its end is passed over.
    ///
    /// ```
    /// use make24_game::{Mode, ModeName};
    ///
    /// let custom = Mode::from_link("mode=custom&size=3&values=1..20&targets=36&ops=add,mul&v=1")?;
    /// assert_eq!(custom.size(), 3);
    /// assert_eq!(Mode::from_link("cards=0,1,4,5&target=10&v=1.")?.name(), ModeName::Ten);
    /// # Ok::<(), make24_game::LinkError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The link is cut short, comes from a later release, or has a field that makes no sense.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Ok(LinkFields::split(link, &[], None)?.0)
    }
}

/// Why a link cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It was cut short.
    #[error("part of it is missing")]
    Incomplete,
    /// A later release wrote it.
    #[error("it was made by a newer version of make24")]
    Newer,
    /// The start of a field that is unknown, repeated, unreadable or out of range.
    #[error("`{0}` does not belong in it")]
    Field(String),
    /// Its cards are no hand.
    #[error(transparent)]
    Hand(#[from] HandError),
}

impl LinkError {
    /// A stable name, such as `incomplete_link`. An error in the cards gives its own.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Incomplete => "incomplete_link",
            Self::Newer => "newer_link",
            Self::Field(_) => "bad_link_field",
            Self::Hand(error) => error.code(),
        }
    }
}
