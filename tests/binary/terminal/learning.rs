//! The tutorial's judge, with a real program under it.

use std::{fs, path::Path, process::Command};

use tempfile::tempdir;

use super::{eventually, exit_code};
use crate::common::{BINARY, pty::Terminal};

/// Notes its process id, and then never ends.
const ENDLESS: &str = r#"
impl Solution {
    pub fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 {
        std::fs::write("FOLDER/pid", std::process::id().to_string()).unwrap();
        loop {}
    }
}
"#;

fn learn(home: &Path) -> Terminal {
    let mut terminal = Terminal::run(BINARY, home, "cd \"$MAGRID_HOME\"; exec \"$0\" learn harry");
    terminal.sees("q quit");
    terminal
}

fn is_running(pid: &str) -> bool {
    let asked = Command::new("sh")
        .args(["-c", &format!("kill -0 {pid}")])
        .output();
    asked.unwrap().status.success()
}

#[test]
fn quitting_ends_the_judged_program_and_the_tutorial_resumes_at_its_file() {
    let home = tempdir().unwrap();
    let mut terminal = learn(home.path());
    terminal
        .send("\r")
        .sees("step 1 of 8")
        .send("n")
        .sees("step 2 of 8");
    terminal
        .send("n")
        .sees("step 3 of 8")
        .send("\t\t\t\t")
        .sees("Rust");
    terminal
        .send("hh\r")
        .sees("harry.rs")
        .send("\r")
        .sees("Wrong answer");

    let program = ENDLESS.replace("FOLDER", &home.path().to_string_lossy());
    fs::write(home.path().join("harry.rs"), program).unwrap();
    let pid = || fs::read_to_string(home.path().join("pid")).unwrap_or_default();
    eventually(|| !pid().is_empty());
    terminal.send("q");
    assert_eq!(exit_code(&mut terminal), 0);
    assert!(!is_running(&pid()));

    fs::write(home.path().join("harry.rs"), "fn calculate_minimum_hp(").unwrap();
    learn(home.path()).sees("Does not compile");
}

#[test]
fn a_key_lends_the_terminal_to_the_editor_and_comes_back_to_the_verdict() {
    let home = tempdir().unwrap();
    let editor = "printf 'Type it: '; read code; echo \"$code\" > \"$2\"";
    fs::write(home.path().join("editor"), editor).unwrap();
    let script =
        "cd \"$MAGRID_HOME\"; EDITOR=false VISUAL='sh editor --wait' exec \"$0\" learn harry";
    let mut terminal = Terminal::run(BINARY, home.path(), script);
    terminal
        .sees("q quit")
        .send("\r")
        .sees("step 1 of 8")
        .send("n")
        .sees("step 2 of 8");
    terminal
        .send("n")
        .sees("step 3 of 8")
        .send("\t\t\t\t")
        .sees("Rust");
    terminal
        .send("hh\r")
        .sees("harry.rs")
        .send("\r")
        .sees("Wrong answer");

    terminal
        .send("e")
        .sees("Type it:")
        .send("fn calculate_minimum_hp(\r");
    terminal.sees("Does not compile").send("q");
    assert_eq!(exit_code(&mut terminal), 0);
}
