//! Jacks, queens and kings: a bust of circles and triangles, and the same upside down.

use make24_game::Suit;

use super::ink::{BLACK, BLUE, BLUSH, CREAM, GOLD, GREEN, PAPER, RED, SILVER, SKIN, VIOLET};
use super::pips::{self, pip};
use super::{both_ways, disc, filled, mirrored, stroked};

#[derive(Clone, Copy)]
pub(super) enum Court {
    Jack,
    Queen,
    King,
}

pub(super) fn portrait(court: Court, suit: Suit) -> String {
    let (robe, trim) = match suit {
        Suit::Spades => (BLUE, RED),
        Suit::Hearts => (RED, BLUE),
        Suit::Diamonds => (RED, GREEN),
        Suit::Clubs => (GREEN, VIOLET),
    };
    let bust = match court {
        Court::Jack => jack(robe, trim),
        Court::Queen => queen(robe, trim),
        Court::King => king(robe, trim),
    };
    let colour = pips::colour(suit);
    let panel = r#"x="54" y="22" width="142" height="306" rx="8""#;
    [
        format!(r#"<rect {panel} fill="{CREAM}"/>"#),
        both_ways(&bust),
        filled("M54 171H196v8H54z", GOLD),
        format!(r#"<rect {panel} fill="none" stroke="{colour}" stroke-width="2.5"/>"#),
        disc(125, 175, 21, GOLD),
        disc(125, 175, 17, PAPER),
        pip(suit, (125, 175), 22, colour),
    ]
    .concat()
}

/// The face that the whole court and the jokers share, centred on (125, 96).
pub(super) fn head() -> String {
    let half = disc(115, 95, 3, BLACK) + &disc(109, 104, 4, BLUSH);
    disc(125, 96, 26, SKIN) + &mirrored(&half)
}

fn smile(colour: &str) -> String {
    stroked("M118 108q7 6 14 0", colour, 2.5)
}

fn shoulders(robe: &str, trim: &str) -> String {
    let sleeve = filled("M62 175C62 152 72 138 88 131V175z", trim);
    let seam = stroked("M88 133V173", GOLD, 3.0);
    filled("M62 175C62 138 88 123 125 123s63 15 63 52z", robe) + &mirrored(&(sleeve + &seam))
}

fn jack(robe: &str, trim: &str) -> String {
    [
        stroked("M70 160V62", BLACK, 3.0),
        filled("M70 34l8 20-8 12-8-12z", SILVER),
        shoulders(robe, trim),
        mirrored(&filled("M125 122H100l8 22z", PAPER)),
        filled(
            "M95 78h60v22a10 10 0 0 1-10 10H105a10 10 0 0 1-10-10z",
            BLACK,
        ),
        head(),
        smile(BLACK),
        filled("M140 66C140 46 156 32 180 32C178 54 164 66 140 66z", trim),
        filled("M92 78C88 58 106 50 126 52s34 10 32 26z", robe),
        stroked("M95 78h60", GOLD, 8.0),
        disc(125, 141, 4, GOLD),
    ]
    .concat()
}

fn queen(robe: &str, trim: &str) -> String {
    let petals = [(72, 82), (80, 90), (72, 98), (64, 90)].map(|(x, y)| disc(x, y, 6, RED));
    let pearls = disc(99, 45, 4, trim) + &disc(112, 140, 3, PAPER) + &disc(104, 132, 3, PAPER);
    [
        stroked("M72 160V96", GREEN, 3.0),
        petals.concat(),
        disc(72, 90, 4, GOLD),
        filled("M90 98a35 35 0 0 1 70 0l6 38H84z", BLACK),
        shoulders(robe, trim),
        filled("M110 118h30v6a15 12 0 0 1-30 0z", SKIN),
        head(),
        mirrored(&filled(
            "M125 68C122 82 110 89 97 90C97 76 108 68 125 68z",
            BLACK,
        )),
        smile(RED),
        filled("M104 71L99 47l15 11 11-21 11 21 15-11-5 24z", GOLD),
        mirrored(&pearls),
        disc(125, 143, 4, PAPER),
        disc(125, 36, 5, trim),
    ]
    .concat()
}

fn king(robe: &str, trim: &str) -> String {
    [
        filled("M72 42l6 11V126H66V53z", SILVER),
        stroked("M62 126H82M72 126v30", GOLD, 5.0),
        shoulders(robe, trim),
        filled("M95 74h60v40H95z", SILVER),
        head(),
        filled(
            "M95 104q16 10 30 1q14 9 30-1C155 128 140 142 125 149C110 142 95 128 95 104z",
            SILVER,
        ),
        stroked("M119 117q6 4 12 0", BLACK, 2.5),
        mirrored(&stroked("M109 87h11", BLACK, 2.5)),
        filled("M95 78L91 40l19 16 15-24 15 24 19-16-4 38z", GOLD),
        mirrored(&disc(106, 68, 4, trim)),
        disc(125, 66, 6, robe),
    ]
    .concat()
}
