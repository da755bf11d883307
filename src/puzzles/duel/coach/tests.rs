//! Each claim is held against the whole game tree, without the oracle.

use super::{End, Refutation};
use crate::{
    engine::{
        play::Review,
        puzzle::{Goal, Kind},
    },
    grid::{Board, Dir, Pos},
    puzzles::{
        conformance::{explained, random_games},
        duel::{
            Duel,
            rules::{self, ALICE, ahead, ending, mover},
        },
    },
};

const DUEL: Kind = Kind(&Duel);

fn can_force(board: &Board, at: Pos, goal: Goal) -> bool {
    if let Some(result) = ending(board, at) {
        return result == goal;
    }
    let mut moves = ahead(board, at);
    if mover(at) == ALICE {
        moves.any(|next| can_force(board, next, goal))
    } else {
        moves.all(|next| can_force(board, next, goal))
    }
}

#[test]
fn a_refutation_is_true_of_the_board() {
    let mut own_ends = 0;
    let mut replied_ends = 0;
    let mut consolations = 0;
    for game in random_games(DUEL, 2000) {
        let solved = &game.solved;
        let board = solved.board();
        let goal = rules::goal(solved.terms());
        let step = |from: Pos, dir: Dir| board.size().step(from, dir).unwrap();
        let misses = |End { at, result }| ending(board, at) == Some(result) && result != goal;
        for mistake in Review::of(solved, game.history.run(), |_| true).mistakes {
            let from = mistake.before.at;
            let after = mistake.after.at;
            let is_alices = mover(from) == ALICE;
            let better = step(from, mistake.better[0]);
            assert_eq!(can_force(board, better, goal), is_alices);
            assert_eq!(can_force(board, after, goal), !is_alices);
            if !is_alices {
                continue;
            }
            match Refutation::of(solved, mistake.after).unwrap() {
                Refutation::EndsAtOnce(end) => {
                    assert!(end.at == after && misses(end));
                    own_ends += 1;
                }
                Refutation::ReplyEnds { reply, end } => {
                    assert!(end.at == step(after, reply) && misses(end));
                    replied_ends += 1;
                }
                Refutation::ReplyDenies {
                    reply,
                    to,
                    consolation,
                } => {
                    assert_eq!(to, step(after, reply));
                    assert!(ending(board, to).is_none() && !can_force(board, to, goal));
                    for other in [Goal::Win, Goal::Draw] {
                        assert!(consolation.is_some() || !can_force(board, to, other));
                    }
                    if let Some(other) = consolation {
                        assert!(can_force(board, to, other));
                        consolations += 1;
                    }
                }
            }
        }
    }
    assert!(own_ends > 20 && replied_ends > 20 && consolations > 20);
}

#[test]
fn a_slip_that_bob_let_pass_is_not_told_as_a_defeat() {
    let board: &[&[i32]] = &[&[0, 1, 0, 0], &[0, 0, 0, 2], &[0, 0, 0, 0], &[2, 1, 0, 0]];
    assert_eq!(
        explained(DUEL, board, Goal::Win.terms(), "DRDD"),
        [
            "Going down lets Bob answer right, and from (2,2) he can deny her a win. \
             Going right would have forced a win."
        ]
    );
}
