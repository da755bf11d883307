//! The help, and the list of commands: two views of what a screen offers.

use ratatui::{layout::Rect, text::Text, widgets::ListState};

use super::Reaction;
use crate::{
    grid::Dir,
    render::Tone,
    tui::{
        input::{Command, Offer, offer},
        widgets::{ListRow, Page, draw_list, key_names, short, wrapped, wrapped_index},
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

/// A screen's commands, to pick from with the arrows and Enter.
#[derive(Default)]
pub struct CommandList {
    selected: usize,
}

impl CommandList {
    pub fn offers() -> Vec<Offer> {
        vec![
            Offer::up_down("choose").in_footer(),
            Offer::new(Command::Accept, "do it").in_footer(),
            Offer::new(Command::Dismiss, "close").in_footer(),
        ]
    }

    pub fn run(&mut self, command: Command, screens: &[Offer]) -> Reaction {
        match command {
            Command::Move(dir) => {
                self.selected = wrapped_index(
                    self.selected,
                    dir.row_change(),
                    offer::listed(screens).len(),
                );
                Reaction::Stay
            }
            Command::Accept => Self::pick(self.selected, screens),
            _ => Reaction::CLOSE,
        }
    }

    pub fn pick(index: usize, screens: &[Offer]) -> Reaction {
        let listed = offer::listed(screens);
        Reaction::Run(listed.get(index).map(|offer| offer.main_command()))
    }

    pub fn draw(&self, page: &mut Page, area: Rect, screens: &[Offer]) {
        let row =
            |offer: &Offer| ListRow::new(&offer.description, key_names(page.theme, &offer.keys));
        let rows: Vec<_> = offer::listed(screens).into_iter().map(row).collect();
        let mut state = ListState::default().with_selected(Some(self.selected));
        draw_list(page, area, &rows, &mut state);
    }
}
