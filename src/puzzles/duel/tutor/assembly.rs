//! A table method for the duel, with each of its decisions left to the learner.

use std::cmp::Reverse;

use serde::Deserialize;

use crate::{
    engine::{
        puzzle::{Answer, Goal},
        teach::tutor::{Assembly, Comparison, WrongEntry},
    },
    format::words::list,
    grid::{Board, Dir, Grid, Pos},
    puzzles::duel::{
        demos::TABLE,
        forces::Forces,
        methods,
        rules::{ALICE, BOB, OPEN, ending, mover},
    },
};

/// The fields and their values are the ids in `assets/learn/duel.toml`.
#[derive(Clone, Copy, Deserialize)]
pub struct TableMethod {
    holds: Holds,
    order: Order,
    alice: Combine,
    bob: Combine,
    last: LastCell,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Holds {
    OneValue,
    ThreeAnswers,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Order {
    Reading,
    RowsUpRightwards,
    RowsUpLeftwards,
    ColumnsLeftUpwards,
    FarthestFirst,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Combine {
    /// OR, or the better value.
    Either,
    /// AND, or the worse value.
    Both,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LastCell {
    AlwaysDraw,
    LetterOrLoss,
    LetterOrDraw,
}

impl TableMethod {
    /// The cells in the order in which they are filled.
    fn order(self, board: &Board) -> Vec<Pos> {
        let mut cells: Vec<_> = board.positions().collect();
        match self.order {
            Order::Reading => {}
            Order::RowsUpRightwards => cells.sort_by_key(|cell| Reverse(cell.row)),
            Order::RowsUpLeftwards => cells.reverse(),
            Order::ColumnsLeftUpwards => cells.sort_by_key(|cell| Reverse((cell.col, cell.row))),
            Order::FarthestFirst => cells.sort_by_key(|cell| Reverse(cell.depth())),
        }
        cells
    }

    /// How the method takes the game to end on a cell, if it does.
    fn ending(self, board: &Board, cell: Pos) -> Option<Goal> {
        match self.last {
            LastCell::AlwaysDraw if cell == board.last() => Some(Goal::Draw),
            LastCell::LetterOrLoss if cell == board.last() && board[cell] == OPEN => {
                Some(Goal::Lose)
            }
            _ => ending(board, cell),
        }
    }

    fn combine_on(self, cell: Pos) -> Combine {
        match mover(cell) {
            ALICE => self.alice,
            BOB => self.bob,
        }
    }

    fn combined(self, combine: Combine, one: Forces, other: Forces) -> Forces {
        match (self.holds, combine) {
            (Holds::ThreeAnswers, Combine::Either) => one.or(other),
            (Holds::ThreeAnswers, Combine::Both) => one.and(other),
            (Holds::OneValue, Combine::Either) => std::cmp::max_by_key(one, other, rank),
            (Holds::OneValue, Combine::Both) => std::cmp::min_by_key(one, other, rank),
        }
    }

    /// A cell that is read before it is filled holds nothing.
    fn table(self, board: &Board) -> Grid<Forces> {
        let mut table = Grid::filled(board.size(), Forces::NONE);
        for cell in self.order(board) {
            let ahead = board.neighbours(cell, Dir::FORWARD).map(|next| table[next]);
            let combine = |one, other| self.combined(self.combine_on(cell), one, other);
            table[cell] = match self.ending(board, cell) {
                Some(ending) => Forces::only(ending),
                None => ahead.reduce(combine).unwrap_or(Forces::NONE),
            };
        }
        table
    }

    fn fault(self, board: &Board, table: &Grid<Forces>, cell: Pos, right: Forces) -> WrongEntry {
        let wrote = table[cell].answer().endings();
        if let Some(ending) = ending(board, cell) {
            return WrongEntry {
                cell,
                reads: Vec::new(),
                why: format!(
                    "It wrote that Alice can force {wrote}. But the game ends there in {}.",
                    ending.noun()
                ),
            };
        }

        let order = self.order(board);
        let is_filled = |next: &Pos| {
            order
                .iter()
                .take_while(|&&it| it != cell)
                .any(|it| it == next)
        };
        let reads: Vec<_> = board.neighbours(cell, Dir::FORWARD).collect();
        let told = |next: &Pos| {
            if is_filled(next) {
                format!("{} from {next}", table[*next].answer().abbreviated())
            } else {
                format!("{next} before it was filled")
            }
        };
        let inputs: Vec<_> = reads.iter().map(told).collect();
        let player = match mover(cell) {
            ALICE => "Alice",
            BOB => "Bob",
        };
        let why = format!(
            "It read {}, and wrote that Alice can force {wrote}. But there it is {player}'s move, and she \
             can force {}.",
            list(&inputs, "and"),
            right.answer().endings()
        );
        WrongEntry { cell, reads, why }
    }
}

/// A win is above a draw, a draw above a loss, and a loss above nothing.
fn rank(value: &Forces) -> Option<Reverse<usize>> {
    let place = Goal::ALL.iter().position(|&goal| value.has(goal));
    place.map(Reverse)
}

impl Assembly for TableMethod {
    fn answer(&self, board: &Board) -> Answer {
        self.table(board)[Pos::START].answer()
    }

    fn compare(&self, board: &Board) -> Comparison {
        let table = self.table(board);
        let right = methods::forces(board);
        let mut order = self.order(board).into_iter();
        let wrong_cell = order.find(|&cell| table[cell] != right[cell]);
        Comparison {
            own: Grid::from_fn(board.size(), |cell| table[cell].answer()),
            right: TABLE.values(board),
            meaning: TABLE.meaning,
            fault: wrong_cell.map(|cell| self.fault(board, &table, cell, right[cell])),
        }
    }
}
