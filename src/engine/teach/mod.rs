//! Methods and their demos, races and quizzes, and the tutorial.

mod demo;
mod method;
mod quiz;
mod race;
mod recorder;
mod route_count;
mod step;
mod structure;
mod table;
pub mod tutor;

pub use demo::{Demo, Frame};
pub use method::{Finding, Method, Soundness, WrongCell};
pub use quiz::{Quiz, QuizStep};
pub use race::Race;
pub use recorder::{Narrated, Phase, Recorder, WantedStep, Work};
pub use route_count::RouteCount;
pub(crate) use step::pseudocode;
pub use step::{CodeLine, Step};
pub use structure::{
    Call, CallState, Gate, Interval, NumberLine, Structure, TestedGuess, WaitingCell,
};
pub use table::{Entries, Entry, FilledTable, Table};
