//! The query of a teacher's link: that of a mode, with the fields of a pack among its own.

use std::str::FromStr;

use make24_api::Message;
use make24_game::{Board, Chapter, Course, Dots, Language, LinkError, LinkFields, Mode, ModeName};
use make24_print::{Back, Pack};

use super::own::OwnHands;

const NAMES: &[&str] = &[
    "make", "seed", "own", "levels", "count", "days", "title", "language", "numerals", "steps",
    "example", "exercise", "chapter", "back", "seconds", "teams",
];
const USUAL_SECONDS: usize = 60;
/// One for each of the keys 1 to 6.
const MOST_TEAMS: usize = 6;

/// All that a link asks for.
pub(super) struct Order {
    pub(super) mode: Mode,
    pub(super) pack: Pack,
    pub(super) product: Product,
    pub(super) back: Option<Back>,
    /// For each hand in the class view.
    pub(super) seconds: usize,
    pub(super) teams: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Product {
    Worksheets,
    Cards,
    Deck,
}

pub(super) fn read(link: &str) -> Result<Order, Message> {
    let (mut mode, mut fields) = split(link, NAMES)?;
    let product = fields.take("make", product)?.unwrap_or(Product::Worksheets);
    let own_hands = own_hands(link)?.map(OwnHands::into_puzzles);
    let own_hands = own_hands.transpose()?.unwrap_or_default();
    let chapter = fields.take("chapter", |text| Chapter::new(parsed(text)?))?;
    let needs_seed = product != Product::Deck && own_hands.is_empty() && chapter.is_none();
    let seed = fields.take("seed", parsed)?;
    let seed = seed.or((!needs_seed).then_some(0));
    let mut pack = Pack::new(mode.clone(), seed.ok_or(LinkError::Incomplete)?);
    pack.own_hands = own_hands;
    if let Some(chapter) = chapter {
        pack = Pack::from_chapter(chapter);
        mode = Mode::around(pack.own_hands[0].clone());
    }
    pack.exercise = fields.take("exercise", parsed)?;
    pack.levels = fields.take("levels", levels)?.unwrap_or_default();
    pack.count = fields.take("count", parsed)?.unwrap_or(pack.count);
    pack.days = fields.take("days", parsed)?.unwrap_or(pack.days);
    pack.title = fields.take("title", parsed)?;
    pack.language = fields.take("language", parsed)?.unwrap_or_default();
    pack.numerals = fields.take_switch("numerals")?.unwrap_or_default();
    pack.steps = fields.take_switch("steps")?.unwrap_or_default();
    pack.example = fields.take_switch("example")?.unwrap_or_default();
    Ok(Order {
        mode,
        pack,
        product,
        back: fields.take("back", parsed)?,
        seconds: fields.take("seconds", parsed)?.unwrap_or(USUAL_SECONDS),
        teams: fields.take("teams", teams)?.unwrap_or_default(),
    })
}

pub(super) fn own_hands(link: &str) -> Result<Option<OwnHands>, LinkError> {
    let (mode, mut fields) = split(link, NAMES)?;
    let read = |text: &str| Some((!text.trim().is_empty()).then(|| OwnHands::read(text, &mode)));
    Ok(fields.take("own", read)?.flatten())
}

/// The board of a link such as `cards=2,0,2,7&v=1`, and the title and language of its sheet.
pub(super) fn board(link: &str) -> Result<(Board, Option<String>, Language), Message> {
    let (mode, mut fields) = split(link, &["cards", "class", "title", "language"])?;
    if mode != Mode::default() {
        return Err(stray(&mode).into());
    }
    let digits: String = (fields.take("cards", parsed)?).ok_or(LinkError::Incomplete)?;
    Ok((
        Board::new(&digits).map_err(|error| Message::of_board(&error, &digits))?,
        fields.take("title", parsed)?,
        fields.take("language", parsed)?.unwrap_or_default(),
    ))
}

fn split(link: &str, names: &[&str]) -> Result<(Mode, LinkFields), LinkError> {
    // The page's form writes a space as a plus.
    let link = link.replace('+', "%20");
    let (mode, fields) = LinkFields::split(&link, names, Some(ModeName::Classic))?;
    if *mode.course() != Course::Endless {
        return Err(stray(&mode));
    }
    Ok((mode, fields))
}

/// For a mode that means nothing on this page.
fn stray(mode: &Mode) -> LinkError {
    LinkError::Field(mode.link().chars().take(40).collect())
}

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn product(text: &str) -> Option<Product> {
    match text {
        "worksheets" => Some(Product::Worksheets),
        "cards" => Some(Product::Cards),
        "deck" => Some(Product::Deck),
        _ => None,
    }
}

fn levels(text: &str) -> Option<Vec<Dots>> {
    let level = |count: &str| Dots::new(count.parse().ok()?);
    text.split(',').map(level).collect()
}

fn teams(text: &str) -> Option<Vec<String>> {
    let names = text.lines().map(str::trim).filter(|name| !name.is_empty());
    Some(names.take(MOST_TEAMS).map(Into::into).collect())
}
