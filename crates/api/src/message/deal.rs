//! Why nothing could be dealt.

use make24_game::DealError;

use super::Message;

pub(super) const CODES: &[&str] = &[
    "error.bad_date",
    "error.bad_dots",
    "error.bad_large_tiles",
    "error.bad_share",
    "error.bad_size",
    "error.conflicting_options",
    "error.empty_range",
    "error.no_pool",
    "error.no_such_hand",
    "error.not_found",
    "error.too_few_hands",
    "error.too_few_of_size",
];

impl From<DealError> for Message {
    fn from(error: DealError) -> Self {
        match error {
            DealError::Undecided(undecided) => undecided.into(),
            _ => Self::listed("error", error.code(), &error),
        }
    }
}
