use ratatui::{layout::Rect, text::Text};

use super::Reaction;
use crate::{
    grid::Dir,
    render::Tone,
    tui::{
        input::{Command, Offer},
        widgets::{Page, key_names, short, wrapped},
    },
};

const KEYS_WIDTH: usize = 12;

/// A screen's own text, and then its keys.
#[derive(Default)]
pub struct Help {
    first_line: usize,
    /// The lines that fit, and those that do not, as last drawn.
    lines_shown: usize,
    lines_hidden: usize,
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
        let help = wrapped(text(page, about, screens));
        let hidden = help
            .line_count(area.width)
            .saturating_sub(area.height.into());
        self.lines_shown = area.height.into();
        self.lines_hidden = hidden;

        let first = self.first_line.min(hidden);
        page.render(help.scroll((short(first), 0)), area);
        if first < hidden {
            let border = Rect {
                y: area.bottom(),
                height: 1,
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

fn text<'a>(page: &Page, about: &'a str, offers: &[Offer]) -> Text<'a> {
    let mut text = Text::default();
    if !about.is_empty() {
        text = Text::styled(about.trim_end(), page.style(Tone::Text));
        text.push_line("");
    }
    let mut explain = |keys: &str, meaning: &str| {
        let keys = format!("{:KEYS_WIDTH$}", key_names(page.theme, keys));
        text.push_line(vec![
            page.span(keys, Tone::Accent),
            page.span(meaning, Tone::Text),
        ]);
    };
    for offer in offers {
        if !offer.description.is_empty() {
            explain(&offer.keys, &offer.description);
        }
    }
    explain("hjkl wasd", "the same as the arrows");
    explain("paste", "open a board or a share code");
    explain(&Command::Repaint.to_string(), "draw the screen again");
    text
}
