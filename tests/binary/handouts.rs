//! Pictures, slides, pages and worksheets, as files. `browser/` tries a page in a browser.

use crate::common::{magrid, outcome};
use roxmltree::Document;
use serde_json::Value;
use tempfile::tempdir;

const HARRY: &str = "puzzle = 'harry'\ngrid = ['-1 4 -6', '-2 -1 3']";
const DUEL: &str = "puzzle = 'duel'\ngrid = ['..A', 'BA.']";
const METHODS: [(&str, &str); 3] = [
    (
        "maze/03",
        "zero-one-bfs dijkstra spfa bfs right-down-dp greedy",
    ),
    (
        "harry/03",
        "backward-dp binary-search brute-force memo greedy richest-path forward-dp",
    ),
    ("duel/04", "backward-dp game-tree memo minimax"),
];

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let folder = tempdir().unwrap();
    let mut command = magrid(folder.path());
    outcome(command.args(arguments.split(' ')).write_stdin(input))
}

#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    let (code, out, errors) = run(arguments, input);
    assert_eq!(code, 0, "{arguments}: {errors}");
    out
}

/// The texts in the elements of a class, or in the whole picture.
fn texts(svg: &str, class: Option<&str>) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let has_class = |node: roxmltree::Node| node.attribute("class") == class;
    let texts = document.descendants().filter(|node| node.is_text());
    texts
        .filter(|text| text.ancestors().any(has_class))
        .filter_map(|text| text.text().map(str::to_owned))
        .collect()
}

/// The frames that a page holds.
fn frames(page: &str) -> Vec<Value> {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    let recording: Value = serde_json::from_str(json).unwrap();
    recording["frames"].as_array().unwrap().clone()
}

#[test]
fn a_picture_numbers_its_rows_and_columns() {
    for options in ["", " --method greedy"] {
        let svg = output(&format!("export - --format svg{options}"), HARRY);
        assert_eq!(texts(&svg, Some("rows")), ["1", "2"]);
        assert_eq!(texts(&svg, Some("columns")), ["1", "2", "3"]);
    }
}

#[test]
fn each_move_of_a_strategy_has_an_arrowhead() {
    let svg = output("export - --format svg --solution", DUEL);
    let document = Document::parse(&svg).unwrap();
    let cells = document.descendants();
    let heads: Vec<_> = cells
        .filter(|node| node.attribute("class") == Some("cell"))
        .map(|cell| {
            cell.children()
                .filter(|shape| shape.has_tag_name("polygon"))
                .count()
        })
        .collect();
    // Alice goes right, and either move of Bob's ends on an A.
    assert_eq!(heads, [0, 1, 1, 0, 1, 0]);
    assert!(texts(&svg, None).contains(&"a move that Bob may make".into()));
}

#[test]
fn a_picture_can_show_a_methods_table() {
    let table = |method| {
        let arguments = format!("export - --format svg --values --solution --method {method}");
        texts(&output(&arguments, HARRY), Some("value")).join(" ")
    };
    assert_eq!(table("richest-path"), "-1 3 -3 -3 2 5");
    assert_eq!(table("binary-search"), "1 5 0 0 4 7");
    assert_eq!(table("greedy"), "2 1 7 4 2 1");
}

#[test]
fn a_slide_shows_one_step_counted_from_0() {
    let slide = |step| {
        let arguments = format!("export - --format svg --method backward-dp --step {step}");
        output(&arguments, HARRY)
    };
    assert_eq!(texts(&slide(0), Some("value")), ["1"]);
    let third = slide(2);
    assert_eq!(texts(&third, Some("value")), ["4", "2", "1"]);
    assert!(texts(&third, Some("live"))[0].contains("max(1,"));
    let words = texts(&third, None).join("\n");
    for expected in ["Step 2 of 9", "(2,1)", "filled 3"] {
        assert!(words.contains(expected), "{expected} is not in {words}");
    }
    let last = output("export - --format svg --method backward-dp", HARRY);
    assert_eq!(last, slide(9));
    assert!(texts(&last, None).contains(&"Answer 2".into()));
}

