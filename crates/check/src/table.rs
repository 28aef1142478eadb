//! A puzzle part-way through: the numbers that are left, and how each was made.

mod line;
mod moves;

use std::sync::Arc;

use make24_expr::{Expr, Formula};
use make24_rational::Rational;
use make24_solver::{Hand, Puzzle, Solver, Undecided};

pub use self::moves::TableMove;

/// The numbers that some moves have left of a puzzle. Each is a fraction, under any rules.
///
/// A table and a move give a new table, so going back is keeping the old one.
///
/// ```
/// use make24_check::{Solver, Table};
///
/// let (table, solver) = (Table::new("3 3 8 8".parse()?), Solver::new());
/// let mut moves = table.moves();
/// moves.retain(|step| table.keeps_in_reach(step, &solver) == Ok(true));
/// assert_eq!(moves[0].to_string(), "8 / 3 = 8/3");
/// assert_eq!(table.after(&moves[0]).piles().len(), 3);
/// # Ok::<(), make24_solver::ParsePuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    puzzle: Arc<Puzzle>,
    piles: Vec<Pile>,
    taken: Vec<TableMove>,
}

/// One number on the table: a card, or what some cards were combined into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    slot: usize,
    /// How many moves had been taken when it appeared.
    made_at: usize,
    value: Rational,
    /// How it was made, and its value as a stand-in where that is no [`Expr`].
    made: Arc<(Formula, Option<Expr>)>,
}

impl Table {
    /// The start of a puzzle: each card is a pile of its own.
    pub fn new(puzzle: Puzzle) -> Self {
        let card = |(slot, card): (usize, &Rational)| {
            Pile::new(slot, 0, card, Expr::from(card.clone()).into())
        };
        Self {
            piles: puzzle.hand().iter().enumerate().map(card).collect(),
            puzzle: Arc::new(puzzle),
            taken: Vec::new(),
        }
    }

    /// The puzzle as it was dealt.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The numbers on the table, in the order of their slots.
    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    /// The moves taken so far, oldest first.
    pub fn taken(&self) -> &[TableMove] {
        &self.taken
    }

    /// The pile that is the target, once the puzzle is solved.
    pub fn solution(&self) -> Option<&Pile> {
        let may_stop = self.piles.len() == 1 || self.puzzle.rules().allows_any_subset();
        let is_target = |pile: &&Pile| may_stop && pile.value == *self.puzzle.target();
        self.piles
            .iter()
            .filter(is_target)
            .min_by_key(|pile| pile.is_card())
    }

    /// Whether a move makes the target, and leaves nothing that must still be used.
    pub fn is_solved_by(&self, step: &TableMove) -> bool {
        let may_stop =
            step.slots().len() == self.piles.len() || self.puzzle.rules().allows_any_subset();
        may_stop && step.result() == self.puzzle.target()
    }

    /// The table after one of its moves. The result takes the slot of the last operand.
    ///
    /// # Panics
    ///
    /// If the move is another table's, and takes a pile that is not here.
    #[must_use]
    pub fn after(&self, step: &TableMove) -> Self {
        let made_at = self.taken.len() + 1;
        let made = Pile::new(step.slot(), made_at, step.result(), step.formula_on(self));
        let piles = self.staying(step).map(|pile| pile.unwrap_or(&made).clone());
        Self {
            puzzle: Arc::clone(&self.puzzle),
            piles: piles.collect(),
            taken: [&self.taken[..], std::slice::from_ref(step)].concat(),
        }
    }

    /// The table before the last move, or `None` at the start.
    pub fn undo(&self) -> Option<Self> {
        let (_, earlier) = self.taken.split_last()?;
        let replay = |table: Self, step| table.after(step);
        Some(earlier.iter().fold(self.start(), replay))
    }

    /// Whether the target can still be made.
    ///
    /// # Errors
    ///
    /// The search reached a limit, or found nothing within its bounds.
    pub fn is_in_reach(&self, solver: &Solver) -> Result<bool, Undecided> {
        self.reach(self.piles.iter().map(Pile::number), solver)
    }

