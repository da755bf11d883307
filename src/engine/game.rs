//! One sitting at a level: turns, undo, help taken, and the stars earned.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Dice, History, Score, Seats, Side, SolvedLevel, State};
use crate::grid::Dir;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    pub const MOST: Self = Self(3);

    pub fn count(self) -> usize {
        self.min(Self::MOST).0.into()
    }
}

#[derive(Clone)]
pub struct Game {
    pub solved: Arc<SolvedLevel>,
    pub history: History,
    pub seats: Seats,
    /// Whether the player has had a hint or seen any of the solution.
    pub aided: bool,
}

impl Game {
    pub fn new(solved: Arc<SolvedLevel>) -> Self {
        Self {
            history: History::new(&solved),
            solved,
            seats: Seats::default(),
            aided: false,
        }
    }

    pub fn now(&self) -> State {
        self.history.now()
    }

    pub fn is_over(&self) -> bool {
        self.solved.oracle.is_over(self.now())
    }

    pub fn mover(&self) -> Side {
        self.solved.oracle.mover(self.now())
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.seats.computer(side).is_none()
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && !self.is_human(self.mover())
    }

    pub fn play(&mut self, dir: Dir) -> Result<(), String> {
        self.history.push(self.solved.step(self.now(), dir)?);
        Ok(())
    }

    /// Makes the computer's move, if it is due.
    pub fn reply(&mut self, dice: &mut Dice) {
        if let Some(after) = self
            .seats
            .computer(self.mover())
            .and_then(|skill| skill.choose(&self.solved, self.now(), dice))
        {
            self.history.push(after);
        }
    }

    /// How many moves stood at each of the player's earlier turns, latest first.
    pub fn earlier_turns(&self) -> impl Iterator<Item = usize> {
        let run = self.history.run();
        (0..self.history.played())
            .rev()
            .filter(|&played| self.is_human(self.solved.oracle.mover(run[played])))
    }

    /// Starts again, with the next choice of who plays whom.
    pub fn change_seats(&mut self) {
        (self.seats, self.history) = (
            Seats::ALL[(self.seats as usize + 1) % Seats::ALL.len()],
            History::new(&self.solved),
        );
    }

    pub fn undo(&mut self) -> bool {
        let turn = self.earlier_turns().next();
        turn.is_some_and(|played| self.history.seek(played))
    }

    pub fn redo(&mut self) -> bool {
        let redone = self.history.seek(self.history.played() + 1);
        while redone && self.awaits_computer() && self.history.seek(self.history.played() + 1) {}
        redone
    }

    pub fn score(&self) -> Score {
        self.solved.forecast(self.now())
    }

    pub fn is_optimal(&self) -> bool {
        self.is_over() && self.score() == self.solved.best()
    }

    /// Whether the player is the hero against the computer, so that the result is theirs.
    pub fn counts(&self) -> bool {
        self.is_human(Side::Hero) && !self.is_human(Side::Rival)
    }

    /// The result of a finished game, in a word or two.
    pub fn headline(&self) -> &'static str {
        match (
            self.solved.level.kind.has_rival(),
            self.is_optimal(),
            self.score(),
        ) {
            (true, true, _) => "Goal reached",
            (true, false, _) => "Goal missed",
            (false, true, _) => "Optimal!",
            (false, false, Score::Made(_)) => "It can be done better",
            (false, false, Score::Failed) => "Fallen",
        }
    }

    /// Why a game without a mistake is still not optimal, if it is not.
    pub fn excuse(&self) -> Option<String> {
        match (
            self.score(),
            self.solved.best(),
            self.solved.terms().pledge(),
        ) {
            (Score::Failed, ..) if self.solved.is_hopeless() => {
                Some(self.solved.level.kind.hopeless(&self.solved))
            }
            (Score::Made(_), Score::Made(least), Some(pledge)) if pledge > least => Some(format!(
                "The pledge was {} more than the best route needs.",
                pledge - least
            )),
            _ => None,
        }
    }

    /// The player's score and the best one, where a game has scores.
    pub fn scores(&self) -> Option<[String; 2]> {
        let best = self
            .solved
            .best()
            .points()
            .filter(|_| !self.solved.level.kind.has_rival())?;
        Some([
            self.score()
                .points()
                .map_or("Yours -".into(), |yours| format!("Yours {yours}")),
            format!("Best {best}"),
        ])
    }

    pub fn has_fallen(&self) -> bool {
        self.is_over() && self.score() == Score::Failed && self.solved.terms().pledge().is_some()
    }

    pub fn stars(&self) -> Stars {
        Stars(match self.is_optimal() {
            _ if !self.is_over() || !self.counts() || self.has_fallen() => 0,
            true if !self.aided && self.seats == Seats::PerfectRival => 3,
            true => 2,
            false => 1,
        })
    }
}

impl std::fmt::Display for Stars {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:☆<3}", "★".repeat(self.count()))
    }
}
