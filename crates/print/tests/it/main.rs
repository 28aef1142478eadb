//! The integration tests, in one binary so that they are linked once.

mod board;
mod cards;
mod exercises;
mod packs;
mod pages;
