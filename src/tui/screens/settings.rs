use ratatui::layout::Rect;

use crate::{
    puzzles,
    render::Tone,
    store::{Setting, Speed, ThemeName},
    tui::{
        context::{Context, Save},
        input::{Gesture, Key},
        keys::{Binding, Keys, cycle, turn},
        page::{Page, Target, centred, cut_columns, cut_rows, short},
        screen::Screen,
        widgets::{Column, sample},
    },
};

const THEMES: [(ThemeName, &str); 6] = [
    (ThemeName::Auto, "automatic"),
    (ThemeName::Dark, "dark"),
    (ThemeName::Light, "light"),
    (ThemeName::ColourBlind, "colour-blind safe"),
    (ThemeName::Monochrome, "monochrome"),
    (ThemeName::Ascii, "pure ASCII"),
];
const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Off, "off"),
    (Speed::Slow, "slow"),
    (Speed::Normal, "normal"),
    (Speed::Fast, "fast"),
];
const ABOUT: [&str; 4] = [
    "Automatic follows the terminal. NO_COLOR always gives monochrome.",
    "How fast the solution draws itself, and how long an opponent waits.",
    "Turn it off to select text; most terminals also allow that with Shift.",
    "Shows the time while you play. The result always shows it.",
];

#[derive(Default)]
pub struct SettingsForm {
    selected: usize,
}

impl SettingsForm {
    fn change(&mut self, by: isize, cx: &mut Context) {
        let settings = cx.settings;
        cx.save(Save::Setting(match self.selected {
            0 => Setting::Theme(cycle(&THEMES.map(|(theme, _)| theme), settings.theme, by)),
            1 => Setting::Animation(cycle(
                &SPEEDS.map(|(speed, _)| speed),
                settings.animation,
                by,
            )),
            2 => Setting::Mouse(!settings.mouse),
            _ => Setting::Clock(!settings.clock),
        }));
    }
}

impl Screen for SettingsForm {
    fn heading(&self, _: &Context) -> [String; 2] {
        ["Settings".into(), String::new()]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Keys::<Self>::new();
        keys.along("choose", |form, by, _| {
            form.selected = turn(form.selected, by, ABOUT.len())
        })
        .footer();
        keys.across("change", Self::change)
            .footer()
            .bind(Key::Enter, "", |form, cx| form.change(1, cx));
        keys.done()
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let (settings, switch) = (cx.settings, |is_on| if is_on { "on" } else { "off" });
        let rows = [
            ("Theme", THEMES[settings.theme as usize].1),
            ("Animation", SPEEDS[settings.animation as usize].1),
            ("Mouse", switch(settings.mouse)),
            ("Clock", switch(settings.clock)),
        ];
        let (top, mut samples) = cut_rows(centred(area, 78, 17), 9);
        let rows = rows.map(|(name, value)| (name, value.to_owned()));
        Column::new(page, centred(top, 44, 9))
            .form(&rows, self.selected)
            .aside(ABOUT[self.selected], Tone::Dim);
        let share = samples.width / short(puzzles::ALL.len());
        for kind in puzzles::ALL {
            let area;
            (area, samples) = cut_columns(samples, share);
            sample(page, area, kind);
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target) {
            self.selected = index;
            self.change(1, cx);
        }
    }
}