#[test]
fn every_method_has_slides_and_a_page_that_end_in_its_answer() {
    for (level, methods) in METHODS {
        for method in methods.split(' ') {
            let export =
                |more: &str| output(&format!("export {level} --method {method} {more}"), "");
            let answer = output(&format!("solve {level} --method {method}"), "");
            let answer = format!("Answer {}", answer.trim());
            let frames = frames(&export("--format html"));
            let last = frames.len() - 1;
            assert_eq!(frames[last]["answer"], answer);
            for step in [0, last / 2, last] {
                let words = texts(&export(&format!("--format svg --step {step}")), None);
                assert!(words.contains(&format!("Step {step} of {last}")));
                assert_eq!(words.contains(&answer), step == last, "{level} {method}");
            }
        }
    }
}

#[test]
fn the_smallest_boards_and_the_largest_numbers_are_drawn() {
    let boards = [
        ("maze", "[[1]]"),
        ("harry", "[[-1000000000,1000000000,-1000000000]]"),
        ("duel", "A."),
    ];
    for ((puzzle, board), (_, methods)) in boards.into_iter().zip(METHODS) {
        for method in methods.split(' ') {
            for options in ["svg --step 0", "svg", "html"] {
                let arguments = format!("export {puzzle} - --method {method} --format {options}");
                let text = output(&arguments, board);
                assert!(
                    !text.contains("NaN") && !text.contains("(inf"),
                    "{arguments}"
                );
            }
        }
    }
}

#[test]
fn a_tempting_method_gets_a_board_that_defeats_it() {
    for options in ["", " --seed 1", " --seed 2"] {
        let arguments = format!("export harry --method forward-dp --format svg{options}");
        let words = texts(&output(&arguments, ""), None).join(" ");
        assert!(words.contains("Wrong:"), "{options}: {words}");
    }
}

#[test]
fn only_the_last_slide_says_that_a_method_is_wrong() {
    let export = "export harry/10 --method forward-dp";
    let last = frames(&output(&format!("{export} --format html"), "")).len() - 1;
    for step in [0, last - 1, last] {
        let slide = output(&format!("{export} --format svg --step {step}"), "");
        let words = texts(&slide, None).join(" ").to_lowercase();
        for giveaway in ["tempting", "wrong"] {
            assert_eq!(words.contains(giveaway), step == last, "{step}: {words}");
        }
    }
}

#[test]
fn a_slide_draws_the_methods_structure() {
    let structure = |method: &str, step: usize, level: &str| {
        let arguments = format!("export - --format svg --method {method} --step {step}");
        texts(&output(&arguments, level), Some("structure")).join(" ")
    };
    // Both neighbours of the start have joined: the black one first, and yet it waits behind.
    let maze = "puzzle = 'maze'\ngrid = ['0 1', '0 0']";
    for (method, name) in [("zero-one-bfs", "Deque"), ("dijkstra", "Heap")] {
        let words = structure(method, 3, maze);
        assert!(
            words.starts_with(name) && words.contains("0 (2,1) 1 (1,2)"),
            "{words}"
        );
    }
    assert!(structure("spfa", 3, maze).contains("1 (1,2) 0 (2,1)"));
    let search = structure("binary-search", 1, HARRY);
    assert!(
        search.contains("from 1 to 8") && search.contains("guess 4"),
        "{search}"
    );
    let tree = structure("game-tree", 1, DUEL);
    assert!(
        tree.contains("(1,1) OR ?") && tree.contains("(1,2) AND ?"),
        "{tree}"
    );
}

