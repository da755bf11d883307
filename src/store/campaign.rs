//! The courses in `levels/`, embedded in the binary.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{TwistTask, level_file};
use crate::{
    engine::{
        generate::Twist,
        puzzle::{Kind, Level},
    },
    puzzles,
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

static COURSES: LazyLock<[CourseFile; puzzles::ALL.len()]> =
    LazyLock::new(|| puzzles::ALL.map(read_course));

/// Every level of every course, in the order of play.
pub static LEVELS: LazyLock<Vec<CourseLevel>> = LazyLock::new(|| {
    let courses = puzzles::ALL.into_iter().zip(&*COURSES);
    courses
        .flat_map(|(kind, course)| read_levels(kind, course))
        .collect()
});

/// What is read from a file when it is first used. Reading every board would hold up the first frame.
pub type Lazy<T> = LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

/// A level in its place in a course.
pub struct CourseLevel {
    /// Such as `harry/03`. Progress is saved under it, so it never moves to another board. Its number
    /// says nothing of the level's place.
    pub id: String,
    pub chapter: &'static Chapter,
    kind: Kind,
    pub level: Lazy<Level>,
    /// What to do with the board, if it is to be changed instead of played.
    pub twist: Option<Lazy<Twist>>,
    /// Teaches a control before the first move. It names keys by placeholders such as `{undo}`.
    pub tip: Option<String>,
    /// The tempting methods that the level is built to defeat.
    pub defeats: Vec<String>,
}

/// A run of levels on one theme.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    /// For the card before its first level.
    pub opening: String,
    /// For the card after its last level.
    pub closing: String,
    /// Extras come after the finale, and do not count towards it.
    #[serde(default, rename = "extra")]
    pub is_extra: bool,
    levels: Vec<LevelListing>,
}

/// What a `course.toml` holds.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    finale: String,
    #[serde(rename = "chapter")]
    chapters: Vec<Chapter>,
}

/// What a `course.toml` says of one level.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelListing {
    file: String,
    twist: Option<TwistTask>,
    tip: Option<String>,
    #[serde(default)]
    defeats: Vec<String>,
}

fn file_text(kind: Kind, name: &str) -> String {
    let file = FILES.get_file(format!("{kind}/{name}.toml"));
    let text = file.and_then(|file| file.contents_utf8());
    // A checkout on Windows may have changed the line ends.
    text.unwrap_or_default().replace('\r', "")
}

/// A puzzle with no folder in `levels/` has an empty course.
fn read_course(kind: Kind) -> CourseFile {
    if FILES.get_dir(kind.name()).is_none() {
        return CourseFile::default();
    }
    toml::from_str(&file_text(kind, "course")).expect("a test reads every course")
}

fn read_level(kind: Kind, entry: &LevelListing) -> Level {
    let levels = level_file::parse(&file_text(kind, &entry.file));
    levels.expect("a test reads every level").remove(0)
}

fn read_levels(kind: Kind, course: &'static CourseFile) -> Vec<CourseLevel> {
    let mut levels = Vec::new();
    for chapter in &course.chapters {
        for entry in &chapter.levels {
            let level = move || read_level(kind, entry);
            let twist = entry.twist.map(|twist| -> Lazy<Twist> {
                LazyLock::new(Box::new(move || {
                    twist.on(level()).expect("a test reads every twist")
                }))
            });
            levels.push(CourseLevel {
                id: format!("{kind}/{}", entry.file),
                chapter,
                kind,
                level: LazyLock::new(Box::new(level)),
                twist,
                tip: entry.tip.clone(),
                defeats: entry.defeats.clone(),
            });
        }
    }
    levels
}

/// A puzzle's levels in the order of play, the extras last.
pub fn course(kind: Kind) -> impl Iterator<Item = &'static CourseLevel> + Clone {
    LEVELS.iter().filter(move |stage| stage.kind == kind)
}

/// The same without the extras.
pub fn main_course(kind: Kind) -> impl Iterator<Item = &'static CourseLevel> + Clone {
    course(kind).filter(|level| !level.chapter.is_extra)
}

pub fn extras(kind: Kind) -> impl Iterator<Item = &'static CourseLevel> + Clone {
    course(kind).filter(|level| level.chapter.is_extra)
}

/// The closing text of a course, for after its last level that is no extra.
pub fn finale(kind: Kind) -> &'static str {
    let index = puzzles::ALL.iter().position(|&listed| listed == kind);
    index.map_or("", |index| &COURSES[index].finale)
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
    pub fn opens_chapter(&self) -> bool {
        self.chapter.levels[0].file == self.number()
    }

    /// The number in its id, which is the name of its file.
    pub fn number(&self) -> &str {
        self.id.rsplit('/').next().unwrap_or_default()
    }

    pub fn next(&self) -> Option<&'static Self> {
        course(self.kind)
            .skip_while(|stage| stage.id != self.id)
            .nth(1)
    }
}
