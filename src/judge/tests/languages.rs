//! In each language: the starters, the model solutions, and right programs as people write them.

use std::fs;

use super::{SUITES, Suite, fault_of, is_installed, is_thorough};
use crate::{
    judge::{
        Fault, Language, Problem,
        Style::{self, Contest, Function, OneBoard},
    },
    puzzles,
};

/// The frame of a program comes from the signature alone. So outside CI, where builds are costly, each
/// model solution is built once, and these cover both frames for both sorts of signature.
const SOLUTIONS_AS_PROGRAMS: [&str; 2] = ["harry", "duel"];
/// Likewise a starter of each sort.
const STARTERS: [&str; 2] = ["harry", "duel"];

/// `programs` are files in `tests/programs`, each with its puzzle and its style.
fn check(language: &str, programs: &[(&str, &str, Style)]) {
    if !is_installed(language) {
        return;
    }
    let language = Language::named(language).unwrap();
    for suite in SUITES.iter() {
        let name = suite.kind.name();
        if is_thorough() || (suite.style == Function && STARTERS.contains(&name)) {
            check_starter(language, suite);
        }
        if is_thorough() || (suite.style == Contest) == SOLUTIONS_AS_PROGRAMS.contains(&name) {
            check_solution(language, suite);
        }
    }
    for &(puzzle, name, style) in programs {
        let kind = puzzles::named(puzzle).unwrap();
        let code = fs::read_to_string(format!("tests/programs/{name}")).unwrap();
        let boards = match style {
            OneBoard => Suite::of(kind, Contest).large_boards[..1].to_vec(),
            _ => Suite::of(kind, style).all_boards(),
        };
        assert_eq!(fault_of(kind, style, name, &code, &boards), None, "{name}");
    }
}

fn check_starter(language: &Language, suite: &Suite) {
    let problem = Problem::of(suite.kind).unwrap();
    let code = problem.starter(language, suite.style);
    let boards = &suite.boards[..problem.contest.boards];
    let fault = fault_of(
        suite.kind,
        suite.style,
        &problem.file_name(language),
        &code,
        boards,
    );
    assert!(matches!(fault, Some(Fault::WrongAnswer { .. })), "{code}");
}

fn check_solution(language: &Language, suite: &Suite) {
    let problem = Problem::of(suite.kind).unwrap();
    let Some(code) = problem.solution(language, suite.style) else {
        return;
    };
    let name = problem.file_name(language);
    let fault = fault_of(suite.kind, suite.style, &name, &code, &suite.all_boards());
    assert_eq!(fault, None, "{code}");
}

#[test]
fn c() {
    check("c", &[("harry", "harry_function.c", Function)]);
}

#[test]
fn cpp() {
    let mut programs = vec![
        ("harry", "harry_function.cpp", Function),
        ("duel", "duel_function.cpp", Function),
    ];
    if cfg!(target_os = "linux") {
        programs.push(("maze", "maze_deep_one_board.cpp", OneBoard));
    }
    check("cpp", &programs);
}

#[test]
fn go() {
    check("go", &[("maze", "maze_function.go", Function)]);
}

#[test]
fn java() {
    check(
        "java",
        &[
            ("maze", "MazeFunction.java", Function),
            ("harry", "HarryProgram.java", Contest),
            ("harry", "HarryPlainMain.java", Contest),
        ],
    );
}

#[test]
fn javascript() {
    let mut programs = vec![
        ("maze", "maze_function.js", Function),
        ("duel", "duel_module.js", Function),
        ("maze", "maze_imports_queue.js", Function),
    ];
    if cfg!(unix) {
        programs.push(("harry", "harry_program.js", Contest));
    }
    check("javascript", &programs);
}

#[test]
fn python() {
    check(
        "python",
        &[
            ("duel", "duel_function.py", Function),
            ("maze", "maze_program.py", Contest),
        ],
    );
}

#[test]
fn rust() {
    check(
        "rust",
        &[
            ("maze", "maze_function.rs", Function),
            ("harry", "harry_program.rs", Contest),
        ],
    );
}

#[test]
fn typescript() {
    check("typescript", &[("maze", "maze_function.ts", Function)]);
}
