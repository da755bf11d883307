//! The computer's side as a character: his face, and what he says.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use crate::{
    engine::{play::Game, puzzle::Side},
    modes::ScoredGame,
    render::{Picture, Tone},
    tui::widgets::{Column, Pen},
};

const FACE_WIDTH: u16 = 8;
pub const FACE_HEIGHT: u16 = 4;
/// He takes them in turn, by the number of the move.
const TAUNTS: [&str; 3] = [
    "Thank you for that slip!",
    "Ha! That was a slip.",
    "Just the slip I hoped for.",
];

/// Whether the player is up against the computer's rival, and not a friend or the hero.
pub fn is_present(game: &Game) -> bool {
    game.kind().profile().rival.is_some() && game.counts()
}

/// His face, beside what he has just done and what he says to that.
pub fn draw(column: &mut Column, scored: &ScoredGame) {
    let game = &scored.game;
    // A taunt would be help, which a rated game must do without.
    let may_gloat = !scored.is_at_stake();
    let [face, words] = Layout::horizontal([Length(FACE_WIDTH), Fill(1)])
        .spacing(1)
        .areas(column.take(FACE_HEIGHT));
    column.page.picture(face, mood(game, may_gloat));

    let mut words = Column::new(column.page, words);
    let name = game.solved.player(Side::Rival);
    match game.computer_move() {
        Some(reply) if !game.is_over() => {
            words.line(&format!("{name} went {}.", reply.dir), Tone::Rival)
        }
        _ => words.line(name, Pen::bold(Tone::Rival)),
    }
    if let Some(line) = line(game, may_gloat) {
        words.say(&format!("\"{line}\""), Pen::bold(Tone::Text));
    }
}

fn mood(game: &Game, may_gloat: bool) -> Picture {
    let has_answered = game.is_over() || (may_gloat && game.computer_move().is_some());
    match game.winner() {
        Side::Hero if game.is_over() => Picture::GlumRival,
        Side::Rival if has_answered => Picture::GleefulRival,
        _ => Picture::CalmRival,
    }
}

fn line(game: &Game, may_gloat: bool) -> Option<&'static str> {
    if game.is_over() {
        return Some(match game.winner() {
            Side::Hero => "Well played.",
            Side::Rival => "Got you!",
        });
    }
    // The last two moves are hers and his answer.
    let [before_hers, after_hers, now] = *game.history.run().last_chunk()?;
    let is_lost = |state| game.solved.forecast(state) > game.solved.par();
    let has_slipped = !is_lost(before_hers) && is_lost(after_hers) && is_lost(now);
    let taunt = TAUNTS[game.history.played() / 2 % TAUNTS.len()];
    (may_gloat && has_slipped && game.computer_move().is_some()).then_some(taunt)
}
