//! A scene as plain text, which needs no colour, and any character as ASCII.

use std::{collections::HashMap, sync::LazyLock};

use super::{Art, Dot, Tile, Tone, Window, paint};
use crate::engine::{puzzle::Tiling, scene::Scene};

/// The whole board, in tiles two rows high: square ones for a floor, and the widest for cards.
pub fn text(scene: &Scene) -> String {
    let tiles = Tile::sizes_for(scene.level);
    let mut low_tiles = tiles.iter().filter(|tile| tile.height == 2);
    let tile = match tiles[0].tiling {
        Tiling::Floor => low_tiles.find(|tile| tile.width == 2 * tile.height),
        Tiling::Cards | Tiling::Terrain => low_tiles.next_back(),
    };
    let tile = tile.unwrap_or(&tiles[0]);
    let canvas = paint(scene, Window::whole(scene.size()), *tile, Art::None);
    let rows: Vec<String> = canvas
        .rows()
        .map(|row| row.iter().map(symbol).collect())
        .collect();
    match tile.tiling {
        Tiling::Floor | Tiling::Terrain => framed(&rows, canvas.width),
        Tiling::Cards => trimmed(&rows),
    }
}

/// Without colours, a black ground or the rival's must be a character.
fn symbol(dot: &Dot) -> char {
    let is_bare = dot.symbol == ' ' || dot.ink == Tone::Seam;
    let is_black = Tone::blacks().any(|black| black == dot.ground);
    if is_bare && is_black {
        '▒'
    } else if is_bare && dot.ground == Tone::RivalGround {
        '░'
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

/// What stands for a character on a terminal that shows only ASCII.
pub fn ascii(symbol: char) -> char {
    static STAND_INS: LazyLock<HashMap<char, char>> = LazyLock::new(read_stand_ins);
    if symbol.is_ascii() {
        return symbol;
    }
    STAND_INS.get(&symbol).copied().unwrap_or('?')
}

fn read_stand_ins() -> HashMap<char, char> {
    let text = include_str!("../../assets/themes/ascii.toml");
    let table: HashMap<char, String> = toml::from_str(text).expect("a test reads every theme");
    let mut stand_ins = HashMap::new();
    for (plain, symbols) in table {
        for symbol in symbols.chars() {
            stand_ins.insert(symbol, plain);
        }
    }
    stand_ins
}
