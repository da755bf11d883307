//! What a puzzle must provide. Everything outside its folder works through these traits.

use std::{fmt, ops::Deref, ops::RangeInclusive, sync::Arc};

use super::{Answer, Dice, Face, Method, Piece, Score, Side, SolvedLevel, State, Terms, Tier};
use crate::{
    format::{Alphabet, stream::RowSink},
    grid::{Board, Dir, Pos, Size},
};

pub trait Puzzle: Coach + Designer + Sync {
    fn profile(&self) -> &'static Profile;
    /// Solves a board for play.
    fn oracle(&self, board: Arc<Board>, terms: Terms) -> Box<dyn Oracle>;
    fn face(&self, board: &Board, pos: Pos) -> Face;
    fn fast_solver(&self) -> Box<dyn FastSolver>;
}

/// The fixed facts of a puzzle.
pub struct Profile {
    /// As typed in commands and files.
    pub name: &'static str,
    /// Stands for the puzzle in share codes, so it never changes.
    pub tag: u8,
    pub title: &'static str,
    pub pitch: &'static str,
    pub rules: &'static str,
    /// What the contest asks.
    pub question: &'static str,
    /// What [`Oracle::value`] means.
    pub values: &'static str,
    pub alphabet: Alphabet,
    pub dirs: &'static [Dir],
    pub stake: Stake,
    pub tiling: Tiling,
    pub token: Piece,
    pub legend: &'static [(Piece, &'static str)],
    /// A small board for the menu.
    pub preview: &'static [&'static [i32]],
    /// A board on which the methods are worth watching.
    pub example: &'static [&'static [i32]],
    /// The names of the hero and of any rival.
    pub players: &'static [&'static str],
    /// The first is the default.
    pub methods: &'static [Method],
    /// The usual size at each tier.
    pub sizes: [Size; 4],
    /// What each tier promises, for a player.
    pub tiers: [&'static str; 4],
    pub contest: Contest,
}

/// Which [`Terms`] a puzzle takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    None,
    Pledge,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiling {
    /// Cells join into regions.
    Floor,
    /// Each cell stands apart.
    Cards,
}

/// The inputs that a contest program may rely on.
pub struct Contest {
    pub boards: usize,
    pub sides: RangeInclusive<usize>,
    pub cells: RangeInclusive<i32>,
    pub zero_corners: bool,
}

/// The exact value of every position on one board.
pub trait Oracle: Send + Sync {
    fn answer(&self) -> Answer;
    /// The terms in force, with any default filled in.
    fn terms(&self) -> Terms;
    fn is_over(&self, state: State) -> bool;
    /// The final result under best play, counting what has already happened.
    fn forecast(&self, state: State) -> Score;
    /// Orders moves of equal forecast by the state that they lead to; the least is played.
    fn tie_break(&self, after: State) -> i64;
    /// The solver's number for a cell.
    fn value(&self, pos: Pos) -> String;

    fn mover(&self, _: State) -> Side {
        Side::Hero
    }

    /// Whether the goal is lost on this cell, however the token got there.
    fn is_lost(&self, _: Pos) -> bool {
        false
    }
}

/// A puzzle's words. Every number in them comes from the game's forecast.
pub trait Coach {
    /// The rule and the aim in a sentence.
    fn aim(&self, solved: &SolvedLevel) -> String;
    /// A warning for terms that cannot be met.
    fn hopeless(&self, solved: &SolvedLevel) -> String;
    fn status(&self, solved: &SolvedLevel, state: State) -> Status;
    fn ending(&self, solved: &SolvedLevel, state: State) -> String;
    /// Why `played` was worse than `better`.
    fn blame(&self, solved: &SolvedLevel, before: State, played: Dir, better: Dir) -> String;
    /// Why `best` is a right move.
    fn reason(&self, solved: &SolvedLevel, before: State, best: Dir) -> String;
    /// The name of what a chart of this run shows, and its height at each state.
    fn chart(&self, solved: &SolvedLevel, run: &[State]) -> Option<(&'static str, Vec<i64>)>;
}

pub struct Status {
    pub readings: Vec<(&'static str, String)>,
    pub gauge: Option<Gauge>,
}

pub struct Gauge {
    pub level: i64,
    pub full: i64,
}

/// What the search for levels needs to know.
pub trait Designer {
    /// Why no board of this size can reach the tier, where that is plain without a search.
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String>;
    fn sketch(&self, size: Size, terms: Terms, dice: &mut Dice) -> Board;
    /// Changes a few cells near `at`.
    fn tweak(&self, board: &mut Board, at: Pos, dice: &mut Dice);
    /// How far a board is from a tier: 0 if it meets it.
    fn shortfall(&self, board: &Board, terms: Terms, tier: Tier) -> f64;
    /// How far a board is from looking inviting: 0 if it does.
    fn looks_penalty(&self, board: &Board, terms: Terms) -> f64;
}

/// Finds just the answer, straight from contest rows.
pub trait FastSolver: RowSink {
    fn answer(&mut self) -> Answer;
}

/// One of the puzzles.
#[derive(Clone, Copy)]
pub struct Kind(pub &'static dyn Puzzle);

impl Kind {
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    pub fn has_rival(self) -> bool {
        self.profile().players.len() > 1
    }

    pub fn default_method(self) -> &'static Method {
        &self.profile().methods[0]
    }

    pub fn answer(self, board: &Board) -> Answer {
        self.default_method().run(board).answer
    }

    pub fn method(self, name: &str) -> Option<&'static Method> {
        self.profile()
            .methods
            .iter()
            .find(|method| method.name.eq_ignore_ascii_case(name.trim()))
    }

    /// Checks that the terms are of this puzzle's sort.
    pub fn admit(self, terms: Terms) -> Result<Terms, String> {
        match (terms, self.profile().stake) {
            (Terms::Open, _)
            | (Terms::Pledge(1..=Terms::MAX_PLEDGE), Stake::Pledge)
            | (Terms::Goal(_), Stake::Goal) => Ok(terms),
            (Terms::Pledge(_), Stake::Pledge) => {
                Err("a strength is a whole number from 1 to 10^16".into())
            }
            (Terms::Pledge(_), _) => Err(format!("{self} has no strength")),
            (Terms::Goal(_), _) => Err(format!("{self} has no goal")),
        }
    }
}

impl serde::Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl Deref for Kind {
    type Target = dyn Puzzle;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
