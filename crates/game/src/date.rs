//! Days of the calendar.

use std::fmt;
use std::str::FromStr;

use crate::DealError;
use crate::dealer::days_in_month;

/// A day of the Gregorian calendar. Reads and shows as `2030-05-17`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    pub(crate) year: i32,
    pub(crate) month: u8,
    pub(crate) day: u8,
}

impl Date {
    /// `None` if the years 1 to 9999 have no such day.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let exists = (1..=9999).contains(&year) && (1..=days_in_month(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// The day before, if there is one.
    pub fn previous(self) -> Option<Self> {
        match (self.year, self.month, self.day) {
            (year, 1, 1) => Self::new(year - 1, 12, 31),
            (year, month, 1) => Self::new(year, month - 1, days_in_month(year, month - 1)),
            (year, month, day) => Self::new(year, month, day - 1),
        }
    }
}

/// The first of January 1970.
impl Default for Date {
    fn default() -> Self {
        Self {
            year: 1970,
            month: 1,
            day: 1,
        }
    }
}

impl FromStr for Date {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().ok_or(DealError::BadDate)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
