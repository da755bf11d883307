//! Tempting and wrong: roam the white region for free, pay for the black cell at its rim that is
//! nearest the exit, and repeat.
//!
//! It fails because near is not cheap. The wall nearest the exit may be thick, while a thin one
//! further away opens onto a white corridor. A choice that is made is never looked at again.
//!
//! About O(rows × columns) time. Its answer is never too low.

use std::{cmp::Reverse, collections::VecDeque};

use crate::{
    algorithms::Watcher,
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

impl Region {
    fn entered_at(entrance: Pos, paid: Cost) -> Self {
        Self {
            entrance,
            paid,
            white_cells: 0,
            rim: Vec::new(),
        }
    }
}

/// How far the method has come.
pub struct Trip {
    pub reached: Reached,
    /// The region that it is in.
    pub region: Region,
}

pub fn solve<W: Watcher<Event, Trip>>(board: &Board, watcher: &mut W) -> Result<Finding, W::Stop> {
    let mut paid = toll(board, Pos::START);
    let mut trip = Trip {
        reached: Grid::filled(board.size(), None),
        region: Region::entered_at(Pos::START, paid),
    };
    trip.reached[Pos::START] = Some(Arrival { paid, back: None });
    let mut earlier_rims = Vec::new();

    loop {
        roam(board, &mut trip, watcher)?;
        watcher.see(Event::Roamed, &trip)?;
        if trip.reached[board.last()].is_some() {
            break;
        }
        // In a dead end, go back to a wall that was passed over.
        let wall = nearest_the_exit(&trip.region.rim, &trip.reached)
            .or_else(|| nearest_the_exit(&earlier_rims, &trip.reached));
        let Some(wall) = wall else { break };
        paid += 1;
        trip.reached[wall.cell] = Some(Arrival {
            paid,
            back: Dir::between(wall.cell, wall.from),
        });
        watcher.see(Event::PaidFor(wall.cell), &trip)?;
        earlier_rims.append(&mut trip.region.rim);
        trip.region = Region::entered_at(wall.cell, paid);
    }
    Ok(Finding {
        answer: Answer::Number(paid.into()),
        route: route_to(board.last(), &trip.reached),
    })
}

/// Floods the white cells around the region's entrance, and notes the black ones that stop the flood.
fn roam<W: Watcher<Event, Trip>>(
    board: &Board,
    trip: &mut Trip,
    watcher: &mut W,
) -> Result<(), W::Stop> {
    let mut queue = VecDeque::from([trip.region.entrance]);
    while let Some(from) = queue.pop_front() {
        for cell in board.neighbours(from, Dir::ALL) {
            if trip.reached[cell].is_some() {
                continue;
            }
            if board[cell] == BLACK {
                trip.region.rim.push(Wall { cell, from });
            } else {
                trip.reached[cell] = Some(Arrival {
                    paid: trip.region.paid,
                    back: Dir::between(cell, from),
                });
                trip.region.white_cells += 1;
                queue.push_back(cell);
            }
        }
        watcher.see(Event::SpreadFrom(from), trip)?;
    }
    Ok(())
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

/// What the method tells its watcher.
#[derive(Clone, Copy)]
pub enum Event {
    /// The flood has looked at the neighbours of this cell.
    SpreadFrom(Pos),
    /// The flood has filled its region.
    Roamed,
    /// It has broken out of the region through this black cell.
    PaidFor(Pos),
}
