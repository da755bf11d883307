//! The settings, with a sample of each puzzle that shows a change at once.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::Screen;
use crate::{
    grid::Dir,
    puzzles,
    render::Tone,
    store::{Save, Setting, Settings, Speed, ThemeName},
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Field, Page, equal_columns, next_choice, sample, wrapped_index},
    },
};

const THEMES: [ThemeName; 6] = [
    ThemeName::Auto,
    ThemeName::Dark,
    ThemeName::Light,
    ThemeName::ColourBlind,
    ThemeName::Monochrome,
    ThemeName::Ascii,
];
const SPEEDS: [Speed; 4] = [Speed::Off, Speed::Slow, Speed::Normal, Speed::Fast];
const FORM_HEIGHT: u16 = 9;
const MOST_WIDTH: u16 = 150;
const SAMPLES_HEIGHT: u16 = 8;

/// One setting on the form.
struct Row {
    name: &'static str,
    about: &'static str,
    value: fn(Settings) -> &'static str,
    /// The setting so many choices on from the present one.
    changed: fn(Settings, isize) -> Setting,
}

const ROWS: &[Row] = &[
    Row {
        name: "Theme",
        about: "Automatic follows the terminal. NO_COLOR always gives monochrome.",
        value: |settings| theme_name(settings.theme),
        changed: |settings, by| Setting::Theme(next_choice(&THEMES, settings.theme, by)),
    },
    Row {
        name: "Animation",
        about: "How fast the solution draws itself, and how long an opponent waits.",
        value: |settings| speed_name(settings.animation),
        changed: |settings, by| Setting::Animation(next_choice(&SPEEDS, settings.animation, by)),
    },
    Row {
        name: "Mouse",
        about: "Turn it off to select text; most terminals also allow that with Shift.",
        value: |settings| on_or_off(settings.mouse),
        changed: |settings, _| Setting::Mouse(!settings.mouse),
    },
    Row {
        name: "Clock",
        about: "Shows the time while you play. The result always shows it.",
        value: |settings| on_or_off(settings.clock),
        changed: |settings, _| Setting::Clock(!settings.clock),
    },
    Row {
        name: "Solution after a miss",
        about: "In courses, dailies and sets of levels. Seen at once, it leaves two stars for the next try.",
        value: |settings| {
            if settings.reveal {
                "at once"
            } else {
                "if I ask"
            }
        },
        changed: |settings, _| Setting::Reveal(!settings.reveal),
    },
];

fn theme_name(theme: ThemeName) -> &'static str {
    match theme {
        ThemeName::Auto => "automatic",
        ThemeName::Dark => "dark",
        ThemeName::Light => "light",
        ThemeName::ColourBlind => "colour-blind safe",
        ThemeName::Monochrome => "monochrome",
        ThemeName::Ascii => "pure ASCII",
    }
}

fn speed_name(speed: Speed) -> &'static str {
    match speed {
        Speed::Off => "off",
        Speed::Slow => "slow",
        Speed::Normal => "normal",
        Speed::Fast => "fast",
    }
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

/// The screen of the settings. Each change is saved as it is made.
#[derive(Default)]
pub struct SettingsForm {
    selected: usize,
}

impl SettingsForm {
    fn change(&self, by: isize, cx: &mut Context) {
        let setting = (ROWS[self.selected].changed)(cx.settings, by);
        cx.save([Save::Setting(setting)]);
    }
}

impl Screen for SettingsForm {
    fn title(&self) -> String {
        "Settings".into()
    }

    fn offers(&self) -> Vec<Offer> {
        vec![
            Offer::up_down("choose").in_footer(),
            Offer::left_right("change").in_footer(),
            Offer::hidden([Command::Accept]),
        ]
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir @ (Dir::Up | Dir::Down)) => {
                self.selected = wrapped_index(self.selected, dir.sign(), ROWS.len());
            }
            Command::Move(dir) => self.change(dir.sign(), cx),
            Command::Accept => self.change(1, cx),
            _ => {}
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        // The samples keep their shape as they grow.
        let width = area.width.saturating_sub(2).min(MOST_WIDTH);
        let height = FORM_HEIGHT + SAMPLES_HEIGHT.max(width / 8);
        let [form, samples] = Layout::vertical([Length(FORM_HEIGHT), Fill(1)])
            .areas(area.centered(Length(width), Length(height)));
        let fields: Vec<_> = ROWS
            .iter()
            .map(|row| Field::new(row.name, (row.value)(cx.settings)))
            .collect();
        let mut column = Column::new(page, form.centered(Length(44), Length(FORM_HEIGHT)));
        column.form(&fields, self.selected);
        column.aside(ROWS[self.selected].about, Tone::Dim);
        let places = equal_columns(samples, puzzles::FIRST_THREE.len());
        for (kind, place) in puzzles::FIRST_THREE.into_iter().zip(places) {
            sample(page, place.inner(Margin::new(1, 0)), kind);
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target) {
            self.selected = index;
            self.change(1, cx);
        }
    }
}
