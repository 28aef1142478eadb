//! Seeded deals.

mod error;
mod pack;
mod random;
mod search;

use std::collections::VecDeque;
use std::iter;
use std::ops::RangeInclusive;

use make24_rational::Rational;
use make24_solver::{Deck, Preset, Rules, Solver};

pub use self::error::DealError;
use self::random::Random;
use self::search::{Search, identity};
use crate::{Deal, Dots};

/// What to deal. The same settings and seed give the same deals on every platform.
///
/// ```
/// use make24_game::{Dealer, Dots};
/// use make24_solver::Solver;
///
/// let dealer = Dealer::default().with_dots(Dots::Two).with_repeats(false);
/// for deal in dealer.deal(&Solver::new(), 7, 10) {
///     let deal = deal?;
///     assert_eq!(deal.dots(), Dots::Two);
///     assert!(deal.solution().is_some());
/// }
/// # Ok::<(), make24_game::DealError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    rules: Rules,
    size: usize,
    deck: Deck,
    target: Option<Rational>,
    /// What is drawn from when there is no fixed target.
    drawn_targets: RangeInclusive<i64>,
    courts_as_ten: bool,
    dots: Option<Dots>,
    unsolvable_percent: u8,
    repeats: bool,
}

impl Dealer {
    /// Deals solvable hands of a known game. Where it has no fixed target, each hand draws one.
    pub fn new(preset: Preset) -> Self {
        Self {
            rules: preset.rules(),
            size: preset.size(),
            deck: preset.deck(),
            target: preset.target().map(Rational::from),
            drawn_targets: preset.targets(),
            courts_as_ten: false,
            dots: None,
            unsolvable_percent: 0,
            repeats: true,
        }
    }

    /// Deals for other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Deals this many cards to a hand.
    #[must_use]
    pub fn with_size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// Gives every hand this target.
    #[must_use]
    pub fn with_target(self, target: impl Into<Rational>) -> Self {
        let target = Some(target.into());
        Self { target, ..self }
    }

    /// Draws from another deck. A range within 1 to 13 is dealt as playing cards, four of each
    /// value, if those are enough for a hand. Anything else is dealt as number tiles.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    /// Whether jacks, queens and kings count 10. By default they count 11, 12 and 13.
    #[must_use]
    pub fn with_courts_as_ten(mut self, courts_as_ten: bool) -> Self {
        self.courts_as_ten = courts_as_ten;
        self
    }

    /// Gives every solvable hand this many dots.
    #[must_use]
    pub fn with_dots(self, dots: Dots) -> Self {
        let dots = Some(dots);
        Self { dots, ..self }
    }

    /// Makes this share of the hands unsolvable, from 0, the default, to 100. The share is met as
    /// closely as the count allows, and the seed rounds it up or down.
    #[must_use]
    pub fn with_unsolvable_percent(mut self, percent: u8) -> Self {
        self.unsolvable_percent = percent;
        self
    }

