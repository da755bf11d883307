use ratatui::layout::Rect;

use super::Reaction;
use crate::{
    render::Tone,
    tui::{
        area::row,
        input::{Command, Offer, offer},
        widgets::{ItemRow, Page, key_names, wrapped_index},
    },
};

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
        let first = (self.selected + 1).saturating_sub(area.height.into());
        let shown = offer::listed(screens).into_iter().enumerate().skip(first);
        for (line, (index, offer)) in (0..area.height).zip(shown) {
            let item = ItemRow {
                index,
                name: &offer.description,
                detail: &key_names(page, &offer.keys),
                detail_ink: Tone::Accent,
                is_chosen: index == self.selected,
            };
            page.item(row(area, line), item);
        }
    }
}
