//! The ways in.

use make24_expr::{Expr, Op, Parser, Step};
use make24_rational::Rational;
use make24_solver::{Extra, Puzzle, Solver, parse_card};

use crate::answer::Judge;
use crate::{Class, Graded, Mistake, MistakeKind, Table, TableMove, Verdict, working};

/// Judges an answer to a puzzle, exactly and under the puzzle's rules.
///
/// The answer may be in any notation that `make24-expr` reads. It may use card letters, write a
/// fraction card as `3/4`, and have `= 24` or other true working on either side. An exponent, and
/// the index of a root such as `∛`, is a number like any other, and must be made of cards.
///
/// ```
/// use make24_check::{Puzzle, check};
///
/// let puzzle = Puzzle::new("4 7 8 8".parse()?, 24);
/// assert!(check(&puzzle, "(7 − 8÷8) × 4 = 24").is_correct());
///
/// let verdict = check(&puzzle, "(7 - 4) * 8");
/// let mistake = verdict.mistake().unwrap();
/// assert_eq!(mistake.code(), "card_unused");
/// assert_eq!(mistake.to_string(), "use every card: 8 is left over");
///
/// assert!(check(&"1 1 2 5; powers".parse()?, "5² − 1×1").is_correct());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(puzzle: &Puzzle, answer: &str) -> Verdict {
    Checker::new(puzzle).answer(answer)
}

/// Reads a part of an answer: an expression over some of the cards, with any value.
///
/// Everything else is judged as by [`check`]. In the expression, each card is one number. An
/// [`Expr`] has no room for the extras of house rules, so [`Checker::follow`] reads those.
///
/// ```
/// # use make24_check::check_part;
/// let puzzle = "3 3 8 8".parse()?;
/// assert_eq!(check_part(&puzzle, "3 − 8÷3")?.to_string(), "3 - 8 / 3");
/// assert_eq!(check_part(&puzzle, "3 + 5").unwrap_err().code(), "number_not_dealt");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_part(puzzle: &Puzzle, text: &str) -> Result<Expr, Mistake> {
    let Verdict {
        formula, mistake, ..
    } = Checker::new(puzzle).judge(false).verdict(text, None);
    mistake.map_or(Ok(()), Err)?;
    formula
        .and_then(|it| it.to_expr())
        .ok_or_else(|| Mistake::new(MistakeKind::BeyondFourOperators))
}

/// Judges whatever a player offers for one puzzle: a whole answer, working, or a single step.
#[derive(Clone, Copy, Debug)]
pub struct Checker<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) parser: Parser<'a>,
    allows_signs: bool,
    pub(crate) allows_rounded: bool,
}

