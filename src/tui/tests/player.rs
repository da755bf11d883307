//! Someone who presses keys and reads the screen.

use std::{collections::VecDeque, path::Path, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect, style::Color};
use tempfile::TempDir;

use super::script;
use crate::{
    engine::{
        generate::Random,
        puzzle::{Level, SolvedLevel},
    },
    format::Layout,
    grid::Dir,
    render::{Dot, Tone},
    store::{Origin, Save, Source, ThemeName},
    tui::{
        app::{App, Launch},
        context::{Context, Effect, Purpose},
        features::{Colours, TerminalFeatures},
        input::{Gesture, Input, Key},
        widgets::Theme,
    },
};

pub const FULL_COLOUR: TerminalFeatures = TerminalFeatures {
    colours: Colours::Full,
    unicode: true,
    is_light: false,
};

/// No test needs more, so one that waits for a screen that never comes fails instead of hanging.
const MOST_INPUTS: usize = 20_000;

pub struct Player {
    pub app: App,
    pub buffer: Buffer,
    pub now: Duration,
    pub saves: Vec<Save>,
    pub exit: Option<u8>,
    pub clipboard: Option<String>,
    /// While set, effects wait, as if they were slow.
    pub stalls: bool,
    /// Every level that is saved lands here, whatever path was typed.
    folder: TempDir,
    waiting: VecDeque<Effect>,
    inputs: usize,
}

/// A campaign id, or else the text of a board.
pub fn opening(purpose: Purpose, source: &str) -> Launch {
    let origin = if source.contains('/') {
        Origin::Campaign(source.into())
    } else {
        Origin::Other("board".into())
    };
    let source = Source::reading("board", source.as_bytes());
    Launch::Open {
        purpose,
        readings: source.load(None, Layout::Auto).unwrap(),
        origin,
        case: 0,
    }
}

fn context(levels_folder: &Path) -> Context {
    let mut cx = Context::new(jiff::civil::date(2026, 3, 1), Random::new(1));
    cx.levels_folder = levels_folder.into();
    cx.working_folder = levels_folder.into();
    cx
}

/// The two colours that a ground can have in the default theme.
fn shades(ground: Tone) -> [Option<Color>; 2] {
    let theme = Theme::new(ThemeName::Auto, FULL_COLOUR);
    [false, true].map(|is_alternate| {
        let (_, style) = theme.dot(Dot {
            symbol: ' ',
            ink: Tone::Text,
            ground,
            band: None,
            lower: None,
            bold: false,
            is_alternate,
        });
        style.bg
    })
}

impl Player {
    pub fn with(launch: Launch, features: TerminalFeatures) -> Self {
        let folder = TempDir::new().unwrap();
        let mut player = Self {
            app: App::new(launch, context(folder.path()), features),
            buffer: Buffer::default(),
            now: Duration::ZERO,
            saves: Vec::new(),
            exit: None,
            clipboard: None,
            stalls: false,
            folder,
            waiting: VecDeque::new(),
            inputs: 0,
        };
        player.resize(80, 24);
        player
    }

    pub fn new(launch: Launch) -> Self {
        Self::with(launch, FULL_COLOUR)
    }

    /// With the saves and the date of another run.
    pub fn resuming(launch: Launch, earlier: Context) -> Self {
        let mut player = Self::new(Launch::Menu);
        let mut cx = context(player.folder());
        cx.progress = earlier.progress;
        cx.unfinished = earlier.unfinished;
        cx.today = earlier.today;
        cx.random = earlier.random;
        player.app = App::new(launch, cx, FULL_COLOUR);
        player.send(Input::Tick);
        player
    }

    pub fn playing(source: &str) -> Self {
        Self::new(opening(Purpose::Play, source))
    }

