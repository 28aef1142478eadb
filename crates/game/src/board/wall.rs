//! The squares that have been filled.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::{Board, BoardAnswer, BoardError};
use crate::RestoreError;

const SIGNATURE: &str = "make24-wall";
const VERSION: u32 = 1;

/// A [`Board`] with the best answer so far on each square. Nothing here runs a search.
///
/// It displays as one line without spaces, which `FromStr` reads in this release and later ones.
///
/// ```
/// use make24_game::{Board, Wall};
///
/// let mut wall = Wall::new(Board::new("4444")?);
/// assert!(wall.fill("44 / 44", "Mei")?.1);
/// assert!(wall.fill("4 / 4 + 4 - 4", "Sam")?.1);
/// assert_eq!(wall.answer(1).unwrap().name(), Some("Sam"));
/// assert_eq!(wall.to_string().parse(), Ok(wall));
/// # Ok::<(), make24_game::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    board: Board,
    answers: BTreeMap<u8, BoardAnswer>,
}

impl Wall {
    /// With every square empty.
    pub fn new(board: Board) -> Self {
        let answers = BTreeMap::new();
        Self { board, answers }
    }

    /// The digits and the rules.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The answer on a square.
    pub fn answer(&self, square: u8) -> Option<&BoardAnswer> {
        self.answers.get(&square)
    }

    /// The answers, by square.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = &BoardAnswer> {
        self.answers.values()
    }

    /// Judges an expression, and gives the answer and whether it was put on its square: it is if the
    /// square is empty, or it has fewer extras than the one there. `name` may be empty, and is
    /// cut to 40 characters.
    ///
    /// # Errors
    ///
    /// As for [`Board::judge`].
    pub fn fill(&mut self, text: &str, name: &str) -> Result<(BoardAnswer, bool), BoardError> {
        let answer = self.board.judge(text)?.with_name(name);
        let is_best = (self.answer(answer.square)).is_none_or(|it| answer.extras() < it.extras());
        if is_best {
            self.answers.insert(answer.square, answer.clone());
        }
        Ok((answer, is_best))
    }

    /// Empties a square.
    pub fn clear(&mut self, square: u8) {
        self.answers.remove(&square);
    }
}

/// The fields of a URL's query: the version, `digits`, `rules`, and each `answer` after any `by`.
impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = form_urlencoded::Serializer::new(String::new());
        fields.append_pair(SIGNATURE, &VERSION.to_string());
        fields.append_pair("digits", &self.board.digits.to_string());
        fields.append_pair("rules", &self.board.rules.to_string());
        for answer in self.answers() {
            if let Some(name) = answer.name() {
                fields.append_pair("by", name);
            }
            fields.append_pair("answer", &answer.text);
        }
        f.write_str(&fields.finish())
    }
}

/// Judges every answer afresh.
impl FromStr for Wall {
    type Err = RestoreError;

    fn from_str(text: &str) -> Result<Self, RestoreError> {
        let mut fields = form_urlencoded::parse(text.trim().as_bytes()).peekable();
        let mut take = |key: &str| Some(fields.next_if(|(found, _)| found == key)?.1);
        let version = take(SIGNATURE).and_then(|it| it.parse::<u32>().ok());
        if version > Some(VERSION) {
            return Err(RestoreError::Newer);
        }
        let wall = version.filter(|&it| it == VERSION).and_then(|_| {
            let board = Board::new(&take("digits")?).ok()?;
            let mut wall = Self::new(board.with_rules(take("rules")?.parse().ok()?));
            loop {
                match (take("by"), take("answer")) {
                    (name, Some(text)) => wall.fill(&text, &name.unwrap_or_default()).ok()?,
                    (name, None) => return name.is_none().then_some(wall),
                };
            }
        });
        (wall.filter(|_| fields.next().is_none())).ok_or(RestoreError::Damaged { line: 1 })
    }
}
