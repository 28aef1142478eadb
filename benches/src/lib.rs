//! Benchmarks of the make24 crates.
