//! What the two tempting tables share: one way to each cell is kept, and all others are forgotten.

use super::Walk;
use super::{finding, needed};
use crate::{
    engine::{Finding, Quiz, Step, Traced, Tracer},
    grid::{Board, Dir, Grid, Pos},
};

/// `rank` orders the ways to a cell, the kept one first; `label` is what the table shows of it.
pub fn solve<T: Tracer>(
    board: &Board,
    tracer: &mut T,
    rank: fn(Walk) -> (i64, i64),
    label: fn(Walk) -> String,
) -> Traced<T, Finding> {
    let size = board.size();
    // The total and dip of the way kept.
    let mut kept = Grid::<(i64, i64)>::filled(size, (0, 0));
    let state = |at: Pos, (sum, lowest_sum): (i64, i64)| Walk {
        at,
        sum,
        lowest_sum,
    };
    let ways = |kept: &Grid<(i64, i64)>, cell: Pos| {
        let mut ways = [Dir::Left, Dir::Up].map(|dir| {
            size.step(cell, dir)
                .map(|from| (from, state(from, kept[from]).enter(board, cell)))
        });
        if ways[1].is_some_and(|(_, up)| ways[0].is_none_or(|(_, left)| rank(up) < rank(left))) {
            ways.swap(0, 1);
        }
        ways
    };
    let show = |step: Step, kept: &Grid<(i64, i64)>, last: Pos| {
        step.values(kept, move |pos, way| {
            (pos <= last).then(|| label(state(pos, way)))
        })
        .count("filled", last.row * size.cols + last.col + 1)
    };
    tracer.phase("fill the table");
    for cell in size.positions() {
        let [first, second] = ways(&kept, cell);
        let way = first.map_or(Walk::start(board), |(_, way)| way);
        kept[cell] = (way.sum, way.lowest_sum);
        tracer.step(|| {
            let tell = |(from, way): (Pos, Walk)| {
                format!("from {from}, with sum {} and need {}", way.sum, needed(way))
            };
            let sentence = match (first, second) {
                (Some(first), Some(second)) => {
                    format!(
                        "{cell} keeps the way {}, and forgets the one {}.",
                        tell(first),
                        tell(second)
                    )
                }
                (Some(only), None) => format!("{cell} has one way in: {}.", tell(only)),
                _ => format!("The start has sum {} and need {}.", way.sum, needed(way)),
            };
            let worse = second
                .filter(|&(_, other)| rank(other) != rank(way))
                .map(|(from, _)| from);
            let quiz = first.and_then(|(from, _)| {
                Quiz::new(
                    format!("From where is the way that {cell} keeps?"),
                    from,
                    worse,
                )
            });
            show(
                Step::new(1, sentence)
                    .at(cell)
                    .reads(size.neighbours(cell, Dir::BACKWARD))
                    .quiz(quiz),
                &kept,
                cell,
            )
        })?;
    }
    tracer.phase("trace back");
    let (mut route, mut at) = (vec![size.last()], size.last());
    while let [Some((from, _)), _] = ways(&kept, at) {
        route.push(from);
        tracer.step(|| {
            show(
                Step::new(3, format!("{at} kept the way from {from}."))
                    .at(from)
                    .route(route.clone()),
                &kept,
                size.last(),
            )
        })?;
        at = from;
    }
    route.reverse();
    Ok(finding(board, route))
}
