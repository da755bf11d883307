//! Boards that are built round a winding route, for a puzzle that goes in four directions.
//!
//! Small changes to a random board take long to come upon a route that winds. So the route is laid
//! down first, and the search only changes the cells around it.

use super::{Brief, Plan, Random};
use crate::{
    engine::puzzle::Kind,
    grid::{Board, Dir, Grid, Pos, Size},
};

/// Whether a habit can be defeated depends mostly on the route, so many routes get one board each.
/// This is the most cells on all those boards together.
const MOST_CELLS_BUILT: usize = 30_000;
const MOST_BOARDS_BUILT: usize = 300;
const ROUTES_FOR_EACH_BOARD: usize = 20;
const PERCENT_GOING_STRAIGHT: usize = 40;
/// Without a limit, most routes would run along the edges.
const LONGEST_STRAIGHT: usize = 4;

/// A board on which a route has been laid.
pub struct BuiltBoard {
    pub kind: Kind,
    pub board: Board,
    /// The cells that make the route what it is.
    pub fixed_cells: Vec<Pos>,
}

impl Plan for BuiltBoard {
    fn sketch(&self, _: &mut Random) -> Board {
        self.board.clone()
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        self.kind.tweak(board, at, random);
        for &cell in &self.fixed_cells {
            board[cell] = self.board[cell];
        }
    }
}

/// Offers random routes to `build`, which may refuse any. The plan starts from the board that comes
/// nearest to the brief.
pub fn plan_round_a_route(
    brief: Brief,
    random: &mut Random,
    build: impl Fn(&[Pos], &mut Random) -> Option<BuiltBoard>,
) -> Option<Box<dyn Plan>> {
    let mut tried = Vec::new();
    let most_boards = (MOST_CELLS_BUILT / brief.size.cells()).min(MOST_BOARDS_BUILT);
    for _ in 0..most_boards * ROUTES_FOR_EACH_BOARD {
        let route = winding_route(brief.size, random);
        let Some(built) = route.and_then(|route| build(&route, random)) else {
            continue;
        };
        let BuiltBoard { kind, board, .. } = &built;
        let from_tier = kind.shortfall(board, brief.terms, brief.tier);
        let is_as_asked = from_tier == 0.0 && brief.idea.is_the_idea_of(*kind, board, brief.terms);
        tried.push((from_tier + f64::from(!is_as_asked), built));
        if is_as_asked || tried.len() == most_boards {
            break;
        }
    }
    let (_, nearest) = tried
        .into_iter()
        .min_by(|one, other| one.0.total_cmp(&other.0))?;
    Some(Box::new(nearest))
}

/// A random route of at least one step to the exit that never runs beside itself, unless the walk
/// gets stuck.
fn winding_route(size: Size, random: &mut Random) -> Option<Vec<Pos>> {
    let mut is_tried = Grid::filled(size, false);
    let mut is_on_route = Grid::filled(size, false);
    let mut route = vec![Pos::START];
    let mut dir = random.pick(Dir::FORWARD);
    while let Some(&at) = route.last().filter(|&&at| at != size.last()) {
        is_tried[at] = true;
        is_on_route[at] = true;
        let a_while_ago = route.iter().rev().nth(LONGEST_STRAIGHT);
        let is_open = |next: Pos| {
            let is_too_straight = a_while_ago.is_some_and(|&cell| {
                Dir::between(cell, next).is_some() && cell.steps_to(next) > LONGEST_STRAIGHT
            });
            let mut around = size.neighbours(next, Dir::ALL);
            !is_tried[next]
                && !is_too_straight
                && around.all(|near| near == at || !is_on_route[near])
        };
        if let Some(next) = wander(size, at, &mut dir, is_open, random) {
            route.push(next);
        } else {
            is_on_route[at] = false;
            route.pop();
        }
    }
    (route.len() > 1).then_some(route)
}

/// Picks an open neighbour, often the one straight on, and turns `dir` towards it.
pub fn wander(
    size: Size,
    at: Pos,
    dir: &mut Dir,
    is_open: impl Fn(Pos) -> bool,
    random: &mut Random,
) -> Option<Pos> {
    let first_choice = if random.percent(PERCENT_GOING_STRAIGHT) {
        *dir
    } else {
        random.pick(Dir::ALL)
    };
    let others = Dir::ALL.iter().cycle().skip(random.below(Dir::ALL.len()));
    let mut choices = [first_choice]
        .into_iter()
        .chain(others.take(Dir::ALL.len()).copied());
    *dir = choices.find(|&dir| size.step(at, dir).is_some_and(&is_open))?;
    size.step(at, *dir)
}
