//! A board with its title and captions, as a file.

use unicode_width::UnicodeWidthStr;

use super::{
    BoardPicture, Drawing, Legend, Sprites,
    element::{Element, text_width},
};
use crate::engine::scene::Scene;

const MARGIN: f64 = 24.0;
const LINE: f64 = 26.0;
const TITLE_FONT: f64 = 22.0;
const CAPTION_FONT: f64 = 15.0;
/// A generous width of one letter of a title.
const TITLE_LETTER: f64 = 13.0;
/// A title may make the picture this wide, in letters. A longer one is wrapped, and then cut.
const TITLE_LINE_LETTERS: usize = 60;
const MOST_TITLE_LINES: usize = 3;

/// The level's title goes above the board, and `captions` go under it, a line each.
pub fn picture(scene: &Scene, captions: &[String]) -> String {
    let profile = scene.level.kind.profile();
    let mut sprites = Sprites::default();
    let board = BoardPicture::new(scene, scene.values.is_some());
    let mut parts = Vec::new();
    for words in lines_within(&scene.level.title, TITLE_LINE_LETTERS, MOST_TITLE_LINES) {
        let width = words.width() as f64 * TITLE_LETTER;
        let mut line = Drawing::new(width, LINE + 2.0);
        let text = Element::text(width / 2.0, 18.0, TITLE_FONT, &words);
        line.add(text.bold().centred());
        parts.push(line);
    }
    parts.push(board.draw(&mut sprites));
    // A route explains itself, and a strategy does not.
    if profile.rival.is_some() {
        parts.push(Legend::of(&board).draw(profile));
    }
    for caption in captions {
        let width = text_width(caption, CAPTION_FONT);
        let mut line = Drawing::new(width, LINE);
        line.add(Element::text(width / 2.0, 20.0, CAPTION_FONT, caption).centred());
        parts.push(line);
    }
    stacked(parts).document(&sprites)
}

/// One under another, each in the middle.
fn stacked(parts: Vec<Drawing>) -> Drawing {
    let widest = parts.iter().map(|part| part.width).fold(0.0, f64::max);
    let mut stack = Drawing::new(widest + 2.0 * MARGIN, MARGIN);
    for part in parts {
        let left = (stack.width - part.width) / 2.0;
        let top = stack.height;
        stack.height += part.height;
        stack.place(part, left, top);
    }
    stack.height += MARGIN;
    stack
}

/// Wraps a text, and cuts off what is left after `most_lines`. An empty text has no lines.
pub(super) fn lines_within(text: &str, letters: usize, most_lines: usize) -> Vec<String> {
    if text.is_empty() {
        return Vec::new();
    }
    let wrapped = textwrap::wrap(text, letters);
    let shown = wrapped.iter().take(most_lines);
    let mut lines: Vec<_> = shown.map(|line| line.to_string()).collect();
    if wrapped.len() > most_lines {
        lines[most_lines - 1].push('…');
    }
    lines
}
