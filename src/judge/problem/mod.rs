//! A puzzle as a programming problem: its statement, its limits, and a starter and a model solution
//! in each language. The texts are in `assets/problems`, which docs/stress.md describes.

mod limits;

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use minijinja::Value;
use serde::Deserialize;

pub use limits::Limits;

use super::building::{Language, fill};
use crate::{
    engine::puzzle::Kind,
    format::{Alphabet, words, write},
    grid::{Board, Cell},
};

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/problems");

static ALL: LazyLock<Vec<Problem>> =
    LazyLock::new(|| FOLDERS.dirs().map(Problem::from_folder).collect());

/// What a puzzle's `problem.toml` says, and the way to the code beside it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    /// The name of the puzzle and of its folder.
    #[serde(skip)]
    puzzle: &'static str,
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
    pub slow_method: Option<SlowMethod>,
}

/// The function that a solver writes. Starters and drivers are made from it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signature {
    /// In camel case.
    pub name: String,
    parameter: String,
    takes: Rows,
    returns: Returned,
    /// For a starter's comment: the rest of a sentence that starts with a cell, as `grid[r][c]`.
    cell: String,
    /// For a starter's comment: what to return.
    task: String,
}

/// What the rows of a board are.
#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Rows {
    Numbers,
    Letters,
}

/// What the answer is.
#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Returned {
    Number,
    ThreeTruths,
}

/// A right method that is quick on a board whose cells are all alike, and slow on a mixed one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlowMethod {
    pub name: String,
    /// A phrase that says what it does.
    pub description: String,
}

/// How a solver takes its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// As the argument of a function, as on LeetCode.
    Function,
    /// From standard input: the number of boards, then the size and the rows of each.
    Contest,
    /// From standard input: the size and the rows of one board.
    OneBoard,
}

impl Style {
    /// The standard input for these boards. The driver of a function reads the contest's.
    pub fn input(self, kind: Kind, boards: &[Board]) -> String {
        let contest = write::contest(boards.iter(), kind.profile().alphabet);
        match (self, contest.split_once('\n')) {
            (Self::OneBoard, Some((_count, board))) => board.into(),
            _ => contest,
        }
    }
}

/// Whose limits the inputs keep to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitsName {
    Contest,
    LeetCode,
    /// Any shape and corners, up to the larger of the two.
    Any,
}

impl LimitsName {
    pub fn limits(self, problem: &Problem) -> Limits {
        let contest = &problem.contest;
        let leetcode = problem.leetcode.as_ref().unwrap_or(contest);
        match self {
            Self::Contest => contest.clone(),
            Self::LeetCode => leetcode.clone(),
            Self::Any => contest.union(leetcode),
        }
    }
}

