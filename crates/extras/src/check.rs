//! Judges an answer under house rules: first its syntax, then its content, then its result.

mod cards;
mod numbers;

use make24_check::{Mistake, MistakeKind as Kind};
use make24_expr::extended::{self, Higher, Item, Side};
use make24_expr::{ExprError, ExprErrorKind, NoteKind, Op, Operation, Parser, Relation};
use make24_solver::{Puzzle, Rules, parse_card};

use crate::exact::Quota;
use crate::formula::evaluate;
use crate::{Exact, Extra, Formula, HouseRules, Step};
use cards::Role;
pub(crate) use cards::digits_of_card;

/// Judges an answer exactly, under the puzzle's rules and the house's.
///
/// It takes every notation that [`make24_check::check`] does. An exponent, and the index of a root
/// such as `∛`, is a number like any other, and must be made of cards.
///
/// ```
/// use make24_extras::{Puzzle, check};
///
/// let puzzle = Puzzle::new("1 1 2 5".parse()?, 24);
/// assert!(check(&puzzle, "powers".parse()?, "5² − 1×1 = 24").is_correct());
///
/// let verdict = check(&puzzle, "powers".parse()?, "25 - 1*1");
/// assert_eq!(verdict.mistake().unwrap().code(), "joined_cards");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(puzzle: &Puzzle, house: HouseRules, answer: &str) -> Verdict {
    let verdict = match equation(answer) {
        Ok(sides) => Judge {
            puzzle,
            house,
            answer,
        }
        .verdict(&sides),
        Err(mistake) => Verdict {
            expression: None,
            value: None,
            mistake: Some(mistake),
        },
    };
    if verdict.is_correct() {
        return verdict;
    }
    // The standard checker knows more ways to type a fraction card, and can follow working.
    let standard = make24_check::check(puzzle, answer);
    let knows_better = match standard.mistake().map(Mistake::kind) {
        None => !house.is_in_order(),
        Some(Kind::Syntax(_) | Kind::UnsupportedOperation(_)) => false,
        Some(_) => verdict.expression.is_none(),
    };
    if !knows_better {
        return verdict;
    }
    Verdict {
        expression: standard.expression().map(Formula::from),
        value: standard.value().cloned().map(Exact::from),
        mistake: standard.mistake().cloned(),
    }
}

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    expression: Option<Formula>,
    value: Option<Exact>,
    mistake: Option<Mistake>,
}

impl Verdict {
    /// Whether the answer solves the puzzle.
    pub fn is_correct(&self) -> bool {
        self.mistake.is_none()
    }

    /// The first thing that is wrong, if anything is.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    /// The answer as it was read, without any `= 24`; `None` if it could not be read.
    pub fn expression(&self) -> Option<&Formula> {
        self.expression.as_ref()
    }

    /// The value of the [expression](Self::expression), if it has one.
    pub fn value(&self) -> Option<&Exact> {
        self.value.as_ref()
    }
}

fn equation(answer: &str) -> Result<Vec<Side>, Mistake> {
    let card_letter = |word: &str| parse_card(word).ok();
    let sides = extended::answer(&Parser::new().with_names(&card_letter), answer)?;
    let mut relations = sides.iter().filter_map(|side| side.relation.clone());
    match relations.find(|(relation, _)| *relation != Relation::Equal) {
        Some((_, span)) => Err(extended::error(ExprErrorKind::UnexpectedRelation, span).into()),
        None => Ok(sides),
    }
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    house: HouseRules,
    answer: &'a str,
}

