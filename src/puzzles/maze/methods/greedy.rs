//! Tempting and wrong: roam the white region for free, pay for the black cell at its rim that is
//! nearest the exit, and repeat.
//!
//! It fails because near is not cheap. The wall nearest the exit may be thick, while a thin one
//! further away opens onto a white corridor. A choice that is made is never looked at again.
//!
//! About O(rows × columns) time. Its answer is never too low.

use std::{cmp::Reverse, collections::VecDeque, convert::Infallible};

use crate::{
    algorithms::Silent,
    engine::{puzzle::Answer, teach::Finding},
    grid::{Board, Dir, Grid, Pos},
    puzzles::maze::rules::{BLACK, Cost, toll},
};

/// How a cell was reached: what had been paid by then, and the way back.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub paid: Cost,
    back: Option<Dir>,
}

/// For each cell, how it was reached, if it has been.
pub type Reached = Grid<Option<Arrival>>;

/// A black cell at the rim of a region, and the cell that it can be entered from.
#[derive(Clone, Copy)]
pub struct Wall {
    pub cell: Pos,
    from: Pos,
}

/// What can be reached for free from one cell.
pub struct Region {
    pub entrance: Pos,
    pub paid: Cost,
    pub white_cells: usize,
    pub rim: Vec<Wall>,
}

pub fn solve<W: Watcher>(board: &Board, watcher: &mut W) -> Result<Finding, W::Stop> {
    let mut at = Pos::START;
    let mut paid = toll(board, at);
    let mut reached = Grid::filled(board.size(), None);
    reached[at] = Some(Arrival { paid, back: None });
    let mut earlier_rims = Vec::new();

    loop {
        let region = roam(board, &mut reached, at, paid, watcher)?;
        watcher.roamed(&region, &reached)?;
        if reached[board.last()].is_some() {
            break;
        }
        // In a dead end, go back to a wall that was passed over.
        let wall = nearest_the_exit(&region.rim, &reached)
            .or_else(|| nearest_the_exit(&earlier_rims, &reached));
        let Some(wall) = wall else { break };
        at = wall.cell;
        paid += 1;
        reached[at] = Some(Arrival {
            paid,
            back: Dir::between(at, wall.from),
        });
        watcher.paid_for(at, &region, &reached)?;
        earlier_rims.extend(region.rim);
    }
    Ok(Finding {
        answer: Answer::Least(paid.into()),
        route: route_to(board.last(), &reached),
    })
}

/// Floods the white cells around an entrance, and notes the black ones that stop the flood.
fn roam<W: Watcher>(
    board: &Board,
    reached: &mut Reached,
    entrance: Pos,
    paid: Cost,
    watcher: &mut W,
) -> Result<Region, W::Stop> {
    let mut region = Region {
        entrance,
        paid,
        white_cells: 0,
        rim: Vec::new(),
    };
    let mut queue = VecDeque::from([entrance]);
    while let Some(from) = queue.pop_front() {
        for cell in board.neighbours(from, Dir::ALL) {
            if reached[cell].is_some() {
                continue;
            }
            if board[cell] == BLACK {
                region.rim.push(Wall { cell, from });
            } else {
                reached[cell] = Some(Arrival {
                    paid,
                    back: Dir::between(cell, from),
                });
                region.white_cells += 1;
                queue.push_back(cell);
            }
        }
        watcher.spread_from(from, &region, reached)?;
    }
    Ok(region)
}

/// Of two walls that are equally near, the lower one.
fn nearest_the_exit(walls: &[Wall], reached: &Reached) -> Option<Wall> {
    let standing = walls.iter().filter(|wall| reached[wall.cell].is_none());
    standing
        .min_by_key(|wall| Reverse((wall.cell.depth(), wall.cell.row)))
        .copied()
}

/// The way from the start to a cell that has been reached.
pub fn route_to(end: Pos, reached: &Reached) -> Vec<Pos> {
    let step_back = |&cell: &Pos| reached.size().step(cell, reached[cell]?.back?);
    let mut route: Vec<_> = std::iter::successors(Some(end), step_back).collect();
    route.reverse();
    route
}

/// Hears the method's steps, and may stop it.
pub trait Watcher {
    type Stop;

    /// The flood has looked at the neighbours of this cell.
    fn spread_from(
        &mut self,
        _cell: Pos,
        _region: &Region,
        _reached: &Reached,
    ) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn roamed(&mut self, _region: &Region, _reached: &Reached) -> Result<(), Self::Stop> {
        Ok(())
    }

    /// It has broken out of a region through this black cell.
    fn paid_for(
        &mut self,
        _cell: Pos,
        _region: &Region,
        _reached: &Reached,
    ) -> Result<(), Self::Stop> {
        Ok(())
    }
}

impl Watcher for Silent {
    type Stop = Infallible;
}
