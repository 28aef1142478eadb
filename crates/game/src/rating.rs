//! How hard people find a puzzle.

pub(crate) mod model;
mod reason;
mod weights;

use std::fmt;

use make24_expr::Expr;
use make24_solver::{Puzzle, Rational, Solver, Undecided};

pub use self::reason::Reason;
use crate::Position;
use crate::route::{Route, routes};

/// Rates any puzzle. The cost is that of listing its solutions, up to six cards, and that of
/// finding one beyond.
///
/// ```
/// use make24_game::{Dots, Reason, rate};
/// use make24_solver::{Puzzle, Solver};
///
/// let rating = rate(&Solver::new(), &Puzzle::new("3 3 8 8".parse()?, 24))?;
/// assert_eq!(rating.dots(), Dots::Three);
/// assert!(rating.reasons().contains(&Reason::NeedsFraction));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The solver reached one of its limits, or the puzzle has house rules.
pub fn rate(solver: &Solver, puzzle: &Puzzle) -> Result<Rating, Undecided> {
    let start = Position::new(puzzle.clone());
    let routes = routes(solver, &start)?;
    let (mut rating, easiest) = Rating::without_reasons(&start, &routes);
    rating.reasons = match easiest {
        Some(easiest) => reason::reasons(solver, puzzle, &routes, easiest, rating.dots())?,
        None => vec![Reason::Unsolvable],
    };
    Ok(rating)
}

/// How hard a puzzle is, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// Unlike the difficulty it is not rounded, so it still ranks the hardest puzzles.
    pub(crate) ease: f64,
    reasons: Vec<Reason>,
    solution: Option<Expr>,
    is_calibrated: bool,
}

/// Three grades of difficulty. Each holds about a third of the classic game's solvable hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dots {
    /// Easy.
    One = 1,
    /// Medium.
    Two = 2,
    /// Hard.
    Three = 3,
}

impl Rating {
    /// From 0 to 100: an estimate of the percentage of classic hands that people solve faster.
    /// A puzzle with no solution has 100.
    pub fn difficulty(&self) -> f64 {
        (10_000.0 / (1.0 + self.ease)).round() / 100.0
    }

    /// The third of the scale that the difficulty lies in.
    pub fn dots(&self) -> Dots {
        match self.difficulty() * 3.0 {
            ..100.0 => Dots::One,
            ..200.0 => Dots::Two,
            _ => Dots::Three,
        }
    }

    /// What makes the puzzle easy or hard. There is always at least one reason.
    pub fn reasons(&self) -> &[Reason] {
        &self.reasons
    }

    /// The solution that a person would find most easily, if there is any.
    pub fn solution(&self) -> Option<&Expr> {
        self.solution.as_ref()
    }

    /// Whether the model was fitted to puzzles of this kind: four cards from 1 to 13 that make 24
    /// under the classic rules. For any other, the rating is an informed guess.
    pub fn is_calibrated(&self) -> bool {
        self.is_calibrated
    }

    /// A rating and its easiest route. The dealer stops here, since reasons cost a second search.
    pub(crate) fn without_reasons<'a>(
        start: &Position,
        routes: &'a [Route],
    ) -> (Self, Option<&'a Route>) {
        let easiest = model::easiest(start, routes);
        let solved = easiest.map(|route| start.follow_tidily(&route.0));
        let rating = Self {
            ease: model::ease(start, routes),
            reasons: Vec::new(),
            solution: solved.as_ref().and_then(Position::solution).cloned(),
            is_calibrated: easiest.is_some() && is_classic(start.puzzle()),
        };
        (rating, easiest)
    }
}

impl Dots {
    /// All three, easiest first.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// The grade with this many dots, from 1 to 3.
    pub fn new(count: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|dots| dots.count() == count)
    }

    /// 1, 2 or 3.
    pub fn count(self) -> u8 {
        self as u8
    }
}

/// Shows as `●○○`, `●●○` or `●●●`.
impl fmt::Display for Dots {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::One => "●○○",
            Self::Two => "●●○",
            Self::Three => "●●●",
        })
    }
}

fn is_classic(puzzle: &Puzzle) -> bool {
    let is_rank = |card: &Rational| matches!(card.to_i64(), Some(1..=13));
    puzzle.hand().len() == 4
        && puzzle.hand().iter().all(is_rank)
        && puzzle.target().to_i64() == Some(24)
        && puzzle.rules() == Default::default()
}
