//! What one of Harry's boards can be about.

use super::{habits, methods::least_start};
use crate::{
    engine::{
        generate::Idea,
        puzzle::{Strength, Terms},
    },
    grid::{Board, Dir, Grid, Pos},
};

pub const RIVER: Idea = Idea {
    name: "river",
    find: river,
};
pub const GUARDS: Idea = Idea {
    name: "guards",
    find: guards,
};
pub const OLD_DRAGON: Idea = Idea {
    name: "old-dragon",
    find: old_dragon,
};
pub const BAIT: Idea = Idea {
    name: "bait",
    find: bait,
};
pub const MEADOW: Idea = Idea {
    name: "meadow",
    find: meadow,
};
const ROUGH_ROAD: Idea = Idea {
    name: "rough-road",
    find: rough_road,
};
pub const ALL: &[Idea] = &[RIVER, GUARDS, OLD_DRAGON, BAIT, MEADOW, ROUGH_ROAD];
/// All but the last, which is true of any board from medium up.
pub const WITH_A_LANDMARK: &[Idea] = ALL.split_at(ALL.len() - 1).0;

/// A shorter line of dragons does not look like a river.
const SHORTEST_RIVER: usize = 4;
/// A potion that needs much more than par tempts nobody.
const MOST_TO_TEMPT: Strength = 3;

/// Dragons fill a row or a column, and no best route crosses at the weakest.
fn river(board: &Board, _: Terms) -> Option<String> {
    let size = board.size();
    let row = |row| (0..size.cols).map(move |col| Pos::new(row, col));
    let col = |col| (0..size.rows).map(move |row| Pos::new(row, col));
    let mut fords = (0..size.rows).filter_map(|index| ford(board, row(index)));
    let mut more_fords = (0..size.cols).filter_map(|index| ford(board, col(index)));
    let is_missed = |&ford: &Pos| need_through(board, ford) > least_start(board);
    let ford = fords
        .find(is_missed)
        .or_else(|| more_fords.find(is_missed))?;
    Some(format!(
        "The river of dragons is weakest at {ford}, but no best route crosses there."
    ))
}

/// The one weakest dragon of a line that holds nothing else.
fn ford(board: &Board, line: impl ExactSizeIterator<Item = Pos> + Clone) -> Option<Pos> {
    let is_a_river = line.len() >= SHORTEST_RIVER && line.clone().all(|pos| board[pos].0 < 0);
    is_a_river.then(|| only_greatest(line, |pos| board[pos].value()))?
}

/// Both ways to the Stone lead over a dragon that would fell a Harry who had gained nothing.
fn guards(board: &Board, _: Terms) -> Option<String> {
    let guards = board.neighbours(board.last(), Dir::BACKWARD);
    let toll = guards.map(|guard| -board[guard].value()).min()?;
    let par = least_start(board);
    (toll > par).then(|| {
        format!(
            "Getting past the Stone's guard takes {toll}. On a start of {par}, Harry must save up."
        )
    })
}

/// Every best route meets the one worst dragon, although there are ways round it.
fn old_dragon(board: &Board, _: Terms) -> Option<String> {
    let dragon = only_greatest(board.positions(), |pos| -board[pos].value())?;
    let round = need_among(board, |pos| pos != dragon)?;
    (board[dragon].0 < 0 && round > least_start(board)).then(|| {
        format!("The way leads through the worst dragon, at {dragon}. Going round needs {round}.")
    })
}

/// No best route drinks the one greatest potion, although it is worth more than par.
fn bait(board: &Board, _: Terms) -> Option<String> {
    let potion = only_greatest(board.positions(), |pos| board[pos].value())?;
    let par = least_start(board);
    let need = need_through(board, potion);
    (board[potion].value() > par && (par + 1..=par + MOST_TO_TEMPT).contains(&need)).then(|| {
        format!("The great potion at {potion} is a bait: a route that drinks it needs {need}.")
    })
}

