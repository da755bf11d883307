//! Going through a finished game move by move.

use crate::{
    engine::{
        play::{Game, Mistake},
        scene::{Mark, Scene},
    },
    grid::{Dir, Pos},
    tui::{context::FinishedGame, widgets::wrapped_index},
};

/// A finished game, at one of its moves or as a whole.
#[derive(Clone, Copy)]
pub struct Replay<'a> {
    pub finished: &'a FinishedGame,
    /// The move that it is at, counting from 1. `None` is the summary, with all of them.
    pub cursor: Option<usize>,
}

impl<'a> Replay<'a> {
    pub fn game(self) -> &'a Game {
        &self.finished.game.scored.game
    }

    pub fn mistakes(self) -> &'a [Mistake] {
        &self.finished.review.mistakes
    }

    pub fn moves_shown(self) -> usize {
        self.cursor.unwrap_or(self.game().history.played())
    }

    /// The mistake to explain: the first in the summary, and else the move replayed.
    pub fn mistake(self) -> Option<&'a Mistake> {
        let mut mistakes = self.mistakes().iter();
        match self.cursor {
            None => mistakes.next(),
            Some(number) => mistakes.find(|mistake| mistake.number == number),
        }
    }

    /// The cursor one stop further round the ring of the summary and then each move.
    pub fn cursor_towards(self, dir: Dir) -> Option<usize> {
        let stops = self.game().history.played() + 1;
        let number = wrapped_index(self.cursor.unwrap_or(0), dir.sign(), stops);
        (number > 0).then_some(number)
    }

    pub fn cursor_at_next_mistake(self) -> Option<usize> {
        let current = self.cursor.unwrap_or(0);
        let mut numbers = self.mistakes().iter().map(|mistake| mistake.number);
        numbers.find(|&number| number > current)
    }

    /// The cursor at the move that first led to a cell.
    pub fn cursor_at(self, pos: Pos) -> Option<usize> {
        let run = self.game().history.run();
        let number = run.iter().position(|state| state.at == pos);
        number.filter(|&number| number > 0)
    }

    fn token(self) -> Pos {
        self.game().history.run()[self.moves_shown()].at
    }

    /// The cell to keep in view.
    pub fn focus(self) -> Pos {
        self.mistake()
            .map_or(self.token(), |mistake| mistake.after.at)
    }

    /// Adds the moves so far and their mistakes.
    pub fn add_to(self, scene: Scene<'a>) -> Scene<'a> {
        let game = self.game();
        let mut scene = scene.with_game(game, self.moves_shown());
        if let Some(mistake) = self.mistake() {
            for better in game.solved.right_moves(mistake.before) {
                let advice = Mark::Advice(better.dir);
                scene.marks.insert(better.after.at, advice);
            }
        }
        for mistake in self.mistakes() {
            if mistake.number <= self.moves_shown() {
                let mark = Mark::Mistake(mistake.cost);
                scene.marks.insert(mistake.after.at, mark);
            }
        }
        scene
    }
}
