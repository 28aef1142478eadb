//! The whole targets that a listing covers.

use std::ops::RangeInclusive;

use make24_api::TargetsRequest;

#[derive(Debug, clap::Args)]
pub(crate) struct TargetsArgs {
    /// The targets to cover, both ends included [default: from 0 up, or the preset's]
    #[arg(long, value_name = "A..B", value_parser = super::range)]
    targets: Option<RangeInclusive<i64>>,
}

impl TargetsArgs {
    pub(crate) fn request(&self) -> TargetsRequest {
        let mut request = TargetsRequest::default();
        request.targets = self.targets.clone().map(RangeInclusive::into_inner);
        request
    }
}
