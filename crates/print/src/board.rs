//! The sheet for 1 to 100.

use std::fmt;

use make24_game::{Board, Par, Square};
use make24_solver::{Solver, Undecided};

use crate::Language;
use crate::page::{Frame, document};
use crate::typeset::Typeset;
use crate::words::Words;

const SQUARES_TO_A_PAGE: usize = 50;

/// Two pages with a line and a par for each square of a [`Board`], and then the key. Its `Display`
/// is a self-contained HTML document.
///
/// ```
/// use make24_game::{Board, Solver};
///
/// let pages = make24_print::BoardPages::new(&Solver::new(), Board::new("123")?)?;
/// assert!(pages.to_string().contains("Answers: 1 to 100 from 1 2 3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPages {
    board: Board,
    squares: Vec<Square>,
    title: Option<String>,
    language: Language,
}

impl BoardPages {
    /// Finds the par of each square.
    ///
    /// # Errors
    ///
    /// The solver reached one of its limits.
    pub fn new(solver: &Solver, board: Board) -> Result<Self, Undecided> {
        Ok(Self {
            squares: board.squares(solver)?,
            board,
            title: None,
            language: Language::default(),
        })
    }

    /// Replaces the heading. It is text, not HTML.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Words the pages in another language than English.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Without extras, every par would be 0.
    fn has_pars(&self) -> bool {
        self.board.rules().house().extras().next().is_some()
    }

    /// What the marks beside the squares mean.
    fn legend(&self) -> String {
        let has = |par| self.squares.iter().any(|square| square.par == par);
        let marks = [
            ("par", self.has_pars()),
            ("par_not_found", has(Par::NotFound)),
            ("par_impossible", has(Par::Impossible)),
        ];
        let used = marks.into_iter().filter(|(_, is_used)| *is_used);
        used.map(|(code, _)| Words(self.language).get(code))
            .collect()
    }

    fn list(&self, f: &mut fmt::Formatter<'_>, squares: &[Square], is_key: bool) -> fmt::Result {
        writeln!(
            f,
            r#"<ol class="squares{}">"#,
            if is_key { " filled" } else { "" }
        )?;
        for square in squares {
            let mark = match (square.extras(), &square.par) {
                (Some(par), _) if self.has_pars() => par.to_string(),
                (Some(_), _) => String::new(),
                (None, Par::Impossible) => "×".into(),
                (None, _) => "?".into(),
            };
            let formula = square.formula().filter(|_| is_key);
            let formula = formula.map(|it| Typeset::default().formula(it));
            let (number, formula) = (square.number, formula.unwrap_or_default());
            writeln!(
                f,
                "<li><b>{number}</b><span>{formula}</span><i>{mark}</i></li>"
            )?;
        }
        writeln!(f, "</ol>")
    }
}

impl fmt::Display for BoardPages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, digits) = (Words(self.language), self.board.digits());
        let usual = words.with("board", "digits", digits);
        let (title, legend) = (self.title.as_ref().unwrap_or(&usual), self.legend());
        let task = words.with("board_task", "digits", digits) + &words.rules(self.board.rules());
        let styles = [include_str!("styles/board.css")];
        document(f, self.language, title, &styles, |f| {
            let mut frame = Frame {
                title,
                beside: &words.name_and_date(),
                caption: "",
            };
            frame.pages(
                f,
                self.squares.chunks(SQUARES_TO_A_PAGE),
                |f, squares, _| {
                    writeln!(f, r#"<div class="rules"><p>{task}<br>{legend}</p></div>"#)?;
                    self.list(f, squares, false)
                },
            )?;
            let title = words.with("answers", "title", title);
            (frame.title, frame.beside) = (&title, "");
            frame.pages(f, [&self.squares[..]], |f, squares, _| {
                writeln!(f, r#"<div class="rules"><p>{legend}</p></div>"#)?;
                self.list(f, squares, true)
            })
        })
    }
}
