//! The questions that house rules change.

use std::borrow::Cow;

use make24_expr::extended::{self, Item, Quota};
use make24_expr::{ExprError, Formula};
use make24_rational::Rational;

use super::Bounds;
use super::search::HouseSearch;
use crate::budget::Budget;
use crate::{Hand, Outcome, Puzzle, Rules, Solver, Targets, Undecided, targets};

/// The whole numbers that a hand was found to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// In ascending order.
    pub targets: Vec<Rational>,
    /// The bounds of the search, beyond which other targets may be in reach. If it had none, the
    /// others are proved to be out of reach.
    pub bounds: Option<Bounds>,
}

impl Solver<'_> {
    /// Finds one solution under any rules, or proves that there is none.
    ///
    /// It has the fewest extras. Each joint, point, sign, power, root and factorial counts as one, so
    /// a hand that needs none gets none. Once there is a solution, the search for one with fewer goes
    /// on for a second or two at most, and if a limit ends that, the best so far is the answer.
    ///
    /// ```
    /// use make24_solver::Solver;
    ///
    /// let solution = Solver::new().formula(&"1 1 1 1; powers factorials".parse()?)?;
    /// assert_eq!(solution.unwrap().to_string(), "(1 + 1 + 1 + 1)!");
    /// assert_eq!(Solver::new().formula(&"1 1 1 1; joining".parse()?)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is reached, or nothing is found within the [`Bounds`].
    pub fn formula(&self, puzzle: &Puzzle) -> Result<Option<Formula>, Undecided> {
        self.formula_on_table(puzzle, u32::MAX)
    }

    /// [`Solver::formula`] for the numbers on a table, with `digits` as for [`Self::is_in_reach`].
    #[doc(hidden)]
    pub fn formula_on_table(
        &self,
        puzzle: &Puzzle,
        digits: u32,
    ) -> Result<Option<Formula>, Undecided> {
        let (rules, target) = (puzzle.rules(), puzzle.target());
        // The four-operator solver settles much sooner whether any extra is needed.
        if !rules.house().is_in_order() {
            match self.solve(&standard(puzzle)) {
                Outcome::Solved(expr) => return Ok(Some(expr.into())),
                Outcome::Undecided(reason) => return Err(reason),
                Outcome::Unsolvable if rules.house().is_standard() => return Ok(None),
                Outcome::Unsolvable => {}
            }
        }
        let budget = Budget::new(self);
        let mut search = HouseSearch::new(&budget, puzzle.hand(), digits, rules, target);
        match search.simplest(target, u32::from(!rules.house().is_in_order()))? {
            Some(items) => Ok(Some(tidied(items, rules))),
            None => search.none_found().map(|()| None),
        }
    }

    /// Which of `targets` a hand was found to make, under any rules.
    ///
    /// Under house rules a range of up to 10,000 costs a search for each target, and these share
    /// their work. Otherwise every value is listed, which with all the extras is practical for four
    /// cards.
    ///
    /// ```
    /// use make24_solver::{Solver, Targets};
    ///
    /// let rules = "joining decimals powers roots factorials".parse()?;
    /// let reached = Solver::new().reached(&[4, 4, 4, 4].into(), rules, &Targets::range(0..=72)?)?;
    /// assert_eq!(reached.targets.len(), 73);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is reached.
    pub fn reached(
        &self,
        hand: &Hand,
        rules: Rules,
        targets: &Targets,
    ) -> Result<Reached, Undecided> {
        const MOST_SOUGHT: u64 = 10_000;
        let (budget, range) = (Budget::new(self), targets.as_range());
        if rules.house().is_standard() {
            let targets = targets::reached(hand, rules, targets, &budget)?;
            return Ok(Reached {
                targets,
                bounds: None,
            });
        }
        let ends = range.iter().flat_map(|range| [range.start(), range.end()]);
        let largest = ends.map(|end| end.unsigned_abs()).max().unwrap_or(0);
        let mut search = HouseSearch::new(&budget, hand, u32::MAX, rules, &largest.into());
        let mut targets = match range.filter(|it| it.end().abs_diff(*it.start()) <= MOST_SOUGHT) {
            Some(range) => search.reachable(range.map(Rational::from).collect())?,
            None => search.wholes(&|whole| targets.contains(whole))?,
        };
        targets.sort_unstable();
        targets.dedup();
        Ok(Reached {
            targets,
            bounds: search.bounds(),
        })
    }

    /// [`Solver::is_solvable`] for the numbers on a table. Only those with a bit in `digits` are
    /// still cards, which may be joined or follow a point.
    #[doc(hidden)]
    pub fn is_in_reach(&self, puzzle: &Puzzle, digits: u32) -> Result<bool, Undecided> {
        let (rules, target) = (puzzle.rules(), puzzle.target());
        // An algorithm that was chosen for the whole hand may not take so few numbers.
        let solver = if puzzle.hand().len() < 4 {
            self.for_subsearch()
        } else {
            *self
        };
        if rules.house().is_standard() {
            return solver.is_solvable(puzzle);
        } else if !rules.house().is_in_order() && solver.is_solvable(&standard(puzzle))? {
            return Ok(true);
        }
        let budget = Budget::new(self);
        let mut search = HouseSearch::new(&budget, puzzle.hand(), digits, rules, target);
        match search.reachable(vec![target.clone()])?.is_empty() {
            true => search.none_found().map(|()| false),
            false => Ok(true),
        }
    }

    #[cold]
    pub(crate) fn solve_under_house_rules(&self, puzzle: &Puzzle) -> Outcome {
        match self.formula(puzzle) {
            Ok(Some(formula)) if let Some(expr) = formula.to_expr() => Outcome::Solved(expr),
            Ok(Some(_)) => Outcome::Undecided(Undecided::HouseRules),
            Ok(None) => Outcome::Unsolvable,
            Err(reason) => Outcome::Undecided(reason),
        }
    }
}

fn standard(puzzle: &Puzzle) -> Cow<'_, Puzzle> {
    match puzzle.rules().house().is_standard() {
        true => Cow::Borrowed(puzzle),
        false => Cow::Owned(puzzle.clone().with_rules(puzzle.rules().without_house())),
    }
}

/// Drops the brackets of `1 + (2 + 3)`, unless a new step would break a rule or have no exact value.
fn tidied(items: Vec<Item>, rules: Rules) -> Formula {
    let (tidy, mut keeps_rules) = (extended::regroup(&items), true);
    let value = extended::evaluate(&tidy, &[], &mut Quota::full(), |_, _, result| {
        keeps_rules &= rules.allows_result(result);
        Ok::<(), ExprError>(())
    });
    let is_sound = value.is_ok() && keeps_rules;
    extended::formula(if is_sound { tidy } else { items })
}
