//! The phrases of one language, read from its file. The top of `languages/en.txt` gives the format.

use std::collections::BTreeMap;
use std::fmt::Display;

type Args<'a> = &'a [(&'a str, &'a dyn Display)];

/// The wordings of each code, in the order in which they are tried.
pub(super) struct Catalogue(BTreeMap<&'static str, Vec<Wording>>);

struct Wording {
    /// Such as `count=1`, with spaces between them.
    conditions: &'static str,
    text: &'static str,
}

impl Catalogue {
    pub(super) fn new(file: &'static str) -> Self {
        let mut phrases = BTreeMap::<_, Vec<_>>::new();
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        for (key, text) in lines.filter_map(|line| line.split_once(" = ")) {
            let (code, conditions) = key.split_once(' ').unwrap_or((key, ""));
            let quoted = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
            let text = quoted.unwrap_or(text);
            (phrases.entry(code).or_default()).push(Wording { conditions, text });
        }
        Self(phrases)
    }

    /// The first wording whose conditions hold and whose blanks can be filled.
    pub(super) fn phrase(&self, code: &str, args: Args) -> Option<String> {
        let holds = |condition: &str| {
            let (name, wanted) = condition.split_once('=').unwrap_or_default();
            value(args, name).is_some_and(|value| value == wanted)
        };
        (self.0.get(code)?.iter())
            .filter(|wording| wording.conditions.split_whitespace().all(holds))
            .find_map(|wording| self.filled(wording.text, args))
    }

    fn filled(&self, mut text: &str, args: Args) -> Option<String> {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once('{') {
            let (blank, after) = rest.split_once('}')?;
            filled += before;
            filled += &match blank.split_once('|') {
                None => self.term(blank, &value(args, blank)?),
                Some((name, separator)) => {
                    let list = value(args, name)?;
                    Vec::from_iter(list.lines().map(|item| self.term(name, item))).join(separator)
                }
            };
            text = after;
        }
        Some(filled + text)
    }

    /// The language's own word for the value of an argument, or else that value.
    fn term(&self, name: &str, value: &str) -> String {
        (self.phrase(&[name, value].join("."), &[])).unwrap_or_else(|| value.into())
    }
}

fn value(args: Args, name: &str) -> Option<String> {
    let (_, value) = args.iter().find(|(given, _)| *given == name)?;
    Some(value.to_string())
}
