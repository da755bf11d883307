//! Games that are handed in as codes, and a level file's stars.

use std::{fs, path::Path};

use crate::common::{magrid, outcome};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

// Games on the board of harry/02.
const MISTAKEN: &str = "mg2AAMQEAIDBQUbKY9snw";
const OPTIMAL: &str = "mg2AAMEEAIDBQUbKRufKQ";
const AIDED: &str = "mg2AQMEEAIDBQUbKS7DAA";

// Games on `TRAP`: the route that greedy takes, and the best one.
const TRAP: &str =
    "[[level]]\npuzzle = 'harry'\ntitle = 'Trap'\ngrid = ['0 1 -8', '-1 -9 -9', '0 0 0']";
const GREEDY: &str = "mg2AARQEAMDEQs9UmV-05IA";
const PATIENT: &str = "mg2AAQFEAMDEQs9UmV-G_Hv";

const SET: &str = r#"
[[level]]
puzzle = "maze"
grid = "0 1\n0 0"

[[level]]
puzzle = "harry"
title = "Warm up"
grid = "0 1 -3\n1 -2 0"

[[level]]
puzzle = "duel"
goal = "draw"
grid = "..B\n.A."
"#;

fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    outcome(magrid(folder).args(arguments.split(' ')))
}

fn objects(text: &str) -> Vec<Value> {
    let lines = text.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A folder with the set, and a file of games in which line 3 is damaged.
fn class() -> TempDir {
    let folder = tempdir().unwrap();
    let others = fs::read_to_string("tests/fixtures/v2/games.txt").unwrap();
    let cut_short = &OPTIMAL[..OPTIMAL.len() - 1];
    let games = format!("Ada: {OPTIMAL}\r\n{MISTAKEN} Bo\nCy {cut_short}\n\nDi,{AIDED}\n{others}");
    fs::write(folder.path().join("games.txt"), games).unwrap();
    fs::write(folder.path().join("set.toml"), SET).unwrap();
    folder
}

/// The same folder, for a student who has solved the second level.
fn student() -> TempDir {
    let folder = class();
    let home = folder.path().join("home");
    fs::create_dir_all(home.join("levels")).unwrap();
    fs::write(home.join("levels/copy.toml"), SET).unwrap();
    fs::copy(
        "tests/fixtures/v2/own_levels.json",
        home.join("progress.json"),
    )
    .unwrap();
    folder
}

#[test]
fn each_game_gets_a_line_and_a_bad_one_costs_no_other() {
    let (code, out, errors) = run(class().path(), "review games.txt --levels set.toml");
    assert_eq!(code, 1);
    insta::assert_snapshot!(out + &errors);
}

#[test]
fn each_game_gets_an_object_with_the_fields_of_a_review() {
    let folder = class();
    let (code, out, _) = run(folder.path(), "review games.txt --json");
    assert_eq!(code, 1);
    let marks = objects(&out);
    let field = |name: &str| -> Value { marks.iter().map(|mark| mark[name].clone()).collect() };
    assert_eq!(field("line"), json!([1, 2, 3, 5, 6, 7, 8]));
    assert_eq!(
        field("name"),
        json!(["Ada", "Bo", "Cy", "Di", null, null, null])
    );
    assert_eq!(field("stars"), json!([3, 1, null, 2, 1, 2, 2]));
    assert_eq!(marks[1]["level"], "harry/02");
    assert!(marks[2]["error"].as_str().unwrap().contains("mistyped"));

    let (_, by_moves, _) = run(folder.path(), "review harry/02 --moves RRD --json");
    for (name, value) in objects(&by_moves)[0].as_object().unwrap() {
        assert_eq!(marks[1][name], *value, "{name}");
    }
}

#[test]
fn one_game_is_reviewed_in_full() {
    let folder = class();
    for arguments in [&format!("review {MISTAKEN}"), "review games.txt --case 2"] {
        let (code, out, _) = run(folder.path(), arguments);
        assert_eq!(code, 0);
        assert!(
            out.contains("Yours 3  Best 2") && out.contains("-3 dragon"),
            "{out}"
        );
    }
    let mut piped = magrid(folder.path());
    let (code, out, _) = outcome(piped.arg("review").write_stdin(format!("Ada {OPTIMAL}")));
    assert_eq!(code, 0);
    assert_eq!(out, "Ada  harry/02  ★★★  Yours 2  Best 2  no mistakes\n");
}

#[test]
fn what_cannot_be_marked_is_refused_with_its_cause() {
    let folder = class();
    for (arguments, status, cause) in [
        ("review harry/02", 2, "--moves"),
        ("review set.toml", 2, "--moves"),
        ("review harry harry/02 extra", 2, "--moves"),
        ("review harry/02 harry/03", 2, "--moves"),
        ("review games.txt --goal win", 2, "holds its own"),
        ("review games.txt --case 9", 1, "holds 7 games"),
        ("review games.txt --levels gone.toml", 1, "no such file"),
        (&format!("review maze {OPTIMAL}"), 1, "a harry game"),
        (&format!("review {OPTIMAL}A"), 1, "mistyped"),
        ("levels --hand-in Ada", 2, "level file"),
        ("levels set.toml --hand-in Ada", 1, "no finished game"),
    ] {
        let (code, out, errors) = run(folder.path(), arguments);
        assert_eq!(code, status, "{arguments}");
        assert!(out.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_file_is_listed_with_its_stars_and_the_campaigns_json_is_as_it_was() {
    let folder = student();
    let (_, out, _) = run(folder.path(), "levels set.toml --json");
    let stars: Vec<_> = objects(&out)
        .iter()
        .map(|level| level["stars"].clone())
        .collect();
    assert_eq!(stars, [0, 3, 0]);

    let (_, everything, _) = run(folder.path(), "levels");
    assert!(everything.contains("copy.toml, 1 of 3 levels solved"));
    assert!(everything.contains("★★★  Warm up"));

    let (_, campaign, _) = run(folder.path(), "levels --json");
    assert_eq!(campaign, run(class().path(), "levels --json").1);
}

#[test]
fn what_a_student_hands_in_is_what_the_teacher_marks() {
    let (code, lines, notes) = run(student().path(), "levels set.toml --hand-in Ada");
    assert!(code == 0 && notes.contains("2 levels"), "{notes}");
    let teacher = class();
    fs::write(teacher.path().join("ada.txt"), lines).unwrap();
    let (_, out, _) = run(teacher.path(), "review ada.txt --levels set.toml");
    assert_eq!(out, "Ada  2. Warm up  ★★★  Yours 2  Best 2  no mistakes\n");
}

fn write(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    fs::write(folder.path().join(name), contents).unwrap();
}

#[test]
fn each_file_is_decoded_on_its_own_and_a_bad_one_costs_no_other() {
    let folder = class();
    fs::create_dir(folder.path().join("in")).unwrap();
    write(&folder, "in/ada.txt", format!("Ada: {MISTAKEN}"));
    let bo = format!("\u{feff}Bo: {OPTIMAL}\r\n");
    let utf16: Vec<_> = bo.encode_utf16().flat_map(u16::to_le_bytes).collect();
    write(&folder, "in/bo.txt", utf16);
    write(&folder, "in/cy.txt", "");
    write(&folder, "in/di.txt", AIDED);
    for files in ["in", "harry in/ada.txt in/bo.txt in/cy.txt in/di.txt"] {
        let (code, out, errors) = run(folder.path(), &format!("review {files} --json"));
        let marks = objects(&out);
        let stars: Vec<_> = marks.iter().map(|mark| mark["stars"].clone()).collect();
        assert_eq!(stars, [1, 3, 2]);
        assert!(marks[0]["name"] == "Ada" && marks[1]["name"] == "Bo");
        assert_eq!(marks[2]["name"], "di");
        assert!(
            code == 1 && errors.contains("cy.txt holds no game code"),
            "{errors}"
        );
    }
}

#[test]
fn names_in_an_old_code_page_are_never_merged_or_garbled_in_silence() {
    let folder = class();
    let lines = [
        b"Jos\xe9,",
        OPTIMAL.as_bytes(),
        b"\nJos\xe8,",
        MISTAKEN.as_bytes(),
    ];
    write(&folder, "old.csv", lines.concat());
    let (code, out, notes) = run(folder.path(), "review old.csv");
    assert!(
        code == 0 && notes.contains("save the file as UTF-8"),
        "{notes}"
    );
    assert_eq!(out.matches("Jos").count(), 2);
    let (code, out, _) = run(folder.path(), "review old.csv --levels set.toml --table");
    assert!(code == 1 && !out.contains("Jos"), "{out}");
}

#[test]
fn a_table_has_a_row_for_each_student_and_a_column_for_each_level() {
    let folder = class();
    let twice = "[[level]]\npuzzle = 'harry'\ntitle = '=name'\ngrid = ['0 1 -3', '1 -2 0']";
    write(&folder, "set.toml", format!("{SET}{twice}"));
    let form = format!(
        "Timestamp,Email,Name,Game code\n\
         3/1/26,a@example.edu,Ada,{MISTAKEN}\n\
         3/1/26,b@example.edu,\"=1+1, Bo\",{AIDED}\n\
         3/2/26,a@example.edu,ada ,{OPTIMAL}\n\
         3/2/26,c@example.edu,Cy,\n\
         3/2/26,d@example.edu,Di,{OPTIMAL}x\n"
    );
    write(&folder, "form.csv", form);
    let (code, out, errors) = run(folder.path(), "review form.csv --levels set.toml --table");
    let expected = [
        "name,level 1,Warm up,level 3,'=name,total stars,total solved,total missing,not counted",
        "Ada,missing,3,missing,3,6,2,2,0",
        "\"'=1+1, Bo\",missing,2,missing,2,4,2,2,0",
        "Cy,missing,missing,missing,missing,0,0,4,0",
        "Di,missing,missing,missing,missing,0,0,4,1",
    ];
    assert_eq!(out.lines().collect::<Vec<_>>(), expected);
    assert!(code == 1 && errors.contains("line 6 (Di)"), "{errors}");
    assert!(
        errors.contains("name of Ada") && !errors.contains("Cy"),
        "{errors}"
    );
    assert_eq!(run(folder.path(), "review form.csv --table").0, 2);
}

#[test]
fn the_report_ends_with_the_levels_that_most_students_missed() {
    let folder = class();
    write(&folder, "set.toml", format!("{SET}{TRAP}"));
    let games = format!(
        "Ada {MISTAKEN}\nAda {GREEDY}\nBo {GREEDY}\nCy {PATIENT}\nCy {MISTAKEN}\nCy {AIDED}"
    );
    write(&folder, "games.txt", games);
    let (_, out, summary) = run(folder.path(), "review games.txt --levels set.toml");
    assert_eq!(out.lines().count(), 6, "a script gets only the games");
    let ending = "Most missed:\n  4. Trap     2 of 3 students  caught: 2 by greedy\n  2. Warm up  1 of 2 students\n";
    assert!(summary.ends_with(ending), "{summary}");
}

#[test]
fn a_typed_code_is_in_no_file() {
    let (_, out, _) = run(class().path(), &format!("review {OPTIMAL} --json"));
    assert_eq!(objects(&out)[0].get("file"), Some(&Value::Null));
}

#[test]
fn a_table_counts_each_code_of_a_cell_and_reports_an_answer_that_is_none() {
    let folder = class();
    write(&folder, "set.toml", format!("{SET}{TRAP}"));
    let form = format!("Timestamp,Name,Codes\n1,Fay,{OPTIMAL} {GREEDY}\n1,Eve,forgot\n");
    write(&folder, "form.csv", form);
    let (code, out, errors) = run(folder.path(), "review form.csv --levels set.toml --table");
    let expected = [
        "Fay,missing,3,missing,1,4,1,2,0",
        "Eve,missing,missing,missing,missing,0,0,4,1",
    ];
    assert_eq!(out.lines().skip(1).collect::<Vec<_>>(), expected);
    assert!(code == 1 && errors.contains("line 3 (Eve)"), "{errors}");
}

#[test]
fn a_folder_may_hold_the_level_file_and_files_that_are_named_alike() {
    let folder = class();
    fs::create_dir(folder.path().join("in")).unwrap();
    write(&folder, "in/set.toml", SET);
    for name in ["in/kim.txt", "in/lu.md", "in/lu.txt"] {
        write(&folder, name, OPTIMAL);
    }
    let (code, out, errors) = run(folder.path(), "review in --levels ./in/set.toml --json");
    assert_eq!((code, errors.as_str()), (0, ""));
    let marks = objects(&out);
    assert_eq!(marks[0]["name"], "kim");
    assert_ne!(marks[1]["name"], marks[2]["name"]);
}
