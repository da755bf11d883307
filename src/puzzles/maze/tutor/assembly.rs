//! A search of the maze, with each of its decisions left to the learner.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::{
    engine::{
        generate::Random,
        puzzle::Answer,
        teach::tutor::{Assembly, Comparison, WrongEntry},
    },
    format::words::{count, grouped},
    grid::{Board, Dir, Grid, Pos, Size},
    puzzles::maze::{
        demos::TABLE,
        methods::{self, UNREACHED},
        rules::{BLACK, Cost, WHITE, toll},
    },
};

/// Large enough to show a search that takes cells again and again.
const WASTE_TEST_SIZE: Size = Size::of(30, 30);

/// The fields and their values are the ids in `assets/learn/maze.toml`.
#[derive(Clone, Copy, Deserialize)]
pub struct AssembledSearch {
    moves: Moves,
    container: Container,
    /// Only a deque has a choice of ends.
    white: Option<End>,
    black: Option<End>,
    improve: Improve,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Moves {
    RightAndDown,
    AllButUp,
    AllFour,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Container {
    Queue,
    Stack,
    Deque,
    Heap,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum End {
    Front,
    Back,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Improve {
    Never,
    WhenCheaper,
}

/// What a search leaves behind.
struct Outcome {
    cost: Grid<Cost>,
    /// The neighbour that gave each cell its cost.
    came_from: Grid<Option<Pos>>,
    /// The cells in the order in which they were taken. One may be there many times.
    taken: Vec<Pos>,
}

impl AssembledSearch {
    fn dirs(self) -> &'static [Dir] {
        match self.moves {
            Moves::RightAndDown => Dir::FORWARD,
            Moves::AllButUp => &[Dir::Right, Dir::Down, Dir::Left],
            Moves::AllFour => Dir::ALL,
        }
    }

    /// Cells always leave by the front, so a container is known by where it puts them.
    fn put(self, cell: Pos, waiting: &mut VecDeque<Pos>, board: &Board, cost: &Grid<Cost>) {
        let end = if board[cell] == WHITE {
            self.white
        } else {
            self.black
        };
        let place = match (self.container, end) {
            (Container::Stack, _) | (Container::Deque, Some(End::Front)) => 0,
            (Container::Queue | Container::Deque, _) => waiting.len(),
            (Container::Heap, _) => waiting.partition_point(|&other| cost[other] <= cost[cell]),
        };
        waiting.insert(place, cell);
    }

    fn run(self, board: &Board) -> Outcome {
        let mut cost = Grid::filled(board.size(), UNREACHED);
        let mut came_from = Grid::filled(board.size(), None);
        let mut taken = Vec::new();
        cost[Pos::START] = toll(board, Pos::START);
        let mut waiting = VecDeque::from([Pos::START]);
        while let Some(cell) = waiting.pop_front() {
            taken.push(cell);
            for next in board.neighbours(cell, self.dirs()) {
                let new_cost = cost[cell] + toll(board, next);
                let is_updated = match self.improve {
                    Improve::Never => cost[next] == UNREACHED,
                    Improve::WhenCheaper => new_cost < cost[next],
                };
                if is_updated {
                    cost[next] = new_cost;
                    came_from[next] = Some(cell);
                    self.put(next, &mut waiting, board, &cost);
                }
            }
        }
        Outcome {
            cost,
            came_from,
            taken,
        }
    }
}

fn fault(board: &Board, outcome: &Outcome, right: &Grid<Cost>, cell: Pos) -> WrongEntry {
    let own = outcome.cost[cell];
    // Only the start came from nowhere, and its cost is never wrong.
    let from = outcome.came_from[cell].unwrap_or(cell);
    let colour = if board[cell] == BLACK {
        "black"
    } else {
        "white"
    };
    // An equally cheap neighbour that is settled later may be reached only through this very cell.
    let mut settled = (TABLE.order)(board).into_iter();
    let is_neighbour = |&other: &Pos| board.neighbours(cell, Dir::ALL).any(|it| it == other);
    let cheapest = settled.find(is_neighbour).unwrap_or(from);
    let why = format!(
        "It came from {from}, which costs {}, and this cell is {colour}, so it wrote {own}. \
         But there is a way through {cheapest} with {} in all.",
        outcome.cost[from],
        count(right[cell], "black cell")
    );
    WrongEntry {
        cell,
        reads: vec![from],
        why,
    }
}

fn as_answers(cost: &Grid<Cost>) -> Grid<Answer> {
    Grid::from_fn(cost.size(), |cell| Answer::Number(cost[cell].into()))
}

impl Assembly for AssembledSearch {
    fn answer(&self, board: &Board) -> Answer {
        Answer::Number(self.run(board).cost[board.last()].into())
    }

    fn compare(&self, board: &Board) -> Comparison {
        let outcome = self.run(board);
        let right = methods::least_costs(board);
        let mut taken = outcome.taken.iter().copied();
        let wrong_cell = taken.find(|&cell| outcome.cost[cell] != right[cell]);
        Comparison {
            own: as_answers(&outcome.cost),
            right: as_answers(&right),
            meaning: TABLE.meaning,
            fault: wrong_cell.map(|cell| fault(board, &outcome, &right, cell)),
        }
    }

    fn waste(&self) -> Option<String> {
        let mut random = Random::new(0);
        let board = Board::from_fn(WASTE_TEST_SIZE, |_| random.pick(&[WHITE, BLACK]));
        let taken = self.run(&board).taken.len();
        let cells = WASTE_TEST_SIZE.cells();
        (taken > cells).then(|| {
            format!(
                "But on a maze of {cells} cells it takes {} turns, where one for each cell would do. \
                 That can be too slow for a judge. Could the cheapest cell always go first?",
                grouped(taken as u64)
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheaper_way_does_not_lead_through_the_wrong_cell_itself() {
        let search = AssembledSearch {
            moves: Moves::AllButUp,
            container: Container::Heap,
            white: None,
            black: None,
            improve: Improve::Never,
        };
        let board = Board::literal(&[&[0, 1, 0, 0, 0], &[0, 0, 0, 1, 0]]);
        let fault = search.compare(&board).fault.unwrap();
        assert_eq!(fault.cell, Pos::new(0, 2));
        assert!(fault.why.contains("way through (2,3)"), "{}", fault.why);
    }
}
