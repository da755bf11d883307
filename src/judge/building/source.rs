//! A source file, and what can be told from reading it.

use std::{
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use regex_lite::{Captures, Regex};

use super::Language;
use crate::format::{decode, words};
use crate::judge::Problem;

/// Judges take far less.
const MOST_BYTES: u64 = 1 << 20;

/// Someone's solution, as it was when it was read.
#[derive(Clone)]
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

    #[cfg(test)]
    pub fn literal(name: &str, text: &str) -> Self {
        let extension = name.rsplit('.').next().unwrap();
        let language = Language::with_extension(extension).unwrap();
        Self::new(language, Path::new(name), text.into())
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

    pub fn has_main(&self) -> bool {
        self.function_heads().any(|name| name == "main")
    }

    /// The names of the functions that it seems to define, but for `main`.
    pub fn functions(&self) -> Vec<&str> {
        let is_own = |name: &&str| *name != "main" && !name.starts_with("__");
        self.function_heads().filter(is_own).collect()
    }

    fn function_heads(&self) -> impl Iterator<Item = &str> {
        let heads = self.language.function_head.0.captures_iter(&self.code);
        heads.filter_map(|groups| Some(groups.iter().skip(1).flatten().next()?.as_str()))
    }

    /// The class or type that has a function as its method, in a language with braces.
    pub fn owner_of(&self, function: &str) -> Option<&str> {
        let heading =
            r"\b(?:class|struct|impl(?:\s+\S+\s+for)?)\s+([^\s{:<>]+)[^()<>]*(?:<[^()]*)?$";
        let heading = Regex::new(heading).ok()?;
        // For each block that is open, the type that it belongs to.
        let mut blocks = Vec::new();
        for piece in self.code.split_inclusive(['{', '}', ';']) {
            let mut words = piece.split(|c: char| !c.is_alphanumeric() && c != '_');
            if let Some(&Some(owner)) = blocks.last()
                && words.any(|word| word == function)
            {
                return Some(owner);
            }
            if piece.ends_with('{') {
                let name = heading.captures(piece).and_then(|groups| groups.get(1));
                blocks.push(name.map(|name| name.as_str()));
            } else if piece.ends_with('}') {
                blocks.pop();
            }
        }
        None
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

    #[test]
    fn the_function_is_found_in_any_spelling_but_not_in_comments_or_strings() {
        let harry = puzzles::ALL.into_iter().find(|kind| kind.name() == "harry");
        let name = |file, text| {
            let source = Source::literal(file, text);
            source
                .function_name(Problem::of(harry.unwrap()).unwrap())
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
    fn a_method_belongs_to_its_class_whatever_that_is_called() {
        for (file, text, owner) in [
            (
                "a.cpp",
                "struct P { int r; };\nclass Решение : B<int> { public: int f(V& g) {} };",
                Some("Решение"),
            ),
            (
                "a.cpp",
                "struct P { int r; };\nint g(struct P p) { f(p); }\nint f(V& g) {}",
                None,
            ),
            (
                "a.rs",
                "impl Ord for P { fn cmp() {} }\nimpl Solution { pub fn f() {} }",
                Some("Solution"),
            ),
            (
                "a.js",
                "class Heap { pop() {} }\nvar f = function (grid) {};",
                None,
            ),
        ] {
            assert_eq!(Source::literal(file, text).owner_of("f"), owner, "{text}");
        }
    }

    #[test]
    fn the_functions_of_a_file_are_known_by_name() {
        for (file, text) in [
            ("a.py", "def min_hp(d):\n    return max(d)"),
            (
                "a.c",
                "int min_hp(int** d) {\n  for (;;) if (d) { g(d); }\n  else if (d) {} }\nint main() {}",
            ),
            (
                "a.cpp",
                "int min_hp(vector<vector<int>>& d) { while (d) {} }",
            ),
            (
                "a.java",
                "class A { static int min_hp(int[][] d) { if (d) {} } }",
            ),
            ("a.js", "var min_hp = function (d) {};"),
            ("a.ts", "const min_hp = (d: number[][]): number => 1;"),
            ("a.go", "func min_hp(d [][]int) int {}"),
            ("a.rs", "fn min_hp(d: Vec<Vec<i32>>) -> i32 {}"),
        ] {
            assert_eq!(
                Source::literal(file, text).functions(),
                ["min_hp"],
                "{text}"
            );
        }
    }

    #[test]
    fn speeding_up_cin_is_not_reading_it() {
        assert!(!Source::literal("a.cpp", "cin.tie(0); // cin >> n").reads_input());
        assert!(Source::literal("a.cpp", "std::cin >> n;").reads_input());
    }
}
