//! What a board is about: the one thing that a player has to see on it.

use std::fmt;

use crate::{
    engine::puzzle::{Kind, Level, Terms},
    grid::{Board, Size},
};

/// On a larger board no one idea decides the game, and looking for one would hold up the result.
const MOST_CELLS: usize = 1000;

/// Something that a board can turn on, such as a bait or a fork.
pub struct Idea {
    /// Saves hold it, so it never changes. No two ideas of a puzzle share one.
    pub name: &'static str,
    /// If the board shows the idea, a sentence that points it out, in at most 78 characters. It may
    /// give the solution away.
    pub find: fn(&Board, Terms) -> Option<String>,
}

/// An idea as it appears on one board.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownIdea {
    pub idea: &'static Idea,
    /// For the player, once the game is over.
    pub line: String,
}

impl Level {
    /// The first of the puzzle's ideas that this board shows.
    pub fn idea(&self) -> Option<ShownIdea> {
        if !can_turn_on_one(self.board.size()) {
            return None;
        }
        self.kind.ideas().iter().find_map(|idea| {
            let line = (idea.find)(&self.board, self.terms)?;
            Some(ShownIdea { idea, line })
        })
    }
}

pub(super) fn can_turn_on_one(size: Size) -> bool {
    size.cells() <= MOST_CELLS
}

impl Idea {
    /// Whether the board shows this idea, and none that comes before it.
    pub fn is_the_idea_of(&self, kind: Kind, board: &Board, terms: Terms) -> bool {
        let is_shown = |idea: &Self| (idea.find)(board, terms).is_some();
        let mut earlier = kind.ideas().iter().take_while(|&idea| idea != self);
        is_shown(self) && !earlier.any(is_shown)
    }
}

impl PartialEq for Idea {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}
