//! What a puzzle provides for its tutorial: a method to assemble, and exercises to do by hand.

mod counterexample;
mod kit;
mod question;

pub use kit::{AssemblyVerdict, Defeat, Kit, Part, Picks, Success};
pub use question::{Choice, Expected, Question};

use serde::de::DeserializeOwned;

use crate::{
    engine::puzzle::{Answer, Level},
    grid::{Board, Cell, Grid, Pos},
};

/// A puzzle's side of its tutorial. The words and the boards are in `assets/learn`.
pub trait Tutor: Sync {
    /// The method that these picks describe. `None` if they are not the names of its parts.
    fn assemble(&self, picks: &Picks) -> Option<Box<dyn Assembly>>;

    /// The cells that counterexamples are made of, the plainest first.
    fn plain_cells(&self) -> &'static [Cell];

    /// Asks for the values of a first table, before the learner has assembled a method.
    fn fill_table(&self, level: &Level) -> Vec<Question>;

    /// Asks for the decisions of the default method.
    fn run_method(&self, level: &Level) -> Vec<Question> {
        self.fill_table(level)
    }
}

/// A method that a learner has put together. It may well be wrong.
pub trait Assembly {
    fn answer(&self, board: &Board) -> Answer;

    /// Holds its table against the right one.
    fn compare(&self, board: &Board) -> Comparison;

    /// A sentence, if it does far more work than it has to.
    fn waste(&self) -> Option<String> {
        None
    }
}

/// An assembly's table beside the right one.
pub struct Comparison {
    pub own: Grid<Answer>,
    pub right: Grid<Answer>,
    /// What a cell of the right table holds.
    pub meaning: &'static str,
    /// The first that the assembly fills wrongly.
    pub fault: Option<WrongEntry>,
}

/// A wrong cell of an assembly's table.
pub struct WrongEntry {
    pub cell: Pos,
    /// The cells that its value was made from.
    pub reads: Vec<Pos>,
    /// How the assembly came to its value, and why that is wrong.
    pub why: String,
}

/// Reads picks into a struct that has a field for each part, and an enum for each part's options.
pub fn assembled<A>(picks: &Picks) -> Option<Box<dyn Assembly>>
where
    A: Assembly + DeserializeOwned + 'static,
{
    let fields = serde_json::to_value(picks).ok()?;
    let assembly: A = serde_json::from_value(fields).ok()?;
    Some(Box::new(assembly))
}
