//! Finding the hands of a pack.

use std::collections::BTreeSet;

use make24_game::{
    Deal, DealError, Dealer, Dots, Exercise, ExerciseError, ExerciseKind, Mode, ModeName, Technique,
};
use make24_solver::{Puzzle, Rational, Solver, Undecided};

use super::{Pack, PackError};
use crate::key::Others;
use crate::sheets::{Entry, Sheet};

/// How many hands a dealer draws in search of one that the pack has not used.
const DEALER_TRIES: usize = 500;
/// The same for a mode, which draws dozens at each try.
const MODE_TRIES: usize = 8;
/// How many hands in a row may give no exercise, or be used already, before the game is given up.
const EXERCISE_TRIES: usize = 300;

#[derive(Clone, Debug)]
pub(super) enum Source {
    Mode(Mode),
    Dealer(Dealer),
}

impl Source {
    /// What deals the hands of a pack for `technique`, or for none.
    pub(super) fn showing(&self, technique: Option<Technique>) -> Self {
        match (self.clone(), technique) {
            (Self::Mode(mode), Some(it)) => Self::Mode(mode.with_technique(it)),
            (Self::Dealer(dealer), Some(it)) => Self::Dealer(dealer.with_technique(it)),
            // The dealer can count its hands, so a pack may use up a level to the last one.
            (Self::Mode(mode), None) if mode.name() == ModeName::Classic => {
                Self::Dealer(Dealer::default())
            }
            (source, None) => source,
        }
    }
}

pub(super) struct Dealing<'a> {
    pack: &'a Pack,
    source: &'a Source,
    solver: &'a Solver<'a>,
    progress: &'a dyn Fn(),
    used: Vec<Puzzle>,
    /// The sorted cards and the target of each of `used`.
    identities: BTreeSet<Vec<Rational>>,
    seeds_taken: u64,
}

/// The sheets, and the worked example.
type Dealt = (Vec<Sheet>, Option<Entry>);

impl<'a> Dealing<'a> {
    pub(super) fn new(
        pack: &'a Pack,
        source: &'a Source,
        solver: &'a Solver<'a>,
        progress: &'a dyn Fn(),
    ) -> Self {
        Self {
            pack,
            source,
            solver,
            progress,
            used: Vec::new(),
            identities: BTreeSet::new(),
            seeds_taken: 0,
        }
    }

    pub(super) fn own_hands(&mut self) -> Result<Dealt, PackError> {
        check_size(self.pack.own_hands.len())?;
        let mut sheet = Sheet::default();
        let entries = &mut sheet.entries;
        for puzzle in &self.pack.own_hands {
            let deal = Deal::new(self.solver, puzzle.clone())?;
            entries.push(match self.pack.exercise {
                None => self.entry(deal)?,
                Some(kind) => self
                    .exercise(kind, deal)?
                    .ok_or_else(|| PackError::Exercise {
                        hand: Some(puzzle.hand().clone()),
                        error: ExerciseError::NotFromHand(kind),
                    })?,
            });
        }
        let mut example = None;
        if self.pack.example {
            let first = entries.iter().position(|it| it.solution().is_some());
            let first = first.filter(|_| entries.len() > 1);
            example = Some(entries.remove(first.ok_or(PackError::NoExample)?));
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
            let pile = match self.pack.exercise {
                None => self.pile(level)?,
                Some(kind) => self.exercises(kind, level, count * days)?,
            };
            piles.push(pile.into_iter());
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
        match self.source {
            Source::Mode(mode) => {
                for place in 0..count * days {
                    let deal = self.fresh_from_mode(mode, level.unwrap_or(self.rising(place)))?;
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

    /// The level of a place in a pile, where each day's sheet has all three.
    fn rising(&self, place: usize) -> Dots {
        Dots::ALL[place % self.pack.count * Dots::ALL.len() / self.pack.count]
    }

    /// A pile of exercises, for which the hands that give none are passed over.
    fn exercises(
        &mut self,
        kind: ExerciseKind,
        level: Option<Dots>,
        count: usize,
    ) -> Result<Vec<Entry>, PackError> {
        let none = PackError::Exercise {
            hand: None,
            error: ExerciseError::NotInGame(kind),
        };
        let (mut pile, mut misses, mut dealt) = (Vec::new(), 0, None);
        while pile.len() < count && misses < EXERCISE_TRIES {
            let deal = match self.source {
                Source::Mode(mode) if !mode.has_exercise(kind) => return Err(none),
                Source::Mode(mode) => {
                    let level = level.unwrap_or(self.rising(pile.len()));
                    let Some(deal) = self.fresh_from_mode(mode, level)? else {
                        break;
                    };
                    Some(deal)
                }
                Source::Dealer(dealer) => {
                    let deals = dealt.get_or_insert_with(|| {
                        let dealer = at(level, dealer)
                            .with_unsolvable_percent(0)
                            .with_repeats(true);
                        dealer.deal(self.solver, self.next_seed(), count * EXERCISE_TRIES)
                    });
                    deals.next().transpose()?.filter(|deal| self.claim(deal))
                }
            };
            let entry = deal.map_or(Ok(None), |deal| self.exercise(kind, deal))?;
            // Written another way, a solution may no longer show the technique.
            let entry = entry.filter(|it| {
                self.pack
                    .technique
                    .is_none_or(|wanted| it.idea(wanted).is_some())
            });
            misses = if entry.is_some() { 0 } else { misses + 1 };
            pile.extend(entry);
        }
        match pile.len() {
            most if most == count => Ok(pile),
            0 => Err(none),
            most => Err(DealError::TooFewHands { most }.into()),
        }
    }

    fn exercise(&mut self, kind: ExerciseKind, deal: Deal) -> Result<Option<Entry>, DealError> {
        let made = Exercise::new(self.solver, kind, &deal, self.next_seed());
        (self.progress)();
        match made {
            Ok(exercise) => Ok(Some(Entry {
                exercise: Some(exercise),
                ..deal.into()
            })),
            Err(ExerciseError::Deal(error)) => Err(error),
            Err(_) => Ok(None),
        }
    }

    fn example(&mut self, level: Option<Dots>) -> Result<Entry, PackError> {
        if let Some(kind) = self.pack.exercise {
            return match self.exercises(kind, level, 1) {
                Err(PackError::Exercise { .. }) => Err(PackError::NoExample),
                pile => Ok(pile?.remove(0)),
            };
        }
        let deal = match self.source {
            Source::Mode(mode) => self.fresh_from_mode(mode, level.unwrap_or(Dots::One)),
            Source::Dealer(dealer) => {
                self.fresh_from_dealer(at(level, dealer).with_unsolvable_percent(0))
            }
        };
        deal?.map(Entry::from).ok_or(PackError::NoExample)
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
        numbers.sort_unstable();
        numbers.push(deal.puzzle().target().clone());
        let is_new = self.identities.insert(numbers);
        self.used.extend(is_new.then(|| deal.puzzle().clone()));
        is_new
    }

    fn entry(&self, deal: Deal) -> Result<Entry, Undecided> {
        let others = Others::of(self.solver, &deal)?;
        (self.progress)();
        Ok(Entry {
            others,
            ..deal.into()
        })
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
