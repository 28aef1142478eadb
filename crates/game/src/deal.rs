//! A puzzle ready to be played.

use make24_expr::Expr;
use make24_solver::{Puzzle, Solver, Undecided};

use crate::route::routes;
use crate::{Card, Dots, Position, Rating, Suit};

/// A puzzle with its cards, its dots and a solution. A [`Dealer`](crate::Dealer) makes these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) puzzle: Puzzle,
    pub(crate) cards: Vec<Card>,
    pub(crate) dots: Dots,
    pub(crate) solution: Option<Expr>,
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
        let rating = rate_briefly(solver, &puzzle)?;
        Ok(Self {
            puzzle,
            cards,
            dots: rating.dots(),
            solution: rating.solution().cloned(),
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

    /// The solution that a person would find most easily, if there is any.
    pub fn solution(&self) -> Option<&Expr> {
        self.solution.as_ref()
    }
}

/// A rating without its reasons, which cost a second search.
pub(crate) fn rate_briefly(solver: &Solver, puzzle: &Puzzle) -> Result<Rating, Undecided> {
    let start = Position::new(puzzle.clone());
    Ok(Rating::without_reasons(&start, &routes(solver, &start)?).0)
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