    /// Whether the target can still be made after a move, without the cost of taking it.
    ///
    /// # Errors
    ///
    /// As for [`Self::is_in_reach`].
    pub fn keeps_in_reach(&self, step: &TableMove, solver: &Solver) -> Result<bool, Undecided> {
        let made = (step.result(), false);
        let numbers = self.staying(step).map(|it| it.map_or(made, Pile::number));
        self.reach(numbers, solver)
    }

    /// The numbers as people list them: the cards that are left and then the results, oldest first.
    /// Where the order is fixed, they keep it.
    pub fn numbers(&self) -> Vec<Rational> {
        let mut piles = Vec::from_iter(&self.piles);
        if !self.is_in_order() {
            piles.sort_by_key(|pile| pile.made_at);
        }
        piles.into_iter().map(Pile::value).cloned().collect()
    }

    /// The same after a move, without the cost of taking it.
    pub fn numbers_after(&self, step: &TableMove) -> Vec<Rational> {
        let mut piles = Vec::from_iter(self.staying(step));
        if !self.is_in_order() {
            piles.sort_by_key(|pile| pile.map_or(usize::MAX, |pile| pile.made_at));
        }
        piles
            .into_iter()
            .map(|pile| pile.map_or(step.result(), Pile::value).clone())
            .collect()
    }

    /// The piles after a move, with `None` for its result. In a fixed order, any that it passes over
    /// are out of the game.
    fn staying(&self, step: &TableMove) -> impl Iterator<Item = Option<&Pile>> {
        let may_skip = self.is_in_order() && self.puzzle.rules().allows_any_subset();
        self.piles.iter().filter_map(move |pile| match pile.slot {
            slot if slot == step.slot() => Some(None),
            slot if step.slots().contains(&slot) => None,
            slot if may_skip && (step.slots()[0]..step.slot()).contains(&slot) => None,
            _ => Some(Some(pile)),
        })
    }

    /// Each number comes with whether it is still a card.
    fn reach<'a>(
        &self,
        numbers: impl Iterator<Item = (&'a Rational, bool)>,
        solver: &Solver,
    ) -> Result<bool, Undecided> {
        let mut dealt = 0;
        let numbers = numbers.enumerate().map(|(at, (number, is_card))| {
            dealt |= u32::from(is_card) << at;
            number.clone()
        });
        let hand = Hand::new(numbers).expect("a move leaves at least one number, and adds none");
        let rest = Puzzle::new(hand, self.puzzle.target().clone());
        solver.is_in_reach(&rest.with_rules(self.puzzle.rules()), dealt)
    }

    fn start(&self) -> Self {
        Self::new(Puzzle::clone(&self.puzzle))
    }

    fn is_in_order(&self) -> bool {
        self.puzzle.rules().house().is_in_order()
    }

    fn pile(&self, slot: usize) -> &Pile {
        let pile = self.piles.iter().find(|pile| pile.slot == slot);
        pile.expect("the move is one of this table's")
    }
}

impl Pile {
    fn new(slot: usize, made_at: usize, value: &Rational, formula: Formula) -> Self {
        let stand_in = formula.as_expr().is_none().then(|| value.clone().into());
        Self {
            slot,
            made_at,
            value: value.clone(),
            made: Arc::new((formula, stand_in)),
        }
    }

    /// The index in the hand of the card whose place this pile has.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// What the pile is worth.
    pub fn value(&self) -> &Rational {
        &self.value
    }

    /// How the pile was made from the cards, under any rules.
    pub fn formula(&self) -> &Formula {
        &self.made.0
    }

    /// The same with the four operators alone. A pile that took more is just its value.
    pub fn expression(&self) -> &Expr {
        let expression = self.formula().as_expr().or(self.made.1.as_ref());
        expression.expect("one of the two is there")
    }

    /// Whether this is still a single card.
    pub fn is_card(&self) -> bool {
        self.made_at == 0
    }

    fn number(&self) -> (&Rational, bool) {
        (&self.value, self.is_card())
    }
}
