use super::{Game, State};
use crate::grid::{Dir, Pos};

/// The moves of a game, with the undone ones kept for redo.
#[derive(Clone, Debug)]
pub struct History {
    /// The start, then the state after each move.
    states: Vec<State>,
    played: usize,
}

impl History {
    pub fn new(game: &Game) -> Self {
        Self { states: vec![game.start()], played: 0 }
    }

    /// Plays moves written as letters; the error names the first that is wrong.
    pub fn replay(game: &Game, letters: &str) -> Result<Self, String> {
        let mut history = Self::new(game);
        for (number, letter) in (1..).zip(letters.chars().filter(|&c| !c.is_whitespace() && c != ',')) {
            let fault = |cause: &str| format!("move {number} ({}) is illegal: {cause}", letter.escape_debug());
            let dir = Dir::from_letter(letter).ok_or_else(|| fault("a move is U, D, L or R"))?;
            history.push(game.step(history.now(), dir).map_err(|cause| fault(&cause))?);
        }
        Ok(history)
    }

    pub fn now(&self) -> State {
        self.states[self.played]
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// The states from the start until now.
    pub fn run(&self) -> &[State] {
        &self.states[..=self.played]
    }

    pub fn route(&self) -> Vec<Pos> {
        self.run().iter().map(|state| state.at).collect()
    }

    /// Every move, the undone ones too.
    pub fn letters(&self) -> String {
        Dir::spell(self.states.windows(2).filter_map(|pair| Dir::between(pair[0].at, pair[1].at)))
    }

    pub fn push(&mut self, state: State) {
        self.played += 1;
        self.states.truncate(self.played);
        self.states.push(state);
    }

    /// Undoes or redoes until `played` moves stand, and tells whether there are that many.
    pub fn seek(&mut self, played: usize) -> bool {
        let exists = played < self.states.len();
        if exists {
            self.played = played;
        }
        exists
    }
}
