//! A scene for slides and worksheets. Shapes and lightness tell everything, so it prints in grey.

use std::fmt::Write;

use super::{Tone, label, sprite::Sprite};
use crate::{
    engine::{Mark, Piece, Scene, Spot, Stroke, Tiling},
    grid::{Dir, Pos},
};

const CELL: usize = 72;
const MARGIN: usize = 24;
const LINE: usize = 26;

fn colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Paper | Tone::White => "#ffffff",
        Tone::Black => "#23262e",
        Tone::Card => "#f7f7f4",
        Tone::Shaded => "#dfe1e6",
        Tone::Lair | Tone::BobCard => "#fbe3dd",
        Tone::Cellar => "#eefaf0",
        Tone::AliceCard => "#eaf3ff",
        Tone::Shrine => "#f3ebff",
        Tone::Best => "#e09a00",
        Tone::Gold => "#c98500",
        Tone::Dragon | Tone::Bob | Tone::Bad => "#b3261e",
        Tone::Potion => "#1d8443",
        Tone::Stone => "#8a4fe0",
        Tone::Alice | Tone::Accent | Tone::Trail => "#2a6fd6",
        Tone::Skin => "#eab88f",
        Tone::Hair => "#4a3222",
        Tone::Dim | Tone::Faint => "#8b8f99",
        _ => "#1b1d23",
    }
}

/// `captions` go under the board, a line each.
pub fn svg(scene: &Scene, captions: &[String]) -> String {
    let (size, title) = (scene.size(), &scene.level.title);
    let text_width = captions
        .iter()
        .map(|line| line.len() * 8)
        .chain([unicode_width::UnicodeWidthStr::width(title.as_str()) * 13])
        .max()
        .unwrap_or(0);
    let width = text_width.max(size.cols * CELL) + 2 * MARGIN;
    let (left, top) = (
        (width - size.cols * CELL) / 2,
        MARGIN + if title.is_empty() { 0 } else { LINE + 12 },
    );
    let bottom = top + size.rows * CELL;
    let height = bottom + captions.len() * LINE + MARGIN;

    let mut layers = Layers::default();
    size.positions()
        .for_each(|pos| layers.cell(scene, pos, left + pos.col * CELL, top + pos.row * CELL));
    let Layers {
        grounds,
        lines,
        mut figures,
        pieces,
    } = layers;
    if !title.is_empty() {
        text(
            &mut figures,
            width / 2,
            MARGIN + 18,
            r#"font-size="22" font-weight="bold""#,
            title,
        );
    }
    (1..).zip(captions).for_each(|(line, caption)| {
        text(
            &mut figures,
            width / 2,
            bottom + line * LINE + 4,
            r#"font-size="15""#,
            caption,
        )
    });
    let symbols: String = pieces.into_iter().map(symbol).collect();
    let (paper, ink, edge, best) = (
        colour(Tone::Paper),
        colour(Tone::Text),
        colour(Tone::Dim),
        colour(Tone::Best),
    );
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle" fill="{ink}">
<defs>{symbols}</defs>
<rect width="{width}" height="{height}" fill="{paper}"/>
<g stroke="{edge}">
{grounds}</g>
<g stroke="{best}" stroke-width="8" stroke-linecap="round">
{lines}</g>
{figures}</svg>
"#
    )
}

#[derive(Default)]
struct Layers {
    grounds: String,
    lines: String,
    figures: String,
    pieces: Vec<Piece>,
}

impl Layers {
    fn cell(&mut self, scene: &Scene, pos: Pos, left: usize, top: usize) {
        let Spot {
            face,
            token,
            arms,
            mark,
            value,
        } = scene.at(pos);
        let (x, y, fill) = (
            left + CELL / 2,
            top + CELL / 2,
            colour(Tone::ground(face.ground)),
        );
        let inset = if scene.level.kind.profile().tiling == Tiling::Cards {
            5
        } else {
            0
        };
        let side = CELL - 2 * inset;
        let _ = writeln!(
            self.grounds,
            r#"<rect x="{}" y="{}" width="{side}" height="{side}" rx="{inset}" fill="{fill}"/>"#,
            left + inset,
            top + inset
        );
        for (dir, way) in [(Dir::Right, 'h'), (Dir::Down, 'v')] {
            if arms[dir as usize] == Some(Stroke::Best) {
                let _ = writeln!(self.lines, r#"<path d="M{x} {y}{way}{CELL}"/>"#);
            }
        }
        let ink = if face.ground == Piece::Black {
            Tone::White
        } else {
            Tone::Text
        };
        let style = |size: usize, tone| {
            format!(
                r#"font-size="{size}" font-weight="bold" fill="{}""#,
                colour(tone)
            )
        };
        if let Some(piece) = face
            .figure
            .filter(|_| face.text.is_empty())
            .or(token)
            .or(face.figure)
        {
            self.pieces
                .extend((!self.pieces.contains(&piece)).then_some(piece));
            let (lift, height) = if face.text.is_empty() {
                (19, 38)
            } else {
                (27, 54)
            };
            // The line passes behind a figure and its number.
            let _ = writeln!(
                self.figures,
                r#"<rect x="{}" y="{}" width="42" height="{height}" rx="8" fill="{fill}"/>"#,
                x - 21,
                y - lift
            );
            let _ = writeln!(
                self.figures,
                r##"<use href="#{piece:?}" x="{}" y="{}" width="33" height="30"/>"##,
                x - 16,
                y - lift + 3
            );
        }
        if !face.text.is_empty() {
            text(
                &mut self.figures,
                x,
                y + 23,
                &style((90 / face.text.len()).min(17), ink),
                &face.text,
            );
        }
        match mark {
            Some(Mark::Lost) => text(&mut self.figures, x, y + 7, &style(20, Tone::Dim), "×"),
            Some(Mark::Plan(dir)) => text(
                &mut self.figures,
                x,
                y + 8,
                &style(24, ink),
                &label::arrow(dir).to_string(),
            ),
            _ => {}
        }
        if let Some(value) = value {
            let style = style((90 / value.len()).min(12), ink)
                + r#" text-anchor="start" font-style="italic""#;
            text(
                &mut self.figures,
                left + inset + 3,
                top + inset + 13,
                &style,
                &value,
            );
        }
    }
}

fn text(out: &mut String, x: usize, y: usize, style: &str, words: &str) {
    let words = words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let _ = writeln!(out, r#"<text x="{x}" y="{y}" {style}>{words}</text>"#);
}

fn symbol(piece: Piece) -> String {
    let Some(sprite) = Sprite::fitting(piece, usize::MAX, usize::MAX).last() else {
        return String::new();
    };
    let pixels = sprite.0.iter().enumerate().flat_map(|(y, row)| {
        row.iter()
            .enumerate()
            .filter_map(move |(x, tone)| Some((x, y, (*tone)?)))
    });
    let pixels: String = pixels
        .map(|(x, y, tone)| format!(r#"<path d="M{x} {y}h1v1h-1z" fill="{}"/>"#, colour(tone)))
        .collect();
    format!(
        r#"<symbol id="{piece:?}" viewBox="0 0 {} {}" shape-rendering="crispEdges">{pixels}</symbol>"#,
        sprite.width(),
        sprite.0.len()
    )
}