#[test]
fn a_frame_holds_only_what_changed() {
    let frames = frames(&output(
        "export harry/14 --format html --method backward-dp",
        "",
    ));
    let changed_cells = |frame: &Value| frame["cells"].as_object().unwrap().len();
    assert_eq!(changed_cells(&frames[0]), 30);
    // The current cell and the two that it reads, at this step and the one before.
    assert!(frames[1..30].iter().all(|frame| changed_cells(frame) <= 6));
    assert!(frames[1..30].iter().all(|frame| frame["phase"].is_null()));
}

#[test]
fn pages_keep_titles_and_lessons_as_text_and_need_no_other_file() {
    let level = format!("title = '</title><i>{{{{ 7*7 }}}}'\nlesson = '<u>&lt;'\n{HARRY}");
    for options in ["--method greedy", "--solution"] {
        let page = output(&format!("export - --format html {options}"), &level);
        assert!(page.contains("&lt;i&gt;{{ 7*7 }}") && page.contains("&lt;u&gt;&amp;lt;"));
        for unwanted in ["<i>", "<u>", "http", "src=", "url(", "@import"] {
            assert!(!page.contains(unwanted), "{options}: {unwanted}");
        }
        assert_eq!(
            page.matches("href=").count(),
            page.replace('\\', "").matches("href=\"#").count()
        );
    }
}

