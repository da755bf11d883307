//! The calls that `game-tree` has made for one goal. The method itself remembers none of this.

use crate::{
    engine::teach::{Call, CallState, Gate},
    grid::{Board, Grid, Pos},
    puzzles::duel::rules::{ALICE, BOB, ahead, ending, mover},
};

/// No window shows more open calls than this, or more levels under a finished one.
const MOST_OPEN_CALLS_SHOWN: usize = 12;
const MOST_FINISHED_LEVELS_SHOWN: usize = 4;

/// A call that has been made.
struct MadeCall {
    cell: Pos,
    result: Option<bool>,
    is_repeat: bool,
    /// The indices of the calls that it has made.
    children: Vec<usize>,
}

pub struct CallTree<'a> {
    board: &'a Board,
    calls: Vec<MadeCall>,
    /// The indices of the calls from the first down to the current one.
    stack: Vec<usize>,
    /// What each cell last returned.
    pub results: Grid<Option<bool>>,
}

impl<'a> CallTree<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            calls: Vec::new(),
            stack: Vec::new(),
            results: Grid::filled(board.size(), None),
        }
    }

    /// Makes a new call the current one, and tells whether its cell was answered before.
    pub fn open(&mut self, cell: Pos) -> bool {
        let index = self.calls.len();
        let is_repeat = self.results[cell].is_some();
        self.calls.push(MadeCall {
            cell,
            result: None,
            is_repeat,
            children: Vec::new(),
        });
        if let Some(&caller) = self.stack.last() {
            self.calls[caller].children.push(index);
        }
        self.stack.push(index);
        is_repeat
    }

    /// Gives the current call its result. It stays the current one until it is closed.
    pub fn answer(&mut self, result: bool) {
        if let Some(&current) = self.stack.last() {
            let call = &mut self.calls[current];
            call.result = Some(result);
            self.results[call.cell] = Some(result);
        }
    }

    pub fn close(&mut self) {
        self.stack.pop();
    }

    /// How many moves the current call has tried.
    pub fn moves_tried(&self) -> usize {
        let current = self.stack.last();
        current.map_or(0, |&index| self.calls[index].children.len())
    }

    /// The cells of the open calls.
    pub fn route(&self) -> Vec<Pos> {
        let cells = self.stack.iter().map(|&index| self.calls[index].cell);
        cells.collect()
    }

    /// The part of the tree around the current call, or the top of a finished tree.
    pub fn picture(&self) -> Call {
        let depth = self.stack.len().saturating_sub(MOST_OPEN_CALLS_SHOWN);
        let top = self.stack.get(depth).copied().unwrap_or(0);
        self.picture_of(top, MOST_FINISHED_LEVELS_SHOWN)
    }

    fn picture_of(&self, index: usize, finished_levels: usize) -> Call {
        let made = &self.calls[index];
        let mut call = self.leaf(made.cell, CallState::Open);
        call.is_current = self.stack.last() == Some(&index);
        call.is_repeat = made.is_repeat;

        let mut levels_below = finished_levels;
        let mut untried = CallState::NotYetMade;
        if let Some(result) = made.result {
            call.state = CallState::Returned(result);
            untried = CallState::Skipped;
            if finished_levels == 0 {
                return call;
            }
            levels_below -= 1;
        }
        for (number, next) in ahead(self.board, made.cell).enumerate() {
            call.children.push(match made.children.get(number) {
                Some(&child) => self.picture_of(child, levels_below),
                None => self.leaf(next, untried),
            });
        }
        call
    }

    fn leaf(&self, cell: Pos, state: CallState) -> Call {
        let gate = match (ending(self.board, cell), mover(cell)) {
            (Some(_), _) => None,
            (None, ALICE) => Some(Gate::Or),
            (None, BOB) => Some(Gate::And),
        };
        Call {
            cell,
            gate,
            state,
            is_current: false,
            is_repeat: false,
            children: Vec::new(),
        }
    }
}
