//! What the court cards count.

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct CourtArgs {
    /// J, Q and K count 10, wherever they are written
    #[arg(long, help_heading = super::game::HEADING)]
    pub(crate) courts_as_ten: bool,
}
