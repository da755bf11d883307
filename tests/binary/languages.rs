//! `stress` on source files, written as people write them. Most are in `tests/programs`.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::Command,
};

use crate::common::{magrid, outcome};
use tempfile::tempdir;

/// Whether a language's tool is installed. A skip is told past the test harness, which hides prints.
fn has(language: &str, tool: &str) -> bool {
    let version = if tool == "javac" {
        "-version"
    } else {
        "--version"
    };
    let run = Command::new(tool).arg(version).output();
    let is_installed = run.is_ok_and(|output| output.status.success());
    if !is_installed {
        let is_required = env::var_os("MAGRID_TEST_EVERY_LANGUAGE").is_some();
        assert!(!is_required, "{language} needs {tool}");
        // The test runner would hide what `eprintln!` says in a test that passes.
        let notice = format!("skipped {language}: {tool} is not installed\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    is_installed
}

fn program(name: &str) -> String {
    fs::read_to_string(Path::new("tests/programs").join(name)).unwrap()
}

/// Judges a text as a file of this name, and checks the verdict and what the report says.
#[track_caller]
fn judge_text(arguments: &str, name: &str, text: &str, verdict: &str, phrases: &[&str]) {
    let folder = tempdir().unwrap();
    let own_folder = folder.path().join("my code");
    fs::create_dir(&own_folder).unwrap();
    fs::write(own_folder.join(name), text).unwrap();
    let mut command = magrid(folder.path());
    command.args(["stress", "--seed", "1"]);
    command
        .args(arguments.split(' '))
        .arg(own_folder.join(name));
    if !arguments.contains("--time-limit") {
        command.args(["--time-limit", "100"]);
    }
    let (code, report, errors) = outcome(&mut command);

    let last_line = report.lines().last().unwrap_or_default();
    assert!(last_line.starts_with(verdict), "{report}{errors}");
    assert_eq!(code, i32::from(verdict != "Passed"));
    assert!(report.lines().count() < 24, "{report}");
    for phrase in phrases {
        assert!(report.contains(phrase), "no `{phrase}` in:\n{report}");
    }
    assert_eq!(fs::read_dir(own_folder).unwrap().count(), 1);
}

#[track_caller]
fn judge(arguments: &str, name: &str, verdict: &str, phrases: &[&str]) {
    judge_text(arguments, name, &program(name), verdict, phrases);
}

const FUNCTION: &str = "LeetCode-style function";
const CONTEST: &str = "a contest program";

#[test]
fn right_python_passes() {
    if has("Python", "python3") {
        judge(
            "harry",
            "harry_function.py",
            "Passed",
            &[FUNCTION, "LeetCode limits"],
        );
        judge("duel", "duel_function.py", "Passed", &[FUNCTION]);
        judge(
            "maze",
            "maze_program.py",
            "Passed",
            &[CONTEST, "contest limits"],
        );
    }
}

#[test]
fn wrong_python_is_led_to_its_bug() {
    if !has("Python", "python3") {
        return;
    }
    judge(
        "harry",
        "harry_no_floor.py",
        "Wrong answer",
        &["Your table", "first differs at"],
    );
    judge(
        "harry",
        "harry_shared_memo.py",
        "Wrong answer",
        &["left over between calls"],
    );
    judge(
        "maze",
        "harry_no_floor.py",
        "Does not compile",
        &["named minimumObstacles"],
    );

    let unfinished = "\u{feff}def can_force(board):\r\n    if board\r\n";
    judge_text(
        "duel",
        "a b.py",
        unfinished,
        "Does not compile",
        &["\"a b.py\", line 2"],
    );
    let one_board = "rows, cols = map(int, input().split())\nprint([][rows])\n";
    judge_text(
        "maze",
        "a.py",
        one_board,
        "Crashed",
        &["one board", "line 2", "IndexError"],
    );
}

#[test]
fn cpp_is_judged() {
    if !has("C++", "g++") {
        return;
    }
    judge("harry", "harry_function.cpp", "Passed", &[FUNCTION]);
    judge("duel", "duel_function.cpp", "Passed", &[FUNCTION]);
    if cfg!(target_os = "linux") {
        judge("maze", "maze_deep_one_board.cpp", "Passed", &["one board"]);
    }
    let undeclared = "\nint minimumObstacles(vector<vector<int>>& grid) { return oops; }";
    judge_text(
        "maze",
        "a.cc",
        undeclared,
        "Does not compile",
        &["a.cc:2:", "oops"],
    );
}

#[test]
fn c_is_judged() {
    if !has("C", "gcc") {
        return;
    }
    judge("harry", "harry_function.c", "Passed", &[FUNCTION]);
    judge(
        "duel",
        "duel_minimax.c",
        "Wrong answer",
        &["match minimax", "Playing for a"],
    );
    let name = "harry_ignores_last_cell.c";
    judge(
        "harry",
        name,
        "Passed",
        &["beyond the limits", "corners are 0"],
    );
    judge(
        "harry --limits leetcode",
        name,
        "Wrong answer",
        &["a 1x1 board"],
    );

    let endless_loop = "for (volatile int k = a[i][j]; k > 0;);\nint here";
    let hangs = program(name).replace("int here", endless_loop);
    let phrases = ["a 2x2 board", "never ends", "--time-limit"];
    judge_text(
        "harry --time-limit 0.5",
        "a.c",
        &hangs,
        "Too slow",
        &phrases,
    );
}

#[test]
fn java_is_judged() {
    if !has("Java", "javac") {
        return;
    }
    judge("maze", "MazeFunction.java", "Passed", &[FUNCTION]);
    judge("harry", "HarryProgram.java", "Passed", &[CONTEST]);
    judge(
        "duel",
        "DuelOutOfRange.java",
        "Crashed",
        &["DuelOutOfRange.java:4"],
    );
    let undeclared =
        "package p;\nclass Solution {\nint minimumObstacles(int[][] g) { return oops; } }";
    judge_text(
        "maze",
        "A.java",
        undeclared,
        "Does not compile",
        &["A.java:3:"],
    );
}

#[test]
fn javascript_is_judged() {
    if !has("JavaScript", "node") {
        return;
    }
    judge("maze", "maze_function.js", "Passed", &[FUNCTION]);
    judge("duel", "duel_module.js", "Passed", &[FUNCTION]);
    if cfg!(unix) {
        judge("harry", "harry_program.js", "Passed", &[CONTEST]);
    }
    let no_return = "class Solution { minimumObstacles(grid) { console.log('here'); } }";
    judge_text(
        "maze",
        "a.js",
        no_return,
        "Wrong answer",
        &["Yours     undefined", "here"],
    );
}

#[test]
fn rust_is_judged() {
    judge("maze", "maze_function.rs", "Passed", &[FUNCTION]);
    judge("harry", "harry_program.rs", "Passed", &[CONTEST]);
    judge("duel", "duel_starter.rs", "Wrong answer", &[FUNCTION]);
}

#[test]
fn rust_is_judged_when_home_is_somewhere_else() {
    let folder = tempdir().unwrap();
    let source = "impl Solution { pub fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 { 0 } }";
    fs::write(folder.path().join("harry.rs"), source).unwrap();
    let mut command = magrid(folder.path());
    command.env("HOME", folder.path());
    let usual_place = env::home_dir().map(|home| home.join(".rustup").into_os_string());
    if env::var_os("RUSTUP_HOME") == usual_place {
        command.env_remove("RUSTUP_HOME");
    }
    let (_, report, _) = outcome(command.args(["stress", "harry", "harry.rs"]));
    assert!(report.contains("Wrong answer"), "{report}");
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("Main.java"), "").unwrap();
    let mut command = magrid(folder.path());
    command.env("PATH", folder.path());
    let (code, _, errors) = outcome(command.args(["stress", "maze", "Main.java"]));
    assert!(code == 1 && errors.contains("Java needs javac"), "{errors}");
}
