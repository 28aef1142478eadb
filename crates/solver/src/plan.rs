//! The one place that chooses among the searches.
//!
//! A search says which puzzles it *can* answer. Where it *pays* is decided here.

use make24_rational::Rational;

use crate::number::weight;
use crate::problem::Query;
use crate::search::meet::Tiles;
use crate::search::{Chain, triples};
use crate::{Algorithm, Rules, Unsupported};

/// Up to this size, the solution shown has a fraction, a negative step or a spare card only if
/// there is no other kind. For a larger hand, proving that would take too long.
pub(crate) const MOST_CARDS_POLISHED: usize = 8;

/// Up to this size a complete search takes microseconds. Ratings rest on how it spells solutions.
pub(crate) const MOST_CARDS_SMALL: usize = 6;

/// Something to try before a complete search.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shortcut {
    /// Argue that the target is out of reach.
    Bounds,
    /// Choose a sign for each card.
    Chain,
    /// The complete search for Countdown.
    Tiles,
    /// The kernel for five and six cards.
    Triples,
    /// The same, but a hit is left to the other searches.
    TriplesAsProof,
    /// Search the selections of a few cards.
    FewCards,
    /// Play steps at random until `left` numbers remain, and search those.
    RandomSteps { left: usize, tries: usize },
    /// Divide the target down, keeping the `width` best leads.
    Descent { width: usize },
}

/// Chooses the searches for each question, around the algorithm that the caller asked for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Planner {
    pub(crate) algorithm: Option<Algorithm>,
    /// Whether the search serves a larger hand. That hand's rating rests on which solution is found,
    /// and so do seeded deals.
    pub(crate) is_subsearch: bool,
}

impl Planner {
    /// The complete search for a hand of this size.
    #[inline]
    pub(crate) fn algorithm(self, cards: usize) -> Result<Algorithm, Unsupported> {
        let algorithm = self.algorithm.unwrap_or(match cards {
            ..=3 => Algorithm::Recursive,
            4 => Algorithm::Shapes,
            _ => Algorithm::Meet,
        });
        algorithm.supports(cards).map(|()| algorithm)
    }

    /// What to try for one solution, in order.
    #[inline]
    pub(crate) fn shortcuts(self, query: &Query) -> Vec<Shortcut> {
        let cards = query.cards.len();
        if !self.cuts_short(cards) {
            return Vec::new();
        }
        if Tiles::suit(query) {
            return vec![Shortcut::Tiles];
        }
        let mut shortcuts = Vec::new();
        if cards > MOST_CARDS_SMALL {
            shortcuts.push(Shortcut::Bounds);
        }
        if Chain::suits(query) {
            shortcuts.push(Shortcut::Chain);
        }
        match (query.rules.allows_any_subset(), cards > MOST_CARDS_POLISHED) {
            (true, true) => shortcuts.push(Shortcut::FewCards),
            (true, false) => return shortcuts,
            (false, _) => {}
        }
        let tries = 4 << (cards - 5).min(3);
        let random = is_easy(query).then_some(Shortcut::RandomSteps { left: 4, tries });
        // With fewer operators most hits are of no use, and with equal cards they repeat. In both
        // cases the general search is quick.
        let repeats = query
            .cards
            .windows(2)
            .filter(|two| two[0] == two[1])
            .count();
        let has_kernel =
            query.rules.operators().iter().count() > 2 && repeats < 2 && triples::suits(query);
        // Six cards make a small target in so many ways that a guess is sooner than a hit.
        let guesses_first = cards == 6 && query.target.abs() < 100.into();
        let next = match has_kernel {
            false => [random, None],
            true if self.is_subsearch => [Some(Shortcut::TriplesAsProof), random],
            true => [random.filter(|_| guesses_first), Some(Shortcut::Triples)],
        };
        shortcuts.extend(next.into_iter().flatten());
        // Each card multiplies the cost of a search by about fifteen, so with three steps played
        // all these attempts add a few hundredths to the cost of the complete one.
        for left in 5..=cards - 3 {
            shortcuts.push(Shortcut::RandomSteps { left, tries: 32 });
            if cards > MOST_CARDS_SMALL + 3 && left <= 10 {
                let width = 2 << (2 * (left - 5));
                shortcuts.push(Shortcut::Descent { width });
            }
        }
        shortcuts
    }

    /// Whether to look for a quick proof before the search of three cards, most of which have no solution.
    #[inline]
    pub(crate) fn sieves_three(self, cards: usize) -> bool {
        cards == 3 && self.algorithm.is_none()
    }

    /// Whether to try [`Shortcut::Bounds`] and a [`Chain`] before listing solutions or values.
    pub(crate) fn argues_before_listing(self, cards: usize) -> bool {
        cards > MOST_CARDS_SMALL && self.cuts_short(cards)
    }

    /// Whether a listing spells each chain in one order, rather than try all for the simplest.
    pub(crate) fn lists_in_one_order(query: &Query) -> bool {
        query.cards.len() > MOST_CARDS_SMALL && query.regroups_freely()
    }

    /// How many whole numbers next to the target to search for, before looking through all values.
    /// That costs more, compared with one search, the larger the hand is.
    pub(crate) fn neighbours(cards: usize) -> usize {
        1 << cards.saturating_sub(3)
    }

    /// How many of `targets` may fail to be found, one by one, before it is better to list every
    /// value. `None` to list them at once.
    pub(crate) fn misses_before_listing(cards: usize, rules: Rules, targets: u64) -> Option<u64> {
        // Without fractions, sets are about as large as with one card fewer.
        let misses: u64 = match cards - usize::from(!rules.allows_fractions()) {
            ..=7 => 0,
            8 => 32,
            9 => 256,
            _ => u64::MAX,
        };
        // A target that is found costs a small share of one that is not.
        (targets <= misses.saturating_mul(64)).then_some(misses)
    }

    /// Whether a sweep for one target goes through a table of pairs, rather than hand by hand.
    pub(crate) fn sweeps_by_pairs(self, cards: usize) -> bool {
        cards == 4 && matches!(self.algorithm, None | Some(Algorithm::Meet))
    }

    /// Whether a sweep's statistics are worth keeping sorted lists of whole numbers for.
    pub(crate) fn tallies_by_lists(cards: usize) -> bool {
        (3..=MOST_CARDS_SMALL).contains(&cards)
    }

    /// An algorithm that was asked for runs alone, so that it can be compared with others. Only
    /// `meet` takes hands that are too large for that.
    #[inline]
    fn cuts_short(self, cards: usize) -> bool {
        match self.algorithm {
            None => cards > 4,
            Some(algorithm) => algorithm == Algorithm::Meet && cards >= MOST_CARDS_POLISHED,
        }
    }
}

/// Whether the target is so small beside the cards that four numbers made from them at random
/// stand a fair chance of reaching it.
pub(crate) fn is_easy(query: &Query) -> bool {
    let target = weight([query.target]);
    target <= Rational::from(1000) && &target * &target <= weight(query.cards.iter().copied())
}
