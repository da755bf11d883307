use super::Answer;
use crate::grid::{Board, Grid, Pos};

/// The table that a puzzle's default method fills, for people to hold their own against.
pub struct Table {
    /// What a cell of it holds.
    pub meaning: &'static str,
    /// Each value has the form of the puzzle's answer.
    pub values: fn(&Board) -> Grid<Answer>,
    /// Every cell, in the order in which the method settles them.
    pub order: fn(&Board) -> Vec<Pos>,
}
