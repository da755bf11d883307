//! The commands that need no terminal. Their output is a promise to scripts.

mod common;

use std::fs;

use common::{magrid, outcome};
use serde_json::{Value, json};
use tempfile::tempdir;

const HARRY: &str = "[[0,1,-3],[1,-2,0]]";

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    outcome(
        magrid(tempdir().unwrap().path())
            .args(arguments.split(' '))
            .write_stdin(input),
    )
}

#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    let (code, out, errors) = run(arguments, input);
    assert_eq!(code, 0, "{arguments}: {errors}");
    out
}

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    output(arguments, input)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn solve_prints_what_the_contests_want() {
    let duels = "2\n3 3\n..B\n..B\nBB.\n1 3\n...\n";
    assert_eq!(output("solve duel", duels), "no no yes\nno yes no\n");
    assert_eq!(
        output("solve - --case 2 --method game-tree", duels),
        "no yes no\n"
    );
    assert_eq!(
        output("solve harry --json", HARRY),
        "{\"puzzle\":\"harry\",\"rows\":2,\"cols\":3,\"answer\":2,\"moves\":\"RDR\"}\n"
    );
    assert_eq!(
        objects("solve duel --json", duels)[0]["answer"],
        json!({"win": false, "draw": false, "lose": true})
    );
    insta::assert_snapshot!(
        ["maze/03", "harry/03", "duel/07"]
            .map(|id| output(&format!("solve {id} --show"), ""))
            .concat()
    );
}

#[test]
fn a_streamed_input_gives_the_same_answers_by_every_way() {
    for puzzle in ["maze", "harry", "duel"] {
        let input = output(
            &format!("generate {puzzle} --seed 1 --size 150x170 --count 6 --format contest"),
            "",
        );
        let (fast, general) = (
            output(&format!("solve {puzzle}"), &input),
            output(&format!("solve {puzzle}"), &format!("Input:\n{input}")),
        );
        assert_eq!((fast.lines().count(), &fast), (6, &general));
        assert_eq!(objects(&format!("solve {puzzle} --json"), &input).len(), 6);
        assert_eq!(
            output(&format!("export {puzzle} - --format contest"), &input),
            input
        );
    }
}

#[test]
fn review_names_the_mistakes() {
    let review = &objects("review harry --moves RRD --json", HARRY)[0];
    assert_eq!(
        [
            &review["score"],
            &review["best"],
            &review["mistakes"][0]["move"],
            &review["mistakes"][0]["cost"]
        ],
        [3, 2, 2, 1]
    );
    assert_eq!(review["mistakes"][0]["better"], json!(["D"]));
    let review = &objects("review duel/01 --moves DD --json", "")[0];
    assert_eq!(
        (&review["reached"], &review["mistakes"][0]["better"]),
        (&json!(false), &json!(["R"]))
    );
    let games = [
        "maze/10 --moves DDDRRRRRRRRDD",
        "harry/07 --moves RRRDD",
        "duel/08 --moves DD",
    ];
    insta::assert_snapshot!(
        games
            .map(|game| output(&format!("review {game}"), ""))
            .join("\n")
    );
}

#[test]
fn every_format_reads_back() {
    let contest = output(
        "generate duel --seed 5 --goal draw --count 3 --format contest",
        "",
    );
    for format in ["level", "contest", "brackets", "code"] {
        let text = output(
            &format!("generate duel --seed 5 --goal draw --count 3 --format {format}"),
            "",
        );
        assert_eq!(
            output("export - --format contest", &text),
            contest,
            "{format}"
        );
    }
    let code = output("export harry/11 --format code", "");
    assert!(output(&format!("export {}", code.trim()), "").contains("strength = 4"));
}

#[test]
fn an_svg_is_well_formed_and_keeps_its_title_as_text() {
    let level = "puzzle = 'duel'\ntitle = '<b> & ]]> 迷宫'\ngrid = ['...', '..A']";
    let counts = ["", " --solution", " --values"].map(|more| {
        let svg = output(&format!("export - --format svg{more}"), level);
        let picture = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            picture
                .descendants()
                .any(|node| node.text() == Some("<b> & ]]> 迷宫"))
        );
        picture.descendants().count()
    });
    assert!(counts[0] < counts[1].min(counts[2]));
}

#[test]
fn export_writes_a_file() {
    let folder = tempdir().unwrap();
    magrid(folder.path())
        .args(["export", "maze/01", "--format", "brackets", "-o", "out.txt"])
        .assert()
        .success()
        .stdout("");
    assert_eq!(
        fs::read_to_string(folder.path().join("out.txt")).unwrap(),
        "[[0,0,0],[1,1,0],[1,1,0]]\n"
    );
}

#[test]
fn levels_and_stats_are_listed_for_scripts() {
    let first = &objects("levels --json", "")[0];
    assert_eq!(
        [&first["id"], &first["puzzle"], &first["stars"]],
        [&json!("maze/01"), &json!("maze"), &json!(0)]
    );
    insta::assert_snapshot!(output("stats --json", "").lines().next().unwrap());
}

#[test]
fn bad_input_exits_1_and_bad_usage_2_with_the_cause() {
    for (arguments, input, code, cause) in [
        (
            "solve harry",
            "0 1\n2 x",
            1,
            "standard input: line 2, column 3",
        ),
        (
            "solve harry nowhere.txt",
            "",
            1,
            "nowhere.txt: no such file",
        ),
        ("solve harry/99", "", 1, "levels 01 to"),
        (
            "solve maze harry/01",
            "",
            1,
            "a harry level, not a maze one",
        ),
        ("solve mg1AAAAAAAAAAA", "", 1, "mistyped"),
        ("solve harry --case 2", HARRY, 1, "it holds 1 board"),
        (
            "review harry --moves RRR",
            HARRY,
            1,
            "move 3 (R) is illegal",
        ),
        ("review harry --moves RR", HARRY, 1, "move 3 is missing"),
        (
            "generate maze --size 2x2 --difficulty expert",
            "",
            1,
            "cannot be reached at 2x2",
        ),
        ("export maze/01 -o no/such/folder", "", 1, "cannot write"),
        ("play maze", "", 1, "solve --show"),
        ("solve -", "0 1\n1 0", 2, "maze or harry?"),
        ("solve chess", "", 2, "maze, harry or duel"),
        ("solve maze --method magic", "", 2, "dijkstra"),
        ("generate maze --goal win", "", 2, "maze has no goal"),
        ("generate maze --size 9000x9000", "", 2, "25,000,000"),
        ("export maze/01 --solution", "", 2, "--format svg"),
    ] {
        let (exit, out, errors) = run(arguments, input);
        assert!(
            exit == code && out.is_empty() && errors.contains(cause),
            "{arguments}: {exit}, {errors}"
        );
    }
}

#[test]
fn completions_cover_the_usual_shells() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(output(&format!("completions {shell}"), "").contains("difficulty"));
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_quietly() {
    let script =
        "yes '1 1 0' | head -50000 | (echo 50000; cat) | \"$0\" solve harry --json | head -c 2";
    assert_cmd::Command::new("sh")
        .args(["-c", script, common::BINARY])
        .assert()
        .stdout("{\"")
        .stderr("");
}
