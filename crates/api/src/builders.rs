//! The `with_…` methods of a request.

/// Gives a type `new` and a method for each field listed. The argument is named after its field,
/// and is stored as it is, or in `Some`, unless an expression follows.
macro_rules! builders {
    ($Type:ident: $($with:ident($field:ident: $Given:ty) $(=> $stored:expr)?),* $(,)?) => {
        impl $Type {
            /// The defaults, which the `with_…` methods change.
            pub fn new() -> Self {
                Self::default()
            }
            $(
                #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
                #[must_use]
                pub fn $with(mut self, $field: $Given) -> Self {
                    $(let $field = $stored;)?
                    self.$field = $field.into();
                    self
                }
            )*
        }
    };
}
