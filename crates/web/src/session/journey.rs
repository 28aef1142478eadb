//! The journey as the page draws it: the map, and the chapter on the table.

use make24_api::{Message, StepParts};
use make24_game::{self as game, Course, Gap, Mode, Player};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Session;
use crate::to_json;

#[derive(Serialize, Tsify)]
struct Journey {
    chapters: Vec<Chapter>,
    next: Option<Leg>,
}

#[derive(Serialize, Tsify)]
struct Chapter {
    number: u8,
    code: &'static str,
    /// Those of each hand.
    stars: Vec<u8>,
    passed: bool,
    open: bool,
    link: String,
    test: String,
}

/// A chapter or its test, to go on with.
#[derive(Serialize, Tsify)]
struct Leg {
    chapter: u8,
    test: bool,
    link: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Stage {
    chapter: Chapter,
    /// The number of the chapter that the hand comes from.
    origin: u8,
    /// In a test, how many hands must be won without a hint.
    pass_mark: Option<usize>,
    passed: bool,
    /// What a win is worth.
    stars: u8,
    /// Whether the hand was missed before.
    back: bool,
    question: Option<Question>,
    idea: Option<Message>,
    onward: Option<Leg>,
}

#[derive(Serialize, Tsify)]
struct Question {
    answer: StepParts,
    #[tsify(type = r#""left" | "op" | "right""#)]
    gap: &'static str,
    choices: Vec<StepParts>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "count", rename_all = "lowercase")]
pub(super) enum Milestone {
    Chapter(u8),
    Level(u8),
    Streak(u32),
}

#[wasm_bindgen]
impl Session {
    /// The `Journey` of the player at the table.
    pub fn journey(&self) -> String {
        let journey = self.player().journey();
        to_json(&Journey {
            chapters: game::Chapter::all()
                .map(|it| chapter(journey, it))
                .collect(),
            next: journey.next().and_then(leg),
        })
    }
}

pub(super) fn stage(player: &Player) -> Option<Stage> {
    let (stage, deal) = (player.stage()?, player.round()?.deal());
    Some(Stage {
        chapter: chapter(player.journey(), stage.chapter),
        origin: stage.origin.number(),
        pass_mark: stage.pass_mark,
        passed: stage.is_passed,
        stars: stage.stars,
        back: stage.is_back,
        question: stage.question.as_ref().map(question),
        idea: deal.idea().as_ref().map(Message::from),
        onward: stage.onward.and_then(leg),
    })
}

pub(super) fn milestone(player: &Player) -> Option<Milestone> {
    match player.milestone()? {
        game::Milestone::Chapter(chapter) => Some(Milestone::Chapter(chapter.number())),
        game::Milestone::Level(level) => Some(Milestone::Level(level.count())),
        game::Milestone::Streak(wins) => Some(Milestone::Streak(wins)),
        _ => None,
    }
}

fn chapter(journey: &game::Journey, chapter: game::Chapter) -> Chapter {
    Chapter {
        number: chapter.number(),
        code: chapter.code(),
        stars: journey.stars(chapter),
        passed: journey.is_passed(chapter),
        open: journey.is_open(chapter),
        link: link(Course::Chapter(chapter)),
        test: link(Course::Test(chapter)),
    }
}

fn question(question: &game::Question) -> Question {
    Question {
        answer: (&question.answer).into(),
        gap: match question.gap {
            Gap::Left => "left",
            Gap::Right => "right",
            _ => "op",
        },
        choices: question.choices.iter().map(StepParts::from).collect(),
    }
}

fn leg(course: Course) -> Option<Leg> {
    Some(Leg {
        chapter: course.chapter()?.number(),
        test: matches!(course, Course::Test(_)),
        link: link(course),
    })
}

fn link(course: Course) -> String {
    Mode::default().with_course(course).link()
}
