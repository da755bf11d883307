//! The registry, through which commands and screens find the puzzles.

#[cfg(test)]
pub mod conformance;
pub mod duel;
pub mod harry;
#[cfg(test)]
mod locked_exit;
pub mod maze;

use crate::{engine::puzzle::Kind, format::words};

/// Every puzzle, in the order of lists and tabs. A new puzzle adds its line here.
pub const ALL: [Kind; 3] = [Kind(&maze::Maze), Kind(&harry::Harry), Kind(&duel::Duel)];

/// The puzzles that an unnamed board can be, and that the daily, the mixed storm and the menu's cards
/// hold. Users rely on all of those staying the same, so this list never grows.
pub const FIRST_THREE: [Kind; 3] = [Kind(&maze::Maze), Kind(&harry::Harry), Kind(&duel::Duel)];

/// The puzzles that only the conformance suite plays.
#[cfg(test)]
const FOR_TESTS: [Kind; 1] = [Kind(&locked_exit::LockedExit)];

/// The other puzzles, in the menu's order from this one on and going round.
pub fn after(kind: Kind) -> impl Iterator<Item = Kind> {
    let from_this_one = ALL
        .into_iter()
        .cycle()
        .skip_while(move |&other| other != kind);
    from_this_one.take(ALL.len()).skip(1)
}

/// The place of a puzzle in [`ALL`].
pub fn index_of(kind: Kind) -> usize {
    ALL.iter().position(|&other| other == kind).unwrap_or(0)
}

/// The puzzle of this name, in any case.
pub fn named(name: &str) -> Result<Kind, String> {
    let is_named = |kind: &Kind| kind.name().eq_ignore_ascii_case(name.trim());
    let kind = ALL.into_iter().find(is_named);
    kind.ok_or_else(|| format!("the puzzle must be {}", words::list(&ALL, "or")))
}
