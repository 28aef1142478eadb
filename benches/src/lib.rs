//! The workloads that the criterion benchmarks and `cargo xtask bench` share.
//!
//! A job's inputs are made before it is timed. Everything else, sets and tables included, is built
//! and dropped again within each run.

pub mod growth;
mod job;
mod rival;
mod workload;

pub use job::Job;
pub use rival::Rival;
pub use workload::Workload;
