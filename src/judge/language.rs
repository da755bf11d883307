//! The languages that can be judged. Each is a folder in `assets/languages`, which docs/stress.md
//! describes; no code knows one by name.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use regex_lite::Regex;
use serde::{Deserialize, Deserializer, de::Error};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");

static ALL: LazyLock<Vec<Language>> =
    LazyLock::new(|| FOLDERS.dirs().map(Language::from_folder).collect());

/// What a folder's `language.toml` says.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    /// The name of the folder.
    #[serde(skip)]
    pub name: String,
    pub title: String,
    pub extensions: Vec<String>,
    /// The most cells in one input, so that a slow language is not kept busy for minutes.
    pub largest_input_cells: usize,
    pub largest_input_seconds: u64,
    /// How many boards of each input a one-board program gets. Each costs it a start.
    pub one_board_runs: usize,
    pub comments_and_strings: Pattern,
    /// Matches code that reads the standard input.
    pub reads_input: Pattern,
    /// Matches the lines of a tool's messages that would only distract.
    pub noise: Option<Pattern>,
    /// Placeholders for programs, each with the names that it may be installed under.
    pub tools: BTreeMap<String, Vec<String>>,
    /// Placeholders that depend on the source.
    #[serde(default)]
    pub choices: BTreeMap<String, Choice>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
    /// Variables that name a folder near a tool, by its path from the tool's own folder.
    #[serde(default)]
    pub tool_folders: BTreeMap<String, String>,
    pub program: Recipe,
    pub function: Recipe,
}

/// How to build and run a source. Its texts and files may hold placeholders, as `{{name}}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The name that the copy of the source gets.
    pub source: String,
    /// What is cut out of the copy.
    pub remove: Option<Pattern>,
    /// Put before the copy's first line and on that line, so that line numbers stay the user's.
    #[serde(default)]
    pub imports: String,
    /// The files of the language's folder that are put beside the copy.
    #[serde(default)]
    pub files: Vec<String>,
    /// Commands that must all succeed.
    pub build: Vec<Vec<String>>,
    pub run: Vec<String>,
}

/// A text that depends on whether the source's code matches a pattern.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pattern: Pattern,
    /// It may hold the pattern's groups, as `$1`.
    then: String,
    otherwise: String,
}

/// A regular expression that is written as a string.
pub struct Pattern(pub Regex);

impl Language {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The language that has this folder name, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter()
            .find(|language| language.name.eq_ignore_ascii_case(name))
    }

    pub fn with_extension(extension: &str) -> Option<&'static Self> {
        let extension = extension.to_lowercase();
        ALL.iter()
            .find(|language| language.extensions.contains(&extension))
    }

    /// The text of a file in the language's folder.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        let file = FOLDERS.get_file(format!("{}/{name}", self.name))?;
        file.contents_utf8()
    }

    fn from_folder(folder: &Dir) -> Self {
        let name = folder.path().to_string_lossy().into_owned();
        let text = FOLDERS
            .get_file(format!("{name}/language.toml"))
            .and_then(|file| file.contents_utf8())
            .expect("every language has a language.toml");
        let language = toml::from_str(text).expect("the tests read every language.toml");
        Self { name, ..language }
    }
}

impl Choice {
    pub fn text_for(&self, code: &str) -> String {
        let Some(groups) = self.pattern.0.captures(code) else {
            return self.otherwise.clone();
        };
        let mut text = String::new();
        groups.expand(&self.then, &mut text);
        text
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Regex::new(&text).map(Self).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// `include_dir` does not notice new or changed files by itself.
    #[test]
    fn the_languages_are_what_the_folders_hold() {
        let folders = fs::read_dir("assets/languages").unwrap();
        assert_eq!(folders.count(), Language::all().len());
        for language in Language::all() {
            let mut names = vec!["language.toml"];
            for recipe in [&language.program, &language.function] {
                assert!(!recipe.run.is_empty());
                assert!(recipe.build.iter().all(|command| !command.is_empty()));
                names.extend(recipe.files.iter().map(String::as_str));
            }
            for name in names {
                let path = format!("assets/languages/{}/{name}", language.name);
                let on_disk = fs::read_to_string(&path).unwrap();
                assert_eq!(language.file(name), Some(on_disk.as_str()), "{path}");
            }
        }
    }
}
