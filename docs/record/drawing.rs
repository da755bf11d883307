//! A terminal's screen as SVG.

use std::collections::BTreeMap;

use vt100::{Color, Screen};

use crate::{
    game::{Size, Theme},
    glyphs::{Glyph, HEIGHT, Patch, WIDTH},
};

const FONT: &str = r#"font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6""#;
/// From the top of a row to the foot of its letters.
const BASELINE: i32 = 15;
/// Around the screen in a window, and above it for the title.
const PADDING: i32 = 8;
const TITLE_BAR: i32 = 34;
const DARK: &str = "#121212";
const LIGHT: &str = "#f4f4f4";

/// What a terminal showed at one moment.
pub struct Snapshot {
    /// The markup of each row, in its place on the screen.
    pub rows: Vec<String>,
    /// The background at the window's edge, which the rows leave out.
    pub paper: String,
}

/// One character with its colours.
struct Character {
    x: i32,
    symbol: String,
    glyph: Glyph,
    ground: String,
    pen: Pen,
}

/// Neighbouring letters with the same pen are written as one element.
#[derive(PartialEq)]
struct Pen {
    ink: String,
    is_bold: bool,
    is_underlined: bool,
}

impl Snapshot {
    pub fn new(screen: &Screen, theme: Theme) -> Self {
        let (rows, _) = screen.size();
        let rows: Vec<_> = (0..rows.get())
            .map(|row| characters(screen, row, theme))
            .collect();
        let paper = &rows[1][0].ground;
        let drawn = (0..)
            .zip(&rows)
            .map(|(row, characters)| draw_row(characters, row * HEIGHT, paper));
        Self {
            rows: drawn.collect(),
            paper: paper.into(),
        }
    }

    /// The whole screen, with its top-left corner at the origin.
    pub fn markup(&self, size: Size) -> String {
        background(size, &self.paper) + &self.rows.concat()
    }
}

pub fn width(size: Size) -> i32 {
    i32::from(size.columns) * WIDTH
}

pub fn height(size: Size) -> i32 {
    i32::from(size.rows) * HEIGHT
}

