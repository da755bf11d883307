//! What is said of the move replayed, or of the whole game.

use super::replay::Replay;
use crate::{
    engine::{
        play::{Game, Mistake},
        puzzle::Side,
    },
    format::words::count,
    grid::Dir,
    render::Tone,
    tui::widgets::{Column, Pen},
};

pub fn draw(column: &mut Column, replay: Replay) {
    let game = replay.game();
    if let Some(mistake) = replay.mistake() {
        // The summary speaks for all the mistakes, and a replay only for its move.
        let among = match replay.cursor {
            None => replay.mistakes().len(),
            Some(_) => 1,
        };
        column.gap();
        column.say(&heading(mistake, among), Pen::bold(Tone::Bad));
        column.say(&mistake.explain(&game.solved), Tone::Text);
    } else if let Some(number) = replay.cursor {
        column.gap();
        column.say(&format!("Move {number}"), Pen::bold(Tone::Text));
        column.say(&remark(game, number).unwrap_or_default(), Tone::Text);
    } else {
        column.centred_text(&without_mistakes(game), Tone::Dim);
    }
}

/// Introduces the first of so many mistakes.
fn heading(mistake: &Mistake, among: usize) -> String {
    let number = mistake.number;
    let first = format!("the first of {among} mistakes");
    match (mistake.cost, among) {
        (Some(cost), 1) => format!("✗ Move {number} added {cost} to your score."),
        (Some(cost), _) => format!("✗ Move {number}, {first}, added {cost} to your score."),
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
