//! The maze's side of the tutorial.

mod assembly;
mod by_hand;

use super::{
    Maze,
    rules::{BLACK, WHITE},
};
use crate::{
    engine::{
        puzzle::Level,
        teach::tutor::{Assembly, Picks, Question, Tutor, assembled},
    },
    grid::Cell,
};

impl Tutor for Maze {
    fn assemble(&self, picks: &Picks) -> Option<Box<dyn Assembly>> {
        assembled::<assembly::AssembledSearch>(picks)
    }

    fn plain_cells(&self) -> &'static [Cell] {
        &[WHITE, BLACK]
    }

    fn fill_table(&self, level: &Level) -> Vec<Question> {
        by_hand::costs(&level.board)
    }

    fn run_method(&self, level: &Level) -> Vec<Question> {
        by_hand::search(&level.board)
    }
}
