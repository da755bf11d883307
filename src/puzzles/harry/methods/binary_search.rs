//! Binary search on the answer: guess a starting strength, and test whether it is enough.
//!
//! Once the start is fixed, more strength on a cell is always better, so the test can go forwards and
//! keep one number for each cell: the most that Harry can have there. And if a start is enough, so is
//! every larger one. So `algorithms::binary_search` can halve the range with each test.
//!
//! O(rows × columns × log of the answer's range) time.

use crate::{
    algorithms::{
        Filled, Silent, Watcher,
        binary_search::{Interval, least_enough},
    },
    engine::puzzle::Strength,
    grid::{Board, Dir, Grid, Pos},
};

/// The strength on a cell that Harry cannot reach alive.
pub const FALLEN: Strength = 0;

/// The least starting strength that reaches the Stone.
pub fn least_start(board: &Board) -> Strength {
    let is_enough = |start, watcher: &mut Silent| {
        let most = most_strength(board, start, watcher)?;
        Ok(reaches_stone(&most))
    };
    let Ok(start) = least_enough(first_range(board), is_enough, &mut Silent);
    start
}

/// With more than the dragons of any one route can take, he surely survives that route.
pub fn first_range(board: &Board) -> Interval {
    Interval {
        low: 1,
        high: 1 + dragon_damage(board, &board.size().route_along_the_edge()),
    }
}

pub fn reaches_stone(most: &Grid<Strength>) -> bool {
    most[most.last()] != FALLEN
}

/// The most strength that Harry can have after each cell, if he sets out with `start`.
pub fn most_strength<W: Watcher<Filled, Grid<Strength>>>(
    board: &Board,
    start: Strength,
    watcher: &mut W,
) -> Result<Grid<Strength>, W::Stop> {
    let mut most = Grid::filled(board.size(), FALLEN);
    for cell in board.positions() {
        let arriving = strength_on_arrival(&most, cell, start);
        // No potion raises the fallen.
        if arriving != FALLEN {
            most[cell] = (arriving + board[cell].value()).max(FALLEN);
        }
        watcher.see(Filled(cell), &most)?;
    }
    Ok(most)
}

/// The most that he can bring to a cell: from its left or from above, or else from the start.
pub fn strength_on_arrival(most: &Grid<Strength>, cell: Pos, start: Strength) -> Strength {
    let left_and_above = most.neighbours(cell, Dir::BACKWARD);
    left_and_above.map(|from| most[from]).max().unwrap_or(start)
}

/// All that the dragons on a route take.
fn dragon_damage(board: &Board, route: &[Pos]) -> Strength {
    route
        .iter()
        .map(|&cell| (-board[cell].value()).max(0))
        .sum()
}

/// The route of a table that reaches the Stone: from there, always back to the cell with more.
pub fn best_route(most: &Grid<Strength>) -> Vec<Pos> {
    let mut at = most.last();
    let mut route = vec![at];
    while let Some(from) = most
        .neighbours(at, Dir::BACKWARD)
        .max_by_key(|&from| most[from])
    {
        route.push(from);
        at = from;
    }
    route.reverse();
    route
}
