//! Three grid puzzles: a terminal game, and a solver for each.
//!
//! ```
//! use magrid::{DuelBoard, HarryBoard, MazeBoard};
//!
//! let maze: MazeBoard = "0 1\n1 0".parse()?;
//! assert_eq!(magrid::solve_maze(&maze), 1);
//!
//! let harry: HarryBoard = "[[0, 1, -3], [1, -2, 0]]".parse()?;
//! assert_eq!(magrid::solve_harry(&harry), 2);
//!
//! let duel: DuelBoard = "..B\n..B\nBB.".parse()?;
//! let can_force = magrid::solve_duel(&duel);
//! assert!(can_force.lose && !can_force.win && !can_force.draw);
//!
//! assert!("0 2".parse::<MazeBoard>().is_err());
//! # Ok::<(), magrid::ParseError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod algorithms;
mod api;
mod cli;
mod engine;
mod format;
mod grid;
mod judge;
mod modes;
mod puzzles;
mod render;
mod store;
mod tui;

pub use api::{
    CanForce, DuelBoard, HarryBoard, MazeBoard, ParseError, solve_duel, solve_harry, solve_maze,
};
pub use cli::run;
