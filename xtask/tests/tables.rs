//! The tables in `xtask/snapshots`. `cargo xtask snapshots` rewrites them by running these tests.

use std::ops::RangeInclusive;

use anyhow::Result;
use make24_solver::{Deck, Extra, Hand, HouseRules, Puzzle, Solver, Sweep, Targets};

#[test]
fn unsolvable_24() -> Result<()> {
    assert_table(
        "unsolvable_24",
        "Four cards from 1 to 13 that cannot make 24.",
        &unsolvable(4, 1..=13, 24)?,
    );
    Ok(())
}

#[test]
fn unsolvable_2() -> Result<()> {
    assert_table(
        "unsolvable_2",
        "Four cards from 1 to 13 that cannot make 2.",
        &unsolvable(4, 1..=13, 2)?,
    );
    Ok(())
}

#[test]
fn unsolvable_digits_10() -> Result<()> {
    assert_table(
        "unsolvable_digits_10",
        "Four digits that cannot make 10.",
        &unsolvable(4, 0..=9, 10)?,
    );
    Ok(())
}

#[test]
fn unsolvable_five_cards() -> Result<()> {
    assert_table(
        "unsolvable_five_cards",
        "Five cards from 1 to 13 that cannot make 24.",
        &unsolvable(5, 1..=13, 24)?,
    );
    Ok(())
}

#[test]
fn unsolvable_six_cards() -> Result<()> {
    assert_table(
        "unsolvable_six_cards",
        "Six cards from 1 to 13 that cannot make 24.",
        &unsolvable(6, 1..=13, 24)?,
    );
    Ok(())
}

#[test]
fn top_targets() -> Result<()> {
    assert_table(
        "top_targets",
        "The 100 targets that four cards from 1 to 13 reach most often.",
        &ranking()?,
    );
    Ok(())
}

#[test]
fn distinct_counts() -> Result<()> {
    assert_table(
        "distinct_counts",
        "How many distinct ways to make 24 each solvable hand of four cards has.",
        &counts()?,
    );
    Ok(())
}

#[test]
fn unsolvable_with_joining() -> Result<()> {
    let house = HouseRules::default().with(Extra::Joining);
    let mut rows = Vec::new();
    for cards in Solver::new().unsolvable(&classic()?, &24.into())? {
        let puzzle = Puzzle::new(Hand::new(cards)?, 24).with_house(house);
        if Solver::new().formula(&puzzle)?.is_none() {
            rows.push(puzzle.hand().to_string());
        }
    }
    assert_table(
        "unsolvable_with_joining",
        "Four cards from 1 to 13 that cannot make 24 even if their digits may be joined.",
        &rows,
    );
    Ok(())
}

#[test]
fn four_fours() -> Result<()> {
    let (fours, house) = (Hand::new([4; 4])?, Extra::ALL.iter().copied().collect());
    let rows = (0..=100).filter_map(|target| {
        let found = Solver::new().formula(&Puzzle::new(fours.clone(), target).with_house(house));
        Some(format!("{target} = {}", found.ok().flatten()?))
    });
    assert_table(
        "four_fours",
        "The first solution of four fours, with every extra, for each number up to 100 that has one.",
        &rows.collect::<Vec<_>>(),
    );
    Ok(())
}

fn assert_table(name: &str, description: &str, rows: &[String]) {
    insta::with_settings!({
        description => description,
        omit_expression => true,
        prepend_module_to_snapshot => false,
        snapshot_path => "../snapshots",
    }, {
        insta::assert_snapshot!(name, rows.join("\n"));
    });
}

fn unsolvable(size: usize, values: RangeInclusive<i64>, target: i64) -> Result<Vec<String>> {
    let sweep = Sweep::new(Deck::range(values), size)?;
    let hands = Solver::new().unsolvable(&sweep, &target.into())?;
    hands
        .into_iter()
        .map(|cards| Ok(Hand::new(cards)?.to_string()))
        .collect()
}

fn ranking() -> Result<Vec<String>> {
    let ranking = Solver::new().stats(&classic()?, &Targets::FROM_ZERO)?;
    let rows = ranking.iter().take(100).map(|row| {
        let (target, hands, ordered) = (row.target(), row.hands(), row.ordered());
        format!("{target}: {hands} hands, {ordered} ordered")
    });
    Ok(rows.collect())
}

fn counts() -> Result<Vec<String>> {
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
