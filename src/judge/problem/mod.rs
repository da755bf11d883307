//! A puzzle as a programming problem: its statement, and a starter and a model solution in each
//! language. The texts are in `assets/problems`, which docs/stress.md describes.

#[cfg(test)]
mod judged;
#[cfg(test)]
mod judged_pseudocode;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Language, Limits, Style};
use crate::engine::puzzle::Kind;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/problems");

/// The place in a contest program where the function goes.
const FUNCTION_PLACE: &str = "{{function}}";

/// A puzzle as judges pose it.
pub struct Problem {
    pub kind: Kind,
    text: ProblemFile,
}

impl std::ops::Deref for Problem {
    type Target = ProblemFile;

    fn deref(&self) -> &ProblemFile {
        &self.text
    }
}

/// The function that a solver writes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    /// In camel case.
    pub name: String,
}

/// What a puzzle's `problem.toml` says.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProblemFile {
    pub title: String,
    story: String,
    input: String,
    output: String,
    function: String,
    limits: String,
    sample_input: String,
    sample_output: String,
    sample_note: String,
    /// A short line for each judge that has the problem.
    pub submit_at: Vec<String>,
    pub signature: Signature,
    /// What a contest program may rely on.
    pub contest: Limits,
    /// What a function may rely on, if LeetCode has the problem.
    pub leetcode: Option<Limits>,
}

impl Problem {
    /// `None` for a puzzle that no judge poses.
    pub fn of(kind: Kind) -> Option<Self> {
        let text = asset(kind.name(), "problem.toml")?;
        let text = toml::from_str(text).expect("the tests read every problem.toml");
        Some(Self { kind, text })
    }

    /// The whole statement under its title, in lines that fit 80 columns.
    pub fn statement(&self) -> String {
        let submit_at = self.submit_at.join("\n");
        let sections = [
            ("Input", &self.input),
            ("Output", &self.output),
            ("As a function", &self.function),
            ("Limits", &self.limits),
            ("Sample input", &self.sample_input),
            ("Sample output", &self.sample_output),
            ("About the sample", &self.sample_note),
            ("Where to submit it", &submit_at),
        ];
        let mut text = format!("{}\n\n{}\n", self.title, self.story);
        for (heading, body) in sections {
            text += &format!("\n{heading}\n{}\n", textwrap::indent(body, "  "));
        }
        text
    }

    /// What the writer of a function must know, in paragraphs that can be wrapped to any width.
    pub fn function_statement(&self) -> String {
        let text = [&self.title, &self.story, &self.function].map(String::as_str);
        let text = text.join("\n\n");
        let paragraphs: Vec<_> = text.split("\n\n").map(|it| it.replace('\n', " ")).collect();
        paragraphs.join("\n\n")
    }

    /// The languages that have a starter and a model solution.
    pub fn languages(&self) -> Vec<&'static Language> {
        let mut languages: Vec<_> = Language::all().iter().collect();
        languages.retain(|language| self.solution(language, Style::Function).is_some());
        languages
    }

    /// Code that builds and gives a wrong answer. `None` for [`Style::OneBoard`], and for a
    /// language that is not among [`Self::languages`].
    pub fn starter(&self, language: &Language, style: Style) -> Option<String> {
        self.code("starter", language, style)
    }

    /// Code that passes. It is `None` where the starter is.
    pub fn solution(&self, language: &Language, style: Style) -> Option<String> {
        self.code("solution", language, style)
    }

    /// A name under which the judge takes the code, such as `harry.py`.
    pub fn file_name(&self, language: &Language) -> String {
        format!("{}.{}", self.kind.name(), language.extensions[0])
    }

    /// A contest program is the function within a frame that reads the input and prints the answers.
    fn code(&self, stem: &str, language: &Language, style: Style) -> Option<String> {
        let extension = &language.extensions[0];
        let function = asset(self.kind.name(), &format!("{stem}.{extension}"))?;
        match style {
            Style::Function => Some(function.into()),
            Style::Contest => {
                let frame = asset(self.kind.name(), &format!("contest.{extension}"))?;
                Some(frame.replace(FUNCTION_PLACE, function.trim_end()))
            }
            Style::OneBoard => None,
        }
    }
}

fn asset(puzzle: &str, name: &str) -> Option<&'static str> {
    FOLDERS
        .get_file(format!("{puzzle}/{name}"))?
        .contents_utf8()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::puzzles;

    /// `include_dir` does not notice new or changed files by itself.
    #[test]
    fn the_problems_are_what_the_folders_hold() {
        for kind in puzzles::ALL {
            for entry in fs::read_dir(format!("assets/problems/{kind}")).unwrap() {
                let path = entry.unwrap().path();
                let name = path.file_name().unwrap().to_string_lossy();
                let on_disk = fs::read_to_string(&path).unwrap();
                assert_eq!(asset(kind.name(), &name), Some(on_disk.as_str()), "{name}");
            }
        }
    }

    #[test]
    fn every_language_has_code_in_both_styles_that_fits_a_small_window() {
        for kind in puzzles::ALL {
            let problem = Problem::of(kind).unwrap();
            assert_eq!(problem.languages().len(), Language::all().len());
            for language in problem.languages() {
                let function = problem.solution(language, Style::Function).unwrap();
                assert!(function.lines().count() <= 24, "{function}");
                for style in [Style::Function, Style::Contest] {
                    let starter = problem.starter(language, style).unwrap();
                    let solution = problem.solution(language, style).unwrap();
                    for line in starter.lines().chain(solution.lines()) {
                        assert!(line.is_ascii() && line.len() < 76, "{line}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_statement_gives_the_limits_that_the_judge_keeps_to() {
        for kind in puzzles::ALL {
            let problem = Problem::of(kind).unwrap();
            let limits = problem.limits.replace(',', "").replace('\n', " ");
            let contest = &problem.contest;
            let boards = format!("to {} boards", contest.boards);
            let sides = format!("{} to {}", contest.sides.start(), contest.sides.end());
            assert!(limits.contains(&boards), "{limits}");
            assert!(limits.contains(&sides), "{limits}");
            if let Some(leetcode) = &problem.leetcode {
                let largest = format!("to {}", leetcode.sides.end());
                assert!(limits.contains(&largest), "{limits}");
            }
            assert!(problem.function.starts_with(&problem.signature.name));
            assert!(problem.statement().lines().all(|line| line.len() < 80));
        }
    }
}