    /// Whether one call of [`Self::deal`] may give the same values and target twice, as by default.
    #[must_use]
    pub fn with_repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Deals `count` hands, each from a full deck.
    ///
    /// An error ends the sequence. A request that can be shown impossible gives its error first,
    /// before any hand.
    pub fn deal<'a>(
        &self,
        solver: &Solver<'a>,
        seed: u64,
        count: usize,
    ) -> impl Iterator<Item = Result<Deal, DealError>> + use<'a> {
        let mut state = Some(Dealing::new(self, *solver, seed, count));
        iter::from_fn(move || match state.take()? {
            Ok(mut dealing) => {
                let deal = dealing.next()?;
                state = deal.is_ok().then_some(Ok(dealing));
                Some(deal)
            }
            Err(error) => Some(Err(error)),
        })
    }

    /// The solvable hand that everyone gets on a day of the Gregorian calendar. It has two dots,
    /// unless others were asked for.
    ///
    /// # Errors
    ///
    /// There is no such date, or no such hand.
    pub fn hand_of_the_day(
        &self,
        solver: &Solver,
        year: i32,
        month: u8,
        day: u8,
    ) -> Result<Deal, DealError> {
        if !(1..=days_in_month(year, month)).contains(&day) {
            return Err(DealError::BadDate);
        }
        let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let dealer = self.clone().with_unsolvable_percent(0);
        dealer.deal_near(solver, date.cast_unsigned(), Dots::Two, &[])
    }

    /// One hand, of the `level` given and none of the `recent` ones, or as near to that as a few
    /// dozen draws come. Some decks have no hand of some level, and a game must go on regardless.
    pub(crate) fn deal_near(
        &self,
        solver: &Solver,
        seed: u64,
        level: Dots,
        recent: &[&Deal],
    ) -> Result<Deal, DealError> {
        const DRAWS: usize = 48;
        let recent: Vec<_> = recent.iter().map(|deal| identity(deal.puzzle())).collect();
        let distance = |deal: &Deal| {
            let has_level = self.dots.is_none() && deal.solution().is_some();
            let gap = deal.dots().count().abs_diff(level.count());
            let is_recent = recent.contains(&identity(deal.puzzle()));
            (is_recent, if has_level { gap } else { 0 })
        };
        let mut dealing = Dealing::new(&self.clone().with_repeats(true), *solver, seed, 1)?;
        let mut best = dealing.next().expect("one hand was asked for")?;
        let source = &mut dealing.sources[usize::from(best.solution().is_some())];
        for _ in 1..DRAWS {
            if distance(&best) == (false, 0) {
                break;
            }
            match source.search.next() {
                Ok(deal) if distance(&deal) < distance(&best) => best = deal,
                Ok(_) => {}
                Err(_) => break,
            }
        }
        Ok(best)
    }

    fn targets(&self) -> Vec<Rational> {
        match &self.target {
            Some(target) => vec![target.clone()],
            None => self.drawn_targets.clone().map(Rational::from).collect(),
        }
    }
}

/// The 24 game, from a 52-card deck.
impl Default for Dealer {
    fn default() -> Self {
        Self::new(Preset::TwentyFour)
    }
}

/// A deal in progress, which mixes the two kinds of hand.
struct Dealing<'a> {
    random: Random,
    /// Unsolvable hands, then solvable ones.
    sources: [Source<'a>; 2],
}

struct Source<'a> {
    search: Search<'a>,
    /// Hands found ahead of time, to learn early whether the request can be met.
    ready: VecDeque<Deal>,
    owed: usize,
}

impl<'a> Dealing<'a> {
    fn new(
        dealer: &Dealer,
        solver: Solver<'a>,
        seed: u64,
        count: usize,
    ) -> Result<Self, DealError> {
        let percent = dealer.unsolvable_percent;
        if percent > 100 {
            return Err(DealError::BadShare);
        }
        if percent == 100 && dealer.dots.is_some_and(|dots| dots != Dots::Three) {
            return Err(DealError::NoSuchHand);
        }
        let mut random = Random::new(seed);
        let hundredths = count as u128 * u128::from(percent) + random.below(100) as u128;
        let unsolvable = (hundredths / 100) as usize;
        let mut source = |solvable, owed: usize| {
            let mut search = Search::new(dealer, solver, solvable, random.word())?;
            let ready = search.start(owed)?;
            Ok::<_, DealError>(Source {
                search,
                ready,
                owed,
            })
        };
        let sources = [
            source(false, unsolvable)?,
            source(true, count - unsolvable)?,
        ];
        Ok(Self { random, sources })
    }

    fn next(&mut self) -> Option<Result<Deal, DealError>> {
        let [unsolvable, solvable] = &mut self.sources;
        let is_unsolvable = self.random.below(unsolvable.owed + solvable.owed) < unsolvable.owed;
        let source = if is_unsolvable { unsolvable } else { solvable };
        source.owed = source.owed.checked_sub(1)?;
        let ready = source.ready.pop_front();
        Some(ready.map_or_else(|| source.search.next(), Ok))
    }
}

/// 0 for a month that does not exist.
fn days_in_month(year: i32, month: u8) -> u8 {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}
