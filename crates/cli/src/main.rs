//! Solve, check, play and print the 24 game, exactly.

fn main() {}
