//! Where the token can go for nothing, and the cells at the edge of that which cost one toll. A player
//! chooses among those, and the token finds its own way there.
//!
//! Only the rules are asked, never the oracle, so nothing here can give the solution away.

use std::collections::VecDeque;

use super::Game;
use crate::{
    engine::puzzle::Tolls,
    grid::{Board, Dir, Grid, Pos, Size},
};

/// The search looks no further than this many rows or columns from the token, so that a move takes
/// about as long on any board.
const HORIZON: usize = 64;

/// How the token gets to a cell. A direction is that of the last move.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Access {
    None,
    Here,
    Free(Dir),
    /// By free moves, and then one that pays.
    Paid(Dir),
}

/// The cells within reach of the token.
pub struct Reach {
    board: Size,
    origin: Pos,
    /// The board's cell that is the first of `access`.
    corner: Pos,
    access: Grid<Access>,
}

impl Reach {
    /// `None` if the puzzle has no tolls, or the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        let tolls = game.kind().profile().tolls.filter(|_| !game.is_over())?;
        Some(Self::from(game.now().at, game.solved.board(), tolls))
    }

    /// A breadth-first search along the free moves, so every walk is a shortest one.
    fn from(origin: Pos, board: &Board, tolls: Tolls) -> Self {
        let mut reach = Self::empty(origin, board.size());
        let mut is_cut_off = false;
        let mut queue = VecDeque::from([origin]);
        while let Some(cell) = queue.pop_front() {
            // The game ends there, so no walk goes through it.
            if cell == board.last() {
                continue;
            }
            for &dir in Dir::ALL {
                let Some(next) = board.size().step(cell, dir) else {
                    continue;
                };
                let is_free = (tolls.is_free)(board, cell, dir);
                let Some(offset) = reach.offset(next) else {
                    is_cut_off |= is_free;
                    continue;
                };
                match reach.access[offset] {
                    Access::None | Access::Paid(_) if is_free => {
                        reach.access[offset] = Access::Free(dir);
                        queue.push_back(next);
                    }
                    Access::None => reach.access[offset] = Access::Paid(dir),
                    _ => {}
                }
            }
        }
        if is_cut_off {
            reach.drop_doubtful_tolls(board, tolls);
        }
        reach
    }

    fn empty(origin: Pos, board: Size) -> Self {
        let corner = Pos::new(
            origin.row.saturating_sub(HORIZON),
            origin.col.saturating_sub(HORIZON),
        );
        let size = Size::of(
            board.rows.min(origin.row + HORIZON + 1) - corner.row,
            board.cols.min(origin.col + HORIZON + 1) - corner.col,
        );
        let mut access = Grid::filled(size, Access::None);
        access[Pos::new(origin.row - corner.row, origin.col - corner.col)] = Access::Here;
        Self {
            board,
            origin,
            corner,
            access,
        }
    }

    /// A free way that leaves the horizon may come back. So a toll is not offered for a cell that any
    /// free move enters.
    fn drop_doubtful_tolls(&mut self, board: &Board, tolls: Tolls) {
        for offset in self.access.positions() {
            let cell = Pos::new(self.corner.row + offset.row, self.corner.col + offset.col);
            let is_entered_free = |&dir: &Dir| {
                let from = board.size().step(cell, dir.opposite());
                from.is_some_and(|from| (tolls.is_free)(board, from, dir))
            };
            let is_paid = matches!(self.access[offset], Access::Paid(_));
            if is_paid && Dir::ALL.iter().any(is_entered_free) {
                self.access[offset] = Access::None;
            }
        }
    }

    /// Where a cell of the board is in `access`, if it is within the horizon.
    fn offset(&self, cell: Pos) -> Option<Pos> {
        let row = cell.row.checked_sub(self.corner.row)?;
        let col = cell.col.checked_sub(self.corner.col)?;
        let offset = Pos::new(row, col);
        self.access.size().contains(offset).then_some(offset)
    }

    fn access(&self, cell: Pos) -> Access {
        let offset = self.offset(cell);
        offset.map_or(Access::None, |offset| self.access[offset])
    }

    /// Where the token stands.
    pub fn origin(&self) -> Pos {
        self.origin
    }

    /// Whether free moves lead to a cell.
    pub fn is_free(&self, cell: Pos) -> bool {
        matches!(self.access(cell), Access::Free(_))
    }

    /// The last cell, if free moves lead there.
    pub fn exit(&self) -> Option<Pos> {
        Some(self.board.last()).filter(|&exit| self.is_free(exit))
    }

    /// The cells from the token to one that is free or costs one toll, both included.
    pub fn route_to(&self, target: Pos) -> Option<Vec<Pos>> {
        let mut route = vec![target];
        let mut cell = target;
        while let Access::Free(dir) | Access::Paid(dir) = self.access(cell) {
            cell = self.board.step(cell, dir.opposite())?;
            route.push(cell);
        }
        route.reverse();
        (route.len() > 1).then_some(route)
    }

    /// The cells that cost one toll, as someone meets them who sets out towards `heading` and keeps
    /// turning left. That goes clockwise round the edge, so neighbours in the list are mostly
    /// neighbours on the board.
    fn edge(&self, heading: Dir) -> Vec<Pos> {
        let mut edge = Vec::new();
        let mut is_met = Grid::filled(self.access.size(), false);
        let mut stack = vec![(self.origin, heading)];
        while let Some((cell, heading)) = stack.pop() {
            let Some(offset) = self.offset(cell).filter(|&offset| !is_met[offset]) else {
                continue;
            };
            is_met[offset] = true;
            match self.access[offset] {
                Access::None => {}
                Access::Paid(_) => edge.push(cell),
                Access::Here | Access::Free(_) => {
                    // Back, right, ahead and left: the last one pushed is the first one tried.
                    for quarter_turns in [2, 1, 0, 3] {
                        let dir = Dir::ALL[(heading as usize + quarter_turns) % Dir::ALL.len()];
                        stack.extend(self.board.step(cell, dir).map(|next| (next, dir)));
                    }
                }
            }
        }
        edge
    }

    /// What there is to choose from, in the order to go round it.
    pub fn choices(&self, game: &Game) -> WalkTargets {
        if let Some(exit) = self.exit() {
            return WalkTargets {
                cells: vec![exit],
                new: 1,
            };
        }
        let heading = game.history.last_move().unwrap_or(Dir::Right);
        let earlier = Self::before_last_toll(game);
        let was_in_reach = |&cell: &Pos| {
            let access = earlier.as_ref().map(|earlier| earlier.access(cell));
            access.is_some_and(|access| access != Access::None)
        };
        let mut cells = self.edge(heading);
        cells.sort_by_key(|cell| (*cell != self.board.last(), was_in_reach(cell)));
        let new = cells.iter().filter(|cell| !was_in_reach(cell)).count();
        WalkTargets { cells, new }
    }

    fn before_last_toll(game: &Game) -> Option<Self> {
        let tolls = game.kind().profile().tolls?;
        let board = game.solved.board();
        let mut moves = game.history.run().windows(2);
        let last_toll = moves.rfind(|pair| {
            let dir = Dir::between(pair[0].at, pair[1].at);
            dir.is_some_and(|dir| !(tolls.is_free)(board, pair[0].at, dir))
        })?;
        Some(Self::from(last_toll[0].at, board, tolls))
    }
}

