//! The registry, through which commands and screens find the puzzles.

#[cfg(test)]
mod conformance;
pub mod duel;
pub mod harry;
pub mod maze;

use crate::{engine::Kind, format::words};

pub const ALL: [Kind; 3] = [Kind(&maze::Maze), Kind(&harry::Harry), Kind(&duel::Duel)];

pub fn named(name: &str) -> Result<Kind, String> {
    let kind = ALL
        .into_iter()
        .find(|kind| kind.name().eq_ignore_ascii_case(name.trim()));
    kind.ok_or_else(|| format!("the puzzle must be {}", words::list(&ALL, "or")))
}
