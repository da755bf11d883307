use std::sync::Arc;

use crate::{
    algorithms::{Filled, Silent},
    engine::{
        puzzle::{Goal, SolvedLevel},
        scene::CellValue,
        teach::{
            Entries, Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, Table, TableEntry,
            WrongCell, pseudocode,
        },
    },
    grid::{Board, Grid, Pos},
    puzzles::duel::{
        forces::Forces,
        methods::{backward_dp, minimax},
        rules::{ALICE, BOB, ahead, ending, mover},
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::TemptingTable {
        wrong_cell,
        counterexample: &[&[0, 0, 2], &[0, 0, 0], &[2, 1, 0]],
        always_right: Some((
            Goal::Win,
            "when Alice wants to win and Bob wants to stop her, one value for each cell is enough",
        )),
    },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/duel-minimax.txt"),
    table: Some(Table {
        meaning: "the one result that minimax gives each cell: Win, Draw or Loss",
        fill: entries,
        order: Table::backwards,
    }),
    narrated: Some(narrated),
    ..Method::new("minimax", silent)
};

pseudocode! {
    EachCell => "for each cell, from the last:",
    GameOver => "  game over: win, draw or lose",
    Alice    => "  Alice moves: max(right, below)",
    Bob      => "  Bob moves:   min(right, below)",
}

fn silent(board: &Board) -> Finding {
    let Ok(value) = minimax::values(board, &mut Silent);
    finding(&value)
}

fn finding(value: &Grid<Goal>) -> Finding {
    Finding::without_route(Forces::only(value[Pos::START]).answer())
}

fn entries(board: &Board) -> Entries {
    let Ok(value) = minimax::values(board, &mut Silent);
    Entries::new(value, |goal| {
        TableEntry::Single(Forces::only(goal).answer())
    })
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    recorder.phase("fill the table");
    let board = &solved.level.board;
    let value = minimax::values(board, &mut |Filled(cell), value: &_| {
        recorder.charge_cell(ahead(board, cell));
        recorder.step(|| with_table(decide(board, cell, value), board.clone(), value, cell))
    })?;
    Ok(finding(&value))
}

/// The step that gives a cell its value.
fn decide(board: &Board, cell: Pos, value: &Grid<Goal>) -> Step {
    let result = value[cell];
    if ending(board, cell).is_some() {
        let sentence = format!("On {cell} the game ends in {}.", result.noun());
        return Step::new(Line::GameOver, sentence).at(cell);
    }

    let (line, who, operator) = match mover(cell) {
        ALICE => (Line::Alice, "Alice", "max"),
        BOB => (Line::Bob, "Bob", "min"),
    };
    let operands: Vec<_> = ahead(board, cell).map(|next| value[next]).collect();
    let sentence = match operands[..] {
        [right, below] => {
            format!("On {cell} {who} chooses: {operator}({right}, {below}) = {result}")
        }
        _ => format!("On {cell} {who} has only one move, so its value carries over: {result}"),
    };
    let question = format!("On {cell} it is {who}'s move. What does this method write there?");
    let quiz = Quiz::among(question, &Goal::ALL, result as usize);
    Step::new(line, sentence)
        .at(cell)
        .reads(ahead(board, cell))
        .quiz_on_this_cell(Some(quiz))
}

/// Shows the table from the cell that was filled last. The others show the operator that they will use.
fn with_table(step: Step, board: Arc<Board>, value: &Grid<Goal>, latest: Pos) -> Step {
    let size = board.size();
    let label = move |pos: Pos, value: Goal| match mover(pos) {
        _ if pos >= latest => Some(CellValue::new(Forces::only(value))),
        _ if ending(&board, pos).is_some() => None,
        ALICE => Some(CellValue::placeholder("max")),
        BOB => Some(CellValue::placeholder("min")),
    };
    step.values(value, label)
        .counter("filled", size.cells() - size.index(latest))
}

/// Follows a wrong answer from the start to the cell where it arises. The two cells ahead of that
/// one are right about the goal, and they differ: one has it as its value, and the other a better one.
fn wrong_cell(board: &Board) -> Option<WrongCell> {
    let Ok(value) = minimax::values(board, &mut Silent);
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    let is_wrong = |cell: Pos, goal: Goal| (value[cell] == goal) != forces[cell].has(goal);
    let goal = Goal::ALL
        .into_iter()
        .find(|&goal| is_wrong(Pos::START, goal))?;

    let mut cell = Pos::START;
    while let Some(next) = ahead(board, cell).find(|&next| is_wrong(next, goal)) {
        cell = next;
    }

    let wanted = goal.noun();
    let towards_goal = ahead(board, cell).find(|&next| value[next] == goal)?;
    let away = ahead(board, cell).find(|&next| value[next] != goal)?;
    let why = match mover(cell) {
        ALICE => format!(
            "Alice can force {wanted} through {towards_goal}, but max keeps only {}.",
            value[away].noun()
        ),
        BOB => format!("If Alice wants {wanted}, Bob avoids {towards_goal} and goes to {away}."),
    };
    Some(WrongCell { cell, why })
}
