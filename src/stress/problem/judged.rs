//! Every starter and model solution goes before the judge, in both styles.

use std::{env, fs, time::Duration};

use super::Problem;
use crate::{
    engine::Kind,
    puzzles,
    stress::{
        Fault, Halt, Language, Monitor, Plan, Request, Solver, Source, Style, runner::Runner,
        style::recognise, tester::Tester,
    },
};

/// Room for one board of the largest size.
const LARGEST_INPUT_CELLS: usize = 250_000;
/// Far more than any run needs, since no test may depend on the machine's speed.
const TIME_LIMIT: Duration = Duration::from_secs(300);

struct Unwatched;

impl Monitor for Unwatched {
    fn progress(&self, _: usize, _: &'static str) {}

    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Builds the code as `stress` does, and gives it all the judge's boards as one input. That saves
/// some forty starts, and the shrinking of a starter's fault.
fn fault_of(
    kind: Kind,
    language: &Language,
    style: Style,
    code: &str,
) -> Result<Option<Fault>, Halt> {
    let folder = tempfile::tempdir()?;
    let name = Problem::of(kind).unwrap().file_name(language);
    let path = folder.path().join(name);
    fs::write(&path, code)?;
    let source = Source::read(&path).unwrap();
    let request = Request {
        kind,
        solver: Solver::Source(Source::read(&path).unwrap()),
        seed: 1,
        time_limit: None,
        limits: None,
        style: None,
    };

    let mut runner = Runner::new(&Unwatched);
    let built = recognise(&request, &source, &mut runner)?;
    let program = match built.program {
        Ok(program) => program,
        Err(messages) => panic!("{messages}\n{code}"),
    };
    assert_eq!(built.style, style, "{code}");
    let mut plan = Plan::new(&request, style);
    plan.largest_input_cells = LARGEST_INPUT_CELLS;
    let boards: Vec<_> = plan.inputs().flat_map(|input| input.boards).collect();
    let mut tester = Tester::new(kind, &program, style, &mut runner);
    Ok(tester.test(&boards, TIME_LIMIT)?.fault)
}

fn judge_all(language: &str) {
    let language = Language::named(language).unwrap();
    for kind in puzzles::ALL {
        let problem = Problem::of(kind).unwrap();
        for style in [Style::Function, Style::Contest] {
            let starter = problem.starter(language, style).unwrap();
            let fault = match fault_of(kind, language, style, &starter) {
                // tests/languages.rs tells of each language that is skipped.
                Err(Halt::MissingTool { .. }) if !is_every_language_required() => return,
                other => other.unwrap(),
            };
            assert!(
                matches!(fault, Some(Fault::WrongAnswer { .. })),
                "{starter}"
            );

            let solution = problem.solution(language, style).unwrap();
            let fault = fault_of(kind, language, style, &solution).unwrap();
            assert!(fault.is_none(), "{solution}");
        }
    }
}

fn is_every_language_required() -> bool {
    env::var_os("MAGRID_TEST_EVERY_LANGUAGE").is_some()
}

#[test]
fn c() {
    judge_all("c");
}

#[test]
fn cpp() {
    judge_all("cpp");
}

#[test]
fn java() {
    judge_all("java");
}

#[test]
fn javascript() {
    judge_all("javascript");
}

#[test]
fn python() {
    judge_all("python");
}

#[test]
fn rust() {
    judge_all("rust");
}
