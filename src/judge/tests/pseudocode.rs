//! Every exact method's pseudocode is complete: a program that follows it line by line passes the
//! judge. The programs are in `tests/pseudocode`, and quote each line above what it became.

use std::fs;

use super::{SUITES, fault_of, is_installed, problems};
use crate::{
    engine::{
        puzzle::Kind,
        teach::{Method, Soundness},
    },
    judge::Style,
};

/// Starts a comment that quotes a line of pseudocode.
const QUOTE: &str = "#| ";
/// Larger boards test speed, which is not what pseudocode promises.
const MOST_CELLS: usize = 1000;
const MOST_CELLS_IF_EXPONENTIAL: usize = 42;

fn exact_methods(kind: Kind) -> impl Iterator<Item = &'static Method> {
    let methods = kind.profile().methods.iter();
    methods.filter(|method| !method.is_tempting())
}

fn program(kind: Kind, method: &Method) -> String {
    fs::read_to_string(format!("tests/pseudocode/{kind}-{}.py", method.name)).unwrap()
}

#[test]
fn each_program_quotes_the_pseudocode_that_the_demo_shows() {
    for (kind, _) in problems() {
        for method in exact_methods(kind) {
            let program = program(kind, method);
            let lines = program.lines().map(str::trim_start);
            let quoted: Vec<_> = lines.filter_map(|line| line.strip_prefix(QUOTE)).collect();
            assert_eq!(quoted, method.pseudocode, "change the program too");
        }
    }
}

#[test]
fn each_program_passes() {
    if !is_installed("python") {
        return;
    }
    for suite in SUITES.iter().filter(|suite| suite.style == Style::Function) {
        // The contests' corners differ from LeetCode's, so both sorts of board are needed.
        let both = SUITES.iter().filter(|other| other.kind == suite.kind);
        let all_boards = both.flat_map(|other| &other.boards);
        for method in exact_methods(suite.kind) {
            let most_cells = match method.soundness {
                Soundness::Exponential { .. } => MOST_CELLS_IF_EXPONENTIAL,
                _ => MOST_CELLS,
            };
            let small = all_boards
                .clone()
                .filter(|board| board.size().cells() <= most_cells);
            let boards: Vec<_> = small.cloned().collect();
            assert!(boards.len() > 200, "{}", boards.len());

            let fault = fault_of(
                suite.kind,
                suite.style,
                "a.py",
                &program(suite.kind, method),
                &boards,
            );
            assert!(fault.is_none(), "{} {}", suite.kind, method.name);
        }
    }
}
