//! What the hills say to their players.
//!
//! Every step can be walked back at the same slope. So no place is a mistake to be in, and the only
//! mistake is a step that is steeper than it had to be.

use std::cmp::Ordering;

use super::{
    Hills,
    rules::{slope, steepest_step},
};
use crate::{
    engine::puzzle::{Chart, Coach, Reading, SolvedLevel, State, Status, walk::paid},
    grid::{Board, Dir, Pos},
};

impl Coach for Hills {
    fn aim(&self, _: &SolvedLevel) -> String {
        "Walk to the exit, bottom right. Your score is your steepest step, up or down.".into()
    }

    fn status(&self, _: &SolvedLevel, state: State) -> Status {
        Status {
            readings: vec![Reading::new("Steepest step", paid(state))],
            ..Status::default()
        }
    }

    fn ending(&self, _: &SolvedLevel, state: State) -> String {
        match paid(state) {
            0 => "You reach the exit on level ground.".into(),
            slope => format!("You reach the exit, and your steepest step was {slope}."),
        }
    }

    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String {
        let board = solved.board();
        let from = before.at;
        let to = board.size().step(from, played).unwrap_or(from);
        let rise = rise(board, from, to);
        let way = match WayOn::of(solved, before, better) {
            WayOn::Level => "that is level throughout".into(),
            WayOn::Pass(from, to) => format!(
                "whose steepest step is {}, from {from} to {to}",
                slope(board, from, to)
            ),
            WayOn::AtMost(limit) => format!("with no step steeper than {limit}"),
        };
        format!(
            "Going {played} from {from} {rise}. Going {better} instead, there is a way out {way}."
        )
    }

    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String {
        let after = solved.step(before, best).unwrap_or(before);
        let rise = rise(solved.board(), before.at, after.at);
        let limit = limit(solved, before);
        let why = if paid(after) > paid(before) {
            format!("no way out is gentler than {limit}")
        } else if limit > paid(before) {
            format!("leads on to a way whose steepest step is {limit}, the least there is")
        } else {
            format!("leads on to a way that keeps your score at {limit}")
        };
        format!("Go {best}: it {rise}, and {why}.")
    }

    fn chart(&self, solved: &SolvedLevel, run: &[State]) -> Option<Chart> {
        Some(Chart {
            title: "Height",
            heights: run
                .iter()
                .map(|state| solved.board()[state.at].value())
                .collect(),
        })
    }
}

/// Such as "climbs 3".
pub fn rise(board: &Board, from: Pos, to: Pos) -> String {
    let slope = slope(board, from, to);
    match board[to].cmp(&board[from]) {
        Ordering::Greater => format!("climbs {slope}"),
        Ordering::Less => format!("drops {slope}"),
        Ordering::Equal => "is level".into(),
    }
}

/// The score that best play ends on.
fn limit(solved: &SolvedLevel, state: State) -> i64 {
    solved.forecast(state).cost().unwrap_or(0)
}

/// How steep best play is, from a right move on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WayOn {
    Level,
    /// This is its steepest step.
    Pass(Pos, Pos),
    /// It is too long to follow, but keeps within this slope.
    AtMost(i64),
}

impl WayOn {
    pub fn of(solved: &SolvedLevel, before: State, right_move: Dir) -> Self {
        let board = solved.board();
        let after = solved.step(before, right_move).unwrap_or(before);
        let mut route = vec![before.at];
        route.extend(solved.look_ahead(after).iter().map(|state| state.at));
        match steepest_step(board, &route) {
            _ if route.last() != Some(&board.last()) => Self::AtMost(limit(solved, before)),
            Some((from, to)) if slope(board, from, to) > 0 => Self::Pass(from, to),
            _ => Self::Level,
        }
    }
}
