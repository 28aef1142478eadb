//! The integration tests, in one binary so that they are linked once.

mod builders;
mod engine;
