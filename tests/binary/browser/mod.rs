//! A demo page in a real browser. Without Chromium it is skipped, unless `MAGRID_TEST_BROWSER` is set.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
};

use crate::common::chromium::Chromium;
use crate::common::{magrid, outcome};
use roxmltree::{Document, Node};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

const TITLE: &str = "</script><b>{{ title }} & \"迷宫\" <!--";
const LESSON: &str = "{% raw %}<img src=x> &amp; </style>";

/// What `drive.js` saw.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    opens_at: usize,
    forwards: Vec<Look>,
    backwards: Vec<Look>,
    /// The step after each of its actions.
    reached: Value,
    address: String,
    title: String,
    lesson: String,
    scrolls_sideways: bool,
}

/// The page at one step.
#[derive(Debug, PartialEq, Deserialize)]
struct Look {
    place: String,
    sentence: String,
    answer: Option<String>,
    line: Option<String>,
    counters: Vec<String>,
    /// The name and the text of each shape.
    cells: Vec<Vec<String>>,
    structure: Vec<String>,
}

fn export(folder: &Path, options: &str) -> String {
    let arguments = format!("export level.toml --method zero-one-bfs {options}");
    let (code, out, errors) = outcome(magrid(folder).args(arguments.split(' ')));
    assert_eq!(code, 0, "{errors}");
    out
}

/// Runs a script at the end of a page, and gives what it reports.
fn run_script<T: DeserializeOwned>(
    browser: &Chromium,
    page: &str,
    script: &str,
    window: &str,
) -> T {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    fs::write(&file, format!("{page}<script>{script}</script>")).unwrap();
    let window = format!("--window-size={window}");
    let dom = browser.open(
        &file,
        &[&window, "--virtual-time-budget=600000", "--dump-dom"],
    );
    let encoded = dom.split("@@").nth(1).unwrap();
    let report = data_encoding::BASE64.decode(encoded.as_bytes());
    serde_json::from_slice(&report.expect("the script ran to its end")).unwrap()
}

fn browser_or_skip() -> Option<Chromium> {
    let browser = Chromium::find();
    if browser.is_none() {
        let reason = "there is no Chromium on the PATH";
        assert!(env::var_os("MAGRID_TEST_BROWSER").is_none(), "{reason}");
        // Unlike `eprintln!`, this is shown when the test passes.
        let _ = writeln!(io::stderr(), "skipping a browser test: {reason}");
    }
    browser
}

fn shapes(group: Node) -> Vec<String> {
    let shapes = group.descendants().filter(Node::is_element);
    shapes
        .filter(|shape| !shape.has_tag_name("g"))
        .map(|shape| shape.tag_name().name().to_owned() + shape.text().unwrap_or(""))
        .collect()
}

/// A slide is drawn from one frame, and the page from all the changes before it.
fn assert_same_as_slide(look: &Look, slide: &str) {
    let slide = Document::parse(slide).unwrap();
    let of_class = |class| {
        let nodes = slide.descendants();
        nodes.filter(move |node| node.attribute("class") == Some(class))
    };
    let cells: Vec<_> = of_class("cell").map(shapes).collect();
    assert_eq!(look.cells, cells, "{}", look.place);
    let structure: Vec<_> = of_class("structure").flat_map(shapes).collect();
    assert_eq!(look.structure, structure, "{}", look.place);
    let live_line = of_class("live").find_map(|line| line.text());
    assert_eq!(look.line.as_deref(), live_line);

    let texts = slide.descendants().filter(Node::is_text);
    let texts: Vec<_> = texts.filter_map(|node| node.text()).collect();
    let texts = texts.join(" ");
    let words = [&look.place, &look.sentence].into_iter();
    for words in words.chain(&look.counters).chain(&look.answer) {
        assert!(texts.contains(words), "{words:?} is not in {texts:?}");
    }
}

#[test]
fn a_page_steps_through_the_demo_by_keys_buttons_and_slider() {
    let Some(browser) = browser_or_skip() else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let grid = "['0 1 0', '0 1 1', '1 0 0']";
    let level = format!("puzzle = 'maze'\ntitle = '{TITLE}'\nlesson = '{LESSON}'\ngrid = {grid}");
    fs::write(folder.path().join("level.toml"), level).unwrap();

    let page = export(folder.path(), "--format html --step 3");
    let report: Report = run_script(&browser, &page, include_str!("drive.js"), "500,800");
    let last = report.forwards.len() - 1;
    for (step, look) in report.forwards.iter().enumerate() {
        let slide = export(folder.path(), &format!("--format svg --step {step}"));
        assert_same_as_slide(look, &slide);
    }
    assert_eq!(report.backwards, report.forwards);
    assert_eq!(report.forwards[last].answer.as_deref(), Some("Answer 1"));
    assert_eq!(report.forwards[last - 1].answer, None);
    assert!(!report.forwards[1].structure.is_empty());

    assert_eq!(report.opens_at, 3);
    // The last phase before the answer traces the route's four moves.
    let expected = json!({
        "end": last, "left": last - 1, "first": 0, "next": 1, "remote": 2, "browserKey": 2,
        "last": last, "slider": 4, "twoSecondsOfPlay": 6, "address": 1, "playToTheEnd": last,
        "phaseBefore": last - 4,
    });
    assert_eq!(report.reached, expected);
    assert_eq!(report.address, "#step-6");
    assert_eq!(report.title, TITLE);
    assert_eq!(report.lesson, LESSON);
    assert!(!report.scrolls_sideways);
}

#[test]
fn every_step_is_in_view_and_only_the_last_has_the_verdict() {
    let Some(browser) = browser_or_skip() else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    for (method, window) in [("forward-dp", "1280,720"), ("binary-search", "500,760")] {
        let arguments = ["export", "harry/10", "--format", "html", "--method", method];
        let (_, page, _) = outcome(magrid(folder.path()).args(arguments));
        let report: Value = run_script(&browser, &page, include_str!("inspect.js"), window);
        assert_eq!(report["covered"], json!([]), "{method}");
        assert_eq!(report["verdictAt"], json!([report["last"]]), "{method}");
        let stops = report["phaseStops"].as_array().unwrap().iter();
        let guesses = stops.filter(|phase| *phase == "guess").count();
        assert_eq!(guesses > 1, method == "binary-search");
    }
}
