//! The integration tests, in one binary so that they are linked once.

mod calc;
mod check;
mod common;
mod deal;
mod diagnostics;
mod files;
mod grading;
mod hint;
mod house;
mod languages;
mod layouts;
mod listings;
mod manual;
mod moves;
mod packed;
mod play;
mod print;
mod rate;
mod released;
mod searches;
mod shell;
mod solve;
mod status;
mod typing;
