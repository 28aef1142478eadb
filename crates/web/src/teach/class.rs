//! The class view: each hand with all that can be revealed about it, and a code for pupils to scan.

use std::fmt::Write;
use std::time::Duration;

use make24_api::{CheckRequest, Message, StepParts};
use make24_expr::Style;
use make24_game::{Clock, Course, Deal, HintLevel, Position, Puzzle, Solver, Undecided, hint};
use make24_solver::same_solution;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::lesson::{Lesson, Slide};
use super::{deal, engine, link, unsolvable};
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
    unsolvable: Vec<String>,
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
    steps: Vec<StepParts>,
    /// The one that the steps lead to, then the simplest others.
    solutions: Vec<String>,
    /// How many solutions are left out.
    more: usize,
}

impl ClassHand {
    /// It reveals each hint, each step, the solution in one line, and then the others together.
    fn slide(&self) -> Slide {
        let reveals = self.hints.len() + self.steps.len() + self.solutions.len().min(2);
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
        let unsolvable = unsolvable(&sheets);
        let hand = |deal| engine().search(|solver| hand(solver, deal, unsolvable.is_empty()));
        let hands: Vec<_> = sheets.deals().map(hand).collect::<Result<_, _>>()?;
        let slides = hands.iter().map(ClassHand::slide).collect();
        Ok(ClassSet {
            hands,
            link: set.link(),
            lesson: to_json(&Lesson::new(slides, order.teams, order.seconds)),
            seconds: order.seconds,
            instructions: set.rules().into(),
            unsolvable,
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
    let (puzzle, own) = (deal.puzzle(), deal.solution());
    let start = Position::new(puzzle.clone());
    let mut hints = vec![(&hint(solver, &start, HintLevel::Outlook)?).into()];
    let mut others = Vec::new();
    if let Some(own) = own {
        hints.push((&hint(solver, &start, HintLevel::LastStep)?).into());
        others = solver.solutions(puzzle)?;
        others.retain(|other| !same_solution(own, other));
    }
    let shown = own.into_iter().chain(others.iter().take(MOST_OTHERS));
    let steps = own.and_then(|own| own.steps().ok()).unwrap_or_default();
    Ok(ClassHand {
        puzzle: puzzle.to_string(),
        cards: puzzle.hand().iter().map(ToString::to_string).collect(),
        target: puzzle.target().to_string(),
        dots: if has_dots { deal.dots().count() } else { 0 },
        hints,
        steps: steps.iter().map(Into::into).collect(),
        solutions: shown
            .map(|it| it.display(Style::School).to_string())
            .collect(),
        more: others.len().saturating_sub(MOST_OTHERS),
    })
}
