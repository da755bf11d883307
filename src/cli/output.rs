//! What the commands share of talking to a person or a script.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

use crate::{
    engine::{
        puzzle::{Level, SolvedLevel},
        scene::{Lines, Scene},
    },
    format::printable,
    grid::Pos,
    render,
    store::{Home, Progress, Saves},
    tui,
};

pub fn json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes a note or an error to standard error. A message may quote a file or an argument, so it is
/// made safe for a terminal here.
pub fn tell(kind: &str, message: impl Display) {
    let lines: Vec<_> = message.to_string().lines().map(printable).collect();
    // Unlike `eprintln!`, this survives a closed standard error.
    let _ = writeln!(io::stderr(), "{kind}: {}", lines.join("\n"));
}

/// Text in the characters that the locale can show.
pub fn legible(text: String) -> String {
    if tui::has_unicode() {
        text
    } else {
        text.chars().map(render::ascii).collect()
    }
}

/// A board with a route, or with the level's own solution if the route is empty.
pub fn picture(level: &Level, route: &[Pos]) -> Result<String, String> {
    render::check_size(level.board.size())?;
    let scene = Scene::opening(level);
    if !route.is_empty() {
        let lines = Lines::through(route);
        return Ok(legible(render::text(&scene.with_best(&lines))));
    }
    let solved = SolvedLevel::new(level.clone());
    let mut picture = render::text(&scene.with_solution(&solved));
    if let Some(caption) = level.kind.solution_key(&solved).caption {
        picture += &caption;
        picture.push('\n');
    }
    Ok(legible(picture))
}

/// The player's progress. Any trouble with the save is told.
pub fn saved_progress() -> Progress {
    let mut saves = Saves::new(Home::find());
    let progress = saves.progress();
    for notice in saves.take_notices() {
        tell("note", notice);
    }
    progress
}
