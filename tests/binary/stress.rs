//! `stress` on commands that are right, wrong and ill-behaved. For source files see `languages.rs`.
#![cfg(unix)]

use std::{
    fs,
    os::unix::process::ExitStatusExt,
    path::Path,
    process::{self, Child, Stdio},
    thread,
    time::Duration,
};

use crate::common::{BINARY, magrid, outcome};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

/// How a run of `stress` ended.
struct Stressed {
    code: i32,
    report: String,
    errors: String,
}

impl Stressed {
    #[track_caller]
    fn has(&self, verdict: &str, phrases: &[&str]) {
        let report = &self.report;
        let last_line = report.lines().last().unwrap_or_default();
        assert!(last_line.starts_with(verdict), "{report}{}", self.errors);
        assert_eq!(self.code, i32::from(verdict != "Passed"));
        assert!(report.lines().count() < 24, "{report}");
        for phrase in phrases {
            assert!(report.contains(phrase), "no `{phrase}` in:\n{report}");
        }
    }
}

/// Stresses a shell script, in which `$0` is magrid itself.
fn stress(folder: &Path, options: &str, script: &str) -> Stressed {
    let mut command = magrid(folder);
    command.args(["stress", "--seed", "1"]);
    command.args(options.split(' '));
    let (code, report, errors) = outcome(command.args(["--", "sh", "-c", script, BINARY]));
    Stressed {
        code,
        report,
        errors,
    }
}

fn stress_anywhere(options: &str, script: &str) -> Stressed {
    stress(tempdir().unwrap().path(), options, script)
}

/// What another command prints.
fn output_of(folder: &Path, arguments: &str) -> String {
    let (_, output, _) = outcome(magrid(folder).args(arguments.split(' ')));
    output
}

