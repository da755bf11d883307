//! The smallest puzzle: it gives what is required and nothing else. Only the tests play it.
//!
//! Walk to the bottom-right cell in the fewest steps. Walls cannot be entered, and the exit opens only
//! for someone who has been on a key, so the best route often comes back the way it went. The lamp
//! lasts two steps for each cell of the board; after that, the game is lost.

#[cfg(test)]
mod tests;

use std::{
    collections::{HashMap, HashSet, VecDeque},
    iter::successors,
    sync::Arc,
};

use crate::{
    engine::{
        generate::{Designer, Random, Tier},
        puzzle::{Answer, Coach, IllegalMove, Oracle, Profile, Puzzle, Rules, Score, State, Terms},
        scene::{Appearance, Piece},
        teach::{Finding, Method},
    },
    format::Alphabet,
    grid::{Board, Cell, Dir, Pos, Size},
};

pub struct LockedExit;

const NAME: &str = "locked-exit";

const FLOOR: Cell = Cell(0);
const WALL: Cell = Cell(1);
const KEY: Cell = Cell(2);

static PROFILE: Profile = Profile {
    name: NAME,
    tag: 15,
    title: "Locked exit",
    pitch: "Fetch a key, then leave.",
    rules: "Walk round the walls to a key, and then to the exit, in the fewest steps.",
    question: "the fewest steps to the exit with a key, or -1",
    tiers: [
        "The best route goes up or left.",
        "It goes up or left twice.",
        "It goes up or left 3 times.",
        "It goes up or left 4 times.",
    ],
    alphabet: Alphabet::unspaced(b".WK"),
    token: Piece::new(NAME, "guest"),
    example: &[&[0, 0, 2], &[0, 1, 1], &[0, 0, 0]],
    methods: &[Method::new("bfs", solve)],
    ..Profile::DEFAULTS
};

impl Puzzle for LockedExit {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn oracle(&self, board: Arc<Board>, _: Terms) -> Box<dyn Oracle> {
        Box::new(Searcher { board })
    }

    fn appearance(&self, cell: Cell, _: Pos, _: &Board) -> Appearance {
        let piece = |name| Piece::new(NAME, name);
        match cell {
            WALL => Appearance::new(piece("wall"), Some(piece("wall"))),
            KEY => Appearance::new(piece("floor"), Some(piece("key"))),
            _ => Appearance::new(piece("floor"), None),
        }
    }
}

impl Coach for LockedExit {}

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

fn steps(state: State) -> i64 {
    state.memory[0]
}

fn has_key(state: State) -> bool {
    state.memory[1] == 1
}

fn enter(board: &Board, at: Pos, steps: i64, had_key: bool) -> State {
    let has_key = had_key || board[at] == KEY;
    State {
        at,
        memory: [steps, has_key.into()],
    }
}

/// The states on a shortest way out, from `start` on. It is a breadth-first search in which a cell
/// with the key and the same cell without it are two places.
fn way_out(board: &Board, start: State) -> Option<Vec<State>> {
    let mut seen = HashSet::from([(start.at, has_key(start))]);
    let mut came_from = HashMap::new();
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        match LockedExit.final_score(board, Terms::Open, state) {
            Some(Score::Made(_)) => {
                let way_back = successors(Some(state), |state| came_from.get(state).copied());
                let mut way: Vec<_> = way_back.collect();
                way.reverse();
                return Some(way);
            }
            Some(Score::Failed) => continue,
            None => {}
        }
        for &dir in Dir::ALL {
            if let Ok(next) = LockedExit.step(board, state, dir)
                && seen.insert((next.at, has_key(next)))
            {
                came_from.insert(next, state);
                queue.push_back(next);
            }
        }
    }
    None
}

/// With no way out, the route is empty and the answer is -1.
fn solve(board: &Board) -> Finding {
    let way = way_out(board, LockedExit.start(board)).unwrap_or_default();
    Finding {
        answer: Answer::Number(way.len() as i64 - 1),
        route: way.iter().map(|state| state.at).collect(),
    }
}

/// The boards are tiny, so this oracle searches afresh for each question.
struct Searcher {
    board: Arc<Board>,
}

impl Oracle for Searcher {
    fn forecast(&self, state: State) -> Score {
        match way_out(&self.board, state).as_deref() {
            Some([.., last]) => Score::Made(steps(*last)),
            _ => Score::Failed,
        }
    }
}

impl Designer for LockedExit {
    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        let cells = [FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, WALL, WALL, KEY];
        Board::from_fn(size, |_| random.pick(&cells))
    }

    /// How many steps up or left the best route lacks.
    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let route = solve(board).route;
        let goes_back = |pair: &&[Pos]| pair[1].depth() < pair[0].depth();
        let steps_back = route.windows(2).filter(goes_back).count();
        let wanted = tier as usize + 1;
        wanted.saturating_sub(steps_back) as f64
    }
}
