//! The ways in which a round ends.

use std::fmt;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The player made the target.
    Solved,
    /// The player called "no solution", and there is none.
    RightCall,
    /// The player called "no solution", and there is one.
    WrongCall,
    /// The player gave up.
    GaveUp,
    /// The player came near enough for points, in a mode that gives them.
    Close,
    /// The clock ran out.
    TimeUp,
}

impl Ending {
    pub(crate) const ALL: [Self; 6] = [
        Self::Solved,
        Self::RightCall,
        Self::WrongCall,
        Self::GaveUp,
        Self::Close,
        Self::TimeUp,
    ];

    /// Whether the round counts as won.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Solved | Self::RightCall)
    }

    /// A stable name, such as `right_call`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::RightCall => "right_call",
            Self::WrongCall => "wrong_call",
            Self::GaveUp => "gave_up",
            Self::Close => "close",
            Self::TimeUp => "time_up",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::RightCall => "no solution, rightly",
            Self::WrongCall => "no solution, wrongly",
            Self::GaveUp => "gave up",
            Self::Close => "came close",
            Self::TimeUp => "out of time",
        })
    }
}
