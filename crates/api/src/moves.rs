//! Every legal move from a position, with its exact value.

use make24_check::{Checker, Table, TableMove};
use make24_expr::FormulaStep;
use make24_solver::{Hand, Puzzle, Rational, Solver, Undecided};
use serde::{Deserialize, Serialize};

use crate::reading::with_tens;
use crate::{Engine, Message, Remark};

/// From where to list the moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
#[non_exhaustive]
pub struct MovesRequest {
    /// The steps taken so far, each an expression such as `8/3`, or working of several equations.
    pub after: Vec<String>,
    /// J, Q and K count 10 in those steps.
    pub courts_as_ten: bool,
}

builders! { MovesRequest:
    with_after(after: impl IntoIterator<Item: Into<String>>) => Vec::from_iter(after.into_iter().map(Into::into)),
    with_courts_as_ten(courts_as_ten: bool),
}

/// The moves from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MovesReply {
    /// The cards, in the order given.
    pub cards: Hand,
    /// The number to make.
    pub target: Rational,
    /// The numbers that the steps so far have left.
    pub table: Vec<Rational>,
    /// Whether the target is made, with nothing left that must still be used.
    pub solved: bool,
    /// Whether the target is made or can still be made, unless that is undecided.
    pub solvable: Option<bool>,
    /// Each legal step once: `a + b` and `b + a` are one, and so are steps on equal numbers.
    pub moves: Vec<ValuedMove>,
    /// The limit or the bounds that left some move's `solvable` open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecided: Option<Remark>,
}

/// One move, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ValuedMove {
    /// Such as `8 / 3 = 8/3`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub step: FormulaStep,
    /// The numbers on the table after it. Its result comes last, unless the order is fixed.
    pub left: Vec<Rational>,
    /// Whether the target is still in reach from those, unless that is undecided.
    pub solvable: Option<bool>,
}

impl Engine {
    /// Lists each legal step, what it leaves, and whether the target is still in reach.
    ///
    /// ```
    /// use make24_api::{Engine, MovesRequest};
    ///
    /// let request = MovesRequest::new().with_after(["8 / 3"]);
    /// let reply = Engine::new().moves(&"3 3 8 8".parse()?, &request)?;
    /// let good = Vec::from_iter(reply.moves.iter().filter(|it| it.solvable == Some(true)));
    /// assert_eq!((good.len(), good[0].step.to_string()), (1, "3 - 8/3 = 1/3".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A step cannot be taken. The argument `table` then lists the numbers that there were to use.
    pub fn moves(&self, puzzle: &Puzzle, request: &MovesRequest) -> Result<MovesReply, Message> {
        let mut table = Table::new(puzzle.clone());
        for text in &request.after {
            let spelt = request.courts_as_ten.then(|| with_tens(text));
            let next = Checker::new(puzzle).follow(&table, spelt.as_ref().unwrap_or(text));
            table = next.map_err(|it| {
                self.worded(
                    Message::of_mistake(&it, text).with_list("table", table.numbers().iter()),
                )
            })?;
        }
        let mut moves = Vec::new();
        let limit = self.search(|solver| {
            let mut limit = Ok(());
            let mut value = |step: TableMove| {
                let solvable =
                    keeps_in_reach(&table, &step, solver, limit).map_err(|why| limit = Err(why));
                ValuedMove {
                    left: table.numbers_after(&step),
                    step: step.step().clone(),
                    solvable: solvable.ok(),
                }
            };
            moves.extend(table.moves().into_iter().map(&mut value));
            limit
        });
        let is_live =
            table.solution().is_some() || moves.iter().any(|it| it.solvable == Some(true));
        // Under house rules the way on may pass through a root, which is no move.
        let is_dead = || match puzzle.rules().house().is_standard() {
            true => limit.is_ok().then_some(false),
            false => self.search(|solver| table.is_in_reach(solver)).ok(),
        };
        Ok(MovesReply {
            cards: puzzle.hand().clone(),
            target: puzzle.target().clone(),
            table: table.numbers(),
            solved: table.solution().is_some(),
            solvable: is_live.then_some(true).or_else(is_dead),
            moves,
            undecided: limit.err().map(|limit| self.remark(limit)),
        })
    }
}

/// Once the time is up, no other search is begun.
fn keeps_in_reach(
    table: &Table,
    step: &TableMove,
    solver: &Solver,
    so_far: Result<(), Undecided>,
) -> Result<bool, Undecided> {
    match so_far {
        Err(Undecided::Cancelled) => Err(Undecided::Cancelled),
        _ => table.keeps_in_reach(step, solver),
    }
}
