//! What the commands share of talking to a person or a script.

use std::{
    fmt::Display,
    fs,
    io::{self, IsTerminal, Write},
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::Done;
use crate::{
    engine::{Level, Lines, ProgressMeter, Scene, SolvedLevel},
    format::printable,
    grid::Pos,
    render,
    store::{self, Home, Progress, Saves},
    tui,
};

#[derive(Clone, Copy, clap::Args)]
pub struct Json {
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
}

pub fn json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Unlike `eprintln!`, this survives a closed standard error.
pub fn tell(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Text in the characters that the locale can show.
pub fn legible(text: String) -> String {
    if tui::has_unicode() {
        text
    } else {
        text.chars().map(render::ascii).collect()
    }
}

/// A board with a route, or with its strategy if the route is empty.
pub fn picture(level: &Level, route: &[Pos]) -> Result<String, String> {
    render::check_size(level.board.size())?;
    let scene = Scene::opening(level);
    if !route.is_empty() {
        return Ok(legible(render::text(
            &scene.with_best(&Lines::through(route)),
        )));
    }
    let solved = SolvedLevel::new(level.clone());
    let picture = render::text(&scene.with_solution(&solved));
    let caption = level.kind.solution_key(&solved).caption.unwrap_or_default();
    Ok(legible(format!("{picture}{caption}\n")))
}

pub fn save(path: &Path, text: &str) -> Done {
    let is_folder = fs::metadata(path).is_ok_and(|file| file.is_dir());
    store::files::replace(path, text.as_bytes()).map_err(|error| {
        let cause = if is_folder {
            "it is a folder".into()
        } else {
            error.kind().to_string()
        };
        format!(
            "cannot write {}: {cause}",
            printable(&path.to_string_lossy())
        )
        .into()
    })
}

pub fn progress() -> Progress {
    let mut saves = Saves::new(Home::find());
    let progress = saves.progress();
    saves
        .take_notices()
        .iter()
        .for_each(|notice| tell("note", notice));
    progress
}

/// Does some work, and shows how it goes on a terminal if it takes long enough to wonder.
pub fn patiently<T>(label: &str, work: impl FnOnce(&ProgressMeter) -> T) -> T {
    let (meter, (working, finished)) = (&ProgressMeter::default(), mpsc::channel::<()>());
    if !io::stderr().is_terminal() {
        return work(meter);
    }
    thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{spinner} {msg}")
                .map(|style| style.tick_chars("|/-\\ "));
            let bar = ProgressBar::new_spinner()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
            while finished.recv_timeout(Duration::from_millis(250))
                == Err(RecvTimeoutError::Timeout)
            {
                let percent = Some(meter.percent())
                    .filter(|&percent| percent > 0)
                    .map(|percent| format!(" {percent}%"));
                bar.set_message(format!(
                    "{label}{} (Ctrl-C cancels)",
                    percent.unwrap_or_default()
                ));
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work(meter)
    })
}
