//! A line that is written already, but for its operators, its brackets or one card.

use make24_api::{Message, Written};
use make24_game::{
    Dots, Exercise, ExerciseKind, LinkError, LinkFields, Mode, ModeName, Op, Rational, Token,
    Verdict,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::mark::{self, Mark};
use super::view::LineMark;
use super::{Edit, Key, Line, MOST_MARKS, Task};
use crate::session::{deals_quickly, solver};
use crate::to_json;

/// A missing card is chosen from as many as a suit has.
const CHOICES: i64 = 13;

#[derive(Debug)]
pub(super) struct Posed {
    exercise: Exercise,
    mode: Mode,
    level: Dots,
    /// Those to choose from, and then those of the line.
    cards: Vec<Rational>,
    pub(super) keys: Vec<Mark>,
}

#[derive(Serialize, Tsify)]
struct ExerciseView {
    kind: &'static str,
    mode: &'static str,
    /// The link of the game alone.
    game: String,
    level: u8,
    /// The kinds that the game has.
    kinds: Vec<&'static str>,
    target: Rational,
    answers: Vec<Vec<LineMark>>,
    /// The first answer.
    solution: Written,
}

#[wasm_bindgen]
impl Line {
    /// The exercise that `seed` gives for the link of a game with the fields `exercise` and `level`.
    ///
    /// # Errors
    ///
    /// The JSON of a message.
    pub fn of_exercise(link: &str, seed: u32) -> Result<Self, String> {
        let posed = Posed::new(link, seed).map_err(|message| to_json(&message))?;
        let (puzzle, marks) = (posed.exercise.puzzle(), posed.start());
        Ok(Self {
            puzzle: puzzle.clone().with_rules(puzzle.rules().without_house()),
            cards: posed.cards.clone(),
            cursor: posed.places(&marks)[0],
            marks,
            task: Task::Exercise(Box::new(posed)),
        })
    }

    /// The `ExerciseView`, or null for any other line.
    pub fn exercise(&self) -> String {
        to_json(&self.posed().map(Posed::view))
    }
}

impl Posed {
    fn new(link: &str, seed: u32) -> Result<Self, Message> {
        let (mode, mut fields) =
            LinkFields::split(link, &["exercise", "level"], Some(ModeName::Classic))?;
        let level = fields.take("level", |count| Dots::new(count.parse().ok()?))?;
        let level = level.unwrap_or(Dots::One);
        let kind = fields.take("exercise", |name| name.parse().ok())?;
        let kind = kind.unwrap_or(ExerciseKind::Operators);
        if !deals_quickly(&mode) || mode.name() == ModeName::Custom {
            return Err(LinkError::Field(format!("mode={}", mode.name())).into());
        }
        let exercise = mode.deal_exercise(&solver(), kind, seed.into(), level, &[])?;

        let (mut cards, mut keys) = (Vec::new(), Vec::new());
        for (given, answer) in exercise.line().iter().zip(&exercise.answers()[0]) {
            if let (Token::Blank, Token::Number(missing)) = (given, answer) {
                cards = choices(missing);
                keys.extend((0..cards.len()).map(Mark::Card));
            }
        }
        cards.extend_from_slice(exercise.puzzle().hand());
        match kind {
            ExerciseKind::Operators => {
                let operators = [Op::Add, Op::Sub, Op::Mul, Op::Div].into_iter();
                let allowed = exercise.puzzle().rules().operators();
                keys.extend(operators.filter(|&op| allowed.contains(op)).map(Mark::Op));
            }
            ExerciseKind::Brackets => keys.extend([Mark::Open, Mark::Close]),
            _ => {}
        }
        Ok(Self {
            exercise,
            mode,
            level,
            cards,
            keys,
        })
    }

    /// The blanks, or else the numbers, which brackets go round.
    pub(super) fn places(&self, marks: &[Mark]) -> Vec<usize> {
        let is_place = |&at: &usize| match self.exercise.kind() {
            ExerciseKind::Brackets => marks[at].card().is_some(),
            _ => self.exercise.line()[at] == Token::Blank,
        };
        (0..marks.len()).filter(is_place).collect()
    }

    pub(super) fn after(&self, key: Key, mut marks: Vec<Mark>, cursor: usize) -> Edit {
        let places = self.places(&marks);
        let cursor = match key {
            Key::Clear => {
                let start = self.start();
                let first = self.places(&start)[0];
                return (marks != start).then_some((start, first));
            }
            Key::Write(_) if marks.len() == MOST_MARKS => return None,
            Key::Write(Mark::Open) => {
                marks.insert(cursor, Mark::Open);
                cursor + 1
            }
            Key::Write(Mark::Close) => {
                marks.insert(cursor + 1, Mark::Close);
                let is_spare = |at| marks[at] == Mark::Close && mark::unclosed(&marks[..at]) == 0;
                (!(0..marks.len()).any(is_spare)).then_some(cursor)?
            }
            Key::Write(mark) => {
                marks[cursor] = mark;
                let onwards = places.iter().filter(|&&at| at > cursor).chain(&places);
                (onwards.copied().find(|&at| marks[at] == Mark::Gap)).unwrap_or(cursor)
            }
            Key::Back if self.exercise.kind() == ExerciseKind::Brackets => {
                let is_bracket = |&at: &usize| matches!(marks[at], Mark::Open | Mark::Close);
                let brackets = (0..marks.len()).rev().filter(is_bracket);
                let nearest = brackets.min_by_key(|at| at.abs_diff(cursor))?;
                marks.remove(nearest);
                cursor - usize::from(nearest < cursor)
            }
            Key::Back => {
                let mut filled = places.into_iter().filter(|&at| marks[at] != Mark::Gap);
                let at = filled.rfind(|&at| at <= cursor)?;
                marks[at] = Mark::Gap;
                at
            }
            _ => return None,
        };
        Some((marks, cursor))
    }

    /// The verdict on a line without gaps, with its brackets closed.
    pub(super) fn judge(&self, marks: &[Mark]) -> Option<Verdict> {
        let token = |mark: &Mark| match *mark {
            Mark::Card(card) => Token::Number(self.cards[card].clone()),
            Mark::Op(op) => Token::Op(op),
            Mark::Open => Token::Open,
            Mark::Close => Token::Close,
            _ => Token::Blank,
        };
        let mut tokens = Vec::from_iter(marks.iter().map(token));
        tokens.resize(marks.len() + mark::unclosed(marks), Token::Close);
        self.exercise.check(&tokens).ok()
    }

    fn start(&self) -> Vec<Mark> {
        self.marks(self.exercise.line())
    }

    fn marks(&self, tokens: &[Token]) -> Vec<Mark> {
        let mark = |token: &Token| match token {
            Token::Number(number) => {
                (self.cards.iter().position(|it| it == number)).map_or(Mark::Gap, Mark::Card)
            }
            &Token::Op(op) => Mark::Op(op),
            Token::Open => Mark::Open,
            Token::Close => Mark::Close,
            _ => Mark::Gap,
        };
        tokens.iter().map(mark).collect()
    }

    fn view(&self) -> ExerciseView {
        let answer = |tokens: &Vec<_>| self.marks(tokens).iter().map(LineMark::from).collect();
        let kinds = ExerciseKind::ALL.iter();
        let kinds = kinds.filter(|&&kind| self.mode.has_exercise(kind));
        ExerciseView {
            kind: self.exercise.kind().code(),
            mode: self.mode.name().code(),
            game: self.mode.link(),
            level: self.level.count(),
            kinds: kinds.map(|kind| kind.code()).collect(),
            target: self.exercise.puzzle().target().clone(),
            answers: self.exercise.answers().iter().map(answer).collect(),
            solution: self.exercise.solution().into(),
        }
    }
}

/// A run of numbers with `missing` among them: 1 to 13, 14 to 26, or 1/4 to 13/4 for 3/4. Its ends
/// are fixed, so a place in it gives nothing away.
fn choices(missing: &Rational) -> Vec<Rational> {
    let (numer, denom) = missing.to_i64_pair().unwrap_or((0, 1));
    let first = match numer {
        0 => 0,
        _ => (numer - 1).div_euclid(CHOICES) * CHOICES + 1,
    };
    Vec::from_iter((first..first + CHOICES).flat_map(|numer| Rational::new(numer, denom)))
}
