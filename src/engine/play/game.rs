//! A level being played: turns, undo, help taken, and the stars earned.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{History, PencilMarks, Review, Seats};
use crate::{
    engine::{
        generate::Random,
        puzzle::{IllegalMove, Kind, Score, Side, SolvedLevel, State, Summary},
    },
    grid::{Dir, Pos},
};

/// The moves made on a solved level, and who makes them.
#[derive(Clone)]
pub struct Game {
    pub solved: Arc<SolvedLevel>,
    pub history: History,
    pub seats: Seats,
    /// Whether the player has had a hint or seen any of the solution.
    pub aided: bool,
    pub pencil: PencilMarks,
}

/// A move that the computer has made.
#[derive(Clone, Copy)]
pub struct ComputerMove {
    pub side: Side,
    pub dir: Dir,
}

impl Game {
    pub fn new(solved: Arc<SolvedLevel>) -> Self {
        Self {
            history: History::new(&solved),
            solved,
            seats: Seats::default(),
            aided: false,
            pencil: PencilMarks::new(),
        }
    }

    pub fn kind(&self) -> Kind {
        self.solved.kind()
    }

    pub fn now(&self) -> State {
        self.history.now()
    }

    pub fn is_over(&self) -> bool {
        self.solved.is_over(self.now())
    }

    pub fn mover(&self) -> Side {
        self.solved.mover(self.now())
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.seats.computer(side).is_none()
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && !self.is_human(self.mover())
    }

    pub fn play(&mut self, dir: Dir) -> Result<(), IllegalMove> {
        let after = self.solved.step(self.now(), dir)?;
        self.history.push(after);
        Ok(())
    }

    /// Follows a route from the token, as far as it is legal and the turn does not pass. That is one
    /// turn, so one undo takes it back.
    pub fn walk(&mut self, route: &[Pos]) {
        let start = self.history.played();
        let side = self.mover();
        for dir in Dir::along(route) {
            if self.mover() != side || self.play(dir).is_err() {
                break;
            }
        }
        self.history.join(start..self.history.played());
    }

    /// Makes the computer's move, if it is due.
    pub fn reply(&mut self, random: &mut Random) {
        let Some(skill) = self.seats.computer(self.mover()) else {
            return;
        };
        if let Some(after) = skill.choose(&self.solved, self.now(), random) {
            self.history.push(after);
        }
    }

    /// The last move, if the computer made it.
    pub fn computer_move(&self) -> Option<ComputerMove> {
        let [before, after] = *self.history.run().last_chunk()?;
        let side = self.solved.mover(before);
        if self.is_human(side) {
            return None;
        }
        let dir = Dir::between(before.at, after.at)?;
        Some(ComputerMove { side, dir })
    }

    /// For each earlier turn of the player's, how many moves had been made by then. The latest is first.
    pub fn earlier_turns(&self) -> impl Iterator<Item = usize> {
        let run = self.history.run();
        let was_players_turn = |&played: &usize| {
            self.is_human(self.solved.mover(run[played])) && !self.history.is_mid_walk(played)
        };
        (0..self.history.played()).rev().filter(was_players_turn)
    }

    /// Whether the player has made a move that is not undone.
    pub fn has_begun(&self) -> bool {
        self.earlier_turns().next().is_some()
    }

    /// Starts again, with the next choice of who plays whom.
    pub fn change_seats(&mut self) {
        self.seats = self.seats.next();
        self.start_over();
    }

    /// Goes back to the first cell, with nothing to redo.
    pub fn start_over(&mut self) {
        self.history = History::new(&self.solved);
    }

    /// Goes back to the player's last turn, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let last_turn = self.earlier_turns().next();
        last_turn.is_some_and(|played| self.history.seek(played))
    }

    /// Makes an undone move again, with the computer's reply, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        if !self.history.redo() {
            return false;
        }
        while self.awaits_computer() && self.history.redo() {}
        true
    }

    /// The result under best play from here, which is the final one once the game is over.
    pub fn score(&self) -> Score {
        self.solved.forecast(self.now())
    }

    /// Whether it has ended on par, or better against a rival who slipped.
    pub fn is_optimal(&self) -> bool {
        self.is_over() && self.score() <= self.solved.par()
    }

    /// Whether the player's own route is a solution, so that no other need be shown.
    pub fn is_a_solution(&self) -> bool {
        self.is_optimal() && self.seats == Seats::PerfectRival && !self.kind().has_strategies()
    }

    /// Whether no play could have done better on these terms, which may put par out of reach.
    pub fn is_best_possible(&self) -> bool {
        self.score() <= self.solved.forecast(self.solved.start())
    }

    /// Whether the player is the hero against the computer, so that the result is theirs.
    pub fn counts(&self) -> bool {
        self.is_human(Side::Hero) && !self.is_human(Side::Rival)
    }

    /// Whether it is played without help, and without a weakened rival.
    pub fn is_fair(&self) -> bool {
        !self.aided && self.seats == Seats::PerfectRival
    }

    /// The result of a finished game, in a word or two.
    pub fn headline(&self) -> &'static str {
        self.kind().headline(&self.solved, self.score())
    }

    /// How a finished game ended, in a sentence.
    pub fn ending(&self) -> String {
        self.kind().ending(&self.solved, self.now())
    }

    /// The result of a finished game, in figures.
    pub fn summary(&self) -> Summary {
        self.kind().summary(&self.solved, self.score())
    }

    /// Why no play could have made this game optimal, if none could.
    pub fn excuse(&self) -> Option<String> {
        if self.score() == Score::Failed && self.solved.is_hopeless() {
            return Some(self.kind().hopeless(&self.solved));
        }
        self.kind().excuse(&self.solved, self.score())
    }

    /// The verdict on the moves that people have made.
    pub fn review(&self) -> Review {
        Review::of(&self.solved, self.history.run(), |side| self.is_human(side))
    }

    /// Who has won, or will with best play. The hero wins by reaching the goal, or by making par in a
    /// game for points.
    pub fn winner(&self) -> Side {
        if self.score() <= self.solved.par() {
            Side::Hero
        } else {
            Side::Rival
        }
    }

    pub fn stars(&self) -> Stars {
        if !self.is_over() || !self.counts() || self.score() == Score::Failed {
            Stars::NONE
        } else if !self.is_optimal() {
            Stars::ONE
        } else if !self.is_fair() {
            Stars::TWO
        } else {
            Stars::THREE
        }
    }
}

/// How well a level was played, from none to three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    /// For finishing.
    pub const ONE: Self = Self(1);
    /// For an optimal game with help.
    pub const TWO: Self = Self(2);
    /// For an optimal game without help.
    pub const THREE: Self = Self(3);

    /// Never more than three, whatever a save says.
    pub fn count(self) -> usize {
        self.min(Self::THREE).0.into()
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:☆<3}", "★".repeat(self.count()))
    }
}
