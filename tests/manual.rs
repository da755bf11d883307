//! Runs the manual's `console` blocks. A `$` line is a command, and the lines under it are all that
//! it prints. A command that opens the game must get as far as asking for a terminal.
#![cfg(unix)]

use std::{env, fs, path::Path};

use assert_cmd::Command;

#[test]
fn the_examples_in_the_manual_work() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_magrid")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    let mut examples = 0;
    for page in pages.chain(["README.md".into()]) {
        let (text, folder) = (
            fs::read_to_string(&page).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell
                .args(["-c", line])
                .current_dir(&folder)
                .env("PATH", &search_path)
                .env("MAGRID_HOME", folder.path())
                .env("LC_ALL", "C.UTF-8");
            let output = shell.output().unwrap();
            let [out, errors] =
                [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
            assert_eq!(
                out.trim_end(),
                expected.trim_end(),
                "{}: {line}\n{errors}",
                page.display()
            );
            assert!(
                output.status.success()
                    || !expected.is_empty()
                    || errors.contains("interactive terminal"),
                "{line}: {errors}"
            );
            examples += 1;
        }
    }
    assert!(examples >= 20, "only {examples} examples were found");
}
