//! What every puzzle shares: play, review, demos, scenes and the generator. It holds no rule of any
//! puzzle; start at [`Puzzle`] for what it asks of one.

mod answer;
mod climb;
mod coach;
mod demo;
mod designer;
mod dice;
mod game;
mod hint;
mod history;
mod level;
mod limits;
mod lines;
mod meter;
mod method;
mod opponent;
mod oracle;
mod pencil;
mod profile;
mod puzzle;
mod quiz;
mod recorder;
mod request;
mod review;
mod route_count;
mod rules;
mod scene;
mod solved;
mod stars;
mod step;
mod structure;
mod table;
mod terms;
pub mod tutor;
mod twist;
mod twister;
mod two_players;

pub use answer::Answer;
pub use coach::{Chart, Coach, Gauge, Reading, SolutionKey, Status, Summary};
pub use demo::{Demo, Frame};
pub use designer::{Designer, Tier};
pub use dice::Dice;
pub use game::{ComputerMove, Game};
pub use hint::{Hint, HintLevel};
pub use history::History;
pub use level::Level;
pub use limits::{Function, Limits};
pub use lines::Lines;
pub use meter::ProgressMeter;
pub use method::{Finding, Method, Soundness, WrongCell};
pub use opponent::Seats;
pub use oracle::{Oracle, TieBreak};
pub use pencil::{PencilMark, PencilMarks};
pub use profile::{Profile, Tiling};
pub use puzzle::{FastSolver, Kind, Puzzle};
pub use quiz::Quiz;
pub use recorder::{Narrated, Phase, Recorder, Silent, WantedStep, unstopped};
pub use request::BoardRequest;
pub use review::{Mistake, Review};
pub use route_count::RouteCount;
pub use rules::{IllegalMove, Move, Rules, Score, Side, State};
pub use scene::{CellValue, Drawn, Face, Mark, Piece, Scene, Spot, Stroke};
pub use solved::SolvedLevel;
pub use stars::Stars;
pub(crate) use step::pseudocode;
pub use step::{CodeLine, Step};
pub use structure::{
    Call, CallState, Gate, Interval, NumberLine, Structure, TestedGuess, WaitingCell,
};
pub use table::{Entries, Entry, FilledTable, MethodTable, Table};
pub use terms::{Goal, Strength, Terms, TermsChoice, TermsError, TermsInput};
pub use twist::{Twist, TwistTarget, TwistVerdict};
pub use twister::{Proposal, Refutation, Twister};
pub use two_players::Match;
#[cfg(test)]
pub use {hint::Outlook, review::Harm};
