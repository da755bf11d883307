//! What every screen of a game in progress shows and offers of its moves.

use crate::{
    engine::{Drawn, Game, Kind, Mark, Scene, Summary},
    grid::Dir,
    tui::{command::Command, offer::Offer, widgets::Column},
};

/// The arrows, as far as a puzzle has a use for them.
pub fn step_offers(kind: Kind) -> Vec<Offer> {
    let all_moves = Offer::arrows("move");
    let dirs = kind.profile().dirs;
    if dirs == Dir::ALL {
        return vec![all_moves.in_footer()];
    }
    // The other arrows get to say why they do nothing.
    vec![
        Offer::group(dirs.iter().copied().map(Command::Move), "move").in_footer(),
        Offer::hidden(all_moves.commands),
    ]
}

/// A game with nothing of its solution.
pub fn scene(game: &Game) -> Scene<'_> {
    with_moves(Scene::new(&game.solved.level), game)
}

/// Adds the token, its trail, the computer's last move and the pencil marks.
pub fn with_moves<'a>(mut scene: Scene<'a>, game: &'a Game) -> Scene<'a> {
    scene.token = Some(game.now().at);
    scene.trail = Some(Drawn {
        lines: game.history.trail(),
        shown: game.history.played(),
    });
    if let Some(reply) = game.computer_move() {
        scene.marks.insert(reply.from, Mark::Reply(reply.dir));
    }
    scene.with_pencil(&game.pencil)
}

/// The score to play for, in a puzzle that is scored in points.
pub fn draw_par(column: &mut Column, game: &Game) {
    if let Summary::Points {
        best: Some(par), ..
    } = game.summary()
    {
        column.pair("Par", &par.to_string());
    }
}
