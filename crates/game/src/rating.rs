//! How hard people find a puzzle.

pub(crate) mod model;
mod reason;
mod weights;

use std::fmt;

use make24_expr::{Expr, Formula};
use make24_solver::{Puzzle, Rational, Solver, Undecided};

pub use self::reason::Reason;
use crate::route::{Route, Ways};
use crate::{Position, Technique};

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
/// The solver reached one of its limits or, under house rules, found nothing within its bounds.
pub fn rate(solver: &Solver, puzzle: &Puzzle) -> Result<Rating, Undecided> {
    let start = Position::new(puzzle.clone());
    let ways = Ways::from(solver, &start)?;
    let mut rating = Rating::without_reasons(&start, &ways);
    rating.reasons = match &ways {
        Ways::Routes(routes) => {
            let easiest = model::easiest(&start, routes.iter()).expect("there is a route");
            reason::reasons(solver, puzzle, routes, easiest, rating.dots())?
        }
        Ways::House(end) => reason::house_reasons(&start, end),
        Ways::None => vec![Reason::Unsolvable],
    };
    let shown = |it: &&Technique| showing(&start, &ways, **it).is_some();
    rating.techniques = Technique::ALL.iter().filter(shown).copied().collect();
    Ok(rating)
}

/// The easiest solution that shows a technique.
pub(crate) fn showing(start: &Position, ways: &Ways, technique: Technique) -> Option<Formula> {
    match ways {
        Ways::Routes(routes) => {
            let is_due = technique != Technique::Fraction || routes.iter().all(Route::has_fraction);
            // The order of a route is lost in its expression, which must still show the technique.
            let mut left =
                Vec::from_iter(routes.iter().filter(|it| is_due && technique.is_in(&it.0)));
            loop {
                let easiest = model::easiest(start, left.iter().copied())?;
                let end = start.follow_tidily(&easiest.0);
                if technique.is_in(&Route::of(end.solution()?).0) {
                    return end.formula().cloned();
                }
                left.retain(|&it| !std::ptr::eq(it, easiest));
            }
        }
        Ways::House(end) => {
            let is_shown = technique.is_in(&Route::of(end.solution()?).0);
            end.formula().filter(|_| is_shown).cloned()
        }
        Ways::None => None,
    }
}

/// How hard a puzzle is, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// Unlike the difficulty it is not rounded, so it still ranks the hardest puzzles.
    pub(crate) ease: f64,
    reasons: Vec<Reason>,
    techniques: Vec<Technique>,
    solution: Option<Formula>,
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

    /// The techniques that some solution shows. Past four cards, only the solutions with the
    /// gentlest steps are looked at, and past six only one.
    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }

    /// The [formula](Self::formula), if it has the four operators alone.
    pub fn solution(&self) -> Option<&Expr> {
        self.formula()?.as_expr()
    }

    /// The solution that a person would find most easily, if there is any.
    pub fn formula(&self) -> Option<&Formula> {
        self.solution.as_ref()
    }

    /// Whether the model was fitted to puzzles of this kind: four cards from 1 to 13 that make 24
    /// under the classic rules. For any other, the rating is an informed guess.
    pub fn is_calibrated(&self) -> bool {
        self.is_calibrated
    }

    /// The dealer stops here, since reasons cost a second search.
    pub(crate) fn without_reasons(start: &Position, ways: &Ways) -> Self {
        let (ease, end) = match ways {
            Ways::Routes(routes) => {
                let easiest = model::easiest(start, routes.iter());
                let end = easiest.map(|route| start.follow_tidily(&route.0));
                (model::ease(start, routes), end)
            }
            Ways::House(end) => (model::guessed_ease(end), Some(end.clone())),
            Ways::None => (0.0, None),
        };
        Self {
            ease,
            reasons: Vec::new(),
            techniques: Vec::new(),
            solution: end.as_ref().and_then(Position::formula).cloned(),
            is_calibrated: end.is_some() && is_classic(start.puzzle()),
        }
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
