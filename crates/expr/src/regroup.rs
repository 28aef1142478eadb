//! Dropping the brackets that the value does not need.

use crate::op::Rank;
use crate::{Expr, Op, Stack, Term};

impl Expr {
    /// The same numbers and operators in the same order, without the brackets that only change the
    /// steps and not the value.
    ///
    /// ```
    /// # use make24_expr::Expr;
    /// let regrouped = |text: &str| text.parse::<Expr>().unwrap().regroup().to_string();
    /// assert_eq!(regrouped("5+(6-8)"), "5 + 6 - 8");
    /// assert_eq!(regrouped("3-(4+5)"), "3 - (4 + 5)");
    /// ```
    #[must_use]
    pub fn regroup(&self) -> Self {
        let shape = |term: &Term| match term {
            Term::Op(op) => Ok(*op),
            other => Err(other.arity()),
        };
        let terms = regrouped(&self.terms, shape, Term::Op);
        Self { terms }
    }
}

/// Regroups postfix terms of either tree. `shape` gives a term's operator, or else its arity.
pub(crate) fn regrouped<T: Clone>(
    terms: &[T],
    shape: fn(&T) -> Result<Op, usize>,
    term_of: fn(Op) -> T,
) -> Vec<T> {
    // In postfix, `a + (b - c)` is `a b c - +` and `a + b - c` is `a b + c -`: the operator
    // moves forward, to just after the first operand of the chain on its right.
    let mut places: Stack<Place> = terms.iter().map(|_| Place::default()).collect();
    let mut operands: Stack<Operand> = Stack::new();
    for (index, term) in terms.iter().enumerate() {
        let operand = match shape(term) {
            Err(arity) => {
                operands.truncate(operands.len() - arity);
                Operand::atom(index)
            }
            Ok(op) => {
                let mut pop = || operands.pop().expect("a complete expression");
                let (right, left) = (pop(), pop());
                if right.rank == op.rank() && right.is_plain && !matches!(op, Op::Sub | Op::Div) {
                    places[index].is_vacated = true;
                    places[right.first].arrival = Some(op);
                }
                left.followed_by(op, index)
            }
        };
        operands.push(operand);
    }

    let mut regrouped = Vec::with_capacity(terms.len());
    for (term, place) in terms.iter().zip(places) {
        if !place.is_vacated {
            regrouped.push(term.clone());
        }
        regrouped.extend(place.arrival.map(term_of));
    }
    regrouped
}

/// What happens at one index of the postfix array.
#[derive(Default)]
struct Place {
    is_vacated: bool,
    arrival: Option<Op>,
}

/// A finished operand, seen as a chain of operators of one rank.
struct Operand {
    rank: Rank,
    /// Where the chain's first operand ends.
    first: usize,
    /// Where the whole chain ends.
    last: usize,
    /// Whether it is free of reversed operators, which would take in all that comes before them.
    is_plain: bool,
}

impl Operand {
    fn atom(index: usize) -> Self {
        Self {
            rank: Rank::Atom,
            first: index,
            last: index,
            is_plain: true,
        }
    }

    fn followed_by(self, op: Op, index: usize) -> Self {
        let chain = if self.rank == op.rank() {
            self
        } else {
            Self::atom(self.last)
        };
        Self {
            rank: op.rank(),
            first: chain.first,
            last: index,
            is_plain: chain.is_plain && !op.is_reversed(),
        }
    }
}