/// Every best route starts on a dragon, where the other first step is harmless.
fn meadow(board: &Board, _: Terms) -> Option<String> {
    let first_steps = || board.neighbours(Pos::START, Dir::FORWARD);
    let dragon = first_steps().find(|&pos| board[pos].0 < 0)?;
    let harmless = first_steps().find(|&pos| board[pos].0 >= 0)?;
    let need = need_through(board, harmless);
    (need > least_start(board)).then(|| {
        format!("The way starts on the dragon at {dragon}. The gentler first step needs {need}.")
    })
}

/// Every best route takes more damage than it has to.
fn rough_road(board: &Board, _: Terms) -> Option<String> {
    let need = habits::least_damage(board);
    (need > least_start(board)).then(|| {
        format!("Taking the least damage needs {need}. Potions make a rougher road the safer one.")
    })
}

/// The least start for a route that passes this cell.
fn need_through(board: &Board, cell: Pos) -> Strength {
    let is_allowed = |pos: Pos| pos == cell || pos.depth() != cell.depth();
    need_among(board, is_allowed).unwrap_or(Strength::MAX)
}

/// The least start for a route that keeps to the allowed cells, if there is such a route.
fn need_among(board: &Board, is_allowed: impl Fn(Pos) -> bool) -> Option<Strength> {
    let mut need = Grid::filled(board.size(), None);
    for cell in board.positions().rev().filter(|&cell| is_allowed(cell)) {
        let ahead = board.neighbours(cell, Dir::FORWARD);
        let at_the_stone = (cell == board.last()).then_some(1);
        let after = ahead.filter_map(|next| need[next]).min().or(at_the_stone);
        need[cell] = after.map(|after: Strength| (after - board[cell].value()).max(1));
    }
    need[Pos::START]
}

/// The cell with the greatest measure, unless there is a tie.
fn only_greatest(cells: impl Iterator<Item = Pos>, measure: impl Fn(Pos) -> i64) -> Option<Pos> {
    let mut most = i64::MIN;
    let mut only = None;
    for cell in cells {
        if measure(cell) >= most {
            only = (measure(cell) > most).then_some(cell);
            most = measure(cell);
        }
    }
    only
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::puzzle::Kind,
        puzzles::{
            conformance::ideas::claims_of,
            harry::{Harry, rules::Walk, tests::all_routes},
        },
    };

    #[test]
    fn every_line_is_true_of_its_board() {
        for claim in claims_of(Kind(&Harry)) {
            let board = &*claim.level.board;
            let routes = all_routes(board);
            let least_among = |is_counted: &dyn Fn(&[Pos]) -> bool| {
                let counted = routes.iter().filter(|route| is_counted(route));
                counted
                    .map(|route| Walk::along(board, route).need())
                    .min()
                    .unwrap()
            };
            let through = || least_among(&|route| route.contains(&claim.cell()));
            let round = || least_among(&|route| !route.contains(&claim.cell()));
            let par = least_among(&|_| true);
            let is_worse_than_par = |need| need > par && claim.numbers() == [need];
            let is_true = match claim.idea {
                "river" => board[claim.cell()].0 < 0 && through() > par,
                "guards" => {
                    let tolls = routes
                        .iter()
                        .map(|route| -board[route[route.len() - 2]].value());
                    claim.numbers() == [tolls.min().unwrap(), par]
                }
                "old-dragon" => {
                    board.cells().iter().min() == Some(&board[claim.cell()])
                        && is_worse_than_par(round())
                }
                "bait" => {
                    board.cells().iter().max() == Some(&board[claim.cell()])
                        && is_worse_than_par(through())
                }
                "meadow" => claim.cell().depth() == 1 && is_worse_than_par(round()),
                _ => {
                    let damage =
                        |route: &[Pos]| route.iter().map(|&pos| -board[pos].0.min(0)).sum::<i32>();
                    let least = routes.iter().map(|route| damage(route)).min();
                    is_worse_than_par(least_among(&|route| Some(damage(route)) == least))
                }
            };
            assert!(is_true, "{} {board:?}", claim.line);
        }
    }
}
