//! The numbers from 1 to 100, each to be made from the same few digits.

mod square;
mod wall;

use std::ops::RangeInclusive;

use make24_check::{Checker, Mistake, MistakeKind};
use make24_expr::Formula;
use make24_expr::extended::{self, Higher, Item};
use make24_solver::{Extra, Hand, Puzzle, Rational, Rules, Solver, Undecided};

pub use self::square::{Par, Square};
pub use self::wall::Wall;

/// The squares from 1 to 100, and the digits and rules that fill them.
///
/// ```
/// use make24_game::{Board, Solver};
///
/// let board = Board::new("4444")?;
/// let answer = board.judge("44 / 4 + √4")?;
/// assert_eq!((answer.square(), answer.extras()), (13, 2));
/// assert_eq!(board.squares(&Solver::new())?[12].extras(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    digits: Hand,
    rules: Rules,
}

/// An expression that fills a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardAnswer {
    square: u8,
    formula: Formula,
    /// A formula writes `∛8` with a 1 that is no card, so only this is sure to be judged alike again.
    text: String,
    name: String,
}

/// Why digits make no board, or an expression fills no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no digits, too many, or something else among them.
    #[error("a board takes 1 to {} digits, each from 0 to 9", Board::MAX_DIGITS)]
    Digits,
    /// The judge refuses the expression.
    #[error(transparent)]
    Mistake(#[from] Mistake),
    /// The expression keeps the rules, and has this value.
    #[error("that makes {0}, but the board has the whole numbers from 1 to 100")]
    OffBoard(String),
}

impl Board {
    /// The numbers of the squares.
    pub const SQUARES: RangeInclusive<u8> = 1..=100;

    /// The most digits that a board can have.
    pub const MAX_DIGITS: usize = 6;

    /// The board of digits such as `2027` or `2 0 2 7`, in any order and with every extra.
    ///
    /// # Errors
    ///
    /// The text is not 1 to [`Self::MAX_DIGITS`] digits.
    pub fn new(digits: &str) -> Result<Self, BoardError> {
        let digit = |c: char| match c {
            '０'..='９' => Some(u32::from(c) - u32::from('０')),
            _ => c.to_digit(10),
        };
        let typed = digits
            .chars()
            .filter(|&c| !c.is_whitespace() && !",，、".contains(c));
        let digits: Option<Vec<_>> = typed.take(Self::MAX_DIGITS + 1).map(digit).collect();
        let digits = digits.filter(|it| it.len() <= Self::MAX_DIGITS);
        Ok(Self {
            digits: (digits.and_then(|it| Hand::new(it).ok())).ok_or(BoardError::Digits)?,
            rules: Rules::default().with_house(Extra::ALL.iter().copied().collect()),
        })
    }

    builders! {
        /// The same digits under other rules.
        with_rules(rules: Rules);
    }

    /// The digits, as cards.
    pub fn digits(&self) -> &Hand {
        &self.digits
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every square in order, with its par. This is the only search that a board runs.
    ///
    /// # Errors
    ///
    /// The solver reached one of its limits.
    pub fn squares(&self, solver: &Solver) -> Result<Vec<Square>, Undecided> {
        let targets = Vec::from_iter(Self::SQUARES.map(Rational::from));
        let found = solver.formula_for_each(&self.digits, self.rules, &targets)?;
        let square = |(number, formula)| {
            let par = match formula {
                Some(formula) => Par::Found(formula),
                None if self.rules.house().is_finite() => Par::Impossible,
                None => Par::NotFound,
            };
            Square { number, par }
        };
        Ok(Self::SQUARES.zip(found).map(square).collect())
    }

    /// Judges an expression as the answer to whichever square its value has.
    ///
    /// # Errors
    ///
    /// It breaks a rule, or its value has no square.
    pub fn judge(&self, text: &str) -> Result<BoardAnswer, BoardError> {
        let judged = |square: u8| Checker::new(&self.puzzle(square)).answer(text);
        let square = match judged(1).mistake().map(Mistake::kind) {
            Some(MistakeKind::WrongValue { value, .. }) => {
                square_of(value).ok_or_else(|| BoardError::OffBoard(value.to_string()))?
            }
            Some(MistakeKind::IrrationalValue { value, .. }) => {
                return Err(BoardError::OffBoard(value.clone()));
            }
            _ => 1,
        };
        let verdict = judged(square);
        verdict.mistake().cloned().map_or(Ok(()), Err)?;
        Ok(BoardAnswer {
            square,
            formula: verdict.formula().expect("it is correct").clone(),
            text: text.trim().to_owned(),
            name: String::new(),
        })
    }

    fn puzzle(&self, square: u8) -> Puzzle {
        Puzzle::new(self.digits.clone(), square).with_rules(self.rules)
    }
}

impl BoardAnswer {
    /// The square that it fills.
    pub fn square(&self) -> u8 {
        self.square
    }

    /// The expression as it was read.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// How many extras it uses, counted as for a par.
    pub fn extras(&self) -> usize {
        extras_of(&self.formula).len()
    }

    /// Whose it is, if that was said.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    fn with_name(mut self, name: &str) -> Self {
        let words = Vec::from_iter(name.split_whitespace()).join(" ");
        self.name = String::from_iter(words.chars().take(40)).trim_end().into();
        self
    }
}

impl BoardError {
    /// A stable name: `bad_digits`, `off_board`, or that of the mistake.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Digits => "bad_digits",
            Self::Mistake(mistake) => mistake.code(),
            Self::OffBoard(_) => "off_board",
        }
    }
}

fn square_of(value: &Rational) -> Option<u8> {
    let number = u8::try_from(value.to_i64()?).ok()?;
    Board::SQUARES.contains(&number).then_some(number)
}

/// Each use of an extra in a formula whose cards are single digits.
fn extras_of(formula: &Formula) -> Vec<Extra> {
    let in_number = |text: &str| {
        let marks = text.chars().filter_map(|mark| match mark {
            '-' => Some(Extra::Signs),
            '.' => Some(Extra::Decimals),
            '(' => Some(Extra::Repeating),
            _ => None,
        });
        let runs = text
            .split('.')
            .map(|run| run.matches(char::is_numeric).count());
        let joints = runs.flat_map(|digits| (1..digits).map(|_| Extra::Joining));
        Vec::from_iter(marks.chain(joints))
    };
    let in_item = |item: &Item| match item {
        Item::Number(number) => in_number(&number.to_string()),
        Item::Spelled(spelled) => {
            let sign = if spelled.0.is_negative() { "-" } else { "" };
            in_number(&[sign, item.digits().unwrap_or_default()].concat())
        }
        Item::Op(_) => Vec::new(),
        Item::Neg => vec![Extra::Signs],
        Item::Higher(Higher::Power) => vec![Extra::Powers],
        Item::Higher(Higher::Sqrt | Higher::Root) => vec![Extra::Roots],
        Item::Higher(Higher::Factorial) => vec![Extra::Factorials],
        Item::Higher(Higher::DoubleFactorial) => vec![Extra::DoubleFactorials],
    };
    extended::items(formula).iter().flat_map(in_item).collect()
}
