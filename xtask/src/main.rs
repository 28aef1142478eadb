//! Maintenance tasks for the make24 workspace.

fn main() {}
