//! Levels as TOML that a person can type.

use std::{collections::BTreeMap, ops::Range};

use clap::ValueEnum;
use toml::{Spanned, Value};

use crate::{
    engine::{Goal, Level, Terms},
    format::{self, Layout, ReadError, Text, printable, quoted, words, write},
    puzzles,
};

const VERSION: i64 = 1;
const KEYS: [&str; 7] = ["version", "puzzle", "title", "lesson", "strength", "goal", "grid"];
/// The line between the levels of one file.
pub const SEPARATOR: &str = "---\n";

/// Whether a text is meant as a level file, rather than as a board with labels around it.
pub fn is_meant(text: &str) -> bool {
    let (mut keys, mut has_grid) = (0, false);
    for (key, value) in text.lines().filter_map(|line| line.split_once('=')) {
        let (key, value) = (key.trim().trim_matches('"').to_ascii_lowercase(), value.trim_start());
        if key == "puzzle" && !value.starts_with(['[', '{', '(']) {
            return true;
        }
        has_grid |= key == "grid" && (value.starts_with("\"\"\"") || value.starts_with("'''"));
        keys += 1;
    }
    has_grid && keys > 1
}

pub fn parse(text: &str) -> Result<Vec<Level>, ReadError> {
    // A level copied from a web page comes with fences and no-break spaces.
    let unfenced: String =
        text.split_inclusive('\n').map(|line| if line.starts_with("```") { "\n" } else { line }).collect();
    let text = &unfenced.replace('\u{a0}', " ");
    let (mut levels, mut start, mut end, mut lines_above, mut in_string) = (Vec::new(), 0, 0, 0, false);
    for line in text.split_inclusive('\n') {
        in_string ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1
            && !line.starts_with("title")
            && !line.starts_with("lesson");
        if line == SEPARATOR && !in_string {
            levels.push(Fields::new(&text[start..end], lines_above)?.level()?);
            lines_above += text[start..end].lines().count() + 1;
            start = end + line.len();
        }
        end += line.len();
    }
    levels.push(Fields::new(&text[start..], lines_above)?.level()?);
    Ok(levels)
}

pub fn write(level: &Level) -> String {
    let mut text = format!("version = {VERSION}\npuzzle = \"{}\"\n", level.kind);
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
    text + &format!("grid = \"\"\"\n{}\"\"\"\n", write::aligned(&level.board, level.kind.profile().alphabet))
}

struct Fields<'a> {
    text: &'a str,
    lines_above: usize,
    values: BTreeMap<Spanned<String>, Spanned<Value>>,
}

impl<'a> Fields<'a> {
    fn new(text: &'a str, lines_above: usize) -> Result<Self, ReadError> {
        let values = toml::from_str(text).map_err(|error: toml::de::Error| {
            let cause: String = printable(error.message()).chars().take(200).collect();
            ReadError::at(text, error.span().map_or(0, |span| span.start), lines_above, cause)
        })?;
        Ok(Self { text, lines_above, values })
    }

    fn error(&self, span: Range<usize>, cause: impl ToString) -> ReadError {
        ReadError::at(self.text, span.start, self.lines_above, cause)
    }

    fn get(&self, key: &str) -> Option<&Spanned<Value>> {
        self.values.iter().find(|(name, _)| name.get_ref() == key).map(|(_, value)| value)
    }

    fn read<T>(&self, key: &str, read: impl Fn(&Value) -> Result<T, String>) -> Result<Option<T>, ReadError> {
        self.get(key).map(|value| read(value.get_ref()).map_err(|cause| self.error(value.span(), cause))).transpose()
    }

    fn level(&self) -> Result<Level, ReadError> {
        self.read("version", |version| match version.as_integer() {
            Some(VERSION) => Ok(()),
            Some(newer @ VERSION..) => Err(format!("this level has version {newer}, and needs a newer magrid")),
            _ => Err(format!("the version must be {VERSION}")),
        })?;
        if let Some(key) = self.values.keys().find(|key| !KEYS.contains(&key.get_ref().as_str())) {
            let cause = format!("unknown key {}; the keys are {}", quoted(key.get_ref()), words::list(&KEYS, "and"));
            return Err(self.error(key.span(), cause));
        }
        let missing = |key| self.error(0..0, format!("this level has no `{key}`"));
        let kind = self
            .read("puzzle", |name| puzzles::named(name.as_str().unwrap_or_default()))?
            .ok_or_else(|| missing("puzzle"))?;
        let pledge = self.read("strength", |strength| kind.admit(Terms::Pledge(strength.as_integer().unwrap_or(0))))?;
        let goal = self.read("goal", |goal| {
            let goal = Goal::from_str(goal.as_str().unwrap_or_default().trim(), true);
            kind.admit(Terms::Goal(goal.map_err(|_| "the goal must be win, draw or lose")?))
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
        let lines_above = self.lines_above + self.text[..grid.span().start].matches('\n').count() + dropped;
        let rows = Text::below(grid.get_ref().as_str().unwrap_or(spelling), lines_above);
        let boards = format::read(&rows, kind.profile().alphabet, Layout::Rows)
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
