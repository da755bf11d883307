//! Going through a finished game move by move, and what is said of each move.

use crate::{
    engine::{
        play::{Game, Mistake},
        puzzle::Side,
        scene::{Mark, Scene},
    },
    format::words::count,
    grid::{Dir, Pos},
    render::Tone,
    tui::{
        context::FinishedGame,
        widgets::{Column, Pen, wrapped_index},
    },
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
        &self.finished.scored.game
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

    /// What is said of the move replayed, or of the whole game.
    pub fn draw_verdict(self, column: &mut Column) {
        let game = self.game();
        if let Some(mistake) = self.mistake() {
            // The summary speaks for all the mistakes, and a replay only for its move.
            let among = match self.cursor {
                None => self.mistakes().len(),
                Some(_) => 1,
            };
            column.gap();
            column.say(&heading(game, mistake, among), Pen::bold(Tone::Bad));
            column.say(&mistake.explain(&game.solved), Tone::Text);
        } else if let Some(number) = self.cursor {
            column.gap();
            column.say(&format!("Move {number}"), Pen::bold(Tone::Text));
            column.say(&remark(game, number).unwrap_or_default(), Tone::Text);
        } else {
            column.centred_text(&without_mistakes(game), Tone::Dim);
        }
    }

    /// Adds the moves so far and their mistakes. An optimal route takes the place of the solver's.
    pub fn add_to(self, scene: Scene<'a>) -> Scene<'a> {
        let game = self.game();
        let mut scene = scene.with_game(game, self.moves_shown());
        if let Some(best) = scene.best.as_mut().filter(|_| game.is_a_solution()) {
            best.shown = best.shown * game.history.played() / best.lines.segments().len().max(1);
            best.lines = game.history.trail();
        }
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

/// Introduces the first of so many mistakes.
fn heading(game: &Game, mistake: &Mistake, among: usize) -> String {
    let number = mistake.number;
    let first = format!("the first of {among} mistakes");
    let effect = mistake.effect(&game.solved);
    match (mistake.cost, among) {
        (Some(_), 1) => format!("✗ Move {number} {effect}."),
        (Some(_), _) => format!("✗ Move {number}, {first}, {effect}."),
        (None, 1) => format!("✗ Move {number} was a mistake."),
        (None, _) => format!("✗ Move {number} was {first}."),
    }
}

fn without_mistakes(game: &Game) -> String {
    if !game.is_human(Side::Hero) && game.is_optimal() {
        let rival = game.solved.player(Side::Rival);
        format!("{rival} could not have denied it.")
    } else if let Some(excuse) = game.excuse() {
        excuse
    } else if game.aided && game.counts() {
        "Three stars take a game without help.".into()
    } else {
        format!("No mistakes in {}.", count(game.history.played(), "move"))
    }
}

/// What to say of a move that is no mistake of the player's.
fn remark(game: &Game, number: usize) -> Option<String> {
    let solved = &game.solved;
    let run = game.history.run();
    let before = run[number - 1];
    let after = run[number];
    let forecast = solved.forecast(after);
    let outlook = if forecast == solved.forecast(before) {
        solved.kind().outlook(solved, forecast)
    } else {
        "a slip".into()
    };
    let player = solved.player(solved.mover(before));
    let dir = Dir::between(before.at, after.at)?;
    Some(format!("{player} went {dir}: {outlook}."))
}
