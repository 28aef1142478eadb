//! A line with something left out: its operators, its brackets or one of its cards.

mod answers;
mod error;
mod kind;
mod spelling;
mod token;

use make24_check::Verdict;
use make24_solver::{Expr, Hand, Puzzle, Rational, Rules, Solver};

pub use self::error::ExerciseError;
pub use self::kind::ExerciseKind;
pub use self::token::Token;
use crate::dealer::random::Random;
use crate::{Deal, Dots, Mode};

/// Every way to fill a line is tried, and a longer one has too many.
const MOST_NUMBERS: usize = 6;
/// A line with more answers than this is won by guessing.
const MOST_ANSWERS: usize = 4;
/// How many solutions of a hand, and how many hands of a mode, are tried before giving up.
const MOST_TRIES: usize = 200;

/// A line to complete so that it makes the target. It uses the four operators and no house rule.
///
/// ```
/// use make24_game::{Deal, Exercise, ExerciseKind, Solver};
///
/// let solver = Solver::new();
/// let deal = Deal::new(&solver, "1 5 5 5".parse()?)?;
/// let exercise = Exercise::new(&solver, ExerciseKind::Brackets, &deal, 7)?;
/// assert!(!exercise.check(exercise.line())?.is_correct());
/// assert!(exercise.check(&exercise.answers()[0])?.is_correct());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    kind: ExerciseKind,
    puzzle: Puzzle,
    line: Vec<Token>,
    answers: Vec<Vec<Token>>,
    solution: Expr,
}

impl Exercise {
    /// Makes a line from the deal's solution, or from another if that gives none worth doing. The
    /// seed chooses the order of the numbers, and which card is missing.
    ///
    /// # Errors
    ///
    /// The hand gives no such exercise, or the solver reached one of its limits.
    pub fn new(
        solver: &Solver,
        kind: ExerciseKind,
        deal: &Deal,
        seed: u64,
    ) -> Result<Self, ExerciseError> {
        let puzzle = deal.puzzle();
        if puzzle.hand().len() > MOST_NUMBERS {
            return Err(ExerciseError::NotFromHand(kind));
        }
        let mut random = Random::new(seed);
        let mut from = |solution: &Expr| {
            let lines = spelling::lines(solution, &mut random);
            (lines.iter()).find_map(|whole| Self::of_line(kind, puzzle, whole, &mut random))
        };
        if let Some(exercise) = deal.solution().and_then(&mut from) {
            return Ok(exercise);
        }
        let plain = puzzle.clone().with_rules(puzzle.rules().without_house());
        let others = solver.solutions(&plain)?;
        (others.iter().take(MOST_TRIES).find_map(from)).ok_or(ExerciseError::NotFromHand(kind))
    }

    /// What is left out.
    pub fn kind(&self) -> ExerciseKind {
        self.kind
    }

    /// The hand that it was made from, with the target and the rules.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What stands before the `=`.
    pub fn line(&self) -> &[Token] {
        &self.line
    }

    /// Every right way to complete the line, from one to four of them, beginning with that of the
    /// [solution](Self::solution). Ways that only add needless brackets are left out.
    pub fn answers(&self) -> &[Vec<Token>] {
        &self.answers
    }

    /// The first answer as an expression, for its steps.
    pub fn solution(&self) -> &Expr {
        &self.solution
    }

    /// Judges a completed line, as [`check`](crate::check) judges any answer. The verdict has the
    /// line's value even if that is wrong.
    ///
    /// # Errors
    ///
    /// The attempt still has a blank, or is not this line.
    pub fn check(&self, attempt: &[Token]) -> Result<Verdict, ExerciseError> {
        let is_free = |token: &Token| self.kind == ExerciseKind::Brackets && token.is_bracket();
        let kept = Vec::from_iter(attempt.iter().filter(|token| !is_free(token)));
        let fits = |(given, written): (&Token, &&Token)| match (given, written) {
            (Token::Blank, Token::Op(_)) => self.kind == ExerciseKind::Operators,
            (Token::Blank, Token::Number(_)) => self.kind == ExerciseKind::MissingCard,
            _ => given == *written,
        };
        if kept.len() != self.line.len() || !self.line.iter().zip(&kept).all(fits) {
            return Err(ExerciseError::LineChanged);
        }
        if attempt.contains(&Token::Blank) {
            return Err(ExerciseError::BlankLeft);
        }
        // The judge would read `3 (− 4)` as a product.
        if attempt
            .windows(2)
            .any(|pair| !pair[0].may_precede(&pair[1]))
        {
            return Err(ExerciseError::MisplacedBracket);
        }
        Ok(judge(attempt, self.puzzle.target(), self.puzzle.rules()))
    }

    /// Leaves something out of a `whole` line, if it is true and what is left is worth doing.
    fn of_line(
        kind: ExerciseKind,
        puzzle: &Puzzle,
        whole: &[Token],
        random: &mut Random,
    ) -> Option<Self> {
        let is_right = |line: &[Token]| judge(line, puzzle.target(), puzzle.rules()).is_correct();
        if whole.len() < 3 || !is_right(whole) {
            return None;
        }
        let (line, mut answers) = match kind {
            ExerciseKind::Operators => answers::operators(whole, puzzle.rules(), &is_right)?,
            ExerciseKind::Brackets => answers::brackets(whole, puzzle.target(), &is_right)?,
            ExerciseKind::MissingCard => answers::missing_card(whole, puzzle.target(), random)?,
        };
        answers.retain(|answer| answer != whole);
        answers.insert(0, whole.to_vec());
        (answers.len() <= MOST_ANSWERS).then_some(Self {
            kind,
            puzzle: puzzle.clone(),
            line,
            answers,
            solution: token::expression(whole)?,
        })
    }
}

impl Mode {
    /// An exercise made from a hand that [`Self::deal`] gives.
    ///
    /// # Errors
    ///
    /// The mode has no such exercise, or no hand to give.
    pub fn deal_exercise(
        &self,
        solver: &Solver,
        kind: ExerciseKind,
        seed: u64,
        level: Dots,
        avoid: &[Puzzle],
    ) -> Result<Exercise, ExerciseError> {
        let mut random = Random::new(seed);
        for _ in (0..MOST_TRIES).take_while(|_| self.has_exercise(kind)) {
            let deal = self.deal(solver, random.word(), level, avoid)?;
            match Exercise::new(solver, kind, &deal, random.word()) {
                Err(ExerciseError::NotFromHand(_)) => {}
                made => return made,
            }
        }
        Err(ExerciseError::NotInGame(kind))
    }

    /// Whether the operators and the size of a hand leave room for such an exercise. Brackets
    /// change nothing in a line with × alone, for example.
    pub fn has_exercise(&self, kind: ExerciseKind) -> bool {
        kind.suits(self.rules().operators(), self.size())
    }
}

/// The line's own numbers are the cards, so only its steps and its value can be wrong.
fn judge(line: &[Token], target: &Rational, rules: Rules) -> Verdict {
    let hand = Hand::new(line.iter().filter_map(Token::number).cloned());
    let puzzle = Puzzle::new(hand.expect("a line has 1 to 6 numbers"), target.clone());
    crate::check(
        &puzzle.with_rules(rules.without_house()),
        &token::text(line),
    )
}
