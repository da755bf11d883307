//! A board with its title and captions, as a file.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{
    CellPicture, Drawing, Legend, Sprites,
    board::BoardLayout,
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

#[cfg(test)]
pub fn picture(scene: &Scene, captions: &[String]) -> String {
    let mut text = String::new();
    write_picture(&mut text, scene, captions).expect("a string takes any text");
    text
}

/// The level's title goes above the board, and `captions` go under it, a line each. The board is
/// written a row at a time, so that a large one is never held whole.
pub fn write_picture(out: &mut dyn fmt::Write, scene: &Scene, captions: &[String]) -> fmt::Result {
    let layout = BoardLayout::new(scene.size());
    let mut parts = title_lines(&scene.level.title);
    let board_index = parts.len();
    parts.push(layout.rulers());
    // A route explains itself, and a strategy does not.
    if scene.level.kind.has_strategies() {
        parts.push(legend(scene));
    }
    parts.extend(captions.iter().map(|caption| caption_line(caption)));

    let widest = parts.iter().map(|part| part.width).fold(0.0, f64::max);
    let height: f64 = parts.iter().map(|part| part.height).sum();
    let page = Drawing::new(widest + 2.0 * MARGIN, height + 2.0 * MARGIN);
    write!(out, "{}{}", page.file_root().start_tag(), page.paper())?;
    let mut top = MARGIN;
    for (index, part) in parts.iter().enumerate() {
        let left = (page.width - part.width) / 2.0;
        out.write_str(&Element::group_at(left, top).start_tag())?;
        for element in &part.elements {
            write!(out, "{element}")?;
        }
        if index == board_index {
            write_cells(out, scene, layout)?;
        }
        out.write_str("</g>")?;
        top += part.height;
    }
    out.write_str("</svg>\n")
}

/// Whatever a row is the first to use is defined just before it.
fn write_cells(out: &mut dyn fmt::Write, scene: &Scene, layout: BoardLayout) -> fmt::Result {
    let mut sprites = Sprites::default();
    let cell = |pos| CellPicture::new(scene, pos, scene.values.is_some());
    for row in 0..scene.size().rows {
        let cells = layout.row(row, cell, &mut sprites);
        for element in sprites.take_definitions().into_iter().chain(cells) {
            write!(out, "{element}")?;
        }
    }
    Ok(())
}

fn title_lines(title: &str) -> Vec<Drawing> {
    let mut lines = Vec::new();
    for words in lines_within(title, TITLE_LINE_LETTERS, MOST_TITLE_LINES) {
        let width = words.width() as f64 * TITLE_LETTER;
        let mut line = Drawing::new(width, LINE + 2.0);
        let text = Element::text(width / 2.0, 18.0, TITLE_FONT, &words);
        line.add(text.bold().centred());
        lines.push(line);
    }
    lines
}

fn legend(scene: &Scene) -> Drawing {
    let mut legend = Legend::default();
    for pos in scene.size().positions() {
        legend.include_cell(&CellPicture::new(scene, pos, false));
    }
    legend.draw(scene.level.kind.profile())
}

fn caption_line(caption: &str) -> Drawing {
    let width = text_width(caption, CAPTION_FONT);
    let mut line = Drawing::new(width, LINE);
    line.add(Element::text(width / 2.0, 20.0, CAPTION_FONT, caption).centred());
    line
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        engine::{
            generate::Random,
            puzzle::{Kind, Level, SolvedLevel},
        },
        grid::{Board, Cell, Size},
        puzzles::harry::Harry,
    };

    #[test]
    fn a_large_picture_keeps_every_number_in_few_bytes() {
        let size = Size::of(60, 60);
        let mut random = Random::new(1);
        let board = Board::from_fn(size, |_| Cell(random.within(-1000..=1000)));
        let solved = SolvedLevel::new(Level::new(Kind(&Harry), board));
        let scene = Scene::opening(&solved.level).with_solution(&solved);
        let svg = picture(&scene.with_solver_values(&solved), &[]);
        assert!(svg.len() < 150 * size.cells(), "{} bytes", svg.len());

        let document = roxmltree::Document::parse(&svg).unwrap();
        let ids = document
            .descendants()
            .filter_map(|node| node.attribute("id"));
        let defined: HashSet<_> = ids.collect();
        let mut values = 0;
        for node in document.descendants() {
            if let Some(link) = node.attribute("href") {
                assert!(defined.contains(&link[1..]), "{link}");
            }
            if node.attribute("class") == Some("value") {
                values += node.children().count();
            }
        }
        assert_eq!(values, size.cells());
        assert!(defined.len() < size.cells() / 10);
    }
}
