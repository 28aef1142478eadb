//! Puzzles set as a hand of cards, with a line for the solution.

use std::collections::BTreeSet;
use std::fmt;

use make24_game::{Card, Deal};
use make24_solver::Rules;

use super::layout::{Puzzles, room_for_steps};
use crate::sheets::Entry;
use crate::{CardArt, Sheets};

/// With more cards than this, a puzzle takes the whole width of the page.
const MOST_CARDS_IN_A_COLUMN: usize = 6;

pub(super) struct Hands<'a> {
    sheets: &'a Sheets,
    /// `None` if each puzzle has to state its own.
    rules: Option<Rules>,
    all_solvable: bool,
    is_for_beginners: bool,
}

impl<'a> Hands<'a> {
    pub(super) fn new(sheets: &'a Sheets) -> Self {
        Self {
            sheets,
            rules: sheets.common(|deal| deal.puzzle().rules()),
            all_solvable: sheets.all_solvable(),
            is_for_beginners: sheets.is_for_beginners(),
        }
    }

    fn cards(&self) -> impl Iterator<Item = &'a Card> + use<'a> {
        self.sheets.deals().flat_map(Deal::cards)
    }

    /// What the lettered cards count for.
    fn letters(&self) -> String {
        let worth = |(rank, letter)| {
            let card = self.cards().find(|card| card.rank() == Some(rank))?;
            Some(format!("{letter} = {}", card.value()))
        };
        let letters = [(1, 'A'), (11, 'J'), (12, 'Q'), (13, 'K')];
        let worth: Vec<_> = letters.into_iter().filter_map(worth).collect();
        self.sheets.words().list("letters", &worth.join("\n"))
    }

    fn hand(&self, f: &mut fmt::Formatter<'_>, deal: &Deal, is_plain: bool) -> fmt::Result {
        write!(f, r#"<p class="cards">"#)?;
        for card in deal.cards() {
            let (id, value) = (
                id(card, is_plain),
                self.sheets.look.typeset.number(card.value()),
            );
            write!(
                f,
                r##"<svg viewBox="0 0 250 350" role="img" aria-label="{value}"><use href="#{id}"/></svg>"##
            )?;
        }
        write!(f, "</p>")?;
        if self.is_for_beginners {
            let target = self.sheets.look.typeset.number(deal.puzzle().target());
            let long = if target.len() > 2 { " long" } else { "" };
            write!(f, r#"<p class="goal{long}">{target}</p>"#)?;
        }
        Ok(())
    }
}

impl Puzzles for Hands<'_> {
    fn grid(&self) -> (usize, usize) {
        let size = self.sheets.largest_hand();
        let is_wide = size > MOST_CARDS_IN_A_COLUMN;
        let has_much_text = self.rules.is_none() || (is_wide && self.sheets.example.is_some());
        let rows = match (self.sheets.look.steps, size) {
            (false, _) if !has_much_text => 6,
            (false, _) | (true, ..=3) => 4,
            (true, 4) => 3,
            (true, _) => 2,
        };
        (if is_wide { 1 } else { 2 }, rows)
    }

    fn instructions(&self) -> String {
        let words = self.sheets.words();
        let mut text = match self.rules {
            _ if self.is_for_beginners => words.get("beginners"),
            rules => rules.map(|it| words.rules(it)).unwrap_or_default(),
        };
        if !self.sheets.look.numerals {
            text += &self.letters();
        }
        if self.sheets.has_unsolvable() {
            text += &words.get("write_no_solution");
        } else if !self.all_solvable {
            text += &words.get("may_be_impossible");
        }
        text
    }

    /// Each different card is drawn once, and used wherever it is dealt.
    fn prepare(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, r#"<svg class="sprites" aria-hidden="true">"#)?;
        let look = &self.sheets.look;
        let example = self.sheets.example.iter().flat_map(|it| it.deal.cards());
        let dealt = self.cards().map(|card| (card, look.numerals));
        let mut drawn = BTreeSet::new();
        for (card, is_plain) in dealt.chain(example.map(|card| (card, true))) {
            let id = id(card, is_plain);
            if drawn.insert(id.clone()) {
                let art = if is_plain {
                    CardArt::numeral(card.value())
                } else {
                    CardArt::from(card)
                };
                let art = art.with_decimals(look.typeset.decimals);
                let outline = r##"<rect x="2" y="2" width="246" height="346" rx="18" fill="#fff" stroke="#687084" stroke-width="4"/>"##;
                writeln!(f, r#"<symbol id="{id}">{outline}{}</symbol>"#, art.shapes())?;
            }
        }
        writeln!(f, "</svg>")
    }

    /// At this size only numerals can be read.
    fn question(&self, f: &mut fmt::Formatter<'_>, entry: &Entry) -> fmt::Result {
        self.hand(f, &entry.deal, true)
    }

    fn puzzle(&self, f: &mut fmt::Formatter<'_>, entry: &Entry, number: usize) -> fmt::Result {
        let (puzzle, words) = (entry.deal.puzzle(), self.sheets.words());
        let target = self.sheets.look.typeset.number(puzzle.target());
        write!(f, r#"<li><p class="label">{number}"#)?;
        if self.all_solvable {
            write!(f, r#"<span class="dots">{}</span>"#, entry.deal.dots())?;
        }
        write!(f, "</p>")?;
        self.hand(f, &entry.deal, self.sheets.look.numerals)?;
        if self.rules.is_none() {
            write!(f, "<small>{}</small>", words.rules(puzzle.rules()))?;
        }
        let room = room_for_steps(self.sheets, puzzle.hand().len() - 1);
        writeln!(f, r#"{room}<p class="answer">= {target}</p></li>"#)
    }
}

/// Names the picture of a card, or of its plain numeral.
fn id(card: &Card, is_plain: bool) -> String {
    match card.rank().zip(card.suit()) {
        _ if is_plain => format!("numeral{}", card.value()),
        Some((rank, suit)) => format!("{}{rank}", suit.code()),
        None => format!("tile{}", card.value()),
    }
}