#[test]
fn a_worksheet_gives_nothing_away_before_its_key() {
    let levels = format!(
        "[[level]]\nlesson = 'Drink first.'\nstrength = 9\n{HARRY}\n[[level]]\ngoal = 'win'\n{DUEL}\n\
         [[level]]\ngoal = 'lose'\n{DUEL}"
    );
    let plain = output("export - --format html", &levels);
    let with_key = output("export - --format html --solution", &levels);
    let (questions, key) = with_key.split_once(r#"<section id="key""#).unwrap();
    for sheet in [plain.as_str(), questions] {
        assert_eq!(sheet.matches("<article").count(), 3);
        assert_eq!(sheet.matches("Least starting strength:").count(), 1);
        assert_eq!(sheet.matches("Can Alice force a draw?").count(), 2);
        assert!(sheet.contains("Goal: a loss"));
        for secret in ["Drink first.", "Goal: a win", "<polygon", "box ticked"] {
            assert!(!sheet.contains(secret), "{secret}");
        }
    }
    for answer in [r#"class="answer">2<"#, "<code>RDR<", "Drink first."] {
        assert!(key.contains(answer), "{answer}");
    }
    let ticked = key.split(r#"box ticked">"#).skip(1);
    let ticked: Vec<_> = ticked.filter_map(|rest| rest.split('<').next()).collect();
    assert_eq!(ticked, ["yes", "no", "yes", "yes", "no", "yes"]);
}

#[test]
fn a_key_has_the_table_and_the_answers_of_tempting_methods() {
    let trap = "puzzle = 'harry'\ngrid = ['0 1 -8', '-1 -9 -9', '0 0 0']";
    let page = output("export - --format html --solution --values", trap);
    let (questions, key) = page.split_once(r#"<section id="key""#).unwrap();
    assert!(questions.contains("In the cells, write the strength needed"));
    assert!(!questions.contains(">18<") && key.contains(">18<"));
    assert!(key.contains("greedy gives <b>17</b>") && !key.contains("richest-path"));
}

#[test]
fn a_worksheet_can_ask_for_the_table_of_any_method_that_fills_one() {
    let options = "--format html --solution --values --method";
    let page = output(&format!("export - {options} forward-dp"), HARRY);
    let (questions, key) = page.split_once(r#"<section id="key""#).unwrap();
    assert!(questions.contains("as the method forward-dp does") && !questions.contains("wrong"));
    assert!(!questions.contains(">2/3<") && key.contains(">2/3<"));

    let generated = output(
        &format!("generate maze --seed 1 {options} right-down-dp"),
        "",
    );
    assert!(generated.contains("going only right and down"));
    let (code, _, errors) = run(&format!("export - {options} greedy"), HARRY);
    assert!(
        code == 2 && errors.contains("greedy fills no table"),
        "{errors}"
    );
}

#[test]
fn a_worksheet_says_to_carry_on_where_its_pseudocode_stops_at_the_exit() {
    for (method, stops) in [("dijkstra", true), ("bfs", true), ("spfa", false)] {
        let arguments = format!("export maze/01 --format html --values --method {method}");
        let page = output(&arguments, "");
        assert_eq!(page.contains("carry on past the exit"), stops, "{method}");
    }
}

#[test]
fn generate_makes_the_worksheet_that_export_makes_of_its_boards() {
    let generate = "generate maze --seed 3 --difficulty easy --count 3";
    let levels = output(generate, "");
    let page = output(&format!("{generate} --format html --solution"), "");
    assert_eq!(page, output("export - --format html --solution", &levels));
    assert_eq!(page.matches("<article").count(), 6);
}

#[test]
fn options_that_do_not_go_together_are_refused_with_the_reason() {
    let two = format!("[[level]]\n{HARRY}\n[[level]]\n{HARRY}");
    for (options, input, cause) in [
        ("--format svg --step 1", HARRY, "needs --method"),
        ("--method greedy", HARRY, "--format svg for a slide"),
        ("--format code --values", HARRY, "--format html"),
        (
            "--format html --method greedy --solution",
            HARRY,
            "last step",
        ),
        (
            "--format svg --method greedy --step 1 --solution",
            HARRY,
            "last step",
        ),
        (
            "--format svg --method backward-dp --step 10",
            HARRY,
            "steps 0 to 9",
        ),
        (
            "--format html --method backward-dp --step 1,000",
            HARRY,
            "no step 1000",
        ),
        (
            "--format svg --method greedy --step -1",
            HARRY,
            "counted from 0",
        ),
        ("--format svg --method spfa", HARRY, "harry has no method"),
        (
            "--format html --method greedy,forward-dp",
            HARRY,
            "one method",
        ),
        ("--format html --method greedy", &two, "--case"),
    ] {
        let (code, out, errors) = run(&format!("export - {options}"), input);
        assert!(
            code == 2 && out.is_empty() && errors.contains(cause),
            "{options}: {errors}"
        );
    }
    assert_eq!(run("generate maze --solution", "").0, 2);
}

#[test]
fn what_is_too_large_for_a_page_is_refused_with_the_limit() {
    let zeros = |rows, cols| format!("{}\n", "0 ".repeat(cols)).repeat(rows);
    for (options, input, limit) in [
        (" --method greedy", zeros(40, 41), "1,600 cells"),
        (" --method brute-force", zeros(9, 9), "10,000"),
        ("", zeros(250, 201), "50,000 cells"),
        ("", "[[0]]\n".repeat(201), "200 boards"),
    ] {
        let (code, out, errors) = run(&format!("export harry - --format html{options}"), &input);
        assert!(
            code == 1 && out.is_empty() && errors.contains(limit),
            "{options}: {errors}"
        );
    }
    output(
        "export harry - --format html --method greedy",
        &zeros(40, 40),
    );
    let (_, _, errors) = run("generate maze --count 201 --format html", "");
    assert!(errors.contains("200 boards"), "{errors}");
}

#[test]
fn a_slide_names_a_goal_only_if_every_step_is_about_it() {
    let slide = |method| output(&format!("export - --format svg --method {method}"), DUEL);
    assert!(slide("backward-dp").contains("Alice wants"));
    assert!(!slide("game-tree").contains("Alice wants"));
}

#[test]
fn a_files_name_that_does_not_fit_the_format_gets_a_note() {
    let (code, _, notes) = run("export - -o sheet.html", HARRY);
    assert_eq!(code, 0);
    assert!(notes.contains("--format html"), "{notes}");
    assert_eq!(run("export - --format html -o sheet.html", HARRY).2, "");
}
