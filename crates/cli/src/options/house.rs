//! House rules.

use make24_api::{Extra, HouseRules};

use super::one_of;

const HEADING: &str = "House rules";

#[derive(Debug, clap::Args)]
pub(crate) struct HouseArgs {
    /// Allow these too, with commas between them: 44, .4, -4, 4^4, √4, 4!, 4!! and .(4) in turn
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = HEADING)]
    #[arg(ignore_case = true, value_parser = one_of::<Extra>(Extra::ALL.iter().map(|e| e.name())))]
    allow: Vec<Extra>,

    /// The cards must be written in the order given
    #[arg(long, help_heading = HEADING)]
    in_order: bool,
}

impl HouseArgs {
    pub(crate) fn house(&self) -> HouseRules {
        HouseRules::from_iter(self.allow.iter().copied()).with_in_order(self.in_order)
    }
}
