//! Pages of puzzles, with an answer key.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use html_escape::encode_text;
use make24_expr::Style;
use make24_game::{Card, Deal};
use make24_solver::Rules;

use crate::CardArt;
use crate::page::document;

/// With more cards than this, a puzzle takes the whole width of the page.
const MOST_CARDS_IN_A_COLUMN: usize = 6;

/// Numbered puzzles with room to answer, then the answer key on a page of its own. Its `Display` is
/// a self-contained HTML document that prints on A4 and Letter, twelve classic puzzles to a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    deals: Vec<Deal>,
    title: Option<String>,
    caption: String,
}

impl Worksheet {
    /// A worksheet of these deals, in this order.
    pub fn new(deals: impl IntoIterator<Item = Deal>) -> Self {
        Self {
            deals: deals.into_iter().collect(),
            title: None,
            caption: String::new(),
        }
    }

    /// Replaces the heading, which is otherwise "Make 24" or the like. It is text, not HTML.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Adds small print to the puzzles and to the key, such as the seed by which to match them up.
    /// It is text, not HTML.
    #[must_use]
    pub fn with_caption(mut self, caption: impl Into<String>) -> Self {
        self.caption = caption.into();
        self
    }

    fn title(&self) -> String {
        self.title.clone().unwrap_or_else(|| {
            match self.common(|deal| deal.puzzle().target().clone()) {
                Some(target) => format!("Make {target}"),
                None => "Make the target".into(),
            }
        })
    }

    /// The one value that all deals have, if they agree.
    fn common<T: PartialEq>(&self, value: impl Fn(&Deal) -> T) -> Option<T> {
        let first = value(self.deals.first()?);
        self.deals
            .iter()
            .all(|deal| value(deal) == first)
            .then_some(first)
    }

    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.deals.iter().flat_map(Deal::cards)
    }

    /// Each different card is drawn once, and used wherever it is dealt.
    fn sprites(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, r#"<svg class="sprites" aria-hidden="true">"#)?;
        let mut drawn = BTreeSet::new();
        for art in self.cards().map(CardArt::from) {
            if drawn.insert(art.name().to_owned()) {
                let (name, shapes) = (art.name(), art.shapes());
                let outline = r##"<rect x="2" y="2" width="246" height="346" rx="18" fill="#fff" stroke="#687084" stroke-width="4"/>"##;
                writeln!(f, r#"<symbol id="card-{name}">{outline}{shapes}</symbol>"#)?;
            }
        }
        writeln!(f, "</svg>")
    }

    fn puzzles(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.common(|deal| deal.puzzle().rules());
        let all_solvable = self.deals.iter().all(|deal| deal.solution().is_some());
        let doubt = if all_solvable {
            ""
        } else {
            "If it cannot be done, write “no solution”. "
        };
        let is_wide = self
            .deals
            .iter()
            .any(|deal| deal.cards().len() > MOST_CARDS_IN_A_COLUMN);
        writeln!(
            f,
            r#"<section class="page"><header><h1>{}</h1><span class="blank">Name</span><span class="blank short">Date</span></header>"#,
            encode_text(&self.title()),
        )?;
        let (instructions, letters) = (rules.map(instructions).unwrap_or_default(), self.letters());
        writeln!(
            f,
            r#"<p class="rules">{instructions}{letters}{doubt}<small>{}</small></p>"#,
            encode_text(&self.caption)
        )?;
        writeln!(
            f,
            r#"<ol class="puzzles{}">"#,
            if is_wide { " wide" } else { "" }
        )?;
        for (deal, number) in self.deals.iter().zip(1..) {
            // A hand with no solution has three dots, so dots would help to pick it out.
            let dots = if all_solvable {
                deal.dots().to_string()
            } else {
                String::new()
            };
            write!(
                f,
                r#"<li><p class="label">{number}<span class="dots">{dots}</span></p><p class="cards">"#
            )?;
            for card in deal.cards() {
                let art = CardArt::from(card);
                let picture = format!(r##"<use href="#card-{}"/>"##, art.name());
                write!(
                    f,
                    r#"<svg viewBox="0 0 250 350" role="img" aria-label="{card}">{picture}</svg>"#
                )?;
            }
            write!(
                f,
                r#"</p><p class="answer">= {}</p>"#,
                deal.puzzle().target()
            )?;
            if rules.is_none() {
                write!(
                    f,
                    r#"<small class="own-rules">{}</small>"#,
                    self::instructions(deal.puzzle().rules())
                )?;
            }
            writeln!(f, "</li>")?;
        }
        writeln!(f, "</ol></section>")
    }

    /// What the lettered cards on the sheet count for.
    fn letters(&self) -> String {
        let letter = |rank| {
            [(1, 'A'), (11, 'J'), (12, 'Q'), (13, 'K')]
                .into_iter()
                .find(|(known, _)| *known == rank)
        };
        let worth: BTreeMap<_, _> = self
            .cards()
            .filter_map(|card| Some((letter(card.rank()?)?, card.value())))
            .collect();
        let worth: Vec<_> = worth
            .iter()
            .map(|((_, letter), value)| format!("{letter}&nbsp;=&nbsp;{value}"))
            .collect();
        if worth.is_empty() {
            String::new()
        } else {
            worth.join(", ") + ". "
        }
    }

    fn key(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (title, caption) = (self.title(), encode_text(&self.caption));
        let title = encode_text(&title);
        writeln!(
            f,
            r#"<section class="page"><header><h1>Answers: {title}</h1><small>{caption}</small></header>"#
        )?;
        writeln!(
            f,
            r#"<table class="key"><thead><tr><th><th>Cards<th>One solution<th>Steps<tbody>"#
        )?;
        for (deal, number) in self.deals.iter().zip(1..) {
            write!(
                f,
                r#"<tr><th>{number}<td class="hand">{}<td class="solution">"#,
                deal.puzzle().hand()
            )?;
            let Some(solution) = deal.solution() else {
                writeln!(f, "no solution<td>")?;
                continue;
            };
            write!(
                f,
                r#"{} = {}<td class="steps">"#,
                solution.display(Style::School),
                deal.puzzle().target()
            )?;
            for step in solution.steps().iter().flatten() {
                write!(f, "<span>{}</span> ", step.display(Style::School))?;
            }
            writeln!(f)?;
        }
        writeln!(f, "</table></section>")
    }
}

impl fmt::Display for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        document(f, &self.title(), include_str!("worksheet.css"), |f| {
            self.sprites(f)?;
            self.puzzles(f)?;
            self.key(f)
        })
    }
}

fn instructions(rules: Rules) -> String {
    rules.instructions() + " "
}
