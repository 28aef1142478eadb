//! The integration tests, in one binary so that they are linked once.

mod ask;
mod builders;
mod calculate;
mod engine;
mod languages;
