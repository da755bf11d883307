//! Records the README's animation from the real game:
//! `cargo build --release && cargo run --example record`

#[allow(dead_code)]
#[path = "../tests/common/pty.rs"]
mod pty;

use std::{error::Error, fmt::Write, fs, time::Duration};

use vt100::{Cell, Color, Screen};

/// The keys before each frame, and the seconds that it stays.
const SCRIPT: &[(&str, f64)] = &[
    ("", 3.0),
    ("\x1b[200~harry/06\x1b[201~", 1.5),
    ("d", 0.5),
    ("s", 0.5),
    ("s", 0.5),
    ("d", 5.0),
    ("\x1b[200~maze/13\x1b[201~", 1.0),
    ("ssdddwwddddddsdsddssssss", 4.0),
    ("\x1b[200~duel/09\x1b[201~", 1.0),
    ("do", 4.0),
    ("\x1b[200~harry/11\x1b[201~", 0.0),
    ("m", 0.0),
    ("dddddd", 1.0),
    ("d", 1.0),
    ("d", 3.0),
];
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let (home, program) = (
        tempfile::tempdir()?,
        fs::canonicalize("target/release/magrid")?,
    );
    let mut terminal = pty::Terminal::run(&program.to_string_lossy(), home.path(), "exec \"$0\"");
    let (total, mut start, mut frames) = (
        SCRIPT.iter().map(|(_, seconds)| seconds).sum::<f64>(),
        0.0,
        String::new(),
    );
    for &(keys, seconds) in SCRIPT {
        terminal.sees("q quit").send(keys);
        while terminal.read(Duration::from_millis(600)) {}
        if seconds > 0.0 {
            let (from, to, shown) = (
                start / total,
                (start + seconds) / total,
                if start == 0.0 { "visible" } else { "hidden" },
            );
            let timing = format!(
                r#"values="hidden;visible;hidden" keyTimes="0;{from:.3};{to:.3}" dur="{total}s" repeatCount="indefinite""#
            );
            writeln!(
                frames,
                r#"<g visibility="{shown}"><animate attributeName="visibility" {timing}/>{}</g>"#,
                frame(terminal.parser.screen())?
            )?;
        }
        start += seconds;
    }
    let font = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6""#;
    Ok(fs::write(
        "assets/magrid.svg",
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 800 480\" width=\"800\" {font}>\n{frames}</svg>\n"
        ),
    )?)
}

fn hex(colour: Color) -> String {
    if let Color::Rgb(red, green, blue) = colour {
        format!("#{red:02x}{green:02x}{blue:02x}")
    } else {
        "none".into()
    }
}

/// How much of a cell a block fills, from the top and to the bottom. Fonts leave seams between blocks.
fn block(symbol: &str) -> Option<(u16, u16)> {
    let eighths = "▁▂▃▄▅▆▇█"
        .chars()
        .position(|block| symbol.starts_with(block))
        .map(|index| index as u16 + 1);
    eighths
        .map(|eighths| (HEIGHT - HEIGHT * eighths / 8, HEIGHT))
        .or((symbol == "▀").then_some((0, HEIGHT / 2)))
}

fn frame(screen: &Screen) -> Result<String, std::fmt::Error> {
    let (mut shapes, mut text) = (String::new(), String::new());
    for row in 0..24 {
        let cells: Vec<(u16, &Cell)> = (0..80)
            .filter_map(|col| Some((col * WIDTH, screen.cell(row, col)?)))
            .collect();
        let mut fill = |run: &[(u16, &Cell)], (top, bottom): (u16, u16), colour| {
            let (x, y, width, height) = (
                run[0].0,
                row * HEIGHT + top,
                run.len() as u16 * WIDTH,
                bottom - top,
            );
            write!(
                shapes,
                r#"<path d="M{x} {y}h{width}v{height}H{x}" fill="{}"/>"#,
                hex(colour)
            )
        };
        cells
            .chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor())
            .try_for_each(|run| fill(run, (0, HEIGHT), run[0].1.bgcolor()))?;
        let look = |cell: &Cell| {
            (
                cell.fgcolor(),
                cell.bold(),
                block(cell.contents()),
                cell.contents().trim().is_empty(),
            )
        };
        for run in cells.chunk_by(|a, b| look(a.1) == look(b.1)) {
            match look(run[0].1) {
                (.., true) => {}
                (colour, _, Some(part), _) => fill(run, part, colour)?,
                (colour, bold, None, _) => {
                    let places: Vec<_> = run.iter().map(|(x, _)| x.to_string()).collect();
                    let words = run
                        .iter()
                        .map(|(_, cell)| cell.contents())
                        .collect::<String>()
                        .replace('&', "&amp;")
                        .replace('<', "&lt;");
                    let weight = if bold { r#" font-weight="bold""# } else { "" };
                    write!(
                        text,
                        r#"<text x="{}" y="{}" fill="{}"{weight}>{words}</text>"#,
                        places.join(" "),
                        row * HEIGHT + 16,
                        hex(colour)
                    )?;
                }
            }
        }
    }
    Ok(format!(
        r#"<g shape-rendering="crispEdges">{shapes}</g>{text}"#
    ))
}
