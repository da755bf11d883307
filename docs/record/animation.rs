//! The README's animation, as `animation.toml` has it. It uses no script, so it plays in an `<img>`.

use std::{fs, path::Path};

use serde::Deserialize;

use crate::{
    Result, drawing,
    game::{Game, Size, Theme},
    keys,
};

const FILE: &str = "docs/record/animation.toml";

/// The file as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    size: Size,
    scene: Vec<Scene>,
}

/// One run of the game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    title: String,
    args: String,
    beats: Vec<Beat>,
}

/// Some keys, and how long their screens are shown, in seconds.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Beat {
    keys: String,
    /// After each key but the last. At 0, only the last screen is shown.
    each: f64,
    /// After the last key.
    hold: f64,
    /// Words that show that the keys still lead where they should.
    sees: String,
}

/// A stretch of time, in seconds.
struct Span {
    from: f64,
    to: f64,
}

/// A row or a title, which is written once however many frames show it.
struct Part {
    markup: String,
    shown: Vec<Span>,
}

/// The frames so far.
#[derive(Default)]
struct Film {
    parts: Vec<Part>,
    seconds: f64,
    paper: String,
}

pub fn write(program: &Path, file: &Path) -> Result<()> {
    let script = toml::from_str(&fs::read_to_string(FILE)?);
    let script: Script = script.map_err(|error| format!("{FILE}: {error}"))?;
    let mut film = Film::default();
    for scene in &script.scene {
        film.shoot(program, scene, script.size)?;
    }
    let parts: String = film
        .parts
        .iter()
        .map(|part| part.animated(film.seconds))
        .collect();
    fs::write(file, drawing::window(script.size, &film.paper, &parts))?;
    println!("{}: {:.0} seconds", file.display(), film.seconds);
    Ok(())
}

impl Film {
    fn shoot(&mut self, program: &Path, scene: &Scene, size: Size) -> Result<()> {
        let mut game = Game::start(program, &scene.args, Theme::DARK, size)?;
        let title = drawing::title(size, &scene.title);
        for beat in &scene.beats {
            for (index, key) in keys::parse(&beat.keys)?.iter().enumerate() {
                if index > 0 {
                    self.add_frame(&mut game, &title, beat.each);
                }
                game.press(key);
            }
            game.expect(&beat.sees)?;
            self.add_frame(&mut game, &title, beat.hold);
        }
        Ok(())
    }

    fn add_frame(&mut self, game: &mut Game, title: &str, seconds: f64) {
        if seconds <= 0.0 {
            return;
        }
        let snapshot = game.snapshot();
        let from = self.seconds;
        self.seconds += seconds;
        self.paper = snapshot.paper;
        self.show(title, from);
        for row in snapshot.rows.iter().filter(|row| !row.is_empty()) {
            self.show(row, from);
        }
    }

    /// Shows a part from some time until the film's present end.
    fn show(&mut self, markup: &str, from: f64) {
        let to = self.seconds;
        let Some(part) = self.parts.iter_mut().find(|part| part.markup == markup) else {
            self.parts.push(Part {
                markup: markup.into(),
                shown: vec![Span { from, to }],
            });
            return;
        };
        match part.shown.last_mut() {
            Some(span) if span.to == from => span.to = to,
            _ => part.shown.push(Span { from, to }),
        }
    }
}

impl Part {
    /// A viewer that plays nothing shows the first frame. Without `calcMode="discrete"`, browsers
    /// ignore an animation whose `keyTimes` end below 1.
    fn animated(&self, seconds: f64) -> String {
        let is_in_first_frame = self.shown[0].from == 0.0;
        let first = if is_in_first_frame { "inline" } else { "none" };
        let mut values = first.to_owned();
        let mut times = "0".to_owned();
        for span in &self.shown {
            if span.from > 0.0 {
                values += ";inline";
                times += &format!(";{:.4}", span.from / seconds);
            }
            if span.to < seconds {
                values += ";none";
                times += &format!(";{:.4}", span.to / seconds);
            }
        }
        let timing = format!(
            r#"calcMode="discrete" values="{values}" keyTimes="{times}" dur="{seconds:.1}s" repeatCount="indefinite""#
        );
        let markup = &self.markup;
        format!(
            "<g display=\"{first}\"><animate attributeName=\"display\" {timing}/>{markup}</g>\n"
        )
    }
}
