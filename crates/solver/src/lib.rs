//! An exact, fast solver for the 24 game, Countdown and their relatives.
