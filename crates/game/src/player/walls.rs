//! A player's boards of 1 to 100.

use crate::{Board, Player, Wall};

impl Player {
    /// The boards that the player has begun. The last is the one that they turned to last.
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// Turns to a board, and gives its squares to be filled. Any other that is still empty is forgotten.
    pub fn open_wall(&mut self, board: Board) -> &mut Wall {
        let begun = self.walls.iter().position(|wall| *wall.board() == board);
        let wall = begun.map_or_else(|| Wall::new(board), |at| self.walls.remove(at));
        self.walls.retain(|wall| wall.answers().len() > 0);
        self.walls.push(wall);
        self.walls.last_mut().expect("one was pushed")
    }
}
