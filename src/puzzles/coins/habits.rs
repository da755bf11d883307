//! Ways for Alice to play without a method, by which the tiers are measured.
//!
//! Bob plays perfectly, so she makes par only by playing perfectly too. A board defeats a habit if
//! every perfect game has a move that goes against it. That holds however either side breaks its ties.

use super::{
    methods::{backward_dp::best_moves, leads},
    rules::{Lead, best_for_mover, collector, gain},
};
use crate::{
    engine::puzzle::turns::{ALICE, BOB},
    grid::{Board, Dir, Grid, Pos},
};

/// A rule for choosing between two moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Play perfectly as far as so many moves of both sides. With 1, it is `greedy`.
    LookAhead(usize),
    /// Take the smaller coin, as someone would who expects every large one to be bait.
    SmallerCoin,
    /// Leave Bob the smallest coins to choose from.
    StarveBob,
    /// Head for the largest coin of hers that can still be reached.
    LargestCoin,
    /// Answer Bob with the other direction.
    Mirror,
    /// Step onto the diagonal that has the most coins left.
    RichestDiagonal,
    /// The same, less what Bob collects beside that diagonal while she holds it.
    BestLane,
    /// Follow the route with the best score, as if Bob would help.
    RichestRoute,
}

/// A move of Alice's in some perfect game.
struct PerfectMove {
    /// Where Bob moved from just before, unless it is the first move.
    previous: Option<Pos>,
    to: Pos,
    /// Where she could have gone instead.
    other: Option<Pos>,
    /// Whether that would have been a mistake.
    is_only_right_move: bool,
}

/// Every game on a board that both sides play perfectly.
pub struct PerfectGames<'a> {
    board: &'a Board,
    /// The earlier moves come first.
    moves: Vec<PerfectMove>,
    /// The tables of [`Habit::LookAhead`] for 0 moves, 1 move and so on. Each is made from the one before.
    look_aheads: Vec<Grid<Lead>>,
}

impl<'a> PerfectGames<'a> {
    pub fn on(board: &'a Board) -> Self {
        let lead = leads(board);
        let mut moves = Vec::new();
        let mut is_reached = Grid::filled(board.size(), false);
        let mut add_moves = |previous, from, is_reached: &mut Grid<bool>| {
            for to in best_moves(board, &lead, from) {
                let other = board.other_choice(from, to);
                let right_moves = best_moves(board, &lead, from).count();
                is_reached[to] = true;
                moves.push(PerfectMove {
                    previous,
                    to,
                    other,
                    is_only_right_move: other.is_some() && right_moves == 1,
                });
            }
        };
        add_moves(None, Pos::START, &mut is_reached);
        for cell in board.positions() {
            if is_reached[cell] {
                for reply in best_moves(board, &lead, cell) {
                    add_moves(Some(cell), reply, &mut is_reached);
                }
            }
        }
        let look_aheads = vec![Grid::filled(board.size(), 0)];
        Self {
            board,
            moves,
            look_aheads,
        }
    }

    /// The fewest choices in a perfect game at which the other move is a mistake.
    pub fn choices_that_matter(&self) -> usize {
        self.fewest(|step| step.is_only_right_move)
    }

    /// The fewest moves in a perfect game that go against a habit. With 0, the habit can make par.
    pub fn breaks_of(&mut self, habit: Habit) -> usize {
        let Some(appeal) = self.appeal(habit) else {
            return self.fewest(PerfectMove::repeats_bob);
        };
        let goes_against_it = |step: &PerfectMove| {
            step.other
                .is_some_and(|other| appeal[other] > appeal[step.to])
        };
        self.fewest(goes_against_it)
    }

    /// The fewest moves that count, in any one perfect game.
    fn fewest(&self, counts: impl Fn(&PerfectMove) -> bool) -> usize {
        let mut fewest_up_to = Grid::filled(self.board.size(), usize::MAX);
        let mut fewest_in_all = None;
        for step in &self.moves {
            let before = step.previous.map_or(0, |cell| fewest_up_to[cell]);
            let so_far = before + usize::from(counts(step));
            fewest_up_to[step.to] = so_far.min(fewest_up_to[step.to]);
            let is_her_last_move = step.to.depth() + 1 >= self.board.last().depth();
            if is_her_last_move {
                fewest_in_all = Some(so_far.min(fewest_in_all.unwrap_or(usize::MAX)));
            }
        }
        fewest_in_all.unwrap_or(0)
    }

    /// How good a step onto each cell looks. `None` for mirroring, which goes by Bob's move instead.
    fn appeal(&mut self, habit: Habit) -> Option<Grid<Lead>> {
        let board = self.board;
        let ahead = |cell| board.neighbours(cell, Dir::FORWARD);
        let bobs_best_grab = |cell| ahead(cell).map(|next| gain(board, next)).min().unwrap_or(0);
        let down_the_diagonal = |cell: Pos, table: &Grid<Lead>| {
            let next = Pos::new(cell.row + 1, cell.col + 1);
            table.get(next).copied().unwrap_or(0)
        };
        let most_ahead = |cell, table: &Grid<Lead>| ahead(cell).map(|next| table[next]).max();
        Some(match habit {
            Habit::Mirror => return None,
            Habit::LookAhead(moves) => self.look_ahead(moves),
            Habit::SmallerCoin => Grid::from_fn(board.size(), |cell| -board[cell].value()),
            Habit::StarveBob => Grid::from_fn(board.size(), bobs_best_grab),
            Habit::LargestCoin => Grid::from_fn_backwards(board.size(), |table, cell| {
                let here = match collector(cell) {
                    ALICE => board[cell].value(),
                    BOB => 0,
                };
                here.max(most_ahead(cell, table).unwrap_or(here))
            }),
            Habit::RichestDiagonal => Grid::from_fn_backwards(board.size(), |table, cell| {
                gain(board, cell) + down_the_diagonal(cell, table)
            }),
            Habit::BestLane => Grid::from_fn_backwards(board.size(), |table, cell| {
                gain(board, cell) + bobs_best_grab(cell) + down_the_diagonal(cell, table)
            }),
            Habit::RichestRoute => Grid::from_fn_backwards(board.size(), |table, cell| {
                gain(board, cell) + most_ahead(cell, table).unwrap_or(0)
            }),
        })
    }

    /// What so many moves add to the lead, of which the first is the step onto each cell.
    fn look_ahead(&mut self, moves: usize) -> Grid<Lead> {
        let board = self.board;
        for known in self.look_aheads.len() - 1..moves {
            let shorter = &self.look_aheads[known];
            let longer = Grid::from_fn(board.size(), |cell| {
                let ahead = board
                    .neighbours(cell, Dir::FORWARD)
                    .map(|next| shorter[next]);
                gain(board, cell) + best_for_mover(cell, ahead)
            });
            self.look_aheads.push(longer);
        }
        self.look_aheads[moves].clone()
    }
}

impl PerfectMove {
    /// Whether she chooses to go in the direction that Bob has just taken.
    fn repeats_bob(&self) -> bool {
        let is_in_line = |cell: Pos| cell.row == self.to.row || cell.col == self.to.col;
        self.other.is_some() && self.previous.is_some_and(is_in_line)
    }
}
