//! `stress` on source files that are wrong in some way, and on a few that pass. The crate's own tests
//! run right programs in every language.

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
    let version = match tool {
        "javac" => "-version",
        "go" => "version",
        _ => "--version",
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

/// Judges a text as a file of this name, checks the verdict and what the report says, and gives that.
#[track_caller]
fn judge_text(arguments: &str, name: &str, text: &str, verdict: &str, phrases: &[&str]) -> String {
    judge_with_path(None, arguments, name, text, verdict, phrases)
}

/// `first_on_path` is a folder of tools that hide the installed ones.
#[track_caller]
fn judge_with_path(
    first_on_path: Option<&Path>,
    arguments: &str,
    name: &str,
    text: &str,
    verdict: &str,
    phrases: &[&str],
) -> String {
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
    if let Some(tools) = first_on_path {
        command.env(
            "PATH",
            format!("{}:{}", tools.display(), env::var("PATH").unwrap()),
        );
    }
    let (code, report, errors) = outcome(&mut command);

    let last_line = report.lines().last().unwrap_or_default();
    assert!(last_line.starts_with(verdict), "{report}{errors}");
    assert_eq!(code, i32::from(verdict != "Passed"));
    assert!(report.lines().count() < 24, "{report}");
    let unwrapped = report.replace('\n', " ");
    for phrase in phrases {
        assert!(unwrapped.contains(phrase), "no `{phrase}` in:\n{report}");
    }
    assert_eq!(fs::read_dir(own_folder).unwrap().count(), 1);
    report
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
        "Wrong format",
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
    let reads_too_early = "struct Лабиринт {\nint minimumObstacles(vector<vector<int>>& grid) {\n\
        return grid[0][grid[0].size()] && grid[0].empty();\n} };";
    let phrases = ["мой.cpp:3", "an index out of range", "a 1x2 board"];
    judge_text("maze", "мой.cpp", reads_too_early, "Crashed", &phrases);
    let undeclared = "\nint minimumObstacles(vector<vector<int>>& grid) { return oops; }";
    judge_text(
        "maze",
        "a.cc",
        undeclared,
        "Does not compile",
        &["a.cc:2:", "oops", "may be too old"],
    );
}

#[test]
fn c_is_judged() {
    if !has("C", "gcc") {
        return;
    }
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
        &[
            CONTEST,
            "contest limits",
            "beyond the limits",
            "corners are 0",
        ],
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
    let imports = "const helper = require('absent');\nfunction minimumObstacles(grid) {}";
    judge_text("maze", "a.js", imports, "Does not compile", &["'absent'"]);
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
    judge("duel", "duel_starter.rs", "Wrong answer", &[FUNCTION]);
}

#[test]
fn rust_may_be_of_the_newest_edition_or_of_the_one_before() {
    for body in [
        "if let Some(row) = d.first() && row.is_empty() { 1 } else { 0 }",
        "let gen = 0; gen",
    ] {
        let code = format!("fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {{ {body} }}");
        judge_text("harry", "a.rs", &code, "Wrong answer", &["Yours     0"]);
    }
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

#[test]
fn go_is_judged() {
    if !has("Go", "go") {
        return;
    }
    let out_of_range =
        "func minimumObstacles(grid [][]int) int {\n\treturn grid[0][math.MaxInt8]\n}";
    judge_text(
        "maze",
        "a.go",
        out_of_range,
        "Crashed",
        &["index out of range", "a.go:2"],
    );
}

#[test]
fn typescript_is_judged() {
    if !has("TypeScript", "tsc") {
        return;
    }
    let out_of_range = "type Grid = number[][];\n\nfunction minimumObstacles(grid: Grid): number {\n  return grid[9][0];\n}";
    judge_text(
        "maze",
        "a.ts",
        out_of_range,
        "Crashed",
        &["TypeError", "a.ts:4"],
    );
}

/// A C program for the maze that is right, but for an overflow whose result it does not use.
fn maze_program_with_an_overflow() -> String {
    let folder = tempdir().unwrap();
    let arguments = ["problem", "maze", "--solution", "c", "--style", "contest"];
    let (_, code, _) = outcome(magrid(folder.path()).args(arguments));
    code.replace(
        "lengths[r] = cols;",
        "lengths[r] = cols; int unused = INT_MAX + r;",
    )
}

#[test]
fn what_the_sanitizers_find_fails_a_function_and_is_a_note_on_a_program() {
    if !has("C", "gcc") {
        return;
    }
    let reads_past = "int minimumObstacles(int** g, int rows, int* cols) {\n  int unused = g[0][cols[0]];\n  return 0;\n}";
    judge_text(
        "maze",
        "a.c",
        reads_past,
        "Crashed",
        &["a.c:2", "outside an array", "a 1x2 board"],
    );
    let phrases = ["Note: on [[0],[0]]", "a.c:", "signed integer overflow"];
    judge_text(
        "maze --limits contest",
        "a.c",
        &maze_program_with_an_overflow(),
        "Passed",
        &phrases,
    );
}

/// A folder with a shell script under a tool's name.
#[cfg(unix)]
fn fake_tool(name: &str, script: &str) -> tempfile::TempDir {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    folder
}

#[cfg(unix)]
#[test]
fn a_compiler_without_sanitizers_is_said_to_lack_them() {
    if !has("C", "gcc") {
        return;
    }
    let script = r#"case "$*" in *-fsanitize*) exit 1;; esac; PATH=${PATH#*:} exec gcc "$@""#;
    let tools = fake_tool("gcc", script);
    let code = "int minimumObstacles(int** g, int rows, int* cols) { return 7; }";
    let report = judge_with_path(Some(tools.path()), "maze", "a.c", code, "Wrong answer", &[]);
    assert_eq!(report.matches("no sanitizers").count(), 1, "{report}");
}

#[cfg(unix)]
#[test]
fn a_tool_that_is_only_a_stub_is_passed_over() {
    if has("Python", "python3") {
        let tools = fake_tool("python3", "echo Get Python from the Store; exit 49");
        let code = "def minimumObstacles(grid): return 7";
        judge_with_path(
            Some(tools.path()),
            "maze",
            "a.py",
            code,
            "Wrong answer",
            &["Yours     7"],
        );
    }
}

#[test]
fn no_board_is_blamed_for_code_that_cannot_be_loaded_or_has_no_function() {
    if !has("Python", "python3") {
        return;
    }
    for (code, verdict, phrase) in [
        (
            "import absent\ndef minimumObstacles(grid): pass",
            "Does not compile",
            "'absent'",
        ),
        (
            "def minimumObstacles(grid):\n  import absent",
            "Does not compile",
            "'absent'",
        ),
        (
            "def solve(grid: Lst): pass\nsolve(input())",
            "Does not compile",
            "'Lst'",
        ),
        (
            "def fewest(grid): return 0\nprint(fewest([[0]]) or '')",
            "Wrong format",
            "Rename fewest to minimumObstacles",
        ),
    ] {
        let report = judge_text("maze", "a.py", code, verdict, &[phrase]);
        assert!(
            !report.contains("Play it") && !report.contains("freopen"),
            "{report}"
        );
    }
}

#[test]
fn running_out_of_memory_is_said_on_the_last_line() {
    if has("Python", "python3") {
        let code = "def minimumObstacles(grid): return len([0] * 2**60)";
        judge_text(
            "maze",
            "a.py",
            code,
            "Crashed",
            &["board: it ran out of memory (seed"],
        );
    }
}

/// A C function for the maze that keeps its waiting cells in a plain queue.
fn plain_queue(steps: &str, takes_cell: &str) -> String {
    format!(
        "int minimumObstacles(int** g, int rows, int* lengths) {{
            int cols = lengths[0], cells = rows * cols, steps[4][2] = {{{steps}}};
            int *cost = malloc(cells * sizeof *cost), *queue = malloc(4 * cells * sizeof *queue);
            for (int at = 0; at < cells; at++) cost[at] = INT_MAX;
            cost[0] = g[0][0], queue[0] = 0;
            for (long head = 0, tail = 1; head < tail; head++) for (int k = 0; k < 4; k++) {{
                int at = queue[head % (4 * cells)];
                int r = at / cols + steps[k][0], c = at % cols + steps[k][1], next = r * cols + c;
                if (r < 0 || c < 0 || r >= rows || c >= cols || !({takes_cell})) continue;
                cost[next] = cost[at] + g[r][c];
                queue[tail++ % (4 * cells)] = next;
            }}
            return cost[cells - 1];
        }}"
    )
}

