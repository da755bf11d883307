use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
};

use super::decision::{CaseLines, decide};
use crate::{
    engine::{
        CellValue, Finding, Goal, Lines, Method, Narrated, Recorder, Silent, SolvedLevel,
        Soundness, Step, WantedStep, pseudocode,
    },
    format::words::yes_no,
    grid::{Board, Grid, Pos},
    puzzles::duel::{
        forces::Forces,
        methods::backward_dp::{self, Watcher},
        oracle::distance_from_diagonal,
        rules::{self, ALICE, BOB, ahead, ending, mover},
    },
};

pub const METHOD: Method = Method {
    name: "backward-dp",
    soundness: Soundness::Exact,
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/duel-backward-dp.txt"),
    silent,
    narrated,
};

pseudocode! {
    EachCell => "for each cell, from the last:",
    GameOver => "  game over: is it the goal?",
    Alice    => "  Alice moves: right OR below",
    Bob      => "  Bob moves:   right AND below",
    Follow   => "follow yes cells from the start",
}

fn silent(board: &Board) -> Finding {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    finding(&forces)
}

fn finding(forces: &Grid<Forces>) -> Finding {
    Finding {
        answer: forces[Pos::START].answer(),
        route: Vec::new(),
    }
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    recorder.phase("fill the table");
    let mut narrator = Narrator {
        board: &solved.level.board,
        goal: rules::goal(solved.terms()),
        recorder,
    };
    let forces = backward_dp::forces(solved.board(), &mut narrator)?;
    narrator.trace_strategy(&forces)?;
    Ok(finding(&forces))
}

/// Turns the method's hooks into steps.
struct Narrator<'a> {
    board: &'a Arc<Board>,
    goal: Goal,
    recorder: &'a mut Recorder,
}

impl Watcher for Narrator<'_> {
    type Stop = WantedStep;

    fn filled(&mut self, cell: Pos, forces: &Grid<Forces>) -> Narrated {
        let Self { board, goal, .. } = *self;
        self.recorder.step(|| {
            let lines = CaseLines {
                game_over: Line::GameOver.into(),
                alice: Line::Alice.into(),
                bob: Line::Bob.into(),
            };
            let step = decide(board, goal, cell, lines, |pos| forces[pos].has(goal));
            with_table(
                with_all_goals(step, forces[cell]),
                board.clone(),
                goal,
                forces,
                cell,
            )
        })
    }
}

impl Narrator<'_> {
    /// Goes forwards through the yes cells: one move for Alice, and every move for Bob.
    fn trace_strategy(&mut self, forces: &Grid<Forces>) -> Narrated {
        let Self { board, goal, .. } = *self;
        self.recorder.phase("trace the strategy");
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
            self.recorder.step(|| {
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
                let mut step =
                    with_all_goals(Step::new(Line::Follow, sentence).at(cell), forces[cell]);
                step.chosen = strategy.clone();
                with_table(step, board.clone(), goal, forces, Pos::START)
            })?;
        }
        Ok(())
    }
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
