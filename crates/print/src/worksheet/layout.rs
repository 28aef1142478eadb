//! Lays out the pages that pupils write on, with their keys after them.

use std::collections::BTreeSet;
use std::fmt;

use make24_expr::Style;
use make24_game::{Card, Deal};
use make24_solver::Rules;

use crate::page::{Frame, document};
use crate::sheets::{Entry, Sheet};
use crate::{CardArt, Sheets, key};

/// With more cards than this, a puzzle takes the whole width of the page.
const MOST_CARDS_IN_A_COLUMN: usize = 6;

pub(crate) fn write(f: &mut fmt::Formatter<'_>, sheets: &Sheets) -> fmt::Result {
    let styles = [include_str!("../styles/worksheet.css"), key::STYLE];
    let layout = Layout::new(sheets);
    document(f, sheets.language, &sheets.title(), &styles, |f| {
        layout.sprites(f)?;
        for sheet in &sheets.sheets {
            layout.sheet(f, sheet)?;
        }
        for sheet in &sheets.sheets {
            let entries: Vec<_> = sheet.entries.iter().collect();
            key::write(f, sheets, &sheet.tag(sheets.words()), &entries)?;
        }
        Ok(())
    })
}

/// What is alike on all the pupils' pages, so that none of them tells more than another.
struct Layout<'a> {
    sheets: &'a Sheets,
    /// `None` if each puzzle has to state its own.
    rules: Option<Rules>,
    all_solvable: bool,
    columns: usize,
    rows: usize,
}

impl<'a> Layout<'a> {
    fn new(sheets: &'a Sheets) -> Self {
        let rules = sheets.common(|deal| deal.puzzle().rules());
        let size = sheets.largest_hand();
        let is_wide = size > MOST_CARDS_IN_A_COLUMN;
        let has_much_text = rules.is_none() || (is_wide && sheets.example.is_some());
        let rows = match (sheets.steps, size) {
            (false, _) if !has_much_text => 6,
            (false, _) | (true, ..=3) => 4,
            (true, 4) => 3,
            (true, _) => 2,
        };
        Self {
            sheets,
            rules,
            all_solvable: sheets.all_solvable(),
            columns: if is_wide { 1 } else { 2 },
            rows,
        }
    }

    fn cards(&self) -> impl Iterator<Item = &'a Card> + use<'a> {
        self.sheets.deals().flat_map(Deal::cards)
    }

    /// Each different card is drawn once, and used wherever it is dealt.
    fn sprites(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, r#"<svg class="sprites" aria-hidden="true">"#)?;
        let example = self.sheets.example.iter().flat_map(Deal::cards);
        let dealt = self.cards().map(|card| (card, self.sheets.numerals));
        let mut drawn = BTreeSet::new();
        for (card, is_plain) in dealt.chain(example.map(|card| (card, true))) {
            let id = id(card, is_plain);
            if drawn.insert(id.clone()) {
                let art = if is_plain {
                    CardArt::numeral(card.value())
                } else {
                    CardArt::from(card)
                };
                let outline = r##"<rect x="2" y="2" width="246" height="346" rx="18" fill="#fff" stroke="#687084" stroke-width="4"/>"##;
                writeln!(f, r#"<symbol id="{id}">{outline}{}</symbol>"#, art.shapes())?;
            }
        }
        writeln!(f, "</svg>")
    }

    fn sheet(&self, f: &mut fmt::Formatter<'_>, sheet: &Sheet) -> fmt::Result {
        let words = self.sheets.words();
        let frame = Frame {
            title: &self.sheets.title(),
            beside: &format!(
                r#"<span class="blank">{}</span><span class="blank short">{}</span>"#,
                words.get("name"),
                words.get("date")
            ),
            caption: &self.sheets.caption,
        };
        let (tag, instructions) = (sheet.tag(words), self.instructions());
        let (columns, rows) = (self.columns, self.rows);
        frame.pages(f, &sheet.entries, columns * rows, |f, entries, first| {
            writeln!(f, r#"<div class="rules"><p>{instructions}</p>{tag}</div>"#)?;
            if first == 1 {
                self.example(f)?;
            }
            writeln!(f, r#"<ol class="puzzles columns-{columns} rows-{rows}">"#)?;
            for (entry, number) in entries.iter().zip(first..) {
                self.puzzle(f, entry, number)?;
            }
            writeln!(f, "</ol>")
        })
    }

    fn instructions(&self) -> String {
        let words = self.sheets.words();
        let mut text = self.rules.map(|it| words.rules(it)).unwrap_or_default();
        if !self.sheets.numerals {
            text += &self.letters();
        }
        if !self.all_solvable {
            text += &words.get("write_no_solution");
        }
        text
    }

    /// What the lettered cards count for.
    fn letters(&self) -> String {
        let worth = |(rank, letter)| {
            let card = self.cards().find(|card| card.rank() == Some(rank))?;
            Some(format!("{letter}&nbsp;=&nbsp;{}", card.value()))
        };
        let letters = [(1, 'A'), (11, 'J'), (12, 'Q'), (13, 'K')];
        let worth: Vec<_> = letters.into_iter().filter_map(worth).collect();
        let words = self.sheets.words();
        if worth.is_empty() {
            String::new()
        } else {
            words.with("letters", "letters", &worth.join("\n"))
        }
    }

    fn example(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let example = self.sheets.example.as_ref();
        let Some((deal, solution)) = example.zip(example.and_then(Deal::solution)) else {
            return Ok(());
        };
        let heading = self.sheets.words().get("example");
        write!(f, r#"<div class="example"><b>{heading}</b>"#)?;
        // At this size only numerals can be read.
        hand(f, deal, true)?;
        let (steps, whole) = (key::steps(solution), solution.display(Style::School));
        let target = deal.puzzle().target();
        writeln!(
            f,
            r#"<p class="working">{steps}<b>{whole} = {target}</b></p></div>"#
        )
    }

    fn puzzle(&self, f: &mut fmt::Formatter<'_>, entry: &Entry, number: usize) -> fmt::Result {
        let puzzle = entry.deal.puzzle();
        write!(f, r#"<li><p class="label">{number}"#)?;
        if self.all_solvable {
            write!(f, r#"<span class="dots">{}</span>"#, entry.deal.dots())?;
        }
        write!(f, "</p>")?;
        hand(f, &entry.deal, self.sheets.numerals)?;
        if self.rules.is_none() {
            let rules = self.sheets.words().rules(puzzle.rules());
            write!(f, "<small>{rules}</small>")?;
        }
        if self.sheets.steps {
            let lines = "<span>=</span>".repeat(puzzle.hand().len() - 1);
            write!(f, r#"<p class="room">{lines}</p>"#)?;
        }
        writeln!(f, r#"<p class="answer">= {}</p></li>"#, puzzle.target())
    }
}

fn hand(f: &mut fmt::Formatter<'_>, deal: &Deal, is_plain: bool) -> fmt::Result {
    write!(f, r#"<p class="cards">"#)?;
    for card in deal.cards() {
        let (id, value) = (id(card, is_plain), card.value());
        write!(
            f,
            r##"<svg viewBox="0 0 250 350" role="img" aria-label="{value}"><use href="#{id}"/></svg>"##
        )?;
    }
    write!(f, "</p>")
}

/// Names the picture of a card, or of its plain numeral.
fn id(card: &Card, is_plain: bool) -> String {
    match card.rank().zip(card.suit()) {
        _ if is_plain => format!("numeral{}", card.value()),
        Some((rank, suit)) => format!("{}{rank}", suit.code()),
        None => format!("tile{}", card.value()),
    }
}
