//! Records the README's animation from the real game:
//! `cargo build --release && cargo run --example record`

#[allow(dead_code)]
#[path = "../tests/common/pty.rs"]
mod pty;

use std::{error::Error, fs, time::Duration};

use vt100::{Color, Screen};

/// The keys before each frame, and the seconds that it stays.
const SCRIPT: &[(&str, f64)] = &[
    ("", 3.0),
    ("\x1b[200~harry/06\x1b[201~", 1.5),
    ("d", 0.5),
    ("s", 0.5),
    ("s", 0.5),
    ("d", 2.5),
    ("o", 4.5),
    ("\x1b[200~maze/13\x1b[201~", 1.0),
    ("ssdddwwddddddsdsddsssssso", 4.0),
    ("\x1b[200~maze/26\x1b[201~", 1.5),
    ("ssssd wddddd \r", 3.5),
    ("\x1b[200~duel/09\x1b[201~", 1.0),
    ("do", 4.0),
    ("\x1b[200~harry/11\x1b[201~", 0.0),
    ("m", 0.0),
    ("dddddd", 1.0),
    ("d", 1.0),
    ("d", 3.0),
];
const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
/// Of one character, in pixels.
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let program = fs::canonicalize("target/release/magrid")?;
    let mut terminal = pty::Terminal::run(&program.to_string_lossy(), home.path(), "exec \"$0\"");
    let total: f64 = SCRIPT.iter().map(|(_, seconds)| seconds).sum();
    let mut start = 0.0;
    let mut frames = String::new();
    for &(keys, seconds) in SCRIPT {
        terminal.sees("q quit").send(keys);
        while terminal.read(Duration::from_millis(600)) {}
        if seconds > 0.0 {
            let from = start / total;
            let to = (start + seconds) / total;
            let shown = if start == 0.0 { "visible" } else { "hidden" };
            let timing = format!(
                r#"calcMode="discrete" values="hidden;visible;hidden" keyTimes="0;{from:.3};{to:.3}" dur="{total}s" repeatCount="indefinite""#
            );
            let picture = frame(terminal.parser.screen());
            frames += &format!(
                r#"<g visibility="{shown}"><animate attributeName="visibility" {timing}/>{picture}</g>"#
            );
            frames.push('\n');
        }
        start += seconds;
    }
    let font = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6""#;
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 800 480\" width=\"800\" {font}>\n{frames}</svg>\n"
    );
    Ok(fs::write("assets/magrid.svg", svg)?)
}

/// A character of the screen, with its top-left corner in the picture.
struct Character<'a> {
    x: u16,
    y: u16,
    symbol: &'a str,
    ground: Color,
    look: Look,
}

/// Neighbours that look the same are drawn as one element.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    ink: Color,
    is_bold: bool,
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Blank,
    /// Drawn as a rectangle, since fonts leave seams between blocks.
    Block {
        top: u16,
        bottom: u16,
    },
    Letter,
}

impl Shape {
    fn of(symbol: &str) -> Self {
        for (eighths, block) in (1..).zip("▁▂▃▄▅▆▇█".chars()) {
            if symbol.starts_with(block) {
                return Self::Block {
                    top: HEIGHT - HEIGHT * eighths / 8,
                    bottom: HEIGHT,
                };
            }
        }
        match symbol.trim() {
            "" => Self::Blank,
            "▀" => Self::Block {
                top: 0,
                bottom: HEIGHT / 2,
            },
            _ => Self::Letter,
        }
    }
}

fn frame(screen: &Screen) -> String {
    let mut shapes = String::new();
    let mut text = String::new();
    for row in 0..ROWS {
        let characters = characters(screen, row);
        for run in characters.chunk_by(|one, next| one.ground == next.ground) {
            shapes += &rectangle(run, 0, HEIGHT, run[0].ground);
        }
        for run in characters.chunk_by(|one, next| one.look == next.look) {
            let look = run[0].look;
            match look.shape {
                Shape::Blank => {}
                Shape::Block { top, bottom } => shapes += &rectangle(run, top, bottom, look.ink),
                Shape::Letter => text += &letters(run),
            }
        }
    }
    format!(r#"<g shape-rendering="crispEdges">{shapes}</g>{text}"#)
}

fn characters(screen: &Screen, row: u16) -> Vec<Character<'_>> {
    let mut characters = Vec::new();
    for column in 0..COLUMNS {
        if let Some(cell) = screen.cell(row, column) {
            characters.push(Character {
                x: column * WIDTH,
                y: row * HEIGHT,
                symbol: cell.contents(),
                ground: cell.bgcolor(),
                look: Look {
                    ink: cell.fgcolor(),
                    is_bold: cell.bold(),
                    shape: Shape::of(cell.contents()),
                },
            });
        }
    }
    characters
}

fn rectangle(run: &[Character], top: u16, bottom: u16, colour: Color) -> String {
    let x = run[0].x;
    let y = run[0].y + top;
    let width = run.len() as u16 * WIDTH;
    let height = bottom - top;
    let fill = hex(colour);
    format!(r#"<path d="M{x} {y}h{width}v{height}H{x}" fill="{fill}"/>"#)
}

fn letters(run: &[Character]) -> String {
    let places: Vec<_> = run.iter().map(|letter| letter.x.to_string()).collect();
    let x = places.join(" ");
    let y = run[0].y + 16;
    let words: String = run.iter().map(|letter| letter.symbol).collect();
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    let Look { ink, is_bold, .. } = run[0].look;
    let fill = hex(ink);
    let weight = if is_bold {
        r#" font-weight="bold""#
    } else {
        ""
    };
    format!(r#"<text x="{x}" y="{y}" fill="{fill}"{weight}>{words}</text>"#)
}

fn hex(colour: Color) -> String {
    if let Color::Rgb(red, green, blue) = colour {
        format!("#{red:02x}{green:02x}{blue:02x}")
    } else {
        "none".into()
    }
}
