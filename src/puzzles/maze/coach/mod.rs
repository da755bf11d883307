//! What is said to someone crossing a maze.

use super::{
    Maze,
    rules::{BLACK, paid},
};
use crate::{
    engine::{Chart, Coach, Reading, Score, SolvedLevel, State, Status},
    format::words::count,
    grid::Dir,
};

impl Coach for Maze {
    fn aim(&self, _: &SolvedLevel) -> String {
        "Walk to the exit, bottom right, entering as few black cells as you can.".into()
    }

    fn status(&self, _: &SolvedLevel, state: State) -> Status {
        Status {
            readings: vec![Reading::new("Black cells", paid(state))],
            ..Status::default()
        }
    }

    fn headline(&self, solved: &SolvedLevel, score: Score) -> &'static str {
        if score == solved.par() {
            "Optimal!"
        } else {
            "It can be done better"
        }
    }

    fn ending(&self, _: &SolvedLevel, state: State) -> String {
        format!("You are out, over {}.", count(paid(state), "black cell"))
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let cost = cost_to_exit(solved, before, played);
        let least = cost_to_exit(solved, before, better);
        let what = if !enters_black(solved, before, played) {
            "steps off the black cell on the wrong side"
        } else if cost - least == 1 {
            "pays for a black cell and gains nothing"
        } else {
            "pays for a black cell that leads away"
        };
        let from = before.at;
        format!(
            "Going {played} {what}: from {from} that way costs {cost}, and going {better} costs {least}."
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let least = cost_to_exit(solved, before, best);
        let why = if least == 0 {
            "from there the way to the exit is all white".into()
        } else if enters_black(solved, before, best) {
            format!(
                "this black cell is worth it. With it the rest costs {least}, and no way is cheaper"
            )
        } else {
            let rest = count(least, "black cell");
            format!("white is free, and this leads to the cheapest way out, {rest} more")
        };
        format!("Go {best}: {why}.")
    }

    fn chart(&self, _: &SolvedLevel, run: &[State]) -> Option<Chart> {
        Some(Chart {
            title: "Black cells so far",
            heights: run.iter().copied().map(paid).collect(),
        })
    }
}

/// The black cells from `before` to the exit, at best, if the first move is `dir`.
fn cost_to_exit(solved: &SolvedLevel, before: State, dir: Dir) -> i64 {
    match solved.step(before, dir).map(|after| solved.forecast(after)) {
        Ok(Score::Made(total)) => total - paid(before),
        _ => 0,
    }
}

fn enters_black(solved: &SolvedLevel, before: State, dir: Dir) -> bool {
    solved
        .step(before, dir)
        .is_ok_and(|after| solved.board()[after.at] == BLACK)
}
