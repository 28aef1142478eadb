//! Dotted paths into JSON, such as `choices.0.message`.

use super::names::{without_exact_name, without_name};
use super::raw::{entries, items};
use super::value::Value;

/// The index that `path` begins with, and what is left after it.
pub(crate) fn without_index(path: &str) -> Option<(isize, &str)> {
    let (index, rest) = path.split_once('.').unwrap_or((path, ""));
    Some((index.parse().ok()?, rest))
}

/// The position of the key that `path` goes through, and what is left of the path. The key that
/// spells out most of it wins.
pub(super) fn first_step<'a, 'k>(
    path: &'a str,
    keys: &(impl Iterator<Item = &'k str> + Clone),
) -> Option<(usize, &'a str)> {
    let by = |strip: fn(&'a str, &str) -> Option<&'a str>| {
        let steps =
            (keys.clone().enumerate()).filter_map(|(at, key)| Some((at, strip(path, key)?)));
        steps.min_by_key(|(_, rest)| rest.len())
    };
    by(without_exact_name).or_else(|| by(without_name))
}

/// The value at `path`. A cell or a string that holds JSON is entered like any other value.
pub(super) fn select(value: Value<'_>, path: &str) -> Option<String> {
    if let (Value::Json(json), "") = (value, path) {
        return Some(json.to_owned());
    }
    let text = value.text();
    if let Ok(entries) = entries(&text) {
        let (at, rest) = first_step(path, &entries.iter().map(|(key, _)| &**key))?;
        return select(Value::Json(entries[at].1), rest);
    }
    let items = items(&text).ok()?;
    if let Some((index, rest)) = without_index(path) {
        let from = if index < 0 { items.len() } else { 0 };
        return select(
            Value::Json(items.get(from.checked_add_signed(index)?)?),
            rest,
        );
    }
    let of_object = |item: &&str| {
        let is_object = item.starts_with('{');
        is_object.then(|| select(Value::Json(item), path)).flatten()
    };
    // An object without the name leaves a `null`, so that the others keep their places.
    let found: Vec<_> = items.iter().map(of_object).collect();
    let is_there = found.is_empty() || found.iter().any(Option::is_some);
    let items = found.iter().map(|item| item.as_deref().unwrap_or("null"));
    is_there.then(|| format!("[{}]", Vec::from_iter(items).join(",")))
}

/// Shows `visit` the path of a value and of the values in it, a few levels down, wherever it
/// returns `true`.
pub(super) fn walk(path: &str, value: Value<'_>, visit: &mut impl FnMut(&str, Value<'_>) -> bool) {
    const MOST_DOTS: usize = 3;
    const MOST_CHILDREN: usize = 64;
    let (true, Value::Json(json)) = (visit(path, value), value) else {
        return;
    };
    let children = match json.as_bytes()[0] {
        _ if path.matches('.').count() >= MOST_DOTS => return,
        b'{' => entries(json).unwrap_or_default(),
        b'[' => {
            let items = items(json).unwrap_or_default().into_iter();
            Vec::from_iter(
                (0..MOST_CHILDREN)
                    .map(|at| at.to_string().into())
                    .zip(items),
            )
        }
        _ => return,
    };
    for (key, child) in children.into_iter().take(MOST_CHILDREN) {
        walk(&format!("{path}.{key}"), Value::Json(child), visit);
    }
}
