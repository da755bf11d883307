use std::ops::Range;

use crate::{
    engine::{
        puzzle::{SolvedLevel, State},
        scene::Lines,
    },
    grid::Dir,
};

/// The moves of a game, with the undone ones kept for redo.
#[derive(Clone, Debug)]
pub struct History {
    /// The start, then the state after each move.
    states: Vec<State>,
    played: usize,
    /// The trail and the letters are kept as they grow, so that a step costs the same however long
    /// the game is.
    trail: Lines,
    letters: String,
    /// The moves of each walk, by their indexes and in order. A walk is undone and redone as one.
    walks: Vec<Range<usize>>,
}

impl History {
    pub fn new(solved: &SolvedLevel) -> Self {
        Self {
            states: vec![solved.start()],
            played: 0,
            trail: Lines::default(),
            letters: String::new(),
            walks: Vec::new(),
        }
    }

    /// Plays moves written as letters. The error names the first that is wrong.
    pub fn replay(solved: &SolvedLevel, letters: &str) -> Result<Self, String> {
        let mut history = Self::new(solved);
        for letter in letters.chars().filter(|&c| !c.is_whitespace() && c != ',') {
            let number = history.played + 1;
            let fault = |cause: &str| {
                format!(
                    "move {number} ({}) is illegal: {cause}",
                    letter.escape_debug()
                )
            };
            let Some(dir) = Dir::from_letter(letter) else {
                return Err(fault("a move is U, D, L or R"));
            };
            match solved.step(history.now(), dir) {
                Ok(after) => history.push(after),
                Err(illegal) if solved.is_over(history.now()) => {
                    return Err(fault(&format!("{illegal} on {}", history.now().at)));
                }
                Err(illegal) => return Err(fault(&illegal.to_string())),
            }
        }
        Ok(history)
    }

    pub fn now(&self) -> State {
        self.states[self.played]
    }

    /// How many moves have been made and not undone.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The states from the start until now.
    pub fn run(&self) -> &[State] {
        &self.states[..=self.played]
    }

    /// Every move, the undone ones too.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    pub fn walks(&self) -> &[Range<usize>] {
        &self.walks
    }

    /// Takes on the walks of a saved game, as far as they fit its moves.
    pub fn restore_walks(&mut self, walks: &[Range<usize>]) {
        for walk in walks {
            self.join(walk.clone());
        }
    }

    /// Makes one walk of some moves that come after every walk so far.
    pub(super) fn join(&mut self, moves: Range<usize>) {
        let first_allowed = self.walks.last().map_or(0, |walk| walk.end);
        if moves.len() > 1 && moves.start >= first_allowed && moves.end < self.states.len() {
            self.walks.push(moves);
        }
    }

    /// Whether a walk is under way after so many moves.
    pub(super) fn is_mid_walk(&self, played: usize) -> bool {
        let finished = self.walks.partition_point(|walk| walk.end <= played);
        let next = self.walks.get(finished);
        next.is_some_and(|walk| walk.start < played)
    }

    pub fn last_move(&self) -> Option<Dir> {
        let [before, after] = self.run().last_chunk()?;
        Dir::between(before.at, after.at)
    }

    /// The same moves as lines.
    pub fn trail(&self) -> &Lines {
        &self.trail
    }

    /// Adds a move, which takes the place of any undone ones.
    pub fn push(&mut self, after: State) {
        let from = self.now().at;
        self.trail.truncate(self.played);
        self.letters.truncate(self.played);
        self.states.truncate(self.played + 1);
        let begun = self.walks.partition_point(|walk| walk.start < self.played);
        self.walks.truncate(begun);
        if let Some(walk) = self.walks.last_mut() {
            walk.end = walk.end.min(self.played);
        }

        self.trail.join(from, after.at);
        if let Some(dir) = Dir::between(from, after.at) {
            self.letters.push(dir.letter());
        }
        self.states.push(after);
        self.played += 1;
    }

    /// Undoes or redoes until `played` moves have been made, and tells whether there are that many.
    pub fn seek(&mut self, played: usize) -> bool {
        let exists = played < self.states.len();
        if exists {
            self.played = played;
        }
        exists
    }

    /// Makes one undone move or walk again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        let mut played = self.played + 1;
        while self.is_mid_walk(played) {
            played += 1;
        }
        self.seek(played)
    }
}
