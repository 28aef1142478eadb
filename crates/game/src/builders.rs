//! The `with_…` methods that set one field.

/// The argument is named after its field, and is stored as it is, or in `Some`, unless an
/// expression follows.
macro_rules! builders {
    ($($(#[$doc:meta])* $with:ident($field:ident: $Given:ty) $(=> $stored:expr)?;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $with(mut self, $field: $Given) -> Self {
            $(let $field = $stored;)?
            self.$field = $field.into();
            self
        }
    )*};
}
