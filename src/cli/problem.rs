//! `magrid problem`

use std::io::Write;

use clap::{
    ArgGroup,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use super::failure::{Done, Failure};
use crate::{
    engine::puzzle::Kind,
    format::words,
    judge::{self, Language, Style},
};

#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("code").args(["starter", "solution"])),
    after_help = "Examples:
  magrid problem harry
  magrid problem harry --starter python > harry.py
  magrid stress harry harry.py
  magrid problem duel --solution cpp --style contest"
)]
pub struct Problem {
    #[arg(ignore_case = true)]
    puzzle: Kind,
    /// Print code to start from, which builds but gives wrong answers
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, value_parser = LanguageParser)]
    starter: Option<&'static Language>,
    /// Print a model solution
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, value_parser = LanguageParser)]
    solution: Option<&'static Language>,
    /// The form of the code [default: function]
    #[arg(long, ignore_case = true, requires = "code")]
    style: Option<StyleArg>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StyleArg {
    /// A function from a board to its answer, as on LeetCode
    Function,
    /// A whole program that reads boards and prints their answers
    Contest,
}

/// Reads the languages only when one is named or listed, and not at the start of every command.
#[derive(Clone)]
struct LanguageParser;

impl TypedValueParser for LanguageParser {
    type Value = &'static Language;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Self::Value, clap::Error> {
        language_parser().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(language_names()))
    }
}

fn language_names() -> impl Iterator<Item = PossibleValue> {
    Language::all().iter().map(|language| {
        let extensions = language.extensions.iter().map(String::as_str);
        PossibleValue::new(language.name.as_str()).aliases(extensions)
    })
}

/// Takes a language by its name, or by an extension such as `py` or `c++`.
fn language_parser() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(language_names()).try_map(|name| {
        let language = Language::named(&name).or(Language::with_extension(&name));
        language.ok_or("there is no such language")
    })
}

impl Problem {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let kind = self.puzzle;
        let Some(problem) = judge::Problem::of(kind) else {
            return Err(Failure::Usage(format!("{kind} has no problem statement")));
        };
        let Some(language) = self.starter.or(self.solution) else {
            return write_statement(kind, problem, out);
        };
        let style = match self.style {
            None | Some(StyleArg::Function) => Style::Function,
            Some(StyleArg::Contest) => Style::Contest,
        };
        let code = if self.starter.is_some() {
            problem.starter(language, style)
        } else {
            let solution = problem.solution(language, style);
            solution.ok_or_else(|| Failure::Usage(problem.no_solution_in(language)))?
        };
        Ok(out.write_all(code.as_bytes())?)
    }
}

/// The statement, and the commands with which to start on it.
fn write_statement(kind: Kind, problem: &judge::Problem, out: &mut dyn Write) -> Done {
    writeln!(out, "{}", problem.statement())?;
    let languages = Language::all();
    let names: Vec<_> = languages.iter().map(|one| one.name.as_str()).collect();
    let heading = format!("Try it here, in {}", words::list(&names, "or"));
    writeln!(out, "{}", textwrap::fill(&heading, 79))?;
    if let Some(example) = Language::named("python") {
        let name = &example.name;
        let file = problem.file_name(example);
        writeln!(out, "  magrid problem {kind} --starter {name} > {file}")?;
        writeln!(out, "  magrid stress {kind} {file}")?;
    }
    Ok(())
}
