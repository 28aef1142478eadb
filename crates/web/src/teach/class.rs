//! The class view: each hand with all that can be revealed about it, and a code for pupils to scan.

use std::fmt::Write;
use std::time::Duration;

use make24_api::{CheckRequest, Message, Written};
use make24_expr::{Expr, Style};
use make24_game::{
    Clock, Course, Deal, Hint, HintLevel, Position, Puzzle, Solver, Undecided, hint,
};
use make24_solver::same_solution;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::lesson::{Lesson, Slide};
use super::{Unsolved, deal, engine, link};
use crate::{reply, to_json};

/// As many as a link to a set can hold.
const MOST_HANDS: usize = 50;
/// The longest time that such a link can give a hand.
const MOST_SECONDS: usize = 3600;
/// As many as fit a screen, beside the one that is worked out.
const MOST_OTHERS: usize = 5;

#[derive(Serialize, Tsify)]
struct ClassSet {
    hands: Vec<ClassHand>,
    /// The query that opens the same hands in the game.
    link: String,
    /// Before its first move.
    lesson: String,
    seconds: usize,
    instructions: Message,
    unsolved: Unsolved,
    /// The name of the game.
    mode: &'static str,
}

#[derive(Serialize, Tsify)]
struct ClassHand {
    /// As `teach_check` reads it.
    puzzle: String,
    cards: Vec<String>,
    target: String,
    /// 0 where dots would give away a hand that has no solution.
    dots: u8,
    hints: Vec<Message>,
    /// The technique of the solution, in a sentence.
    idea: Option<Message>,
    solution: Option<Written>,
    /// The simplest of the other solutions.
    others: Vec<String>,
    /// How many solutions are left out.
    more: usize,
}

impl ClassHand {
    /// It reveals each hint, each step, the solution in one line, and then the others together.
    fn slide(&self) -> Slide {
        let steps = (self.solution.as_ref()).map(|it| it.steps.len() + it.lines.len() + 1);
        let reveals = self.hints.len() + steps.unwrap_or(0) + usize::from(!self.others.is_empty());
        Slide::new(self.puzzle.clone(), self.hints.len(), reveals)
    }
}

/// The hands that a link asks for: the same as on its worksheet.
#[wasm_bindgen]
pub fn teach_class(link: &str) -> String {
    reply(|| {
        let order = link::read(link)?;
        let sheets = deal(&order.pack)?;
        let puzzles: Vec<_> = sheets.deals().map(|it| it.puzzle().clone()).collect();
        let is_short = puzzles.len() <= MOST_HANDS;
        let set = (order.mode.with_course(Course::Given(puzzles))).with_clock(clock(order.seconds));
        if !(is_short && set.fits_table()) {
            let error = Message::error("class_size", &"the hands do not fit the class view");
            return Err(error.with("limit", &MOST_HANDS));
        }
        let are_all_solved = sheets.deals().all(|deal| deal.formula().is_some());
        let hand = |deal| engine().search(|solver| hand(solver, deal, are_all_solved));
        let hands: Vec<_> = sheets.deals().map(hand).collect::<Result<_, _>>()?;
        let slides = hands.iter().map(ClassHand::slide).collect();
        Ok(ClassSet {
            hands,
            link: set.link(),
            lesson: to_json(&Lesson::new(slides, order.teams, order.seconds)),
            seconds: order.seconds,
            instructions: set.rules().into(),
            unsolved: Unsolved::among(&sheets),
            mode: set.name().code(),
        })
    })
}

/// What is wrong with a pupil's answer or working, or null if it is right.
///
/// # Errors
///
/// `puzzle` is not that of a hand from [`teach_class`].
#[wasm_bindgen]
pub fn teach_check(puzzle: &str, answer: &str) -> Result<String, String> {
    let puzzle = puzzle
        .parse::<Puzzle>()
        .map_err(|error| error.to_string())?;
    let request = CheckRequest::new().with_allow_no_solution(true);
    let reply = engine().check(&puzzle, answer, &request);
    let reply = reply.map_err(|error| error.to_string())?;
    // That is said only of working which is right, and a pupil may well answer step by step.
    let mistake = reply.detail.filter(|it| it.reason() != "separate_steps");
    Ok(to_json(&mistake))
}

/// The QR code of an address as `[size, path]`: its modules to a side, and an SVG path of the dark ones.
/// There is none if the address is too long.
#[wasm_bindgen]
pub fn teach_qr_code(address: &str) -> Option<String> {
    // A screen does not get smudged, and the fewer the modules, the farther away they scan.
    let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            write!(path, "M{x} {y}h1v1h-1z").expect("a string takes any text");
        }
    }
    Some(to_json(&(code.size(), path)))
}

fn clock(seconds: usize) -> Clock {
    match seconds {
        0 => Clock::Off,
        _ => Clock::Limit(Duration::from_secs(seconds.min(MOST_SECONDS) as u64)),
    }
}

fn hand(solver: &Solver, deal: &Deal, has_dots: bool) -> Result<ClassHand, Undecided> {
    let puzzle = deal.puzzle();
    let others = deal.solution().map(|own| others(solver, puzzle, own));
    let others = others.transpose()?.unwrap_or_default();
    let written = |other: &Expr| other.display(Style::School).to_string();
    Ok(ClassHand {
        puzzle: puzzle.to_string(),
        cards: puzzle.hand().iter().map(ToString::to_string).collect(),
        target: puzzle.target().to_string(),
        dots: if has_dots { deal.dots().count() } else { 0 },
        hints: hints(solver, deal)?,
        idea: deal.idea().as_ref().map(Into::into),
        solution: deal.formula().map(Into::into),
        others: others.iter().take(MOST_OTHERS).map(written).collect(),
        more: others.len().saturating_sub(MOST_OTHERS),
    })
}

/// Whether the hand can be done, and if so the step to aim for.
fn hints(solver: &Solver, deal: &Deal) -> Result<Vec<Message>, Undecided> {
    let start = Position::new(deal.puzzle().clone());
    let outlook = || hint(solver, &start, HintLevel::Outlook);
    if deal.is_unsolvable() {
        return Ok(vec![(&Hint::Unsolvable).into()]);
    } else if deal.formula().is_none() {
        let words = "the search found no solution, but there may be one";
        return Ok(vec![Message::error("none_found", &words)]);
    }
    // A hand that was dealt for a technique is worked out by it, and so not always the easiest way.
    let aim = match deal.solution().and_then(|it| it.steps().ok()?.pop()) {
        Some(last) => Hint::LastStep(last.unreverse()),
        None => hint(solver, &start, HintLevel::LastStep)?,
    };
    Ok(vec![(&outlook()?).into(), (&aim).into()])
}

/// There are none to list under most house rules.
fn others(solver: &Solver, puzzle: &Puzzle, own: &Expr) -> Result<Vec<Expr>, Undecided> {
    let mut others = match solver.solutions(puzzle) {
        Err(Undecided::HouseRules) => Vec::new(),
        solutions => solutions?,
    };
    others.retain(|other| !same_solution(own, other));
    Ok(others)
}
