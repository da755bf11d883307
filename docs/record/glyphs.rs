//! Blocks and box lines as shapes, since fonts leave seams between them.

/// Of one character, in pixels.
pub const WIDTH: i32 = 10;
pub const HEIGHT: i32 = 20;

/// Characters with their arms to the left, right, top and bottom: `.` none, `l` light, `h` heavy.
const LINES: &str = "─ll.. │..ll ┌.l.l ┐l..l └.ll. ┘l.l. ├.lll ┤l.ll ┬ll.l ┴lll. ┼llll \
    ━hh.. ┃..hh ┏.h.h ┓h..h ┗.hh. ┛h.h. ┣.hhh ┫h.hh ┳hh.h ┻hhh. ╋hhhh \
    ╴l... ╶.l.. ╵..l. ╷...l ╸h... ╺.h.. ╹..h. ╻...h";
/// Characters with their quarters, in reading order.
const QUARTERS: &str = "▘#... ▝.#.. ▖..#. ▗...# ▚#..# ▞.##. ▛###. ▜##.# ▙#.## ▟.### ▀##.. ▐.#.#";

/// A part of a character, from its top-left corner.
#[derive(Clone, Copy)]
pub struct Patch {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub const WHOLE: Self = Self::new(0, 0, WIDTH, HEIGHT);

    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            width,
            height,
        }
    }
}

/// How a character is drawn.
pub enum Glyph {
    Letter,
    Patches(Vec<Patch>),
    /// The whole character, at this opacity.
    Shade(f64),
    /// A rounded corner, as path commands from the middle of its left or right side.
    Corner {
        left: i32,
        commands: &'static str,
    },
}

impl Glyph {
    pub fn of(symbol: &str) -> Self {
        let Some(symbol) = symbol.trim().chars().next() else {
            return Self::Patches(Vec::new());
        };
        let corner = |left, commands| Self::Corner { left, commands };
        match symbol {
            '░' => Self::Shade(0.25),
            '▒' => Self::Shade(0.5),
            '▓' => Self::Shade(0.75),
            '╭' => corner(WIDTH, "q-5 0-5 5v5"),
            '╮' => corner(0, "q5 0 5 5v5"),
            '╰' => corner(WIDTH, "q-5 0-5-5v-5"),
            '╯' => corner(0, "q5 0 5-5v-5"),
            _ => patches(symbol).map_or(Self::Letter, Self::Patches),
        }
    }
}

fn patches(symbol: char) -> Option<Vec<Patch>> {
    if let Some(eighths) = place_in("▁▂▃▄▅▆▇█", symbol) {
        let height = HEIGHT * eighths / 8;
        return Some(vec![Patch::new(0, HEIGHT - height, WIDTH, height)]);
    }
    if let Some(eighths) = place_in("▏▎▍▌▋▊▉", symbol) {
        return Some(vec![Patch::new(0, 0, WIDTH * eighths / 8, HEIGHT)]);
    }
    match look_up(QUARTERS, symbol) {
        Some(filled) => Some(quarters(filled)),
        None => look_up(LINES, symbol).map(arms),
    }
}

/// Counted from 1.
fn place_in(symbols: &str, symbol: char) -> Option<i32> {
    let index = symbols.chars().position(|each| each == symbol)?;
    Some(index as i32 + 1)
}

fn look_up(table: &'static str, symbol: char) -> Option<&'static str> {
    let mut entries = table.split_whitespace();
    entries.find_map(|entry| entry.strip_prefix(symbol))
}

fn quarters(filled: &str) -> Vec<Patch> {
    let width = WIDTH / 2;
    let height = HEIGHT / 2;
    let mut patches = Vec::new();
    for (index, quarter) in (0..).zip(filled.chars()) {
        if quarter == '#' {
            patches.push(Patch::new(
                index % 2 * width,
                index / 2 * height,
                width,
                height,
            ));
        }
    }
    patches
}

/// Each arm reaches past the middle, so that corners are square.
fn arms(weights: &str) -> Vec<Patch> {
    let mut patches = Vec::new();
    for (side, weight) in weights.chars().enumerate() {
        let half = match weight {
            'l' => 1,
            'h' => 2,
            _ => continue,
        };
        let left = WIDTH / 2 - half;
        let top = HEIGHT / 2 - half;
        let sides = [
            Patch::new(0, top, WIDTH - left, 2 * half),
            Patch::new(left, top, WIDTH - left, 2 * half),
            Patch::new(left, 0, 2 * half, HEIGHT - top),
            Patch::new(left, top, 2 * half, HEIGHT - top),
        ];
        patches.push(sides[side]);
    }
    patches
}
