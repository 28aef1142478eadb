//! The deck's colours.

pub(super) const PAPER: &str = "#fff";
pub(super) const BLACK: &str = "#1c2333";
pub(super) const RED: &str = "#cf2e3b";
pub(super) const BLUE: &str = "#24529c";
pub(super) const GREEN: &str = "#17735a";
pub(super) const VIOLET: &str = "#5f3d99";
pub(super) const GOLD: &str = "#f0b429";
pub(super) const CREAM: &str = "#fdf3dc";
pub(super) const SKIN: &str = "#f3c9a0";
pub(super) const BLUSH: &str = "#ec9d85";
pub(super) const SILVER: &str = "#aab4c6";
