use ratatui::layout::Rect;

use super::Reaction;
use crate::{
    grid::Dir,
    render::Tone,
    tui::{
        area::{row, skip_columns},
        input::{Command, Offer},
        widgets::{Page, key_names, wrap},
    },
};

const KEYS_WIDTH: u16 = 12;

/// A screen's own text, and then its keys.
#[derive(Default)]
pub struct Help {
    first_line: usize,
    /// The lines that fit, and those that do not, as last drawn.
    lines_shown: usize,
    lines_hidden: usize,
}

/// A line of the help. One of prose has no keys.
struct Line {
    keys: String,
    text: String,
}

impl Help {
    pub fn offers(&self) -> Vec<Offer> {
        let mut scroll = Offer::up_down("scroll");
        let mut page = Offer::new(Command::PageDown, "next page");
        if self.lines_hidden > 0 {
            scroll = scroll.in_footer();
            page = page.in_footer();
        }
        vec![
            scroll,
            page,
            Offer::new(Command::Dismiss, "close").in_footer(),
            Offer::hidden([
                Command::PageUp,
                Command::First,
                Command::Last,
                Command::Accept,
                Command::Help,
            ]),
        ]
    }

    pub fn run(&mut self, command: Command) -> Reaction {
        let last = self.lines_hidden;
        // One line stays in view, to read on from.
        let page = self.lines_shown.saturating_sub(1).max(1);
        let first = self.first_line.min(last);
        self.first_line = match command {
            Command::Move(dir) => first.saturating_add_signed(dir.row_change()),
            Command::PageDown => first + page,
            Command::PageUp => first.saturating_sub(page),
            Command::First => 0,
            Command::Last => last,
            _ => return Reaction::CLOSE,
        };
        Reaction::Stay
    }

    pub fn draw(&mut self, page: &mut Page, area: Rect, about: &str, screens: &[Offer]) {
        let lines = lines(about, screens, area.width);
        let hidden = lines.len().saturating_sub(area.height.into());
        self.lines_shown = area.height.into();
        self.lines_hidden = hidden;

        let first = self.first_line.min(hidden);
        for (index, line) in (0..area.height).zip(&lines[first..]) {
            let mut area = row(area, index);
            if !line.keys.is_empty() {
                page.write(area, &key_names(page, &line.keys), Tone::Accent);
                area = skip_columns(area, KEYS_WIDTH);
            }
            page.write(area, &line.text, Tone::Text);
        }
        if first < hidden {
            let border = Rect {
                y: area.bottom(),
                ..area
            };
            page.write_right(
                border,
                &format!(" {} more ", Command::Move(Dir::Down)),
                Tone::Accent,
            );
        }
    }
}

fn lines(about: &str, offers: &[Offer], width: u16) -> Vec<Line> {
    let line = |keys: &str, text: &str| Line {
        keys: keys.into(),
        text: text.into(),
    };
    let mut lines: Vec<_> = wrap(about.trim_end(), width)
        .iter()
        .map(|text| line("", text))
        .collect();
    if !lines.is_empty() {
        lines.push(line("", ""));
    }
    for offer in offers {
        if !offer.description.is_empty() {
            lines.push(line(&offer.keys, &offer.description));
        }
    }
    lines.push(line("hjkl wasd", "the same as the arrows"));
    lines.push(line("paste", "open a board or a share code"));
    lines.push(line(&Command::Repaint.to_string(), "draw the screen again"));
    lines
}
