use super::{BLACK, Maze};
use crate::{
    engine::{Coach, SolvedLevel, State, Status},
    format::words::count,
    grid::Dir,
};

/// The black cells from `before` to the exit, at best, if the first move is `dir`.
fn price(solved: &SolvedLevel, before: State, dir: Dir) -> i64 {
    solved
        .step(before, dir)
        .ok()
        .and_then(|after| solved.forecast(after).points())
        .map_or(0, |all| all - before.total)
}

fn enters_black(solved: &SolvedLevel, before: State, dir: Dir) -> bool {
    solved
        .step(before, dir)
        .is_ok_and(|after| solved.board()[after.at] == BLACK)
}

impl Coach for Maze {
    fn aim(&self, _: &SolvedLevel) -> String {
        "Walk to the exit, bottom right, entering as few black cells as you can.".into()
    }

    fn hopeless(&self, _: &SolvedLevel) -> String {
        "Every maze has a way out.".into()
    }

    fn status(&self, _: &SolvedLevel, state: State) -> Status {
        Status {
            readings: vec![("Black cells", state.total.to_string())],
            gauge: None,
        }
    }

    fn ending(&self, _: &SolvedLevel, state: State) -> String {
        format!("You are out, over {}.", count(state.total, "black cell"))
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let (paid, least) = (price(solved, before, played), price(solved, before, better));
        let what = match (enters_black(solved, before, played), paid - least) {
            (true, 1) => "pays for a black cell and gains nothing",
            (true, _) => "pays for a black cell that leads away",
            (false, _) => "steps off the black cell on the wrong side",
        };
        format!(
            "Going {played} {what}: from {} that way costs {paid}, and going {better} costs {least}.",
            before.at
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let least = price(solved, before, best);
        match (least, enters_black(solved, before, best)) {
            (0, _) => format!("Go {best}: from there the way to the exit is all white."),
            (_, true) => format!(
                "Go {best}: this black cell is worth it. With it the rest costs {least}, and no way is cheaper."
            ),
            (_, false) => format!(
                "Go {best}: white is free, and this leads to the cheapest way out, {} more.",
                count(least, "black cell")
            ),
        }
    }

    fn chart(&self, _: &SolvedLevel, run: &[State]) -> Option<(&'static str, Vec<i64>)> {
        Some((
            "Black cells so far",
            run.iter().map(|state| state.total).collect(),
        ))
    }
}
