//! The integration tests, in one binary so that they are linked once.

mod common;

mod algorithms;
mod cliffs;
mod distinct;
mod limits;
mod reading;
mod small_hands;
mod solve;
mod sweeps;
mod values;
