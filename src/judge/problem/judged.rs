//! Every starter and model solution goes before the judge, in both styles.

use std::{env, fs, sync::LazyLock, time::Duration};

use super::Problem;
use crate::{
    engine::{generate::ProgressMeter, puzzle::Kind},
    grid::Board,
    judge::{
        Fault, Halt, Language, Plan, Request, Solver, Source, Style, runner::Runner,
        style::recognise, tester::Tester,
    },
    puzzles,
};

/// Room for one board of the largest size.
const LARGEST_INPUT_CELLS: usize = 250_000;
/// Far more than any run needs, since no test may depend on the machine's speed.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// All the boards that the judge gives to code of one style.
pub struct Suite {
    pub kind: Kind,
    pub style: Style,
    pub boards: Vec<Board>,
}

/// Making them takes longer than solving them, so the languages share them.
pub static SUITES: LazyLock<Vec<Suite>> = LazyLock::new(|| {
    let mut suites = Vec::new();
    for kind in puzzles::ALL {
        for style in [Style::Function, Style::Contest] {
            let mut plan = Plan::new(&request(kind), Problem::of(kind).unwrap(), style);
            plan.largest_input_cells = LARGEST_INPUT_CELLS;
            let boards = plan.inputs().flat_map(|input| input.boards).collect();
            suites.push(Suite {
                kind,
                style,
                boards,
            });
        }
    }
    suites
});

/// It leaves the style to be recognised. Its solver is never run.
fn request(kind: Kind) -> Request {
    Request {
        kind,
        solver: Solver::Command {
            program: "unused".into(),
            arguments: Vec::new(),
        },
        seed: 1,
        time_limit: None,
        limits: None,
        style: None,
    }
}

/// Builds the code as `stress` does, and gives it the boards as one input. That saves some forty
/// starts, and the shrinking of a starter's fault.
pub fn fault_of(
    suite: &Suite,
    language: &Language,
    code: &str,
    boards: &[Board],
) -> Result<Option<Fault>, Halt> {
    let folder = tempfile::tempdir()?;
    let name = Problem::of(suite.kind).unwrap().file_name(language);
    let path = folder.path().join(name);
    fs::write(&path, code)?;
    let source = Source::read(&path).unwrap();

    let meter = ProgressMeter::default();
    let mut runner = Runner::new(&meter);
    let built = recognise(
        &Problem::of(suite.kind).unwrap(),
        None,
        &source,
        &mut runner,
    )?;
    let program = match built.program {
        Ok(program) => program,
        Err(verdict) => panic!("{}\n{code}", verdict.name()),
    };
    assert_eq!(built.style, suite.style, "{code}");
    let mut tester = Tester::new(suite.kind, &program, suite.style, &mut runner);
    Ok(tester.test(boards, TIME_LIMIT)?.fault)
}

fn judge_all(language: &str) {
    let language = Language::named(language).unwrap();
    for suite in SUITES.iter() {
        let problem = Problem::of(suite.kind).unwrap();
        let starter = problem.starter(language, suite.style).unwrap();
        let first_boards = &suite.boards[..problem.contest.boards];
        let fault = match fault_of(suite, language, &starter, first_boards) {
            // tests/languages.rs tells of each language that is skipped.
            Err(Halt::MissingTool { .. }) if !is_every_language_required() => return,
            other => other.unwrap(),
        };
        assert!(
            matches!(fault, Some(Fault::WrongAnswer { .. })),
            "{starter}"
        );

        let solution = problem.solution(language, suite.style).unwrap();
        let fault = fault_of(suite, language, &solution, &suite.boards).unwrap();
        assert!(fault.is_none(), "{solution}");
    }
}

pub fn is_every_language_required() -> bool {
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
