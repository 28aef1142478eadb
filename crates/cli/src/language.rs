//! `--language`, which holds for everything that the program says.

use std::ffi::OsStr;
use std::fmt::Display;
use std::sync::OnceLock;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use make24_api::{Language, Message};

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// A phrase of the catalogue, as in `words!("cli.in_step", step = 2, mistake = mistake)`.
macro_rules! words {
    ($code:expr $(, $blank:ident = $value:expr)* $(,)?) => {
        $crate::language::phrase($code, &[$((stringify!($blank), &$value)),*])
    };
}

pub(crate) fn choose(language: Language) {
    CHOSEN.get_or_init(|| language);
}

pub(crate) fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or_default()
}

pub(crate) fn worded(message: impl Into<Message>) -> Message {
    message.into().in_language(chosen())
}

pub(crate) fn phrase(code: &str, args: &[(&str, &dyn Display)]) -> String {
    let phrase = chosen().phrase(code, args);
    phrase.expect("English has every phrase of the command line")
}

/// Lists one tag for each language, and reads any.
#[derive(Clone)]
pub(crate) struct Tags;

impl TypedValueParser for Tags {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        tag: &OsStr,
    ) -> Result<Language, clap::Error> {
        str::parse::<Language>.parse_ref(command, arg, tag)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::ALL.iter().map(|it| it.tag().into())))
    }
}
