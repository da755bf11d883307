//! From the command line, a paste or a typed name to a screen.

use std::path::{Path, PathBuf};

use super::{
    demo::{self, DemoScreen},
    editor::{self, Editor},
    list::{Item, List},
    modes,
    play::{self, ScoredGame},
};
use crate::{
    format::Layout,
    store::{Loaded, Origin, Source},
    tui::{
        Launch, Purpose,
        context::{Context, Place},
        screen::{Action, anywhere},
    },
};

pub fn launch(launch: Launch, cx: &mut Context) {
    match launch {
        Launch::Menu => {}
        Launch::Demos => cx.push(demo::catalogue()),
        Launch::Editor => cx.push(editor::catalogue()),
        Launch::Practice(None) => cx.push(modes::practice_list(false)),
        Launch::Practice(Some(kind)) => modes::practise(kind, false, Place::Above, cx),
        Launch::Daily(None) => cx.push(modes::daily_list()),
        Launch::Daily(Some(kind)) => modes::daily(kind, Place::Above, cx),
        Launch::Lesson(kind, methods) => demo::lesson(kind, methods, cx),
        Launch::Open {
            purpose,
            readings,
            origin,
            case,
        } => choose(purpose, readings, origin, case, cx),
    }
}

/// Opens a source, first asking which puzzle it is if its cells do not settle that.
fn choose(purpose: Purpose, readings: Vec<Loaded>, origin: Origin, case: usize, cx: &mut Context) {
    let readings = match <[_; 1]>::try_from(readings) {
        Ok([only]) => return open(purpose, only, origin, case, Place::Above, cx),
        Err(several) => several,
    };
    let item = move |reading: &Loaded| {
        let (purpose, chosen, origin, level) = (
            purpose.clone(),
            reading.clone(),
            origin.clone(),
            reading.levels[case].clone(),
        );
        let item = Item::new(level.kind.profile().title, move |cx| {
            open(purpose, chosen, origin, case, Place::Instead, cx)
        });
        Item {
            about: level.kind.profile().pitch.into(),
            preview: Some(level),
            ..item
        }
    };
    cx.push(List::new("Which puzzle is this board for?", move |_, _| {
        readings.iter().map(&item).collect()
    }));
}

pub fn open(
    purpose: Purpose,
    Loaded { levels, notes }: Loaded,
    origin: Origin,
    case: usize,
    place: Place,
    cx: &mut Context,
) {
    if !notes.is_empty() {
        cx.warn(&format!("Note: {}.", notes.join("; ")));
    }
    let level = levels[case].clone();
    match purpose {
        Purpose::Play => play::start(place, "Solving", cx, move |_| {
            Ok(ScoredGame::new(level, origin).among(levels.into(), case))
        }),
        Purpose::Demo(names) => {
            let methods = names
                .iter()
                .filter_map(|name| level.kind.method(name))
                .collect();
            DemoScreen::open(level, methods, place, cx);
        }
        Purpose::Edit(file) => {
            // Saving over any other kind of file would lose what else it holds.
            let own = file.filter(|file| {
                levels.len() == 1
                    && file
                        .extension()
                        .is_some_and(|extension| extension == "toml")
            });
            cx.show(place, Box::new(Editor::new(level, own)));
        }
    }
}

/// A path as a person types it.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    text.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or(text.into(), |(rest, home)| home.join(rest))
}

fn playing(source: Source) -> Result<Action, String> {
    let origin = source.origin.clone();
    let readings = source.load(None, Layout::Auto)?;
    Ok(anywhere(move |cx| {
        choose(Purpose::Play, readings, origin, 0, cx)
    }))
}

pub fn open_path(path: &Path, cx: &mut Context) {
    let path = path.to_owned();
    cx.work("Reading", move |meter| playing(Source::open(&path, meter)?));
}

/// Opens a pasted board or code, or the file whose name is pasted.
pub fn open_text(text: String, cx: &mut Context) {
    cx.work("Reading", move |meter| match typed_path(&text) {
        path if path.is_file() => playing(Source::open(&path, meter)?),
        _ => playing(Source::reading("pasted text", text.as_bytes())),
    });
}
