//! The maze's twist: blacken white cells until the cheapest way out costs more.

use std::sync::Arc;

use super::{
    Maze,
    cuts::SmallMaze,
    methods::least_costs,
    rules::{BLACK, Cost, WHITE},
};
use crate::{
    engine::{
        generate::{Plan, Proposal, Random, Refutation, Tier, Twist, TwistRules, TwistTarget},
        puzzle::{Answer, Level, SolvedLevel},
    },
    format::words::count,
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

/// Cells that are nearer to each other are the first that anyone tries.
const LEAST_STEPS_APART: usize = 3;
/// A board with more solutions than this is not worth telling from another.
const MOST_SOLUTIONS_COUNTED: usize = 12;

const CELLS_FOR_EACH_ISLAND: usize = 8;

// The weights of a twist's shortfall, beside 1 for each other fault.
const SHORTFALL_IF_UNSOLVABLE: f64 = 4.0;
const SHORTFALL_PER_EXTRA_SOLUTION: f64 = 0.5;
const SHORTFALL_PER_OBVIOUS_SOLUTION: f64 = 0.5;

/// What a tier asks of a twist.
struct Demands {
    size: Size,
    least_answer: Cost,
    edits: usize,
    rise: Cost,
    /// The cells that each raise the answer by themselves. If there are many, most choices among
    /// them must still fail.
    least_bottlenecks: usize,
    least_steps_from_a_corner: usize,
}

fn demands(tier: Tier) -> Demands {
    match tier {
        // Find a cell that every best route needs.
        Tier::Easy => Demands {
            size: Size::of(6, 8),
            least_answer: 2,
            edits: 1,
            rise: 1,
            least_bottlenecks: 0,
            least_steps_from_a_corner: 3,
        },
        // Find two such cells that no one detour avoids together.
        Tier::Medium => Demands {
            size: Size::of(7, 10),
            least_answer: 1,
            edits: 2,
            rise: 2,
            least_bottlenecks: 4,
            least_steps_from_a_corner: 3,
        },
        // There is no such cell: find two routes that tie, and block both.
        Tier::Hard => Demands {
            size: Size::of(8, 11),
            least_answer: 3,
            edits: 2,
            rise: 1,
            least_bottlenecks: 0,
            least_steps_from_a_corner: 5,
        },
        // Do both on one board.
        Tier::Expert => Demands {
            size: Size::of(8, 12),
            least_answer: 3,
            edits: 3,
            rise: 2,
            least_bottlenecks: 1,
            least_steps_from_a_corner: 3,
        },
    }
}

impl TwistRules for Maze {
    fn edit(&self, twist: &Twist, pos: Pos) -> Result<Cell, &'static str> {
        let board = &twist.level.board;
        if board[pos] == BLACK {
            Err("that cell is black already")
        } else if pos == Pos::START || pos == board.last() {
            Err("the start and the exit stay as they are")
        } else {
            Ok(BLACK)
        }
    }

    fn answer(&self, board: &Board) -> Answer {
        Answer::Number(least_cost(board).into())
    }

    fn task(&self, twist: &Twist) -> String {
        format!(
            "Blacken {} so that the cheapest way out costs {}, not {}.",
            count(twist.edits(), "white cell"),
            target(twist),
            least_cost(&twist.level.board)
        )
    }

    fn success(&self, _: &Twist, edited: &SolvedLevel) -> String {
        format!("Every way out now costs at least {}.", edited.answer())
    }

    fn refute(&self, twist: &Twist, edited: &SolvedLevel) -> Refutation {
        Refutation {
            lines: edited.solution().clone(),
            sentence: format!(
                "This route still gets out for {}, and the target is {}.",
                edited.answer(),
                target(twist)
            ),
        }
    }

    fn size(&self, tier: Tier) -> Size {
        demands(tier).size
    }

    fn plan(&self, tier: Tier) -> Option<Box<dyn Plan>> {
        Some(Box::new(WideIslands(demands(tier).size)))
    }

    fn propose(&self, mut level: Level, tier: Tier) -> Option<Proposal> {
        let demands = demands(tier);
        // With a cell to spare, walling in a corner would be part of a solution on any board.
        if demands.edits > demands.rise as usize {
            wall_in_the_corners(Arc::make_mut(&mut level.board));
        }
        let maze = SmallMaze::new(&level.board)?;
        let least = maze.least_cost();
        let target = least + demands.rise;
        let solutions = maze.cuts(demands.edits, target, MOST_SOLUTIONS_COUNTED);

        let bottlenecks = maze.cuts(1, least + 1, demands.least_bottlenecks).len();
        let needs_fewer_cells = solutions.iter().filter(|cut| cut.len() < demands.edits);
        let faults = demands.least_answer.saturating_sub(least) as usize
            + demands.least_bottlenecks.saturating_sub(bottlenecks)
            + needs_fewer_cells.count();
        let obvious = solutions
            .iter()
            .filter(|cut| is_obvious(&level.board, cut, &demands));
        let extra = solutions.len().saturating_sub(Twist::MOST_SOLUTIONS);
        let mut shortfall = faults as f64
            + obvious.count() as f64 * SHORTFALL_PER_OBVIOUS_SOLUTION
            + extra as f64 * SHORTFALL_PER_EXTRA_SOLUTION;
        if solutions.is_empty() {
            shortfall += SHORTFALL_IF_UNSOLVABLE;
        }
        let twist = Twist::new(level, demands.edits, TwistTarget::AtLeast(target.into()))?;
        Some(Proposal { twist, shortfall })
    }
}

/// Boards of white rectangles. In a corridor every cell would be a solution.
struct WideIslands(Size);

impl WideIslands {
    /// Paints a rectangle, as far as it is on the board.
    fn paint(board: &mut Board, corner: Pos, size: Size, colour: Cell) {
        for offset in size.positions() {
            let cell = Pos::new(corner.row + offset.row, corner.col + offset.col);
            if board.size().contains(cell) {
                board[cell] = colour;
            }
        }
    }
}

impl Plan for WideIslands {
    fn sketch(&self, random: &mut Random) -> Board {
        let mut board = Grid::filled(self.0, BLACK);
        for _ in 0..self.0.cells() / CELLS_FOR_EACH_ISLAND {
            let size = Size::of(2 + random.below(2), 2 + random.below(2));
            Self::paint(&mut board, random.pos(self.0), size, WHITE);
        }
        board
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        let size = Size::of(1 + random.below(2), 1 + random.below(2));
        let colour = if board[at] == BLACK { WHITE } else { BLACK };
        Self::paint(board, at, size, colour);
    }
}

fn target(twist: &Twist) -> i64 {
    twist.target().number().unwrap_or_default()
}

fn least_cost(board: &Board) -> Cost {
    let costs = least_costs(board);
    costs[board.last()]
}

fn wall_in_the_corners(board: &mut Board) {
    for corner in [Pos::START, board.last()] {
        for cell in board.neighbours(corner, Dir::ALL) {
            board[cell] = BLACK;
        }
    }
}

/// Whether a cell is near a corner, or near another of the cells.
fn is_obvious(board: &Board, cells: &[Pos], demands: &Demands) -> bool {
    cells.iter().enumerate().any(|(index, &cell)| {
        let from_a_corner = cell.depth().min(cell.steps_to(board.last()));
        let is_near = |&other: &Pos| cell.steps_to(other) < LEAST_STEPS_APART;
        from_a_corner < demands.least_steps_from_a_corner || cells[..index].iter().any(is_near)
    })
}
