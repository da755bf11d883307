//! A source file, and what can be told from reading it.

use std::{
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use regex_lite::{Captures, Regex};

use super::{Problem, language::Language};
use crate::format::{decode, words};

/// Judges take far less.
const MOST_BYTES: u64 = 1 << 20;

/// Someone's solution, as it was when it was read.
pub struct Source {
    pub language: &'static Language,
    /// The name of the file, without its folder.
    pub name: String,
    pub folder: PathBuf,
    /// With `\n` line ends and no byte order mark.
    pub text: String,
    /// The text with its comments and strings blanked out.
    pub code: String,
}

/// Why a file cannot be judged.
#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("a source file's name ends in {}", known_extensions())]
    UnknownLanguage,
    #[error("it is over the limit of 1 MB for a source file")]
    TooLarge,
    #[error("it is binary data, not source code")]
    NotText,
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

fn known_extensions() -> String {
    let languages = Language::all().iter();
    let extensions: Vec<_> = languages
        .map(|language| format!(".{}", language.extensions[0]))
        .collect();
    words::list(&extensions, "or")
}

impl Source {
    /// The extension tells the language.
    pub fn read(path: &Path) -> Result<Self, SourceError> {
        if path.metadata()?.is_dir() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let language = Language::with_extension(&extension).ok_or(SourceError::UnknownLanguage)?;
        let mut bytes = Vec::new();
        File::open(path)?
            .take(MOST_BYTES + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(SourceError::TooLarge);
        }
        let text = decode(bytes).map_err(|_| SourceError::NotText)?;
        Ok(Self::new(language, &path::absolute(path)?, text))
    }

    fn new(language: &'static Language, path: &Path, text: String) -> Self {
        let blank = |found: &Captures| format!(" {}", "\n".repeat(found[0].matches('\n').count()));
        let code = language.comments_and_strings.0.replace_all(&text, blank);
        let name = path.file_name().unwrap_or_default();
        Self {
            language,
            name: name.to_string_lossy().into_owned(),
            folder: path.parent().unwrap_or(path).to_owned(),
            code: code.into_owned(),
            text,
        }
    }

    /// Whether it seems to read the standard input.
    pub fn reads_input(&self) -> bool {
        self.language.reads_input.0.is_match(&self.code)
    }

    /// Whether it has the class in which LeetCode puts a function.
    pub fn has_solution_class(&self) -> bool {
        let mut words = self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.any(|word| word == "Solution")
    }

    /// The name of the puzzle's function as the code spells it, in camel or snake case.
    pub fn function_name(&self, problem: &Problem) -> Option<&str> {
        let letters = problem.signature.name.chars().map(String::from);
        let name = letters.collect::<Vec<_>>().join("_?");
        let pattern = Regex::new(&format!(r"(?i)\b({name})\s*[(=:<]")).ok()?;
        let spellings = pattern
            .captures_iter(&self.code)
            .filter_map(|groups| groups.get(1))
            .map(|found| found.as_str());
        // With a capital it may be a class that is named after the function.
        spellings.min_by_key(|spelling| spelling.starts_with(char::is_uppercase))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles;

    fn source(name: &str, text: &str) -> Source {
        let extension = name.rsplit('.').next().unwrap();
        let language = Language::with_extension(extension).unwrap();
        Source::new(language, Path::new(name), text.into())
    }

    #[test]
    fn the_function_is_found_in_any_spelling_but_not_in_comments_or_strings() {
        let harry = puzzles::ALL.into_iter().find(|kind| kind.name() == "harry");
        let name = |file, text| {
            let source = source(file, text);
            source
                .function_name(&Problem::of(harry.unwrap()).unwrap())
                .map(String::from)
        };
        for (file, text, expected) in [
            (
                "a.py",
                "def calculate_minimum_hp(d):",
                Some("calculate_minimum_hp"),
            ),
            (
                "a.py",
                "# calculateMinimumHP(d)\nprint('calculateMinimumHP(d)')",
                None,
            ),
            ("a.py", "'''\ncalculateMinimumHP(d)\n'''", None),
            (
                "a.js",
                "var calculateMinimumHP = function",
                Some("calculateMinimumHP"),
            ),
            ("a.cpp", "/* calculateMinimumHP(d) */ char c = '\"';", None),
            (
                "a.rs",
                "fn f<'a>(x: &'a u8) {} fn calculate_minimum_hp(",
                Some("calculate_minimum_hp"),
            ),
            (
                "a.java",
                "new CalculateMinimumHp().calculateMinimumHP(d);",
                Some("calculateMinimumHP"),
            ),
        ] {
            assert_eq!(name(file, text).as_deref(), expected, "{text}");
        }
    }

    #[test]
    fn speeding_up_cin_is_not_reading_it() {
        assert!(!source("a.cpp", "cin.tie(0); // cin >> n").reads_input());
        assert!(source("a.cpp", "std::cin >> n;").reads_input());
    }
}
