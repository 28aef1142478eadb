//! Where hands come from.

use std::ops::RangeInclusive;

/// The whole numbers that hands are drawn from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck(Source);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Source {
    Range(RangeInclusive<i64>),
    /// In ascending order.
    Pool(Vec<i64>),
}

impl Deck {
    /// Every value in the range, each as often as a hand wants it.
    pub fn range(values: RangeInclusive<i64>) -> Self {
        Self(Source::Range(values))
    }

    /// Exactly these tiles: a hand holds a value no more often than it is listed.
    pub fn pool(tiles: impl IntoIterator<Item = i64>) -> Self {
        let mut tiles: Vec<_> = tiles.into_iter().collect();
        tiles.sort_unstable();
        Self(Source::Pool(tiles))
    }

    /// The different values, in ascending order.
    pub fn values(&self) -> impl Iterator<Item = i64> {
        let tiles = match &self.0 {
            Source::Range(_) => &[][..],
            Source::Pool(tiles) => tiles,
        };
        let pooled = tiles.chunk_by(i64::eq).map(|equal| equal[0]);
        self.as_range().into_iter().flatten().chain(pooled)
    }

    /// How often one hand can hold `value`, or `None` if there is no limit.
    pub fn copies(&self, value: i64) -> Option<usize> {
        match &self.0 {
            Source::Range(values) => (!values.contains(&value)).then_some(0),
            Source::Pool(tiles) => {
                let below = tiles.partition_point(|&tile| tile < value);
                Some(tiles[below..].partition_point(|&tile| tile == value))
            }
        }
    }

    /// The range of a deck made by [`Deck::range`].
    pub fn as_range(&self) -> Option<RangeInclusive<i64>> {
        match &self.0 {
            Source::Range(values) => Some(values.clone()),
            Source::Pool(_) => None,
        }
    }
}
