//! What every screen of a game in progress shows and offers of its moves.

use crate::{
    engine::{
        play::Game,
        puzzle::{Gauge, Kind, Reading, Summary},
        scene::Scene,
    },
    grid::Dir,
    render::{Art, Sprite, Tone},
    tui::{
        area::short,
        input::{Command, Offer},
        widgets::{Column, bar},
    },
};

const STILL_GAUGE_WIDTH: u16 = 10;
/// A score is in large print only if that leaves room for a tip and the legend.
const ROWS_BESIDES_READINGS: u16 = 17;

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

/// Adds the token, its trail and the pencil marks.
pub fn with_moves<'a>(scene: Scene<'a>, game: &'a Game) -> Scene<'a> {
    let scene = scene.with_game(game, game.history.played());
    scene.with_pencil(&game.pencil)
}

/// The score to play for, in a puzzle that is scored in points.
pub fn par(game: &Game) -> Option<Reading> {
    match game.summary() {
        Summary::Points { best, .. } => Some(Reading::new("Par", best?)),
        Summary::Goal { .. } => None,
    }
}

/// Some figures of a game in a frame, with the number that the token covers and its strength.
pub fn draw_score(column: &mut Column, game: &Game, mut readings: Vec<Reading>) {
    let kind = game.kind();
    let status = kind.status(&game.solved, game.now());
    let gauge = status.gauge;
    if gauge.is_some() {
        let covered = game.solved.board()[game.now().at].value();
        let sign = if covered > 0 { "+" } else { "" };
        readings.push(Reading::new("This cell", format!("{sign}{covered}")));
    }
    let rows = short(readings.len()) + u16::from(gauge.is_some());
    // The first reading is the score so far.
    let is_roomy = column.area.height >= rows + ROWS_BESIDES_READINGS;
    let print = match status.readings.first() {
        Some(score) if is_roomy && column.page.art() == Art::All => {
            Sprite::large_print(&score.value, Tone::Accent)
        }
        _ => None,
    };
    let print = print.filter(|print| short(print.width()) + 4 <= column.area.width);
    let print_rows = print.as_ref().map_or(0, |print| short(print.height()));
    let mut inside = column.framed("Score", print_rows + rows);
    if let Some(print) = print {
        let area = inside.take(print_rows);
        inside.page.sprite(area, &print);
    }
    for reading in readings {
        inside.pair(reading.name, &reading.value);
    }
    if let Some(gauge) = gauge {
        draw_gauge(&mut inside, gauge);
    }
}

fn draw_gauge(column: &mut Column, gauge: Gauge) {
    // A short bar keeps a step short.
    let width = if column.page.is_still {
        STILL_GAUGE_WIDTH
    } else {
        column.area.width
    };
    let bar = bar(gauge.level as f64 / gauge.full.max(1) as f64, width);
    let area = column.take(1);
    column.page.write(area, &bar, Tone::Faint);
    column
        .page
        .write(area, bar.trim_end_matches('░'), Tone::Good);
}
