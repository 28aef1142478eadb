//! What a teacher asks for.

mod dealing;

use make24_game::{
    Chapter, DealError, Dealer, Dots, ExerciseError, ExerciseKind, Mode, ModeName, Technique,
};
use make24_solver::{Hand, Puzzle, Solver, Undecided};

use self::dealing::{Dealing, Source};
use crate::sheets::Look;
use crate::typeset::Typeset;
use crate::words::Words;
use crate::{Language, Sheets};

/// A sheet for each of several days at each of several levels, with no hand twice; or one sheet of
/// a teacher's own hands. The same pack always gives the same pages.
///
/// ```
/// use make24_game::{Dots, Mode, ModeName, Solver};
/// use make24_print::{Language, Pack};
///
/// let mut pack = Pack::new(Mode::new(ModeName::Ten), 7);
/// pack.days = 5;
/// pack.levels = vec![Dots::One, Dots::Three];
/// pack.language = Language::SimplifiedChinese;
///
/// let sheets = pack.deal(&Solver::new())?;
/// assert_eq!(sheets.deals().count(), 5 * 2 * 12);
/// assert!(sheets.worksheets().to_string().contains("第 5 天 · 困难"));
/// # Ok::<(), make24_print::PackError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pack {
    source: Source,
    seed: u64,
    shows_decimals: bool,
    chapter: Option<Chapter>,
    /// The hands on each sheet; 12 at first.
    pub count: usize,
    /// 1 at first.
    pub days: usize,
    /// Each day has a sheet at each of these. With none, it has one sheet of all levels.
    pub levels: Vec<Dots>,
    /// Hands to print, in this order. If there are any, nothing is dealt.
    pub own_hands: Vec<Puzzle>,
    /// Replaces "Make 24" or the like. It is text, not HTML.
    pub title: Option<String>,
    /// The language of every other word.
    pub language: Language,
    /// Whether worksheets show large plain numerals in place of playing cards.
    pub numerals: bool,
    /// Whether worksheets have a line for each step.
    pub steps: bool,
    /// Whether each worksheet starts with a worked example. It is a hand of its own; among
    /// [`own_hands`](Self::own_hands), the first that has a solution is taken for it.
    pub example: bool,
    /// What worksheets ask in place of a whole solution. Hands that give none are not dealt.
    pub exercise: Option<ExerciseKind>,
    /// Only hands that show it are dealt. The sheets name it, and the keys say how it finds each
    /// solution. At first it is the mode's.
    pub technique: Option<Technique>,
}

impl Pack {
    /// The most hands that a pack may hold.
    pub const MAX_HANDS: usize = 2000;

    /// One sheet of twelve hands, in English. Its levels lie within the mode's own range. The seed
    /// chooses the hands, and is printed on every page.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self {
            technique: mode.technique(),
            shows_decimals: mode.name() == ModeName::Decimals,
            ..Self::of(Source::Mode(mode), seed)
        }
    }

    /// The same for whatever a dealer deals. Its levels are [`Dealer::with_dots`].
    pub fn from_dealer(dealer: Dealer, seed: u64) -> Self {
        Self::of(Source::Dealer(dealer), seed)
    }

    /// One sheet with the hands of a chapter of the journey, under its title.
    pub fn from_chapter(chapter: Chapter) -> Self {
        let puzzles = chapter.deals().iter().map(|deal| deal.puzzle().clone());
        Self {
            chapter: Some(chapter),
            own_hands: puzzles.collect(),
            technique: Some(chapter.technique()),
            ..Self::new(Mode::default(), 0)
        }
    }

    fn of(source: Source, seed: u64) -> Self {
        Self {
            source,
            seed,
            shows_decimals: false,
            chapter: None,
            count: 12,
            days: 1,
            levels: Vec::new(),
            own_hands: Vec::new(),
            title: None,
            language: Language::default(),
            numerals: false,
            steps: false,
            example: false,
            exercise: None,
            technique: None,
        }
    }

    /// Deals the hands and finds their solutions.
    ///
    /// # Errors
    ///
    /// The pack is empty or too large, the game has too few hands, or the solver reached a limit.
    pub fn deal(&self, solver: &Solver) -> Result<Sheets, PackError> {
        self.deal_with_progress(solver, &|| {})
    }

    /// [`Self::deal`], calling `progress` as each hand is done, for a time limit that is per hand.
    ///
    /// # Errors
    ///
    /// As for [`Self::deal`].
    pub fn deal_with_progress(
        &self,
        solver: &Solver,
        progress: &dyn Fn(),
    ) -> Result<Sheets, PackError> {
        let source = self.source.showing(self.technique);
        let mut dealing = Dealing::new(self, &source, solver, progress);
        let ((sheets, example), caption) = if self.own_hands.is_empty() {
            let seed = Words(self.language).with("seed", "seed", &self.seed);
            (dealing.dealt_hands()?, seed)
        } else {
            (dealing.own_hands()?, String::new())
        };
        let heading = |chapter: Chapter| {
            let (number, title) = (chapter.number(), chapter.title(self.language));
            Words(self.language).with_all("chapter", &[("number", &number), ("title", &title)])
        };
        let has_no_suits = |it: Chapter| it.deals()[0].cards()[0].suit().is_none();
        Ok(Sheets {
            sheets,
            example,
            caption,
            look: Look {
                title: self.title.clone().or(self.chapter.map(heading)),
                language: self.language,
                numerals: self.numerals || self.chapter.is_some_and(has_no_suits),
                steps: self.steps,
                technique: self.technique,
                typeset: Typeset {
                    decimals: self.shows_decimals,
                },
            },
        })
    }
}

/// A pack that cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// It has no hands, or more than [`Pack::MAX_HANDS`].
    #[error("a pack holds 1 to {} hands, not {hands}", Pack::MAX_HANDS)]
    Size {
        /// How many it would have.
        hands: usize,
    },
    /// It leaves no hand for the worked example, or the example leaves no hand for it.
    #[error("no hand is left over for the worked example")]
    NoExample,
    /// The game has no such exercise, or one of the [own hands](Pack::own_hands) gives none.
    #[error("{}{error}", hand.as_ref().map(|it| format!("{it}: ")).unwrap_or_default())]
    Exercise {
        /// That hand.
        hand: Option<Hand>,
        /// What it lacks.
        error: ExerciseError,
    },
    /// The dealer cannot meet it, or the solver reached a limit.
    #[error(transparent)]
    Deal(#[from] DealError),
}

impl PackError {
    /// A stable name, such as `pack_size`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Size { .. } => "pack_size",
            Self::NoExample => "no_example",
            Self::Exercise { error, .. } => error.code(),
            Self::Deal(error) => error.code(),
        }
    }
}

impl From<Undecided> for PackError {
    fn from(undecided: Undecided) -> Self {
        Self::Deal(undecided.into())
    }
}
