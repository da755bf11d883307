//! The commands that need no terminal. Their output is a promise to scripts.

use crate::common::{magrid, outcome};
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
        let solve = format!("solve {puzzle}");
        let fast = output(&solve, &input);
        let general = output(&solve, &format!("Input:\n{input}"));
        assert_eq!(fast.lines().count(), 6);
        assert_eq!(fast, general);
        assert_eq!(objects(&format!("solve {puzzle} --json"), &input).len(), 6);
        assert_eq!(
            output(&format!("export {puzzle} - --format contest"), &input),
            input
        );
    }
}

#[test]
fn a_maze_is_read_as_other_judges_write_it() {
    for (input, note) in [
        ("4 2\n0110\n1110", "columns first"),
        ("S##.\n###G", "was read as the start"),
        (
            "예제 입력 1\n2 4\n.##.\n###.\n예제 출력 1\n2",
            "lines 2 to 4",
        ),
    ] {
        let (code, out, errors) = run("solve maze", input);
        assert_eq!((code, out.as_str()), (0, "2\n"), "{errors}");
        assert!(errors.contains(note), "{errors}");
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
    assert_eq!(review["reached"], false);
    assert_eq!(review["mistakes"][0]["better"], json!(["R"]));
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
fn a_far_consequence_is_told_without_figures() {
    let first_reason = |arguments: &str, board: &str| {
        let review = &objects(&format!("review {arguments} --json"), board)[0];
        review["mistakes"][0]["why"].as_str().unwrap().to_owned()
    };
    let zeros = "0 ".repeat(300);
    let right = "R".repeat(301);
    // Only the first column leads past the middle row, and the lowest point is beyond sight.
    let board = format!("0 {zeros}0\n0 {}-9\n0 {zeros}-3", "-9 ".repeat(300));
    assert_eq!(
        first_reason(&format!("harry --moves {right}DD"), &board),
        "Going right needs a start of 13. Going down needs only 4."
    );

    // Bob goes down, and the letter that he then reaches is 300 moves away.
    let dots = ".".repeat(298);
    let board = format!("...{dots}B\nA..{dots}B");
    let why = first_reason(&format!("duel --goal win --moves {right}"), &board);
    assert!(why.contains("he can deny her a win. Going down"), "{why}");
}

#[test]
fn a_review_blames_neither_a_slip_that_bob_let_pass_nor_a_method_for_one_step() {
    let folder = tempfile::tempdir().unwrap();
    let review = |arguments: &str, board: &str| {
        let mut command = magrid(folder.path());
        command.arg("review").args(arguments.split(' '));
        outcome(command.write_stdin(board)).1
    };
    let won = review("duel --goal win --moves DRDD", ".A..\n...B\n....\nBA..");
    assert!(won.contains("Bob could have prevented that"), "{won}");
    let fallen = review(
        "harry --strength 1 --moves R --json",
        "0 -2 -2 6 3\n6 5 -6 -3 0",
    );
    assert!(fallen.contains(r#""temptation":null"#), "{fallen}");
}

#[test]
fn generate_refuses_more_boards_than_could_be_read_back() {
    for (options, most) in [
        ("--size 2x2 --count 500001", "500,000"),
        ("--size 94x1 --count 50000", "49,999"),
        ("--size 99x1 --count 50000 --format contest", "49,999"),
        ("--size 2x2 --count 200001 --format brackets", "200,000"),
        ("--size 99x1 --count 21001 --format brackets", "21,000"),
        ("--size 2x2 --count 1000001 --format code", "1,000,000"),
        ("--size 5000x5000 --count 3", "2"),
    ] {
        let (code, out, errors) = run(&format!("generate harry {options}"), "");
        assert_eq!(code, 2, "{options}");
        assert_eq!(out, "");
        assert!(errors.contains(&format!("of {most} boards")), "{errors}");
    }
}

#[test]
fn a_generated_level_has_no_more_lines_than_its_limit_assumes() {
    let file = output("generate duel --size 4x4 --goal win --count 3 --seed 1", "");
    assert_eq!(file.lines().count(), 1 + 3 * (4 + 6));
}

#[test]
fn generate_says_when_a_size_has_too_few_boards() {
    for puzzle in ["maze", "duel"] {
        let (code, out, errors) = run(&format!("generate {puzzle} --count 1000 --size 2x2"), "");
        assert_eq!(code, 1);
        assert_eq!(out, "");
        assert!(errors.contains("at 2x2; try a larger size"), "{errors}");
    }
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
fn a_long_title_is_wrapped_and_then_cut() {
    for word in ["dragon ", "W", "迷"] {
        let picture = |words: usize| {
            let title = word.repeat(words);
            let level = format!("puzzle = 'maze'\ntitle = '{title}'\ngrid = '0'");
            output("export - --format svg", &level)
        };
        assert!(!picture(20).contains('…'));
        let long = picture(5000);
        assert!(long.contains('…'));
        let document = roxmltree::Document::parse(&long).unwrap();
        let length = |name| document.root_element().attribute(name).unwrap();
        assert!(length("width").parse::<u32>().unwrap() < 900);
        assert!(length("height").parse::<u32>().unwrap() < 300);
    }
}

#[test]
fn stats_says_what_to_do_next_and_how() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    std::fs::create_dir(&home).unwrap();
    let saved = "tests/fixtures/v2/tutorial/progress.json";
    std::fs::copy(saved, home.join("progress.json")).unwrap();
    let (_, text, _) = outcome(magrid(folder.path()).arg("stats"));
    assert!(text.contains("Maze: go on learning, step 7 of 8"), "{text}");
    assert!(text.contains("magrid demo maze --method right-down-dp"));
    assert!(!text.contains("--method greedy"), "it has been studied");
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
        ("solve chess", "", 2, "maze, harry, duel"),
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
fn no_error_passes_on_an_escape_character() {
    for arguments in [
        "ESCAPE",
        "solve --ESCAPE",
        "solve ESCAPE",
        "solve maze ESCAPE",
        "solve maze/01 --method ESCAPE",
        "generate ESCAPE",
        "generate maze --size ESCAPE",
        "generate maze --count ESCAPE",
        "export maze/01 --format ESCAPE",
        "export maze/01 -o ESCAPE/out",
        "review maze/01 --moves ESCAPE",
        "completions ESCAPE",
    ] {
        let (code, _, errors) = run(&arguments.replace("ESCAPE", "\x1b[2J\x07\u{9b}x"), "");
        assert_ne!(code, 0, "{arguments}");
        let has_control = errors.contains(|letter: char| letter.is_control() && letter != '\n');
        assert!(!has_control, "{arguments}: {errors:?}");
    }
}

#[test]
fn completions_offer_options_puzzles_methods_and_levels() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output(&format!("completions {shell}"), "");
        for word in ["difficulty", "duel", "zero-one-bfs", "harry/03"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_line() {
    let script = r#"eval "$("$0" completions bash)"
        COMP_WORDS=(magrid "$@")
        COMP_CWORD=$#
        _magrid magrid "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        printf '%s\n' "${COMPREPLY[@]}""#;
    for (line, wanted) in [
        ("generate d", "duel"),
        ("play ha", "harry"),
        ("play harry/0", "harry/03"),
        ("solve maze maze/1", "maze/12"),
        ("demo maze --method di", "dijkstra"),
    ] {
        let mut bash = assert_cmd::Command::new("bash");
        bash.args(["-c", script, crate::common::BINARY])
            .args(line.split(' '));
        let (_, offered, errors) = outcome(&mut bash);
        assert!(
            offered.lines().any(|word| word == wanted),
            "{line}: {offered}{errors}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_quietly() {
    let script =
        "yes '1 1 0' | head -50000 | (echo 50000; cat) | \"$0\" solve harry --json | head -c 2";
    assert_cmd::Command::new("sh")
        .args(["-c", script, crate::common::BINARY])
        .assert()
        .stdout("{\"")
        .stderr("");
}
