//! What every puzzle shares: play, review, traces, scenes and the search for levels.

mod demo;
mod dice;
mod game;
mod hint;
mod history;
mod level;
mod lines;
mod method;
mod opponent;
mod puzzle;
mod quiz;
mod review;
mod route_count;
mod scene;
mod search;
mod solved;
mod terms;
mod trace;

pub use demo::{Demo, Frame};
pub use dice::Dice;
pub use game::{Game, Stars};
pub use hint::{Hint, HintLevel};
pub use history::History;
pub use level::Level;
pub use lines::Lines;
pub use method::{Finding, Method, Soundness};
pub use opponent::Seats;
pub use puzzle::{
    Coach, Contest, Designer, FastSolver, Gauge, Kind, Oracle, Profile, Puzzle, Stake, Status,
    Tiling,
};
pub use quiz::Quiz;
pub use review::{Mistake, Review};
pub use route_count::RouteCount;
pub use scene::{Face, Mark, Piece, Scene, Spot, Stroke};
pub use search::{BoardRequest, ProgressMeter, Tier};
pub use solved::{Score, Side, SolvedLevel, State};
pub use terms::{Answer, Goal, Strength, Terms};
pub use trace::{Listing, Silent, Step, Traced, Tracer};
