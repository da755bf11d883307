//! What the coach claims about Harry's moves, as data that the tests hold against the board.
//!
//! Every figure is one that the player can see or would have seen: the score when scouting, and the
//! strength in hand under a pledge.

use crate::{
    engine::puzzle::{SolvedLevel, State, Strength},
    grid::{Dir, Pos},
    puzzles::harry::rules::Walk,
};

/// A dragon or a potion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub at: Pos,
    pub value: Strength,
}

/// What it takes to reach the Stone after one move, by the best way on.
#[derive(Clone, Debug)]
pub struct Demand {
    pub dir: Dir,
    /// The number on the cell that the move enters.
    pub next_cell: Strength,
    /// When scouting, the least start for the whole game. Under a pledge, the least strength to
    /// have in hand before the move.
    pub strength: Strength,
    /// The dragon after which that leaves him just 1, if it lies within sight.
    pub dragon: Option<Landmark>,
    /// The largest potion in sight without which it would not be enough on that way.
    pub potion: Option<Landmark>,
    /// The cells of that way, as far as the coach looks.
    pub way: Vec<Pos>,
}

impl Demand {
    /// `dir` is a legal move.
    pub fn of(solved: &SolvedLevel, before: State, dir: Dir) -> Self {
        let board = solved.board();
        let after = solved.step(before, dir).unwrap_or(before);
        // Under a pledge only the way on counts, as if the game began with this move.
        let walk_before = match solved.terms().number() {
            Some(_) => Walk::EMPTY,
            None => Walk::from(before),
        };
        let first = walk_before.enter(board[after.at]).ending_on(after.at);
        let scouting = solved.on_solution_terms();
        let strength = scouting.forecast(first).cost().unwrap_or(1);
        let states = scouting.look_ahead(first);

        let landmark = |state: &State| Landmark {
            at: state.at,
            value: board[state.at].value(),
        };
        let is_set_ahead = strength > walk_before.need();
        let sets_it = |state: &&State| is_set_ahead && Walk::from(**state).need() == strength;
        Self {
            dir,
            next_cell: board[after.at].value(),
            strength,
            dragon: states.iter().find(sets_it).map(landmark),
            potion: needed_potion(solved, &states, strength),
            way: states.iter().map(|state| state.at).collect(),
        }
    }

    /// Whether the move itself meets the dragon.
    pub fn is_dragon_next(&self) -> bool {
        self.dragon.is_some_and(|dragon| dragon.at == self.way[0])
    }

    /// The potion, unless the other way has it too: then it is no reason to prefer this one.
    pub fn potion_missed_by(&self, other: &Self) -> Option<Landmark> {
        self.potion.filter(|potion| !other.way.contains(&potion.at))
    }
}

/// The strength that Harry has in hand, if he plays under a pledge.
pub fn pledged_strength(solved: &SolvedLevel, state: State) -> Option<Strength> {
    let pledge = solved.terms().number()?;
    Some(pledge + Walk::from(state).sum)
}

/// A potion is needed if it gives at least as much as he has at his weakest after it.
fn needed_potion(solved: &SolvedLevel, states: &[State], start: Strength) -> Option<Landmark> {
    let mut weakest_after = Strength::MAX;
    let mut needed = Vec::new();
    for &state in states.iter().rev() {
        let value = solved.board()[state.at].value();
        if value >= weakest_after {
            needed.push(Landmark {
                at: state.at,
                value,
            });
        }
        weakest_after = weakest_after.min(start + Walk::from(state).sum);
    }
    needed.into_iter().max_by_key(|potion| potion.value)
}
