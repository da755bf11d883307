//! What is said to someone crossing a maze.

mod claims;
#[cfg(test)]
mod tests;

use super::{Maze, rules::paid};
use crate::{
    engine::puzzle::{Chart, Coach, Reading, Score, SolvedLevel, State, Status},
    format::words::count,
    grid::Dir,
};
use claims::{Price, Waste};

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
        match paid(state) {
            0 => "You reach the exit without touching a black cell.".into(),
            tolls => format!(
                "You reach the exit, and pay for {}.",
                count(tolls, "black cell")
            ),
        }
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let what = match Waste::of(solved, before, played) {
            Waste::WrongSide => "steps off the black cell on the wrong side",
            Waste::NoGain => "pays for a black cell and leaves as much to pay as before",
            Waste::Setback => "pays for a black cell and leaves more to pay than before",
        };
        let cost = Price::of(solved, before, played).total;
        let least = Price::of(solved, before, better).total;
        let from = before.at;
        format!(
            "Going {played} {what}. From {from}, the way out costs at least {cost} going {played}, \
             and {least} going {better}."
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let Price {
            enters_black,
            total,
        } = Price::of(solved, before, best);
        let why = if total == 0 {
            "white cells lead from there all the way to the exit".into()
        } else if enters_black {
            format!(
                "this black cell is worth it. With it the way out costs {total}, and none costs less"
            )
        } else {
            let rest = count(total, "black cell");
            format!("white is free, and the cheapest way out from there enters {rest}")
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
