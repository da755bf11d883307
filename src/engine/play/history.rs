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

    /// Makes one undone move again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.played + 1)
    }
}
