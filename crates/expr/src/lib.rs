//! Exact arithmetic expressions, read as people write them.
