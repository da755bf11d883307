//! Levels as TOML that a person can type.

mod rewrite;

#[allow(unused_imports)]
pub use rewrite::rewrite;

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, de::DeserializeOwned};
use toml::{Spanned, Value};

use crate::{
    engine::{Goal, Level, Terms},
    format::{self, Layout, ReadError, Text, printable, quoted, words, write},
    puzzles,
};

const VERSION: i64 = 1;
const KEYS: [&str; 7] = [
    "version", "puzzle", "title", "lesson", "strength", "goal", "grid",
];

/// Whether a text is meant as a level file, rather than as a board with labels around it.
pub fn is_meant(text: &str) -> bool {
    let (mut keys, mut has_grid) = (0, false);
    for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
        let (key, value) = (
            key.trim().trim_matches('"').to_ascii_lowercase(),
            value.trim_start(),
        );
        if key == "puzzle" && !value.starts_with(['[', '{', '(']) {
            return true;
        }
        has_grid |= key == "grid" && (value.starts_with("\"\"\"") || value.starts_with("'''"));
        keys += 1;
    }
    has_grid && keys > 1
}

/// A level copied from a web page comes with fences and no-break spaces.
fn without_web_marks(text: &str) -> String {
    let unfenced: String = text
        .split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line })
        .collect();
    unfenced.replace('\u{a0}', " ")
}

pub fn parse(text: &str) -> Result<Vec<Level>, ReadError> {
    let text = &without_web_marks(text);
    let top = Fields {
        text,
        values: from_toml(text)?,
    };
    top.check_version()?;
    if top.get("level").is_none() {
        return Ok(vec![top.level()?]);
    }
    top.check_keys(&["version", "level"])?;
    let tables = from_toml::<Collection>(text)?.level;
    if tables.is_empty() {
        return Err(ReadError::new("this file has no levels"));
    }
    tables
        .into_iter()
        .map(|values| Fields { text, values }.level())
        .collect()
}

pub fn write(levels: &[Level]) -> String {
    let heading = if levels.len() > 1 {
        "\n[[level]]\n"
    } else {
        ""
    };
    levels
        .iter()
        .fold(format!("version = {VERSION}\n"), |text, level| {
            text + heading + &fields(level)
        })
}

fn fields(level: &Level) -> String {
    let mut text = format!("puzzle = \"{}\"\n", level.kind);
    for (key, words) in [("title", &level.title), ("lesson", &level.lesson)] {
        if !words.is_empty() {
            // A JSON string is a TOML one, and always a single line.
            text += &format!("{key} = {}\n", serde_json::Value::from(words.as_str()));
        }
    }
    text += &match level.terms {
        Terms::Open => String::new(),
        Terms::Pledge(strength) => format!("strength = {strength}\n"),
        Terms::Goal(goal) => format!("goal = \"{goal}\"\n"),
    };
    text + &format!(
        "grid = \"\"\"\n{}\"\"\"\n",
        write::aligned(&level.board, level.kind.profile().alphabet)
    )
}

type Values = BTreeMap<Spanned<String>, Spanned<Value>>;

#[derive(Deserialize)]
struct Collection {
    level: Vec<Values>,
}

fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    toml::from_str(text).map_err(|error| {
        let cause: String = printable(error.message()).chars().take(200).collect();
        ReadError::at(text, error.span().map_or(0, |span| span.start), 0, cause)
    })
}

struct Fields<'a> {
    text: &'a str,
    values: Values,
}

impl Fields<'_> {
    fn error(&self, span: Range<usize>, cause: impl ToString) -> ReadError {
        ReadError::at(self.text, span.start, 0, cause)
    }

    fn get(&self, key: &str) -> Option<&Spanned<Value>> {
        self.values
            .iter()
            .find(|(name, _)| name.get_ref() == key)
            .map(|(_, value)| value)
    }

    fn read<T>(
        &self,
        key: &str,
        read: impl Fn(&Value) -> Result<T, String>,
    ) -> Result<Option<T>, ReadError> {
        self.get(key)
            .map(|value| read(value.get_ref()).map_err(|cause| self.error(value.span(), cause)))
            .transpose()
    }

    fn check_version(&self) -> Result<Option<()>, ReadError> {
        self.read("version", |version| match version.as_integer() {
            Some(VERSION) => Ok(()),
            Some(newer @ VERSION..) => Err(format!(
                "this level has version {newer}, and needs a newer magrid"
            )),
            _ => Err(format!("the version must be the number {VERSION}")),
        })
    }

    fn check_keys(&self, known: &[&str]) -> Result<(), ReadError> {
        let Some(key) = self
            .values
            .keys()
            .find(|key| !known.contains(&key.get_ref().as_str()))
        else {
            return Ok(());
        };
        Err(self.error(
            key.span(),
            format!(
                "unknown key {}; the keys are {}",
                quoted(key.get_ref()),
                words::list(known, "and")
            ),
        ))
    }

    fn level(&self) -> Result<Level, ReadError> {
        self.check_version()?;
        self.check_keys(&KEYS)?;
        let start = self
            .values
            .keys()
            .map(Spanned::span)
            .min_by_key(|span| span.start)
            .unwrap_or_default();
        let missing = |key| self.error(start.clone(), format!("this level has no `{key}`"));
        let kind = self
            .read("puzzle", |name| {
                puzzles::named(name.as_str().unwrap_or_default())
            })?
            .ok_or_else(|| missing("puzzle"))?;
        let pledge = self.read("strength", |strength| {
            kind.admit(Terms::Pledge(strength.as_integer().unwrap_or(0)))
        })?;
        let goal = self.read("goal", |goal| {
            let goal = Goal::named(goal.as_str().unwrap_or_default());
            kind.admit(Terms::Goal(
                goal.ok_or("the goal must be win, draw or lose")?,
            ))
        })?;
        let words = |key| {
            let line = |value: &Value| {
                value
                    .as_str()
                    .map(|words| printable(words).trim().to_owned())
                    .ok_or(format!("the {key} must be in quotes"))
            };
            self.read(key, line).map(Option::unwrap_or_default)
        };

        let grid = self.get("grid").ok_or_else(|| missing("grid"))?;
        let spelling = &self.text[grid.span()];
        // TOML drops the line end that follows three opening quotes.
        let dropped = usize::from(spelling.get(3..4) == Some("\n") && grid.get_ref().is_str());
        let read = |lines_above| {
            let rows = Text::below(grid.get_ref().as_str().unwrap_or(spelling), lines_above);
            format::read(&rows, kind.profile().alphabet, Layout::Rows)
        };
        // The lines are counted only for an error, or a long file would take quadratic time.
        let reading = read(0)
            .or_else(|_| read(self.text[..grid.span().start].matches('\n').count() + dropped));
        let boards = reading
            .map_err(|error| match error.progress() {
                (0, 0) => self.error(grid.span(), "the grid is empty"),
                _ => error,
            })?
            .boards;
        let Ok([board]) = <[_; 1]>::try_from(boards) else {
            return Err(self.error(grid.span(), "a grid holds one board"));
        };
        Ok(Level {
            title: words("title")?,
            lesson: words("lesson")?,
            ..Level::new(kind, board).on(pledge.or(goal).unwrap_or_default())
        })
    }
}
