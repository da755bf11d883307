//! What a maze can be about.

use super::{
    Maze,
    methods::least_costs,
    rules::{BLACK, Cost, WHITE, toll},
};
use crate::{
    algorithms::{
        cheapest_route, lean_search, right_down_dp,
        search::{Prices, Until},
    },
    engine::{
        generate::Idea,
        puzzle::{Terms, walk::Backwards},
    },
    grid::{Board, Dir, Grid, Pos},
};

pub const BAIT: Idea = Idea {
    name: "bait",
    find: bait,
};
pub const BACK_DOOR: Idea = Idea {
    name: "back-door",
    find: back_door,
};
pub const FAR_ISLAND: Idea = Idea {
    name: "far-island",
    find: far_island,
};
pub const THICK_WALL: Idea = Idea {
    name: "thick-wall",
    find: thick_wall,
};
const LONG_WAY: Idea = Idea {
    name: "long-way",
    find: long_way,
};
pub const ALL: &[Idea] = &[THICK_WALL, BAIT, BACK_DOOR, FAR_ISLAND, LONG_WAY];
/// All but the last, which is true of any maze from medium up.
pub const FOR_A_LARGE_BOARD: &[Idea] = ALL.split_at(ALL.len() - 1).0;
pub const FOR_A_SMALL_BOARD: &[Idea] = &[BAIT, BACK_DOOR, LONG_WAY];

// Distances, as shares of the steps from the start to the exit.
const MOST_PERCENT_FROM_BAIT_TO_EXIT: usize = 30;
const LEAST_PERCENT_FROM_BAIT_TO_WALL: usize = 15;
const LEAST_PERCENT_FROM_DOOR_TO_EXIT: usize = 45;

/// At most half of par buys a way to near the exit, but no best route breaks a wall around there.
fn bait(board: &Board, _: Terms) -> Option<String> {
    let paid = least_costs(board);
    let par = paid[board.last()];
    let is_cheap = |&cell: &Pos| board[cell] == WHITE && 2 * paid[cell] <= par;
    let tip = board
        .positions()
        .filter(is_cheap)
        .max_by_key(|cell| cell.depth())?;
    if par == 0 || tip.steps_to(board.last()) > share(board, MOST_PERCENT_FROM_BAIT_TO_EXIT) {
        return None;
    }
    let to_go = lean_search::costs::<Backwards<Maze>>(board, board.last(), Until::WholeTable);
    let is_best_wall = |&cell: &Pos| board[cell] == BLACK && paid[cell] + to_go[cell] == par;
    let is_far = |wall| tip.steps_to(wall) > share(board, LEAST_PERCENT_FROM_BAIT_TO_WALL);
    board.positions().filter(is_best_wall).all(is_far).then(|| {
        format!("The cheap road to {tip} is a bait: no best route breaks a wall near there.")
    })
}

/// The exit's white ground runs far towards the start, and every best route joins it out there.
fn back_door(board: &Board, _: Terms) -> Option<String> {
    let is_far =
        |&cell: &Pos| cell.steps_to(board.last()) >= share(board, LEAST_PERCENT_FROM_DOOR_TO_EXIT);
    let ground = island(board, board.last());
    if !ground.iter().any(is_far) {
        return None;
    }
    let paid = least_costs(board);
    let shore = ground
        .iter()
        .flat_map(|&cell| board.neighbours(cell, Dir::ALL));
    let is_a_door = |&cell: &Pos| board[cell] == BLACK && paid[cell] == paid[board.last()];
    let walls: Vec<_> = shore.filter(is_a_door).collect();
    let wall = walls.first().filter(|_| walls.iter().all(is_far))?;
    Some(format!(
        "The exit has a back door, far away at {wall}. From there the way is free."
    ))
}

/// Par needs an island, all of which is further from the exit than the route has been before.
fn far_island(board: &Board, _: Terms) -> Option<String> {
    let route = best_route(board);
    let par = cost_of(board, &route);
    let mut deepest = 0;
    for step in route.windows(2) {
        let (wall, shore) = (step[0], step[1]);
        deepest = deepest.max(wall.depth());
        if board[wall] == WHITE || board[shore] == BLACK || shore.depth() >= deepest {
            continue;
        }
        let cells = island(board, shore);
        if cells.iter().any(|cell| cell.depth() >= deepest) {
            continue;
        }
        let mut sunk = board.clone();
        for cell in cells {
            sunk[cell] = BLACK;
        }
        if lean_search::answer::<Maze>(&sunk) > par {
            return Some(format!(
                "The island at {shore} lies away from the exit, but every best route uses it."
            ));
        }
    }
    None
}

