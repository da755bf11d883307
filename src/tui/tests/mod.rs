//! The app without a terminal: key scripts go in, and screens and effects come out.

mod demo;
mod editor;
mod looks;
mod modes;
mod monkey;
#[cfg(unix)]
mod panic;
mod play;

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Launch, Purpose,
    abilities::{Abilities, Colours},
    app::App,
    context::{Context, Effect, Save},
    input::{Gesture, Input, Key},
};
use crate::{
    engine::Dice,
    format::Layout,
    grid::Dir,
    store::{Origin, Source},
};

const FULL_COLOUR: Abilities = Abilities {
    colours: Colours::Full,
    unicode: true,
    is_light: false,
};
const NAMED_KEYS: [Key; 9] = [
    Key::Enter,
    Key::Esc,
    Key::Tab,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Backspace,
    Key::Char(' '),
];

struct Player {
    app: App,
    buffer: Buffer,
    now: Duration,
    saves: Vec<Save>,
    exit: Option<u8>,
    /// While set, work stays in the app's effects, as if it were slow.
    stalls: bool,
}

/// A campaign id, or else the text of a board.
fn opening(purpose: Purpose, source: &str) -> Launch {
    let origin = if source.contains('/') {
        Origin::Campaign(source.into())
    } else {
        Origin::Other("board".into())
    };
    Launch::Open {
        purpose,
        readings: Source::reading("board", source.as_bytes())
            .load(None, Layout::Auto)
            .unwrap(),
        origin,
        case: 0,
    }
}

impl Player {
    fn with(launch: Launch, abilities: Abilities) -> Self {
        let app = App::new(
            launch,
            Context::new(jiff::civil::date(2026, 3, 1), Dice::new(1)),
            abilities,
        );
        let mut player = Self {
            app,
            buffer: Buffer::default(),
            now: Duration::ZERO,
            saves: Vec::new(),
            exit: None,
            stalls: false,
        };
        player.resize(80, 24);
        player
    }

    fn new(launch: Launch) -> Self {
        Self::with(launch, FULL_COLOUR)
    }

    fn playing(source: &str) -> Self {
        Self::new(opening(Purpose::Play, source))
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.update(input, self.now);
        while !self.stalls && !self.app.cx.effects.is_empty() {
            match self.app.cx.effects.remove(0) {
                Effect::Save(save) => self.saves.push(save),
                Effect::Work { id, job, meter } => self.app.update(
                    Input::Finished {
                        job: id,
                        result: job(&meter),
                    },
                    self.now,
                ),
                Effect::Background(work) => {
                    work();
                    self.app.update(Input::Tick, self.now);
                }
                Effect::Quit(code) => self.exit = Some(code),
                Effect::Repaint | Effect::Suspend => {}
            }
        }
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.send(Input::Tick)
    }

    /// Words are keys as the help writes them, or else runs of characters and arrows.
    fn press(&mut self, script: &str) -> &mut Self {
        let named = || {
            NAMED_KEYS
                .into_iter()
                .chain(['c', 's', 'u'].map(Key::Ctrl))
                .chain(
                    Dir::ALL
                        .iter()
                        .flat_map(|&dir| [Key::Arrow(dir), Key::Shift(dir)]),
                )
        };
        let find = |word: &str| named().find(|key| key.to_string() == word);
        for word in script.split_whitespace() {
            let letters = word
                .chars()
                .map(|letter| find(&letter.to_string()).unwrap_or(letter.into()));
            for key in find(word).map_or(letters.collect(), |key| vec![key]) {
                self.send(Input::Key(key));
            }
        }
        self
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.send(Input::Tick)
    }

    /// Where a text first stands on the screen.
    fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let place = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        place.unwrap_or_else(|| panic!("no `{text}` in\n{screen}"))
    }

    fn mouse(&mut self, gesture: Gesture, (x, y): (u16, u16)) -> &mut Self {
        self.send(Input::Mouse { gesture, x, y })
    }

    fn click(&mut self, text: &str) -> &mut Self {
        self.mouse(Gesture::Press, self.find(text))
    }

    fn text(&self) -> String {
        let rows = self
            .buffer
            .content
            .chunks(usize::from(self.buffer.area.width).max(1));
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
    }

    /// Any run of spaces counts as one.
    fn has(&self, text: &str) -> bool {
        self.text()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .contains(text)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no `{text}` in\n{}", self.text());
        self
    }

    #[track_caller]
    fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "`{text}` in\n{}", self.text());
        self
    }

    /// Follows the tips to the end of the game.
    fn play_by_tips(&mut self) -> &mut Self {
        while !self.wait(1).has("Code mg1") {
            self.press("ttt");
            let dir = Dir::ALL
                .iter()
                .find(|dir| self.has(&format!("Go {dir}:")))
                .unwrap();
            self.send(Input::Key((*dir).into()));
        }
        self
    }
}
