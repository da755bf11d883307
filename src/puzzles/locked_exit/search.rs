//! Breadth-first search over pairs of a cell and whether the key is held.

use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
};

use super::{
    LockedExit,
    rules::{has_key, steps},
};
use crate::{
    engine::{
        puzzle::{Answer, Oracle, Rules, Score, SolvedLevel, State, Terms, TieBreak},
        scene::CellValue,
        teach::{Finding, Method, Narrated, Quiz, Recorder, Step, pseudocode},
    },
    grid::{Board, Dir, Pos},
};

/// The answer where there is no way out.
const NO_WAY: i64 = -1;

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: "A cell with the key and the same cell without it are two places.",
    narrated: Some(narrated),
    ..Method::new("bfs", solve)
};

pseudocode! {
    Search => "search over (cell, has key)",
}

/// The states on a shortest way out, from `start` on.
fn way_out(board: &Board, start: State) -> Option<Vec<State>> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([vec![start]]);
    while let Some(way) = queue.pop_front() {
        let state = *way.last()?;
        match LockedExit.final_score(board, Terms::Open, state) {
            Some(Score::Made(_)) => return Some(way),
            Some(Score::Failed) => continue,
            None => {}
        }
        for &dir in Dir::ALL {
            if let Ok(next) = LockedExit.step(board, state, dir)
                && seen.insert((next.at, has_key(next)))
            {
                queue.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}

pub fn best_route(board: &Board) -> Option<Vec<Pos>> {
    let way = way_out(board, LockedExit.start(board))?;
    Some(way.iter().map(|state| state.at).collect())
}

fn solve(board: &Board) -> Finding {
    match best_route(board) {
        Some(route) => Finding {
            answer: Answer::Least(route.len() as i64 - 1),
            route,
        },
        None => Finding {
            answer: Answer::Least(NO_WAY),
            route: Vec::new(),
        },
    }
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let finding = solve(solved.board());
    recorder.phase("walk");
    for (number, &cell) in finding.route.iter().enumerate() {
        recorder.charge(1);
        recorder.step(|| {
            let quiz = Quiz::new("Which cell is next?", cell, [Pos::START]);
            Step::new(Line::Search, format!("Step {number} is to {cell}."))
                .at(cell)
                .quiz(quiz)
        })?;
    }
    Ok(finding)
}

/// The boards are tiny, so this oracle searches afresh for each question.
pub struct Searcher {
    pub board: Arc<Board>,
}

impl Oracle for Searcher {
    fn answer(&self) -> Answer {
        solve(&self.board).answer
    }

    fn terms(&self) -> Terms {
        Terms::Open
    }

    fn par(&self) -> Score {
        self.forecast(LockedExit.start(&self.board))
    }

    fn forecast(&self, state: State) -> Score {
        match way_out(&self.board, state).as_deref() {
            Some([.., last]) => Score::Made(steps(*last)),
            _ => Score::Failed,
        }
    }

    fn tie_break(&self, _: State, _: State) -> TieBreak {
        TieBreak::default()
    }

    fn value(&self, _: Pos) -> Option<CellValue> {
        None
    }
}
