//! The integration tests, in one binary so that they are linked once.

mod common;

mod doubts;
mod json;
mod layouts;
mod plain;
mod published;
mod streams;
mod tables;
mod writing;
