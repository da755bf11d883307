//! The courses in `levels/`, embedded in the binary.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::level_file;
use crate::{
    engine::{Kind, Level},
    puzzles,
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub static LEVELS: LazyLock<Vec<CourseLevel>> =
    LazyLock::new(|| puzzles::ALL.into_iter().flat_map(read_course).collect());

/// A level in its place in a course.
pub struct CourseLevel {
    /// Such as `harry/03`. Progress is saved under it, so it never moves to another board.
    pub id: String,
    pub chapter: String,
    pub level: Level,
    /// Teaches a control before the first move.
    pub tip: Option<String>,
    /// The tempting methods that the level is built to defeat.
    pub defeats: Vec<String>,
}

#[derive(Deserialize)]
struct Course {
    chapter: Vec<Chapter>,
}

#[derive(Deserialize)]
struct Chapter {
    title: String,
    levels: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    file: String,
    tip: Option<String>,
    #[serde(default)]
    defeats: Vec<String>,
}

fn read_course(kind: Kind) -> Vec<CourseLevel> {
    let text = |name: &str| {
        FILES
            .get_file(format!("{kind}/{name}.toml"))
            .and_then(|file| file.contents_utf8())
            .unwrap_or_default()
    };
    let course: Course = toml::from_str(text("course")).expect("a test reads every course");
    let entries = course
        .chapter
        .into_iter()
        .flat_map(|Chapter { title, levels }| {
            levels.into_iter().map(move |entry| (title.clone(), entry))
        });
    let stage = |(chapter, Entry { file, tip, defeats })| {
        let level = level_file::parse(&text(&file).replace('\r', ""))
            .expect("a test reads every level")
            .remove(0);
        CourseLevel {
            id: format!("{kind}/{file}"),
            chapter,
            level,
            tip,
            defeats,
        }
    };
    entries.map(stage).collect()
}

pub fn course(kind: Kind) -> impl Iterator<Item = &'static CourseLevel> + Clone {
    LEVELS.iter().filter(move |stage| stage.level.kind == kind)
}

/// Takes `Harry/3` for `harry/03`.
pub fn find(id: &str) -> Option<&'static CourseLevel> {
    let (name, number) = id.split_once('/')?;
    let id = format!(
        "{}/{:02}",
        puzzles::named(name).ok()?,
        number.parse::<u32>().ok()?
    );
    LEVELS.iter().find(|stage| stage.id == id)
}

impl CourseLevel {
    pub fn number(&self) -> &str {
        self.id.rsplit('/').next().unwrap_or_default()
    }

    pub fn next(&self) -> Option<&'static Self> {
        course(self.level.kind)
            .skip_while(|stage| stage.id != self.id)
            .nth(1)
    }
}
