//! Dynamic programming from the Stone back: how much strength does Harry need on entering each cell?
//!
//! Harry goes right or down. Each cell adds its number to his strength, which must stay at 1 or more.
//! So on entering a cell he needs enough to take its number and still have what the better of the two
//! next cells needs. However large a potion is, he also needs 1, to be alive when he gets there:
//!
//! ```text
//! need = max(1, min(need to the right, need below) - cell)
//!
//!   cells        needs
//!   0  1 -3      2  2  4
//!   1 -2  0      2  3  1      The answer is the need of the first cell: 2.
//! ```
//!
//! It is right because what he needs from a cell on does not depend on how he came, so one number for
//! each cell is enough. Going backwards, both next cells are known by the time that they are read.
//!
//! O(rows × columns) time and memory.

use crate::{
    algorithms::{Filled, Watcher},
    engine::puzzle::Strength,
    grid::{Board, Dir, Grid, Pos},
};

/// The strength that Harry needs on entering each cell.
pub fn needs<W: Watcher<Filled, Grid<Strength>>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Grid<Strength>, W::Stop> {
    let mut need = Grid::filled(board.size(), 0);
    for cell in board.positions().rev() {
        let right_and_below = board.neighbours(cell, Dir::FORWARD);
        // The Stone has no next cell. After it, he only has to be alive.
        let need_after = right_and_below.map(|next| need[next]).min().unwrap_or(1);
        need[cell] = (need_after - board[cell].value()).max(1);
        watcher.see(Filled(cell), &need)?;
    }
    Ok(need)
}

/// A best route: from the start, always on to the cell that needs less.
pub fn best_route<Need: Copy + Ord>(need: &Grid<Need>) -> Vec<Pos> {
    let mut at = Pos::START;
    let mut route = vec![at];
    while let Some(next) = need
        .neighbours(at, Dir::FORWARD)
        .min_by_key(|&next| need[next])
    {
        route.push(next);
        at = next;
    }
    route
}
