//! Builds a board round a route: a few long rides, with a turn between each two.

use super::{
    Arrows,
    ideas::Route,
    rules::{Turns, downstream},
    streams,
};
use crate::{
    algorithms::{lean_search, search::Until},
    engine::{
        generate::{Brief, BuiltBoard, Random},
        puzzle::{Kind, walk::Backwards},
    },
    grid::{Board, Dir, Grid, Pos},
};

const TURNS_TRIED_ON_A_ROUTE: usize = 30;
const MOST_ROUNDS_OF_BENDING: usize = 20;
const ARROWS_BENT_IN_A_ROUND: usize = 2;

/// What a best route is to be like.
#[derive(Clone, Copy)]
pub struct Rides {
    pub brief: Brief,
    pub turns: Turns,
    pub has_a_turn_away: bool,
}

impl Rides {
    /// A board on which this is a best route, unless the route does not lend itself.
    pub fn build(self, route: &[Pos], random: &mut Random) -> Option<BuiltBoard> {
        let size = self.brief.size;
        let straight = size.last().depth();
        if route.len() <= straight + straight / 3 {
            return None;
        }
        let turns = (0..TURNS_TRIED_ON_A_ROUTE).find_map(|_| self.pick_turns(route, random))?;

        let mut arrows = Grid::filled(size, None);
        for (step, dir) in Dir::along(route).enumerate() {
            arrows[route[step]] = Some(dir).filter(|_| !turns.contains(&step));
        }
        if turns.contains(&0) {
            // A bait must not point off the board.
            let bait = size
                .neighbours(Pos::START, Dir::FORWARD)
                .find(|&cell| cell != route[1]);
            arrows[Pos::START] = bait.map(|bait| Dir::to_neighbour(Pos::START, bait));
        }
        // Where the route turns, its stream goes on elsewhere.
        let turning_cells: Vec<_> = turns.iter().map(|&step| route[step]).collect();
        let streams = streams::fill(arrows.clone(), &turning_cells, random);
        Some(BuiltBoard {
            kind: Kind(&Arrows),
            board: self.without_rivals(streams, |cell| arrows[cell].is_none(), random)?,
            fixed_cells: size
                .positions()
                .filter(|&cell| arrows[cell].is_some())
                .collect(),
        })
    }

    /// Random steps of a route to turn on, in order, if they happen to suit.
    fn pick_turns(self, cells: &[Pos], random: &mut Random) -> Option<Vec<usize>> {
        let mut turns: Vec<_> = (0..self.turns)
            .map(|_| random.below(cells.len() - 1))
            .collect();
        turns.sort_unstable();
        let route = Route {
            cells,
            turns: &turns,
        };
        let suit = turns.is_sorted_by(|one, next| one < next)
            && (route.first_turn_away().is_some() || !self.has_a_turn_away)
            && route.idea() == self.brief.idea
            && !has_short_cut(route);
        suit.then_some(turns)
    }

    /// Bends the streams that help other routes, until none of those is cheaper, and few or none tie.
    fn without_rivals(
        self,
        mut board: Board,
        may_change: impl Fn(Pos) -> bool,
        random: &mut Random,
    ) -> Option<Board> {
        let exit = board.last();
        let mut latest_with_the_right_cost = None;
        for _ in 0..MOST_ROUNDS_OF_BENDING {
            let there = lean_search::costs::<Arrows>(&board, Pos::START, Until::WholeTable);
            let onwards = lean_search::costs::<Backwards<Arrows>>(&board, exit, Until::WholeTable);
            if there[exit] == self.turns {
                latest_with_the_right_cost = Some(board.clone());
            }
            let helps_a_rival = |from: Pos, to: Pos| there[from] + onwards[to] <= there[exit];
            let is_culprit = |&cell: &Pos| {
                let to = downstream(&board, cell).filter(|_| may_change(cell) && cell != exit);
                to.is_some_and(|to| helps_a_rival(cell, to))
            };
            let culprits: Vec<_> = board.positions().filter(is_culprit).collect();
            if culprits.is_empty() {
                break;
            }
            for _ in 0..ARROWS_BENT_IN_A_ROUND {
                let cell = random.pick(&culprits);
                streams::bend(&mut board, cell, |to| !helps_a_rival(cell, to), random);
            }
        }
        latest_with_the_right_cost
    }
}

/// Whether paying for every step across a bend is as cheap as the turns on the way round it.
fn has_short_cut(Route { cells, turns }: Route) -> bool {
    let can_be_skipped = |first: usize, last: usize| {
        let before = &cells[..=turns[first]];
        let after = &cells[turns[last] + 1..];
        let are_in_a_row = turns[last] - turns[first] == last - first;
        let are_in_line = Dir::between(cells[turns[first]], after[0]).is_some();
        let is_near = |&from: &Pos| {
            after
                .iter()
                .any(|&to| from.steps_to(to) <= last - first + 1)
        };
        !(are_in_a_row && are_in_line) && before.iter().any(is_near)
    };
    (0..turns.len()).any(|last| (0..last).any(|first| can_be_skipped(first, last)))
}
