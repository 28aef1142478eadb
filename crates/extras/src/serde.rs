//! Values, formulas and steps are their ASCII text.

use serde::{Serialize, Serializer};

use crate::{Exact, Formula, Step};

macro_rules! as_text {
    ($($Type:ty)*) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

as_text!(Exact Formula Step);
