//! `--values`: each method's own table.

use crate::common::{magrid, outcome};
use serde_json::{Value, json};
use tempfile::tempdir;

const MAZE: &str = "[[0,1,0,0,0],[0,0,0,1,0]]";
const HARRY: &str = "[[-1,4,-6],[-2,-1,3]]";
const DUEL: &str = ".A\nB.";

/// What `solve --values` prints.
struct Printed {
    out: String,
    notes: String,
}

#[track_caller]
fn solve(arguments: &str, input: &str) -> Printed {
    let folder = tempdir().unwrap();
    let mut command = magrid(folder.path());
    command.arg("solve").args(arguments.split(' '));
    let (code, out, notes) = outcome(command.arg("--values").write_stdin(input));
    assert_eq!(code, 0, "{arguments}: {notes}");
    Printed { out, notes }
}

fn object(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&solve(&format!("{arguments} --json"), input).out).unwrap()
}

#[test]
fn each_method_prints_its_own_table() {
    let least_costs = "0\n0 1 0 0 0\n0 0 0 1 0\n";
    for (arguments, input, expected) in [
        ("maze --method zero-one-bfs", MAZE, least_costs),
        ("maze --method dijkstra", MAZE, least_costs),
        ("maze --method spfa", MAZE, least_costs),
        ("maze --method bfs", MAZE, "1\n0 1 1 1 1\n0 1 1 2 1\n"),
        (
            "maze --method right-down-dp",
            MAZE,
            "1\n0 1 1 1 1\n0 0 0 1 1\n",
        ),
        ("harry --method backward-dp", HARRY, "2\n2 1 7\n4 2 1\n"),
        ("harry --method memo", HARRY, "2\n2 1 7\n4 2 1\n"),
        ("harry --method binary-search", HARRY, "2\n1 5 0\n0 4 7\n"),
        (
            "harry --method richest-path",
            HARRY,
            "2\n-1  3 -3\n-3  2  5\n",
        ),
        (
            "harry --method forward-dp",
            HARRY,
            "2\n2/-1  2/3 4/-3\n4/-3  2/2  2/5\n",
        ),
        (
            "duel --method backward-dp",
            DUEL,
            "yes no yes\nWL  W\n L  D\n",
        ),
        ("duel --method memo", DUEL, "yes no yes\nWL  W\n L  D\n"),
        ("duel --method minimax", DUEL, "yes no no\nW W\nL D\n"),
    ] {
        let printed = solve(arguments, input);
        assert_eq!(printed.out, expected, "{arguments}");
        assert!(!printed.notes.contains("no table"), "{arguments}");
    }
}

#[test]
fn json_names_the_table_only_if_a_method_is_named() {
    assert_eq!(
        object("harry", HARRY),
        json!({"puzzle": "harry", "rows": 2, "cols": 3, "answer": 2, "moves": "RDR",
            "values": [[2, 1, 7], [4, 2, 1]]})
    );
    let forward = object("harry --method forward-dp", HARRY);
    assert_eq!(forward["values"][0][2], json!({"need": 4, "sum": -3}));
    assert_eq!(forward["values_method"], "forward-dp");
    assert_eq!(
        object("duel --method minimax", DUEL)["values"][0][0],
        json!({"win": true, "draw": false, "lose": false})
    );
}

#[test]
fn a_method_without_a_table_gets_the_default_one_and_one_note() {
    for (puzzle, method, board) in [
        ("maze", "greedy", MAZE),
        ("harry", "greedy", HARRY),
        ("harry", "brute-force", HARRY),
        ("duel", "game-tree", DUEL),
    ] {
        let named = object(&format!("{puzzle} --method {method}"), board);
        assert_eq!(named["values"], object(puzzle, board)["values"]);
        assert_ne!(named["values_method"], method);
    }
    let twice = solve("harry --method brute-force", &format!("{HARRY}\n{HARRY}"));
    assert_eq!(twice.out, "2\n2 1 7\n4 2 1\n".repeat(2));
    let note = "brute-force fills no table, so the values are those of backward-dp";
    assert_eq!(twice.notes.matches(note).count(), 1);
}
