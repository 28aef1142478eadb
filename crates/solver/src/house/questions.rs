//! The questions that house rules change.

use std::borrow::Cow;
use std::slice;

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
    /// It has the fewest extras. Each joint, point, repeat, sign, power, root and factorial counts as
    /// one, so a hand that needs none gets none. Once there is a solution, the search for one with
    /// fewer goes on for a second or two at most, and if a limit ends that, the best so far is the answer.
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
        if rules.house().is_standard() {
            return self.without_extras(puzzle);
        }
        let found = self.simplest(puzzle.hand(), digits, rules, slice::from_ref(target))?;
        match (
            found.into_iter().next().flatten(),
            Bounds::fitting(puzzle.hand(), target, rules.house()),
        ) {
            (None, Some(bounds)) => Err(Undecided::Bounded(bounds)),
            (found, _) => Ok(found),
        }
    }

    /// A [formula](Self::formula) for each of `targets`, from one search that they share. `None` is a
    /// proof that there is none only if the house rules are [finite](crate::HouseRules::is_finite).
    ///
    /// ```
    /// let (solver, targets) = (make24_solver::Solver::new(), [44.into(), 45.into()]);
    /// let found = solver.formula_for_each(&[4, 4].into(), "joining".parse()?, &targets)?;
    /// assert_eq!(found, [Some("44".parse()?), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is reached.
    pub fn formula_for_each(
        &self,
        hand: &Hand,
        rules: Rules,
        targets: &[Rational],
    ) -> Result<Vec<Option<Formula>>, Undecided> {
        self.simplest(hand, u32::MAX, rules, targets)
    }

    /// [`Solver::solutions`] under any [finite](crate::HouseRules::is_finite) house rules, with
    /// fewer extras first.
    ///
    /// In any order, two are the same as for [`same_solution`](crate::same_solution), where `44` and
    /// `.4` are numbers like any other, and a sign is a flip. In a fixed order each number keeps its
    /// place and nothing cancels: two are the same if they differ only by grouping, by paired sign
    /// flips, by `+ 0` for `- 0` or by `* 1` for `/ 1`.
    ///
    /// ```
    /// let puzzle = "1 2 3 4 5 6 7 8 9 -> 100; +- joining in-order".parse()?;
    /// assert_eq!(make24_solver::Solver::new().formulas(&puzzle)?.len(), 11);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A limit is reached, or the rules allow endless formulas.
    pub fn formulas(&self, puzzle: &Puzzle) -> Result<Vec<Formula>, Undecided> {
        let (rules, target) = (puzzle.rules(), puzzle.target());
        if rules.house().is_standard() {
            return Ok(self
                .solutions(puzzle)?
                .into_iter()
                .map(Formula::from)
                .collect());
        } else if !rules.house().is_finite() {
            return Err(Undecided::HouseRules);
        }
        let budget = Budget::new(self);
        let search = HouseSearch::new(&budget, puzzle.hand(), u32::MAX, rules, target);
        Ok(search
            .distinct(target)?
            .into_iter()
            .map(extended::formula)
            .collect())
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

    fn simplest(
        &self,
        hand: &Hand,
        digits: u32,
        rules: Rules,
        targets: &[Rational],
    ) -> Result<Vec<Option<Formula>>, Undecided> {
        // The four-operator solver settles much sooner whether any extra is needed.
        let is_in_order = rules.house().is_in_order();
        let plain = |target: &Rational| match is_in_order {
            true => Ok(None),
            false => self.without_extras(&Puzzle::new(hand.clone(), target).with_rules(rules)),
        };
        let mut found = targets.iter().map(plain).collect::<Result<Vec<_>, _>>()?;
        let (open, sought): (Vec<_>, Vec<_>) = found
            .iter_mut()
            .zip(targets)
            .filter(|(it, _)| it.is_none())
            .unzip();
        let longest = sought.iter().max_by_key(|target| extended::bits(target));
        if let Some(longest) = longest.filter(|_| !rules.house().is_standard()) {
            let budget = Budget::new(self);
            let mut search = HouseSearch::new(&budget, hand, digits, rules, longest);
            let solutions = search.simplest(&sought, u32::from(!is_in_order))?;
            for (formula, items) in open.into_iter().zip(solutions) {
                *formula = items.map(|items| tidied(items, rules));
            }
        }
        Ok(found)
    }

    fn without_extras(&self, puzzle: &Puzzle) -> Result<Option<Formula>, Undecided> {
        match self.solve(&standard(puzzle)) {
            Outcome::Solved(expr) => Ok(Some(expr.into())),
            Outcome::Unsolvable => Ok(None),
            Outcome::Undecided(reason) => Err(reason),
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
