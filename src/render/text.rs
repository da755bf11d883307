//! A scene as plain text, which needs no colour.

use super::{Art, Dot, Tile, Tone, Window, paint};
use crate::engine::{Scene, Tiling};

/// The whole board, in the widest tiles that are two rows high.
pub fn text(scene: &Scene) -> String {
    let tiles = Tile::sizes_for(scene.level);
    let tile = tiles
        .iter()
        .rfind(|tile| tile.height == 2)
        .unwrap_or(&tiles[0]);
    let canvas = paint(scene, Window::whole(scene.size()), *tile, Art::None);
    let rows: Vec<String> = canvas
        .rows()
        .map(|row| row.iter().map(symbol).collect())
        .collect();
    match tile.tiling {
        Tiling::Floor => framed(&rows, canvas.width),
        Tiling::Cards => trimmed(&rows),
    }
}

/// Without colours, a black ground must be a character.
fn symbol(dot: &Dot) -> char {
    let is_bare = matches!(dot.symbol, ' ' | '·');
    let is_black = dot.ground == Tone::Black || Tone::DEEP_WAVE.contains(&dot.ground);
    if is_bare && is_black {
        '▒'
    } else {
        dot.symbol
    }
}

fn framed(rows: &[String], width: usize) -> String {
    let rule = "─".repeat(width);
    let inside: String = rows.iter().map(|row| format!("│{row}│\n")).collect();
    format!("╭{rule}╮\n{inside}╰{rule}╯\n")
}

fn trimmed(rows: &[String]) -> String {
    let rows: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
    format!("{}\n", rows.join("\n").trim_end())
}
