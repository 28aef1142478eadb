//! The query of a teacher's link: that of a mode, with the fields of a pack among its own.

use make24_api::{Message, joined_cards, read_hand, read_target};
use make24_game::{Course, Dots, LinkError, Mode, Puzzle};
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
    let (fields, mode) = Fields::split(link)?;
    let product = fields.get("make", product)?.unwrap_or(Product::Worksheets);
    let own_hands = fields.text("own").map(|text| own_hands(text, &mode));
    let own_hands = own_hands.transpose()?.unwrap_or_default();
    let seed = match fields.get("seed", |text| text.parse().ok())? {
        Some(seed) => seed,
        None if product == Product::Deck || !own_hands.is_empty() => 0,
        None => return Err(LinkError::Incomplete.into()),
    };

    let mut pack = Pack::new(mode.clone(), seed);
    pack.own_hands = own_hands;
    pack.levels = fields.get("levels", levels)?.unwrap_or_default();
    pack.count = fields.number("count", pack.count)?;
    pack.days = fields.number("days", pack.days)?;
    pack.title = fields.text("title").map(Into::into);
    pack.language = fields
        .get("language", |text| text.parse().ok())?
        .unwrap_or_default();
    pack.numerals = fields.switch("numerals")?;
    pack.steps = fields.switch("steps")?;
    pack.example = fields.switch("example")?;
    Ok(Order {
        mode,
        pack,
        product,
        back: fields.get("back", |text| text.parse().ok())?,
        seconds: fields.number("seconds", USUAL_SECONDS)?,
    })
}

/// The fields that are among [`NAMES`].
struct Fields(Vec<(String, String)>);

impl Fields {
    /// The mode's reader gets all the rest, and so it is the one to refuse a link that is cut
    /// short, comes from a later version, or has a field that is unknown or repeated.
    fn split(link: &str) -> Result<(Self, Mode), LinkError> {
        let (mut own, mut rest) = (Self(Vec::new()), Vec::new());
        for field in link.split_terminator('&') {
            let (name, value) = form_urlencoded::parse(field.as_bytes())
                .next()
                .unwrap_or_default();
            if NAMES.contains(&&*name) && own.text(&name).is_none() {
                own.0.push((name.into(), value.into()));
            } else {
                rest.push(field);
            }
        }
        if !rest.iter().any(|field| field.starts_with("mode=")) {
            rest.insert(0, "mode=classic");
        }
        let mode = Mode::from_link(&rest.join("&"))?;
        match mode.course() {
            Course::Endless => Ok((own, mode)),
            _ => Err(bad_field(&rest.join("&"))),
        }
    }

    fn text(&self, name: &str) -> Option<&str> {
        let field = self.0.iter().find(|field| field.0 == name)?;
        Some(&field.1)
    }

    fn get<T>(&self, name: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        let read = |text| read(text).ok_or_else(|| bad_field(&format!("{name}={text}")));
        self.text(name).map(read).transpose()
    }

    fn number(&self, name: &str, usual: usize) -> Result<usize, LinkError> {
        Ok(self.get(name, |text| text.parse().ok())?.unwrap_or(usual))
    }

    fn switch(&self, name: &str) -> Result<bool, LinkError> {
        let read = |text: &str| ["no", "yes"].iter().position(|word| *word == text);
        Ok(self.get(name, read)? == Some(1))
    }
}

fn bad_field(field: &str) -> LinkError {
    LinkError::Field(field.chars().take(40).collect())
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