#[test]
fn a_right_program_passes() {
    let done = stress_anywhere("duel --time-limit 60", r#"exec "$0" solve duel"#);
    done.has("Passed", &["contest limits"]);
}

#[test]
fn a_tempting_method_is_named_with_a_small_board_that_defeats_it() {
    for (puzzle, method, most_cells) in [
        ("harry", "richest-path", 9),
        ("maze", "right-down-dp", 20),
        ("duel", "minimax", 9),
    ] {
        let folder = tempdir().unwrap();
        let folder = folder.path();
        let script = format!(r#"exec "$0" solve {puzzle} --method {method}"#);
        let done = stress(folder, &format!("{puzzle} -o found.toml"), &script);
        done.has(
            "Wrong answer",
            &[&format!("match {method}"), "magrid play found.toml"],
        );

        let wrong = output_of(folder, &format!("solve found.toml --method {method}"));
        assert_ne!(output_of(folder, "solve found.toml"), wrong);
        let json = output_of(folder, "solve found.toml --json");
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert!(json["rows"].as_u64().unwrap() * json["cols"].as_u64().unwrap() <= most_cells);
    }
}

#[test]
fn the_code_opens_the_duel_on_the_goal_that_was_answered_wrongly() {
    let folder = tempdir().unwrap();
    let script = r#""$0" solve duel | sed 's/^yes no yes/yes no no/'"#;
    let done = stress(folder.path(), "duel", script);
    done.has("Wrong answer", &["Playing for a loss"]);
    let (_, rest) = done.report.split_once("magrid play ").unwrap();
    let code = rest.lines().next().unwrap();
    assert_eq!(
        output_of(folder.path(), &format!("solve {code}")),
        "yes no yes\n"
    );
    assert!(output_of(folder.path(), &format!("export {code}")).contains("goal = \"lose\""));
}

#[test]
fn a_fault_that_needs_several_boards_is_kept_whole_and_not_offered_for_play() {
    let folder = tempdir().unwrap();
    let script = r#""$0" solve maze | awk '{ print sum += $1 }'"#;
    let done = stress(folder.path(), "maze -o found.txt", script);
    done.has("Wrong answer", &["2 boards in one input", "left over"]);
    assert!(!done.report.contains("Play it"));
    let saved = fs::read_to_string(folder.path().join("found.txt")).unwrap();
    assert!(saved.starts_with("2\n"));
}

#[test]
fn each_kind_of_misbehaviour_has_its_own_message() {
    for (script, verdict, phrase) in [
        (
            "echo boom >&2; exit 3",
            "Crashed",
            "crashed (exit status: 3)",
        ),
        ("seq 100 >&2; exit 3", "Crashed", "  100\n"),
        ("yes", "Wrong format", "endless output"),
        ("true", "Wrong format", "freopen"),
        (
            r#""$0" solve duel | tr a-z A-Z"#,
            "Wrong format",
            "small letters",
        ),
        (
            r#""$0" solve duel | sed 's/^/Case #1: /'"#,
            "Wrong format",
            "no label",
        ),
        (
            r#"echo here; "$0" solve duel"#,
            "Wrong format",
            "standard error",
        ),
        (r#""$0" solve duel | tr -d '\n'"#, "Wrong format", "newline"),
        (
            r#"mkdir once && echo no no no || "$0" solve duel"#,
            "Wrong answer",
            "does not repeat",
        ),
    ] {
        stress_anywhere("duel", script).has(verdict, &[phrase]);
    }
    let folder = tempdir().unwrap();
    let absent = ["stress", "maze", "--", "./absent; true"];
    let (code, _, errors) = outcome(magrid(folder.path()).args(absent));
    assert!(code == 1 && errors.contains("no such program"), "{errors}");
}

#[test]
fn solve_prints_the_table_that_reports_show() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("maze"), "[[0,1,1],[1,0,1]]").unwrap();
    fs::write(folder.join("duel"), "..B\nBA.").unwrap();
    assert_eq!(
        output_of(folder, "solve maze ./maze --values"),
        "2\n0 1 2\n1 1 2\n"
    );
    assert_eq!(
        output_of(folder, "solve duel ./duel --values"),
        "no no yes\nL - L\nL W D\n"
    );
    let json = output_of(folder, "solve maze ./maze --values --json");
    assert!(json.contains(r#""values":[[0,1,2],[1,1,2]]"#), "{json}");
    let json = output_of(folder, "solve duel ./duel --values --json");
    assert!(
        json.contains(r#""values":[[{"win":false,"draw":false,"lose":true},"#),
        "{json}"
    );
}

#[test]
fn the_report_on_a_long_board_fits_a_screen() {
    let script = r#"cat > in; seq 99 >&2; if grep -qx '500 2' in; then "$0" solve harry in | sed 's/^/9/'; else "$0" solve harry in; fi"#;
    stress_anywhere("harry", script).has("Wrong answer", &["a 500x2 board", "more lines"]);
}

#[test]
fn waiting_is_not_processor_time() {
    let script = "mkdir once 2> /dev/null && sleep 1; exit 3";
    stress_anywhere("duel --time-limit 0.5", script).has("Crashed", &[]);
}

#[test]
fn saved_tests_have_the_right_answers_and_end_with_the_counterexample() {
    let folder = tempdir().unwrap();
    let done = stress(
        folder.path(),
        "maze --limits leetcode --save-tests tests",
        "echo 7",
    );
    done.has("Wrong answer", &[]);
    let count = fs::read_dir(folder.path().join("tests")).unwrap().count() / 2;
    assert!(count > 40, "{count}");
    for number in 1..=count {
        let answers = output_of(folder.path(), &format!("solve maze tests/{number:03}.in"));
        let saved = fs::read_to_string(folder.path().join(format!("tests/{number:03}.out")));
        assert_eq!(saved.unwrap(), answers);
    }
    let last = fs::read_to_string(folder.path().join(format!("tests/{count:03}.in"))).unwrap();
    assert!(done.report.contains(last.lines().nth(1).unwrap()));
}

#[test]
fn nothing_runs_if_the_output_would_destroy_a_file_or_has_no_folder() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    for name in ["mine.py", "001.in"] {
        fs::write(folder.join(name), "precious").unwrap();
    }
    for options in [
        "-o ./mine.py",
        "-o absent/found.toml",
        "--save-tests .",
        "--save-tests mine.py",
        "--save-tests absent/tests",
    ] {
        let done = stress(
            folder,
            &format!("maze {options}"),
            "touch ran; cat mine.py 001.in",
        );
        assert!(
            done.code == 1 && done.errors.contains("cannot write"),
            "{options}"
        );
        assert!(!folder.join("ran").exists(), "{options}");
    }
    let onto_source = ["stress", "maze", "mine.py", "-o", "mine.py"];
    let (code, _, errors) = outcome(magrid(folder).args(onto_source));
    assert!(code == 1 && errors.contains("destroy"), "{errors}");
    assert_eq!(
        fs::read_to_string(folder.join("mine.py")).unwrap(),
        "precious"
    );
}

#[test]
fn the_counterexample_can_go_to_standard_output() {
    for name in ["-", "/dev/stdout"] {
        let done = stress_anywhere(&format!("maze -o {name}"), "echo 7");
        assert!(
            done.code == 1 && done.report.contains("puzzle = \"maze\""),
            "{name}"
        );
    }
}

/// Waits for something that is sure to happen. Only a failing test gives up.
#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened");
}

/// The letter for the state of the process whose number is in a file, or `None` if it has ended.
#[cfg(target_os = "linux")]
fn state(pid_file: &Path) -> Option<char> {
    let pid = fs::read_to_string(pid_file).unwrap();
    let stat = fs::read_to_string(format!("/proc/{}/stat", pid.trim())).ok()?;
    let (_, after_name) = stat.rsplit_once(") ")?;
    after_name.chars().next().filter(|&state| state != 'Z')
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_is_left_behind_wherever_it_went() {
    let sleeper = "sh -c 'echo $$ > new; mv new pid; exec sleep 600'";
    for launch in ["", "setsid", "timeout 600", "env -i", "setsid -f"] {
        for ending in ["while :; do :; done", "exit 3"] {
            let folder = tempdir().unwrap();
            let script = format!(
                "[ -f pid ] || {{ {launch} {sleeper} & }}; until [ -f pid ]; do sleep 0.1; done; {ending}"
            );
            let done = stress(folder.path(), "duel --time-limit 0.2", &script);
            assert_eq!(done.code, 1);
            eventually(|| state(&folder.path().join("pid")).is_none());
        }
    }
}

/// Starts `stress` on a script that waits for a file `go`, and returns once the script runs.
fn start_waiting(folder: &Path, launcher: &str) -> Child {
    let script = "echo $$ > new; mv new pid; until [ -f go ]; do sleep 0.1; done; exit 3";
    let mut command = process::Command::new(launcher);
    command.args([BINARY, "stress", "duel", "--time-limit", "100"]);
    command.args(["--", "sh", "-c", script]).current_dir(folder);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let child = command.spawn().unwrap();
    eventually(|| folder.join("pid").exists());
    child
}

fn send(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

#[test]
fn it_dies_of_the_signal_that_ends_it_as_a_shell_loop_needs() {
    let folder = tempdir().unwrap();
    let mut child = start_waiting(folder.path(), "env");
    send(&child, Signal::TERM);
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    #[cfg(target_os = "linux")]
    eventually(|| state(&folder.path().join("pid")).is_none());
}

#[test]
fn under_nohup_it_outlives_its_terminal() {
    let folder = tempdir().unwrap();
    let mut child = start_waiting(folder.path(), "nohup");
    send(&child, Signal::HUP);
    fs::write(folder.path().join("go"), "").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn suspending_it_stops_the_program_too() {
    let folder = tempdir().unwrap();
    let pid_file = folder.path().join("pid");
    let own_pid_file = folder.path().join("own");
    let mut child = start_waiting(folder.path(), "env");
    fs::write(&own_pid_file, child.id().to_string()).unwrap();
    send(&child, Signal::TSTP);
    // A shell that is starting a command cannot be interrupted, and shows as `D`.
    eventually(|| matches!(state(&pid_file), Some('T' | 'D')) && state(&own_pid_file) == Some('T'));
    fs::write(folder.path().join("go"), "").unwrap();
    send(&child, Signal::CONT);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