#[test]
fn plain_bfs_is_named_in_any_order_of_the_neighbours() {
    if !has("C", "gcc") {
        return;
    }
    for steps in ["{1,0},{-1,0},{0,1},{0,-1}", "{0,-1},{-1,0},{0,1},{1,0}"] {
        let code = plain_queue(steps, "cost[next] == INT_MAX");
        judge_text("maze", "a.c", &code, "Wrong answer", &["match bfs"]);
    }
}

/// The program spins by a rule and is otherwise quick, so the machine's speed does not matter.
#[test]
fn too_slow_is_shrunk_to_about_the_smallest_board_and_the_slow_queue_is_named() {
    if !has("C", "gcc") {
        return;
    }
    let code = plain_queue(
        "{1,0},{-1,0},{0,1},{0,-1}",
        "cost[at] + g[r][c] < cost[next]",
    );
    let spin = "int blacks = 0;
        for (int at = 0; at < cells; at++) blacks += g[at / cols][at % cols];
        for (volatile int spins = rows > 70 && cols > 70 && blacks && blacks < cells - 2; spins;);
        cost[0] =";
    let code = code.replace("cost[0] =", spin);
    let report = judge_text(
        "maze --limits contest --time-limit 0.4",
        "a.c",
        &code,
        "Too slow",
        &["match spfa"],
    );
    let (_, size) = report.rsplit_once(" on a ").unwrap();
    let rows: usize = size.split('x').next().unwrap().parse().unwrap();
    assert!((71..=82).contains(&rows), "{report}");
}

/// macOS allows less stack than the judge asks for, and so does this shell.
#[cfg(unix)]
#[test]
fn node_is_told_of_no_more_stack_than_it_has() {
    if !has("JavaScript", "node") {
        return;
    }
    let folder = tempdir().unwrap();
    let endless = "function minimumObstacles(grid) { return 1 + minimumObstacles(grid); }";
    fs::write(folder.path().join("a.js"), endless).unwrap();
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        r#"ulimit -s 4096; exec "$0" stress maze a.js"#,
        crate::common::BINARY,
    ]);
    let report = shell.current_dir(&folder).output().unwrap().stdout;
    let report = String::from_utf8(report).unwrap();
    assert!(report.contains("Maximum call stack"), "{report}");
}

#[test]
fn python_is_called_too_old_only_for_a_name_that_a_newer_one_has() {
    if !has("Python", "python3") {
        return;
    }
    for (statement, is_suspected) in [
        ("return tabel", false),
        ("grid.push(1)", false),
        ("raise NameError(\"name 'batched' is not defined\")", true),
        ("import math; math.newly_added()", true),
    ] {
        let text = format!("def minimumObstacles(grid):\n    {statement}\n");
        let report = judge_text("maze", "a.py", &text, "Crashed", &[]);
        assert_eq!(
            report.contains("Note: if this code works"),
            is_suspected,
            "{report}"
        );
    }
}
