//! Hands at a level within a mode's own range.

use make24_solver::{Deck, Puzzle, Rational, Solver};

use super::{Mode, ModeName};
use crate::dealer::random::Random;
use crate::dealer::{Must, fingerprint};
use crate::{DataSet, Deal, DealError, Dealer, Dots, Entry, Surroundings};

/// Dots tell classic hands apart, but nearly every hand of a larger game has three. So a level is
/// the easiest, the middle or the hardest of this many hands, which on average lie in the middle of
/// each third of the game's range. That costs a phone far less than a survey of the game.
const CANDIDATES: usize = 5;
/// A deck may have no hand of some level, or no fresh one, and the game must go on regardless.
const MOST_DRAWS: usize = 64;
/// Often enough that "no solution" must be considered, and seldom enough not to be a good guess.
const UNSOLVABLE_PERCENT: usize = 12;

impl Mode {
    /// One solvable hand at `level`, which it carries as its dots. It is none of `avoid`, in any
    /// order of the cards, unless the deck has too few others.
    ///
    /// # Errors
    ///
    /// The mode has no hand to give.
    pub fn deal(
        &self,
        solver: &Solver,
        seed: u64,
        level: Dots,
        avoid: &[Puzzle],
    ) -> Result<Deal, DealError> {
        self.deal_in(&Surroundings::new(*solver, seed), level, avoid)
    }

    /// [`Self::deal`] with the player's preferences.
    pub(crate) fn deal_in(
        &self,
        surroundings: &Surroundings,
        level: Dots,
        avoid: &[Puzzle],
    ) -> Result<Deal, DealError> {
        let (solver, mut random) = (&surroundings.solver, Random::new(surroundings.seed));
        let may_trick = surroundings.unsolvable && level > Dots::One && self.mixes_unsolvable();
        let is_trick = random.below(100) < UNSOLVABLE_PERCENT && may_trick;
        let mut dealer = self
            .dealer_of_one(&mut random)
            .with_courts_as_ten(surroundings.courts_as_ten)
            .with_unsolvable_percent(if is_trick { 100 } else { 0 });
        if self.rules.house().extras().next().is_some() {
            // The candidates are all of one kind, or the easiest would never need an extra.
            dealer.extra_percent = Some(100 * random.below(2));
        }
        let has_dots = is_trick || (self.name == ModeName::Classic && self.technique.is_none());

        let mut avoid: Vec<_> = avoid.iter().map(fingerprint).collect();
        let mut draws = DataSet::new(&dealer, random.word(), MOST_DRAWS).with_ratings(true);
        let (mut candidates, mut spare) = (Vec::new(), None);
        while candidates.len() < if has_dots { 1 } else { CANDIDATES }
            && let Some(entry) = draws.next_entry(solver).transpose()?
        {
            let key = fingerprint(entry.puzzle());
            if avoid.contains(&key) {
                spare.get_or_insert(entry);
            } else if has_dots && !is_trick && entry.dots() != Some(level) {
                spare = Some(entry);
            } else {
                avoid.push(key);
                let place = candidates.partition_point(|it: &Entry| it.rating() <= entry.rating());
                candidates.insert(place, entry);
            }
        }
        let rank = candidates.len().saturating_sub(1) * usize::from(level.count() - 1) / 2;
        let entry = candidates.into_iter().nth(rank).or(spare);
        let deal = entry.ok_or(DealError::NoSuchHand)?.into_deal();
        let dots = if is_trick { Dots::Three } else { level };
        Ok(Deal { dots, ..deal })
    }

    /// Whether hands with no solution are common enough in this game to be part of it.
    pub(crate) fn mixes_unsolvable(&self) -> bool {
        matches!(
            self.name,
            ModeName::Classic | ModeName::Ten | ModeName::Train
        ) && self.technique.is_none()
    }

    /// A dealer of this game's hands, at any level.
    ///
    /// ```
    /// use make24_game::{Mode, ModeName, Solver};
    ///
    /// let deal = Mode::new(ModeName::Integers).dealer().deal_one(&Solver::new(), 7)?;
    /// assert!(deal.puzzle().hand().iter().any(|card| card.is_negative()));
    /// # Ok::<(), make24_game::DealError>(())
    /// ```
    pub fn dealer(&self) -> Dealer {
        let mut dealer = Dealer::default()
            .with_rules(self.rules)
            .with_size(self.size)
            .with_deck(self.deck.clone())
            .with_targets(self.targets.clone());
        if self.unit > 1 {
            let tiles = self.tiles().into_iter();
            dealer = dealer.with_pool(tiles.filter_map(|it| Rational::new(it, self.unit).ok()));
        }
        dealer.shows_decimals = self.name == ModeName::Decimals;
        dealer.sieve.must = match self.name {
            ModeName::Krypto => Some(Must::SpareTarget(self.deck.clone())),
            _ => self.must.clone(),
        };
        let dealer = self
            .large
            .into_iter()
            .fold(dealer, Dealer::with_large_tiles);
        self.technique
            .into_iter()
            .fold(dealer, Dealer::with_technique)
    }

    fn dealer_of_one(&self, random: &mut Random) -> Dealer {
        if self.name != ModeName::Krypto {
            return self.dealer();
        }
        // The target is a card too, and so is not in the deck that the hand comes from.
        let mut cards = self.tiles();
        let target = cards.swap_remove(random.below(cards.len()));
        self.dealer()
            .with_deck(Deck::pool(cards))
            .with_target(target)
    }

    fn tiles(&self) -> Vec<i64> {
        let copies = |value| vec![value; self.deck.copies(value).unwrap_or(1)];
        self.deck.values().flat_map(copies).collect()
    }
}
