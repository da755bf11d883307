//! Ways to play without a method, by which the tiers are measured. A habit succeeds on a board if it
//! can make a best route, however luckily its ties must fall.

use super::{
    Arrows,
    rules::{Turns, downstream, is_turn},
};
use crate::{
    algorithms::{
        Silent,
        bfs::{self, Container},
        lean_search,
        search::Until,
    },
    engine::{
        generate::{Distance, Hop, Hopper},
        puzzle::walk::Backwards,
    },
    grid::{Board, Dir, Grid, Pos},
};

/// How many cells of a stream the eye follows. The limit keeps a huge board quick to grade.
const LONGEST_RIDE_SEEN: usize = 64;

/// The fewest turns of someone who rides wherever the arrows lead, but pays only to go right or down.
pub fn turning_towards_the_exit(board: &Board) -> Turns {
    let is_allowed = |from: Pos, to: Pos| to.depth() > from.depth() || !is_turn(board, from, to);
    lean_search::answer_within::<Arrows>(board, is_allowed)
}

/// The fewest turns of someone who stays on each stream until it ends.
pub fn riding_to_the_end(board: &Board) -> Turns {
    let is_end = stream_ends(board);
    lean_search::answer_within::<Arrows>(board, |from, to| {
        is_end[from] || !is_turn(board, from, to)
    })
}

/// The answer of `first-cost`.
pub fn first_cost(board: &Board) -> Turns {
    let Ok(ways) =
        bfs::first_ways::<Arrows, _>(board, Container::Deque, Until::Answer, &mut Silent);
    ways.cost[board.last()]
}

/// Of all that so many turns reach, go to the cell nearest the exit, and repeat.
pub fn hop_from_the_start_succeeds(board: &Board, turns: Turns) -> bool {
    let mut hopper = Hopper::<Arrows>::new(board, Pos::START, board.last());
    hopper.succeeds(Hop::Nearest(turns, Distance::Steps))
}

/// The same, working back from the exit to the start.
pub fn hop_from_the_exit_succeeds(board: &Board, turns: Turns) -> bool {
    let mut hopper = Hopper::<Backwards<Arrows>>::new(board, board.last(), Pos::START);
    hopper.succeeds(Hop::Nearest(turns, Distance::Steps))
}

/// Someone who looks at every stream that one turn leads to, and takes the one that looks best.
pub struct StreamChooser<'a> {
    board: &'a Board,
    /// The fewest turns from each cell to the exit.
    to_go: Grid<Turns>,
}

impl<'a> StreamChooser<'a> {
    pub fn new(board: &'a Board) -> Self {
        let to_go = lean_search::costs::<Backwards<Arrows>>(board, board.last(), Until::WholeTable);
        Self { board, to_go }
    }

    /// Take the longest ride through new cells.
    pub fn longest_ride_succeeds(&self) -> bool {
        self.succeeds(|ride| LONGEST_RIDE_SEEN - ride.len())
    }

    /// Take the ride that comes nearest to a stream that runs into the exit.
    pub fn nearest_ride_succeeds(&self) -> bool {
        let mut homeward: Vec<_> = self
            .board
            .positions()
            .rev()
            .filter(|&cell| self.to_go[cell] == 0)
            .collect();
        homeward.truncate(LONGEST_RIDE_SEEN);
        let distance = |cell: &Pos| homeward.iter().map(|&home| cell.steps_to(home)).min();
        self.succeeds(|ride| ride.iter().map(distance).min())
    }

    /// The ride of the least `rank` looks best.
    fn succeeds<Rank: Ord + Copy>(&self, rank: impl Fn(&[Pos]) -> Rank) -> bool {
        let mut is_ridden = Grid::filled(self.board.size(), false);
        let mut landings = vec![Pos::START];
        while let Some(landing) = landings.pop() {
            // Nobody misses the last turn.
            if self.to_go[landing] <= 1 {
                return true;
            }
            let ride = self.new_ride(landing, &is_ridden);
            for &cell in &ride {
                is_ridden[cell] = true;
            }
            let beside = ride
                .iter()
                .flat_map(|&cell| self.board.neighbours(cell, Dir::ALL));
            let ranked = |next| (rank(&self.new_ride(next, &is_ridden)), next);
            let choices: Vec<_> = beside
                .filter(|&next| !is_ridden[next])
                .map(ranked)
                .collect();
            let least = choices.iter().map(|&(rank, _)| rank).min();
            for (rank, next) in choices {
                if Some(rank) == least && self.to_go[next] < self.to_go[landing] {
                    landings.push(next);
                }
            }
        }
        false
    }

    /// The stream from a cell, until it comes to one that has been ridden.
    fn new_ride(&self, mut at: Pos, is_ridden: &Grid<bool>) -> Vec<Pos> {
        let mut ride = Vec::new();
        while !is_ridden[at] && !ride.contains(&at) && ride.len() < LONGEST_RIDE_SEEN {
            ride.push(at);
            at = next_on_ride(self.board, at);
        }
        ride
    }
}

/// The cells on which streams end: those that point off the board, and those of a loop.
pub fn stream_ends(board: &Board) -> Grid<bool> {
    let mut is_end = Grid::filled(board.size(), false);
    // Where the ride that first came to each cell set out.
    let mut first_ride = Grid::filled(board.size(), None);
    for source in board.positions() {
        let mut at = source;
        while first_ride[at].is_none() {
            first_ride[at] = Some(source);
            at = next_on_ride(board, at);
        }
        // A ride that meets its own trail has found a new end.
        while first_ride[at] == Some(source) && !is_end[at] {
            is_end[at] = true;
            at = next_on_ride(board, at);
        }
    }
    is_end
}

/// A ride stays where it is at the edge and on the exit.
fn next_on_ride(board: &Board, at: Pos) -> Pos {
    let next = downstream(board, at).filter(|_| at != board.last());
    next.unwrap_or(at)
}
