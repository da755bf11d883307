//! The languages that can be judged. Each is a folder in `assets/languages`, which docs/stress.md
//! describes; no code knows one by name.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use minijinja::{Environment, UndefinedBehavior, Value, syntax::SyntaxConfig};
use regex_lite::Regex;
use serde::{Deserialize, Deserializer, de::Error};

/// The width of a comment in a starter, so that it fits the smallest window.
const COMMENT_WIDTH: usize = 74;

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
    /// Matches the head of a function. The first group that takes part is its name.
    pub function_head: Pattern,
    /// Whether the names of functions are written as `can_force`, and not as `canForce`.
    #[serde(default)]
    pub snake_case: bool,
    /// A line of code that prints a table named `table`.
    pub print_table: String,
    /// Matches the lines of a tool's messages that would only distract.
    pub noise: Option<Pattern>,
    /// Matches a line of a stack trace, where the tool prints more of them than anyone reads.
    pub stack_frame: Option<Pattern>,
    /// Matches the message on a missing module, in a language that loads code only when it runs.
    pub missing_module: Option<Pattern>,
    /// Matches the message on a name that only a newer runtime may know.
    pub unknown_name: Option<Pattern>,
    pub compiler: Option<ToolNames>,
    pub runtime: Option<ToolNames>,
    pub standards: Option<Standards>,
    /// Added to the last command of a build, for the copy that runs under the sanitizers.
    #[serde(default)]
    pub sanitizer_flags: Vec<String>,
    /// Values for templates that depend on the source.
    #[serde(default)]
    pub choices: BTreeMap<String, Choice>,
    /// Values for templates that list what a pattern's first group matches in the source.
    #[serde(default)]
    pub lists: BTreeMap<String, Pattern>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
    /// Variables that name a folder near a tool, by its path from the tool's own folder.
    #[serde(default)]
    pub tool_folders: BTreeMap<String, String>,
    /// What is changed in the copy of a source, in either style.
    #[serde(default)]
    pub edits: Vec<Edit>,
    /// The libraries that are put beside the copy: for each new path, a path in `assets/languages`.
    #[serde(default)]
    pub libraries: BTreeMap<String, String>,
    pub program: Recipe,
    pub function: Recipe,
}

/// How to find a tool.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolNames {
    /// What it may be installed as, the likeliest first.
    pub names: Vec<String>,
    pub version_argument: String,
}

/// The versions of a language that its compiler can be asked for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standards {
    /// The first that the compiler knows is used.
    pub newest: Vec<String>,
    /// Matches what a compiler says of a standard that it does not know.
    pub unknown: Pattern,
    /// For code that the newest rejects, since a standard can forbid what an older one allowed.
    pub fallback: String,
}

/// How to build and run a source. All its texts and files are templates.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The name that the copy of the source gets.
    pub source: String,
    /// What is changed in the copy, in this style alone.
    #[serde(default)]
    pub edits: Vec<Edit>,
    /// Put before the copy. It must leave the numbers of the lines as they were.
    #[serde(default)]
    pub before: String,
    #[serde(default)]
    pub after: String,
    /// The files, by their paths in `assets/languages`, that are put beside the copy.
    #[serde(default)]
    pub files: Vec<String>,
    /// Commands that must all succeed.
    pub build: Vec<Vec<String>>,
    pub run: Vec<String>,
}

/// Replaces every match of a pattern.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub pattern: Pattern,
    pub with: String,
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

    /// The text of a file, by its path in `assets/languages`.
    pub fn file(path: &str) -> &'static str {
        let text = FOLDERS.get_file(path).and_then(|file| file.contents_utf8());
        text.expect("a test reads every file that a language names")
    }

    /// The template of this name in the language's folder, which has the language's extension.
    pub fn template(&self, stem: &str) -> &'static str {
        Self::file(&format!("{}/{stem}.{}", self.name, self.extensions[0]))
    }

    pub fn says_a_module_is_missing(&self, log: &str) -> bool {
        self.missing_module
            .as_ref()
            .is_some_and(|pattern| pattern.0.is_match(log))
    }

    pub fn says_a_name_is_unknown(&self, log: &str) -> bool {
        self.unknown_name
            .as_ref()
            .is_some_and(|pattern| pattern.0.is_match(log))
    }

    fn from_folder(folder: &Dir) -> Self {
        let name = folder.path().to_string_lossy().into_owned();
        let text = Self::file(&format!("{name}/language.toml"));
        let language = toml::from_str(text).expect("the tests read every language.toml");
        Self { name, ..language }
    }
}

/// Fills in one of a language's templates.
pub fn fill(template: &str, values: &BTreeMap<&str, Value>) -> String {
    let mut syntax = SyntaxConfig::builder();
    syntax
        .trim_blocks(true)
        .lstrip_blocks(true)
        .keep_trailing_newline(true);
    let mut templates = Environment::new();
    templates.set_syntax(syntax.build().expect("the delimiters are the usual ones"));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_filter("comment", comment);
    let text = templates.render_str(template, values.clone());
    text.expect("the tests fill in every template")
}

/// A text as lines that each start with the same marker.
fn comment(text: &str, marker: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let options = textwrap::Options::new(COMMENT_WIDTH)
        .initial_indent(marker)
        .subsequent_indent(marker);
    textwrap::fill(&words.join(" "), options) + "\n"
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
            let mut paths: Vec<_> = language.libraries.values().cloned().collect();
            paths.push(format!("{}/language.toml", language.name));
            for recipe in [&language.program, &language.function] {
                assert!(!recipe.run.is_empty());
                assert!(recipe.build.iter().all(|command| !command.is_empty()));
                paths.extend(recipe.files.iter().cloned());
            }
            for path in paths {
                let on_disk = fs::read_to_string(format!("assets/languages/{path}")).unwrap();
                assert_eq!(Language::file(&path), on_disk, "{path}");
            }
        }
    }
}
