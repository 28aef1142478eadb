//! What each table holds.

use std::ops::RangeInclusive;

use anyhow::Result;
use make24_solver::{Deck, Hand, Puzzle, Solver, Sweep, Targets};

pub(super) struct Table {
    pub(super) name: &'static str,
    pub(super) description: &'static str,
    pub(super) rows: fn() -> Result<Vec<String>>,
}

pub(super) const TABLES: [Table; 7] = [
    Table {
        name: "unsolvable_24",
        description: "Four cards from 1 to 13 that cannot make 24.",
        rows: || unsolvable(4, 1..=13, 24),
    },
    Table {
        name: "unsolvable_2",
        description: "Four cards from 1 to 13 that cannot make 2.",
        rows: || unsolvable(4, 1..=13, 2),
    },
    Table {
        name: "unsolvable_digits_10",
        description: "Four digits that cannot make 10.",
        rows: || unsolvable(4, 0..=9, 10),
    },
    Table {
        name: "unsolvable_five_cards",
        description: "Five cards from 1 to 13 that cannot make 24.",
        rows: || unsolvable(5, 1..=13, 24),
    },
    Table {
        name: "unsolvable_six_cards",
        description: "Six cards from 1 to 13 that cannot make 24.",
        rows: || unsolvable(6, 1..=13, 24),
    },
    Table {
        name: "top_targets",
        description: "The 100 targets that four cards from 1 to 13 reach most often.",
        rows: top_targets,
    },
    Table {
        name: "distinct_counts",
        description: "How many distinct ways to make 24 each solvable hand of four cards has.",
        rows: distinct_counts,
    },
];

fn unsolvable(size: usize, values: RangeInclusive<i64>, target: i64) -> Result<Vec<String>> {
    let sweep = Sweep::new(Deck::range(values), size)?;
    let hands = Solver::new().unsolvable(&sweep, &target.into())?;
    hands
        .into_iter()
        .map(|cards| Ok(Hand::new(cards)?.to_string()))
        .collect()
}

fn top_targets() -> Result<Vec<String>> {
    let ranking = Solver::new().stats(&classic()?, &Targets::FROM_ZERO)?;
    let rows = ranking.iter().take(100).map(|row| {
        let (target, hands, ordered) = (row.target(), row.hands(), row.ordered());
        format!("{target}: {hands} hands, {ordered} ordered")
    });
    Ok(rows.collect())
}

fn distinct_counts() -> Result<Vec<String>> {
    let mut rows = Vec::new();
    for cards in classic()?.hands() {
        let puzzle = Puzzle::new(Hand::new(cards)?, 24);
        if let count @ 1.. = Solver::new().count(&puzzle)? {
            rows.push(format!("{}: {count}", puzzle.hand()));
        }
    }
    Ok(rows)
}

fn classic() -> Result<Sweep> {
    Ok(Sweep::new(Deck::range(1..=13), 4)?)
}
