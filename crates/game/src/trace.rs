//! Searches for a solution, written out step by step for a model to learn from.

mod detours;
mod page;
mod taste;

use std::collections::{HashSet, VecDeque};

use make24_check::{Table, TableMove};
use make24_solver::{Puzzle, Solver, Undecided};

use self::page::{Label, Page};
use self::taste::Taste;

/// How to search, and how to write the search down.
///
/// Like a person, it keeps to whole steps that are not negative if those can solve the puzzle, and
/// tries first the steps that bring it near the target or one of its factors. The seed breaks ties.
///
/// ```
/// use make24_game::{Solver, TraceOrder, TraceStyle, Tracer};
///
/// let tracer = Tracer::new(TraceOrder::Depth).with_style(TraceStyle::Steps).with_detours(0);
/// let trace = tracer.write(&Solver::new(), &"3 3 8 8".parse()?, 1)?;
/// assert_eq!(trace.text.lines().next(), Some("8 / 3 = 8/3 (left: 3 8 8/3)"));
/// assert!(trace.is_solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracer {
    order: TraceOrder,
    style: TraceStyle,
    detours: Option<usize>,
    max_steps: usize,
}

/// Which table a search turns to next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TraceOrder {
    /// The one that its last step left, and it goes back only where that fails.
    Depth,
    /// It tries every step on one table, and then the oldest table that is waiting.
    Breadth,
}

/// The wording of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TraceStyle {
    /// That of Stream of Search: `Exploring Operation: 8/8=1, Resulting Numbers: [4, 7, 1]`.
    #[default]
    Stream,
    /// That of Tree of Thoughts: `8 / 8 = 1 (left: 4 7 1)`.
    Steps,
}

/// A written search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// Its lines, with no line break after the last.
    pub text: String,
    /// Whether its last step makes the target.
    pub is_solved: bool,
}

/// A step to try, and the steps to try after it, unless those are all that there are.
struct Branch {
    step: TableMove,
    then: Option<Vec<Branch>>,
}

/// A table that the search has reached and not finished with.
struct Node {
    table: Table,
    label: Label,
    /// The last is tried next. They are listed only when the first is wanted.
    branches: Option<Vec<Branch>>,
}

impl Tracer {
    /// Where a search ends unless another limit is set.
    pub const DEFAULT_MAX_STEPS: usize = 10_000;

    /// A search that knows nothing of where its steps lead, in the wording of Stream of Search.
    pub fn new(order: TraceOrder) -> Self {
        Self {
            order,
            style: TraceStyle::Stream,
            detours: None,
            max_steps: Self::DEFAULT_MAX_STEPS,
        }
    }

    builders! {
        /// Writes in another wording.
        with_style(style: TraceStyle);
        /// Steps into exactly this many dead ends, if there are so many, follows each to its last number,
        /// and then succeeds. The way to the target is the same whatever their number.
        with_detours(detours: usize);
        /// Ends a search that is not done after this many steps, unsolved.
        with_max_steps(max_steps: usize);
    }

    /// Searches for a solution of `puzzle`. The same seed gives the same text, on any machine.
    ///
    /// # Errors
    ///
    /// The solver reached one of its limits, or the puzzle has house rules.
    pub fn write(&self, solver: &Solver, puzzle: &Puzzle, seed: u64) -> Result<Trace, Undecided> {
        let mut taste = Taste::new(solver, puzzle, seed)?;
        let table = taste.table();
        let branches = self
            .detours
            .map(|count| detours::plan(solver, puzzle, &mut taste, count, self.max_steps));
        let (mut page, label) = Page::new(self.style, &table);
        let mut open = VecDeque::from([Node {
            table,
            label,
            branches: branches.transpose()?.flatten(),
        }]);
        let (mut seen, mut steps) = (HashSet::new(), 0);
        while let Some(node) = open.front_mut().filter(|_| steps < self.max_steps) {
            let branches = node.branches.get_or_insert_with(|| {
                let moves = taste.moves(&node.table).into_iter().rev();
                moves.map(|step| Branch { step, then: None }).collect()
            });
            let Some(Branch { step, then }) = branches.pop() else {
                open.pop_front();
                continue;
            };
            steps += 1;
            if steps % 1024 == 0 && solver.is_cancelled() {
                return Err(Undecided::Cancelled);
            }
            if node.table.is_solved_by(&step) {
                page.goal(&mut node.label, &step, &node.table.after(&step));
                return Ok(Trace {
                    text: page.finish(),
                    is_solved: true,
                });
            } else if node.table.piles().len() == 2 {
                page.miss(&mut node.label, &step);
                continue;
            }
            let mut numbers = node.table.numbers_after(&step);
            let label = page.step(&mut node.label, &step, &numbers);
            numbers.sort_unstable();
            // Nobody searches the same numbers twice.
            if then.is_some() || seen.insert(numbers) {
                let table = node.table.after(&step);
                let child = Node {
                    table,
                    label,
                    branches: then,
                };
                match self.order {
                    TraceOrder::Depth => open.push_front(child),
                    TraceOrder::Breadth => open.push_back(child),
                }
            }
        }
        Ok(Trace {
            text: page.finish(),
            is_solved: false,
        })
    }
}

impl TraceOrder {
    /// Both orders.
    pub const ALL: &[Self] = &[Self::Depth, Self::Breadth];

    /// `depth` or `breadth`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Depth => "depth",
            Self::Breadth => "breadth",
        }
    }
}

impl TraceStyle {
    /// Both wordings.
    pub const ALL: &[Self] = &[Self::Stream, Self::Steps];

    /// `stream` or `steps`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stream => "stream",
            Self::Steps => "steps",
        }
    }
}
