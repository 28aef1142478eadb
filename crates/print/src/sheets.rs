//! Hands that are dealt and solved, ready to be laid out.

use std::fmt::{self, Display};

use make24_expr::Formula;
use make24_game::{Deal, Dots, Exercise, ExerciseKind, Idea, Technique};
use make24_solver::{Op, Rules};

use crate::key::Others;
use crate::typeset::Typeset;
use crate::words::Words;
use crate::{Back, Language, puzzle_cards, worksheet};

/// The hands of a [`Pack`](crate::Pack), which can be printed in two ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheets {
    pub(crate) sheets: Vec<Sheet>,
    pub(crate) example: Option<Entry>,
    pub(crate) caption: String,
    pub(crate) look: Look,
}

/// What a pack asks of its pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) title: Option<String>,
    pub(crate) language: Language,
    pub(crate) numerals: bool,
    pub(crate) steps: bool,
    pub(crate) typeset: Typeset,
    pub(crate) technique: Option<Technique>,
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
    /// What a worksheet asks in place of the hand.
    pub(crate) exercise: Option<Exercise>,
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
        Words(self.look.language)
    }

    pub(crate) fn title(&self) -> String {
        let words = self.words();
        let target = self.common(|deal| self.look.typeset.number(deal.puzzle().target()));
        (self.look.title.clone()).unwrap_or_else(|| match (self.exercise(), target) {
            (Some(kind), _) => words.with("exercise_title", "exercise", &kind),
            (None, Some(target)) => words.with("make", "target", &target),
            (None, None) if self.is_for_beginners() => words.get("make_the_number"),
            (None, None) => words.get("make_the_target"),
        })
    }

    pub(crate) fn exercise(&self) -> Option<ExerciseKind> {
        Some(self.entries().next()?.exercise.as_ref()?.kind())
    }

    /// Whether every puzzle is a child's first: up to three cards to add and take away.
    pub(crate) fn is_for_beginners(&self) -> bool {
        let sums = Rules::default().with_operators([Op::Add, Op::Sub].into_iter().collect());
        let rules = self.common(|deal| deal.puzzle().rules().with_fractions(true));
        rules == Some(sums.with_negatives(false)) && self.largest_hand() <= 3
    }

    /// The one value that all deals have, if they agree.
    pub(crate) fn common<T: PartialEq>(&self, value: impl Fn(&Deal) -> T) -> Option<T> {
        let mut values = self.deals().map(value);
        let first = values.next()?;
        values.all(|value| value == first).then_some(first)
    }

    /// A hand with no solution has three dots, so where there is one, dots would give it away.
    pub(crate) fn all_solvable(&self) -> bool {
        self.deals().all(|deal| deal.formula().is_some())
    }

    pub(crate) fn has_unsolvable(&self) -> bool {
        self.deals().any(Deal::is_unsolvable)
    }

    /// Markup for what the pages practise, to stand before the instructions.
    pub(crate) fn topic(&self) -> String {
        let title = self.look.technique.map(|it| it.title(self.look.language));
        let topic = title.map(|it| self.words().with("technique", "title", &it));
        topic.map(|it| format!("<b>{it}</b>")).unwrap_or_default()
    }

    pub(crate) fn largest_hand(&self) -> usize {
        let sizes = self.deals().map(|deal| deal.cards().len());
        sizes.max().unwrap_or_default()
    }
}

impl Entry {
    /// The solution to show.
    pub(crate) fn solution(&self) -> Option<Formula> {
        match &self.exercise {
            Some(exercise) => Some(exercise.solution().clone().into()),
            None => self.deal.formula().cloned(),
        }
    }

    /// How `technique` finds that solution, if it does.
    pub(crate) fn idea(&self, technique: Technique) -> Option<Idea> {
        Idea::showing(self.solution()?.as_expr()?, technique)
    }
}

impl From<Deal> for Entry {
    fn from(deal: Deal) -> Self {
        Self {
            deal,
            others: None,
            exercise: None,
        }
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
