//! The integration tests, in one binary so that they are linked once.

mod board;
mod cards;
mod chapters;
mod data_sets;
mod dealer;
mod exercises;
mod hints;
mod house;
mod journey;
mod modes;
mod names;
mod player;
mod progress;
mod rating;
mod rounds;
mod table;
mod techniques;
mod traces;
mod walks;
