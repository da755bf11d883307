//! What `richest_path` and `forward_dp` share: a table that keeps one way to each cell.

use crate::{
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::rules::Walk,
};

/// The way that is kept to a neighbour, continued into a cell.
#[derive(Clone, Copy)]
pub struct WayIn {
    pub from: Pos,
    pub walk: Walk,
}

/// The ways into a cell from its left and from above. The first cell has none.
pub fn ways_in(board: &Board, kept: &Grid<Walk>, cell: Pos) -> impl Iterator<Item = WayIn> {
    let way_from = move |from: Pos| WayIn {
        from,
        walk: kept[from].enter(board[cell]),
    };
    board.neighbours(cell, Dir::BACKWARD).map(way_from)
}

/// The way in that a cell has kept.
pub fn kept_way(board: &Board, kept: &Grid<Walk>, cell: Pos) -> Option<WayIn> {
    ways_in(board, kept, cell).find(|way| way.walk == kept[cell])
}

/// The route that a finished table has kept to the Stone.
pub fn route(board: &Board, kept: &Grid<Walk>) -> Vec<Pos> {
    let mut at = board.last();
    let mut route = vec![at];
    while let Some(way) = kept_way(board, kept, at) {
        route.push(way.from);
        at = way.from;
    }
    route.reverse();
    route
}
