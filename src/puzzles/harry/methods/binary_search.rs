//! Binary search on the answer: guess a starting strength, and test whether it is enough.
//!
//! Once the start is fixed, more strength on a cell is always better, so the test can go forwards and
//! keep one number for each cell: the most that Harry can have there. And if a start is enough, so is
//! every larger one. So each test halves the range in which the answer lies.
//!
//! O(rows × columns × log of the answer's range) time.

use std::convert::Infallible;

use crate::{
    algorithms::Silent,
    engine::puzzle::Strength,
    grid::{Board, Dir, Grid, Pos},
};

/// The strength on a cell that Harry cannot reach alive.
pub const FALLEN: Strength = 0;

/// The least starting strength that reaches the Stone.
pub fn least_start<W: Watcher>(board: &Board, watcher: &mut W) -> Result<Strength, W::Stop> {
    let mut low = 1;
    // With more than the dragons of any one route can take, he surely survives that route.
    let mut high = 1 + dragon_damage(board, &route_along_the_edge(board));
    watcher.started(high)?;

    while low < high {
        let guess = (low + high) / 2;
        watcher.guessed(guess)?;
        let most = most_strength(board, guess, watcher)?;
        if most[board.last()] == FALLEN {
            low = guess + 1;
        } else {
            high = guess;
        }
        watcher.narrowed(low, high, &most)?;
    }
    Ok(low)
}

/// The most strength that Harry can have after each cell, if he sets out with `start`.
pub fn most_strength<W: Watcher>(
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
        watcher.filled(cell, &most)?;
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

/// Right to the last column, and then down.
pub fn route_along_the_edge(board: &Board) -> Vec<Pos> {
    let next = |&at: &Pos| board.neighbours(at, Dir::FORWARD).next();
    std::iter::successors(Some(Pos::START), next).collect()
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

/// Hears the method's steps, and may stop it.
pub trait Watcher {
    type Stop;

    fn started(&mut self, _high: Strength) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn guessed(&mut self, _guess: Strength) -> Result<(), Self::Stop> {
        Ok(())
    }

    fn filled(&mut self, _cell: Pos, _most: &Grid<Strength>) -> Result<(), Self::Stop> {
        Ok(())
    }

    /// A guess has been tested.
    fn narrowed(
        &mut self,
        _low: Strength,
        _high: Strength,
        _most: &Grid<Strength>,
    ) -> Result<(), Self::Stop> {
        Ok(())
    }
}

impl Watcher for Silent {
    type Stop = Infallible;
}