impl Problem {
    /// `None` for a puzzle that no judge poses.
    pub fn of(kind: Kind) -> Option<&'static Self> {
        ALL.iter().find(|problem| problem.puzzle == kind.name())
    }

    fn from_folder(folder: &Dir<'static>) -> Self {
        let puzzle = folder.path().to_str().unwrap_or_default();
        let text = asset(puzzle, "problem.toml").unwrap_or_default();
        let problem = toml::from_str(text).expect("the tests read every problem.toml");
        Self { puzzle, ..problem }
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

    /// The limits that the judge keeps to for a function, as a sentence.
    pub fn function_limits(&self, alphabet: Alphabet) -> String {
        let limits = LimitsName::LeetCode.limits(self);
        let (least, most) = limits.sides.into_inner();
        let lowest = alphabet.spell(Cell(*limits.cells.start()));
        let highest = alphabet.spell(Cell(*limits.cells.end()));
        format!("R and C are from {least} to {most}, and a cell is from {lowest} to {highest}.")
    }

    /// The languages that have a model solution. Every language has a starter.
    pub fn solved_languages(&self) -> Vec<&'static Language> {
        let mut languages: Vec<_> = Language::all().iter().collect();
        languages.retain(|language| self.solution(language, Style::Function).is_some());
        languages
    }

    /// Code that builds and gives a wrong answer.
    pub fn starter(&self, language: &Language, style: Style) -> String {
        let function = fill(
            language.template("starter"),
            &self.template_values(language),
        );
        self.in_style(function, language, style)
    }

    /// Code that passes, if there is any in this language.
    pub fn solution(&self, language: &Language, style: Style) -> Option<String> {
        let function = asset(self.puzzle, &format!("solution.{}", language.extensions[0]))?;
        Some(self.in_style(function.into(), language, style))
    }

    /// Says that there is no model solution in a language, and in which there are.
    pub fn no_solution_in(&self, language: &Language) -> String {
        let mut text = format!(
            "{} has no model solution in {}",
            self.puzzle, language.title
        );
        let titles: Vec<_> = self
            .solved_languages()
            .iter()
            .map(|other| &other.title)
            .collect();
        if !titles.is_empty() {
            text += &format!(", only in {}", words::list(&titles, "and"));
        }
        text
    }

    /// A name under which the judge takes the code, such as `harry.py`.
    pub fn file_name(&self, language: &Language) -> String {
        format!("{}.{}", self.puzzle, language.extensions[0])
    }

    /// The function's name as LeetCode spells it in a language.
    pub fn function_name(&self, language: &Language) -> String {
        if language.snake_case {
            snake_case(&self.signature.name)
        } else {
            self.signature.name.clone()
        }
    }

    /// What a language's templates may know of the problem.
    pub fn template_values(&self, language: &Language) -> BTreeMap<&'static str, Value> {
        let signature = &self.signature;
        BTreeMap::from([
            ("function", self.function_name(language).into()),
            ("parameter", signature.parameter.as_str().into()),
            ("takes_letters", (signature.takes == Rows::Letters).into()),
            (
                "returns_truths",
                (signature.returns == Returned::ThreeTruths).into(),
            ),
            ("cell", signature.cell.as_str().into()),
            ("task", signature.task.as_str().into()),
            ("longest_side", (*self.contest.sides.end()).into()),
        ])
    }

    /// A program is the function within a frame that reads contest input and prints the answers.
    fn in_style(&self, function: String, language: &Language, style: Style) -> String {
        if style == Style::Function {
            return function;
        }
        let mut values = self.template_values(language);
        values.insert("code", function.trim_end().into());
        fill(language.template("contest"), &values)
    }
}

/// A run of capitals is one word, as in `calculate_minimum_hp`.
fn snake_case(camel_case: &str) -> String {
    let mut name = String::new();
    let mut follows_capital = false;
    for letter in camel_case.chars() {
        if letter.is_uppercase() && !follows_capital {
            name.push('_');
        }
        follows_capital = letter.is_uppercase();
        name.extend(letter.to_lowercase());
    }
    name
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
    use crate::judge::tests::problems;

    /// `include_dir` does not notice new or changed files by itself.
    #[test]
    fn the_problems_are_what_the_folders_hold() {
        for (kind, _) in problems() {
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
        for (_, problem) in problems() {
            for language in problem.solved_languages() {
                let function = problem.solution(language, Style::Function).unwrap();
                assert!(function.lines().count() <= 24, "{function}");
                for style in [Style::Function, Style::Contest] {
                    let starter = problem.starter(language, style);
                    let solution = problem.solution(language, style).unwrap();
                    for line in starter.lines().chain(solution.lines()) {
                        assert!(line.is_ascii() && line.len() < 76, "{line}");
                    }
                }
            }
        }
    }

    #[test]
    fn the_three_classic_puzzles_are_solved_in_every_language() {
        for name in ["maze", "harry", "duel"] {
            let problem = Problem::of(crate::puzzles::named(name).unwrap()).unwrap();
            assert_eq!(problem.solved_languages().len(), Language::all().len());
        }
    }

    #[test]
    fn a_statement_gives_the_limits_that_the_judge_keeps_to() {
        for (_, problem) in problems() {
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
