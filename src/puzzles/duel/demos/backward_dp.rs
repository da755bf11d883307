use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
};

use crate::{
    algorithms::{Filled, Silent},
    engine::{
        puzzle::{Goal, SolvedLevel},
        scene::{CellValue, Lines},
        teach::{
            Entries, Finding, Method, Narrated, Quiz, Recorder, Step, Table, TableEntry, pseudocode,
        },
    },
    format::words::yes_no,
    grid::{Board, Grid, Pos},
    puzzles::duel::{
        forces::Forces,
        methods::backward_dp,
        oracle::distance_from_diagonal,
        rules::{self, ALICE, BOB, ahead, ending, mover},
    },
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/duel-backward-dp.txt"),
    table: Some(TABLE),
    narrated: Some(narrated),
    ..Method::new("backward-dp", silent)
};

pub const TABLE: Table = Table {
    meaning: "all that Alice can force from each cell: Win, Draw, Loss, or - for none",
    fill: entries,
    order: Table::backwards,
};

pseudocode! {
    Endings  => "endings: A win, B lose, last '.' draw",
    Turns    => "Alice moves where row + column is even",
    OffBoard => "a move off the board is left out",
    EachCell => "for each cell, last to first:",
    EachGoal => "  for each goal, can[cell] =",
    GameOver => "    at an ending: is it the goal?",
    Alice    => "    Alice: can[right] OR can[below]",
    Bob      => "    Bob:   can[right] AND can[below]",
    Answer   => "answer = can[start]: win, draw, lose",
    Follow   => "strategy: follow yes from the start",
}

fn silent(board: &Board) -> Finding {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    finding(&forces)
}

fn finding(forces: &Grid<Forces>) -> Finding {
    Finding::without_route(forces[Pos::START].answer())
}

fn entries(board: &Board) -> Entries {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    Entries::new(forces, |forces| TableEntry::Single(forces.answer()))
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    recorder.phase("fill the table");
    let board = &solved.level.board;
    let goal = rules::goal(solved.terms());
    let forces = backward_dp::forces(board, &mut |Filled(cell), forces: &Grid<Forces>| {
        recorder.charge_cell(ahead(board, cell));
        recorder.step(|| {
            let step = with_all_goals(decide(board, goal, cell, forces), forces[cell]);
            with_table(step, board.clone(), goal, forces, cell)
        })
    })?;
    trace_strategy(board, goal, &forces, recorder)?;
    Ok(finding(&forces))
}

/// Goes forwards through the yes cells: one move for Alice, and every move for Bob.
fn trace_strategy(
    board: &Arc<Board>,
    goal: Goal,
    forces: &Grid<Forces>,
    recorder: &mut Recorder,
) -> Narrated {
    recorder.phase("trace the strategy");
    if !forces[Pos::START].has(goal) {
        return Ok(());
    }
    let mut strategy = Lines::default();
    let mut queue = VecDeque::from([Pos::START]);
    let mut seen = HashSet::new();
    while let Some(cell) = queue.pop_front() {
        let mut moves: Vec<_> = ahead(board, cell)
            .filter(|&next| forces[next].has(goal))
            .collect();
        moves.sort_by_key(|&next| distance_from_diagonal(next));
        if mover(cell) == ALICE {
            moves.truncate(1);
        }
        for &next in &moves {
            strategy.join(cell, next);
            if seen.insert(next) {
                queue.push_back(next);
            }
        }
        recorder.step(|| {
            let sentence = match (mover(cell), moves.first()) {
                (_, None) => format!(
                    "The game ends on {cell} in {}, as Alice wants.",
                    goal.noun()
                ),
                (ALICE, Some(next)) => {
                    format!("On {cell} Alice needs only one yes, and picks {next}.")
                }
                (BOB, Some(_)) => {
                    format!("On {cell} Bob chooses, so the strategy covers every move he has.")
                }
            };
            let mut step = with_all_goals(Step::new(Line::Follow, sentence).at(cell), forces[cell]);
            step.chosen = strategy.clone();
            with_table(step, board.clone(), goal, forces, Pos::START)
        })?;
    }
    Ok(())
}

/// The step that decides a cell from the cells ahead of it.
fn decide(board: &Board, goal: Goal, cell: Pos, forces: &Grid<Forces>) -> Step {
    let can_force = forces[cell].has(goal);
    let wanted = goal.noun();
    let verdict = yes_no(can_force);
    if let Some(ending) = ending(board, cell) {
        let sentence = format!(
            "On {cell} the game ends in {}. Is that {wanted}? {verdict}",
            ending.noun()
        );
        return Step::new(Line::GameOver, sentence).at(cell);
    }

    let (line, who, operator) = match mover(cell) {
        ALICE => (Line::Alice, "Alice", "OR"),
        BOB => (Line::Bob, "Bob", "AND"),
    };
    let operands: Vec<_> = ahead(board, cell)
        .map(|next| yes_no(forces[next].has(goal)))
        .collect();
    let sentence = match operands[..] {
        [right, below] => {
            format!("On {cell} {who} chooses: {right} {operator} {below} = {verdict}")
        }
        _ => format!("On {cell} {who} has only one move, so its value carries over: {verdict}"),
    };
    let question = format!("On {cell} it is {who}'s move. Can Alice force {wanted} from there?");
    Step::new(line, sentence)
        .at(cell)
        .reads(ahead(board, cell))
        .quiz_on_this_cell(Some(Quiz::yes_no(question, can_force)))
}

fn with_all_goals(step: Step, forces: Forces) -> Step {
    let verdicts = Goal::ALL.map(|goal| format!("{goal}:{}", yes_no(forces.has(goal))));
    step.listing("This cell, for each goal", verdicts)
}

/// Shows the table from the cell that was filled last. The others show the operator that they will use.
fn with_table(
    step: Step,
    board: Arc<Board>,
    goal: Goal,
    forces: &Grid<Forces>,
    latest: Pos,
) -> Step {
    let size = board.size();
    let label = move |pos: Pos, forces: Forces| match mover(pos) {
        _ if pos >= latest => Some(CellValue::new(yes_no(forces.has(goal)))),
        _ if ending(&board, pos).is_some() => None,
        ALICE => Some(CellValue::placeholder("or")),
        BOB => Some(CellValue::placeholder("and")),
    };
    step.values(forces, label)
        .counter("filled", size.cells() - size.index(latest))
}
