//! Methods and their demos, races and quizzes, and the tutorial.

mod binary_search;
mod calls;
mod demo;
mod method;
mod quiz;
mod race;
mod recorder;
mod route_count;
pub mod search;
mod step;
mod structure;
mod table;
pub mod tutor;

pub use binary_search::{GuessOutcome, GuessStory, GuessWords};
pub use calls::{CallCounts, CallStory, CallWords};
pub use demo::{Demo, Frame};
pub use method::{Finding, Method, Soundness, WrongCell};
pub use quiz::{Quiz, QuizStep};
pub use race::Race;
pub use recorder::{Narrated, Phase, Recorder, Work};
pub use route_count::RouteCount;
pub(crate) use step::pseudocode;
pub use step::{CodeLine, Step, Values, shown_table};
pub use structure::{
    Call, CallState, Gate, NumberLine, Repeats, Reply, Structure, TestedGuess, WaitingCell,
};
pub use table::{Entries, FilledTable, Table, TableEntry};
