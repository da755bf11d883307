use super::{Lines, SolvedLevel, State};
use crate::grid::Dir;

/// The moves of a game, with the undone ones kept for redo.
#[derive(Clone, Debug)]
pub struct History {
    /// The start, then the state after each move.
    states: Vec<State>,
    played: usize,
    /// Kept as they grow, so that a step costs the same however long the game is.
    trail: Lines,
    letters: String,
}

impl History {
    pub fn new(solved: &SolvedLevel) -> Self {
        Self {
            states: vec![solved.start()],
            played: 0,
            trail: Lines::default(),
            letters: String::new(),
        }
    }

    /// Plays moves written as letters; the error names the first that is wrong.
    pub fn replay(solved: &SolvedLevel, letters: &str) -> Result<Self, String> {
        let mut history = Self::new(solved);
        for (number, letter) in
            (1..).zip(letters.chars().filter(|&c| !c.is_whitespace() && c != ','))
        {
            let fault = |cause: &str| {
                format!(
                    "move {number} ({}) is illegal: {cause}",
                    letter.escape_debug()
                )
            };
            let dir = Dir::from_letter(letter).ok_or_else(|| fault("a move is U, D, L or R"))?;
            history.push(
                solved
                    .step(history.now(), dir)
                    .map_err(|cause| fault(&cause))?,
            );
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

    /// Every move, the undone ones too.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// The same moves as lines.
    pub fn trail(&self) -> &Lines {
        &self.trail
    }

    pub fn push(&mut self, state: State) {
        let from = self.now().at;
        self.trail.truncate(self.played);
        self.trail.join(from, state.at);
        self.letters.truncate(self.played);
        self.letters
            .extend(Dir::between(from, state.at).map(Dir::letter));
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
