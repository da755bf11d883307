use ratatui::{layout::Rect, widgets::ListState};

use super::Reaction;
use crate::tui::{
    input::{Command, Offer, offer},
    widgets::{ListRow, Page, draw_list, key_names, wrapped_index},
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
        let row =
            |offer: &Offer| ListRow::new(&offer.description, key_names(page.theme, &offer.keys));
        let rows: Vec<_> = offer::listed(screens).into_iter().map(row).collect();
        let mut state = ListState::default().with_selected(Some(self.selected));
        draw_list(page, area, &rows, &mut state);
    }
}
