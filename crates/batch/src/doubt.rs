//! Signs that a row may not mean what it was read as.

/// Something about a readable row that is worth a word to the user.
///
/// Whether it matters depends on what the reader does not know, such as how many cards the game has
/// and whether the user gave a target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The row has no target, and these fields, which were not read, hold numbers. The text lists
    /// their names or paths, with commas between them.
    UnreadNumbers(String),
    /// The row has no target and its cells have no names, so the last card may be the target.
    LastCard,
    /// The row's cells have no names, and one was taken for the target because of its place.
    TargetByPlace,
    /// The point in this number, such as `1.000` among tabs, was read as a decimal point.
    Point(String),
    /// The row has cards of its own, which are not the [hand](crate::Fields::with_hand) it was given.
    OwnCards,
    /// An answer to a given hand has no target, and begins like the item of a list, as `7. 44/4-4` does.
    ListNumber,
}
