//! A scene for slides and worksheets. Shapes and lightness tell everything, so it prints in grey.

use unicode_width::UnicodeWidthStr;

use super::{Tone, label, sprite::Sprite};
use crate::{
    engine::{Face, Mark, Piece, Scene, Spot, Stroke, Tiling},
    grid::Dir,
};

// Lengths are in pixels.
const CELL: usize = 72;
const MARGIN: usize = 24;
const LINE: usize = 26;
/// Between a card and the edge of its cell.
const CARD_INSET: usize = 5;
/// Generous widths of one letter.
const TITLE_LETTER: usize = 13;
const CAPTION_LETTER: usize = 8;
/// A title may make the picture this wide, in letters. A longer one is wrapped, and then cut.
const TITLE_LINE_LETTERS: usize = 60;
const MOST_TITLE_LINES: usize = 3;
/// A number's font size times its length may be at most this, to stay within its cell.
const NUMBER_ROOM: usize = 90;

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

/// The level's title goes above the board, and `captions` go under it, a line each.
pub fn svg(scene: &Scene, captions: &[String]) -> String {
    let size = scene.size();
    let title = title_lines(&scene.level.title);
    let longest_title = title.iter().map(|line| line.width()).max().unwrap_or(0);
    let longest_caption = captions.iter().map(String::len).max().unwrap_or(0);
    let text_width = (longest_caption * CAPTION_LETTER).max(longest_title * TITLE_LETTER);
    let width = text_width.max(size.cols * CELL) + 2 * MARGIN;
    let left = (width - size.cols * CELL) / 2;
    let top = if title.is_empty() {
        MARGIN
    } else {
        MARGIN + title.len() * LINE + 12
    };
    let bottom = top + size.rows * CELL;
    let height = bottom + captions.len() * LINE + MARGIN;

    let mut layers = Layers::default();
    let inset = match scene.level.kind.profile().tiling {
        Tiling::Cards => CARD_INSET,
        Tiling::Floor => 0,
    };
    for pos in size.positions() {
        let square = Square {
            left: left + pos.col * CELL,
            top: top + pos.row * CELL,
            inset,
        };
        layers.cell(&scene.at(pos), square);
    }
    for (line, words) in title.iter().enumerate() {
        layers.text(
            width / 2,
            MARGIN + line * LINE + 18,
            r#"font-size="22" font-weight="bold""#,
            words,
        );
    }
    for (line, caption) in (1..).zip(captions) {
        layers.text(
            width / 2,
            bottom + line * LINE + 4,
            r#"font-size="15""#,
            caption,
        );
    }
    layers.document(width, height)
}

/// No lines for an empty title.
fn title_lines(title: &str) -> Vec<String> {
    if title.is_empty() {
        return Vec::new();
    }
    let wrapped = textwrap::wrap(title, TITLE_LINE_LETTERS);
    let shown = wrapped.iter().take(MOST_TITLE_LINES);
    let mut lines: Vec<_> = shown.map(|line| line.to_string()).collect();
    if wrapped.len() > MOST_TITLE_LINES {
        lines[MOST_TITLE_LINES - 1].push('…');
    }
    lines
}

/// Where a cell is drawn.
#[derive(Clone, Copy)]
struct Square {
    left: usize,
    top: usize,
    inset: usize,
}

impl Square {
    fn middle_x(self) -> usize {
        self.left + CELL / 2
    }

    fn middle_y(self) -> usize {
        self.top + CELL / 2
    }
}

/// The elements of a picture, from the back to the front.
#[derive(Default)]
struct Layers {
    grounds: String,
    lines: String,
    figures: String,
    /// Those whose sprites the picture must define.
    pieces: Vec<Piece>,
}

impl Layers {
    fn cell(&mut self, spot: &Spot, square: Square) {
        let face = &spot.face;
        self.ground(face, square);
        self.arms(spot, square);
        // The token takes the place of a figure only where a number still says what is there.
        let piece = if face.text.is_empty() {
            face.figure.or(spot.token)
        } else {
            spot.token.or(face.figure)
        };
        if let Some(piece) = piece {
            self.figure(piece, face, square);
        }
        self.labels(spot, square);
    }