/// The cells that a player can choose to walk to.
pub struct WalkTargets {
    pub cells: Vec<Pos>,
    /// How many of them the last toll has brought within reach. They come first, since the player has
    /// passed the others over once already.
    pub new: usize,
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, sync::Arc};

    use super::*;
    use crate::{
        engine::{
            generate::Random,
            puzzle::{Kind, Level, SolvedLevel},
        },
        grid::Cell,
        puzzles,
    };

    fn game_on(kind: Kind, board: Board) -> Game {
        Game::new(Arc::new(SolvedLevel::new(Level::new(kind, board))))
    }

    fn maze(board: Board) -> Game {
        game_on(puzzles::named("maze").unwrap(), board)
    }

    /// The cells that can be entered for at most so many tolls, by the rules' own count.
    fn cells_within(game: &Game, tolls: i64) -> HashSet<Pos> {
        let most = game.kind().tolls_paid(game.now()) + tolls;
        let mut seen = HashSet::from([game.now()]);
        let mut stack = vec![game.now()];
        while let Some(state) = stack.pop() {
            for step in game.solved.moves(state) {
                if game.kind().tolls_paid(step.after) <= most && seen.insert(step.after) {
                    stack.push(step.after);
                }
            }
        }
        seen.iter().map(|state| state.at).collect()
    }

    #[test]
    fn a_walk_pays_only_what_it_must_and_some_choice_keeps_the_forecast() {
        let mut random = Random::new(1);
        let has_tolls = |kind: &Kind| kind.profile().tolls.is_some();
        for kind in puzzles::ALL.into_iter().filter(has_tolls) {
            let example = Level::example(kind).board;
            for _ in 0..40 {
                let board = Board::from_fn(Size::of(5, 6), |_| random.pick(example.cells()));
                let mut game = game_on(kind, board);
                for _ in 0..4 {
                    let Some(reach) = Reach::of(&game) else { break };
                    let free = cells_within(&game, 0);
                    for cell in game.solved.board().positions() {
                        let is_lit = reach.is_free(cell) || cell == game.now().at;
                        assert_eq!(is_lit, free.contains(&cell));
                    }

                    let mut outcomes = Vec::new();
                    for cell in reach.choices(&game).cells {
                        let mut after = game.clone();
                        after.walk(&reach.route_to(cell).unwrap());
                        assert_eq!(after.now().at, cell);
                        let paid = kind.tolls_paid(after.now()) - kind.tolls_paid(game.now());
                        assert_eq!(paid, i64::from(!free.contains(&cell)));
                        outcomes.push(after);
                    }
                    assert_eq!(outcomes.iter().map(Game::score).min(), Some(game.score()));
                    game = outcomes.swap_remove(random.below(outcomes.len()));
                }
            }
        }
    }

    #[test]
    fn choices_go_clockwise_and_those_passed_over_come_last() {
        let mut game = maze(Board::literal(&[
            &[0, 0, 1, 0, 1],
            &[0, 0, 1, 0, 1],
            &[1, 1, 1, 1, 0],
        ]));
        let named = |game: &Game| {
            let choices = Reach::of(game).unwrap().choices(game);
            let cells: String = choices.cells.iter().map(Pos::to_string).collect();
            (cells, choices.new)
        };
        assert_eq!(named(&game), ("(1,3)(2,3)(3,2)(3,1)".into(), 4));
        game.walk(&[Pos::START, Pos::new(0, 1), Pos::new(0, 2)]);
        assert_eq!(named(&game), ("(1,5)(2,5)(3,4)(2,3)(3,2)(3,1)".into(), 3));
    }

    #[test]
    fn the_search_stops_at_the_horizon() {
        let wall = Pos::new(0, 5);
        let board = Board::from_fn(Size::of(2, 1000), |pos| Cell((pos == wall).into()));
        let game = maze(board);
        let reach = Reach::of(&game).unwrap();
        assert!(reach.is_free(Pos::new(1, HORIZON)));
        assert_eq!(reach.route_to(Pos::new(1, HORIZON + 1)), None);
        assert_eq!(reach.choices(&game).cells, [wall]);
    }
}
