//! Hands that are dealt and solved, ready to be laid out.

use std::fmt::{self, Display};

use make24_game::{Deal, Dots};

use crate::key::Others;
use crate::words::Words;
use crate::{Back, Language, puzzle_cards, worksheet};

/// The hands of a [`Pack`](crate::Pack), which can be printed in two ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheets {
    pub(crate) sheets: Vec<Sheet>,
    pub(crate) example: Option<Deal>,
    pub(crate) title: Option<String>,
    pub(crate) caption: String,
    pub(crate) language: Language,
    pub(crate) numerals: bool,
    pub(crate) steps: bool,
}

/// What one pupil gets on one day. It may take several pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) day: Option<usize>,
    pub(crate) level: Option<Dots>,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) deal: Deal,
    /// `None` if they were not looked for.
    pub(crate) others: Option<Others>,
}

impl Sheets {
    /// A self-contained HTML document: every pupil's sheet, day by day, and then their keys.
    pub fn worksheets(&self) -> impl Display {
        fmt::from_fn(|f| worksheet::write(f, self))
    }

    /// A self-contained HTML document: a card to cut out for each hand, with a back if one is
    /// given, and then the answers and a score sheet.
    pub fn puzzle_cards(&self, back: Option<Back>) -> impl Display {
        fmt::from_fn(move |f| puzzle_cards::write(f, self, back))
    }

    /// The hands in the order in which they are printed, without the worked example.
    pub fn deals(&self) -> impl Iterator<Item = &Deal> {
        self.entries().map(|entry| &entry.deal)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sheets.iter().flat_map(|sheet| &sheet.entries)
    }

    pub(crate) fn words(&self) -> Words {
        Words(self.language)
    }

    pub(crate) fn title(&self) -> String {
        let usual = || match self.common(|deal| deal.puzzle().target().clone()) {
            Some(target) => self.words().with("make", "target", &target),
            None => self.words().get("make_the_target"),
        };
        self.title.clone().unwrap_or_else(usual)
    }

    /// The one value that all deals have, if they agree.
    pub(crate) fn common<T: PartialEq>(&self, value: impl Fn(&Deal) -> T) -> Option<T> {
        let mut values = self.deals().map(value);
        let first = values.next()?;
        values.all(|value| value == first).then_some(first)
    }

    /// A hand with no solution has three dots, so where there is one, dots would give it away.
    pub(crate) fn all_solvable(&self) -> bool {
        self.deals().all(|deal| deal.solution().is_some())
    }

    pub(crate) fn largest_hand(&self) -> usize {
        let sizes = self.deals().map(|deal| deal.cards().len());
        sizes.max().unwrap_or_default()
    }
}

impl Sheet {
    /// Markup for the day and the level, such as "Day 2 · Easy", if it has either.
    pub(crate) fn tag(&self, words: Words) -> String {
        let level = |level: Dots| words.with("level", "dots", &level.count());
        let day = |day| words.with("day", "day", &day);
        let parts = [self.day.map(day), self.level.map(level)];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        if parts.is_empty() {
            return String::new();
        }
        format!(r#"<span class="tag">{}</span>"#, parts.join(" · "))
    }
}
