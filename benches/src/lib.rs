//! The workloads that the criterion benchmarks and `cargo xtask bench` share.
//!
//! A job's inputs are made before it is timed. Everything else, sets and tables included, is built
//! and dropped again within each run.
//!
//! The comparison also builds these sources against the last release, so they may use only what
//! that had.

pub mod growth;
mod job;
mod rival;
mod workload;

pub use job::Job;
pub use rival::Rival;
pub use workload::Workload;
