//! What the coach claims about a move in a duel, as data that the tests hold against the board.

use crate::{
    engine::puzzle::{Answer, Goal, SolvedLevel, State},
    grid::{Dir, Pos},
    puzzles::duel::rules::ending,
};

/// A cell on which the game is over, and its result for Alice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub at: Pos,
    pub result: Goal,
}

impl End {
    /// `None` if the game goes on.
    pub fn of(solved: &SolvedLevel, state: State) -> Option<Self> {
        let result = ending(solved.board(), state.at)?;
        Some(Self {
            at: state.at,
            result,
        })
    }
}

/// Why Alice can no longer force her goal after a move of hers. It tells what Bob can do, and not
/// what he did, since he may slip in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// Her own move ends the game in another way.
    EndsAtOnce(End),
    /// Bob can end it in another way with his reply.
    ReplyEnds { reply: Dir, end: End },
    /// From the cell of Bob's reply he can keep her from the goal, whatever she does.
    ReplyDenies {
        reply: Dir,
        to: Pos,
        /// A win or a draw that she can force from that cell all the same.
        consolation: Option<Goal>,
    },
}

impl Refutation {
    /// `after` follows a move of Alice's, and she cannot force her goal from it.
    pub fn of(solved: &SolvedLevel, after: State) -> Option<Self> {
        if let Some(end) = End::of(solved, after) {
            return Some(Self::EndsAtOnce(end));
        }
        let reply = solved.best_move(after)?;
        if let Some(end) = End::of(solved, reply.after) {
            return Some(Self::ReplyEnds {
                reply: reply.dir,
                end,
            });
        }
        let to = reply.after.at;
        let Answer::Forces(forces) = solved.oracle.answer_from(to)? else {
            return None;
        };
        let mut welcome = [Goal::Win, Goal::Draw].into_iter();
        Some(Self::ReplyDenies {
            reply: reply.dir,
            to,
            consolation: welcome.find(|&goal| forces[goal as usize]),
        })
    }
}