impl<'a> Checker<'a> {
    /// A checker to which `A T J Q K` are 1, 10, 11, 12 and 13.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let parser = Parser::new().with_names(&|word| parse_card(word).ok());
        Self {
            puzzle,
            parser,
            allows_signs: false,
            allows_rounded: false,
        }
    }

    /// Gives the letters other values, as in a game where a king counts 10.
    #[must_use]
    pub fn with_letters(mut self, value: &'a (dyn Fn(&str) -> Option<Rational> + Sync)) -> Self {
        self.parser = self.parser.with_names(value);
        self
    }

    /// Lets a minus sign stand before any card or bracket of a [whole answer](Self::answer).
    ///
    /// ```
    /// # use make24_check::{Checker, Puzzle};
    /// let puzzle = Puzzle::new("5 9 20".parse()?, 6);
    /// assert!(Checker::new(&puzzle).with_signs(true).answer("-5 - 9 + 20").is_correct());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_signs(mut self, allows_signs: bool) -> Self {
        self.allows_signs = allows_signs;
        self
    }

    /// Lets a result in [working](Self::steps) that is rounded or cut off, to two places or more,
    /// stand for its exact value.
    #[must_use]
    pub fn with_rounding(mut self, allows_rounded: bool) -> Self {
        self.allows_rounded = allows_rounded;
        self
    }

    /// Judges a whole answer, as [`check`] does.
    pub fn answer(&self, text: &str) -> Verdict {
        let mut judge = self.judge(!self.puzzle.rules().allows_any_subset());
        if self.allows_signs {
            judge.rules = judge.rules.with_extra(Extra::Signs);
        }
        let verdict = judge.verdict(text, Some(self.puzzle.target()));
        match verdict.mistake().map(Mistake::class) {
            Some(Class::Syntax | Class::Content) => {
                working::as_an_answer(self, text).map_or(verdict, Verdict::unread)
            }
            _ => verdict,
        }
    }

    /// Follows a player's moves on a table of this puzzle, and gives the table after them.
    ///
    /// It is one expression over the numbers on the table, or equations with commas, semicolons or
    /// line breaks between them, or equations that run on, as in `3+5=8*3=24`. A number that an
    /// earlier step made can be named by its value or spelt out from its cards.
    ///
    /// ```
    /// # use make24_check::{Checker, Table};
    /// let (table, text) = (Table::new("4 7 8 8".parse()?), "8/8=1, 7-1=5, 5*4=24");
    /// let mistake = Checker::new(table.puzzle()).follow(&table, text).unwrap_err();
    /// assert_eq!(&text[mistake.span().unwrap()], "7-1=5");
    /// assert_eq!(mistake.to_string(), "7 - 1 makes 6, not 5");
    /// # Ok::<(), make24_solver::ParsePuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first mistake. [`Self::steps`] goes on past it, and past any prose.
    pub fn follow(&self, table: &Table, text: &str) -> Result<Table, Mistake> {
        working::follow(self, table, text)
    }

    /// [`Self::follow`], from where the steps already `taken` have led. It gives the new steps.
    ///
    /// # Errors
    ///
    /// The first mistake, or an extra of house rules, which no [`Step`] can hold.
    ///
    /// # Panics
    ///
    /// If a step in `taken` uses a number that was not on the table.
    pub fn working(&self, taken: &[Step], text: &str) -> Result<Vec<Step>, Mistake> {
        let table = taken
            .iter()
            .try_fold(Table::new(self.puzzle.clone()), |table, step| {
                table.after_step(step)
            });
        let table = self.follow(&table.expect("the steps fit the hand"), text)?;
        let plain = |step: &TableMove| step.step().as_step().cloned();
        let steps: Option<_> = table.taken()[taken.len()..].iter().map(plain).collect();
        steps.ok_or_else(|| Mistake::new(MistakeKind::BeyondFourOperators))
    }

    /// Grades each step of working as a person or a model writes it: a step a line or between
    /// commas, each with or without `(left: …)`. It is correct if every step is valid, the target
    /// alone is left, and any final answer is right. Prose is passed over, and so is a true step that
    /// is said again.
    ///
    /// ```
    /// # use make24_check::{Checker, Solver};
    /// let (puzzle, text) = ("3 3 8 8".parse()?, "3 + 3 = 6 (left: 6 8 8)\nThen 8 / 6 = 1.33.");
    /// let graded = Checker::new(&puzzle).steps(text, &Solver::new());
    /// assert_eq!((graded.first_dead_end, graded.first_invalid), (Some(0), Some(1)));
    /// assert_eq!(graded.verdict.mistake().unwrap().code(), "rounded_step");
    /// # Ok::<(), make24_solver::ParsePuzzleError>(())
    /// ```
    pub fn steps(&self, text: &str, solver: &Solver) -> Graded {
        working::grade(self, text, false, solver)
    }

    /// Grades a search: working that may go back to any table that its valid steps have reached. It
    /// is correct if its last step is valid and leaves the target, and any final answer is right.
    ///
    /// ```
    /// # use make24_check::{Checker, Solver};
    /// let (puzzle, text) = ("4 7 8 8".parse()?, "8+4=12, no. 8/8=1, 7-1=6, 6*4=24");
    /// let graded = Checker::new(&puzzle).trace(text, &Solver::new());
    /// assert_eq!((graded.backtracks(), graded.path), (1, Some(vec![1, 2, 3])));
    /// # Ok::<(), make24_solver::ParsePuzzleError>(())
    /// ```
    pub fn trace(&self, text: &str, solver: &Solver) -> Graded {
        working::grade(self, text, true, solver)
    }

    /// Judges a claim that there is no solution. It has no steps, and if it is false, the mistake
    /// suggests a solution.
    pub fn no_solution(&self, solver: &Solver) -> Graded {
        let found = solver.formula(self.puzzle);
        let mistake = match &found {
            Ok(None) => None,
            Ok(Some(it)) => {
                Some(Mistake::new(MistakeKind::SolutionExists).with_suggestion(it.to_string()))
            }
            Err(_) => Some(Mistake::new(MistakeKind::UnprovedClaim)),
        };
        Graded {
            verdict: Verdict::unread(mistake),
            steps: Vec::new(),
            first_invalid: None,
            first_dead_end: None,
            path: None,
            undecided: found.err(),
        }
    }

    /// Takes one step, whichever numbers it uses.
    ///
    /// # Errors
    ///
    /// The rules forbid it, or it divides by zero.
    pub fn step(&self, left: &Rational, op: Op, right: &Rational) -> Result<Step, Mistake> {
        MistakeKind::unless_step(self.puzzle.rules(), left, op, right).map_err(Mistake::new)
    }

    pub(crate) fn judge(&self, needs_every_card: bool) -> Judge<'a> {
        Judge::of(self.puzzle, self.parser, needs_every_card)
    }
}
