//! The integration tests, in one binary so that they are linked once.

mod lessons;
mod links;
mod session;
