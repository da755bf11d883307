//! Runs the manual's `console` blocks. A `$` line is a command, and the lines under it are all that
//! it prints. A command that opens the game must get as far as asking for a terminal.
#![cfg(unix)]

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;

/// A command in the manual, and what it prints.
struct Example<'a> {
    line: &'a str,
    expected: &'a str,
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![PathBuf::from("README.md")];
    for entry in fs::read_dir("docs").unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|kind| kind == "md") {
            pages.push(path);
        }
    }
    pages
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for rest in page.split("```console").skip(1) {
        let (block, _) = rest.split_once("\n```").unwrap();
        for example in block.split("\n$ ").skip(1) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            examples.push(Example { line, expected });
        }
    }
    examples
}

fn check(Example { line, expected }: Example, folder: &Path) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_magrid")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .env("PATH", search_path)
        .env("MAGRID_HOME", folder)
        .env("LC_ALL", "C.UTF-8")
        .output()
        .unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(out.trim_end(), expected.trim_end(), "{line}\n{errors}");
    assert!(
        output.status.success() || !expected.is_empty() || errors.contains("interactive terminal"),
        "{line}: {errors}"
    );
}

#[test]
fn the_examples_in_the_manual_work() {
    let mut checked = 0;
    for page in pages() {
        // An example may use the files that those above it have made.
        let folder = tempfile::tempdir().unwrap();
        for example in examples(&fs::read_to_string(page).unwrap()) {
            check(example, folder.path());
            checked += 1;
        }
    }
    assert!(checked >= 20, "only {checked} examples were found");
}

#[test]
fn every_picture_in_the_manual_is_there_and_well_formed() {
    let mut checked = 0;
    for page in pages() {
        for rest in fs::read_to_string(&page).unwrap().split("![").skip(1) {
            let (_, rest) = rest.split_once("](").unwrap();
            let (file, _) = rest.split_once(')').unwrap();
            let picture = fs::read_to_string(page.with_file_name(file)).expect(file);
            roxmltree::Document::parse(&picture).expect(file);
            checked += 1;
        }
    }
    assert!(checked >= 2, "only {checked} pictures were found");
}

/// A browser ignores an animation that breaks one of these rules, and says nothing.
#[test]
fn the_timings_of_the_readmes_animation_are_valid() {
    let text = fs::read_to_string("assets/magrid.svg").unwrap();
    let picture = roxmltree::Document::parse(&text).unwrap();
    let nodes = picture.descendants();
    let animations: Vec<_> = nodes.filter(|node| node.has_tag_name("animate")).collect();
    assert!(!animations.is_empty());
    for animation in animations {
        let list = |name| animation.attribute(name).unwrap().split(';');
        let times: Vec<f64> = list("keyTimes").map(|time| time.parse().unwrap()).collect();
        assert_eq!(animation.attribute("calcMode"), Some("discrete"));
        assert_eq!(times.len(), list("values").count());
        assert!(times[0] == 0.0 && times.is_sorted() && times[times.len() - 1] <= 1.0);
    }
}