impl Judge<'_> {
    /// Working runs from the answer or towards it, so the answer is the first side or the last.
    /// If neither keeps to the rules, the longer is taken to be meant.
    fn verdict(&self, sides: &[Side]) -> Verdict {
        let is_long = |side: &&Side| side.items.len() > 1;
        let first = sides.iter().find(is_long).unwrap_or(&sides[0]);
        let last = sides.iter().rfind(is_long).unwrap_or(&sides[0]);
        let mut verdict = self.content(first);
        if !verdict.is_correct() && last.span != first.span {
            let other = self.content(last);
            if other.is_correct() || last.items.len() > first.items.len() {
                verdict = other;
            }
        }
        if let (None, Some(value)) = (&verdict.mistake, &verdict.value) {
            verdict.mistake = self.result(sides, value).err();
        }
        verdict
    }

    /// The verdict on one side, whatever its value should be.
    fn content(&self, side: &Side) -> Verdict {
        let mut items = side.items.clone();
        let roles = self.extras(side).and_then(|()| {
            let roles = cards::roles(self.puzzle, self.house, self.answer, side)?;
            self.operators(side, &roles).map(|()| roles)
        });
        let known = roles.as_deref().unwrap_or_default();
        let rules = self.puzzle.rules();
        let mut broken = None;
        for (index, role) in known.iter().enumerate() {
            match (role, &side.items[index]) {
                (
                    Role::Number {
                        is_signed: true, ..
                    },
                    Item::Number(number),
                ) if !rules.allows_negatives() => {
                    let step =
                        Step::new(&Item::Neg, &[number.abs().into()], &number.clone().into());
                    broken = broken.or(Some((below_zero(&step), index)));
                }
                (
                    Role::Number {
                        decimal: Some(digits),
                        is_signed,
                    },
                    Item::Number(number),
                ) => {
                    let digits = if *is_signed {
                        format!("(-{digits})")
                    } else {
                        digits.clone()
                    };
                    items[index] = Item::Spelled(number.clone(), digits.into());
                }
                _ => {}
            }
        }
        let mut observe = |index: usize, operands: &[Exact], result: &Exact| {
            let is_card = known.get(index) == Some(&Role::BarOfCard { is_step: false });
            if broken.is_none() && !is_card && !is_legal(rules, result) {
                let step = Step::new(&side.items[index], operands, result);
                let kind = if rules.allows_fractions() || result.is_whole() {
                    below_zero(&step)
                } else {
                    not_whole(&step)
                };
                broken = Some((kind, index));
            }
        };
        let value = evaluate(&side.items, &side.spans, &mut Quota::full(), &mut observe);
        let broken = broken.map(|(kind, index)| Mistake::at(kind, side.spans[index].clone()));
        Verdict {
            expression: Some(Formula { items }),
            mistake: (roles.err().or(broken)).or(value.as_ref().err().map(no_value)),
            value: value.ok(),
        }
    }

    /// Refuses the first sign, power, root or factorial that is not allowed.
    fn extras(&self, side: &Side) -> Result<(), Mistake> {
        if let Some(plus) = side
            .notes
            .iter()
            .find(|note| *note.kind() == NoteKind::PlusSign)
        {
            return Err(Mistake::at(Kind::ForbiddenSign, plus.span()));
        }
        for (item, span) in side.items.iter().zip(&side.spans) {
            let unsupported = Kind::UnsupportedOperation;
            let (extra, kind) = match item {
                Item::Number(_) | Item::Spelled(..) | Item::Op(_) => continue,
                Item::Neg => (Extra::Signs, Kind::ForbiddenSign),
                Item::Higher(Higher::Power) => (Extra::Powers, unsupported(Operation::Power)),
                Item::Higher(Higher::Sqrt | Higher::Root) => {
                    (Extra::Roots, unsupported(Operation::Root))
                }
                Item::Higher(Higher::Factorial) => {
                    (Extra::Factorials, unsupported(Operation::Factorial))
                }
            };
            if !self.house.allows(extra) {
                return Err(Mistake::at(kind, span.clone()));
            }
        }
        Ok(())
    }

    fn operators(&self, side: &Side, roles: &[Role]) -> Result<(), Mistake> {
        let allowed = self.puzzle.rules().operators();
        let is_forbidden = |op: Op, role: &Role| !allowed.contains(op) && *role == Role::Other;
        for ((item, span), role) in side.items.iter().zip(&side.spans).zip(roles) {
            if let Item::Op(op) = *item
                && is_forbidden(op, role)
            {
                return Err(Mistake::at(Kind::ForbiddenOperator(op), span.clone()));
            }
        }
        Ok(())
    }

    /// Compares the answer's value with the target, and with what each side claims.
    fn result(&self, sides: &[Side], value: &Exact) -> Result<(), Mistake> {
        let target = self.puzzle.target().clone();
        match value.as_rational().cloned() {
            Some(value) if value == target => {}
            Some(value) => return Err(Mistake::new(Kind::WrongValue { value, target })),
            None => {
                return Err(Mistake::new(Kind::IrrationalValue {
                    value: value.to_string(),
                    target,
                }));
            }
        }
        let mut quota = Quota::full();
        for side in sides.iter().filter(|_| sides.len() > 1) {
            let claimed = evaluate(&side.items, &side.spans, &mut quota, &mut |_, _, _| {});
            let claimed = claimed.map_err(|error| no_value(&error))?;
            let kind = match claimed.as_rational().cloned() {
                Some(claimed) if claimed == target => continue,
                Some(claimed) => Kind::FalseEquation {
                    value: target,
                    claimed,
                },
                None => Kind::IrrationalEquation {
                    value: target.to_string(),
                    claimed: claimed.to_string(),
                },
            };
            return Err(Mistake::at(kind, side.span.clone()));
        }
        Ok(())
    }
}

/// Whether a step may give `result`.
pub(crate) fn is_legal(rules: Rules, result: &Exact) -> bool {
    (rules.allows_fractions() || result.is_whole())
        && (rules.allows_negatives() || !result.is_negative())
}

fn below_zero(step: &Step) -> Kind {
    (step.to_plain()).map_or_else(
        || Kind::NegativeWorking(step.to_string()),
        Kind::NegativeStep,
    )
}

fn not_whole(step: &Step) -> Kind {
    (step.to_plain()).map_or_else(
        || Kind::FractionWorking(step.to_string()),
        Kind::FractionStep,
    )
}

fn no_value(error: &ExprError) -> Mistake {
    match error.kind() {
        ExprErrorKind::DivisionByZero => error.clone().into(),
        kind => Mistake::at(Kind::NoValue(kind.clone()), error.span()),
    }
}
