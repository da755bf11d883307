//! `magrid problem`. The crate's own tests judge every starter and solution.

use std::fs;

use crate::common::{magrid, outcome};
use tempfile::tempdir;

const PUZZLES: [&str; 3] = ["maze", "harry", "duel"];

fn problem(arguments: &str) -> (i32, String, String) {
    let folder = tempdir().unwrap();
    outcome(
        magrid(folder.path())
            .arg("problem")
            .args(arguments.split(' ')),
    )
}

/// The indented lines under a heading.
fn section(statement: &str, heading: &str) -> String {
    let lines = statement
        .lines()
        .skip_while(|line| *line != heading)
        .skip(1);
    let body = lines.map_while(|line| line.strip_prefix("  "));
    body.map(|line| format!("{line}\n")).collect()
}

#[test]
fn the_output_of_each_sample_is_right() {
    let folder = tempdir().unwrap();
    for puzzle in PUZZLES {
        let (code, statement, _) = problem(puzzle);
        assert_eq!(code, 0);
        let mut solve = magrid(folder.path());
        solve.args(["solve", puzzle, "--layout", "contest"]);
        let (_, answers, _) = outcome(solve.write_stdin(section(&statement, "Sample input")));
        assert_eq!(answers.lines().count(), 2);
        assert_eq!(answers, section(&statement, "Sample output"));
    }
}

#[test]
fn a_statement_says_where_to_submit() {
    for (puzzle, judge) in [
        ("maze", "LeetCode 2290"),
        ("harry", "LeetCode 174"),
        ("harry", "SPOJ AMR11A"),
        ("duel", "Nowcoder"),
    ] {
        let (_, statement, _) = problem(puzzle);
        assert!(section(&statement, "Where to submit it").contains(judge));
    }
}

#[test]
fn a_printed_starter_is_wrong_and_a_printed_solution_passes() {
    let folder = tempdir().unwrap();
    for (arguments, style, verdict) in [
        (
            "harry --starter rust --style contest",
            "contest program",
            "Wrong answer",
        ),
        ("harry --solution RS", "function", "Passed"),
    ] {
        let (_, code, _) = problem(arguments);
        fs::write(folder.path().join("harry.rs"), code).unwrap();
        let mut stress = magrid(folder.path());
        stress.args(["stress", "harry", "harry.rs", "--time-limit", "100"]);
        let (_, report, _) = outcome(&mut stress);
        assert!(report.contains(style), "{report}");
        assert!(
            report.lines().last().unwrap().starts_with(verdict),
            "{report}"
        );
    }
}

#[test]
fn options_that_do_not_go_together_are_bad_usage() {
    for (arguments, cause) in [
        ("maze --starter cobol", "python"),
        ("maze --starter c --solution c", "cannot be used with"),
        ("maze --style contest", "--starter"),
        ("maze --solution c --style one-board", "contest"),
        ("chess", "harry"),
    ] {
        let (code, out, errors) = problem(arguments);
        assert_eq!(code, 2, "{arguments}");
        assert!(out.is_empty() && errors.contains(cause), "{errors}");
    }
}
