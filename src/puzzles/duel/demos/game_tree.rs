use super::goal_search::{self, ReturnLines};
use crate::{
    engine::{
        puzzle::{Goal, SolvedLevel},
        teach::{Finding, Method, Narrated, Recorder, RouteCount, Soundness, pseudocode},
    },
    grid::{Board, Pos},
    puzzles::duel::{
        methods::{forces, game_tree},
        rules::{ALICE, OPEN, ahead, mover},
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::Exponential { routes },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/duel-game-tree.txt"),
    narrated: Some(narrated),
    ..Method::new("game-tree", silent)
};

pseudocode! {
    Endings      => "endings: A win, B lose, last '.' draw",
    Turns        => "Alice moves where row + column is even",
    Call         => "can(cell):",
    GameOver     => "  at an ending: return is it the goal?",
    EachMove     => "  for next in right, below, if there:",
    AliceDecides => "    Alice: if can(next), return yes",
    BobDecides   => "    Bob: if not can(next), return no",
    Undecided    => "  return no for Alice, yes for Bob",
    Answer       => "answer = can(start): win, draw, lose",
}

fn routes(board: &Board) -> RouteCount {
    let mut count = RouteCount::new(board.size(), |pos| board[pos] != OPEN);
    // Skipped moves can bring a board with very many routes within reach.
    count.visits = count.visits.min(calls_needed(board));
    count
}

/// The calls of all three searches, counted without making them.
fn calls_needed(board: &Board) -> f64 {
    let forces = forces(board);
    let mut total = 0.0;
    for goal in Goal::ALL {
        // For each column, the calls under the cell that was counted last.
        let mut calls = vec![0.0; board.size().cols];
        for cell in board.positions().rev() {
            let deciding_result = mover(cell) == ALICE;
            let mut from_here = 1.0;
            for next in ahead(board, cell) {
                from_here += calls[next.col];
                if forces[next].has(goal) == deciding_result {
                    break;
                }
            }
            calls[cell.col] = from_here;
        }
        total += calls[0];
    }
    total
}

fn silent(board: &Board) -> Finding {
    Finding::without_route(game_tree::answer(board))
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let lines = ReturnLines {
        game_over: Line::GameOver.into(),
        alice_decides: Line::AliceDecides.into(),
        bob_decides: Line::BobDecides.into(),
        undecided: Line::Undecided.into(),
        answer: Line::Answer.into(),
    };
    goal_search::tell_each_goal(solved, lines, recorder, |story, recorder| {
        story.plain(Pos::START, Line::Call.into(), recorder)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{puzzle::Kind, teach::Demo},
        puzzles::{conformance::levels_of, duel::Duel},
    };

    #[test]
    fn the_calls_that_are_foreseen_are_those_that_are_made() {
        for solved in levels_of(Kind(&Duel), 60) {
            let calls = calls_needed(solved.board()) as usize;
            // Every call but the first of each search has its result looked at.
            let work = 2 * calls - Goal::ALL.len();
            assert_eq!(Demo::new(solved, &METHOD).work(), work);
        }
    }
}
