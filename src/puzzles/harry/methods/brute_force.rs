//! Brute force: walk every route to the Stone, and keep the one that needs the least.
//!
//! It is right because it leaves nothing out, which makes it a good check on a cleverer method.
//!
//! But the routes nearly double with every row or column that is added: a 10x10 board has 48,620 of
//! them, and a 20x20 board over 35 billion.

use crate::{
    algorithms::Watcher,
    engine::puzzle::Strength,
    grid::{Board, Dir, Pos},
    puzzles::harry::rules::Walk,
};

/// The route being tried, and the best whole route so far.
pub struct Routes {
    pub tried: Vec<Pos>,
    pub best: Vec<Pos>,
    pub best_need: Strength,
}

/// The one event of this method: the route being tried has grown by a cell, and is now this walk.
pub struct Walked(pub Walk);

/// A cell that is still to be tried, and the walk up to it.
struct Branch {
    cell: Pos,
    walk_before: Walk,
}

/// A route that needs the least. This is a depth-first search with a stack of its own, since a route
/// can be too long for recursion.
pub fn best_route<W: Watcher<Walked, Routes>>(
    board: &Board,
    watcher: &mut W,
) -> Result<Vec<Pos>, W::Stop> {
    let mut routes = Routes {
        tried: Vec::new(),
        best: Vec::new(),
        best_need: Strength::MAX,
    };
    let mut untried = vec![Branch {
        cell: Pos::START,
        walk_before: Walk::EMPTY,
    }];

    while let Some(Branch { cell, walk_before }) = untried.pop() {
        // Go back to where this branch leaves the last route.
        routes.tried.truncate(cell.depth());
        routes.tried.push(cell);
        let walk = walk_before.enter(board[cell]);
        if cell == board.last() && walk.need() < routes.best_need {
            routes.best = routes.tried.clone();
            routes.best_need = walk.need();
        }
        // The last to be pushed is tried first: right, then down.
        for next in board.neighbours(cell, Dir::FORWARD).rev() {
            untried.push(Branch {
                cell: next,
                walk_before: walk,
            });
        }
        watcher.see(Walked(walk), &routes)?;
    }
    Ok(routes.best)
}
