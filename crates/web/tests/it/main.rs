//! The integration tests, in one binary so that they are linked once.

mod boards;
mod lessons;
mod lines;
mod links;
mod session;
