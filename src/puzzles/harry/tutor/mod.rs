//! Harry's side of the tutorial.

mod assembly;
mod by_hand;

use super::Harry;
use crate::{
    engine::{
        puzzle::Level,
        teach::tutor::{Assembly, Picks, Question, Tutor, assembled},
    },
    grid::Cell,
};

impl Tutor for Harry {
    fn assemble(&self, picks: &Picks) -> Option<Box<dyn Assembly>> {
        assembled::<assembly::TableMethod>(picks)
    }

    fn plain_cells(&self) -> &'static [Cell] {
        &[Cell(0), Cell(-1), Cell(1), Cell(-2), Cell(2)]
    }

    fn fill_table(&self, level: &Level) -> Vec<Question> {
        by_hand::forwards(&level.board)
    }

    fn run_method(&self, level: &Level) -> Vec<Question> {
        by_hand::backwards(&level.board)
    }
}
