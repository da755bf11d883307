//! OR on Alice's cells and AND on Bob's, from the last cell back, for all three goals at once.

use std::collections::{HashSet, VecDeque};

use super::{ahead, ending, forces::Forces, mover, oracle::distance_from_diagonal};
use crate::{
    engine::{Finding, Goal, Method, Quiz, Side, Soundness, Step, Traced, Tracer},
    format::words::yes_no,
    grid::{Board, Grid, Pos},
};

pub const METHOD: Method = Method {
    name: "backward-dp",
    soundness: Soundness::Exact,
    pseudocode: &[
        "for each cell, from the last:",
        "  game over: is it the goal?",
        "  Alice moves: right OR below",
        "  Bob moves:   right AND below",
        "follow yes cells from the start",
    ],
    lesson: include_str!("../../../assets/lessons/duel-backward-dp.txt"),
    silent: solve,
    filmed: solve,
};

fn solve<T: Tracer>(board: &Board, goal: Goal, tracer: &mut T) -> Traced<T, Finding> {
    let table = fill(board, goal, tracer)?;
    tracer.phase("trace the strategy");
    let (mut queue, mut seen, mut chosen) =
        (VecDeque::from([Pos::START]), HashSet::new(), Vec::new());
    while let Some(cell) = queue.pop_front().filter(|&cell| table[cell].has(goal)) {
        let mut moves: Vec<_> = ahead(board, cell)
            .filter(|&next| table[next].has(goal))
            .collect();
        moves.sort_by_key(|&next| distance_from_diagonal(next));
        moves.truncate(if mover(cell) == Side::Hero { 1 } else { 2 });
        chosen.extend(moves.iter().map(|&next| (cell, next)));
        queue.extend(moves.iter().filter(|&&next| seen.insert(next)));
        tracer.step(|| {
            let sentence = match (mover(cell), &moves[..]) {
                (_, []) => format!(
                    "The game ends on {cell} in {}, as Alice wants.",
                    goal.noun()
                ),
                (Side::Hero, [next, ..]) => {
                    format!("On {cell} Alice needs only one yes, and picks {next}.")
                }
                (Side::Rival, _) => {
                    format!("On {cell} Bob chooses, so the strategy covers every move he has.")
                }
            };
            Step {
                chosen: chosen.clone(),
                ..show(
                    Step::new(4, sentence).at(cell),
                    board,
                    &table,
                    goal,
                    Pos::START,
                )
            }
        })?;
    }
    Ok(Finding {
        answer: table[Pos::START].answer(),
        route: Vec::new(),
    })
}

pub fn fill<T: Tracer>(board: &Board, goal: Goal, tracer: &mut T) -> Traced<T, Grid<Forces>> {
    let mut table = Grid::filled(board.size(), Forces::NONE);
    tracer.phase("fill the table");
    for cell in board.size().positions().rev() {
        table[cell] = Forces::of(board, cell, ahead(board, cell).map(|next| table[next]));
        tracer.step(|| {
            let known: Vec<_> = ahead(board, cell).map(|next| table[next]).collect();
            show(
                explain(board, goal, cell, &known, table[cell]),
                board,
                &table,
                goal,
                cell,
            )
        })?;
    }
    Ok(table)
}

/// The step that decides a cell from the `known` cells ahead of it. Both methods have its three
/// cases on lines 1 to 3 of their pseudocode.
pub fn explain(board: &Board, goal: Goal, cell: Pos, known: &[Forces], result: Forces) -> Step {
    let verdict = yes_no(result.has(goal));
    let (line, who, operator) = if mover(cell) == Side::Hero {
        (2, "Alice", " OR ")
    } else {
        (3, "Bob", " AND ")
    };
    let operands: Vec<_> = known
        .iter()
        .map(|forces| yes_no(forces.has(goal)))
        .collect();
    let step = match (ending(board, cell), known.len()) {
        (Some(end), _) => Step::new(
            1,
            format!(
                "On {cell} the game ends in {}. Is that {}? {verdict}",
                end.noun(),
                goal.noun()
            ),
        ),
        (None, 1) => Step::new(
            line,
            format!("On {cell} {who} has only one move, so its value carries over: {verdict}"),
        ),
        (None, _) => Step::new(
            line,
            format!(
                "On {cell} {who} chooses: {} = {verdict}",
                operands.join(operator)
            ),
        ),
    };
    let question = format!(
        "On {cell} it is {who}'s move. Can Alice force {} from there?",
        goal.noun()
    );
    step.at(cell)
        .reads(ahead(board, cell))
        .quiz((!known.is_empty()).then(|| Quiz::yes_no(question, result.has(goal))))
}

/// The table from `first` on; the cells before it show which operator they will use.
fn show(step: Step, board: &Board, table: &Grid<Forces>, goal: Goal, first: Pos) -> Step {
    let size = table.size();
    let labels = Grid::from_fn(size, |pos| match pos >= first {
        true => Some(yes_no(table[pos].has(goal))),
        false => ending(board, pos)
            .is_none()
            .then(|| ["or", "and"][mover(pos) as usize]),
    });
    let all_goals = Goal::ALL.map(|goal| {
        format!(
            "{goal}:{}",
            yes_no(table[step.at.unwrap_or(first)].has(goal))
        )
    });
    step.values(&labels, |_, label| label.map(String::from))
        .listing("This cell, for each goal", all_goals.into_iter())
        .count("filled", size.cells() - first.row * size.cols - first.col)
}
