//! The registry, through which commands and screens find the puzzles.

#[cfg(test)]
mod conformance;
pub mod duel;
pub mod harry;
#[cfg(test)]
mod locked_exit;
pub mod maze;

use crate::{engine::Kind, format::words};

/// The puzzles of the game, in the menu's order.
pub const ALL: [Kind; 3] = [Kind(&maze::Maze), Kind(&harry::Harry), Kind(&duel::Duel)];

/// The puzzles that only the conformance suite plays.
#[cfg(test)]
const FOR_TESTS: [Kind; 1] = [Kind(&locked_exit::LockedExit)];

/// The puzzle of this name, in any case.
pub fn named(name: &str) -> Result<Kind, String> {
    let is_named = |kind: &Kind| kind.name().eq_ignore_ascii_case(name.trim());
    let kind = ALL.into_iter().find(is_named);
    kind.ok_or_else(|| format!("the puzzle must be {}", words::list(&ALL, "or")))
}
