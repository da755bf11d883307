//! Fits text into the smallest screen.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::format::printable;

pub const WIDTH: usize = 80;
/// One of the 24 lines is left for the prompt.
pub const HEIGHT: usize = 23;
const GAP: usize = 4;
/// Enough to show what sort of text it is. More of it would not help.
const LINES_OF_A_CLIPPED_TEXT: usize = 5;
const ELLIPSIS: &str = "...";

/// Lines under a title, to stand beside others.
pub struct Panel {
    /// The title is the first.
    lines: Vec<String>,
}

impl Panel {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = String>) -> Self {
        let mut all = vec![title.into()];
        all.extend(lines);
        Self { lines: all }
    }

    /// A panel of the start of a text, with a line that says how much more there is.
    pub fn clipped(title: &str, text: &str, width: usize, height: usize) -> Self {
        let total = text.lines().count();
        let room = height.saturating_sub(1);
        let shown = if total > room {
            LINES_OF_A_CLIPPED_TEXT.min(room.saturating_sub(1))
        } else {
            total
        };
        let mut lines: Vec<_> = text
            .lines()
            .take(shown)
            .map(|line| clip(line, width))
            .collect();
        if shown < total {
            lines.push(format!("({} more lines)", total - shown));
        }
        Self::new(title, lines)
    }

    pub fn width(&self) -> usize {
        self.lines
            .iter()
            .map(|line| line.width())
            .max()
            .unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }
}

/// Panels from left to right, as many as the screen is wide.
pub struct Shelf {
    panels: Vec<Panel>,
    most_height: usize,
}

impl Shelf {
    pub fn new(most_height: usize) -> Self {
        Self {
            panels: Vec::new(),
            most_height,
        }
    }

    /// Adds a panel if it fits, and tells whether it did.
    pub fn add(&mut self, panel: Panel) -> bool {
        let used: usize = self.panels.iter().map(|panel| panel.width() + GAP).sum();
        let fits = used + panel.width() <= WIDTH && panel.height() <= self.most_height;
        if fits {
            self.panels.push(panel);
        }
        fits
    }

    pub fn lines(&self) -> Vec<String> {
        let height = self.panels.iter().map(Panel::height).max().unwrap_or(0);
        (0..height).map(|index| self.line(index)).collect()
    }

    fn line(&self, index: usize) -> String {
        let mut line = String::new();
        for panel in &self.panels {
            let part = panel.lines.get(index).map_or("", String::as_str);
            line += part;
            line += &" ".repeat(panel.width() + GAP - part.width());
        }
        line.trim_end().into()
    }
}

/// A line of someone else's, made safe for the terminal and cut to a width.
pub fn clip(line: &str, width: usize) -> String {
    let line = printable(line.trim_end());
    if line.width() <= width {
        return line;
    }
    let mut clipped = String::new();
    let mut used = ELLIPSIS.len();
    for letter in line.chars() {
        used += letter.width().unwrap_or(0);
        if used > width {
            break;
        }
        clipped.push(letter);
    }
    clipped + ELLIPSIS
}

/// The same, for a message whose point may be at its end.
pub fn clip_middle(line: &str, width: usize) -> String {
    let line = printable(line.trim_end());
    if line.width() <= width {
        return line;
    }
    let backwards: String = line.chars().rev().collect();
    let end: String = clip(&backwards, width / 2).chars().rev().collect();
    clip(&line, width / 2) + end.trim_start_matches(ELLIPSIS)
}

/// A paragraph as lines.
pub fn wrap(text: &str) -> Vec<String> {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter();
    lines.map(String::from).collect()
}

/// The lines that a text takes on the screen, where a long one runs over.
pub fn height(lines: &[String]) -> usize {
    let heights = lines.iter().map(|line| line.width().div_ceil(WIDTH).max(1));
    heights.sum()
}
