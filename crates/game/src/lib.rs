//! Answer checking, hints, difficulty, dealing and rounds for the 24 game.
