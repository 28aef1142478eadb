//! The one parser of links: it cuts a query into fields, and hands each out once.

use super::{LinkError, read};
use crate::{Mode, ModeName};

/// How many characters of a name are kept, and of a bad field are quoted.
const EXCERPT: usize = 40;

/// The fields that an app has added to the link of a mode.
///
/// ```
/// use make24_game::{LinkFields, ModeName};
///
/// let link = "mode=ten&title=Week%201&v=1";
/// let (mode, mut fields) = LinkFields::split(link, &["title", "key"], None)?;
/// assert_eq!(mode.name(), ModeName::Ten);
/// assert_eq!(fields.take("title", |text| Some(text.len()))?, Some(6));
/// assert_eq!(fields.take_switch("key")?, None);
/// # Ok::<(), make24_game::LinkError>(())
/// ```
#[derive(Clone, Debug)]
pub struct LinkFields(Vec<(String, String)>);

impl LinkFields {
    /// Sets aside the fields with these `names`, and reads the rest as [`Mode::from_link`] does.
    /// A link without a `mode` is one of the game `unnamed`, if that is given.
    ///
    /// # Errors
    ///
    /// Those of [`Mode::from_link`]. A field that is repeated is one.
    pub fn split(
        link: &str,
        names: &[&str],
        unnamed: Option<ModeName>,
    ) -> Result<(Mode, Self), LinkError> {
        // A plus may be part of a number, and so does not stand for a space.
        let link = link.replace('+', "%2B");
        let fields = form_urlencoded::parse(link.as_bytes()).into_owned();
        let mut rest = Self(fields.collect());
        let own = Self(names.iter().filter_map(|name| rest.remove(name)).collect());
        let (_, last) = rest.0.last_mut().ok_or(LinkError::Incomplete)?;
        last.truncate(last.trim_end_matches(|c: char| !c.is_alphanumeric()).len());

        let mode = read::mode(&mut rest, unnamed)?;
        // An unknown field may be a misspelt rule, and without it this would be another puzzle.
        match rest.0.first() {
            Some((name, value)) => Err(bad_field(name, value)),
            None => Ok((mode, own)),
        }
    }

    /// Takes the field of this name, if there is one, and gives what `read` makes of its value.
    ///
    /// # Errors
    ///
    /// `read` gives `None`.
    pub fn take<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let read = |(_, value): (_, String)| read(&value).ok_or_else(|| bad_field(name, &value));
        self.remove(name).map(read).transpose()
    }

    /// Takes a field that says `yes` or `no`.
    ///
    /// # Errors
    ///
    /// It says something else.
    pub fn take_switch(&mut self, name: &str) -> Result<Option<bool>, LinkError> {
        self.take(name, |text| match text {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        })
    }

    /// Only the first of this name, so that a repeat is left over.
    fn remove(&mut self, name: &str) -> Option<(String, String)> {
        let at = self.0.iter().position(|field| field.0 == name)?;
        Some(self.0.remove(at))
    }
}

fn bad_field(name: &str, value: &str) -> LinkError {
    LinkError::Field(excerpt(&format!("{name}={value}")))
}

pub(super) fn excerpt(text: &str) -> String {
    let printable = text.chars().filter(|c| !c.is_control());
    printable.take(EXCERPT).collect()
}
