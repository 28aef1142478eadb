//! What pandas writes unless it is told otherwise. None of it is read, only named in an error.

use super::names::CARDS;
use super::raw;

/// Whether the text is a list, an array or a dictionary as Python prints it.
pub(super) fn is_repr(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', '{']);
    let has_strings = inside.len() < text.len() && inside.starts_with('\'');
    has_strings || ["array(", "np."].iter().any(|it| inside.starts_with(it))
}

/// Whether the text is such a dictionary, with cards in it.
pub(super) fn is_repr_of_cards(text: &str) -> bool {
    is_repr(text)
        && CARDS
            .iter()
            .any(|name| text.contains(&format!("'{name}':")))
}

/// Whether an object with these entries is a whole table from `to_json()`.
pub(super) fn is_table(entries: &[(impl AsRef<str>, &str)]) -> bool {
    let keys = || entries.iter().map(|(key, _)| key.as_ref());
    if ["columns", "data"]
        .iter()
        .all(|it| keys().any(|key| key == *it))
    {
        return true;
    }
    let inner_keys = |(_, value): &(_, &str)| {
        let entries = raw::entries(value).ok()?;
        Some(Vec::from_iter(
            entries.into_iter().map(|(key, _)| key.into_owned()),
        ))
    };
    let Some(first) = entries.first().and_then(inner_keys) else {
        return false;
    };
    let is_index = |key: &str| key.parse::<u64>().is_ok();
    let has_index = keys().any(is_index) || first.iter().any(|key| is_index(key));
    (has_index || entries.len() > 1)
        && (entries[1..].iter()).all(|entry| inner_keys(entry).as_ref() == Some(&first))
}
