//! Code in every language goes before the judge. Each program is built as `stress` builds it, and
//! gets its boards in one run. For whole judgings, see `tests/binary/languages.rs`.

mod languages;
mod pseudocode;

use std::{
    env,
    io::{self, Write},
    sync::LazyLock,
    time::Duration,
};

use super::{
    Fault, Halt, Language, Plan, Problem, Request, Solver, Source, Style, Verdict,
    building::Builder,
    inputs::is_small,
    running::{Runner, Tester},
};
use crate::{
    engine::{generate::ProgressMeter, puzzle::Kind},
    grid::Board,
    puzzles,
};

/// Far more than any run needs, since no test may depend on the machine's speed.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// The puzzles that are posed as problems.
pub fn problems() -> impl Iterator<Item = (Kind, &'static Problem)> {
    let kinds = puzzles::ALL.into_iter();
    kinds.filter_map(|kind| Some((kind, Problem::of(kind)?)))
}

/// The boards that the judge gives to code of one style.
struct Suite {
    kind: Kind,
    style: Style,
    /// Every small board.
    boards: Vec<Board>,
    /// The longest board and the largest.
    large_boards: Vec<Board>,
}

/// Making them takes longer than solving them, so the languages share them.
static SUITES: LazyLock<Vec<Suite>> = LazyLock::new(|| {
    let mut suites = Vec::new();
    for (kind, problem) in problems() {
        suites.push(Suite::new(kind, problem, Style::Function));
        suites.push(Suite::new(kind, problem, Style::Contest));
    }
    suites
});

impl Suite {
    fn new(kind: Kind, problem: &'static Problem, style: Style) -> Self {
        let request = Request {
            kind,
            solver: Solver::Command {
                program: "unused".into(),
                arguments: Vec::new(),
            },
            seed: 1,
            time_limit: None,
            limits: None,
            style: None,
            earlier_failure: Vec::new(),
        };
        let mut plan = Plan::new(&request, problem, style);
        plan.largest_input_cells = *plan.limits.area.end();
        let (small, large): (Vec<_>, Vec<_>) =
            plan.inputs().partition(|input| is_small(&input.boards));
        let large: Vec<_> = large.into_iter().flat_map(|input| input.boards).collect();
        let longest = large.iter().max_by_key(|board| board.size().rows);
        let largest = large
            .iter()
            .max_by_key(|board| board.size().rows.min(board.size().cols));
        let mut large_boards: Vec<_> = longest.into_iter().chain(largest).cloned().collect();
        large_boards.dedup();
        Self {
            kind,
            style,
            boards: small.into_iter().flat_map(|input| input.boards).collect(),
            large_boards,
        }
    }

    fn of(kind: Kind, style: Style) -> &'static Self {
        SUITES
            .iter()
            .find(|suite| suite.kind == kind && suite.style == style)
            .unwrap()
    }

    fn all_boards(&self) -> Vec<Board> {
        [&self.boards[..], &self.large_boards].concat()
    }
}

/// Builds code, checks that it is taken for this style, and runs it once.
fn fault_of(kind: Kind, style: Style, name: &str, code: &str, boards: &[Board]) -> Option<Fault> {
    let source = Source::literal(name, code);
    let meter = ProgressMeter::default();
    let runner = Runner::new(&meter);
    let builder = Builder::new(kind, Problem::of(kind).unwrap(), &source, &runner).unwrap();
    let built = builder.recognise(None).unwrap();
    let program = match built.program {
        Ok(program) => program,
        Err(Verdict::DoesNotCompile(messages)) => panic!("{messages}\n{code}"),
        Err(verdict) => panic!("{}\n{code}", verdict.name()),
    };
    assert_eq!(built.style, style, "{code}");
    let trial = Tester::new(kind, &program, style, &runner)
        .test(boards, TIME_LIMIT)
        .unwrap();
    eprintln!("{}", trial.log);
    trial.fault
}

/// Whether the tests are to leave nothing out, as in CI.
fn is_thorough() -> bool {
    env::var_os("MAGRID_TEST_EVERY_LANGUAGE").is_some()
}

/// Whether a language's tools are installed. A skip is told past the test harness, which hides prints.
fn is_installed(language: &str) -> bool {
    let extension = &Language::named(language).unwrap().extensions[0];
    let source = Source::literal(&format!("a.{extension}"), "");
    let (kind, problem) = problems().next().unwrap();
    let meter = ProgressMeter::default();
    match Builder::new(kind, problem, &source, &Runner::new(&meter)) {
        Ok(_) => true,
        Err(halt @ Halt::MissingTool { .. }) if !is_thorough() => {
            let notice = format!("skipped: {halt}\n");
            io::stderr().write_all(notice.as_bytes()).unwrap();
            false
        }
        Err(halt) => panic!("{halt}"),
    }
}
