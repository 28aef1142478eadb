//! The languages that messages and pages are written in.

mod catalogue;

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use make24_expr::Style::School;
use make24_solver::{Extra, Rules};

use self::catalogue::Catalogue;

/// Gives each language a variant, and the phrases in `languages/TAG.txt`.
macro_rules! languages {
    ($($(#[$attribute:meta])* $Name:ident = $tag:literal,)*) => {
        /// A language for messages and pages. `FromStr` also takes tags such as `zh-TW` and `en_GB`.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = concat!("`", $tag, "`.")] $(#[$attribute])* $Name,)*
        }

        impl Language {
            /// Every language.
            pub const ALL: &'static [Self] = &[$(Self::$Name),*];

            /// The language tag that `Display` writes and `FromStr` reads.
            pub fn tag(self) -> &'static str {
                match self {
                    $(Self::$Name => $tag,)*
                }
            }

            fn catalogue(self) -> &'static Catalogue {
                match self {
                    $(Self::$Name => {
                        const FILE: &str = include_str!(concat!("../languages/", $tag, ".txt"));
                        static READ: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(FILE));
                        &READ
                    })*
                }
            }
        }
    };
}

languages! {
    #[default]
    English = "en",
    SimplifiedChinese = "zh-Hans",
    TraditionalChinese = "zh-Hant",
}

impl Language {
    /// The phrase with this code, its blanks filled from `args`. A list has an item to a line.
    ///
    /// It is `None` if there is no such phrase, or an argument is missing. English has no phrase for
    /// an error, a hint or a reason, since that is their `Display`.
    ///
    /// ```
    /// use make24_game::Language;
    ///
    /// let language: Language = "zh-TW".parse()?;
    /// let phrase = language.phrase("error.wrong_value", &[("value", &22), ("target", &24)]);
    /// assert_eq!(phrase.as_deref(), Some("結果是 22，不是 24"));
    /// # Ok::<(), make24_game::LanguageError>(())
    /// ```
    pub fn phrase(self, code: &str, args: &[(&str, &dyn Display)]) -> Option<String> {
        [self, Self::English]
            .iter()
            .find_map(|language| language.catalogue().phrase(code, args))
    }

    /// The rules as a worksheet states them.
    pub fn instructions(self, rules: Rules) -> String {
        let sign = |op: crate::Op| op.display(School).to_string();
        let operators = Vec::from_iter(rules.operators().iter().map(sign)).join("\n");
        let extras = Vec::from_iter(rules.house().extras().map(Extra::name)).join("\n");
        let args: [(&str, &dyn Display); _] = [
            ("operators", &operators),
            ("extras", &extras),
            ("in_order", &rules.house().is_in_order()),
            ("subset", &rules.allows_any_subset()),
            ("fractions", &rules.allows_fractions()),
            ("negatives", &rules.allows_negatives()),
        ];
        (self.phrase("rules.instructions", &args)).unwrap_or_else(|| rules.instructions())
    }

    fn has_tag(self, tag: &str) -> bool {
        let tags = self.phrase("language.tags", &[]).unwrap_or_default();
        tags.split(' ').any(|own| own.eq_ignore_ascii_case(tag))
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    /// Drops parts from the end of a tag until a language has it: `zh-Hant-HK` is `zh-Hant`.
    fn from_str(given: &str) -> Result<Self, LanguageError> {
        let tag = given.replace('_', "-");
        let ends = tag.rmatch_indices(['-', '.']).map(|(end, _)| end);
        let mut shorter = [tag.len()].into_iter().chain(ends).map(|end| &tag[..end]);
        let found = shorter.find_map(|tag| Self::ALL.iter().find(|it| it.has_tag(tag)));
        found
            .copied()
            .ok_or_else(|| LanguageError { tag: given.into() })
    }
}

/// A tag that no [`Language`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are no phrases in `{}`; choose from {}", tag.escape_debug(), tags())]
pub struct LanguageError {
    tag: String,
}

fn tags() -> String {
    Vec::from_iter(Language::ALL.iter().map(|it| it.tag())).join(", ")
}
