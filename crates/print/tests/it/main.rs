//! The integration tests, in one binary so that they are linked once.

mod cards;
mod packs;
mod pages;
