//! Streaming readers and writers for files of 24 game puzzles and answers.
