//! A scene as plain text, which needs no colour.

use super::{Art, Dot, Tile, Tone, Window, paint};
use crate::{
    engine::{Scene, Tiling},
    grid::Pos,
};

pub fn text(scene: &Scene) -> String {
    let ladder = Tile::ladder(scene.level);
    let tile = ladder
        .iter()
        .copied()
        .rfind(|tile| tile.height == 2)
        .unwrap_or(ladder[0]);
    let canvas = paint(
        scene,
        Window {
            first: Pos::START,
            size: scene.size(),
        },
        tile,
        Art::None,
    );
    let symbol = |dot: &Dot| {
        if matches!(dot.symbol, ' ' | '·') && dot.ground == Tone::Black {
            '▒'
        } else {
            dot.symbol
        }
    };
    let rows = canvas
        .rows()
        .map(|row| row.iter().map(symbol).collect::<String>());
    if tile.tiling == Tiling::Floor {
        let rule = "─".repeat(canvas.width);
        return format!(
            "╭{rule}╮\n{}╰{rule}╯\n",
            rows.map(|row| format!("│{row}│\n")).collect::<String>()
        );
    }
    rows.map(|row| format!("{}\n", row.trim_end()))
        .collect::<String>()
        .trim_end()
        .to_owned()
        + "\n"
}
