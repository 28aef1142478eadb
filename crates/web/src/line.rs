//! One expression, written by tapping: what may come next, what it is worth so far, and whether it wins.

mod exercise;
mod mark;
mod view;

use make24_game::{Board, Mode, Puzzle, Rational};
use make24_solver::Extra;
use wasm_bindgen::prelude::wasm_bindgen;

use self::exercise::Posed;
use self::mark::Mark;

/// Roots and brackets could go on for ever.
const MOST_MARKS: usize = 80;

/// A line and its cursor.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Line {
    task: Task,
    puzzle: Puzzle,
    /// What a [`Mark::Card`] counts in.
    cards: Vec<Rational>,
    marks: Vec<Mark>,
    /// How many marks lie before the cursor. In an exercise, it is on the next one.
    cursor: usize,
}

#[derive(Debug)]
enum Task {
    /// To make the puzzle's target.
    Hand,
    /// To make any square, whatever the puzzle's target.
    Board(Board),
    Exercise(Box<Posed>),
}

#[derive(Clone, Copy)]
enum Key {
    Write(Mark),
    /// Makes one more digit of a decimal repeat, from the last one back.
    Repeat,
    Left,
    Right,
    Clear,
    Back,
}

/// The marks and the cursor after a key, if it can be pressed.
type Edit = Option<(Vec<Mark>, usize)>;

#[wasm_bindgen]
impl Line {
    /// An empty line for the one hand in a link.
    pub fn of_hand(link: &str) -> Option<Self> {
        let mode = Mode::from_link(link).ok()?;
        Some(Self::new(Task::Hand, mode.course().given().first()?))
    }

    /// An empty line for the board of digits such as `2030`.
    pub fn of_board(digits: &str) -> Option<Self> {
        let board = Board::new(digits).ok()?;
        let puzzle = Puzzle::new(board.digits().clone(), 1).with_rules(board.rules());
        Some(Self::new(Task::Board(board), &puzzle))
    }

    /// Presses one of the view's `keys`, or `at 3` to put the cursor there, and says whether that
    /// did anything.
    pub fn press(&mut self, name: &str) -> bool {
        let edit = match name.strip_prefix("at ").and_then(|at| at.parse().ok()) {
            Some(at) => self.stops().contains(&at).then(|| (self.marks.clone(), at)),
            None => (self.keys().into_iter().find(|key| key.name() == name))
                .and_then(|key| self.after(key)),
        };
        edit.map(|edit| (self.marks, self.cursor) = edit).is_some()
    }
}

impl Line {
    fn new(task: Task, puzzle: &Puzzle) -> Self {
        Self {
            task,
            puzzle: puzzle.clone(),
            cards: puzzle.hand().to_vec(),
            marks: Vec::new(),
            cursor: 0,
        }
    }

    fn keys(&self) -> Vec<Key> {
        let marks = match &self.task {
            Task::Exercise(posed) => posed.keys.clone(),
            _ => Mark::all(&self.puzzle),
        };
        let house = self.puzzle.rules().house();
        let may_repeat = house.allows(Extra::Repeating) && marks.contains(&Mark::Point);
        let mut keys = Vec::from_iter(marks.into_iter().map(Key::Write));
        keys.extend(may_repeat.then_some(Key::Repeat));
        if self.stops().len() > 1 || self.posed().is_none() {
            keys.extend([Key::Left, Key::Right, Key::Clear, Key::Back]);
        }
        keys
    }

    fn posed(&self) -> Option<&Posed> {
        match &self.task {
            Task::Exercise(posed) => Some(posed),
            _ => None,
        }
    }

    /// Where the cursor can be.
    fn stops(&self) -> Vec<usize> {
        match self.posed() {
            Some(posed) => posed.places(&self.marks),
            None => (0..=self.marks.len()).collect(),
        }
    }

    fn after(&self, key: Key) -> Edit {
        let (mut marks, cursor) = (self.marks.clone(), self.cursor);
        let cursor = match (key, self.posed()) {
            (Key::Left, _) => self.stops().into_iter().rfind(|&stop| stop < cursor)?,
            (Key::Right, _) => self.stops().into_iter().find(|&stop| stop > cursor)?,
            (_, Some(posed)) => return posed.after(key, marks, cursor),
            (Key::Write(mark), _) if self.takes(mark) => {
                marks.insert(cursor, mark);
                cursor + 1
            }
            (Key::Repeat, _) => {
                let is_once = |mark: &Mark| !matches!(mark, Mark::Repeating(_));
                let at = marks[..cursor].iter().rposition(is_once)?;
                marks[at] = Mark::Repeating(marks[at].card()?);
                self.fits(marks[at], at).then_some(cursor)?
            }
            (Key::Back, _) if cursor > 0 => {
                marks.remove(cursor - 1);
                cursor - 1
            }
            (Key::Clear, _) if !marks.is_empty() => return Some(Default::default()),
            _ => return None,
        };
        Some((marks, cursor))
    }

    /// What follows the cursor has no say, or a mistake in the middle could not be mended.
    fn takes(&self, mark: Mark) -> bool {
        let is_of_use = match mark {
            Mark::Card(card) => !self.has(card),
            _ => mark.ends_operand() || self.cursor < self.marks.len() || !self.has_every_card(),
        };
        is_of_use && self.marks.len() < MOST_MARKS && self.fits(mark, self.cursor)
    }

    fn fits(&self, mark: Mark, at: usize) -> bool {
        mark.may_follow(&self.marks[..at], &self.cards, self.puzzle.rules())
    }

    fn has(&self, card: usize) -> bool {
        self.marks.iter().any(|mark| mark.card() == Some(card))
    }

    fn has_every_card(&self) -> bool {
        (0..self.cards.len()).all(|card| self.has(card))
    }
}

impl Key {
    fn name(self) -> String {
        match self {
            Self::Write(mark) => mark.key(),
            Self::Repeat => "repeat".into(),
            Self::Left => "left".into(),
            Self::Right => "right".into(),
            Self::Clear => "clear".into(),
            Self::Back => "back".into(),
        }
    }
}