/// Every best route goes through a wall that is more than one cell thick.
fn thick_wall(board: &Board, _: Terms) -> Option<String> {
    let route = best_route(board);
    let is_thick = |step: &&[Pos]| board[step[0]] == BLACK && board[step[1]] == BLACK;
    let wall = route.windows(2).find(is_thick)?[0];
    (cost_of(board, &route) < lean_search::answer::<ThinWalls>(board)).then(|| {
        format!("Thin walls alone will not do. A best route breaks the thick one at {wall}.")
    })
}

/// The best route goes up or left.
fn long_way(board: &Board, _: Terms) -> Option<String> {
    let par = lean_search::answer::<Maze>(board);
    let straight = right_down_dp::answer::<Maze>(board);
    (par < straight).then(|| {
        format!("Going only right and down costs {straight}. The long way round costs {par}.")
    })
}

/// The prices for someone who never steps from one black cell to another.
struct ThinWalls;

impl ThinWalls {
    /// More than any route costs on a board that is small enough to have an idea.
    const FORBIDDEN: Cost = 10_000;
}

impl Prices for ThinWalls {
    type Cost = Cost;

    const UNREACHED: Cost = Cost::MAX;

    fn at_start(board: &Board) -> Cost {
        Maze::at_start(board)
    }

    fn price(board: &Board, from: Pos, to: Pos) -> Cost {
        if board[from] == BLACK && board[to] == BLACK {
            Self::FORBIDDEN
        } else {
            toll(board, to)
        }
    }
}

/// A share of the steps from the start to the exit.
fn share(board: &Board, percent: usize) -> usize {
    (board.last().depth() * percent).div_ceil(100)
}

/// The white cells that are joined to this one. There are none if it is black.
fn island(board: &Board, of: Pos) -> Vec<Pos> {
    let mut is_seen = Grid::filled(board.size(), false);
    let mut cells = Vec::new();
    let mut waiting = vec![of];
    while let Some(cell) = waiting.pop() {
        if board[cell] == WHITE && !is_seen[cell] {
            is_seen[cell] = true;
            cells.push(cell);
            waiting.extend(board.neighbours(cell, Dir::ALL));
        }
    }
    cells
}

fn best_route(board: &Board) -> Vec<Pos> {
    cheapest_route::route::<Maze>(board, &least_costs(board))
}

fn cost_of(board: &Board, route: &[Pos]) -> Cost {
    route.iter().map(|&cell| toll(board, cell)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::puzzle::Kind, puzzles::conformance::ideas::claims_of};

    /// The least cost from one cell to another by allowed steps, both ends included. It improves every
    /// cell until none changes.
    fn cost(board: &Board, from: Pos, to: Pos, is_allowed: impl Fn(Pos, Pos) -> bool) -> i64 {
        let mut cost = Grid::filled(board.size(), 1000);
        cost[from] = board[from].value();
        loop {
            let before = cost.clone();
            for cell in board.positions() {
                for next in board
                    .neighbours(cell, Dir::ALL)
                    .filter(|&next| is_allowed(cell, next))
                {
                    cost[next] = cost[next].min(cost[cell] + board[next].value());
                }
            }
            if cost == before {
                return cost[to];
            }
        }
    }

    #[test]
    fn every_line_is_true_of_its_board() {
        for claim in claims_of(Kind(&Maze)) {
            let board = &*claim.level.board;
            let exit = board.last();
            let between = |from, to| cost(board, from, to, |_, _| true);
            let par = between(Pos::START, exit);
            let is_best_wall = |cell| {
                board[cell] == BLACK && between(Pos::START, cell) + between(cell, exit) - 1 == par
            };
            let is_true = match claim.idea {
                "thick-wall" => {
                    let is_thin = |from, to| board[from] == WHITE || board[to] == WHITE;
                    is_best_wall(claim.cell()) && cost(board, Pos::START, exit, is_thin) > par
                }
                "bait" => {
                    let mut near = board
                        .positions()
                        .filter(|cell| cell.steps_to(claim.cell()) <= 1);
                    between(Pos::START, claim.cell()) < par && !near.any(is_best_wall)
                }
                "back-door" => is_best_wall(claim.cell()) && between(claim.cell(), exit) == 1,
                "far-island" => {
                    let cells = island(board, claim.cell());
                    cost(board, Pos::START, exit, |_, to| !cells.contains(&to)) > par
                }
                _ => {
                    let is_forward = |from: Pos, to: Pos| to.depth() > from.depth();
                    claim.numbers() == [cost(board, Pos::START, exit, is_forward), par]
                }
            };
            assert!(is_true, "{} {board:?}", claim.line);
        }
    }
}