    /// Starts the app again, with the same folder of levels.
    pub fn launch(&mut self, launch: Launch) -> &mut Self {
        self.app = App::new(launch, context(self.folder()), FULL_COLOUR);
        self.send(Input::Tick)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.inputs += 1;
        assert!(
            self.inputs < MOST_INPUTS,
            "the test is stuck at\n{}",
            self.text()
        );
        self.app.update(input, self.now);
        self.waiting.extend(self.app.take_effects());
        while !self.stalls
            && let Some(effect) = self.waiting.pop_front()
        {
            self.perform(effect);
            self.waiting.extend(self.app.take_effects());
        }
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
        self
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save(save) => self.saves.push(save),
            Effect::Start(work) => {
                work.run();
                self.app.update(Input::Tick, self.now);
            }
            Effect::Quit(code) => self.exit = Some(code),
            Effect::Copy(text) => self.clipboard = Some(text),
            Effect::Repaint | Effect::EditFile(_) | Effect::Suspend => {}
        }
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.send(Input::Tick)
    }

    /// See [`script`] for how keys are written.
    pub fn press(&mut self, script: &str) -> &mut Self {
        for key in script::keys(script) {
            self.send(Input::Key(key));
        }
        self
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.send(Input::Key(Key::Char(letter)));
        }
        self
    }

    /// Replaces the text of a prompt, and enters it.
    pub fn answers(&mut self, text: &str) -> &mut Self {
        self.press("ClearText").types(text).press("Enter")
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.send(Input::Tick)
    }

    pub fn wait_millis(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.send(Input::Tick)
    }

    /// The column and the row where a text first stands on the screen.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        for (y, line) in (0..).zip(screen.lines()) {
            if let Some(start) = line.find(text) {
                return (line[..start].chars().count() as u16, y);
            }
        }
        panic!("no `{text}` in\n{screen}")
    }

    pub fn mouse(&mut self, gesture: Gesture, (x, y): (u16, u16)) -> &mut Self {
        self.send(Input::Mouse { gesture, x, y })
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        self.mouse(Gesture::Press, self.find(text))
    }

    pub fn text(&self) -> String {
        let width = usize::from(self.buffer.area.width).max(1);
        let mut text = String::new();
        for row in self.buffer.content.chunks(width) {
            let line: String = row.iter().map(|cell| cell.symbol()).collect();
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    pub fn footer(&self) -> String {
        self.text().lines().next_back().unwrap_or_default().into()
    }

    /// Any run of spaces counts as one.
    pub fn has(&self, text: &str) -> bool {
        let screen = self.text();
        let words: Vec<_> = screen.split_whitespace().collect();
        words.join(" ").contains(text)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no `{text}` in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "`{text}` in\n{}", self.text());
        self
    }

    /// Whether some character has this tone behind it, in either shade of a chequer.
    pub fn has_ground(&self, ground: Tone) -> bool {
        let shades = shades(ground);
        self.buffer
            .content
            .iter()
            .any(|cell| shades.contains(&Some(cell.bg)))
    }

    /// Checks the tone behind a text, where it first stands.
    #[track_caller]
    pub fn shows_on(&mut self, text: &str, ground: Tone) -> &mut Self {
        let colour = self.buffer[self.find(text)].bg;
        assert!(
            shades(ground).contains(&Some(colour)),
            "`{text}` is on {colour} in\n{}",
            self.text()
        );
        self
    }

    /// Plays the best route of a puzzle without a rival.
    pub fn play_best(&mut self, level: &Level) -> &mut Self {
        let solved = SolvedLevel::new(level.clone());
        let run: Vec<_> = solved.best_run(solved.start()).collect();
        for pair in run.windows(2) {
            let dir = Dir::between(pair[0].at, pair[1].at).unwrap();
            self.send(Input::Key(Key::Arrow(dir)));
        }
        self
    }

    /// Plays right and down in turn to the end of the game, which no hard board rewards.
    pub fn play_badly(&mut self) -> &mut Self {
        while !self.has("Yours") && !self.has("Goal missed") && !self.has("Goal reached") {
            self.press("→").wait(1);
            if !self.has("Yours") && !self.has("Goal ") {
                self.press("↓").wait(1);
            }
        }
        self
    }

    /// Follows the tips to the end of the game.
    pub fn play_by_tips(&mut self) -> &mut Self {
        while !self.wait(1).has("─ Enter ─") {
            self.press("Tip Tip Tip");
            let advised = Dir::ALL.iter().find(|dir| self.has(&format!("Go {dir}:")));
            self.send(Input::Key(Key::Arrow(*advised.unwrap())));
        }
        self
    }
}
