//! The integration tests, in one binary so that they are linked once.

mod check;
mod extract;
mod replies;
mod steps;
mod table;
mod traces;