    fn ground(&mut self, face: &Face, Square { left, top, inset }: Square) {
        let x = left + inset;
        let y = top + inset;
        let side = CELL - 2 * inset;
        let fill = colour(Tone::ground(face.ground));
        let element = format!(
            r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{inset}" fill="{fill}"/>"#
        );
        push_line(&mut self.grounds, &element);
    }

    fn arms(&mut self, spot: &Spot, square: Square) {
        let x = square.middle_x();
        let y = square.middle_y();
        for (dir, command) in [(Dir::Right, 'h'), (Dir::Down, 'v')] {
            if spot.arms[dir as usize] == Some(Stroke::Best) {
                push_line(
                    &mut self.lines,
                    &format!(r#"<path d="M{x} {y}{command}{CELL}"/>"#),
                );
            }
        }
    }

    fn figure(&mut self, piece: Piece, face: &Face, square: Square) {
        if !self.pieces.contains(&piece) {
            self.pieces.push(piece);
        }
        // A patch of the ground makes the line pass behind the figure and its number.
        let height = if face.text.is_empty() { 38 } else { 54 };
        let x = square.middle_x() - 21;
        let y = square.middle_y() - height / 2;
        let fill = colour(Tone::ground(face.ground));
        let patch =
            format!(r#"<rect x="{x}" y="{y}" width="42" height="{height}" rx="8" fill="{fill}"/>"#);
        push_line(&mut self.figures, &patch);
        let sprite = format!(
            r##"<use href="#{piece:?}" x="{}" y="{}" width="33" height="30"/>"##,
            x + 5,
            y + 3
        );
        push_line(&mut self.figures, &sprite);
    }

    fn labels(&mut self, spot: &Spot, square: Square) {
        let x = square.middle_x();
        let y = square.middle_y();
        let ink = if spot.face.ground == Piece::Black {
            Tone::White
        } else {
            Tone::Text
        };
        let number = &spot.face.text;
        if !number.is_empty() {
            let size = (NUMBER_ROOM / number.len()).min(17);
            self.text(x, y + 23, &bold(size, ink), number);
        }
        match spot.mark {
            Some(Mark::Lost) => self.text(x, y + 7, &bold(20, Tone::Dim), "×"),
            Some(Mark::Plan(dir)) => {
                self.text(x, y + 8, &bold(24, ink), &label::arrow(dir).to_string())
            }
            _ => {}
        }
        if let Some(value) = &spot.value {
            let size = (NUMBER_ROOM / value.text.len()).min(12);
            let style = bold(size, ink) + r#" text-anchor="start" font-style="italic""#;
            let Square { left, top, inset } = square;
            self.text(left + inset + 3, top + inset + 13, &style, &value.text);
        }
    }

    fn text(&mut self, x: usize, y: usize, style: &str, words: &str) {
        let words = words
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        push_line(
            &mut self.figures,
            &format!(r#"<text x="{x}" y="{y}" {style}>{words}</text>"#),
        );
    }

    fn document(self, width: usize, height: usize) -> String {
        let Self {
            grounds,
            lines,
            figures,
            pieces,
        } = self;
        let symbols: String = pieces.into_iter().filter_map(symbol).collect();
        let paper = colour(Tone::Paper);
        let ink = colour(Tone::Text);
        let edge = colour(Tone::Dim);
        let best = colour(Tone::Best);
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
}

fn push_line(layer: &mut String, element: &str) {
    layer.push_str(element);
    layer.push('\n');
}

fn bold(size: usize, ink: Tone) -> String {
    format!(
        r#"font-size="{size}" font-weight="bold" fill="{}""#,
        colour(ink)
    )
}

/// The definition of a piece's largest sprite.
fn symbol(piece: Piece) -> Option<String> {
    let sprite = Sprite::of(piece).last()?;
    let mut pixels = String::new();
    for (y, row) in sprite.pixels.iter().enumerate() {
        for (x, pixel) in row.iter().enumerate() {
            if let Some(tone) = *pixel {
                pixels += &format!(r#"<path d="M{x} {y}h1v1h-1z" fill="{}"/>"#, colour(tone));
            }
        }
    }
    let width = sprite.width();
    let height = sprite.pixels.len();
    Some(format!(
        r#"<symbol id="{piece:?}" viewBox="0 0 {width} {height}" shape-rendering="crispEdges">{pixels}</symbol>"#
    ))
}
