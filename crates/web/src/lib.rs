//! The 24 game in the browser.
