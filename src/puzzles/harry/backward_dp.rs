//! The strength needed on entering each cell, from the Stone back.

use super::{finding, operand};
use crate::{
    engine::{Finding, Goal, Method, Quiz, Soundness, Step, Strength, Traced, Tracer},
    grid::{Board, Dir, Grid, Pos},
};

pub const METHOD: Method = Method {
    name: "backward-dp",
    soundness: Soundness::Exact,
    pseudocode: &[
        "for each cell, from the Stone:",
        "  next = min(right, below), or 1",
        "  need = max(1, next - cell)",
        "follow the smaller need forward",
    ],
    lesson: include_str!("../../../assets/lessons/harry-backward-dp.txt"),
    silent: solve,
    filmed: solve,
};

fn solve<T: Tracer>(board: &Board, _: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let (size, needs) = (board.size(), fill(board, tracer)?);
    tracer.phase("trace the route");
    let (mut route, mut at) = (vec![Pos::START], Pos::START);
    while let Some(next) = size
        .neighbours(at, Dir::FORWARD)
        .min_by_key(|&next| needs[next])
    {
        route.push(next);
        tracer.step(|| {
            let other = size
                .neighbours(at, Dir::FORWARD)
                .find(|&other| other != next);
            let sentence = match other {
                Some(other) => format!(
                    "From {at}, {next} needs {} and {other} needs {}, so Harry goes to {next}.",
                    needs[next], needs[other]
                ),
                None => format!(
                    "From {at}, the only way on is {next}, which needs {}.",
                    needs[next]
                ),
            };
            let quiz = Quiz::new(
                format!("Where does Harry go from {at}?"),
                next,
                other.filter(|&other| needs[other] > needs[next]),
            );
            show(
                Step::new(3, sentence)
                    .at(next)
                    .reads(other)
                    .chosen(&route)
                    .quiz(quiz),
                &needs,
                size.cells(),
            )
        })?;
        at = next;
    }
    Ok(finding(board, route))
}

pub fn fill<T: Tracer>(board: &Board, tracer: &mut T) -> Traced<T, Grid<Strength>> {
    let size = board.size();
    let mut needs = Grid::filled(size, 0);
    tracer.phase("fill the table");
    for (index, cell) in size.positions().rev().enumerate() {
        let (ahead, value) = (size.neighbours(cell, Dir::FORWARD), board[cell].value());
        let next = ahead.clone().map(|next| needs[next]).min().unwrap_or(1);
        let need = (next - value).max(1);
        needs[cell] = need;
        tracer.step(|| {
            let ways: Vec<_> = ahead.clone().map(|next| needs[next]).collect();
            let (after, remark) = match ways[..] {
                [right, below] => (format!("min({right}, {below})"), ""),
                [] => ("1".into(), ": he must end with at least 1"),
                _ => (next.to_string(), ""),
            };
            let sentence = format!(
                "{cell}: need = max(1, {after} - {}) = {need}{remark}",
                operand(value)
            );
            let slips = ways
                .iter()
                .map(|way| way - value)
                .chain([next + value, next, need + 1])
                .filter(|&slip| slip >= 0);
            let quiz = Quiz::new(
                format!("What strength is needed on entering {cell}?"),
                need,
                slips,
            );
            show(
                Step::new(2, sentence).at(cell).reads(ahead).quiz(quiz),
                &needs,
                index + 1,
            )
        })?;
    }
    Ok(needs)
}

fn show(step: Step, needs: &Grid<Strength>, filled: usize) -> Step {
    step.values(needs, |_, need| (need > 0).then(|| need.to_string()))
        .count("filled", filled)
}
