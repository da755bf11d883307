//! The computer's side as a character: his face, and what he says. Undo is free, so until the game is
//! over neither may depend on who is winning.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use crate::{
    engine::{play::Game, puzzle::Side},
    render::{Picture, Tone},
    tui::widgets::{Column, Pen},
};

const FACE_WIDTH: u16 = 8;
const FACE_HEIGHT: u16 = 4;

/// Whether the player is up against the computer's rival, and not a friend or the hero.
pub fn is_present(game: &Game) -> bool {
    game.kind().profile().rival.is_some() && game.counts()
}

/// Lets him have the last word on a finished game, if he played it and there is room.
pub fn draw_last_word(column: &mut Column, game: &Game) {
    if is_present(game) && column.area.height > FACE_HEIGHT {
        column.gap();
        draw(column, game);
    }
}

/// His face, beside his last move or his last word.
pub fn draw(column: &mut Column, game: &Game) {
    let [face, words] = Layout::horizontal([Length(FACE_WIDTH), Fill(1)])
        .spacing(1)
        .areas(column.take(FACE_HEIGHT));
    let mut words = Column::new(column.page, words);
    let name = game.solved.player(Side::Rival);
    if !game.is_over() {
        match game.computer_move() {
            Some(reply) => words.line(&format!("{name} went {}.", reply.dir), Tone::Rival),
            None => words.line(name, Pen::bold(Tone::Rival)),
        }
        return column.page.picture(face, Picture::CalmRival);
    }

    let (mood, last_word) = match game.winner() {
        Side::Hero => (Picture::GlumRival, "\"Well played.\""),
        Side::Rival => (Picture::GleefulRival, "\"Got you!\""),
    };
    words.line(name, Pen::bold(Tone::Rival));
    words.say(last_word, Pen::bold(Tone::Text));
    column.page.picture(face, mood);
}
