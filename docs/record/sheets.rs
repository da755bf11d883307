//! Contact sheets: many screens side by side, to look them over.

use std::{
    fs,
    path::{self, Path},
    thread,
};

use crate::{
    Result,
    chromium::Chromium,
    drawing,
    game::{Size, Theme},
    screens::{List, Screen, Visit},
};

const SIZES: [Size; 3] = [Size::new(80, 24), Size::new(120, 30), Size::new(160, 45)];
/// A game mostly waits, so more of them can run than there are cores.
const GAMES_AT_ONCE: usize = 6;
/// Between screens, in pixels. The gap above one holds its name.
const GAP: i32 = 14;
const NAME_HEIGHT: i32 = 34;

/// Writes an SVG for each theme and size, and a PNG too if there is a Chromium. Each word of `choice`
/// names a theme, a size, or a part of some screens' names.
pub fn write(program: &Path, choice: &[String], folder: &Path) -> Result<()> {
    let list = List::read()?;
    let is_theme = |theme: &Theme, word: &str| theme.name == word;
    let is_size = |size: &Size, word: &str| size.to_string() == word;
    let is_screen = |screen: &Screen, word: &str| screen.name.contains(word);
    let mut words: Vec<_> = choice.iter().map(String::as_str).collect();
    let themes = choose(&Theme::ALL, &mut words, is_theme);
    let sizes = choose(&SIZES, &mut words, is_size);
    let screens = choose(&list.screens, &mut words, is_screen);
    if let Some(word) = words.first() {
        return Err(format!("`{word}` is no theme, no size and no screen").into());
    }

    fs::create_dir_all(folder)?;
    let mut misses = Vec::new();
    for &&theme in &themes {
        for &&size in &sizes {
            let name = format!("{}-{size}", theme.name);
            let visits = visit_all(program, &screens, theme, size)?;
            for (screen, visit) in screens.iter().zip(&visits) {
                if visit.check.is_err() {
                    misses.push(format!("{} on {name}", screen.name));
                }
            }
            Sheet::new(&screens, &visits, size).save(&folder.join(name))?;
        }
    }
    if misses.is_empty() {
        return Ok(());
    }
    Err(format!("the keys lead elsewhere for {}", misses.join(", ")).into())
}

/// The items that some word fits, or all if there are none. It takes those words away.
fn choose<'a, T>(
    items: &'a [T],
    words: &mut Vec<&str>,
    fits: impl Fn(&T, &str) -> bool,
) -> Vec<&'a T> {
    let is_named = |item: &&T| words.iter().any(|word| fits(item, word));
    let named: Vec<_> = items.iter().filter(is_named).collect();
    words.retain(|word| !named.iter().any(|item| fits(item, word)));
    if named.is_empty() {
        items.iter().collect()
    } else {
        named
    }
}

fn visit_all(program: &Path, screens: &[&Screen], theme: Theme, size: Size) -> Result<Vec<Visit>> {
    let mut visits = Vec::new();
    for batch in screens.chunks(GAMES_AT_ONCE) {
        thread::scope(|scope| {
            let mut games = Vec::new();
            for screen in batch {
                games.push(scope.spawn(move || screen.visit(program, theme, size)));
            }
            for game in games {
                visits.push(game.join().expect("a game has panicked"));
            }
        });
    }
    visits.into_iter().collect()
}

/// A finished sheet, with its size in pixels.
struct Sheet {
    width: i32,
    height: i32,
    markup: String,
}

impl Sheet {
    fn new(screens: &[&Screen], visits: &[Visit], size: Size) -> Self {
        let columns = screens.len().isqrt().max(screens.len().min(2));
        let across = drawing::width(size) + GAP;
        let down = drawing::height(size) + NAME_HEIGHT;
        let width = columns as i32 * across + GAP;
        let height = screens.len().div_ceil(columns) as i32 * down + GAP;
        let mut markup = format!(r##"<rect width="{width}" height="{height}" fill="#6b6f7b"/>"##);
        for (index, (screen, visit)) in screens.iter().zip(visits).enumerate() {
            let x = (index % columns) as i32 * across + GAP;
            let y = (index / columns) as i32 * down + NAME_HEIGHT;
            let mut name = drawing::escaped(&screen.name);
            if visit.check.is_err() {
                name += " (THE KEYS LEAD ELSEWHERE)";
            }
            let name = format!(r##"<text y="-7" font-size="22" fill="#fff">{name}</text>"##);
            let picture = visit.snapshot.markup(size);
            markup += &format!("\n<g transform=\"translate({x} {y})\">{name}{picture}</g>");
        }
        Self {
            width,
            height,
            markup,
        }
    }

    fn save(&self, stem: &Path) -> Result<()> {
        let svg = stem.with_extension("svg");
        fs::write(
            &svg,
            drawing::document(self.width, self.height, &self.markup),
        )?;
        println!("{}", svg.display());
        if let Some(browser) = Chromium::find() {
            let png = stem.with_extension("png");
            let screenshot = format!("--screenshot={}", png.display());
            let window = format!("--window-size={},{}", self.width, self.height);
            // With less memory, the foot of a large sheet stays blank.
            let memory = "--force-gpu-mem-available-mb=2048";
            browser.open(&path::absolute(svg)?, &[&screenshot, &window, memory]);
            println!("{}", png.display());
        }
        Ok(())
    }
}
