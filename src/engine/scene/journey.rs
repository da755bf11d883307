//! What a game has left on its board: who moved where, the tolls paid, and the state of the token.

use std::collections::HashMap;

use super::cell::{Arrival, Condition};
use crate::{
    engine::{
        play::Game,
        puzzle::{Score, Side, SolvedLevel, State},
    },
    grid::{Dir, Pos},
};

/// Only the tolls of this many latest moves are numbered, so that a long game does not slow drawing.
const MOST_MOVES_TOLLED: usize = 2000;

/// A game up to some move, as a scene shows it.
pub struct Journey<'a> {
    solved: &'a SolvedLevel,
    run: &'a [State],
    /// For each cell that was paid for, the number of each toll paid there.
    tolls: HashMap<Pos, Vec<i64>>,
    /// How far the last move has been shown, from 0 to 1.
    pub progress: f64,
}

impl<'a> Journey<'a> {
    pub fn new(game: &'a Game, moves: usize) -> Self {
        let run = &game.history.run()[..=moves];
        let paid = |state: &State| game.kind().tolls_paid(*state);
        let (earlier, recent) = run.split_at(run.len().saturating_sub(MOST_MOVES_TOLLED));
        let mut paid_before = earlier.last().map_or(0, paid);
        let mut tolls: HashMap<Pos, Vec<i64>> = HashMap::new();
        for state in recent {
            if paid(state) > paid_before {
                paid_before = paid(state);
                tolls.entry(state.at).or_default().push(paid_before);
            }
        }
        Self {
            solved: &game.solved,
            run,
            tolls,
            progress: 1.0,
        }
    }

    pub fn tolls(&self, pos: Pos) -> Vec<i64> {
        self.tolls.get(&pos).cloned().unwrap_or_default()
    }

    /// Who made the move with this index.
    pub fn mover(&self, index: usize) -> Side {
        self.solved.mover(self.run[index])
    }

    pub fn cost_so_far(&self) -> u64 {
        let now = self.run[self.run.len() - 1];
        let cost = self.solved.kind().score_so_far(now).and_then(Score::cost);
        cost.unwrap_or(0).unsigned_abs()
    }

    pub fn condition(&self) -> Condition {
        let solved = self.solved;
        let kind = solved.kind();
        let now = self.run[self.run.len() - 1];
        Condition {
            strength: kind.status(solved, now).gauge.map(|gauge| gauge.level),
            has_fallen: solved.is_over(now) && kind.summary(solved, solved.forecast(now)).is_fall(),
            arrival: self.arrival(),
        }
    }

    fn arrival(&self) -> Option<Arrival> {
        if self.progress >= 1.0 {
            return None;
        }
        let [before, after] = self.run.last_chunk()?;
        Some(Arrival {
            dir: Dir::between(before.at, after.at)?,
            progress: self.progress,
        })
    }
}
