//! SVG playing cards and printable worksheets for the 24 game.
