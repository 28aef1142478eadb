//! A puzzle ready to be played.

use make24_expr::{Expr, Formula};
use make24_solver::{Puzzle, Solver, Undecided};

use crate::route::Ways;
use crate::{Card, Dots, Idea, Position, Rating, Suit, Technique};

/// A puzzle with its cards, its dots and a solution. A [`Dealer`](crate::Dealer) makes these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) puzzle: Puzzle,
    pub(crate) cards: Vec<Card>,
    pub(crate) dots: Dots,
    pub(crate) solution: Option<Formula>,
    /// What it was dealt to show.
    pub(crate) technique: Option<Technique>,
}

impl Deal {
    /// Deals a given puzzle. Its cards get suits if they could all come from one 52-card deck.
    ///
    /// # Errors
    ///
    /// The solver reached one of its limits.
    pub fn new(solver: &Solver, puzzle: Puzzle) -> Result<Self, Undecided> {
        let tiles = || puzzle.hand().iter().cloned().map(Card::tile).collect();
        let cards = with_suits(&puzzle).unwrap_or_else(tiles);
        let start = Position::new(puzzle.clone());
        // A player may still find what a bounded search has not.
        let ways = match Ways::from(solver, &start) {
            Err(Undecided::Bounded(_)) => Ways::None,
            ways => ways?,
        };
        let rating = Rating::without_reasons(&start, &ways);
        Ok(Self {
            puzzle,
            cards,
            dots: rating.dots(),
            solution: rating.formula().cloned(),
            technique: None,
        })
    }

    /// The numbers, the target and the rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The cards to show, in the order of the puzzle's hand.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How hard it is. A puzzle with no solution has three dots.
    pub fn dots(&self) -> Dots {
        self.dots
    }

    /// The [formula](Self::formula), if it has the four operators alone.
    pub fn solution(&self) -> Option<&Expr> {
        self.formula()?.as_expr()
    }

    /// The solution that a person would find most easily, if any was found. In a hand that was dealt
    /// for a technique, it is the easiest that shows it.
    pub fn formula(&self) -> Option<&Formula> {
        self.solution.as_ref()
    }

    /// How that solution is found, unless it uses an extra.
    pub fn idea(&self) -> Option<Idea> {
        let solution = self.solution()?;
        let dealt_for = self.technique.and_then(|it| Idea::showing(solution, it));
        dealt_for.or_else(|| Idea::of(solution))
    }

    /// Whether it is proved to have no solution, as it never is with powers, roots or factorials.
    pub fn is_unsolvable(&self) -> bool {
        self.solution.is_none() && self.puzzle.rules().house().is_finite()
    }
}

/// The suits take turns, skipping any that would repeat a card.
fn with_suits(puzzle: &Puzzle) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    for (index, value) in puzzle.hand().iter().enumerate() {
        let rank = value.to_i64()?;
        let suits = Suit::ALL.into_iter().cycle().skip(index).take(4);
        let mut candidates = suits.filter_map(|suit| Card::playing(rank, suit, false));
        cards.push(candidates.find(|card| !cards.contains(card))?);
    }
    Some(cards)
}
