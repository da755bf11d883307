use super::LockedExit;
use crate::{
    engine::puzzle::{IllegalMove, Rules, Score, State, Terms},
    grid::{Board, Cell, Dir, Pos},
};

pub const FLOOR: Cell = Cell(0);
pub const WALL: Cell = Cell(1);
pub const KEY: Cell = Cell(2);

pub fn steps(state: State) -> i64 {
    state.memory[0]
}

pub fn has_key(state: State) -> bool {
    state.memory[1] == 1
}

fn enter(board: &Board, at: Pos, steps: i64, had_key: bool) -> State {
    let has_key = had_key || board[at] == KEY;
    State {
        at,
        memory: [steps, has_key.into()],
    }
}

impl Rules for LockedExit {
    fn start(&self, board: &Board) -> State {
        enter(board, Pos::START, 0, false)
    }

    fn step(&self, board: &Board, state: State, dir: Dir) -> Result<State, IllegalMove> {
        match board.size().step(state.at, dir) {
            None => Err(IllegalMove::OffBoard(dir)),
            Some(to) if board[to] == WALL => Err(IllegalMove::Forbidden("a wall is in the way")),
            Some(to) => Ok(enter(board, to, steps(state) + 1, has_key(state))),
        }
    }

    fn final_score(&self, board: &Board, _: Terms, state: State) -> Option<Score> {
        if state.at == board.last() && has_key(state) {
            return Some(Score::Made(steps(state)));
        }
        let is_dark = steps(state) >= 2 * board.size().cells() as i64;
        let is_walled_in = board
            .neighbours(state.at, Dir::ALL)
            .all(|next| board[next] == WALL);
        (is_dark || is_walled_in).then_some(Score::Failed)
    }
}
