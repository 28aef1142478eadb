//! The query of a teacher's link: that of a mode, with the fields of a pack among its own.

use std::str::FromStr;

use make24_api::{Message, joined_cards, read_hand, read_target};
use make24_game::{Course, Dots, LinkError, LinkFields, Mode, ModeName, Puzzle};
use make24_print::{Back, Pack};

const NAMES: [&str; 14] = [
    "make", "seed", "own", "levels", "count", "days", "title", "language", "numerals", "steps",
    "example", "back", "seconds", "teams",
];
const USUAL_SECONDS: usize = 60;

/// All that a link asks for.
pub(super) struct Order {
    pub(super) mode: Mode,
    pub(super) pack: Pack,
    pub(super) product: Product,
    pub(super) back: Option<Back>,
    /// For each hand in the class view.
    pub(super) seconds: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Product {
    Worksheets,
    Cards,
    Deck,
}

pub(super) fn read(link: &str) -> Result<Order, Message> {
    // The page's form writes a space as a plus.
    let link = link.replace('+', "%20");
    let (mode, mut fields) = LinkFields::split(&link, &NAMES, Some(ModeName::Classic))?;
    if *mode.course() != Course::Endless {
        return Err(LinkError::Field(mode.link().chars().take(40).collect()).into());
    }
    let product = fields.take("make", product)?.unwrap_or(Product::Worksheets);
    let own_hands = fields.take("own", |text| Some(own_hands(text, &mode)))?;
    let own_hands = own_hands.transpose()?.unwrap_or_default();
    let seed = match fields.take("seed", parsed)? {
        Some(seed) => seed,
        None if product == Product::Deck || !own_hands.is_empty() => 0,
        None => return Err(LinkError::Incomplete.into()),
    };

    let mut pack = Pack::new(mode.clone(), seed);
    pack.own_hands = own_hands;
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
    })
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

fn own_hands(text: &str, mode: &Mode) -> Result<Vec<Puzzle>, Message> {
    let lines = text
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty());
    let read = |(line, number)| own_hand(line, mode).map_err(|error| error.with("line", &number));
    lines.map(read).collect()
}

/// Cards, and perhaps `=` or an arrow and a target.
fn own_hand(line: &str, mode: &Mode) -> Result<Puzzle, Message> {
    let parts = line
        .split_once(['=', '＝', '→'])
        .or_else(|| line.split_once("->"));
    let cards = parts.map_or(line, |(cards, _)| cards);
    if let Some(advice) = joined_cards(cards) {
        return Err(advice);
    }
    let hand = read_hand(cards)?;
    let target = match (parts, mode.target()) {
        (Some((_, target)), _) => read_target(target)?,
        (None, Some(target)) => target.into(),
        (None, None) => return Err(Message::error("no_target", &"the hand has no target")),
    };
    Ok(Puzzle::new(hand, target).with_rules(mode.rules()))
}
