//! Numbers and expressions as a page shows them, and the room that they take.

use std::fmt::Display;

use make24_expr::{Formula, Style::School};
use make24_game::{Mode, ModeName, Token};
use make24_solver::Rational;

/// Millimetres to a point.
pub(crate) const POINT: f32 = 25.4 / 72.0;

/// Writes numbers as markup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Typeset {
    /// Whether 3/4 is written 0.75. A decimal that never ends stays a fraction.
    pub(crate) decimals: bool,
}

impl Typeset {
    /// A number that stands alone. It has no tag, so it is text too.
    pub(crate) fn number(self, value: &Rational) -> String {
        self.text(&value.to_string().replace('-', "−"))
    }

    pub(crate) fn formula(self, formula: &Formula) -> String {
        self.text(&formula.display(School))
    }

    pub(crate) fn steps(self, formula: &Formula) -> Vec<String> {
        let steps = formula.steps().into_iter().flatten();
        steps.map(|it| self.text(&it.display(School))).collect()
    }

    /// A part of a line. Only a `tall` line has room to stack a fraction.
    pub(crate) fn token(self, token: &Token, tall: bool) -> String {
        let Token::Number(value) = token else {
            return token.to_string();
        };
        let size = self.number(&value.abs());
        let (size, has_slash) = match size.split_once('/') {
            Some((above, below)) if tall => {
                let stacked = format!(r#"<span class="over"><i>{above}</i><i>{below}</i></span>"#);
                (stacked, false)
            }
            parts => (size.clone(), parts.is_some()),
        };
        match (value.is_negative(), has_slash) {
            (true, _) => format!("(−{size})"),
            (false, true) => format!("({size})"),
            (false, false) => size,
        }
    }

    /// Words or arithmetic in the school style.
    pub(crate) fn text(self, text: &dyn Display) -> String {
        let text = text.to_string();
        match self.decimals {
            true => raised(&Mode::new(ModeName::Decimals).shown(&text)),
            false => raised(&text),
        }
    }
}

/// Sets each exponent above the line, where it needs no brackets.
fn raised(text: &str) -> String {
    let Some((base, rest)) = text.split_once('^') else {
        return text.into();
    };
    let mut depth = 0;
    let ends = |c: char| {
        let was_inside = depth > 0;
        depth += i32::from(c == '(') - i32::from(c == ')');
        !was_inside && !matches!(c, '0'..='9' | '.' | '(')
    };
    let (exponent, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
    let inside = exponent
        .strip_prefix('(')
        .and_then(|it| it.strip_suffix(')'));
    let exponent = raised(inside.unwrap_or(exponent));
    format!("{base}<sup>{exponent}</sup>{}", raised(after))
}

/// The width of markup in ems. A page cannot know its font, so this is for the widest usual one.
pub(crate) fn width(markup: &str) -> f32 {
    let text = markup
        .split('<')
        .map(|it| it.rsplit('>').next().unwrap_or(it));
    let ems = |c| match c {
        ' ' | '.' | ',' | '/' => 0.33,
        '(' | ')' | '!' => 0.4,
        '+' | '−' | '×' | '÷' | '=' => 0.84,
        '0'..='9' | '√' => 0.64,
        _ if c.is_ascii() => 0.58,
        _ => 1.0,
    };
    text.flat_map(str::chars).map(ems).sum()
}
