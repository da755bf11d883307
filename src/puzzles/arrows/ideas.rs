//! What a board of arrows can turn on.
//!
//! An idea is a feature of a route, so that a board can be built round a route that has it. A board
//! shows the idea if every best route has that feature. Then its line fits the player's route too.

use super::{
    Arrows,
    habits::stream_ends,
    rules::{downstream, is_turn},
};
use crate::{
    algorithms::cheapest_route::BestRoute,
    engine::generate::Idea,
    grid::{Board, Dir, Pos},
};

/// A board that shows several is known by the first.
pub const IDEAS: &[Idea] = &[
    DOUBLE_TURN,
    FIRST_ARROW,
    LONG_LAST_RIDE,
    TURN_AWAY,
    EARLY_TURN,
];

pub const DOUBLE_TURN: Idea = Idea {
    name: "double-turn",
    find: |board, _| on_every_best_route(board, double_turn),
};
pub const FIRST_ARROW: Idea = Idea {
    name: "first-arrow",
    // An arrow that points off the board baits nobody.
    find: |board, _| {
        downstream(board, Pos::START).and_then(|_| on_every_best_route(board, first_arrow))
    },
};
pub const LONG_LAST_RIDE: Idea = Idea {
    name: "long-last-ride",
    find: |board, _| on_every_best_route(board, long_last_ride),
};
pub const TURN_AWAY: Idea = Idea {
    name: "turn-away",
    find: |board, _| on_every_best_route(board, turn_away),
};
pub const EARLY_TURN: Idea = Idea {
    name: "early-turn",
    find: |board, _| on_every_best_route(board, |route| early_turn(route, board)),
};

/// A route to the exit. Step `i` leaves cell `i`.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    pub cells: &'a [Pos],
    /// The steps that are turns, in order.
    pub turns: &'a [usize],
}

/// What a route has, and the two steps that make it so. They may be the same.
struct Feature {
    steps: [usize; 2],
    line: String,
}

impl Route<'_> {
    /// The idea of a board on which this is the only best route. The order is that of [`IDEAS`].
    pub fn idea(self) -> &'static Idea {
        if double_turn(self).is_some() {
            &DOUBLE_TURN
        } else if first_arrow(self).is_some() {
            &FIRST_ARROW
        } else if long_last_ride(self).is_some() {
            &LONG_LAST_RIDE
        } else if turn_away(self).is_some() {
            &TURN_AWAY
        } else {
            &EARLY_TURN
        }
    }

    /// The first step that pays to go up or left.
    pub fn first_turn_away(self) -> Option<usize> {
        self.turns
            .iter()
            .copied()
            .find(|&step| !self.dir(step).is_forward())
    }

    fn dir(self, step: usize) -> Dir {
        Dir::to_neighbour(self.cells[step], self.cells[step + 1])
    }
}

fn on_every_best_route(board: &Board, find: impl Fn(Route) -> Option<Feature>) -> Option<String> {
    let best = BestRoute::<Arrows>::of(board);
    let cells = &best.cells;
    let is_paid = |&step: &usize| is_turn(board, cells[step], cells[step + 1]);
    let turns: Vec<_> = (0..cells.len() - 1).filter(is_paid).collect();
    let Feature { steps, line } = find(Route {
        cells,
        turns: &turns,
    })?;
    let is_needed = |&step: &usize| best.needs_step((cells[step], cells[step + 1]));
    steps.iter().all(is_needed).then_some(line)
}

fn double_turn(Route { cells, turns }: Route) -> Option<Feature> {
    let step = turns.windows(2).find(|pair| pair[0] + 1 == pair[1])?[0];
    Some(Feature {
        steps: [step, step + 1],
        line: format!(
            "Cross a stream without riding it: turn at {}, and again at {}.",
            cells[step],
            cells[step + 1]
        ),
    })
}

fn first_arrow(route: Route) -> Option<Feature> {
    route.turns.starts_with(&[0]).then(|| Feature {
        steps: [0; 2],
        line: "The very first arrow is a bait: the best way turns off it at once.".into(),
    })
}

fn long_last_ride(Route { cells, turns }: Route) -> Option<Feature> {
    let last_turn = *turns.last()?;
    let ride = &cells[last_turn + 1..];
    let steps = ride.len() - 1;
    (3 * steps >= 2 * cells.last()?.depth()).then(|| Feature {
        steps: [last_turn; 2],
        line: format!(
            "Work back from the exit: its stream runs {steps} free steps from {}.",
            ride[0]
        ),
    })
}

fn turn_away(route: Route) -> Option<Feature> {
    let step = route.first_turn_away()?;
    Some(Feature {
        steps: [step; 2],
        line: format!(
            "Pay to go the wrong way: the best route turns {} at {}.",
            route.dir(step),
            route.cells[step]
        ),
    })
}

fn early_turn(Route { cells, turns }: Route, board: &Board) -> Option<Feature> {
    let is_end = stream_ends(board);
    let step = *turns.iter().find(|&&step| !is_end[cells[step]])?;
    Some(Feature {
        steps: [step; 2],
        line: format!(
            "Get off in time: the best way leaves its stream at {}, before the end.",
            cells[step]
        ),
    })
}
