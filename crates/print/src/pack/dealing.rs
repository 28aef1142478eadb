//! Finding the hands of a pack.

use std::collections::BTreeSet;

use make24_game::{Deal, DealError, Dealer, Dots, Mode};
use make24_solver::{Puzzle, Rational, Solver, Undecided};

use super::{Pack, PackError};
use crate::key::Others;
use crate::sheets::{Entry, Sheet};

/// How many hands a dealer draws in search of one that the pack has not used.
const DEALER_TRIES: usize = 500;
/// The same for a mode, which draws dozens at each try.
const MODE_TRIES: usize = 8;

#[derive(Clone, Debug)]
pub(super) enum Source {
    Mode(Mode),
    Dealer(Dealer),
}

pub(super) struct Dealing<'a> {
    pack: &'a Pack,
    solver: &'a Solver<'a>,
    progress: &'a dyn Fn(),
    used: Vec<Puzzle>,
    /// The sorted cards and the target of each of `used`.
    identities: BTreeSet<Vec<Rational>>,
    seeds_taken: u64,
}

/// The sheets, and the worked example.
type Dealt = (Vec<Sheet>, Option<Deal>);

impl<'a> Dealing<'a> {
    pub(super) fn new(pack: &'a Pack, solver: &'a Solver<'a>, progress: &'a dyn Fn()) -> Self {
        Self {
            pack,
            solver,
            progress,
            used: Vec::new(),
            identities: BTreeSet::new(),
            seeds_taken: 0,
        }
    }

    pub(super) fn own_hands(&self) -> Result<Dealt, PackError> {
        check_size(self.pack.own_hands.len())?;
        let mut sheet = Sheet::default();
        let entries = &mut sheet.entries;
        for puzzle in &self.pack.own_hands {
            entries.push(self.entry(Deal::new(self.solver, puzzle.clone())?)?);
        }
        let mut example = None;
        if self.pack.example {
            let first = entries.iter().position(|it| it.deal.solution().is_some());
            let first = first.filter(|_| entries.len() > 1);
            example = Some(entries.remove(first.ok_or(PackError::NoExample)?).deal);
        }
        Ok((vec![sheet], example))
    }

    pub(super) fn dealt_hands(&mut self) -> Result<Dealt, PackError> {
        let Pack { count, days, .. } = *self.pack;
        let is_chosen = |level: &Dots| self.pack.levels.contains(level);
        let mut levels = Vec::from_iter(Dots::ALL.into_iter().filter(is_chosen).map(Some));
        if levels.is_empty() {
            levels.push(None);
        }
        check_size(count.saturating_mul(days).saturating_mul(levels.len()))?;

        let mut piles = Vec::new();
        for &level in &levels {
            piles.push(self.pile(level)?.into_iter());
        }
        let mut sheets = Vec::new();
        for day in 1..=days {
            sheets.extend(levels.iter().zip(&mut piles).map(|(&level, pile)| Sheet {
                day: (days > 1).then_some(day),
                level,
                entries: pile.take(count).collect(),
            }));
        }
        // It comes last, so that asking for an example changes no other hand.
        let example = self.pack.example.then(|| self.example(levels[0]));
        Ok((sheets, example.transpose()?))
    }

    /// The hands of one level for all the days.
    fn pile(&mut self, level: Option<Dots>) -> Result<Vec<Entry>, DealError> {
        let Pack { count, days, .. } = *self.pack;
        let mut pile = Vec::new();
        let too_few = |pile: &Vec<_>| DealError::TooFewHands { most: pile.len() };
        match &self.pack.source {
            Source::Mode(mode) => {
                for place in (0..days).flat_map(|_| 0..count) {
                    let rising = Dots::ALL[place * Dots::ALL.len() / count];
                    let deal = self.fresh_from_mode(mode, level.unwrap_or(rising))?;
                    pile.push(self.entry(deal.ok_or(too_few(&pile))?)?);
                }
            }
            Source::Dealer(dealer) => {
                let at_level = at(level, dealer).with_repeats(false);
                for deal in at_level.deal(self.solver, self.pack.seed, count * days) {
                    let mut deal = deal?;
                    // A solvable hand has one level, but any level may draw an unsolvable one.
                    if !self.claim(&deal) {
                        let unsolvable = dealer.clone().with_unsolvable_percent(100);
                        deal = self.fresh_from_dealer(unsolvable)?.ok_or(too_few(&pile))?;
                    }
                    pile.push(self.entry(deal)?);
                }
            }
        }
        Ok(pile)
    }

    fn example(&mut self, level: Option<Dots>) -> Result<Deal, PackError> {
        let deal = match &self.pack.source {
            Source::Mode(mode) => self.fresh_from_mode(mode, level.unwrap_or(Dots::One)),
            Source::Dealer(dealer) => {
                self.fresh_from_dealer(at(level, dealer).with_unsolvable_percent(0))
            }
        };
        deal?.ok_or(PackError::NoExample)
    }

    fn fresh_from_mode(&mut self, mode: &Mode, level: Dots) -> Result<Option<Deal>, DealError> {
        for attempt in 0..MODE_TRIES {
            let seed = self.next_seed();
            // A repeat is rare in most games, so the first try spares the mode a long list.
            let avoid = if attempt == 0 { &[][..] } else { &self.used };
            let deal = mode.deal(self.solver, seed, level, avoid)?;
            if self.claim(&deal) {
                return Ok(Some(deal));
            }
        }
        Ok(None)
    }

    fn fresh_from_dealer(&mut self, dealer: Dealer) -> Result<Option<Deal>, DealError> {
        let dealer = dealer.with_repeats(true);
        let mut deals = dealer.deal(self.solver, self.next_seed(), DEALER_TRIES);
        let found = deals.find(|deal| deal.as_ref().map_or(true, |deal| self.claim(deal)));
        found.transpose()
    }

    /// Packs with neighbouring seeds share none of these.
    fn next_seed(&mut self) -> u64 {
        self.seeds_taken += 1;
        self.pack.seed.rotate_left(24) ^ self.seeds_taken
    }

    /// Takes the hand for the pack, unless it is there already.
    fn claim(&mut self, deal: &Deal) -> bool {
        let mut numbers = deal.puzzle().hand().to_vec();
        numbers.sort();
        numbers.push(deal.puzzle().target().clone());
        let is_new = self.identities.insert(numbers);
        self.used.extend(is_new.then(|| deal.puzzle().clone()));
        is_new
    }

    fn entry(&self, deal: Deal) -> Result<Entry, Undecided> {
        let others = Others::of(self.solver, &deal)?;
        (self.progress)();
        Ok(Entry { deal, others })
    }
}

fn at(level: Option<Dots>, dealer: &Dealer) -> Dealer {
    level.into_iter().fold(dealer.clone(), Dealer::with_dots)
}

fn check_size(hands: usize) -> Result<(), PackError> {
    match hands {
        1..=Pack::MAX_HANDS => Ok(()),
        _ => Err(PackError::Size { hands }),
    }
}
