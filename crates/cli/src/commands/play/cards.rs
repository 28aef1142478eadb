//! The numbers on the table, drawn as cards.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use make24_game::{Card, Mode, Pile, Round, Suit};

use crate::output::ACCENT;

/// The columns inside a card's border, unless its number needs more.
const INSIDE: usize = 7;

/// The colour of a card's rank and suit. Black suits take the terminal's own, so they show on any
/// background.
pub(crate) fn ink(card: &Card) -> Style {
    let is_red = card.suit().is_some_and(Suit::is_red);
    Style::new().fg_color(is_red.then_some(AnsiColor::Red.into()))
}

/// Draws as many cards to a row as fit in `width` columns.
pub(super) fn draw(
    out: &mut impl Write,
    mode: &Mode,
    round: &Round,
    width: usize,
) -> io::Result<()> {
    let face = |pile: &Pile| Face::new(mode, pile, &round.deal().cards()[pile.slot()]);
    let faces: Vec<_> = round.position().piles().iter().map(face).collect();
    let inside = faces.iter().map(Face::width).fold(INSIDE, usize::max);
    let per_row = (width + 1) / (inside + 3);
    if per_row == 0 {
        let mut piles = round.position().piles().iter();
        return piles.try_for_each(|pile| writeln!(out, "{}", pile.value()));
    }
    for row in faces.chunks(per_row) {
        let drawings: Vec<_> = row.iter().map(|face| face.lines(inside)).collect();
        for line in 0..5 {
            let pieces: Vec<_> = drawings.iter().map(|it| it[line].as_str()).collect();
            writeln!(out, "{}", pieces.join(" "))?;
        }
    }
    Ok(())
}

/// What is printed on a card, from top left to bottom right.
struct Face {
    top: String,
    middle: String,
    bottom: String,
    ink: Style,
}

impl Face {
    /// A playing card has its rank at the top and its value at the bottom, for whoever has to
    /// look up what a queen is worth. Any other number stands in the middle.
    fn new(mode: &Mode, pile: &Pile, card: &Card) -> Self {
        let value = mode.shown(&pile.value().to_string()).into_owned();
        match card.suit().filter(|_| pile.is_card()) {
            Some(suit) => Self {
                top: card.to_string().replace(suit.symbol(), ""),
                middle: suit.symbol().into(),
                bottom: value,
                ink: ink(card),
            },
            None => Self {
                top: String::new(),
                middle: value,
                bottom: String::new(),
                ink: if pile.is_card() { Style::new() } else { ACCENT },
            },
        }
    }

    fn width(&self) -> usize {
        self.middle.chars().count() + 2
    }

    fn lines(&self, inside: usize) -> [String; 5] {
        let (ink, rule, text) = (self.ink.bold(), "─".repeat(inside), inside - 2);
        [
            format!("╭{rule}╮"),
            format!("│ {ink}{:<text$}{ink:#} │", self.top),
            format!("│ {ink}{:^text$}{ink:#} │", self.middle),
            format!("│ {ink}{:>text$}{ink:#} │", self.bottom),
            format!("╰{rule}╯"),
        ]
    }
}
