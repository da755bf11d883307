//! Brute force: walk every route to the Stone, and keep the one that needs the least.
//!
//! It is right because it leaves nothing out, which makes it a good check on a cleverer method.
//!
//! But the routes nearly double with every row or column that is added: a 10x10 board has 48,620 of
//! them, and a 20x20 board over 35 billion.

use std::convert::Infallible;

use crate::{
    algorithms::Silent,
    engine::puzzle::Strength,
    grid::{Board, Dir, Pos},
    puzzles::harry::rules::Walk,
};

/// The best whole route so far.
pub struct Best {
    pub route: Vec<Pos>,
    pub need: Strength,
}

/// A cell that is still to be tried, and the walk up to it.
struct Branch {
    cell: Pos,
    walk_before: Walk,
}

/// A route that needs the least. This is a depth-first search with a stack of its own, since a route
/// can be too long for recursion.
pub fn best_route<W: Watcher>(board: &Board, watcher: &mut W) -> Result<Vec<Pos>, W::Stop> {
    let mut best = Best {
        route: Vec::new(),
        need: Strength::MAX,
    };
    let mut route = Vec::new();
    let mut untried = vec![Branch {
        cell: Pos::START,
        walk_before: Walk::EMPTY,
    }];

    while let Some(Branch { cell, walk_before }) = untried.pop() {
        // Go back to where this branch leaves the last route.
        route.truncate(cell.depth());
        route.push(cell);
        let walk = walk_before.enter(board[cell]);
        if cell == board.last() && walk.need() < best.need {
            best = Best {
                route: route.clone(),
                need: walk.need(),
            };
        }
        // The last to be pushed is tried first: right, then down.
        for next in board.neighbours(cell, Dir::FORWARD).rev() {
            untried.push(Branch {
                cell: next,
                walk_before: walk,
            });
        }
        watcher.walked(&route, walk, &best)?;
    }
    Ok(best.route)
}

/// Hears the method's steps, and may stop it.
pub trait Watcher {
    type Stop;

    /// The route being tried has grown by a cell.
    fn walked(&mut self, _route: &[Pos], _walk: Walk, _best: &Best) -> Result<(), Self::Stop> {
        Ok(())
    }
}

impl Watcher for Silent {
    type Stop = Infallible;
}