pub fn background(size: Size, colour: &str) -> String {
    let width = width(size);
    let height = height(size);
    format!(r#"<rect width="{width}" height="{height}" fill="{colour}"/>"#)
}

/// An SVG file.
pub fn document(width: i32, height: i32, contents: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {FONT}>\n{contents}\n</svg>\n")
}

/// An SVG file of a dark window around a screen, which may hold a [`title`].
pub fn window(size: Size, paper: &str, screen: &str) -> String {
    let width = width(size) + 2 * PADDING;
    let height = height(size) + TITLE_BAR + 2 * PADDING;
    let top = TITLE_BAR + PADDING;
    let contents = format!(
        r##"<rect width="{width}" height="{height}" rx="10" fill="{paper}"/>
<path d="M0 {TITLE_BAR}V10q0-10 10-10H{}q10 0 10 10V{TITLE_BAR}z" fill="#2d3142"/>
<g transform="translate({PADDING} {top})">
{screen}</g>"##,
        width - 10
    );
    document(width, height, &contents)
}

/// Words in the title bar of a [`window`].
pub fn title(size: Size, words: &str) -> String {
    let x = width(size) / 2;
    let y = -PADDING - 11;
    let words = escaped(words);
    format!(r##"<text x="{x}" y="{y}" fill="#e6e6ec" text-anchor="middle">{words}</text>"##)
}

pub fn escaped(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn characters(screen: &Screen, row: u16, theme: Theme) -> Vec<Character> {
    let usual_ink = if theme.is_light { DARK } else { LIGHT };
    let usual_ground = if theme.is_light { LIGHT } else { DARK };
    let mut characters = Vec::new();
    for column in 0.. {
        let Some(cell) = screen.cell(row, column) else {
            break;
        };
        let mut ink = hex(cell.fgcolor(), usual_ink);
        let mut ground = hex(cell.bgcolor(), usual_ground);
        if cell.inverse() {
            std::mem::swap(&mut ink, &mut ground);
        }
        characters.push(Character {
            x: i32::from(column) * WIDTH,
            symbol: cell.contents().into(),
            glyph: Glyph::of(cell.contents()),
            ground,
            pen: Pen {
                ink,
                is_bold: cell.bold(),
                is_underlined: cell.underline(),
            },
        });
    }
    characters
}

fn hex(colour: Color, usual: &str) -> String {
    let [red, green, blue] = match colour {
        Color::Default => return usual.into(),
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Idx(number) => numbered_colour(number),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// One of a terminal's 256 colours: 8 plain ones, 8 bright ones, a cube of 216, and 24 greys.
fn numbered_colour(number: u8) -> [u8; 3] {
    const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let mix = |off, on| [1, 2, 4].map(|bit| if number & bit == 0 { off } else { on });
    match number {
        0..8 => mix(0, 205),
        8..16 => mix(85, 255),
        16..232 => [36, 6, 1].map(|place| CUBE_LEVELS[usize::from((number - 16) / place % 6)]),
        232.. => [8 + 10 * (number - 232); 3],
    }
}

/// Rectangles by their colours. One that continues an earlier one is joined to it.
#[derive(Default)]
struct Patches<'a>(BTreeMap<&'a str, Vec<Patch>>);

impl<'a> Patches<'a> {
    fn add(&mut self, colour: &'a str, x: i32, mut patch: Patch) {
        patch.left += x;
        let patches = self.0.entry(colour).or_default();
        let is_continued = |earlier: &&mut Patch| {
            earlier.top == patch.top
                && earlier.height == patch.height
                && earlier.left + earlier.width >= patch.left
        };
        match patches.iter_mut().rfind(is_continued) {
            Some(earlier) => earlier.width = patch.left + patch.width - earlier.left,
            None => patches.push(patch),
        }
    }

    fn markup(&self, y: i32) -> String {
        let mut markup = String::new();
        for (colour, patches) in &self.0 {
            markup += r#"<path d=""#;
            for patch in patches {
                let left = patch.left;
                let top = y + patch.top;
                markup += &format!("M{left} {top}h{}v{}H{left}", patch.width, patch.height);
            }
            markup += &format!(r#"" fill="{colour}"/>"#);
        }
        markup
    }
}

fn draw_row(characters: &[Character], y: i32, paper: &str) -> String {
    let mut grounds = Patches::default();
    let mut inks = Patches::default();
    let mut corners: BTreeMap<&str, String> = BTreeMap::new();
    let mut others = String::new();
    for character in characters {
        let x = character.x;
        let ink = &character.pen.ink;
        if character.ground != paper {
            grounds.add(&character.ground, x, Patch::WHOLE);
        }
        if character.pen.is_underlined {
            inks.add(ink, x, Patch::new(0, HEIGHT - 2, WIDTH, 1));
        }
        match &character.glyph {
            Glyph::Letter => {}
            Glyph::Patches(patches) => {
                for &patch in patches {
                    inks.add(ink, x, patch);
                }
            }
            Glyph::Shade(opacity) => {
                let outline = format!("M{x} {y}h{WIDTH}v{HEIGHT}H{x}");
                others += &format!(r#"<path d="{outline}" fill="{ink}" opacity="{opacity}"/>"#);
            }
            Glyph::Corner { left, commands } => {
                let line = format!("M{} {}{commands}", x + left, y + HEIGHT / 2);
                corners.entry(ink).or_default().push_str(&line);
            }
        }
    }

    for (ink, lines) in corners {
        others += &format!(r#"<path d="{lines}" fill="none" stroke="{ink}" stroke-width="2"/>"#);
    }

    let is_letter = |character: &&Character| matches!(character.glyph, Glyph::Letter);
    let letters: Vec<_> = characters.iter().filter(is_letter).collect();
    for run in letters.chunk_by(|one, next| one.pen == next.pen) {
        others += &write(run, y);
    }
    let patches = grounds.markup(y) + &inks.markup(y);
    if patches.is_empty() {
        return others;
    }
    format!(r#"<g shape-rendering="crispEdges">{patches}</g>{others}"#)
}

/// Each letter is placed by itself, so that the columns line up in any font.
fn write(run: &[&Character], y: i32) -> String {
    let places: Vec<_> = run.iter().map(|letter| letter.x.to_string()).collect();
    let x = places.join(" ");
    let y = y + BASELINE;
    let words: String = run.iter().map(|letter| letter.symbol.as_str()).collect();
    let words = escaped(&words);
    let Pen { ink, is_bold, .. } = &run[0].pen;
    let weight = if *is_bold {
        r#" font-weight="bold""#
    } else {
        ""
    };
    format!(r#"<text x="{x}" y="{y}" fill="{ink}"{weight}>{words}</text>"#)
}
