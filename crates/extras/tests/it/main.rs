//! The integration tests, in one binary so that they are linked once.

#![allow(deprecated)]

mod calculator;
mod check;
mod solve;
