//! The plan of a duel: a lane that Alice can hold, with letters scattered around it.
//!
//! Random changes seldom make a swerve, so the lane is built with some. Each takes two letters on a
//! diagonal beside it. The first is her own, a *signpost*: Bob will not step on it, so he goes the other
//! way. The second is against her and lies further on: if she mirrors him now, he gets onto that
//! diagonal behind the signpost, and holds it.
//!
//! The search leaves the lane alone, so she can always force her goal. It only has to close her other ways.

use super::rules::{A, B, OPEN};
use crate::{
    engine::{
        generate::{Plan, Random},
        puzzle::Goal,
    },
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

const PERCENT_LETTERS: usize = 16;
/// The lane ends once it has crossed this much of the board.
const PERCENT_CROSSED: usize = 70;
const PERCENT_OF_TURNS_SWERVING: usize = 35;
/// The turns from the first letter of a swerve to the second. With fewer, Alice would see it coming.
const SHORTEST_TRAP: usize = 3;
const TRAP_LENGTH_CHOICES: usize = 2;
const PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR: usize = 30;
/// Letters further to the side of the lane than this seldom change the game.
const TWEAK_REACH: i32 = 3;

/// How a lane ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// Alice steps onto her letter.
    Step,
    /// Both of Bob's moves land on one.
    Fork,
    /// The lane runs on to an edge, where Bob's only move lands on one.
    Gutter,
}

pub struct Lane {
    /// What the game should end on.
    wanted: Cell,
    /// What each cell of the lane holds.
    fixed: Grid<Option<Cell>>,
    /// The cells from which Bob moves, in order.
    turns: Vec<Pos>,
    signposts: Vec<Pos>,
}

impl Lane {
    pub fn new(
        size: Size,
        goal: Goal,
        swerves: usize,
        finish: Finish,
        random: &mut Random,
    ) -> Self {
        let wanted = match goal {
            Goal::Win => A,
            Goal::Draw => OPEN,
            Goal::Lose => B,
        };
        let mut lane = Self {
            wanted,
            fixed: Grid::filled(size, None),
            turns: Vec::new(),
            signposts: Vec::new(),
        };
        let end_depth = size.last().depth() * PERCENT_CROSSED / 100;
        let is_on_an_edge = |at: Pos| at.row == size.last().row || at.col == size.last().col;
        let is_the_end = |at: Pos| match finish {
            _ if goal == Goal::Draw => false,
            Finish::Gutter => is_on_an_edge(at),
            Finish::Step => at.depth() > end_depth || is_on_an_edge(at),
            Finish::Fork => at.depth() >= end_depth || is_on_an_edge(diagonal_step(size, at)),
        };

        lane.fixed[Pos::START] = Some(OPEN);
        let mut at = forward(size, Pos::START, random.pick(Dir::FORWARD));
        while at != size.last() && !is_the_end(at) {
            let swerves_left = if goal == Goal::Draw {
                0
            } else {
                swerves - lane.signposts.len()
            };
            // A swerve on the last turn would be in plain sight of the end.
            let is_due = at.depth() + 2 * (swerves_left + 1) > end_depth;
            let is_swerve = swerves_left > 0
                && !is_on_an_edge(at)
                && (is_due || random.percent(PERCENT_OF_TURNS_SWERVING));
            at = lane.add_turn(at, is_swerve.then(|| random.pick(Dir::FORWARD)));
        }
        lane.fixed[at] = Some(wanted);
        if finish != Finish::Step {
            for next in size.neighbours(at, Dir::FORWARD) {
                lane.fixed[at] = Some(OPEN);
                lane.fixed[next] = Some(wanted);
            }
        }
        lane
    }

    /// Clears the way for a move of Bob's and her answer, and gives the cell that they lead to.
    fn add_turn(&mut self, at: Pos, swerve: Option<Dir>) -> Pos {
        let size = self.fixed.size();
        self.turns.push(at);
        self.fixed[at] = Some(OPEN);
        for reply in size.neighbours(at, Dir::FORWARD) {
            self.fixed[reply] = Some(OPEN);
        }
        let Some(dir) = swerve else {
            return diagonal_step(size, at);
        };
        let signpost = forward(size, at, mirror(dir));
        self.fixed[signpost] = Some(self.wanted);
        self.signposts.push(signpost);
        forward(size, forward(size, at, dir), dir)
    }

    /// Clears the diagonal behind a signpost, and ends it with a letter against her.
    fn lay_trap(&self, board: &mut Board, signpost: Pos, random: &mut Random) {
        let size = board.size();
        let mut at = signpost;
        for _ in 0..SHORTEST_TRAP + random.below(TRAP_LENGTH_CHOICES) {
            for beside in size.neighbours(at, Dir::FORWARD) {
                if board[beside] == self.wanted {
                    board[beside] = OPEN;
                }
            }
            at = diagonal_step(size, at);
            board[at] = OPEN;
        }
        board[at] = if self.wanted == A { B } else { A };
    }

    /// A cell to the side of the lane, or beyond its end.
    fn cell_nearby(&self, random: &mut Random) -> Option<Pos> {
        let turn = *self.turns.get(random.below(self.turns.len()))?;
        let mut shifted =
            |index: usize| index.checked_add_signed(random.within(-1..=TWEAK_REACH + 1) as isize);
        let cell = Pos::new(shifted(turn.row)?, shifted(turn.col)?);
        self.fixed.get(cell)?.is_none().then_some(cell)
    }

    fn restore(&self, board: &mut Board) {
        for pos in board.positions() {
            board[pos] = self.fixed[pos].unwrap_or(board[pos]);
        }
    }
}

impl Plan for Lane {
    fn sketch(&self, random: &mut Random) -> Board {
        let mut board = Grid::from_fn(self.fixed.size(), |_| random_cell(random));
        for &signpost in &self.signposts {
            self.lay_trap(&mut board, signpost, random);
        }
        self.restore(&mut board);
        board
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        let at = self.cell_nearby(random).unwrap_or(at);
        tweak(board, at, random);
        self.restore(board);
    }
}

/// Changes a cell, and sometimes a neighbour too.
pub fn tweak(board: &mut Board, at: Pos, random: &mut Random) {
    board[at] = match board[at] {
        OPEN => random.pick(&[A, B]),
        _ => random_cell(random),
    };
    if let Some(neighbour) = board.size().step(at, random.pick(Dir::ALL))
        && random.percent(PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR)
    {
        board[neighbour] = random_cell(random);
    }
}

fn random_cell(random: &mut Random) -> Cell {
    if random.percent(PERCENT_LETTERS) {
        random.pick(&[A, B])
    } else {
        OPEN
    }
}

fn mirror(dir: Dir) -> Dir {
    match dir {
        Dir::Right => Dir::Down,
        _ => Dir::Right,
    }
}

/// A step in this direction, or along the edge if that is in the way. The last cell leads nowhere.
fn forward(size: Size, from: Pos, dir: Dir) -> Pos {
    let step = size.step(from, dir).or(size.step(from, mirror(dir)));
    step.unwrap_or(from)
}

/// Where a move and its mirror lead.
fn diagonal_step(size: Size, from: Pos) -> Pos {
    forward(size, forward(size, from, Dir::Right), Dir::Down)
}
