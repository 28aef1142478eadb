//! The integration tests, in one binary so that they are linked once.

mod common;

mod limits;
mod reading;
mod refusals;
mod writing;
