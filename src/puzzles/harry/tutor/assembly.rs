//! A table method for Harry, with each of its decisions left to the learner.

use serde::Deserialize;

use crate::{
    engine::{
        puzzle::Answer,
        teach::tutor::{Assembly, Comparison, WrongEntry},
    },
    format::words::list,
    grid::{Board, Dir, Grid, Pos, Size},
    puzzles::harry::{demos::TABLE, methods},
};

/// The fields and their values are the ids in `assets/learn/harry.toml`.
#[derive(Clone, Copy, Deserialize)]
pub struct TableMethod {
    holds: Holds,
    direction: Direction,
    combine: Combine,
    limit: Limit,
    edge: Edge,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Holds {
    Sum,
    Need,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Direction {
    Forwards,
    Backwards,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Combine {
    Larger,
    Smaller,
    Added,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Limit {
    None,
    AtLeastZero,
    AtLeastOne,
    AtMostZero,
}

/// What a cell reads off the board. A wall is read only by the cell that has no neighbour at all.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Edge {
    Zero,
    One,
    WallOrZero,
    WallOrOne,
}

/// A value that a cell is made from.
struct Input {
    /// `None` off the board.
    cell: Option<Pos>,
    value: i64,
}

/// How a cell comes by its value.
struct Working {
    inputs: Vec<Input>,
    combined: i64,
    before_limit: i64,
    value: i64,
}

impl TableMethod {
    /// The cells in the order in which they are filled.
    fn order(self, board: &Board) -> Vec<Pos> {
        match self.direction {
            Direction::Forwards => board.positions().collect(),
            Direction::Backwards => board.positions().rev().collect(),
        }
    }

    /// The cell that is filled last, and gives the answer.
    fn final_cell(self, board: &Board) -> Pos {
        match self.direction {
            Direction::Forwards => board.last(),
            Direction::Backwards => Pos::START,
        }
    }

    fn inputs(self, table: &Grid<i64>, cell: Pos) -> Vec<Input> {
        let dirs = match self.direction {
            Direction::Forwards => Dir::BACKWARD,
            Direction::Backwards => Dir::FORWARD,
        };
        let on_board = |neighbour| Input {
            cell: Some(neighbour),
            value: table[neighbour],
        };
        let mut inputs: Vec<_> = table.neighbours(cell, dirs).map(on_board).collect();
        let least_inputs = match self.edge {
            Edge::Zero | Edge::One => dirs.len(),
            Edge::WallOrZero | Edge::WallOrOne => 1,
        };
        let value = match self.edge {
            Edge::Zero | Edge::WallOrZero => 0,
            Edge::One | Edge::WallOrOne => 1,
        };
        while inputs.len() < least_inputs {
            inputs.push(Input { cell: None, value });
        }
        inputs
    }

    fn work_out(self, board: &Board, table: &Grid<i64>, cell: Pos) -> Working {
        let inputs = self.inputs(table, cell);
        let values = inputs.iter().map(|input| input.value);
        let combined = match self.combine {
            Combine::Larger => values.max().unwrap_or(0),
            Combine::Smaller => values.min().unwrap_or(0),
            Combine::Added => values.sum(),
        };
        let before_limit = match self.holds {
            Holds::Sum => combined + board[cell].value(),
            Holds::Need => combined - board[cell].value(),
        };
        let value = match self.limit {
            Limit::None => before_limit,
            Limit::AtLeastZero => before_limit.max(0),
            Limit::AtLeastOne => before_limit.max(1),
            Limit::AtMostZero => before_limit.min(0),
        };
        Working {
            inputs,
            combined,
            before_limit,
            value,
        }
    }

    fn table(self, board: &Board) -> Grid<i64> {
        let mut table = Grid::filled(board.size(), 0);
        for cell in self.order(board) {
            table[cell] = self.work_out(board, &table, cell).value;
        }
        table
    }

    /// A sum that may not rise above 0 is a low point, which is as good as a need.
    fn holds_low_points(self) -> bool {
        self.holds == Holds::Sum && self.limit == Limit::AtMostZero
    }

    /// The starting strength that a value stands for.
    fn start_for(self, value: i64) -> i64 {
        match self.holds {
            Holds::Need => value,
            Holds::Sum => (1 - value).max(1),
        }
    }

    /// What a cell would have to hold for the method to be right.
    fn right_value(self, board: &Board, cell: Pos) -> i64 {
        let need = methods::needs(&self.stretch(board, cell))[Pos::START];
        if self.holds_low_points() {
            1 - need
        } else {
            need
        }
    }

    /// The part of the board that a cell speaks of: up to it, or from it on.
    fn stretch(self, board: &Board, cell: Pos) -> Board {
        let Size { rows, cols } = board.size();
        match self.direction {
            Direction::Forwards => {
                Board::from_fn(Size::of(cell.row + 1, cell.col + 1), |pos| board[pos])
            }
            Direction::Backwards => {
                let size = Size::of(rows - cell.row, cols - cell.col);
                Board::from_fn(size, |pos| {
                    board[Pos::new(cell.row + pos.row, cell.col + pos.col)]
                })
            }
        }
    }

    fn meaning(self) -> &'static str {
        match (self.holds_low_points(), self.direction) {
            (false, Direction::Backwards) => TABLE.meaning,
            (false, Direction::Forwards) => "the least start that gets him past each cell",
            (true, _) => "how low the sum must dip; the answer is 1 more than the dip is deep",
        }
    }

    fn fault(self, board: &Board, table: &Grid<i64>, cell: Pos, right: i64) -> WrongEntry {
        let working = self.work_out(board, table, cell);
        let why = format!(
            "{} {}",
            self.tell(&working, board[cell].value()),
            self.correction(working.value, right)
        );
        let reads = working.inputs.iter().filter_map(|input| input.cell);
        WrongEntry {
            cell,
            reads: reads.collect(),
            why,
        }
    }

    /// Such as "It read 2 from (1,2), and made 2 - (+1) = 1."
    fn tell(self, working: &Working, number: i64) -> String {
        let told = |input: &Input| match input.cell {
            Some(cell) => format!("{} from {cell}", input.value),
            None => format!("{} from off the board", input.value),
        };
        let inputs: Vec<_> = working.inputs.iter().map(told).collect();
        let mut text = format!("It read {}, ", list(&inputs, "and"));
        if inputs.len() > 1 {
            text += match self.combine {
                Combine::Larger => "took the larger, ",
                Combine::Smaller => "took the smaller, ",
                Combine::Added => "added them, ",
            };
        }
        let sign = match self.holds {
            Holds::Sum => '+',
            Holds::Need => '-',
        };
        let number = match number {
            0 => "0".into(),
            _ => format!("({number:+})"),
        };
        text += &format!(
            "and made {} {sign} {number} = {}",
            working.combined, working.before_limit
        );
        if working.value != working.before_limit {
            text += &format!(", which your limit turned into {}", working.value);
        }
        text + "."
    }

    fn correction(self, value: i64, right: i64) -> String {
        let stretch = match self.direction {
            Direction::Forwards => "from the start through that cell",
            Direction::Backwards => "from that cell to the Stone",
        };
        let need = format!("the least strength that gets Harry {stretch} alive is {right}");
        match self.holds {
            Holds::Sum if self.holds_low_points() => {
                format!("But counted from 0, the best way {stretch} has {right} as its low point.")
            }
            Holds::Sum => format!(
                "By that sum, the start should be {}. But {need}.",
                self.start_for(value)
            ),
            Holds::Need => format!("But {need}."),
        }
    }
}

impl Assembly for TableMethod {
    fn answer(&self, board: &Board) -> Answer {
        let value = self.table(board)[self.final_cell(board)];
        Answer::Number(self.start_for(value))
    }

    fn compare(&self, board: &Board) -> Comparison {
        let size = board.size();
        let table = self.table(board);
        let right = Grid::from_fn(size, |cell| self.right_value(board, cell));
        let mut order = self.order(board).into_iter();
        let is_wrong = |&cell: &Pos| match self.holds {
            Holds::Sum if !self.holds_low_points() => self.start_for(table[cell]) != right[cell],
            Holds::Sum | Holds::Need => table[cell] != right[cell],
        };
        let wrong_cell = order.find(is_wrong);
        Comparison {
            own: Grid::from_fn(size, |cell| Answer::Number(table[cell])),
            fault: wrong_cell.map(|cell| self.fault(board, &table, cell, right[cell])),
            right: Grid::from_fn(size, |cell| Answer::Number(right[cell])),
            meaning: self.meaning(),
        }
    }
}
