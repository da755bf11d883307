//! The duel's side of the tutorial.

mod assembly;
mod by_hand;

use super::{
    Duel,
    rules::{self, A, B, OPEN},
};
use crate::{
    engine::{
        puzzle::Level,
        teach::tutor::{Assembly, Picks, Question, Tutor, assembled},
    },
    grid::Cell,
};

impl Tutor for Duel {
    fn assemble(&self, picks: &Picks) -> Option<Box<dyn Assembly>> {
        assembled::<assembly::TableMethod>(picks)
    }

    fn plain_cells(&self) -> &'static [Cell] {
        &[OPEN, A, B]
    }

    fn fill_table(&self, level: &Level) -> Vec<Question> {
        by_hand::questions(&level.board, rules::goal(level.terms))
    }
}
